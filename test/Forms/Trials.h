//===- Trials.h - A way to try each shape of instruction ------------------===//

#ifndef PTX2IR_TEST_FORMS_TRIALS_H
#define PTX2IR_TEST_FORMS_TRIALS_H

#include "Batch.h"

namespace ptx2ir::forms {

/// Writes one trial of a form.
using Generator = void (*)(Batch &, const ptx::Form &);

/// Each returns null for a form that is not of its shapes.
Generator findValueGenerator(const ptx::Form &F);
Generator findMemoryGenerator(const ptx::Form &F);
Generator findImageGenerator(const ptx::Form &F);
Generator findAsyncGenerator(const ptx::Form &F);
Generator findMatrixGenerator(const ptx::Form &F);
Generator findCollectiveGenerator(const ptx::Form &F);
Generator findControlGenerator(const ptx::Form &F);
/// Whichever of those has one.
Generator findGenerator(const ptx::Form &F);
/// These need descriptors, or operands in a state that no trial by itself can
/// set up. test/Tensor tries them.
bool hasOwnSuite(ptx::Family Fam);

/// Tests \p F and outputs its destinations. An operand whose name is in \p
/// Given has that text, which for an optional one may be empty; the rest are
/// made up. Made-up sources take the columns from \p FirstPosition on.
void tryForm(Batch &B, const ptx::Form &F,
             const std::map<llvm::StringRef, std::string> &Given,
             unsigned FirstPosition = 0);

/// Reads each special register whose value is the same on every machine.
void trySpecialRegisters(Batch &B);

/// Whether lanes must not diverge before \p F.
bool needsWholeBlock(const ptx::Form &F);
/// Whether \p F reads just one value, of at most 16 bits or packed from such.
bool hasNarrowInput(const ptx::Form &F);

} // namespace ptx2ir::forms

#endif // PTX2IR_TEST_FORMS_TRIALS_H
