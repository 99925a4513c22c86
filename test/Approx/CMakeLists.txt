ptx2ir_add_unittest(ApproxTests OPTIMIZED SOURCES DigestsTest.cpp
  LINK ptx2irTestRunner)
ptx2ir_add_lit_tests(Approx)
