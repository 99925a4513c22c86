ptx2ir_add_unittest(SemaTests
  SOURCES DialectTest.cpp ErrorTest.cpp FormsTest.cpp InstructionTest.cpp
    ModuleTest.cpp WalkTest.cpp
  LINK ptx2irSema)

set(page "${PROJECT_SOURCE_DIR}/docs/instructions.md")
target_compile_definitions(SemaTests PRIVATE INSTRUCTION_PAGE="${page}")

ptx2ir_add_executable(print-instruction-page
  SOURCES PrintInstructionPage.cpp LINK ptx2irSema)
set_target_properties(print-instruction-page PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_target(update-instruction-page
  COMMAND print-instruction-page > "${page}" VERBATIM)
