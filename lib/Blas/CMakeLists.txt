# cuBLAS and cuBLASLt, over OpenBLAS and the CUDA runtime.

if(NOT TARGET ptx2ir-cudart-shared)
  return()
endif()
find_library(PTX2IR_OPENBLAS libopenblas.so)
if(NOT PTX2IR_OPENBLAS OR NOT EXISTS "${PTX2IR_CUDA_INCLUDE_DIR}/cublasLt.h")
  message(STATUS
    "OpenBLAS or cuBLAS's headers were not found, so -lcublas won't work.")
  return()
endif()

add_library(ptx2ir-cublas SHARED
  Api.cpp
  Descriptors.cpp
  Elementwise.cpp
  Factorization.cpp
  Forwarded.cpp
  Gemm.cpp
  Gemv.cpp
  Handle.cpp
  Matmul.cpp
  MatmulApi.cpp
  Matrix.cpp
  OpenBlas.cpp
  Operands.cpp
  Product.cpp
  Reductions.cpp
  Transfers.cpp
  Triangular.cpp
  Vectors.cpp)
target_compile_definitions(ptx2ir-cublas PRIVATE
  "PTX2IR_OPENBLAS=\"${PTX2IR_OPENBLAS}\"")
target_include_directories(ptx2ir-cublas SYSTEM PUBLIC
  "${PTX2IR_CUDA_INCLUDE_DIR}")
target_include_directories(ptx2ir-cublas PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(ptx2ir-cublas
  PRIVATE ptx2ir-cudart-shared-by-name ${CMAKE_DL_LIBS})
find_package(OpenMP COMPONENTS CXX)
if(OpenMP_CXX_FOUND)
  target_link_libraries(ptx2ir-cublas PRIVATE OpenMP::OpenMP_CXX)
endif()
# Streams and graphs may hold its work after a dlclose().
target_link_options(ptx2ir-cublas PRIVATE LINKER:-z,nodelete)
set_target_properties(ptx2ir-cublas PROPERTIES
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  INSTALL_RPATH "$ORIGIN"
  INSTALL_RPATH_USE_LINK_PATH ON)
ptx2ir_enable_warnings(ptx2ir-cublas)
ptx2ir_drop_soname(ptx2ir-cublas)
install(TARGETS ptx2ir-cublas)
