ptx2ir_add_unittest(CheckTests SOURCES ReportTest.cpp LINK ptx2irCheck)
ptx2ir_add_lit_tests(Check)
