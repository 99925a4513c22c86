ptx2ir_add_library(Transforms
  SOURCES ClusterSpace.cpp ClustersInOneWindow.cpp ClustersOfOne.cpp
    DeferNaNRules.cpp ExpandAsyncCopies.cpp
    ExpandMbarriers.cpp ExpandNaNRules.cpp Expansions.cpp FloatAtomics.cpp
    Halves.cpp HideFromCodeGen.cpp Hints.cpp Inline.cpp NestLoops.cpp
    PinnedLoads.cpp Pipeline.cpp Polls.cpp PruneNaNRules.cpp RecoverPointers.cpp
    RepeatLoopsOnNaNs.cpp TableLookups.cpp UncachedLoads.cpp
  LINK ptx2irAnalysis ptx2irBuiltins ptx2irIR)
