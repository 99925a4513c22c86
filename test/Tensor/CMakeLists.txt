ptx2ir_add_unittest(TensorTests OPTIMIZED
  SOURCES
    BlockCase.cpp
    KernelsTest.cpp
    MatrixCoresTest.cpp
    NarrowTest.cpp
    NativeTest.cpp
    PlainProduct.cpp
    ProductTest.cpp
    RoundingSuites.cpp
    RoundingTest.cpp
    Tensor.cpp
    TensorMemoryProductTest.cpp
    TensorMemoryTest.cpp
    Trials.cpp
    WgmmaTest.cpp
  LINK ptx2irTestRunner)
ptx2ir_add_unittest(TensorCopyTests OPTIMIZED
  SOURCES CopyBatch.cpp PlainCopy.cpp Tensor.cpp TensorCopyTest.cpp
    TensorFaultTest.cpp
  LINK ptx2irTestRunner)
