ptx2ir_add_library(Support SOURCES Diagnostics.cpp Message.cpp Meter.cpp Suggest.cpp)
