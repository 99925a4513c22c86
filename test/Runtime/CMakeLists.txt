ptx2ir_add_unittest(RuntimeTests
  SOURCES CpusTest.cpp FormatTest.cpp LaunchTest.cpp LockstepTest.cpp
    ProductTest.cpp ResidentsTest.cpp SchedulerTest.cpp SignalsTest.cpp
    StopTest.cpp TensorMapTest.cpp Wide/product_wide.c
  LINK ptx2ir-rt)
# Its vectors are wider than the registers, which is slow to optimize.
set_source_files_properties(Wide/product_wide.c PROPERTIES
  INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/lib/Runtime"
  COMPILE_OPTIONS "-O0;-Wno-psabi" SKIP_PRECOMPILE_HEADERS ON)
ptx2ir_add_lit_tests(Runtime)
