ptx2ir_add_library(CC
  SOURCES
    Build.cpp
    Compilers.cpp
    DeviceCode.cpp
    Options.cpp
    Relocatable.cpp
  LINK ptx2irDriver)
