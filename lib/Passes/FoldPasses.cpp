//===- FoldPasses.cpp - The steps of Fold, one at a time ------------------===//

#include "FoldPasses.h"
#include "Fold/Invariants.h"
#include "Fold/Linearize.h"
#include "Fold/Prepare.h"
#include "Fold/Schedule.h"
#include "Target/CPU/Machines.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace ptx2ir::fold {

static Expected<FoldOptions> getOptions(const PassContext &Context) {
  FoldOptions Options;
  if (const TargetMachine *Machine = Context.Passes.getMachine())
    Options.Unit = cpu::describeVectorUnit(*Machine);
  Options.Lanes = Context.get("lanes", WarpSize);
  Options.MaxThreads = Context.get("threads", MaxBlockThreads);
  Options.FullGangs = Context.has("full-gangs");
  Options.Lockstep = Context.has("lockstep");
  Options.Specialize = Context.has("specialize");
  if (!is_contained({WarpSize / 2, WarpSize, 2 * WarpSize}, Options.Lanes))
    return createStringError("a gang has 16, 32 or 64 lanes");
  if (!Options.MaxThreads || Options.MaxThreads > MaxBlockThreads)
    return createStringError("a block has 1 to 1024 threads");
  return Options;
}

using Check = Error (*)(Function &);

static Error isThread(Function &F) { return verifyThreadFunction(F); }

static Error isPrepared(Function &F) {
  if (Error E = isThread(F))
    return E;
  return verifyPrepared(F);
}

/// Runs \p Body if the parameters are valid and \p F is what it takes.
static Error run(Function &F, const PassContext &Context, Check Takes,
                 function_ref<Error(const FoldOptions &)> Body) {
  Expected<FoldOptions> Options = getOptions(Context);
  if (!Options)
    return Options.takeError();
  if (Error E = Takes(F))
    return E;
  return Body(*Options);
}

/// Puts what \p Make gives for each function of \p M in its place.
static Error replaceEach(
    Module &M, const PassContext &Context, Check Takes,
    function_ref<Expected<Function *>(Function &, const FoldOptions &)> Make) {
  for (Function *F : to_vector(make_pointer_range(M.getFunctionDefs()))) {
    std::string Name = F->getName().str();
    WeakVH Old = F;
    if (Error E = run(*F, Context, Takes, [&](const FoldOptions &Options) {
          Function *New = nullptr;
          if (Error Failure = Make(*F, Options).moveInto(New))
            return Failure;
          if (Old && Old->use_empty())
            F->eraseFromParent();
          New->setName(Name);
          return Error(Error::success());
        }))
      return E;
  }
  return Error::success();
}

Error splitVectorsPass(Function &Thread, const PassContext &Context) {
  return splitVectors(Thread, {}, Context.Passes);
}

Error preparePass(Function &Thread, const PassContext &Context) {
  return run(Thread, Context, isThread, [&](const FoldOptions &Options) {
    return prepareThread(Thread, Options, Context.Passes);
  });
}

Error indexDivisionsPass(Function &Thread, const PassContext &Context) {
  return run(Thread, Context, isPrepared, [&](const FoldOptions &Options) {
    specializeIndexDivisions(Thread, Options, Context.Passes);
    return Error::success();
  });
}

Error expandAllocasPass(Function &Thread, const PassContext &Context) {
  return run(Thread, Context, isPrepared, [&](const FoldOptions &Options) {
    return expandAllocas(Thread, Options);
  });
}

Error settlePass(Function &Thread, const PassContext &Context) {
  return run(Thread, Context, isPrepared, [&](const FoldOptions &Options) {
    settle(Thread, Options);
    return Error::success();
  });
}

Error printShapesPass(Function &Thread, const PassContext &Context) {
  return run(Thread, Context, isPrepared, [&](const FoldOptions &Options) {
    ThreadAnalyses(Thread, Options).Lanes.print(Thread, outs());
    return Error::success();
  });
}

Error printLockstepPass(Function &Thread, const PassContext &Context) {
  return run(Thread, Context, isPrepared, [&](const FoldOptions &Options) {
    ThreadAnalyses(Thread, Options).Plan.print(Thread, outs());
    return Error::success();
  });
}

Error linearizePass(Module &M, const PassContext &Context) {
  return replaceEach(
      M, Context, isPrepared, [](Function &Thread, const FoldOptions &Options) {
        return linearize(Thread, *settle(Thread, Options), Options);
      });
}

Error schedulePass(Module &M, const PassContext &Context) {
  return replaceEach(M, Context, verifyGangFunction, scheduleGangs);
}

Error foldPass(Module &M, const PassContext &Context) {
  return replaceEach(M, Context, isThread,
                     [&](Function &Thread, const FoldOptions &Options) {
                       return foldThreads(Thread, Options, Context.Passes);
                     });
}

} // namespace ptx2ir::fold
