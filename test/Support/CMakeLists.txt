ptx2ir_add_unittest(SupportTests SOURCES DiagnosticsTest.cpp MeterTest.cpp
  LINK ptx2irSupport)
