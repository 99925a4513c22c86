# What the CUDA runtime does without a kernel from nvcc, which is slow.
if(NOT TARGET ptx2ir-cudart)
  return()
endif()

ptx2ir_add_unittest(CudaRuntimeTests
  SOURCES
    ChecksTest.cpp
    ContextTest.cpp
    CopyTest.cpp
    DeviceTest.cpp
    GraphTest.cpp
    LimitsTest.cpp
    MemoryTest.cpp
    ModuleTest.cpp
    RulesTest.cpp
    StreamTest.cpp
  LINK ptx2ir-cudart-shared-by-name)
target_include_directories(CudaRuntimeTests SYSTEM PRIVATE
  "${PTX2IR_CUDA_INCLUDE_DIR}")
target_include_directories(CudaRuntimeTests PRIVATE
  "${PROJECT_SOURCE_DIR}/lib/CudaRuntime")
add_dependencies(CudaRuntimeTests ptx2ir-jit)
target_compile_options(CudaRuntimeTests PRIVATE
  -Wno-deprecated-declarations)
add_test(NAME RulesTest.strict
  COMMAND CudaRuntimeTests --gtest_filter=*RulesTest.*)
set_tests_properties(RulesTest.strict PROPERTIES
  ENVIRONMENT PTX2IR_CHECK=strict TIMEOUT 600)

ptx2ir_add_executable(print-function-page SOURCES PrintFunctionPage.cpp)
target_include_directories(print-function-page PRIVATE
  "${PROJECT_SOURCE_DIR}/lib/CudaRuntime")
set_target_properties(print-function-page PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_target(update-function-page COMMAND print-function-page
  > "${PROJECT_SOURCE_DIR}/docs/cuda-functions.md" VERBATIM)
ptx2ir_add_lit_tests(CudaRuntime)
