ptx2ir_add_unittest(EmulatorTests
  SOURCES
    CodeGenFaultsTest.cpp
    FaultsTest.cpp
    InstructionsTest.cpp
    Kernel.cpp
  LINK ptx2irDriver ptx2irEmulator)
target_compile_definitions(EmulatorTests PRIVATE PTX2IR_CLANG="${PTX2IR_CLANG}")
