ptx2ir_add_library(Syntax
  SOURCES Declarations.cpp ExpressionParser.cpp Input.cpp Lexer.cpp Parser.cpp
    Statements.cpp
  LINK ptx2irSupport)
