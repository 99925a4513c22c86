//===- Engine.h - The translator, loaded when it is first needed ----------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_ENGINE_H
#define PTX2IR_LIB_CUDARUNTIME_ENGINE_H

#include "Api.h"

#include "ptx2ir/Runtime/engine.h"

#include <string>

namespace ptx2ir::cuda {

/// Calls \p Body, which returns false if the PTX is at fault, and appends to
/// \p Log what the translator says. One such call runs at a time.
cudaError_t withEngine(
    std::string &Log,
    const std::function<bool(const ptx2ir_engine &, ptx2ir_sink Log)> &Body);

/// Appends what it is given to \p Text.
ptx2ir_sink sinkOf(std::string &Text);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_ENGINE_H
