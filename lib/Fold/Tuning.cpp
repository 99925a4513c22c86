//===- Tuning.cpp - Options that override Fold's thresholds ---------------===//

#include "ptx2ir/Fold/Tuning.h"

#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace ptx2ir;

static FoldTuning Tuning;

#define THRESHOLD(Name, Option, Default, Reason)                               \
  static cl::opt<unsigned, true> Name("fold-" Option, cl::desc(Reason),        \
                                      cl::location(Tuning.Name));
#include "ptx2ir/Fold/Tuning.def"

const FoldTuning &ptx2ir::tuning() { return Tuning; }
