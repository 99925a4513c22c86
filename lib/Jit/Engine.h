//===- Engine.h - What the two tables of the engine's library share -------===//

#ifndef PTX2IR_LIB_JIT_ENGINE_H
#define PTX2IR_LIB_JIT_ENGINE_H

#include "ptx2ir/Jit/Program.h"
#include "ptx2ir/Runtime/checks.h"

namespace ptx2ir::jit {

inline void write(ptx2ir_sink Sink, llvm::StringRef Text) {
  Sink.write(Sink.context, Text.data(), Text.size());
}

/// As ptx2ir_engine's `load`.
ptx2ir_program *loadProgram(const char *Image, const char *Name,
                            Program::FunctionFinder Find,
                            std::optional<check::Checks> Checks,
                            ptx2ir_sink Log);

extern const ptx2ir_checks CheckTable;

} // namespace ptx2ir::jit

#endif // PTX2IR_LIB_JIT_ENGINE_H
