//===- OwnThread.h - Translating apart from the program's threads ---------===//

#ifndef PTX2IR_JIT_OWNTHREAD_H
#define PTX2IR_JIT_OWNTHREAD_H

#include "llvm/Support/thread.h"

#include <cfenv>
#include <optional>

namespace ptx2ir::jit {

/// The caller may have a small stack, or round in an unusual way. It may also
/// be a library's constructor, and so hold the dynamic loader's lock, which
/// \p Body therefore must not need.
template <typename Function> auto onOwnThread(Function Body) {
  constexpr unsigned StackBytes = 64 << 20;
  std::optional<decltype(Body())> Result;
  llvm::thread(std::optional(StackBytes), [&] {
    std::fesetenv(FE_DFL_ENV);
    Result.emplace(Body());
  }).join();
  return std::move(*Result);
}

} // namespace ptx2ir::jit

#endif // PTX2IR_JIT_OWNTHREAD_H
