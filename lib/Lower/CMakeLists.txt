ptx2ir_add_library(Lower
  SOURCES
    DebugLines.cpp DeviceCalls.cpp Emitter.cpp ExpandNatives.cpp
    FunctionLowering.cpp Fusion.cpp Liveness.cpp Lower.cpp NativeCalls.cpp
    NativeChoice.cpp Numbers.cpp
    Registers.cpp ReservedShared.cpp SpecialRegisters.cpp Symbols.cpp
    Families/Approx.cpp Families/Lanes.cpp
    Families/AsyncCopy.cpp Families/Cluster.cpp Families/Mbarrier.cpp
    Families/TensorCopy.cpp
    Families/Atomic.cpp Families/Bitwise.cpp Families/Collective.cpp
    Families/Compare.cpp Families/Control.cpp Families/Convert.cpp
    Families/Float.cpp Families/Integer.cpp Families/Memory.cpp
    Families/Image.cpp Families/Move.cpp Families/Native.cpp
    Families/Surface.cpp Families/Texture.cpp Families/Video.cpp
    Families/MatrixMove.cpp Families/MatrixProduct.cpp Families/TensorMemory.cpp
    Matrix/Layout.cpp Matrix/ShuffledProduct.cpp Matrix/TensorCore.cpp
    Matrix/Terms.cpp Matrix/Warp.cpp Matrix/WarpMemory.cpp
  LINK ptx2irBuiltins ptx2irIR ptx2irSema)
target_include_directories(ptx2irLower PRIVATE .)
