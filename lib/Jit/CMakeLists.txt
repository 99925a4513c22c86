ptx2ir_add_library(Jit
  SOURCES Bundle.cpp Limits.cpp LoadedObject.cpp ObjectMemory.cpp Outline.cpp
    Program.cpp
  LINK ptx2irDriver)

# The CUDA runtime loads this into programs, to which it shows only its table.
add_library(ptx2ir-jit MODULE Checks.cpp Engine.cpp HostFrames.cpp)
target_link_libraries(ptx2ir-jit PRIVATE ptx2irJit)
target_link_options(ptx2ir-jit PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(ptx2ir-jit PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
ptx2ir_configure_cxx_target(ptx2ir-jit)
install(TARGETS ptx2ir-jit LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
