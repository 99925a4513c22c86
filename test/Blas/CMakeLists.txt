ptx2ir_add_lit_tests(Blas)
if(NOT TARGET ptx2ir-cublas)
  return()
endif()

add_executable(BlasTests
  BlasTest.cpp
  GemmTest.cpp
  HandleTest.cpp
  MatmulTest.cpp
  MatrixTest.cpp
  VectorTest.cpp)
target_link_libraries(BlasTests PRIVATE ptx2ir-cublas-by-name
  ptx2ir-cudart-shared-by-name GTest::gtest_main)
target_include_directories(BlasTests SYSTEM PRIVATE
  "${PTX2IR_CUDA_INCLUDE_DIR}")
# Optimizing the templates would take far longer than running them.
target_compile_options(BlasTests PRIVATE -O0)
ptx2ir_enable_warnings(BlasTests)
set_target_properties(BlasTests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME Blas COMMAND BlasTests)
set_tests_properties(Blas PROPERTIES TIMEOUT 600)
