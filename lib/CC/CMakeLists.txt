ptx2ir_add_library(CC
  SOURCES
    Build.cpp
    Compilers.cpp
    DeviceCode.cpp
    Linker.cpp
    OptionTable.cpp
    Options.cpp
    Ptxas.cpp
    Quoting.cpp
    Relocatable.cpp
    Runner.cpp
    Toolkit.cpp
  LINK ptx2irJit)
