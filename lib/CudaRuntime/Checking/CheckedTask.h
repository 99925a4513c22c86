//===- CheckedTask.h - Work that the checks know to be running ------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKING_CHECKEDTASK_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKING_CHECKEDTASK_H

#include "Checking/HostGuard.h"
#include "Launch.h"

#include "ptx2ir/Runtime/checks.h"

namespace ptx2ir::cuda {

/// It takes its place in Timeline::running(), and does nothing without one.
class CheckedTask {
public:
  /// \p Name is such as "a copy".
  explicit CheckedTask(const char *Name) { begin({.name = Name}); }
  explicit CheckedTask(const KernelLaunch &Launch);
  CheckedTask(const CheckedTask &) = delete;
  ~CheckedTask();

  /// The one that this thread is running, or null.
  static ptx2ir_task *running();

  /// For a launch. Null if its kernel isn't instrumented.
  ptx2ir_observer *observer() const { return Observer; }
  /// For other work, just before it stores. Nothing later can race with what
  /// \p IsAwaited. A fill repeats the low \p Unit bytes of \p Value.
  void copy(const char *To, const char *From, size_t Size,
            bool IsAwaited) const;
  void fill(const char *To, uint64_t Value, size_t Unit, size_t Size,
            bool IsAwaited) const;

private:
  void begin(const ptx2ir_task_info &Info);
  void transfer(const char *To, const char *From, size_t Size, bool IsAwaited,
                bool ChangesNothing) const;

  DeviceAccess Access;
  ptx2ir_task *Handle = nullptr;
  ptx2ir_observer *Observer = nullptr;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKING_CHECKEDTASK_H
