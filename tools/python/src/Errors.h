//===- Errors.h - The library's errors as Python's exceptions -------------===//

#ifndef PTX2IR_TOOLS_PYTHON_SRC_ERRORS_H
#define PTX2IR_TOOLS_PYTHON_SRC_ERRORS_H

#include "ptx2ir/Support/Message.h"

#include "llvm/ADT/ScopeExit.h"

#include <nanobind/nanobind.h>
#include <unistd.h>

namespace ptx2ir::python {

namespace nb = nanobind;

/// Bytes that are not UTF-8 are shown as escapes.
nb::str toStr(llvm::StringRef Text);
/// A list of `ptx2ir.Message`.
nb::list toList(llvm::ArrayRef<Message> Messages);

[[noreturn]] void raise(nb::handle Class, const llvm::Twine &Text);
/// Located messages raise `ptx2ir.Error`, and a kernel's fault raises
/// `ptx2ir.KernelFault`. Any other error raises \p Otherwise.
[[noreturn]] void raise(llvm::Error E, nb::handle Otherwise = PyExc_ValueError);

template <typename T>
T take(llvm::Expected<T> Result, nb::handle Otherwise = PyExc_ValueError) {
  if (!Result)
    raise(Result.takeError(), Otherwise);
  return std::move(*Result);
}

/// Before 3.14, an interpreter that is exiting ends any daemon thread that
/// takes the GIL, by unwinding it. That would abort the process here, so the
/// thread sleeps instead, as it does in later versions. \p Body must not throw.
template <typename Function> void sleepIfEnded(Function Body) {
  llvm::scope_exit Sleep([] {
    for (;;)
      pause();
  });
  Body();
  Sleep.release();
}

/// Lets other threads run Python meanwhile. Any call that may wait for a
/// module's lock needs this, as the lock's holder may be waiting for the GIL.
template <typename Function> auto withoutGIL(Function Body) {
  llvm::scope_exit Retake([State = PyEval_SaveThread()] {
    sleepIfEnded([&] { PyEval_RestoreThread(State); });
  });
  return Body();
}

} // namespace ptx2ir::python

#endif // PTX2IR_TOOLS_PYTHON_SRC_ERRORS_H
