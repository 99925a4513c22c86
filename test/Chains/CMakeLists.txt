ptx2ir_add_unittest(ChainTests OPTIMIZED
  SOURCES
    ChainTest.cpp
    Floats.cpp
    Generator.cpp
    Integers.cpp
    Kernel.cpp
    Mazes.cpp
  LINK ptx2irTestCampaign ptx2irTrials)
