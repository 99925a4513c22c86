//===- Checks.h - What PTX2IR_CHECK asks for ------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKS_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKS_H

namespace ptx2ir::cuda {

/// Whether it asks for anything besides `strict`. Then kernels are
/// instrumented.
bool isChecking();
/// Whether calls that a GPU would refuse are to fail.
bool isStrict();

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKS_H
