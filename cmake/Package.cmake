# What other projects see, whether they fetch this one or find its install; and
# the packages.

add_executable(ptx2ir::ptx2ir ALIAS ptx2ir)
add_library(ptx2ir::rt ALIAS ptx2ir-rt)
add_library(ptx2ir::CApi ALIAS ptx2irCApi)
include(AddKernels)

set(header_directory "${CMAKE_INSTALL_INCLUDEDIR}/ptx2ir")

# Installs a library with its headers, and those of this project that it links.
function(ptx2ir_export_library target)
  get_target_property(exported ${target} EXPORT_NAME)
  if(exported)
    return()
  endif()
  string(REGEX REPLACE "^ptx2ir-?" "" name ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  add_library(ptx2ir::${name} ALIAS ${target})
  if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/include/ptx2ir/${name}")
    install(DIRECTORY include/ptx2ir/${name} DESTINATION "${header_directory}")
  endif()
  install(TARGETS ${target} EXPORT Libraries
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  get_target_property(links ${target} INTERFACE_LINK_LIBRARIES)
  string(REGEX MATCHALL "ptx2ir[-A-Za-z]+" links "${links}")
  foreach(link IN LISTS links)
    ptx2ir_export_library(${link})
  endforeach()
endfunction()
ptx2ir_export_library(ptx2irLauncher)
file(GLOB public_headers include/ptx2ir/*.h)
install(FILES ${public_headers} DESTINATION "${header_directory}")
install(DIRECTORY include/ptx2ir/Runtime DESTINATION "${header_directory}")

set(package_directory "${CMAKE_INSTALL_LIBDIR}/cmake/ptx2ir")
include(CMakePackageConfigHelpers)
write_basic_package_version_file(ptx2irConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC)
install(FILES cmake/AddKernels.cmake cmake/ptx2irConfig.cmake
  "${PROJECT_BINARY_DIR}/ptx2irConfigVersion.cmake"
  DESTINATION "${package_directory}")
foreach(set Tools Libraries)
  install(EXPORT ${set} NAMESPACE ptx2ir:: DESTINATION "${package_directory}")
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The ptx2ir maintainers")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libllvm22, libomp-22-dev, libstdc++6")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "binutils, clang-22, g++, libopenblas0, lld-22, pkgconf")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "llvm-22-dev")
  include(CPack)
endif()
