ptx2ir_add_lit_tests(CApi)
