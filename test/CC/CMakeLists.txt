# nvcc is slow, so each is a test of its own.
foreach(name algorithms algorithms-sm90 asan clang command-lines fmad gdb guide
    images linking options runtime streams tensor-maps toolkit)
  ptx2ir_add_lit_tests(CC.${name} ${name}.test)
  set_tests_properties(lit.CC.${name} PROPERTIES
    SKIP_REGULAR_EXPRESSION "Unsupported: 1")
endforeach()
