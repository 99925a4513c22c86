//===- Declarations.cpp - Variables, and the heads of functions -----------===//

#include "UnitParser.h"

#include "ptx2ir/Syntax/Limits.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx2ir {

//===----------------------------------------------------------------------===//
// Variables
//===----------------------------------------------------------------------===//

StringRef UnitParser::parseLinkage() {
  if (Tok.is(".visible") || Tok.is(".extern") || Tok.is(".weak") ||
      Tok.is(".common"))
    return advance();
  return {};
}

bool UnitParser::atStateSpace() const {
  return is_contained<StringRef>(
      {".reg", ".param", ".local", ".shared", ".global", ".const", ".tex"},
      Tok.Text);
}

bool UnitParser::parseVariables(StringRef Linkage,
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
bool UnitParser::parseAlignment(std::optional<uint64_t> &Align) {
  if (!consume(".align"))
    return true;
  Align = parseInteger("an alignment");
  return Align.has_value();
}

/// [.align N] space, then all else before the name, in any order.
bool UnitParser::parseQualifiers(ast::Variable &Var) {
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
bool UnitParser::parseAttributes(bool &IsManaged) {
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
bool UnitParser::parsePointerAttribute(ast::Variable &Var) {
  Var.IsPointer = true;
  if (atStateSpace())
    Var.PointeeSpace = advance();
  return parseAlignment(Var.PointeeAlign);
}

/// [<N>]
bool UnitParser::parseCount(std::optional<uint64_t> &Count) {
  if (!consume("<"))
    return true;
  Count = parseInteger("a count");
  return Count && expect(">");
}

bool UnitParser::parseDeclarator(ast::Variable &Var) {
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

bool UnitParser::parseFunction(StringRef Linkage) {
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
bool UnitParser::parsePrototype(ast::Prototype &Head) {
  if (!parseParameters(Head.Results))
    return false;
  std::optional<StringRef> Name = expect(TokenKind::Name, "a function name");
  if (!Name)
    return false;
  Head.Name = *Name;
  return parseParameters(Head.Parameters) && parseDirectives(Head.Directives);
}

bool UnitParser::parseParameters(ArrayRef<ast::Variable> &List) {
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

bool UnitParser::parseDirectives(ArrayRef<ast::Directive> &List) {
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

} // namespace ptx2ir
