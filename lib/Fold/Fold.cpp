//===- Fold.cpp - From one thread's function to a whole block's -----------===//

#include "ptx2ir/Fold/Fold.h"
#include "Linearize.h"
#include "Marks.h"
#include "Prepare.h"
#include "Schedule.h"

#include "ptx2ir/IR/PassRunner.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::fold;

/// One host thread runs the block, and by now its code says in what order.
static void relaxSharedAccesses(Function &Thread) {
  for (Instruction &I : instructions(Thread)) {
    if (!isSharedAccess(I))
      continue;
    if (auto *Load = dyn_cast<LoadInst>(&I)) {
      Load->setVolatile(false);
      Load->setAtomic(AtomicOrdering::NotAtomic);
    } else if (auto *Store = dyn_cast<StoreInst>(&I)) {
      Store->setVolatile(false);
      Store->setAtomic(AtomicOrdering::NotAtomic);
    }
  }
}

Expected<Function *> ptx2ir::foldThreads(Function &Thread,
                                         const FoldOptions &Options,
                                         PassRunner &Passes) {
  if (Error E = Passes.step("fold-prepare", Thread, [&] {
        return prepareThread(Thread, Options, Passes);
      }))
    return E;
  Passes.step("specialize-index-divisions", Thread,
              [&] { specializeIndexDivisions(Thread, Options, Passes); });
  SmallVector<Function *> Serial =
      Passes.step("extract-serial-loops", Thread,
                  [&] { return extractSerialLoops(Thread, Options, Passes); });
  // The calls are by then in the block's function, or in one that has failed.
  llvm::scope_exit Inline([&] { inlineSerialLoops(Serial); });
  if (Error E = Passes.step("expand-allocas", Thread,
                            [&] { return expandAllocas(Thread, Options); }))
    return E;
  Passes.verify(Thread, "verify-prepared");

  std::unique_ptr<ThreadAnalyses> Known =
      Passes.step("settle", Thread, [&] { return settle(Thread, Options); });

  Expected<Function *> Linear = Passes.step("linearize", Thread, [&] {
    relaxSharedAccesses(Thread);
    return linearize(Thread, *Known, Options);
  });
  if (!Linear)
    return Linear.takeError();
  Function &Gang = **Linear;
  // What is dead or doubled by now would otherwise be saved at each pause.
  Passes.run(Gang, "instsimplify,adce,simplifycfg,early-cse,jump-threading,"
                   "simplifycfg,adce");
  Passes.verify(Gang, "verify-gang-function");
  return Passes.step("schedule-gangs", Gang,
                     [&] { return scheduleGangs(Gang, Options); });
}
