find_package(CLI11 2.1 REQUIRED)

function(ptx2ir_add_tool name)
  ptx2ir_add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE CLI11::CLI11)
  target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  target_compile_definitions(${name} PRIVATE
    PTX2IR_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS ${name} EXPORT Tools)
  add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS ${name}.1
    COMMAND ${name} --help-man > ${name}.1)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.1"
    DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endfunction()

ptx2ir_add_tool(ptx2ir SOURCES ptx2ir/ptx2ir.cpp LINK ptx2irDriver)
ptx2ir_add_tool(ptx2ir-opt SOURCES ptx2ir-opt/ptx2ir-opt.cpp LINK ptx2irDriver)
ptx2ir_add_tool(ptx-run
  SOURCES ptx-run/Arguments.cpp ptx-run/ptx-run.cpp
  LINK ptx2irHarness ptx2irLauncher)

# This one is copied to machines that have a GPU, and perhaps nothing else.
add_executable(ptx-cuda-run ptx-cuda-run/Driver.cpp ptx-cuda-run/Launch.cpp
  ptx-cuda-run/RunAll.cpp ptx-cuda-run/ptx-cuda-run.cpp)
target_link_libraries(ptx-cuda-run PRIVATE ${CMAKE_DL_LIBS})
target_link_options(ptx-cuda-run PRIVATE -static-libstdc++ -static-libgcc)
ptx2ir_enable_warnings(ptx-cuda-run)
install(TARGETS ptx-cuda-run)
ptx2ir_add_tool(ptx2ir-cc SOURCES ptx2ir-cc/ptx2ir-cc.cpp LINK ptx2irCC)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR
  BASE_DIRECTORY "${CMAKE_INSTALL_FULL_BINDIR}" OUTPUT_VARIABLE bin_to_lib)
get_target_property(openmp ptx2ir-rt OPENMP_LIBRARY)
set(cudart_version 0)
if(TARGET ptx2ir-cudart)
  add_dependencies(ptx2ir-cc ptx2ir-jit ptx2ir-cudart-shared)
  get_target_property(cudart_version ptx2ir-cudart CUDART_VERSION)
  include(Toolkit)
endif()
if(TARGET ptx2ir-cublas)
  add_dependencies(ptx2ir-cc ptx2ir-cublas)
endif()
target_compile_definitions(ptx2ir-cc PRIVATE
  PTX2IR_CUDART_VERSION=${cudart_version}
  PTX2IR_BIN_TO_LIB="${bin_to_lib}"
  PTX2IR_CLANG="${PTX2IR_CLANG}"
  PTX2IR_CUDA_INCLUDE_DIR="$<$<TARGET_EXISTS:ptx2ir-cudart>:${PTX2IR_CUDA_INCLUDE_DIR}>"
  PTX2IR_OPENMP_LIBRARY="$<$<BOOL:${openmp}>:${openmp}>")

# Only scripts/lint uses this.
if(EXISTS "${LLVM_INCLUDE_DIR}/clang/AST/ASTContext.h")
  add_library(SkipSystemHeaders MODULE EXCLUDE_FROM_ALL
    lint/SkipSystemHeaders.cpp)
  ptx2ir_configure_cxx_target(SkipSystemHeaders)
endif()
