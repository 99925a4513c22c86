add_custom_target(compiler-kernels)

# compile_test_kernels(BUILD "NAME..." command...) makes BUILD/NAME.ptx.
function(compile_test_kernels build names)
  set(directory "${CMAKE_CURRENT_BINARY_DIR}/${build}")
  file(MAKE_DIRECTORY "${directory}")
  foreach(name IN LISTS names)
    add_custom_command(OUTPUT "${directory}/${name}.ptx"
      COMMAND ${ARGN} ${name}.cu -o "${directory}/${name}.ptx"
      DEPENDS kernels/${name}.cu kernels/language.h kernels/math.def
        kernels/rows.h
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/kernels" VERBATIM)
    target_sources(compiler-kernels PRIVATE "${directory}/${name}.ptx")
  endforeach()
endfunction()

compile_test_kernels(clang-O0 language ${PTX2IR_CLANG_TO_PTX} -O0)
compile_test_kernels(clang-O2 language ${PTX2IR_CLANG_TO_PTX} -O2)
compile_test_kernels(clang-g language ${PTX2IR_CLANG_TO_PTX} -O0 -g)

if(PTX2IR_NVCC)
  set(nvcc "${PTX2IR_NVCC}" -std=c++17 -arch=sm_80 -ptx)
  compile_test_kernels(nvcc "barriers;cub;language;math" ${nvcc})
  compile_test_kernels(nvcc-G "barriers;cub;groups;language;math" ${nvcc} -G)
  compile_test_kernels(nvcc-lineinfo groups ${nvcc} -lineinfo)
endif()

add_custom_target(regenerate-rust-kernel
  COMMAND "${CMAKE_COMMAND}" -E env RUSTC_BOOTSTRAP=1
    rustc --edition 2021 --target nvptx64-nvidia-cuda -C target-cpu=sm_80 -O
    --crate-type lib --emit asm=rust.ptx rust.rs
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/kernels" VERBATIM)

ptx2ir_add_unittest(CompilersTests SOURCES CompilersTest.cpp
  LINK ptx2irTestRunner)
add_dependencies(CompilersTests compiler-kernels)

add_test(NAME Csmith COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/csmith/run"
  "${PTX2IR_CLANG}" $<TARGET_FILE:ptx-run> "${CMAKE_CURRENT_BINARY_DIR}/csmith")
set_tests_properties(Csmith PROPERTIES SKIP_RETURN_CODE 77)
