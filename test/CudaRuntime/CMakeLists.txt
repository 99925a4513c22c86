# What the CUDA runtime does without a kernel from nvcc, which is slow.
if(NOT TARGET ptx2ir-cudart)
  return()
endif()

ptx2ir_add_unittest(CudaRuntimeTests
  SOURCES
    ContextTest.cpp
  LINK ptx2ir-cudart-shared)
target_include_directories(CudaRuntimeTests SYSTEM PRIVATE
  "${PTX2IR_CUDA_INCLUDE_DIR}")
target_compile_options(CudaRuntimeTests PRIVATE
  -Wno-deprecated-declarations)
