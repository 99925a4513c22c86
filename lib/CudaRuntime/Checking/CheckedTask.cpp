//===- CheckedTask.cpp - Work that the checks know to be running ----------===//

#include "Checking/CheckedTask.h"
#include "Checking/Regions.h"
#include "Checking/Timeline.h"
#include "Checks.h"

#include <cstdio>
#include <cstring>

using namespace ptx2ir::cuda;

static thread_local ptx2ir_task *Running;

ptx2ir_task *CheckedTask::running() { return Running; }

void CheckedTask::begin(const ptx2ir_task_info &Info) {
  if (isChecking() && Timeline::running())
    Running = Handle = Timeline::running()->begin(Info);
}

static void warnOfUncheckedKernel(const Kernel &K) {
  static std::atomic_flag HasWarned;
  if (!HasWarned.test_and_set())
    std::fprintf(
        stderr,
        "ptx2ir: warning: kernels such as %s are not checked, since an "
        "earlier release built them without their PTX\n",
        K.Outline.name);
}

CheckedTask::CheckedTask(const KernelLaunch &Launch) {
  if (!isChecking())
    return;
  const Kernel &K = *Launch.Function;
  if (!K.Owner.program()) {
    warnOfUncheckedKernel(K);
    begin({.name = "a kernel that can't be checked"});
    checker()->mark_all_written(checker());
    return;
  }
  ptx2ir_launch_config Shape =
      describeShape(Launch.Given.Grid, Launch.Given.Block, Launch.Cluster);
  begin({.program = K.Owner.program(),
         .kernel = K.Index,
         .code = Launch.Code,
         .grid = Shape.grid,
         .block = Shape.block,
         .cluster = Shape.cluster});
  Observer = checker()->observe(Handle);
}

CheckedTask::~CheckedTask() {
  if (!Handle)
    return;
  Running = nullptr;
  Timeline::running()->end(Handle);
}

void CheckedTask::transfer(const char *To, const char *From, size_t Size,
                           bool IsAwaited, bool ChangesNothing) const {
  // Memory that was freed passes for the host's when the call is made, and
  // other memory may be freed before the work runs.
  for (const char *End : {From, To})
    if (isApart(End))
      checker()->check_bounds(Handle, End, Size, /*writes=*/End == To);
  checker()->transfer(
      Handle, To, From, Size,
      (IsAwaited ? PTX2IR_TRANSFER_AWAITED : 0) |
          (ChangesNothing ? PTX2IR_TRANSFER_CHANGES_NOTHING : 0));
}

void CheckedTask::copy(const char *To, const char *From, size_t Size,
                       bool IsAwaited) const {
  if (Handle)
    transfer(To, From, Size, IsAwaited, !std::memcmp(To, From, Size));
}

void CheckedTask::fill(const char *To, uint64_t Value, size_t Unit, size_t Size,
                       bool IsAwaited) const {
  if (Handle)
    transfer(To, nullptr, Size, IsAwaited,
             !std::memcmp(To, &Value, Unit) &&
                 !std::memcmp(To, To + Unit, Size - Unit));
}
