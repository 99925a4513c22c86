//===- Checks.h - What PTX2IR_CHECK asks for ------------------------------===//
//
// The checks are in the engine's library. Checking/ tells them of the program's
// memory and work, and all of it does nothing unless isChecking().
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKS_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKS_H

#include "ptx2ir/Runtime/checks.h"

namespace ptx2ir::cuda {

/// Whether it asks for anything besides `strict`. Then kernels are
/// instrumented.
bool isChecking();
/// Whether calls that a GPU would refuse are to fail.
bool isStrict();
/// Whether the host's memory and the device's are kept apart.
bool checksMemory();

/// The engine's functions, and the checker that they take.
struct Checker {
  const ptx2ir_checks *operator->() const { return Functions; }
  operator ptx2ir_checker *() const { return Handle; }

  const ptx2ir_checks *Functions = nullptr;
  ptx2ir_checker *Handle = nullptr;
};

/// Only if isChecking(). The first call starts the checks, or else ends the
/// program, and so can't be within withEngine().
const Checker &checker();

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKS_H
