ptx2ir_add_unittest(SimTests
  SOURCES
    AsyncTest.cpp
    CheckerTest.cpp
    ClusterTest.cpp
    FaultTest.cpp
    InstructionTest.cpp
    ProductTest.cpp
    ReportTest.cpp
    ScheduleTest.cpp
    Simulation.cpp
    TensorCopyTest.cpp
  LINK ptx2irSim)
