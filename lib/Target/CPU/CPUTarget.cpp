//===- CPUTarget.cpp - The pipeline for x86-64, AArch64 and RISC-V --------===//
//
// Every step from neutral IR to a CPU's is named here, in order: those for a
// module, then for each variant of a kernel, then for every function. Between
// the first two, KernelCompiler decides which variants a kernel gets.
//
//===----------------------------------------------------------------------===//

#include "../Flat/Passes.h"
#include "../Targets.h"
#include "KernelCompiler.h"
#include "Machines.h"
#include "Stack.h"
#include "Variants.h"

#include "ptx2ir/IR/ModuleParts.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/IR/VariableUses.h"
#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Support/Diagnostics.h"
#include "ptx2ir/Support/Meter.h"
#include "ptx2ir/Transforms/Expansions.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/MergeFunctions.h"

using namespace llvm;

namespace ptx2ir::cpu {

/// The loops of PTX are already unrolled and Fold's are already vectors, so
/// this is far less than -O2. Its main work is on the loops over gangs.
static constexpr StringLiteral Optimizations =
    "jump-threading,loop-mssa(licm),loop(indvars,loop-unroll-full),"
    "sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,adce";

namespace {
class CPUTarget final : public Target {
public:
  CPUTarget(std::unique_ptr<TargetMachine> Machine,
            const TargetOptions &Options)
      : Machine(std::move(Machine)), Options(Options) {}

  void prepare(Module &M, PassRunner &Passes) override;
  void adapt(Module &M, PassRunner &Passes) override;
  bool hasRuntime() const override { return true; }
  TargetMachine *getMachine() override { return Machine.get(); }

private:
  bool optimizes(const Function &F) const {
    return Options.OptLevel != 0 && !F.hasOptNone();
  }
  void expand(Function &F, PassRunner &Passes) const;
  void optimize(Function &F, PassRunner &Passes) const;
  void finish(Module &M, PassRunner &Passes) const;
  Error finishPart(Module &Part, ArrayRef<RegisteredPass> Table) const;
  Error finishInParts(Module &M, PassRunner &Passes) const;

