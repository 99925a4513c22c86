# The package's tests are in its own folder. Each file is one test.

if(NOT TARGET ptx2ir-python)
  add_test(NAME python COMMAND sh -c [[test -n "$PTX2IR_REQUIRE_TOOLS" || exit 77; exit 1]])
  set_tests_properties(python PROPERTIES SKIP_RETURN_CODE 77)
  return()
endif()

get_directory_property(python DIRECTORY "${PROJECT_SOURCE_DIR}/tools/python"
  DEFINITION Python_EXECUTABLE)
file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/python/tests/test_*.py")
set(environment
  "PYTHONPATH=${PROJECT_BINARY_DIR}/python"
  "PYTHONPYCACHEPREFIX=${CMAKE_CURRENT_BINARY_DIR}/bytecode"
  "PTX2IR_CACHE=${CMAKE_CURRENT_BINARY_DIR}/cache"
  "PTX2IR_PROGRAM=$<TARGET_FILE:ptx2ir>")
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "python.\\1" name "${file}")
  add_test(NAME ${name} COMMAND "${python}" -m pytest -q -p no:cacheprovider "${file}")
  # pytest exits with 5 if it skips a whole file.
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 5
    ENVIRONMENT "${environment}")
endforeach()
