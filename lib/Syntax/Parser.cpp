//===- Parser.cpp - Directives, declarations and statements ---------------===//
//
// Recursive descent, with a function for each symbol of the grammar. After an
// error the parser skips to the end of the statement and carries on.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Syntax/Parser.h"

#include "ExpressionParser.h"
#include "ptx2ir/Syntax/Input.h"
#include "ptx2ir/Syntax/Limits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace ptx2ir {
namespace {

using StatementList = SmallVectorImpl<ast::Statement>;

class Parser : ExpressionParser {
public:
  Parser(StringRef Text, ast::Unit &Unit, Diagnostics &Diags)
      : ExpressionParser(Text, Unit.Storage, Diags), Text(Text), Unit(Unit) {}

  /// Whether every declaration was parsed.
  bool parseUnit();

private:
  bool parseHeader();
  bool parseTarget(std::vector<StringRef> &Names);
  bool parseTopLevel();
  bool parseAlias();
  bool parseFile();
  bool parseSection();
  bool skipBraces();
  bool parsePragma();
  std::optional<ast::Place> parsePosition();
  std::optional<ast::Position> parseLoc();

  bool parseVariables(StringRef Linkage,
                      function_ref<void(const ast::Variable &)> Add);
  bool parseQualifiers(ast::Variable &Var);
  bool parseAttributes(bool &IsManaged);
  bool parseAlignment(std::optional<uint64_t> &Align);
  bool parsePointerAttribute(ast::Variable &Var);
  bool parseDeclarator(ast::Variable &Var);
  bool parseCount(std::optional<uint64_t> &Count);

  bool parseFunction(StringRef Linkage);
  bool parsePrototype(ast::Prototype &Head);
  bool parseParameters(ArrayRef<ast::Variable> &List);
  bool parseDirectives(ArrayRef<ast::Directive> &List);

  const ast::Block *parseBlock();
  bool parseStatement(StatementList &Out);
  bool parseDirectiveStatement(StatementList &Out);
  bool parseLabeled(StatementList &Out);
  bool parseTargetList(StringRef Name, StatementList &Out);
  bool parseInstruction(StatementList &Out);
  StringRef parseInstructionName();

  StringRef parseLinkage();
  bool atStateSpace() const;
  bool atVariable() const { return atStateSpace() || Tok.is(".align"); }
  bool atTopLevel() const;
  bool countStatement();
  void skipFrom(StringRef Start, bool InBlock);

  StringRef Text;
  ast::Unit &Unit;
  unsigned BlockDepth = 0;
  uint64_t NumStatements = 0;
  bool LostDeclaration = false;
};

} // namespace

//===----------------------------------------------------------------------===//
// Recovery
//===----------------------------------------------------------------------===//

bool Parser::countStatement() {
  if (Diags.isFull())
    return giveUp("too many errors");
  return ++NumStatements <= limits::Statements ||
         exceedLimit("the number of statements", limits::Statements);
}

/// Skips the rest of the statement that began at \p Start. Within a block, its
/// closing brace is left.
void Parser::skipFrom(StringRef Start, bool InBlock) {
  int Depth = 0;
  Lexer Parsed(StringRef(Start.data(), Tok.Text.data() - Start.data()));
  for (Token T = Parsed.next(); !T.is(TokenKind::End); T = Parsed.next())
    Depth += T.is("{") - T.is("}");

  while (!Tok.is(TokenKind::End) && !(InBlock && Depth == 0 && Tok.is("}"))) {
    StringRef Skipped = advance();
    Depth += (Skipped == "{") - (Skipped == "}");
    if (Skipped == ";" && (InBlock || Depth <= 0))
      return;
    if (Skipped == "}" && !InBlock && Depth <= 0 && !Tok.is(";"))
      return;
  }
}

//===----------------------------------------------------------------------===//
// The module
//===----------------------------------------------------------------------===//

bool Parser::parseUnit() {
  if (!parseHeader())
    return false;
  while (!Tok.is(TokenKind::End) && countStatement()) {
    StringRef Start = Tok.Text;
    if (parseTopLevel())
      continue;
    LostDeclaration = true;
    skipFrom(Start, /*InBlock=*/false);
  }
  return !LostDeclaration && !GaveUp;
}

