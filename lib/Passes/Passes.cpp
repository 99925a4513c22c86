//===- Passes.cpp - The project's passes, by name -------------------------===//

#include "ptx2ir/Passes/Passes.h"

#include "Fold/Invariants.h"
#include "FoldPasses.h"
#include "Target/AMDGPU/Passes.h"
#include "Target/CPU/Passes.h"
#include "Target/NVPTX/Passes.h"

#include "ptx2ir/Analysis/LockFree.h"
#include "ptx2ir/Analysis/Waits.h"
#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Verifier.h"
#include "ptx2ir/Transforms/Expansions.h"
#include "ptx2ir/Transforms/FloatAtomics.h"
#include "ptx2ir/Transforms/Halves.h"
#include "ptx2ir/Transforms/HideFromCodeGen.h"
#include "ptx2ir/Transforms/Hints.h"
#include "ptx2ir/Transforms/Inline.h"
#include "ptx2ir/Transforms/NaNRules.h"
#include "ptx2ir/Transforms/NestLoops.h"
#include "ptx2ir/Transforms/Pipeline.h"
#include "ptx2ir/Transforms/Polls.h"
#include "ptx2ir/Transforms/RecoverPointers.h"
#include "ptx2ir/Transforms/TableLookups.h"
#include "ptx2ir/Transforms/UncachedLoads.h"

#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx2ir;

static void inlineFunctionsPass(Module &M, const PassContext &Context) {
  inlineFunctions(M, Context.get("budget", 0));
}

static void optimizeNeutralPass(Module &M, const PassContext &Context) {
  optimizeNeutral(M, Context.has("O0") ? 0 : 2, Context.Passes);
}

static unsigned getWaveSize(const PassContext &Context) {
  return Context.has("wave64") ? 64 : 32;
}

static void fitLockstepPass(Module &M, const PassContext &Context) {
  amdgpu::fitLockstep(M, getWaveSize(Context), Context.Passes);
}

static void lowerWaveBarriersPass(Function &F, const PassContext &Context) {
  amdgpu::lowerBarriers(F, getWaveSize(Context));
}

static void lowerWavePrimitivesPass(Function &F, const PassContext &Context) {
  amdgpu::lowerPrimitives(F, getWaveSize(Context),
                          Context.Passes.getDiagnostics());
}

template <auto Body, typename... Types> static Error call(Types &...Arguments) {
  if constexpr (std::is_same_v<decltype(Body(Arguments...)), Error>) {
    return Body(Arguments...);
  } else {
    Body(Arguments...);
    return Error::success();
  }
}

/// Gives \p Body what its second parameter asks for.
template <auto Body, typename Unit, typename... Rest>
static Error run(Unit &IR, const PassContext &Context) {
  if constexpr (sizeof...(Rest) == 0) {
    return call<Body>(IR);
  } else if constexpr (std::is_same_v<Rest..., const TargetMachine &>) {
    if (const TargetMachine *Machine = Context.Passes.getMachine())
      return call<Body>(IR, *Machine);
    return createStringError("this pass needs a machine; give -mtriple");
  } else if constexpr (std::is_same_v<Rest..., Diagnostics &>) {
    return call<Body>(IR, Context.Passes.getDiagnostics());
  } else if constexpr (std::is_same_v<Rest..., raw_ostream &>) {
    return call<Body>(IR, outs());
  } else {
    return call<Body>(IR, Context);
  }
}

/// The last parameter is there for its type.
template <auto Body, typename Result, typename Unit, typename... Rest>
static constexpr RegisteredPass
makeRow(StringLiteral Name, StringLiteral Parameters, StringLiteral Summary,
        Result (*)(Unit &, Rest...)) {
  if constexpr (std::is_same_v<const Unit, const Function>)
    return {Name, Parameters, Summary, run<Body, Function, Rest...>, nullptr};
  else
    return {Name, Parameters, Summary, nullptr, run<Body, Module, Rest...>};
}

ArrayRef<RegisteredPass> ptx2ir::getPasses() {
  static constexpr RegisteredPass Table[] = {
#define PASS(NAME, PARAMETERS, FUNCTION, SUMMARY)                              \
  makeRow<FUNCTION>(NAME, PARAMETERS, SUMMARY, FUNCTION),
#include "Passes.def"
  };
  return Table;
}
