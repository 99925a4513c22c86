//===- Statements.cpp - Blocks, labels and instructions -------------------===//

#include "UnitParser.h"

#include "ptx2ir/Syntax/Limits.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace ptx2ir {

const ast::Block *UnitParser::parseBlock() {
  SaveAndRestore Nested(BlockDepth, BlockDepth + 1);
  if (BlockDepth > limits::Nesting) {
    exceedLimit("the nesting of blocks", limits::Nesting);
    return nullptr;
  }
  advance();
  SmallVector<ast::Statement, 0> Statements;
  while (!Tok.is("}") && !Tok.is(TokenKind::End) && countStatement()) {
    StringRef Start = Tok.Text;
    if (!parseStatement(Statements) && !GaveUp)
      skipFrom(Start, /*InBlock=*/true);
  }
  SMLoc End = locationOf(Tok.Text);
  return expect("}") ? keep(ast::Block{keepAll(Statements), End}) : nullptr;
}

bool UnitParser::parseStatement(StatementList &Out) {
  if (consume(";"))
    return true;
  if (Tok.is("{")) {
    const ast::Block *Inner = parseBlock();
    if (Inner)
      Out.push_back(Inner);
    return Inner != nullptr;
  }
  bool IsLabel = Tok.is(TokenKind::Name) && peek().is(":");
  if (!IsLabel && !Tok.is(TokenKind::DotName))
    return parseInstruction(Out);
  bool Parsed = IsLabel ? parseLabeled(Out) : parseDirectiveStatement(Out);
  LostDeclaration |= !Parsed;
  return Parsed;
}

bool UnitParser::parseDirectiveStatement(StatementList &Out) {
  if (consume(".loc")) {
    std::optional<ast::Position> Pos = parseLoc();
    if (Pos)
      Out.push_back(*Pos);
    return Pos.has_value();
  }
  if (consume(".loc_intermediate"))
    return parsePosition().has_value();
  if (consume(".file"))
    return parseFile();
  if (consume(".pragma"))
    return parsePragma();
  if (consume(".target"))
    return parseTarget(Unit.InnerTargets);

  StringRef Linkage = parseLinkage();
  if (Tok.is(".entry") || Tok.is(".func"))
    return parseFunction(Linkage);
  if (!atVariable())
    return expected("an instruction or a declaration");
  return parseVariables(
      Linkage, [&](const ast::Variable &V) { Out.push_back(keep(V)); });
}

bool UnitParser::parseLabeled(StatementList &Out) {
  StringRef Name = advance();
  advance();
  if (Tok.is(".branchtargets") || Tok.is(".calltargets"))
    return parseTargetList(Name, Out);
  if (!consume(".callprototype")) {
    Out.push_back(ast::Label{Name});
    return true;
  }
  ast::Prototype Head;
  if (!parsePrototype(Head))
    return false;
  Head.Name = Name;
  Out.push_back(keep(Head));
  return expect(";");
}

bool UnitParser::parseTargetList(StringRef Name, StatementList &Out) {
  bool IsCall = advance() == ".calltargets";
  SmallVector<ast::TargetList::Target> Targets;
  do {
    std::optional<StringRef> Target = expect(TokenKind::Name, "a name");
    std::optional<uint64_t> Count;
    if (!Target || !countStatement() || (!IsCall && !parseCount(Count)))
      return false;
    Targets.push_back({*Target, Count});
  } while (consume(","));
  Out.push_back(ast::TargetList{Name, IsCall, keepAll(Targets)});
  return expect(";");
}

StringRef UnitParser::parseInstructionName() {
  StringRef Name = advance();
  while (Tok.is(TokenKind::DotName) && Tok.Text.begin() == Name.end())
    Name = StringRef(Name.data(), Name.size() + advance().size());
  bool HasBank = Name == "ld.const" && Tok.is("[");
  if (!HasBank && !Tok.is(TokenKind::DotName))
    return Name;
  SmallString<64> Joined = Name;
  while (HasBank && (Tok.is("[") || Tok.isInteger() || Tok.is("]")))
    Joined += advance();
  while (Tok.is(TokenKind::DotName))
    Joined += advance();
  return Joined.str().copy(Storage);
}

/// [@[!]guard] name [operands] ;
bool UnitParser::parseInstruction(StatementList &Out) {
  ast::Instruction Inst;
  const char *Start = Tok.Text.data();
  if (consume("@")) {
    std::optional<ast::Expr> Guard = parseUnary();
    if (!Guard)
      return false;
    Inst.Guard = keep(*Guard);
  }
  if (!Tok.is(TokenKind::Name))
    return expected("an instruction");
  Inst.Loc = locationOf(Tok.Text);
  Inst.Name = parseInstructionName();

  SmallVector<ast::Expr, 6> Operands;
  if (!Tok.is(";") && !Tok.is("}") && !parseExpressions(Operands))
    return false;
  const char *End = Tok.Text.data();
  if (!expect(";")) {
    // What is skipped next is a statement of its own, and may declare a name.
    LostDeclaration |=
        Tok.is(TokenKind::DotName) || Tok.is(":") || peek().is(":");
    return false;
  }
  Inst.Operands = keepAll(Operands);
  Inst.Text = StringRef(Start, End - Start).rtrim();
  Out.push_back(Inst);
  return true;
}

} // namespace ptx2ir
