ptx2ir_add_library(Simulation SOURCES Simulation.cpp LINK ptx2irSim GTest::gmock)
target_include_directories(ptx2irSimulation PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

ptx2ir_add_unittest(SimTests
  SOURCES
    AsyncTest.cpp
    ClusterTest.cpp
    FaultTest.cpp
    HostTest.cpp
    InstructionTest.cpp
    ProductTest.cpp
    ReportTest.cpp
    ScheduleTest.cpp
    TensorCopyTest.cpp
  LINK ptx2irSimulation)
