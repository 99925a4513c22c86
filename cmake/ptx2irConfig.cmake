# Gives ptx2ir::ptx2ir (the program), ptx2ir::rt, ptx2ir::CApi and
# ptx2ir_add_kernels(). The component Driver or Launcher adds all the C++
# libraries, which need LLVM's headers.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/Tools.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/AddKernels.cmake")

if(Driver IN_LIST ptx2ir_FIND_COMPONENTS OR
    Launcher IN_LIST ptx2ir_FIND_COMPONENTS)
  enable_language(C) # LLVM's package runs C checks.
  find_dependency(LLVM 22.1 CONFIG HINTS /usr/lib/llvm-22)
  include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
endif()