bool Parser::parseHeader() {
  if (!consume(".version"))
    return giveUp(explainForeignText(Text));
  std::optional<StringRef> Version =
      expect(TokenKind::Float64, "a version such as 8.5");
  if (!Version)
    return false;
  Unit.Version = *Version;
  return expect(".target") && parseTarget(Unit.Targets);
}

bool Parser::parseTarget(std::vector<StringRef> &Names) {
  do {
    std::optional<StringRef> Name =
        expect(TokenKind::Name, "a target such as sm_80");
    if (!Name)
      return false;
    Names.push_back(*Name);
  } while (consume(","));
  return true;
}

bool Parser::parseTopLevel() {
  if (consume(";"))
    return true;
  if (consume(".target"))
    return parseTarget(Unit.Targets);
  if (consume(".address_size")) {
    Unit.AddressSize = Tok.Text;
    return parseInteger("32 or 64").has_value();
  }
  if (consume(".file"))
    return parseFile();
  if (consume(".loc"))
    return parseLoc().has_value();
  if (consume(".section"))
    return parseSection();
  if (consume(".nv_intermediate_source_section"))
    return skipBraces();
  if (consume(".pragma"))
    return parsePragma();
  if (consume(".alias"))
    return parseAlias();
  if (Tok.is(".version"))
    return giveUp("a second module begins here; give each a file of its own");

  StringRef Linkage = parseLinkage();
  if (Tok.is(".entry") || Tok.is(".func"))
    return parseFunction(Linkage);
  if (!atVariable())
    return expected("a function, a variable or a directive");
  return parseVariables(
      Linkage, [&](const ast::Variable &V) { Unit.Variables.push_back(V); });
}

/// Whether the current token can only begin something new at module scope.
bool Parser::atTopLevel() const {
  return atVariable() ||
         is_contained<StringRef>({".visible", ".extern", ".weak", ".common",
                                  ".entry", ".func", ".alias", ".file", ".loc",
                                  ".section"},
                                 Tok.Text);
}

bool Parser::parseAlias() {
  std::optional<StringRef> Name = expect(TokenKind::Name, "a function name");
  if (!Name || !expect(","))
    return false;
  std::optional<StringRef> Aliasee = expect(TokenKind::Name, "a function name");
  if (!Aliasee)
    return false;
  Unit.Aliases.push_back({*Name, *Aliasee});
  return expect(";");
}

/// index ["directory"] "name" [, timestamp, size]
bool Parser::parseFile() {
  std::optional<uint64_t> Index = parseInteger("a file number");
  if (!Index)
    return false;
  if (!Tok.is(TokenKind::String))
    return expected("a file name in quotes");
  std::string Path;
  for (; Tok.is(TokenKind::String); advance()) {
    std::string Part = Tok.unquote();
    Path = Path.empty() || Part.starts_with('/') ? Part : Path + '/' + Part;
  }
  Unit.Files.push_back({*Index, std::move(Path)});
  while (consume(","))
    if (!parseInteger("a timestamp or a size"))
      return false;
  return true;
}

/// name { DWARF data }
bool Parser::parseSection() {
  if (!Tok.is(TokenKind::Name) && !Tok.is(TokenKind::DotName))
    return expected("a section name");
  advance();
  return skipBraces();
}

bool Parser::skipBraces() {
  if (!expect("{"))
    return false;
  for (size_t Depth = 0; (Depth != 0 || !Tok.is("}")) &&
                         !Tok.is(TokenKind::End) && !Tok.is(TokenKind::Invalid);
       advance())
    Depth += Tok.is("{") - Tok.is("}");
  return expect("}");
}

bool Parser::parsePragma() {
  do {
    if (!expect(TokenKind::String, "a string"))
      return false;
  } while (consume(","));
  return expect(";");
}

std::optional<ast::Place> Parser::parsePosition() {
  ast::Place Pos;
  for (uint64_t *Field : {&Pos.File, &Pos.Line, &Pos.Column}) {
    std::optional<uint64_t> Value = parseInteger("a file, line and column");
    if (!Value)
      return std::nullopt;
    *Field = *Value;
  }
  return Pos;
}

