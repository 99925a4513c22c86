//===- Declarations.cpp - Types, sizes and signatures ---------------------===//

#include "Declarations.h"

#include "Constants.h"
#include "References.h"
#include "ptx2ir/Syntax/Limits.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace ptx2ir::ptx {

unsigned vectorWidth(const ast::Variable &Decl) {
  return Decl.Vector.empty() ? 1 : Decl.Vector.back() - '0';
}

StateSpace spaceOf(const ast::Variable &Decl) {
  return StringSwitch<StateSpace>(Decl.Space)
      .Case(".shared", StateSpace::Shared)
      .Case(".const", StateSpace::Const)
      .Case(".local", StateSpace::Local)
      .Case(".param", StateSpace::Param)
      .Default(StateSpace::Global);
}

Linkage linkageOf(StringRef Directive) {
  return StringSwitch<Linkage>(Directive)
      .Case("", Linkage::Internal)
      .Case(".weak", Linkage::Weak)
      .Case(".common", Linkage::Common)
      .Default(Linkage::Visible);
}

static std::optional<Type> declaredType(const ast::Variable &Decl,
                                        Diagnostics &Diags) {
  SMLoc Loc = locationOf(Decl.Type);
  std::optional<Type> Ty = findType(Decl.Type.drop_front());
  if (!Ty)
    return fail(Diags, Loc, "unknown type '" + Decl.Type + "'");
  if (Ty == Type::Pred ? !isRegister(Decl) : bitWidth(*Ty) < 8)
    return fail(Diags, Loc,
                "a " + Decl.Space + " variable cannot have the type " +
                    Decl.Type);
  return Ty;
}

static std::optional<uint64_t> arrayBound(const ast::Variable &Decl,
                                          const ast::Expr &Bound,
                                          Diagnostics &Diags) {
  if (isRegister(Decl))
    return fail(Diags, Bound.location(), "a register cannot be an array");
  if (Bound.NumChildren == 1)
    return evaluateInteger(Bound[0], Diags);
  if (Bound.NumChildren == 0 && &Bound == Decl.Bounds.begin()) {
    if (Decl.Initializer)
      return std::max(Decl.Initializer->NumChildren, 1U);
    if (Decl.Linkage == ".extern")
      return 0;
    if (Decl.Space == ".param")
      return fail(Diags, Bound.location(),
                  "only the last parameter of a .func can have no size");
  }
  return fail(Diags, Bound.location(), "expected the size of the array");
}

Shape describeShape(const ast::Variable &Decl, Diagnostics &Diags) {
  if (referenceKindOf(Decl) != ReferenceKind::None)
    return describeReference(Decl, Diags);
  Shape S;
  S.Ty = declaredType(Decl, Diags).value_or(Type::B32);
  for (const ast::Expr &Bound : Decl.Bounds)
    S.Extents.push_back(arrayBound(Decl, Bound, Diags).value_or(1));
  if (!Decl.Vector.empty())
    S.Extents.push_back(vectorWidth(Decl));

  S.Size = byteSize(S.Ty);
  for (uint64_t Extent : S.Extents)
    S.Size = SaturatingMultiply(S.Size, Extent);
  uint64_t Limit = Decl.Space == ".global" ? limits::GlobalVariableBytes
                                           : limits::OtherVariableBytes;
  if (S.Size > Limit) {
    Diags.error(locationOf(Decl.Name),
                "'" + Decl.Name + "' is larger than the limit of " +
                    Twine(Limit / limits::MiB) + " MiB for a " + Decl.Space +
                    " variable");
    S.Extents.assign(S.Extents.size(), 1);
    S.Size = byteSize(S.Ty);
  }

  S.Align = Decl.Align.value_or(byteSize(S.Ty) * vectorWidth(Decl));
  if (!isPowerOf2_64(S.Align) || S.Align > limits::Alignment)
    Diags.error(locationOf(Decl.Name),
                "an alignment must be a power of two, up to the limit of " +
                    Twine(limits::Alignment));
  return S;
}

Parameter addressParameter(StringRef Name) {
  return {
      .Name = Name, .Ty = Type::U64, .InRegister = true, .Size = 8, .Align = 8};
}

static bool isUnsized(const ast::Variable &Decl) {
  return !isRegister(Decl) && Decl.Bounds.size() == 1 &&
         Decl.Bounds.front().NumChildren == 0;
}

