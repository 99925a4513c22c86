//===- Body.cpp - Checking the bodies of functions ------------------------===//

#include "Body.h"

#include "Literals.h"
#include "Match.h"
#include "Operands.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace ptx2ir::ptx {
namespace {

/// Visits each statement of a block.
struct BodyChecker {
  FunctionContext &Context;
  FormMatcher &Matcher;

  void bindParameters(ArrayRef<ast::Variable> Decls,
                      MutableArrayRef<Parameter> Formals, VariableRole Role) {
    for (const ast::Variable &Decl : Decls) {
      if (Formals.front().IsUnsized) {
        ast::Variable Element = Decl;
        Element.Bounds = {};
        Variable &Var = Context.Indirect.bindUnsized(
            Formals.front(), describeShape(Element, Context.Diags).Ty);
        return Context.declare(Decl.Name, Var.Loc, VariableSymbol{&Decl, &Var});
      }
      if (!isRegister(Decl)) {
        Parameter &P = Formals.consume_front();
        Variable &Var =
            declareVariable(Decl, Decl.Name, {P.Ty, {}, P.Size, P.Align});
        Var.Role = Role;
        P.Var = &Var;
        continue;
      }
      if (Context.F.IsKernel)
        Context.Diags.error(locationOf(Decl.Space),
                            "a kernel's parameters must be in .param");
      RegisterSymbol Reg{&Decl, Formals.front().Ty};
      Context.declareRegisters(Reg);
      for (unsigned I = 0; I != vectorWidth(Decl); ++I)
        Formals.consume_front().Reg = Context.registerId(Reg, I);
    }
  }

  Variable &declareVariable(const ast::Variable &Decl, StringRef Name,
                            const Shape &Layout) {
    Variable &Var = Context.Link.createVariable(Decl, Name, Layout, &Context.F);
    Context.declare(Name, Var.Loc, VariableSymbol{&Decl, &Var});
    return Var;
  }

  /// Unlike other names, a label can be used before the place where it stands.
  void declareLabel(const ast::Statement &S) {
    auto Declare = [&](StringRef Name, Symbol Meaning) {
      Context.declare(Name, locationOf(Name), Meaning);
    };
    if (auto *Label = std::get_if<ast::Label>(&S))
      Declare(Label->Name, Context.createLabel());
    else if (auto *List = std::get_if<ast::TargetList>(&S))
      Declare(List->Name, List);
    else if (auto *Head = std::get_if<const ast::Prototype *>(&S))
      Declare((*Head)->Name, &createPrototype(**Head));
  }

  Signature &createPrototype(const ast::Prototype &Head) {
    Signature &Sig = Context.M.Prototypes.emplace_back(
        describeSignature(Head, /*IsKernel=*/false, Context.Diags));
    Context.Link.addFrameParameter(Sig);
    return Sig;
  }

  void operator()(const ast::Block *Block) {
    Context.enterScope();
    for (const ast::Statement &S : Block->Statements)
      declareLabel(S);
    for (const ast::Statement &S : Block->Statements)
      if (!Context.Diags.isFull())
        std::visit(*this, S);
    Context.leaveScope();
  }

  /// The name under which the table has \p Inst.
  StringRef restate(const ast::Instruction &Inst) {
    Input &In = Context.In;
    auto [It, IsNew] = In.ModernNames.try_emplace(Inst.Name);
    std::string &Name = It->second;
    if (IsNew) {
      Name = modernName(Inst.Name, In.Rules, Matcher);
      if (Context.Link.isConstGlobal())
        moveToGlobal(Name, Inst.Loc);
      if (In.Rules.MapsDoubles && !In.ToldOfDoubles &&
          any_of(Matcher.lookup(Name), computesWithDoubles)) {
        In.ToldOfDoubles = true;
        Context.Diags.warning(
            Inst.Loc, "as in ptxas, 'map_f64_to_f32' has no effect, and "
                      "doubles keep their precision");
      }
    }
    // A name that is still in the source tells where each modifier is.
    return Name == Inst.Name ? Inst.Name : StringRef(Name);
  }

  static bool computesWithDoubles(const Form &F) {
    return F.Fam != Family::Memory && is_contained(F.Types, Type::F64);
  }

  void moveToGlobal(std::string &Name, SMLoc Loc) {
    ArrayRef<Form> Forms = Matcher.lookup(Name);
    if (Forms.empty() || !is_contained(Forms.front().Spaces, StateSpace::Const))
      return;
    if (Forms.front().Op == Opcode::Isspacep)
      Context.Diags.error(Loc, "'isspacep.const' is not supported beside a "
                               "'.ptr .const' parameter");
    constexpr StringLiteral Const = ".const";
    Name.replace(Name.find(Const), Const.size(), ".global");
  }

  void operator()(ast::Instruction Inst) {
    Inst.Name = restate(Inst);
    ArrayRef<Form> Forms = Matcher.match(Inst, Context.Diags);
    if (!Forms.empty())
      checkInstruction(Context, Inst, Forms);
  }