/// position [, function_name label [+ offset], inlined_at position]
std::optional<ast::Position> Parser::parseLoc() {
  std::optional<ast::Place> Pos = parsePosition();
  if (!Pos)
    return std::nullopt;
  if (!consume(","))
    return ast::Position{*Pos, {}};
  if (!expect("function_name"))
    return std::nullopt;
  advance();
  if ((consume("+") && !parseInteger("an offset")) || !expect(",") ||
      !expect("inlined_at"))
    return std::nullopt;
  std::optional<ast::Place> InlinedAt = parsePosition();
  if (!InlinedAt)
    return std::nullopt;
  return ast::Position{*Pos, *InlinedAt};
}

//===----------------------------------------------------------------------===//
// Variables
//===----------------------------------------------------------------------===//

StringRef Parser::parseLinkage() {
  if (Tok.is(".visible") || Tok.is(".extern") || Tok.is(".weak") ||
      Tok.is(".common"))
    return advance();
  return {};
}

bool Parser::atStateSpace() const {
  return is_contained<StringRef>(
      {".reg", ".param", ".local", ".shared", ".global", ".const", ".tex"},
      Tok.Text);
}

bool Parser::parseVariables(StringRef Linkage,
                            function_ref<void(const ast::Variable &)> Add) {
  ast::Variable Common;
  Common.Linkage = Linkage;
  if (!parseQualifiers(Common))
    return false;
  do {
    ast::Variable Var = Common;
    if (!parseDeclarator(Var))
      return false;
    if (consume("=")) {
      std::optional<ast::Expr> Value =
          Var.Type.ends_with("ref") ? parseFields() : parseExpression();
      if (!Value)
        return false;
      Var.Initializer = keep(*Value);
    }
    Add(Var);
  } while (consume(","));
  return expect(";");
}

/// [.align N]
bool Parser::parseAlignment(std::optional<uint64_t> &Align) {
  if (!consume(".align"))
    return true;
  Align = parseInteger("an alignment");
  return Align.has_value();
}

/// [.align N] space, then all else before the name, in any order.
bool Parser::parseQualifiers(ast::Variable &Var) {
  if (!parseAlignment(Var.Align))
    return false;
  if (!atStateSpace())
    return expected("a state space");
  Var.Space = advance();
  // A bank matters only to the loads, which name it again.
  if (Var.Space == ".const" && Tok.is("[") && !parseBracketed())
    return false;
  while (Tok.is(TokenKind::DotName)) {
    if (Tok.is(".align")) {
      if (!parseAlignment(Var.Align))
        return false;
    } else if (Tok.is(".attribute")) {
      if (!parseAttributes(Var.IsManaged))
        return false;
    } else if (consume(".ptr")) {
      if (!parsePointerAttribute(Var))
        return false;
    } else if (Tok.is(".v2") || Tok.is(".v4") || Tok.is(".v8")) {
      Var.Vector = advance();
    } else if (Var.Type.empty()) {
      Var.Type = advance();
    } else {
      return expected("a name");
    }
  }
  return !Var.Type.empty() || expected("a type");
}

/// .attribute(.managed, .unified(id, id))
bool Parser::parseAttributes(bool &IsManaged) {
  advance();
  if (!expect("("))
    return false;
  do {
    if (consume(".managed"))
      IsManaged = true;
    else if (!consume(".unified") || !Tok.is("("))
      return expected("'.managed' or '.unified(...)'");
    else if (!parseBracketed())
      return false;
  } while (consume(","));
  return expect(")");
}

/// [space] [.align N], which are promises about the memory pointed to.
bool Parser::parsePointerAttribute(ast::Variable &Var) {
  Var.IsPointer = true;
  if (atStateSpace())
    Var.PointeeSpace = advance();
  return parseAlignment(Var.PointeeAlign);
}

/// [<N>]
bool Parser::parseCount(std::optional<uint64_t> &Count) {
  if (!consume("<"))
    return true;
  Count = parseInteger("a count");
  return Count && expect(">");
}

