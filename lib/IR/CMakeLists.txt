ptx2ir_add_library(IR
  SOURCES Atomics.cpp Blocks.cpp CodeSize.cpp Functions.cpp ModuleParts.cpp
    Verifier.cpp MatrixHints.cpp Names.cpp Neutral.cpp PassRunner.cpp Primitives.cpp
    RuntimeFunctions.cpp VariableUses.cpp WarpRoutines.cpp WaveOrder.cpp
  LINK ptx2irSupport)
