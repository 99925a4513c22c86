ptx2ir_add_lit_tests(AMDGPU)

ptx2ir_add_unittest(AMDGPUPrintTests SOURCES PrintTest.cpp LINK ptx2irTestRunner)
target_compile_definitions(AMDGPUPrintTests PRIVATE PTX2IR_CLANG="${PTX2IR_CLANG}")