  std::unique_ptr<TargetMachine> Machine;
  TargetOptions Options;
};
} // namespace

void CPUTarget::prepare(Module &M, PassRunner &Passes) {
  if (Options.Simt == SimtMode::Fold)
    Passes.step("cpu-choose-machine-operations", M,
                [&] { chooseMachineOperations(M, *Machine); });
}

/// Templates give several kernels the same code, and unrolled loops give many
/// the same slow path, which is a function with `optnone`.
static void mergeCopies(Module &M, ArrayRef<CompiledKernel> Kernels) {
  SmallSetVector<Function *, 16> Candidates;
  for (const CompiledKernel &K : Kernels)
    for (const Variant &V : K.Variants)
      Candidates.insert(V.Entry);
  for (Function &F : M.getFunctionDefs())
    if (F.hasOptNone())
      Candidates.insert(&F);
  for (Function *F : Candidates)
    F->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  if (Candidates.size() > 1)
    MergeFunctionsPass::runOnFunctions(Candidates.getArrayRef());
}

void CPUTarget::adapt(Module &M, PassRunner &Passes) {
  Diagnostics &Diags = Passes.getDiagnostics();
  if (!checkKernelsAreNotCalled(M, Diags))
    return;
  bool InClusters = seesClusters(M);
  expandPrimitives(M, Options.OptLevel, Passes,
                   InClusters ? Clusters::InOneWindow : Clusters::OfOne);
  if (!Options.DebugInfo && !Options.wantsRemarks())
    StripDebugInfo(M);

  exposeVariableUses(M);
  describeMachineIn(M, *Machine);
  Passes.setMachine(Machine.get());
  Passes.run(M, "cpu-leave-converted-nans,nest-loops,insert-polls,"
                "cpu-add-thread-parameters");
  SmallVector<Function *> Kernels, Functions;
  for (Function &F : M.getFunctionDefs())
    (isKernel(F) ? Kernels : Functions).push_back(&F);
  BlockingFunctions Blocking(M);
  Layout Variables(M, {Options.SanitizeAddress || Options.Instrument,
                       InClusters, Options.Sharing == VariableSharing::Imports,
                       Options.Instrument != nullptr});
  std::vector<HostVariable> HostVariables = Variables.hostVariables();

  startPhase(Options.Progress, "folding", Kernels.size());
  SmallVector<CompiledKernel, 0> Compiled;
  unsigned LastSite = 0;
  ModuleContext Context = {Options,   *Machine, Passes,
                           Variables, Blocking, LastSite};
  for (Function *Kernel : Kernels) {
    Compiled.push_back(compileKernel(*Kernel, Context));
    Kernel->eraseFromParent();
    stepPhase(Options.Progress);
  }
  for (Function *F : Functions) {
    if (isWarpRoutine(F) && F->use_empty())
      F->eraseFromParent();
    else
      compilePerThread({*F, Variables}, Context);
  }
  Variables.eraseOriginals();
  if (!Options.DebugInfo)
    StripDebugInfo(M);

  Passes.run(M, "defer-nan-rules");
  if (!Options.DebugInfo && !Options.SanitizeAddress)
    Passes.step("cpu-merge-copies", M, [&] { mergeCopies(M, Compiled); });
  if (Error E = finishInParts(M, Passes))
    return Diags.report(std::move(E));
  SmallVector<GlobalVariable *> Descriptors;
  for (const CompiledKernel &K : Compiled)
    Descriptors.push_back(emitDescriptor(M, K, Variables));
  if (!Options.ModuleTable.empty())
    emitModuleTable(M, Options.ModuleTable, Descriptors, HostVariables,
                    Variables.constantBytes());
  Passes.run(M, "globaldce");
  if (Options.SanitizeAddress)
    Passes.sanitizeAddresses(M);
}

Expected<Function *> compileFolded(const Environment &Thread,
                                   const FoldOptions &Options,
                                   PassRunner &Passes) {
  lowerBody(Thread, Passes);
  if (Options.Padded)
    Passes.step("cpu-skip-padding", Thread.F, [&] { returnIfPadding(Thread); });
  SmallVector<Function *> Routines =
      Passes.step("cpu-copy-warp-routines", Thread.F,
                  [&] { return copyWarpRoutines(Thread, Passes); });
  for (Function *Routine : Routines)
    Passes.verify(*Routine, "verify-thread-function");
  Passes.verify(Thread.F, "verify-thread-function");
  Expected<Function *> Block = foldThreads(Thread.F, Options, Passes);
  Thread.F.eraseFromParent();
  for (Function *Routine : Routines)
    Routine->eraseFromParent();
  return Block;
}

void compilePerThread(const Environment &Env, const ModuleContext &Context) {
  PassRunner &Passes = Context.Passes;
  Passes.step("cpu-number-sites", Env.F,
              [&] { numberSites(Env.F, Context.Blocking, Context.LastSite); });
  lowerBody(Env, Passes);
  probeStack(Env);
  if (Context.Options.DebugInfo)
    Passes.step("cpu-debug-variables", Env.F, [&] { addDebugVariables(Env); });
}

void lowerBody(const Environment &Env, PassRunner &Passes) {
  Passes.run(Env.F, "cpu-assign-scopes");
  Passes.step("flatten-pointers", Env.F, [&] { flat::flattenPointers(Env); });
  Passes.step("cpu-lower-primitives", Env.F, [&] { lowerPrimitives(Env); });
}

void CPUTarget::expand(Function &F, PassRunner &Passes) const {
  describeMachineIn(F, *Machine);
  F.setDoesNotThrow();
  // An address may be an offset from 0, and an access to 0 should fault.
  F.addFnAttr(Attribute::NullPointerIsValid);
  F.setUWTableKind(UWTableKind::Async);
  F.addFnAttr("no-builtins");
  if (Options.SanitizeAddress) {
    F.addFnAttr(Attribute::SanitizeAddress);
    F.addFnAttr("frame-pointer", "all");
  }

  Passes.run(F, "expand-nan-rules,cpu-expand-atomics,expand-bfloats");
  Passes.run(F, "expand-table-lookups");
  Passes.step("cpu-expand-machine-operations", F, [&] {
    expandMachineOperations(F, *Machine, Options.LLVMVersion);
  });
  if (!hasWideAtomics(*Machine))
    Passes.run(F, "cpu-lock-wide-atomics");
  if (!hasHalves(*Machine))
    Passes.run(F, "expand-halves");
  Passes.run(F, optimizes(F) ? "sroa" : "mem2reg,instsimplify");
}

void CPUTarget::optimize(Function &F, PassRunner &Passes) const {
  if (optimizes(F))
    Passes.run(F, Optimizations);
  Passes.run(F, "routine-operands-in-memory,cpu-simplify-extrema");
  if (Options.OptLevel != 0 && !describeVectorUnit(*Machine).MasksAreFree)
    Passes.run(F, "cpu-widen-masks");
  if (Machine->getTargetCPU() == "generic-rv64")
    Passes.run(F, "cpu-expand-truncations");
  Passes.run(F, "hide-from-codegen,cpu-cut-blocks");
}

void CPUTarget::finish(Module &M, PassRunner &Passes) const {
  auto Functions = [&] {
    return to_vector(make_pointer_range(M.getFunctionDefs()));
  };
  for (Function *F : Functions())
    expand(*F, Passes);
  // Code is cleaned up better before it is cut, if that is quick enough.
  Passes.run(M, "cpu-cut-functions<over=48>");
  for (Function *F : Functions())
    if (optimizes(*F))
      Passes.run(*F, "early-cse<memssa>,instcombine<no-verify-fixpoint>,"
                     "simplifycfg");
  Passes.run(M, "cpu-cut-functions");
  for (Function *F : Functions())
    optimize(*F, Passes);
}

Error CPUTarget::finishPart(Module &Part,
                            ArrayRef<RegisteredPass> Table) const {
  Diagnostics Diags;
  // A machine belongs to one thread.
  CPUTarget Own(cantFail(createCPUMachine(Part.getTargetTriple(), Options)),
                Options);
  PassRunner Passes(Part.getContext(), Table, Diags);
  Passes.setMachine(Own.getMachine());
  Own.finish(Part, Passes);
  stepPhase(Options.Progress);
  return Diags.hasErrors() ? Diags.takeError() : Error::success();
}

Error CPUTarget::finishInParts(Module &M, PassRunner &Passes) const {
  // This takes several times as long as to copy a part out and in again.
  constexpr uint64_t PartSize = 20000;
  // Each part would bring back a compile unit of its own.
  if (!Options.DebugInfo)
    if (ModuleParts Parts(M, PartSize); Parts.size() > 1) {
      startPhase(Options.Progress, "optimizing", Parts.size());
      Error E = Parts.transform(Options.Threads, [&](Module &Part) {
        return finishPart(Part, Passes.getTable());
      });
      // Several parts may have added the same table.
      Passes.run(M, "constmerge");
      return E;
    }
  startPhase(Options.Progress, "optimizing");
  finish(M, Passes);
  return Error::success();
}

} // namespace ptx2ir::cpu

Expected<std::unique_ptr<ptx2ir::Target>>
ptx2ir::createCPUTarget(const Triple &TT, const TargetOptions &Options) {
  Expected<std::unique_ptr<TargetMachine>> Machine =
      cpu::createCPUMachine(TT, Options);
  if (!Machine)
    return Machine.takeError();
  return std::make_unique<cpu::CPUTarget>(std::move(*Machine), Options);
}