bool Parser::parseDeclarator(ast::Variable &Var) {
  std::optional<StringRef> Name = expect(TokenKind::Name, "a name");
  if (!Name || !countStatement() || !parseCount(Var.Count))
    return false;
  Var.Name = *Name;
  SmallVector<ast::Expr, 2> Bounds;
  while (Tok.is("[")) {
    if (Bounds.size() == limits::Nesting)
      return exceedLimit("the number of dimensions", limits::Nesting);
    std::optional<ast::Expr> Bound = parseBracketed();
    if (!Bound)
      return false;
    Bounds.push_back(*Bound);
  }
  Var.Bounds = keepAll(Bounds);
  return true;
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

bool Parser::parseFunction(StringRef Linkage) {
  ast::Function F;
  F.Linkage = Linkage;
  StringRef Start = advance();
  F.IsKernel = Start == ".entry";
  bool IsManaged = false;
  if (Tok.is(".attribute") && !parseAttributes(IsManaged))
    return false;
  if (F.IsKernel && !Tok.is(TokenKind::Name))
    return expected("the kernel's name");
  if (!parsePrototype(F.Head))
    return false;
  if (Tok.is("{")) {
    if (BlockDepth != 0)
      return giveUp(Start,
                    "a function begins inside another; is a '}' missing?");
    F.Body = parseBlock();
    if (!F.Body)
      return false;
  } else if (!consume(";")) {
    // Old versions of nvcc end no declaration of a `.func` with ';'. At the end
    // of a file, though, a body has more likely been cut off.
    bool IsOver = Tok.is(TokenKind::End) ? Linkage == ".extern" : atTopLevel();
    if (F.IsKernel || !IsOver)
      return expected("'{' or ';'");
  }
  Unit.Functions.push_back(F);
  return true;
}

/// [(results)] name [(parameters)] directives
bool Parser::parsePrototype(ast::Prototype &Head) {
  if (!parseParameters(Head.Results))
    return false;
  std::optional<StringRef> Name = expect(TokenKind::Name, "a function name");
  if (!Name)
    return false;
  Head.Name = *Name;
  return parseParameters(Head.Parameters) && parseDirectives(Head.Directives);
}

bool Parser::parseParameters(ArrayRef<ast::Variable> &List) {
  if (!consume("(") || consume(")"))
    return true;
  SmallVector<ast::Variable, 8> Parameters;
  do {
    ast::Variable &Var = Parameters.emplace_back();
    if (!parseAlignment(Var.Align))
      return false;
    if (!Tok.is(".param") && !Tok.is(".reg"))
      return expected("'.param' or '.reg'");
    if (!parseQualifiers(Var) || !parseDeclarator(Var))
      return false;
  } while (consume(","));
  List = keepAll(Parameters);
  return expect(")");
}

bool Parser::parseDirectives(ArrayRef<ast::Directive> &List) {
  SmallVector<ast::Directive> Directives;
  while (Tok.is(TokenKind::DotName) && !atTopLevel() && countStatement()) {
    if (consume(".pragma")) {
      if (!parsePragma())
        return false;
      continue;
    }
    if (consume(".language")) {
      while (Tok.is(TokenKind::String) || Tok.isInteger() || Tok.is(","))
        advance();
      continue;
    }
    StringRef Name = advance();
    SmallVector<uint64_t, 3> Values;
    for (bool More = Tok.isInteger(); More; More = consume(",")) {
      std::optional<uint64_t> Value = parseInteger("a number");
      if (!Value)
        return false;
      Values.push_back(*Value);
    }
    Directives.push_back({Name, keepAll(Values)});
  }
  List = keepAll(Directives);
  return true;
}

//===----------------------------------------------------------------------===//
// Statements
//===----------------------------------------------------------------------===//

const ast::Block *Parser::parseBlock() {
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

bool Parser::parseStatement(StatementList &Out) {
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

bool Parser::parseDirectiveStatement(StatementList &Out) {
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

bool Parser::parseLabeled(StatementList &Out) {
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

bool Parser::parseTargetList(StringRef Name, StatementList &Out) {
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

StringRef Parser::parseInstructionName() {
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
bool Parser::parseInstruction(StatementList &Out) {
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

std::unique_ptr<ast::Unit> parse(StringRef Text, Diagnostics &Diags) {
  auto Unit = std::make_unique<ast::Unit>();
  if (!Parser(Text, *Unit, Diags).parseUnit())
    return nullptr;
  return Unit;
}

} // namespace ptx2ir
