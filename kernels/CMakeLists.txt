# Compiles the sample kernels to build/kernels/COMPILER/NAME.ptx, for the tests.
# The target regenerate-kernels replaces the PTX that is checked in here.

set(kernels atom_cas atomic_reduce block_reduce fp16_reduce gemm_mbarrier
  gemm_named gemm_tile reverse shfl_reduce sq vadd)

# compile_kernels(COMPILER command...)
function(compile_kernels compiler)
  set(directory "${CMAKE_CURRENT_BINARY_DIR}/${compiler}")
  file(MAKE_DIRECTORY "${directory}")
  set(outputs "")
  foreach(name IN LISTS kernels)
    add_custom_command(OUTPUT "${directory}/${name}.ptx"
      COMMAND ${ARGN} ${name}.cu -o "${directory}/${name}.ptx"
      DEPENDS ${name}.cu device.h gemm_stages.h
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)
    list(APPEND outputs "${directory}/${name}.ptx")
  endforeach()
  add_custom_target(kernels-${compiler} DEPENDS ${outputs})
  set(outputs "${outputs}" PARENT_SCOPE)
endfunction()

set(clang "${PTX2IR_CLANG}" -x cuda --cuda-device-only --cuda-gpu-arch=sm_80
  -nocudainc -nocudalib --cuda-feature=+ptx78 -Wno-unknown-cuda-version
  -ffp-contract=off -S)
set(PTX2IR_CLANG_TO_PTX ${clang} PARENT_SCOPE)
compile_kernels(clang-O0 ${clang} -O0)
compile_kernels(clang-O2 ${clang} -O2)

find_program(PTX2IR_NVCC nvcc)
if(PTX2IR_NVCC)
  set(nvcc "${PTX2IR_NVCC}" -fmad=false -ptx)
  compile_kernels(nvcc ${nvcc} -arch=sm_80)
  add_custom_target(regenerate-kernels
    COMMAND "${CMAKE_COMMAND}" -E copy ${outputs} "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  # These need NVIDIA's headers, so the tests use only their checked-in PTX.
  function(regenerate_for architecture)
    foreach(name IN LISTS ARGN)
      add_custom_command(TARGET regenerate-kernels POST_BUILD
        COMMAND ${nvcc} -arch=${architecture} ${name}.cu VERBATIM
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    endforeach()
  endfunction()
  regenerate_for(sm_80 attention gemm_int8 gemm_mma gemm_wmma pipeline)
  regenerate_for(sm_90 cluster_histogram)
  regenerate_for(sm_90a gemm_wgmma)
  regenerate_for(sm_100a gemm_tcgen05)
  foreach(suite basic real untuned warp wide)
    add_custom_command(TARGET regenerate-kernels POST_BUILD
      COMMAND ${nvcc} -arch=sm_80 -I.. kernels.cu VERBATIM
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/benchmark/${suite}")
  endforeach()
  add_dependencies(regenerate-kernels kernels-nvcc)
endif()
