ptx2ir_add_library(TestCampaign SOURCES Campaign.cpp LINK ptx2irTestRunner)
target_include_directories(ptx2irTestCampaign PUBLIC
  "${CMAKE_CURRENT_SOURCE_DIR}")

ptx2ir_add_unittest(RandomTests OPTIMIZED
  SOURCES
    Builder.cpp
    Evaluate.cpp
    Expressions.cpp
    Generate.cpp
    Program.cpp
    Races.cpp
    RandomTest.cpp
  LINK ptx2irTestCampaign)
