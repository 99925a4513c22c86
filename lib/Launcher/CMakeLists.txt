ptx2ir_add_library(Launcher
  SOURCES Compiled.cpp LoadedModule.cpp MapSpec.cpp NumberKind.cpp
    PointerUse.cpp Simulated.cpp
  LINK ptx2irJit ptx2irSim ptx2ir-rt)
