# The CUDA runtime that ptx2ir-cc links. It needs CUDA's headers, and no LLVM.

find_program(PTX2IR_NVCC nvcc)
set(beside_nvcc "")
if(PTX2IR_NVCC)
  file(REAL_PATH "${PTX2IR_NVCC}" nvcc)
  cmake_path(GET nvcc PARENT_PATH nvcc_directory)
  cmake_path(SET beside_nvcc NORMALIZE "${nvcc_directory}/../include")
endif()
find_path(PTX2IR_CUDA_INCLUDE_DIR cuda_runtime_api.h
  HINTS ${beside_nvcc} PATHS /usr/local/cuda/include /opt/cuda/include)
if(NOT PTX2IR_CUDA_INCLUDE_DIR)
  message(STATUS "CUDA's headers were not found, so ptx2ir-cc won't work.")
  return()
endif()
# The environment may lead to an earlier ptx2ir's toolkit folder. Installing
# over that one would then leave links that point to themselves.
if(PTX2IR_CUDA_INCLUDE_DIR MATCHES "/ptx2ir-toolkit/include$")
  file(READ_SYMLINK "${PTX2IR_CUDA_INCLUDE_DIR}" headers)
  set_property(CACHE PTX2IR_CUDA_INCLUDE_DIR PROPERTY VALUE "${headers}")
endif()

# Each version of CUDA has its own list of errors.
function(list_errors output header pattern)
  file(STRINGS "${PTX2IR_CUDA_INCLUDE_DIR}/${header}" errors
    REGEX "^ *${pattern} *=")
  list(TRANSFORM errors REPLACE "^ *([A-Za-z0-9_]+).*" "ERROR(\\1)\n")
  file(CONFIGURE OUTPUT ${output} CONTENT "${errors}")
endfunction()
list_errors(ErrorNames.inc driver_types.h "cuda(Success|Error[A-Za-z0-9]+)")
list_errors(DriverErrorNames.inc cuda.h "CUDA_(SUCCESS|ERROR_[A-Z0-9_]+)")

# It also has its own list of the types that the driver's functions have had.
set(typedef "^typedef[^*]*\\* *PFN_([A-Za-z0-9]+)_v([0-9]+)\\)")
file(STRINGS "${PTX2IR_CUDA_INCLUDE_DIR}/cudaTypedefs.h" signatures
  REGEX "${typedef}")
list(TRANSFORM signatures REPLACE "${typedef}.*" "SIGNATURE(\\1, \\2)\n")
list(JOIN signatures "" signatures)
file(CONFIGURE OUTPUT DriverSignatures.inc CONTENT "${signatures}")

file(STRINGS "${PTX2IR_CUDA_INCLUDE_DIR}/cuda_runtime_api.h" version
  REGEX "^#define +CUDART_VERSION")
string(REGEX MATCH "[0-9]+" version "${version}")