static std::vector<Parameter> describeParameters(ArrayRef<ast::Variable> Decls,
                                                 bool MayEndUnsized,
                                                 Diagnostics &Diags) {
  std::vector<Parameter> Parameters;
  for (const ast::Variable &Decl : Decls) {
    if (Decl.Count)
      Diags.error(locationOf(Decl.Name), "a parameter cannot have a count");
    if (MayEndUnsized && &Decl == &Decls.back() && isUnsized(Decl)) {
      Parameters.emplace_back(addressParameter(Decl.Name)).IsUnsized = true;
      break;
    }
    Shape S = describeShape(Decl, Diags);
    Parameter P{Decl.Name, S.Ty, !S.Extents.empty(), false, S.Size, S.Align};
    if (isRegister(Decl))
      P = {Decl.Name, S.Ty, false, true, byteSize(S.Ty), byteSize(S.Ty)};
    P.IsPointer = Decl.IsPointer;
    P.PointeeAlign = Decl.PointeeAlign.value_or(0);
    Parameters.insert(Parameters.end(), P.InRegister ? vectorWidth(Decl) : 1,
                      P);
  }
  return Parameters;
}

Signature describeSignature(const ast::Prototype &Head, bool IsKernel,
                            Diagnostics &Diags) {
  return {describeParameters(Head.Results, /*MayEndUnsized=*/false, Diags),
          describeParameters(Head.Parameters, !IsKernel, Diags),
          any_of(Head.Directives, [](const ast::Directive &D) {
            return D.Name == ".noreturn";
          })};
}

/// The one to \p MaxCount numbers of \p D.
static std::optional<Dim3> extentOf(const ast::Directive &D, unsigned MaxCount,
                                    Diagnostics &Diags) {
  if (D.Values.empty() || D.Values.size() > MaxCount ||
      any_of(D.Values, [](uint64_t V) { return V == 0 || !isUInt<31>(V); }))
    return fail(Diags, locationOf(D.Name),
                "'" + D.Name + "' takes " +
                    (MaxCount == 1 ? "one positive 32-bit number"
                                   : "one to three positive 32-bit numbers"));
  auto At = [&](size_t I) {
    return uint32_t(I < D.Values.size() ? D.Values[I] : 1);
  };
  return Dim3{At(0), At(1), At(2)};
}

void applyDirectives(Function &F, const ast::Prototype &Head,
                     Diagnostics &Diags) {
  static constexpr StringRef WithNoEffect[] = {
      ".noreturn", ".maxnctapersm", ".abi_preserve", ".abi_preserve_control",
      ".minperctamemory"};
  for (const ast::Directive &D : Head.Directives) {
    if (D.Name == ".reqntid")
      F.RequiredBlock = extentOf(D, 3, Diags);
    else if (D.Name == ".maxntid")
      F.MaxBlock = extentOf(D, 3, Diags);
    else if (D.Name == ".minnctapersm")
      F.MinBlocksPerSM = extentOf(D, 1, Diags).value_or(Dim3()).X;
    else if (D.Name == ".maxnreg")
      F.MaxRegisters = extentOf(D, 1, Diags).value_or(Dim3()).X;
    else if (D.Name == ".reqnctapercluster")
      F.RequiredCluster = extentOf(D, 3, Diags);
    else if (D.Name == ".maxclusterrank")
      F.MaxClusterBlocks = extentOf(D, 1, Diags).value_or(Dim3()).X;
    else if (D.Name == ".explicitcluster")
      F.IsExplicitCluster = true;
    else if (!is_contained(WithNoEffect, D.Name))
      Diags.error(locationOf(D.Name),
                  "'" + D.Name +
                      "' is not a supported directive of a function");
  }
}

SystemCall identifySystemCall(const Function &F, Diagnostics &Diags) {
  // A digit for the size of each result and parameter.
  static constexpr struct {
    StringRef Name;
    SystemCall Call;
    StringRef Results, Parameters;
  } Calls[] = {{"vprintf", SystemCall::Vprintf, "4", "88"},
               {"__assertfail", SystemCall::AssertFail, "", "88488"},
               {"malloc", SystemCall::Malloc, "8", "8"},
               {"free", SystemCall::Free, "", "8"}};
  auto HasSizes = [](ArrayRef<Parameter> List, StringRef Sizes) {
    return std::ranges::equal(List, Sizes, [](const Parameter &P, char Size) {
      return P.Size == uint64_t(Size - '0');
    });
  };
  for (const auto &Known : Calls) {
    if (F.Name != Known.Name)
      continue;
    if (!HasSizes(F.Sig.Results, Known.Results) ||
        !HasSizes(F.Sig.Parameters, Known.Parameters))
      Diags.error(F.Loc,
                  "'" + F.Name + "' is not declared as the PTX ABI defines it");
    return Known.Call;
  }
  return SystemCall::None;
}

} // namespace ptx2ir::ptx
