//===- Parser.cpp - The module, and recovery from errors ------------------===//

#include "ptx2ir/Syntax/Parser.h"

#include "UnitParser.h"
#include "ptx2ir/Syntax/Input.h"
#include "ptx2ir/Syntax/Limits.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx2ir {

//===----------------------------------------------------------------------===//
// Recovery
//===----------------------------------------------------------------------===//

bool UnitParser::countStatement() {
  if (Diags.isFull())
    return giveUp("too many errors");
  return ++NumStatements <= limits::Statements ||
         exceedLimit("the number of statements", limits::Statements);
}

/// Skips the rest of the statement that began at \p Start. Within a block, its
/// closing brace is left.
void UnitParser::skipFrom(StringRef Start, bool InBlock) {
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

bool UnitParser::parseUnit() {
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

bool UnitParser::parseHeader() {
  if (!consume(".version"))
    return giveUp(explainForeignText(Text));
  std::optional<StringRef> Version =
      expect(TokenKind::Float64, "a version such as 8.5");
  if (!Version)
    return false;
  Unit.Version = *Version;
  return expect(".target") && parseTarget(Unit.Targets);
}

bool UnitParser::parseTarget(std::vector<StringRef> &Names) {
  do {
    std::optional<StringRef> Name =
        expect(TokenKind::Name, "a target such as sm_80");
    if (!Name)
      return false;
    Names.push_back(*Name);
  } while (consume(","));
  return true;
}

bool UnitParser::parseTopLevel() {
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
bool UnitParser::atTopLevel() const {
  return atVariable() ||
         is_contained<StringRef>({".visible", ".extern", ".weak", ".common",
                                  ".entry", ".func", ".alias", ".file", ".loc",
                                  ".section"},
                                 Tok.Text);
}

bool UnitParser::parseAlias() {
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
bool UnitParser::parseFile() {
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
bool UnitParser::parseSection() {
  if (!Tok.is(TokenKind::Name) && !Tok.is(TokenKind::DotName))
    return expected("a section name");
  advance();
  return skipBraces();
}

bool UnitParser::skipBraces() {
  if (!expect("{"))
    return false;
  for (size_t Depth = 0; (Depth != 0 || !Tok.is("}")) &&
                         !Tok.is(TokenKind::End) && !Tok.is(TokenKind::Invalid);
       advance())
    Depth += Tok.is("{") - Tok.is("}");
  return expect("}");
}

bool UnitParser::parsePragma() {
  do {
    if (!expect(TokenKind::String, "a string"))
      return false;
  } while (consume(","));
  return expect(";");
}

std::optional<ast::Place> UnitParser::parsePosition() {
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
std::optional<ast::Position> UnitParser::parseLoc() {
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

std::unique_ptr<ast::Unit> parse(StringRef Text, Diagnostics &Diags) {
  auto Unit = std::make_unique<ast::Unit>();
  if (!UnitParser(Text, *Unit, Diags).parseUnit())
    return nullptr;
  return Unit;
}

} // namespace ptx2ir
