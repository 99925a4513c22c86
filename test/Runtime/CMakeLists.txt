ptx2ir_add_unittest(RuntimeTests
  SOURCES CpusTest.cpp FormatTest.cpp LaunchTest.cpp LockstepTest.cpp
    ProductTest.cpp ResidentsTest.cpp SchedulerTest.cpp TensorMapTest.cpp
  LINK ptx2ir-rt)
ptx2ir_add_lit_tests(Runtime)
