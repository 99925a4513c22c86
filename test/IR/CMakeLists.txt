ptx2ir_add_lit_tests(IR)

set(page "${PROJECT_SOURCE_DIR}/docs/primitives.md")
ptx2ir_add_executable(print-primitive-page
  SOURCES PrintPrimitivePage.cpp LINK ptx2irSupport)
add_custom_target(update-primitive-page
  COMMAND print-primitive-page < "${page}" > primitives.md
  COMMAND "${CMAKE_COMMAND}" -E copy primitives.md "${page}" VERBATIM)

# The page's example.
add_custom_command(OUTPUT divergent.cpp
  COMMAND awk "/^```/ { on = 0 } on; /^```cpp/ { on = 1 }" "${page}" > divergent.cpp
  DEPENDS "${page}" VERBATIM)
ptx2ir_add_executable(divergent SOURCES divergent.cpp LINK ptx2irDriver)

set_target_properties(divergent print-primitive-page PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
