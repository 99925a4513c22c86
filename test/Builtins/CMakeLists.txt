set(routines "${PROJECT_SOURCE_DIR}/lib/Builtins/Routines")
add_library(ptx2irHostRoutines OBJECT
  "${routines}/Formats.cpp" "${routines}/Integer.cpp" "${routines}/Relaxed.cpp"
  "${routines}/Rounded.cpp")
target_link_libraries(ptx2irHostRoutines PUBLIC ptx2irApprox)
target_compile_options(ptx2irHostRoutines PRIVATE -ffp-contract=off)
ptx2ir_enable_warnings(ptx2irHostRoutines)

ptx2ir_add_unittest(BuiltinsTests OPTIMIZED
  SOURCES LinkTest.cpp RelaxedTest.cpp RoutinesTest.cpp
  LINK ptx2irApprox ptx2irBuiltins ptx2irHostRoutines)
