//===- GenericTarget.cpp - One thread's IR, for any back end --------------===//
//
// Memory is laid out and flattened as on a CPU. Unlike there, the threads of a
// block may run at once, so every atomic stays one.
//
//===----------------------------------------------------------------------===//

#include "../Flat/Passes.h"
#include "../Flat/Structs.h"
#include "../Targets.h"
#include "Hooks.h"

#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/IR/VariableUses.h"
#include "ptx2ir/Support/Diagnostics.h"
#include "ptx2ir/Transforms/Expansions.h"
#include "ptx2ir/hooks.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::generic {

static constexpr StringLiteral Layout64 = "e-i64:64-i128:128-n32:64";
/// None of these changes control flow: the user's machine may have warps.
static constexpr StringLiteral Optimizations =
    "sroa<preserve-cfg>,early-cse,instcombine<no-verify-fixpoint>";

namespace {
class GenericTarget final : public Target {
public:
  explicit GenericTarget(const TargetOptions &Options) : Options(Options) {}

  void adapt(Module &M, PassRunner &Passes) override;
  TargetMachine *getMachine() override { return nullptr; }

private:
  TargetOptions Options;
};
} // namespace

/// Moves \p Kernel's body to a function that has no parameters.
static Function *createEntry(Function &Kernel,
                             const flat::KernelLayout &Layout) {
  IRBuilder<> B(Kernel.getContext());
  return changeParameters(Kernel, {}, [&](Function &New) {
    for (auto [Old, Place] : zip_equal(Kernel.args(), Layout.Parameters))
      Old.replaceAllUsesWith(
          ConstantExpr::getIntToPtr(B.getInt32(Place.Offset), Old.getType()));
    unmarkKernel(New);
    New.setName(deriveName(New, ".thread"));
    New.setLinkage(GlobalValue::InternalLinkage);
  });
}

static Constant *describe(StringRef Name, Function *Entry,
                          const flat::KernelLayout &Layout) {
  Module &M = *Entry->getParent();
  using S = ptx2ir_generic_kernel;
  return PTX2IR_STRUCT(
      M, ptx2ir_generic_kernel,
      PTX2IR_FIELD(S, name, flat::defineName(M, Name)),
      PTX2IR_FIELD(S, run, Entry),
      PTX2IR_FIELD(S, params,
                   flat::definePlaces(M, Layout.Parameters, "ptx2ir.params")),
      PTX2IR_FIELD(S, param_count, Layout.Parameters.size()),
      PTX2IR_FIELD(S, param_bytes, Layout.ParameterBytes),
      PTX2IR_FIELD(S, static_shared_bytes, Layout.SharedBytes));
}

/// Only as far as its window is aligned can a variable's offset and its generic
/// address both be.
static void checkAlignments(const Function &F, Diagnostics &Diags) {
  constexpr Align WindowAlignment = Align::Constant<1024>();
  auto IsTooAligned = [&](const Value *V) {
    return (isa<Argument, AllocaInst>(V) ||
            (isa<GlobalVariable>(V) &&
             V->getType()->getPointerAddressSpace() == AddressSpace::Shared)) &&
           V->getType()->isPointerTy() &&
           V->getPointerAlignment(F.getDataLayout()) > WindowAlignment;
  };
  SmallPtrSet<const Value *, 4> Reported;
  for (const Instruction &I : instructions(F))
    for (const Value *V : I.operands())
      if (IsTooAligned(V) && Reported.insert(V).second)
        Diags.error(locate(Diags, I),
                    "the generic target aligns shared, local and parameter "
                    "memory to at most " +
                        Twine(WindowAlignment.value()) + " bytes");
}

/// Other back ends don't know the names of the narrower scopes.
static void widenScopes(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (I.isAtomic() && !isa<FenceInst>(I))
      setAtomicSyncScopeID(&I, SyncScope::System);
    if (isa<LoadInst, StoreInst>(I) && (I.isAtomic() || I.isVolatile()))
      flat::makeIndivisible(I);
  }
}

static void lowerBody(const HookWindows &Windows, PassRunner &Passes) {
  Function &F = Windows.F;
  Passes.run(F, "expand-nan-rules,expand-float-atomics,expand-halves");
  Passes.step("generic-widen-scopes", F, [&] { widenScopes(F); });
  Passes.step("flatten-pointers", F, [&] { flat::flattenPointers(Windows); });
  Passes.run(F, "expand-table-lookups");
  Passes.step("generic-lower-to-hooks", F, [&] { lowerToHooks(Windows); });
  Passes.run(F, "hide-from-codegen");
  F.setDoesNotThrow();
  F.addFnAttr("no-builtins");
}

void GenericTarget::adapt(Module &M, PassRunner &Passes) {
  Diagnostics &Diags = Passes.getDiagnostics();
  if (!checkKernelsAreNotCalled(M, Diags) || !checkNothingIsServed(M, Diags))
    return;
  expandPrimitives(M, Options.OptLevel, Passes);
  exposeVariableUses(M);
  for (const Function &F : M)
    checkAlignments(F, Diags);
  if (!Options.DebugInfo)
    StripDebugInfo(M);
  M.setDataLayout(Layout64);

  Passes.run(M, "insert-polls");
  flat::Layout Variables(M, {});
  SmallVector<Function *> Defined;
  for (Function &F : M)
    if (!F.isDeclaration())
      Defined.push_back(&F);
  SmallVector<std::pair<std::string, Constant *>> Descriptors;
  for (Function *F : Defined) {
    if (!isKernel(*F)) {
      lowerBody({*F, Variables, nullptr}, Passes);
      continue;
    }
    flat::KernelLayout Layout = Variables.layOutKernel(*F);
    std::string Name = F->getName().str();
    Function *Entry = createEntry(*F, Layout);
    lowerBody({*Entry, Variables, &Layout}, Passes);
    Descriptors.emplace_back(Name, describe(Name, Entry, Layout));
  }
  Variables.eraseOriginals();
  // Until now, a kernel or variable may have had one of these names.
  for (const auto &[Name, Descriptor] : Descriptors)
    flat::exportConstant(M, Name + "_generic", Descriptor);

  if (Options.OptLevel != 0)
    Passes.run(M, ("function(" + Optimizations + ")").str());
  Passes.run(M, "globaldce");
}

} // namespace ptx2ir::generic

Expected<std::unique_ptr<ptx2ir::Target>>
ptx2ir::createGenericTarget(const TargetOptions &Options) {
  if (!Options.CPU.empty())
    return createStringError("the generic target has no --mcpu; name the CPU "
                             "to the compiler that takes its output");
  return std::make_unique<generic::GenericTarget>(Options);
}
