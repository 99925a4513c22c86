# For each architecture whose GCC is found, the runner and the runtime become
# one object, which is embedded so that the tools work wherever they are put.

add_library(ptx2irCrossBackend OBJECT CrossBackend.cpp)
ptx2ir_configure_cxx_target(ptx2irCrossBackend)
target_include_directories(ptx2irCrossBackend PRIVATE
  "${CMAKE_CURRENT_BINARY_DIR}")
target_sources(ptx2irHarness PRIVATE $<TARGET_OBJECTS:ptx2irCrossBackend>)

get_target_property(runtime_sources ptx2ir-rt SOURCES)
get_target_property(runtime_directory ptx2ir-rt SOURCE_DIR)
list(TRANSFORM runtime_sources PREPEND "${runtime_directory}/")
set(sources "${CMAKE_CURRENT_SOURCE_DIR}/Runner/runner.c" ${runtime_sources})
file(GLOB headers Runner/*.h "${runtime_directory}/*.h"
  "${PROJECT_SOURCE_DIR}/include/ptx2ir/runtime.h"
  "${PROJECT_SOURCE_DIR}/include/ptx2ir/tensor_map.h"
  "${PROJECT_SOURCE_DIR}/include/ptx2ir/Runtime/*")
set(embed "${PROJECT_SOURCE_DIR}/cmake/ListBytes.cmake")

# Debian's cross compilers can be installed without their C library.
function(has_c_library result compiler)
  execute_process(COMMAND "${compiler}" -print-file-name=libc.a
    OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT IS_ABSOLUTE "${library}")
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

foreach(arch aarch64 riscv64)
  string(TOUPPER ${arch} upper)
  find_program(PTX2IR_${upper}_GCC ${arch}-linux-gnu-gcc
    VALIDATOR has_c_library)
  if(NOT PTX2IR_${upper}_GCC)
    message(STATUS "No ${arch}-linux-gnu-gcc with a C library was found, so "
      "the ${arch} back end is not available")
    continue()
  endif()
  add_custom_command(OUTPUT ${arch}.inc BYPRODUCTS ${arch}.o
    COMMAND "${PTX2IR_${upper}_GCC}" -std=gnu11 -O2 -fopenmp -r -nostdlib
      -I "${PROJECT_SOURCE_DIR}/include" ${sources} -o ${arch}.o
    COMMAND "${CMAKE_COMMAND}" -DINPUT=${arch}.o -DOUTPUT=${arch}.inc
      -P "${embed}"
    DEPENDS ${sources} ${headers} "${embed}"
    COMMENT "Compiling the runner for ${arch}" VERBATIM)
  target_sources(ptx2irCrossBackend PRIVATE ${arch}.inc)
  target_compile_definitions(ptx2irCrossBackend PRIVATE
    PTX2IR_${upper}_GCC="${PTX2IR_${upper}_GCC}")
endforeach()
