//===- Tuning.h - The thresholds of folded code ---------------------------===//

#ifndef PTX2IR_FOLD_TUNING_H
#define PTX2IR_FOLD_TUNING_H

namespace ptx2ir {

constexpr unsigned CacheLine = 64;

struct FoldTuning {
#define THRESHOLD(Name, Option, Default, Reason) unsigned Name = Default;
#include "ptx2ir/Fold/Tuning.def"
};

/// The defaults, with any overrides from LLVM's command line.
const FoldTuning &tuning();

} // namespace ptx2ir

#endif // PTX2IR_FOLD_TUNING_H