  void operator()(const ast::Label &Label) {
    Symbol Found = Context.lookup(Label.Name);
    if (auto *Declared = std::get_if<LabelSymbol>(&Found))
      Context.place(*Declared, Label.Name);
  }

  SourcePosition resolve(const ast::Place &Place) const {
    auto File = Context.In.Files.find(Place.File);
    if (File == Context.In.Files.end())
      return {};
    return {File->second, uint32_t(Place.Line), uint32_t(Place.Column)};
  }

  const SourcePosition *&inlinedAt(const SourcePosition &P) {
    return Context.InlinedAt[{P.File, P.Line, P.Column}];
  }

  /// A `.loc` names only its own caller. The latest one for that place has the
  /// rest of the calls.
  void operator()(const ast::Position &Pos) {
    Context.Position = resolve(Pos);
    if (Pos.InlinedAt.Line) {
      auto *Call =
          new (Context.M.Storage) SourcePosition(resolve(Pos.InlinedAt));
      Call->InlinedAt = inlinedAt(*Call);
      Context.Position.InlinedAt = Call;
    }
    inlinedAt(Context.Position) = Context.Position.InlinedAt;
    if (Context.F.Position.Line == 0)
      Context.F.Position = Context.Position;
  }

  void operator()(const ast::Variable *Decl) {
    Shape Layout = describeShape(*Decl, Context.Diags);
    if (!Decl->Linkage.empty() &&
        (Decl->Linkage != ".extern" || Decl->Space != ".shared"))
      Context.Diags.error(
          locationOf(Decl->Linkage),
          "this variable must be declared outside the function");
    if (isRegister(*Decl))
      return Context.declareRegisters({Decl, Layout.Ty});
    Context.Link.forEachName(*Decl, [&](StringRef Name) {
      Variable &Var = declareVariable(*Decl, Name, Layout);
      if (Decl->Initializer)
        Context.Link.initialize({Decl, &Var}, Layout, [&](StringRef Used) {
          return Context.resolve(Used);
        });
    });
  }

  // declareLabel() has seen to these.
  void operator()(const ast::TargetList &) {}
  void operator()(const ast::Prototype *) {}
};

} // namespace

static void checkBody(FunctionContext &Context, const ast::Function &Decl,
                      FormMatcher &Matcher) {
  BodyChecker Checker{Context, Matcher};
  Signature &Sig = Context.F.Sig;
  applyDirectives(Context.F, Decl.Head, Context.Diags);
  Context.enterScope();
  for (const RegisterSymbol &Reg : Context.In.Registers)
    Context.declareRegisters(Reg);
  Context.enterScope();
  Checker.bindParameters(Decl.Head.Results, Sig.Results,
                         VariableRole::FunctionResult);
  Checker.bindParameters(Decl.Head.Parameters, Sig.Parameters,
                         Decl.IsKernel ? VariableRole::KernelParameter
                                       : VariableRole::FunctionParameter);
  if (Context.Link.threadFrame().Exists)
    Context.Indirect.bindFrame();
  Checker(Decl.Body);
  Context.finish(Decl.Body->End);
  propagateLiterals(Context);
}

/// Adds the functions that \p F calls or takes the address of.
static void addUses(const Function &F, SetVector<const Function *> &Needed) {
  for (const Instruction &Inst : F.Body)
    for (const Operand &Op : Inst.Operands) {
      if (Op.Func)
        Needed.insert(Op.Func);
      if (Op.is(OperandKind::Vector))
        for (const Operand &Element : Op.Elements)
          if (Element.Func)
            Needed.insert(Element.Func);
    }
}

void checkBodies(Module &M, Linker &Link, ArrayRef<const Function *> Kernels,
                 Diagnostics &Diags) {
  DenseMap<const Function *, Global *> Definitions;
  SetVector<const Function *> Needed(Kernels.begin(), Kernels.end());
  for (Global *G : Link.globals()) {
    if (!G->FunctionDecl || !G->FunctionDecl->Body)
      continue;
    Function *F = std::get<Function *>(G->Entity);
    Definitions[F] = G;
    if (Kernels.empty())
      Needed.insert(F);
  }

  // Every variable stays in the module, and so must what its initializer names.
  size_t NumScanned = 0;
  FormMatcher Matcher;
  for (size_t I = 0; I != Needed.size(); ++I) {
    if (Global *G = Definitions.lookup(Needed[I])) {
      FunctionContext Context(M, *std::get<Function *>(G->Entity), Link,
                              *G->Owner, Diags);
      checkBody(Context, *G->FunctionDecl, Matcher);
      addUses(Context.F, Needed);
    }
    for (; NumScanned != M.Variables.size(); ++NumScanned)
      for (const Relocation &Reloc : M.Variables[NumScanned].Relocations)
        if (Reloc.Func)
          Needed.insert(Reloc.Func);
  }
  Link.threadFrame().finish(Diags);
  for (Function &F : M.Functions)
    F.IsDefined = !F.Body.empty();
}

} // namespace ptx2ir::ptx
