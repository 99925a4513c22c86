ptx2ir_add_library(Check
  SOURCES
    Access.cpp
    Checker.cpp
    Clock.cpp
    Copies.cpp
    Finding.cpp
    Launch.cpp
    Order.cpp
    Program.cpp
    Races.cpp
    Shadow.cpp
    Task.cpp
    Transfers.cpp
  LINK ptx2irSema)
