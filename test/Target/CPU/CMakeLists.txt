ptx2ir_add_unittest(CPUTargetTests SOURCES FallbacksTest.cpp ShapesTest.cpp
  LINK ptx2irTestRunner)
ptx2ir_add_lit_tests(CPU)
