ptx2ir_add_unittest(DriverTests SOURCES CompilationTest.cpp KernelsTest.cpp
  LINK ptx2irDriver)
