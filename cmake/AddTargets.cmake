# The helpers that every CMakeLists.txt in the project uses.

function(ptx2ir_enable_warnings target)
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wno-missing-field-initializers>")
  set_target_properties(${target} PROPERTIES
    COMPILE_WARNING_AS_ERROR ${PTX2IR_WERROR})
endfunction()

# ptx2ir_configure_cxx_target(TARGET [OWNER [HEADER...]]) gives it the
# precompiled headers of OWNER, or else of ptx2irSupport. An owner has LLVM's,
# and any others that it names.
function(ptx2ir_configure_cxx_target target)
  set(headers ${ARGN})
  if(NOT headers)
    set(headers ptx2irSupport)
  endif()
  list(POP_FRONT headers owner)
  target_include_directories(${target} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ptx2ir-llvm)
  ptx2ir_enable_warnings(${target})
  # The runtimes are left out: they switch stacks, and programs built without
  # sanitizers link them.
  if(PTX2IR_SANITIZE)
    target_compile_options(${target} PRIVATE -fno-sanitize-recover=all
      -fsanitize=address,undefined,fuzzer-no-link)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
  # Parsing LLVM's headers is most of the cost of a file, so targets share a
  # precompiled copy.
  if(NOT PTX2IR_PCH)
    return()
  elseif(target STREQUAL owner)
    target_precompile_headers(${target} PRIVATE
      "${PROJECT_SOURCE_DIR}/cmake/Precompiled.h" ${headers})
  else()
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endif()
  # CMake would choose -fPIE for programs, which the shared copy doesn't match.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${target} PRIVATE -fPIC)
endfunction()

# ptx2ir_add_library(NAME SOURCES file... [LINK target...]) defines ptx2irNAME.
function(ptx2ir_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LINK")
  add_library(ptx2ir${name} STATIC ${ARG_SOURCES})
  target_link_libraries(ptx2ir${name} PUBLIC ${ARG_LINK})
  ptx2ir_configure_cxx_target(ptx2ir${name})
endfunction()

# ptx2ir_drop_soname(TARGET) is for the shared libraries that the toolkit folder
# leads to; see Toolkit.cmake. CMake would have other targets record such a
# library by a relative path, so they link TARGET-by-name instead.
function(ptx2ir_drop_soname target)
  set_target_properties(${target} PROPERTIES
    NO_SONAME ON BUILD_RPATH_USE_ORIGIN ON)
  add_library(${target}-by-name INTERFACE)
  add_dependencies(${target}-by-name ${target})
  get_target_property(name ${target} OUTPUT_NAME)
  if(NOT name)
    set(name ${target})
  endif()
  target_link_libraries(${target}-by-name INTERFACE -l${name})
  target_link_directories(${target}-by-name INTERFACE
    "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
endfunction()

# ptx2ir_install_pkg_config(NAME) fills in NAME.pc.in, and installs it.
function(ptx2ir_install_pkg_config name)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
    BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}" OUTPUT_VARIABLE lib_to_include)
  configure_file(${name}.pc.in ${name}.pc @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.pc"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

# ptx2ir_embed_bitcode(NAME SOURCES file... FLAGS flag...) compiles freestanding
# C++ to one module of bitcode, and lists its bytes in NAME.inc.
function(ptx2ir_embed_bitcode name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;FLAGS")
  foreach(source IN LISTS ARG_SOURCES)
    cmake_path(GET source STEM stem)
    add_custom_command(OUTPUT ${stem}.bc DEPFILE ${stem}.d
      COMMAND "${PTX2IR_CLANG}" -std=c++20 -ffreestanding -fno-exceptions
        -fno-vectorize -fno-slp-vectorize -fno-jump-tables
        -Xclang -no-enable-noundef-analysis ${ARG_FLAGS}
        -I "${PROJECT_SOURCE_DIR}/include" -MD -MF ${stem}.d -emit-llvm
        -c "${CMAKE_CURRENT_SOURCE_DIR}/${source}" -o ${stem}.bc
      DEPENDS ${source}
      COMMENT "Compiling ${source} to bitcode")
    list(APPEND bitcodes ${stem}.bc)
  endforeach()

  set(embed "${PROJECT_SOURCE_DIR}/cmake/ListBytes.cmake")
  add_custom_command(OUTPUT ${name}.inc BYPRODUCTS ${name}.bc
    COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-link" ${bitcodes} -o ${name}.bc
    COMMAND "${CMAKE_COMMAND}" -DINPUT=${name}.bc -DOUTPUT=${name}.inc
      -P "${embed}"
    DEPENDS ${bitcodes} "${embed}"
    COMMENT "Embedding ${name}.bc")
endfunction()

# ptx2ir_add_executable(NAME SOURCES file... [LINK target...])
function(ptx2ir_add_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LINK")
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
  ptx2ir_configure_cxx_target(${name})
endfunction()

# ptx2ir_add_unittest(NAME [OPTIMIZED] SOURCES file... [LINK target...]
#                     [TOGETHER filter...])
# builds a GoogleTest program and registers each of its tests with ctest. Those
# that one filter selects are one test, for when they all skip or none does.
# Optimizing a test's own code mostly takes far longer than running it, so only
# one that works out many answers itself should ask for that.
function(ptx2ir_add_unittest name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG OPTIMIZED "" "SOURCES;LINK;TOGETHER")
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE ${ARG_LINK} GTest::gmock
    GTest::gtest_main)
  if(ARG_OPTIMIZED)
    ptx2ir_configure_cxx_target(${name})
  else()
    ptx2ir_configure_cxx_target(${name} ptx2irTestHeaders)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  list(JOIN ARG_TOGETHER ":" excluded)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120
    TEST_FILTER "*-${excluded}" NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
  foreach(filter IN LISTS ARG_TOGETHER)
    string(REPLACE "*" "all" test "${filter}")
    add_test(NAME ${test} COMMAND ${name} --gtest_filter=${filter})
    set_tests_properties(${test} PROPERTIES TIMEOUT 600
      SKIP_REGULAR_EXPRESSION "\\] 0 tests.\n(\\[  SKIPPED \\][^\n]*\n)+$")
  endforeach()
endfunction()

# ptx2ir_add_lit_tests(NAME [FILE]) registers the lit tests of the current
# directory, or only FILE, with ctest as lit.NAME.
function(ptx2ir_add_lit_tests name)
  find_program(PTX2IR_LIT NAMES lit llvm-lit lit.py REQUIRED
    HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit")
  add_test(NAME lit.${name}
    COMMAND "${PTX2IR_LIT}" -sv --no-progress-bar
      "-Dbuild=${PROJECT_BINARY_DIR}" "-Dllvm=${LLVM_TOOLS_BINARY_DIR}"
      "-Dclang=${PTX2IR_CLANG}" "-Dcmake=${CMAKE_COMMAND}"
      "-Dcxx=${CMAKE_CXX_COMPILER}" "-Dgenerator=${CMAKE_GENERATOR}"
      "${CMAKE_CURRENT_SOURCE_DIR}/${ARGN}")
  set_tests_properties(lit.${name} PROPERTIES TIMEOUT 600)
endfunction()
