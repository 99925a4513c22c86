//===- Backends.h - Each back end's factory -------------------------------===//

#ifndef PTX2IR_LIB_HARNESS_BACKENDS_H
#define PTX2IR_LIB_HARNESS_BACKENDS_H

#include "ptx2ir/Harness/Backend.h"
#include "ptx2ir/runtime.h"

namespace ptx2ir {

#define BACKEND(Id, Name, Triple, Description)                                 \
  std::unique_ptr<Backend> create##Id##Backend(const BackendContext &);
#include "Backends.def"

/// The shape of \p Launch, as the runtime takes it.
ptx2ir_launch_config configure(const KernelLaunch &Launch);

} // namespace ptx2ir

#endif // PTX2IR_LIB_HARNESS_BACKENDS_H
