# Lays out lib/ptx2ir-toolkit, the folder that passes for a CUDA toolkit.
#
# It holds only links and small scripts. Those to ptx2ir's own files are
# relative, so an installation may be moved. Our shared libraries have no
# soname, so a program records the full path by which a script reaches them,
# and needs no run path.

# A library that we lack is an empty script. Build systems then find it, and
# the link names each function that the program needs from it.
set(absent_libraries cuFile cufft cufftw cufile cupti curand cusolver
  cusolverMg cusparse nppc nppial nppicc nppidei nppif nppig nppim nppist nppisu
  nppitc npps nvJitLink nvToolsExt nvfatbin nvidia-ml nvjpeg nvrtc
  nvrtc-builtins)
set(absent_archives cudadevrt cufft_static_nocallback cufilt culibos
  cusolver_lapack_static cusolver_metis_static nvptxcompiler_static)

function(ptx2ir_write_script path contents)
  file(CONFIGURE OUTPUT "${path}"
    CONTENT "/* A linker script that stands in for NVIDIA's library. */\n${contents}\n")
endfunction()

function(ptx2ir_link_to target link)
  cmake_path(GET link PARENT_PATH directory)
  file(MAKE_DIRECTORY "${directory}")
  file(CREATE_LINK "${target}" "${link}" SYMBOLIC)
endfunction()

# Has NAME and NAME_static stand for one of our shared libraries, or for none.
function(ptx2ir_stand_in root name ours)
  set(shared "")
  set(static "")
  if(ours)
    set(shared "INPUT(../../lib${ours}.so)")
    set(static "INPUT(AS_NEEDED(../../lib${ours}.so))")
  endif()
  ptx2ir_write_script("${root}/lib/lib${name}.so" "${shared}")
  ptx2ir_write_script("${root}/lib/lib${name}_static.a" "${static}")
endfunction()

function(ptx2ir_lay_out_toolkit root lib_to_bin)
  ptx2ir_link_to("../../${lib_to_bin}/ptx2ir-cc" "${root}/bin/nvcc")
  file(COPY "${PROJECT_SOURCE_DIR}/tools/ptx2ir-cc/__nvcc_device_query"
    DESTINATION "${root}/bin")

  set(blas "")
  if(TARGET ptx2ir-cublas)
    set(blas ptx2ir-cublas)
  endif()
  ptx2ir_stand_in("${root}" cudart ptx2ir-cudart)
  ptx2ir_stand_in("${root}" cublas "${blas}")
  ptx2ir_stand_in("${root}" cublasLt "${blas}")
  ptx2ir_write_script("${root}/lib/libcuda.so"
    "INPUT(../../libptx2ir-cudart.so)")
  ptx2ir_write_script("${root}/lib/stubs/libcuda.so"
    "INPUT(../../../libptx2ir-cudart.so)")
  # This is the name that programs give to dlopen().
  ptx2ir_link_to(../../libptx2ir-cudart.so "${root}/lib/libcuda.so.1")
  foreach(name IN LISTS absent_libraries)
    ptx2ir_stand_in("${root}" ${name} "")
  endforeach()
  foreach(name IN LISTS absent_archives)
    ptx2ir_write_script("${root}/lib/lib${name}.a" "")
  endforeach()
  ptx2ir_write_script("${root}/nvvm/lib64/libnvvm.so" "")
  ptx2ir_link_to(lib "${root}/lib64")
  foreach(name include lib)
    ptx2ir_link_to(../../${name}
      "${root}/targets/${CMAKE_SYSTEM_PROCESSOR}-linux/${name}")
  endforeach()

  # The user's own files.
  ptx2ir_link_to("${PTX2IR_CUDA_INCLUDE_DIR}" "${root}/include")
  get_filename_component(cuda "${PTX2IR_CUDA_INCLUDE_DIR}" DIRECTORY)
  foreach(name bin/bin2c bin/ptxas nvvm/include nvvm/libdevice)
    if(EXISTS "${cuda}/${name}")
      ptx2ir_link_to("${cuda}/${name}" "${root}/${name}")
    endif()
  endforeach()

  # Meson reads the version here, since it doesn't follow the link to headers.
  get_target_property(version ptx2ir-cudart CUDART_VERSION)
  math(EXPR major "${version} / 1000")
  math(EXPR minor "${version} % 1000 / 10")
  file(CONFIGURE OUTPUT "${root}/version.txt"
    CONTENT "CUDA Version ${major}.${minor}.0\n")
endfunction()

ptx2ir_lay_out_toolkit("${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/ptx2ir-toolkit" ../bin)

# An installation may have its bin and lib elsewhere.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_BINDIR
  BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}" OUTPUT_VARIABLE lib_to_bin)
set(staged "${CMAKE_CURRENT_BINARY_DIR}/ptx2ir-toolkit")
ptx2ir_lay_out_toolkit("${staged}" "${lib_to_bin}")
install(DIRECTORY "${staged}" TYPE LIB USE_SOURCE_PERMISSIONS)
