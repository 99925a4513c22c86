ptx2ir_add_unittest(CheckTests SOURCES ReportTest.cpp RulesTest.cpp
  LINK ptx2irHarness ptx2irSimulation)
ptx2ir_add_lit_tests(Check)
