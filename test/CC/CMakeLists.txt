# nvcc is slow, so each is a test of its own.
file(GLOB tests CONFIGURE_DEPENDS *.test)
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  ptx2ir_add_lit_tests(CC.${name} ${name}.test)
  set_tests_properties(lit.CC.${name} PROPERTIES
    SKIP_REGULAR_EXPRESSION "Unsupported: 1")
endforeach()
