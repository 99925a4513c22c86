ptx2ir_add_library(Driver
  SOURCES
    Cache.cpp
    CodeGen.cpp
    Compilation.cpp
    Header.cpp
    Kernels.cpp
    NeutralFile.cpp
    Options.cpp
    OutputFiles.cpp
    ReadIR.cpp
    Translate.cpp
    Workspace.cpp
  LINK ptx2irDowngrade ptx2irInstrument ptx2irLower ptx2irPasses ptx2irSema
    ptx2irTarget ptx2irTransforms)
# The cache tells builds apart by this.
target_link_options(ptx2irDriver INTERFACE LINKER:--build-id)
set_source_files_properties(Workspace.cpp PROPERTIES
  COMPILE_DEFINITIONS PTX2IR_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
