//===- Lower.cpp - From a checked module to neutral IR --------------------===//

#include "ptx2ir/Lower/Lower.h"
#include "DebugLines.h"
#include "FunctionLowering.h"
#include "ReservedShared.h"
#include "ptx2ir/Builtins/Builtins.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/IR/Verifier.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

/// Asks for the symbols that are wanted even if nothing uses them.
static void requestRoots(const ptx::Module &Source, const LowerOptions &Options,
                         Symbols &Syms) {
  bool Whole =
      Options.Kernels.empty() && Options.Sharing == VariableSharing::None;
  bool Exports = Options.Sharing == VariableSharing::Exports;
  for (const ptx::Function *Kernel : Options.Kernels)
    Syms.get(*Kernel, Kernel->Loc);
  for (const ptx::Function &Func : Source.Functions) {
    if (Func.IsKernel && Func.IsDefined && Whole)
      Syms.get(Func, Func.Loc);
    if (Func.IsKernel && Func.IsDefined && Func.IsAddressTaken && Exports)
      Syms.getAddress(Func, Func.Loc);
  }
  // The host can use a variable that no kernel does. An importer needs all the
  // constant ones, since the place of each depends on those before it.
  for (const ptx::Variable &Var : Source.Variables)
    if (Var.IsDefined && Var.Space != ptx::StateSpace::Shared &&
        (Whole || Exports ||
         (Options.Sharing == VariableSharing::Imports &&
          Var.Space == ptx::StateSpace::Const)))
      Syms.get(Var, Var.Loc);
}

static Error verify(const Module &M) {
  std::string Problems;
  raw_string_ostream OS(Problems);
  return verifyModule(M, &OS) ? createStringError(Problems) : Error::success();
}

bool lower::completeModule(Module &M, Diagnostics &Diags) {
  Error Problem = linkBuiltins(M);
  if (!Problem)
    Problem = verify(M);
  if (!Problem)
    return true;
  Diags.error({}, "internal error: " + toString(std::move(Problem)));
  return false;
}

std::unique_ptr<Module> ptx2ir::lowerModule(const ptx::Module &Source,
                                            LLVMContext &Context,
                                            const LowerOptions &Options,
                                            Diagnostics &Diags) {
  const SourceMgr &Sources = Diags.sources();
  auto M = std::make_unique<Module>(
      Sources.getMemoryBuffer(Sources.getMainFileID())->getBufferIdentifier(),
      Context);
  M->setDataLayout(NeutralDataLayout);
  unsigned ErrorsBefore = Diags.errorCount();

  Symbols Syms(*M, Options, Diags);
  DebugLines Lines(Source, *M, Sources, Options.DebugInfo);
  requestRoots(Source, Options, Syms);
  while (const ptx::Function *Func = Syms.takeFunctionToDefine())
    FunctionLowering(*Func, *Syms.get(*Func, Func->Loc),
                     {Options, Diags, Syms, Source.SM})
        .run(Lines);
  clearReservedShared(*M);
  // Independent thread scheduling came with sm_70.
  if (Source.SM < 70)
    for (Function &Kernel : make_filter_range(*M, isKernel))
      markLockstep(Kernel);
  Lines.finish();
  if (Diags.errorCount() != ErrorsBefore || !completeModule(*M, Diags))
    return nullptr;
  return M;
}
