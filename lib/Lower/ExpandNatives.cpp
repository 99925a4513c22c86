//===- ExpandNatives.cpp - Lowering natives once the target is known ------===//
//
// A native is made an instruction again, and lowered where it stands by the
// same code as if it came from PTX. Its operands have been lowered before it,
// so what that code learns from them, it learns here too.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "NativeCalls.h"
#include "ptx2ir/Builtins/Builtins.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static bool isNative(const Value &V) { return !getNativeName(&V).empty(); }

static bool isPin(const CallInst &Call) {
  if (getNativeName(&Call) != PinName)
    return false;
  if (Call.getType()->isVoidTy())
    return Call.arg_empty();
  return Call.arg_size() == 1 &&
         Call.getType() == Call.getArgOperand(0)->getType() &&
         (Call.getType()->isFloatTy() || Call.getType()->isIntegerTy());
}

/// A person may declare a native with no attributes. This is the only one that
/// the optimizer doesn't assume.
static void restoreConvergence(CallInst &Call, const ptx::Instruction &I) {
  std::optional<Effect> Kind = NativeChoice({}).find(I);
  if (Kind == Effect::Collective || Kind == Effect::Synchronizing)
    Call.getCalledFunction()->setConvergent();
}

bool ptx2ir::outlineNatives(Module &M, ptx::Module &Outline,
                            function_ref<SMLoc(const Instruction &)> Locate,
                            Diagnostics &Diags) {
  unsigned EarlierErrors = Diags.errorCount();
  ptx::Function All{.Name = "<natives>",
                    .Id = unsigned(Outline.Functions.size())};
  NativeReader Reader(All, Outline.Storage, Diags);
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (isNative(I) && !isPin(cast<CallInst>(I)))
        if (std::optional<ptx::Instruction> Read =
                Reader.read(cast<CallInst>(I), Locate(I))) {
          All.Body.push_back(*Read);
          restoreConvergence(cast<CallInst>(I), *Read);
        }
  if (!All.Body.empty())
    Outline.Functions.push_back(std::move(All));
  return Diags.errorCount() == EarlierErrors;
}

namespace {
class NativeExpander {
public:
  NativeExpander(Function &F, const ModuleState &Shared)
      : F(F), Options(Shared.Options), Reader(Source, Storage, Shared.Diags),
        Fn(Source, F, Shared), B(Fn.B) {}

  void run();

private:
  void expandIn(BasicBlock &Block);
  bool expand(CallInst &Call);
  bool house(const Operand &Sums, const CallInst &Call);
  void replace(CallInst &Call, ArrayRef<Value *> Results);

  Function &F;
  const LowerOptions &Options;
  /// Has only the registers of the instructions.
  ptx::Function Source;
  BumpPtrAllocator Storage;
  NativeReader Reader;
  FunctionLowering Fn;
  IRBuilder<> &B;

  /// The last `wgmma` to use some slots of the warp's memory.
  struct Tenant {
    Values Sums;
    BasicBlock *Block;
    unsigned FirstSlot;
  };
  /// By the first of its sums.
  DenseMap<Value *, Tenant> Tenants;
};
} // namespace

/// Fold takes no large structures, so none is built unless it is used whole.
void NativeExpander::replace(CallInst &Call, ArrayRef<Value *> Results) {
  auto Substitute = [&](Instruction &Old, Value *New) {
    replaceAndName(Old, *B.CreateBitCast(New, Old.getType()));
  };
  if (!Call.getType()->isStructTy()) {
    if (!Results.empty())
      Substitute(Call, Results.front());
    return;
  }
  for (User *U : make_early_inc_range(Call.users()))
    if (auto *Part = dyn_cast<ExtractValueInst>(U)) {
      Substitute(*Part, Results[Part->getIndices().front()]);
      Part->eraseFromParent();
    }
  if (Call.use_empty())
    return;
  Value *Whole = PoisonValue::get(Call.getType());
  for (auto [Index, Part, Ty] : enumerate(Results, Call.getType()->subtypes()))
    Whole = B.CreateInsertValue(Whole, B.CreateBitCast(Part, Ty), Index);
  Substitute(Call, Whole);
}

/// Gives homes to the \p Sums of the `wgmma` \p Call, and returns whether they
/// are there already. They are if it goes on from the last to use those homes,
/// with no branch in between, and then nothing is copied.
bool NativeExpander::house(const Operand &Sums, const CallInst &Call) {
  auto Last = Tenants.find(Call.getArgOperand(0));
  bool GoesOn = Last != Tenants.end() &&
                Last->second.Block == B.GetInsertBlock() &&
                equal(Last->second.Sums,
                      ArrayRef(Call.arg_begin(), Sums.Elements.size()));
  Fn.Regs.homes().add(Sums, GoesOn ? std::optional(Last->second.FirstSlot)
                                   : std::nullopt);
  if (GoesOn)
    Tenants.erase(Last);
  return GoesOn;
}

