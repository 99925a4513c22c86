add_library(ptx2irCApi SHARED Calls.cpp Instances.cpp Programs.cpp)
target_link_libraries(ptx2irCApi PRIVATE ptx2irLauncher)
ptx2ir_configure_cxx_target(ptx2irCApi)
set_source_files_properties(Calls.cpp PROPERTIES
  COMPILE_DEFINITIONS PTX2IR_VERSION="${PROJECT_VERSION}")

# Its copy of the runtime stays hidden, as a program may link one of its own.
# That copy's threads and signal handlers outlast a dlclose().
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(ptx2irCApi PRIVATE LINKER:--exclude-libs,ALL
  "LINKER:--version-script=${exports}" LINKER:-z,nodelete)
# Its users need neither C++ nor LLVM's headers.
set_target_properties(ptx2irCApi PROPERTIES
  OUTPUT_NAME ptx2ir EXPORT_NAME CApi SOVERSION ${PROJECT_VERSION_MAJOR}
  INTERFACE_LINK_LIBRARIES "" INTERFACE_COMPILE_FEATURES ""
  LINK_DEPENDS "${exports}" INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ptx2irCApi EXPORT Tools
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
ptx2ir_install_pkg_config(ptx2ir)
