//===- Rules.h - The rules of a GPU that a CPU could do without -----------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_RULES_H
#define PTX2IR_LIB_CUDARUNTIME_RULES_H

#include "Api.h"

#include <string>

namespace ptx2ir::cuda {

/// For a call that a GPU would refuse with \p Error because of \p Reason, but
/// that can work here. Under PTX2IR_CHECK=strict this returns the error.
/// Otherwise it warns, once for each reason, and returns success.
cudaError_t breakRule(cudaError_t Error, const std::string &Reason);
/// The same, for what fails by returning \p Result, which is no error's code.
/// Returns whether it is to fail.
bool breakRule(const char *Result, const std::string &Reason);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_RULES_H
