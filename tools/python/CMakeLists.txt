# pip configures this folder by itself. The project's own build adds it if
# Python has nanobind, and then build/python has the package.
cmake_minimum_required(VERSION 3.25)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}" alone)
if(alone)
  set(translator "${CMAKE_CURRENT_SOURCE_DIR}/translator")
  if(NOT EXISTS "${translator}")
    set(translator "${CMAKE_CURRENT_SOURCE_DIR}/../..")
  endif()
  include("${translator}/cmake/PreferClang.cmake")
  project(ptx2ir-python LANGUAGES C CXX ASM)
  set(PTX2IR_ONLY_LIBRARIES ON)
  add_subdirectory("${translator}" translator EXCLUDE_FROM_ALL)
  get_directory_property(PROJECT_VERSION DIRECTORY "${translator}"
    DEFINITION PROJECT_VERSION)
  set(needed REQUIRED)
endif()

find_package(Python 3.10 ${needed} COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  find_package(nanobind 3.1 QUIET ${needed} CONFIG)
endif()
if(NOT nanobind_FOUND)
  message(STATUS "Python has no nanobind, so its package is not built.")
  return()
endif()

nanobind_add_module(ptx2ir-python NB_DOMAIN ptx2ir NB_SUPPRESS_WARNINGS NOMINSIZE
  src/Arguments.cpp src/Array.cpp src/Bindings.cpp src/Errors.cpp
  src/Kernel.cpp src/Pointers.cpp)
target_link_libraries(ptx2ir-python PRIVATE ptx2irLauncher)
target_link_options(ptx2ir-python PRIVATE LINKER:--exclude-libs,ALL)
target_compile_definitions(ptx2ir-python PRIVATE
  PTX2IR_VERSION="${PROJECT_VERSION}")
set(package "${PROJECT_BINARY_DIR}/python/ptx2ir")
set_target_properties(ptx2ir-python PROPERTIES OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY "${package}" INSTALL_RPATH_USE_LINK_PATH ON)
if(alone)
  install(TARGETS ptx2ir-python LIBRARY DESTINATION ptx2ir COMPONENT python)
  return()
endif()

ptx2ir_enable_warnings(ptx2ir-python)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.py ptx2ir/*)
list(FILTER sources EXCLUDE REGEX __pycache__)
file(MAKE_DIRECTORY "${package}")
foreach(source IN LISTS sources)
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${source}" "${package}/../${source}" SYMBOLIC)
endforeach()
