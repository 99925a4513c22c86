//===- Engine.h - What the two tables of the engine's library share -------===//

#ifndef PTX2IR_LIB_JIT_ENGINE_H
#define PTX2IR_LIB_JIT_ENGINE_H

#include "Program.h"

#include "ptx2ir/Runtime/checks.h"

namespace ptx2ir::jit {

inline void write(ptx2ir_sink Sink, llvm::StringRef Text) {
  Sink.write(Sink.context, Text.data(), Text.size());
}

/// Gives up \p P if it can load \p Image, and otherwise returns null.
inline ptx2ir_program *loadProgram(std::unique_ptr<Program> P,
                                   const char *Image, const char *Name,
                                   ptx2ir_sink Log) {
  bool Loaded = P->load(Image, Name);
  write(Log, P->takeMessages());
  return Loaded ? P.release() : nullptr;
}

extern const ptx2ir_checks CheckTable;

} // namespace ptx2ir::jit

#endif // PTX2IR_LIB_JIT_ENGINE_H