/// Lowers \p Call at the builder's place, or returns false to keep it.
bool NativeExpander::expand(CallInst &Call) {
  // Each target keeps accesses in lockstep's order in its own way.
  if (isPin(Call) && Call.arg_empty())
    return true;
  // Other pins, and moves, are there for the sake of a GPU's `wgmma`.
  if (isPin(Call)) {
    if (!Options.FindNative)
      replace(Call, Call.getArgOperand(0));
    return !Options.FindNative;
  }
  std::optional<ptx::Instruction> I =
      Reader.read(Call, locate(Fn.Shared.Diags, Call));
  if (!I ||
      (Options.FindNative && (I->Op == Opcode::Mov || Options.FindNative(*I))))
    return false;

  B.SetCurrentDebugLocation(Call.getDebugLoc());
  // Homes are numbered within a function, so only a kernel can have them.
  bool HasHomes = I->Op == Opcode::WgmmaMmaAsync && isKernel(F);
  bool IsHoused = HasHomes && house(I->operand(0), Call);
  for (auto [Op, Arg] : zip_equal(getNativeSources(*I), Call.args()))
    if (Op->is(OperandKind::Address))
      Fn.Regs.write(Op->base().Reg, B.Insert(new PtrToIntInst(
                                        Arg, B.getIntNTy(bitWidth(Op->Ty)))));
    else if (Op->is(OperandKind::Register) && !(IsHoused && Op->IsUpdated))
      Fn.Regs.write(Op->Reg, Arg);
  Fn.lower(*I);
  Values Results;
  for (const Operand *Op : getNativeDestinations(*I))
    Results.push_back(Fn.Regs.read(Op->Reg));
  if (auto Home = HasHomes ? Fn.Regs.homes().find(I->operand(0)) : std::nullopt)
    Tenants[Results.front()] = {Results, B.GetInsertBlock(), *Home};
  replace(Call, Results);
  return true;
}

/// A lowering adds to the end of a block, and may go on in a new one. So the
/// instructions are all taken out, and put back or replaced one by one.
void NativeExpander::expandIn(BasicBlock &Block) {
  BasicBlock *Rest = BasicBlock::Create(F.getContext(), "", &F);
  Rest->splice(Rest->end(), &Block);
  B.SetInsertPoint(&Block);
  while (!Rest->empty()) {
    Instruction &I = Rest->front();
    if (isNative(I) && expand(cast<CallInst>(I)))
      I.eraseFromParent();
    else
      I.moveBeforePreserving(*B.GetInsertBlock(), B.GetInsertBlock()->end());
  }
  B.GetInsertBlock()->replaceSuccessorsPhiUsesWith(&Block, B.GetInsertBlock());
  F.splice(std::next(Block.getIterator()), &F, std::next(Rest->getIterator()),
           F.end());
  Rest->eraseFromParent();
}

void NativeExpander::run() {
  EliminateUnreachableBlocks(F);
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    if (any_of(*Block, isNative))
      expandIn(*Block);
  if (Options.FindNative)
    for (Instruction &I : instructions(F))
      if (MDNode *Empty = I.getMetadata(NonCoherentHint);
          Empty && isa<LoadInst>(I))
        I.setMetadata(LLVMContext::MD_invariant_load, Empty);
}

/// The expansion of an mbarrier's primitive is wrong for a word that native
/// instructions use, and that of a copy would not be waited for.
static void refuseMixedCopies(Module &M, Diagnostics &Diags) {
  bool HasNatives = any_of(M, [](const Function &F) {
    if (!isNative(F))
      return false;
    std::vector<ptx::Form> Forms = ptx::findForms(getNativeName(&F));
    return !Forms.empty() &&
           getNativeGroup(Forms.front().head()) == ptx::Family::Mbarrier;
  });
  if (!HasNatives)
    return;
  for (Function &F : M)
    for (auto [Call, P] : collectPrimitiveCalls(F))
      if (is_contained({"mbarrier", "copy", "bulk"},
                       getName(P).split('.').second.split('.').first))
        Diags.error(locate(Diags, *Call),
                    "'" + getName(P) +
                        "' can't be mixed with native mbarriers or copies on "
                        "this target; write it as a native too");
}

bool ptx2ir::expandNatives(Module &M, unsigned SM, const LowerOptions &Options,
                           Diagnostics &Diags) {
  unsigned EarlierErrors = Diags.errorCount();
  Symbols Syms(M, Options, Diags);
  for (Function *F : to_vector(make_pointer_range(M.getFunctionDefs())))
    NativeExpander(*F, {Options, Diags, Syms, SM}).run();
  for (Function &F : make_early_inc_range(M))
    if (isNative(F) && F.use_empty())
      F.eraseFromParent();
  refuseMixedCopies(M, Diags);
  return Diags.errorCount() == EarlierErrors && completeModule(M, Diags);
}
