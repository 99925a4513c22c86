//===- UnitParser.h - Directives, declarations and statements -------------===//
//
// Recursive descent, with a function for each symbol of the grammar. After an
// error the parser skips to the end of the statement and carries on.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SYNTAX_UNITPARSER_H
#define PTX2IR_LIB_SYNTAX_UNITPARSER_H

#include "ExpressionParser.h"

namespace ptx2ir {

class UnitParser : ExpressionParser {
public:
  UnitParser(llvm::StringRef Text, ast::Unit &Unit, Diagnostics &Diags)
      : ExpressionParser(Text, Unit.Storage, Diags), Text(Text), Unit(Unit) {}

  /// Whether every declaration was parsed.
  bool parseUnit();

private:
  using StatementList = llvm::SmallVectorImpl<ast::Statement>;

  // Parser.cpp
  bool countStatement();
  void skipFrom(llvm::StringRef Start, bool InBlock);
  bool atTopLevel() const;
  bool parseHeader();
  bool parseTarget(std::vector<llvm::StringRef> &Names);
  bool parseTopLevel();
  bool parseAlias();
  bool parseFile();
  bool parseSection();
  bool skipBraces();
  bool parsePragma();
  std::optional<ast::Place> parsePosition();
  std::optional<ast::Position> parseLoc();

  // Declarations.cpp
  llvm::StringRef parseLinkage();
  bool atStateSpace() const;
  bool atVariable() const { return atStateSpace() || Tok.is(".align"); }
  bool parseVariables(llvm::StringRef Linkage,
                      llvm::function_ref<void(const ast::Variable &)> Add);
  bool parseQualifiers(ast::Variable &Var);
  bool parseAttributes(bool &IsManaged);
  bool parseAlignment(std::optional<uint64_t> &Align);
  bool parsePointerAttribute(ast::Variable &Var);
  bool parseDeclarator(ast::Variable &Var);
  bool parseCount(std::optional<uint64_t> &Count);

  bool parseFunction(llvm::StringRef Linkage);
  bool parsePrototype(ast::Prototype &Head);
  bool parseParameters(llvm::ArrayRef<ast::Variable> &List);
  bool parseDirectives(llvm::ArrayRef<ast::Directive> &List);

  // Statements.cpp
  const ast::Block *parseBlock();
  bool parseStatement(StatementList &Out);
  bool parseDirectiveStatement(StatementList &Out);
  bool parseLabeled(StatementList &Out);
  bool parseTargetList(llvm::StringRef Name, StatementList &Out);
  bool parseInstruction(StatementList &Out);
  llvm::StringRef parseInstructionName();

  llvm::StringRef Text;
  ast::Unit &Unit;
  unsigned BlockDepth = 0;
  uint64_t NumStatements = 0;
  bool LostDeclaration = false;
};

} // namespace ptx2ir

#endif // PTX2IR_LIB_SYNTAX_UNITPARSER_H
