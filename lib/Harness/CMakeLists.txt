ptx2ir_add_library(Harness
  SOURCES
    Arrays.cpp
    Backend.cpp
    Compile.cpp
    CpuBackend.cpp
    CudaBackend.cpp
    EmulatorBackend.cpp
    GuardedBuffer.cpp
    HipBackend.cpp
    Isolate.cpp
    Npy.cpp
    ObjectBackend.cpp
    RoundTrip.cpp
    SimBackend.cpp
  LINK ptx2irJit ptx2irEmulator ptx2irSim ptx2ir-rt ${CMAKE_DL_LIBS})
# For the tests, which are not beside it.
set_property(SOURCE CudaBackend.cpp PROPERTY COMPILE_DEFINITIONS
  PTX2IR_CUDA_RUN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ptx-cuda-run")
add_dependencies(ptx2irHarness ptx-cuda-run)

add_subdirectory(Cross)