add_library(ptx2ir-cudart STATIC
  Advice.cpp
  Arrays.cpp
  Capture.cpp
  Checks.cpp
  Children.cpp
  Context.cpp
  Copy.cpp
  DeviceRuntime.cpp
  EarlierVersions.cpp
  Engine.cpp
  EntryPoints.cpp
  Errors.cpp
  Events.cpp
  Executable.cpp
  Graph.cpp
  GraphDot.cpp
  GraphMemory.cpp
  GraphUpdate.cpp
  Kernels.cpp
  Launch.cpp
  Memory.cpp
  Module.cpp
  Modules.cpp
  Nodes.cpp
  Occupancy.cpp
  Operation.cpp
  PerThread.cpp
  Pool.cpp
  Properties.cpp
  Queue.cpp
  Rules.cpp
  Schedule.cpp
  Signals.cpp
  Streams.cpp
  Textures.cpp
  UserObjects.cpp
  ValueAccesses.cpp
  VirtualMemory.cpp

  Checking/Arena.cpp
  Checking/Backtrace.cpp
  Checking/CheckedTask.cpp
  Checking/Exit.cpp
  Checking/HostGuard.cpp
  Checking/Libraries.cpp
  Checking/Regions.cpp
  Checking/Timeline.cpp

  DriverApi/Contexts.cpp
  DriverApi/Copies.cpp
  DriverApi/Devices.cpp
  DriverApi/Driver.cpp
  DriverApi/GraphNodes.cpp
  DriverApi/Graphs.cpp
  DriverApi/Images.cpp
  DriverApi/JitOptions.cpp
  DriverApi/Kernels.cpp
  DriverApi/Linker.cpp
  DriverApi/Memory.cpp
  DriverApi/Modules.cpp
  DriverApi/Pointers.cpp
  DriverApi/Pools.cpp
  DriverApi/Streams.cpp
  DriverApi/TensorMaps.cpp
  DriverApi/VirtualMemory.cpp

  RuntimeApi/Arrays.cpp
  RuntimeApi/Batches.cpp
  RuntimeApi/Capture.cpp
  RuntimeApi/Copies.cpp
  RuntimeApi/Device.cpp
  RuntimeApi/Errors.cpp
  RuntimeApi/Executables.cpp
  RuntimeApi/GraphNodes.cpp
  RuntimeApi/Graphics.cpp
  RuntimeApi/Graphs.cpp
  RuntimeApi/Interprocess.cpp
  RuntimeApi/KernelNodes.cpp
  RuntimeApi/Kernels.cpp
  RuntimeApi/Launches.cpp
  RuntimeApi/Libraries.cpp
  RuntimeApi/Managed.cpp
  RuntimeApi/Memory.cpp
  RuntimeApi/Pools.cpp
  RuntimeApi/Registration.cpp
  RuntimeApi/Streams.cpp
  RuntimeApi/Textures.cpp
  )
target_include_directories(ptx2ir-cudart PRIVATE .
  "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(ptx2ir-cudart SYSTEM PUBLIC
  "${PTX2IR_CUDA_INCLUDE_DIR}")
target_link_libraries(ptx2ir-cudart PUBLIC ptx2ir-rt PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(ptx2ir-cudart PROPERTIES CUDART_VERSION "${version}")
ptx2ir_enable_warnings(ptx2ir-cudart)
if(PTX2IR_PCH)
  target_precompile_headers(ptx2ir-cudart PRIVATE <algorithm> <condition_variable>
    <functional> <map> <memory> <mutex> <string> <thread> <variant> <vector>)
endif()
# AddressSanitizer follows frame pointers to say who allocated and freed memory.
set_source_files_properties(Memory.cpp Pool.cpp Arrays.cpp DriverApi/Memory.cpp
  DriverApi/Pools.cpp RuntimeApi/Arrays.cpp RuntimeApi/Memory.cpp
  RuntimeApi/Pools.cpp PROPERTIES COMPILE_OPTIONS -fno-omit-frame-pointer)
# A program takes the whole archive, but may have its own stub of a function
# that an earlier release lacked, or a pointer by that name for dlsym(). LLVM's
# objcopy weakens only definitions, and GNU's would weaken references too.
add_custom_command(TARGET ptx2ir-cudart POST_BUILD VERBATIM
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-objcopy" --weaken
    "$<TARGET_FILE:ptx2ir-cudart>")

# Shared libraries link this, so that all in a process use one device.
add_library(ptx2ir-cudart-shared SHARED $<TARGET_OBJECTS:ptx2ir-cudart>
  $<TARGET_OBJECTS:ptx2ir-rt>)
target_link_libraries(ptx2ir-cudart-shared PRIVATE ptx2ir-rt)
add_dependencies(ptx2ir-cudart-shared ptx2ir-cudart)
# Its threads outlive a dlclose().
target_link_options(ptx2ir-cudart-shared PRIVATE LINKER:-z,nodelete)
set_target_properties(ptx2ir-cudart-shared PROPERTIES
  OUTPUT_NAME ptx2ir-cudart
  LINKER_LANGUAGE CXX
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  INSTALL_RPATH_USE_LINK_PATH ON)
ptx2ir_drop_soname(ptx2ir-cudart-shared)
install(TARGETS ptx2ir-cudart ptx2ir-cudart-shared)
