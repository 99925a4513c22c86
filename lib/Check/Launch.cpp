//===- Launch.cpp - The checks of one launch ------------------------------===//

#include "ptx2ir/Check/Launch.h"

using namespace llvm;

namespace ptx2ir::check {

Launch::Launch(Checker &Device, TaskRef Work, bool IsWatched)
    : Device(Device), Work(std::move(Work)),
      Wanted(IsWatched ? Device.Wanted : Checks()),
      InLockstep(this->Work->Code->Source.SM < 70) {
  if (Device.Wanted.tracesAccesses())
    Device.Tracing.lock();
}

Launch::~Launch() {
  for (const auto &[Load, Race] : Doubtful)
    if (!Guesses.contains(Load))
      Device.Findings.add(Race);
  if (Device.Wanted.tracesAccesses())
    Device.Tracing.unlock();
}

void Launch::pause() {
  if (Device.Wanted.tracesAccesses())
    Device.Tracing.yield();
}

Clock Launch::heard() const {
  Clock All = PollsHost ? Device.hostKnows() : Clock();
  All.join(Polled);
  return All;
}

bool Launch::isNew(Check By, uint32_t Site, uint32_t OtherSite,
                   uint32_t OtherTask) {
  std::scoped_lock Lock(Mutex);
  return Wanted.has(By) &&
         Reported.insert({By, Site, OtherSite, OtherTask}).second;
}

void Launch::report(Check By, uint32_t Site, function_ref<Finding()> Make,
                    uint32_t OtherSite) {
  if (!isNew(By, Site, OtherSite, /*OtherTask=*/0))
    return;
  Finding F = Make();
  F.By = By;
  Device.Findings.add(F);
}

const TaskRef &Launch::taskOf(uint32_t Block) {
  if (!LastFound || !LastFound->hasBlock(Block))
    LastFound = Device.findTask(Block);
  return LastFound;
}

} // namespace ptx2ir::check
