ptx2ir_add_library(Instrument
  SOURCES Accesses.cpp Instrument.cpp
  LINK ptx2irCheck ptx2irIR)
