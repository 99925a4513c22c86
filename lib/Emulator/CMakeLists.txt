ptx2ir_add_library(Emulator
  SOURCES
    Addressing.cpp
    Chip.cpp
    CodeObject.cpp
    Control.cpp
    CrossLane.cpp
    Decoder.cpp
    Device.cpp
    Emulator.cpp
    FloatMeanings.cpp
    Hostcall.cpp
    HostcallPrinter.cpp
    IntegerMeanings.cpp
    LanePattern.cpp
    Matrix.cpp
    Meaning.cpp
    Memory.cpp
    MemoryAccess.cpp
    ScalarALU.cpp
    Statement.cpp
    VectorALU.cpp
    VectorOperation.cpp
    Wave.cpp
  LINK ptx2irSupport)
# Each instruction rounds as it says, whatever the host could fuse.
target_compile_options(ptx2irEmulator PRIVATE -ffp-contract=off)
