//===- Engine.h - The translator, loaded when it is first needed ----------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_ENGINE_H
#define PTX2IR_LIB_CUDARUNTIME_ENGINE_H

#include "Api.h"

#include "ptx2ir/Runtime/engine.h"

#include <string>

namespace ptx2ir::cuda {

/// Appends \p Text to \p Log, or if that is null, writes it to standard error.
void writeLog(std::string *Log, std::string_view Text);

/// Calls \p Body, which returns false if the PTX is at fault. What the
/// translator says goes to writeLog(). One such call runs at a time.
cudaError_t withEngine(
    std::string *Log,
    const std::function<bool(const ptx2ir_engine &, ptx2ir_sink Log)> &Body);

/// Gives its text to writeLog().
ptx2ir_sink sinkOf(std::string *Log);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_ENGINE_H
