//===- Checks.cpp - The checks, as the CUDA runtime sees them -------------===//

#include "Engine.h"
#include "HostFrames.h"
#include "ptx2ir/Jit/OwnThread.h"

#include "ptx2ir/Check/CompiledLaunch.h"
#include "ptx2ir/Check/Selection.h"

#include "llvm/Support/FormatVariadic.h"

#include <unistd.h>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::check;

// NOLINTBEGIN(readability-identifier-naming): these three are C's.
struct ptx2ir_clock : Clock {};

struct ptx2ir_checker final : FindingSink {
  ptx2ir_checker(Checks Wanted, KernelFilter Kernels, Symbolizer Symbolize)
      : Kernels(std::move(Kernels)), Shown(OS, std::move(Symbolize)),
        Device(Wanted, *this) {
    OS.SetBuffered();
  }

  void add(const Finding &F) override;
  void settle();

  const KernelFilter Kernels;
  /// llvm::errs() is destroyed before the leaks are known.
  raw_fd_ostream OS{STDERR_FILENO, /*shouldClose=*/false};
  Report Shown;
  std::atomic<size_t> Count = 0;
  Checker Device;

  std::mutex Mutex;
  /// The latest task of each chain, and how many tasks, since the last
  /// settle().
  DenseMap<uint32_t, TaskRef> Latest;
  size_t Unsettled = 0;
  unsigned Running = 0;
};

struct ptx2ir_task {
  ptx2ir_checker &Owner;
  TaskRef Work;
  const ptx2ir_kernel *Code;
  ptx2ir_clock After;
  std::optional<CompiledLaunch> Observer;
};
// NOLINTEND(readability-identifier-naming)

/// Reading debug information takes more stack than a kernel's thread has, or a
/// signal's handler.
void ptx2ir_checker::add(const Finding &F) {
  Count = jit::onOwnThread([&] {
    Shown.add(F);
    return Shown.count();
  });
}

void ptx2ir_checker::settle() {
  Device.settle();
  Latest.clear();
  Unsettled = 0;
}

//===----------------------------------------------------------------------===//
// Starting and finishing
//===----------------------------------------------------------------------===//

static Error blame(StringRef Variable, Error E) {
  return createStringError("ptx2ir: error: " + Variable + ": " +
                           toString(std::move(E)) + "\n");
}

static Expected<std::unique_ptr<ptx2ir_checker>>
makeChecker(const ptx2ir_check_settings &Given) {
  Expected<Checks> Wanted = parseChecks(Given.checks, {"strict"});
  if (!Wanted)
    return blame("PTX2IR_CHECK", Wanted.takeError());
  Expected<KernelFilter> Kernels =
      KernelFilter::parse(Given.kernels, Given.skipped_kernels);
  if (!Kernels)
    return blame("PTX2IR_CHECK_KERNELS or PTX2IR_CHECK_SKIP",
                 Kernels.takeError());
  std::vector<StringRef> ApiNames;
  for (const char *const *Name = Given.api_names; *Name; ++Name)
    ApiNames.push_back(*Name);
  auto C = std::make_unique<ptx2ir_checker>(*Wanted, std::move(*Kernels),
                                            jit::makeHostSymbolizer(ApiNames));
  if (StringRef Path = Given.json_path; !Path.empty())
    if (Error E = C->Shown.writeJsonTo(Path))
      return blame("PTX2IR_CHECK_JSON", std::move(E));
  return C;
}

static ptx2ir_checker *start(const ptx2ir_check_settings *Given,
                             ptx2ir_sink Log) {
  Expected<std::unique_ptr<ptx2ir_checker>> C = makeChecker(*Given);
  if (C)
    return C->release();
  jit::write(Log, toString(C.takeError()));
  return nullptr;
}

static ptx2ir_program *load(ptx2ir_checker *C, const char *Image,
                            const char *Name, jit::Program::FunctionFinder Find,
                            ptx2ir_sink Log) {
  return jit::loadProgram(Image, Name, Find, C->Device.Wanted, Log);
}

static int finish(ptx2ir_checker *C) {
  Error E = C->Shown.finish();
  if (!E)
    return true;
  C->OS << toString(blame("PTX2IR_CHECK_JSON", std::move(E)));
  C->OS.flush();
  return false;
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

static Backtrace toBacktrace(ptx2ir_backtrace From) {
  return {From.frames, From.frames + From.count};
}

static Actor toActor(ptx2ir_actor Who) {
  return {.Work = Who.task ? Who.task->Work : nullptr,
          .From = toBacktrace(Who.from)};
}

static void addRegion(ptx2ir_checker *C, const ptx2ir_region *R,
                      const ptx2ir_actor *Allocator) {
  auto Has = [&](uint32_t Flag) -> bool { return R->flags & Flag; };
  C->Device.addRegion(
      {.Start = uintptr_t(R->start),
       .Size = R->size,
       .Name =
           Has(PTX2IR_REGION_VARIABLE) ? describeVariable(R->name) : R->name,
       .Allocator =
           Allocator ? std::optional(toActor(*Allocator)) : std::nullopt,
       .StartsWritten = Has(PTX2IR_REGION_STARTS_WRITTEN),
       .IsReadOnly = Has(PTX2IR_REGION_READ_ONLY),
       .MustBeFreed = Has(PTX2IR_REGION_MUST_BE_FREED),
       .HostUses = Has(PTX2IR_REGION_HOST_USES)});
}

static RegionRef regionAt(const ptx2ir_checker *C, const void *Start) {
  RegionRef R = C->Device.findRegion(uintptr_t(Start));
  return R && R->Start == uintptr_t(Start) && !R->IsFreed ? R : nullptr;
}

static void freeRegion(ptx2ir_checker *C, const void *Start,
                       ptx2ir_actor Freer) {
  RegionRef R = regionAt(C, Start);
  if (!R)
    return;
  // A free in a stream must follow all uses, as if it overwrote the memory.
  if (Freer.task)
    C->Device.write(Freer.task->Work, R->Start, R->Size,
                    {.IsRemembered = false});
  C->Device.freeRegion(R->Start, toActor(Freer));
}

static void reportLeak(ptx2ir_checker *C, const void *Start) {
  if (RegionRef R = regionAt(C, Start))
    C->Device.reportLeak(R);
}

static void reportHostAccess(ptx2ir_checker *C, const void *At,
                             ptx2ir_backtrace From) {
  auto Address = uintptr_t(At);
  RegionRef Near = C->Device.findRegion(Address);
  if (!Near)
    return;
  std::string Where =
      formatv("at {0:x} ({1})", Address,
              describePlace(Address - Near->Start, Near->Name, Near->Size));
  C->add({.By = Check::Memory,
          .Problem = Near->IsFreed ? "use after free" : "host access",
          .Message = Near->IsFreed
                         ? "use after free: host code touches memory " + Where
                         : "host code touches the device's memory " + Where,
          .Who = {.From = toBacktrace(From)},
          .Memory = Near});
}

//===----------------------------------------------------------------------===//
// Tasks
//===----------------------------------------------------------------------===//

static void join(ptx2ir_clock **Into, const ptx2ir_clock *From) {
  if (!From)
    return;
  if (!*Into)
    *Into = new ptx2ir_clock;
  (*Into)->join(*From);
}

static void tellHost(ptx2ir_checker *C, const ptx2ir_clock *From) {
  if (From)
    C->Device.tellHost(*From);
}

static void followHost(ptx2ir_checker *C, ptx2ir_clock **Into) {
  ptx2ir_clock Known = {C->Device.hostKnows()};
  join(Into, &Known);
}

static void settle(ptx2ir_checker *C) {
  std::scoped_lock Lock(C->Mutex);
  Clock Known = C->Device.hostKnows();
  if (C->Unsettled && all_of(make_second_range(C->Latest),
                             [&](const TaskRef &T) { return T->isIn(Known); }))
    C->settle();
}

static TaskInfo toTaskInfo(const ptx2ir_task_info &Given) {
  TaskInfo Info = {.Stream = Given.stream, .From = toBacktrace(Given.from)};
  if (Given.name) {
    Info.Name = Given.name;
    return Info;
  }
  auto ToDim3 = [](ptx2ir_dim3 D) {
    return D.x ? Dim3{D.x, D.y, D.z} : Dim3();
  };
  auto &P = *static_cast<jit::Program *>(Given.program);
  Info.Code = P.checked();
  Info.Kernel = &P.kernel(Given.kernel);
  Info.Grid = ToDim3(Given.grid);
  Info.Block = ToDim3(Given.block);
  Info.Cluster = ToDim3(Given.cluster);
  return Info;
}

static ptx2ir_task *beginTask(ptx2ir_checker *C, const ptx2ir_task_info *Given,
                              const ptx2ir_clock *Before) {
  // A program may never wait for all its work. Forgetting that work loses any
  // races between it and what follows, and makes up none.
  constexpr size_t MaxUnsettled = 1 << 14;
  std::scoped_lock Lock(C->Mutex);
  if (C->Unsettled >= MaxUnsettled && !C->Running)
    C->settle();
  ++C->Unsettled;
  ++C->Running;
  TaskRef Work =
      C->Device.addTask(toTaskInfo(*Given), Before ? *Before : ptx2ir_clock());
  C->Latest[Work->Chain] = Work;
  return new ptx2ir_task{*C, Work, Given->code, {Work->After}};
}

static ptx2ir_observer *observe(ptx2ir_task *T) {
  return &T->Observer.emplace(T->Owner.Device, T->Work, *T->Code,
                              T->Owner.Kernels.includes(T->Work->Kernel->Name));
}

static void transfer(ptx2ir_task *T, const void *To, const void *From,
                     uint64_t Size, uint32_t Flags) {
  // A few words may be a flag that a running kernel has yet to see.
  constexpr uint64_t MaxFlagBytes = 64;
  Transfer How = {.IsRemembered = !(Flags & PTX2IR_TRANSFER_AWAITED) ||
                                  Size <= MaxFlagBytes,
                  .ChangesNothing =
                      bool(Flags & PTX2IR_TRANSFER_CHANGES_NOTHING)};
  Checker &Device = T->Owner.Device;
  if (To && From)
    Device.copy(T->Work, uintptr_t(To), uintptr_t(From), Size, How);
  else if (To)
    Device.write(T->Work, uintptr_t(To), Size, How);
  else
    Device.read(T->Work, uintptr_t(From), Size, How);
}

static void endTask(ptx2ir_task *T, ptx2ir_clock **Heard) {
  if (T->Observer) {
    ptx2ir_clock Others = {T->Observer->heard()};
    join(Heard, &Others);
  }
  ptx2ir_checker &C = T->Owner;
  delete T;
  std::scoped_lock Lock(C.Mutex);
  --C.Running;
}

const ptx2ir_checks jit::CheckTable = {
    .start = start,
    .load = load,
    .checks_memory = [](const ptx2ir_checker *C) -> int {
      return C->Device.Wanted.Memory;
    },
    .count = [](const ptx2ir_checker *C) { return C->Count.load(); },
    .finish = finish,
    .add_region = addRegion,
    .free_region = freeRegion,
    .remove_region =
        [](ptx2ir_checker *C, const void *Start) {
          C->Device.removeRegion(uintptr_t(Start));
        },
    .report_leak = reportLeak,
    .report_leaks = [](ptx2ir_checker *C) { C->Device.reportLeaks(); },
    .report_host_access = reportHostAccess,
    .mark_written =
        [](ptx2ir_checker *C, const void *Start, uint64_t Size) {
          C->Device.markWritten(uintptr_t(Start), Size);
        },
    .mark_all_written = [](ptx2ir_checker *C) { C->Device.markAllWritten(); },
    .join = join,
    .destroy_clock = [](ptx2ir_clock *Known) { delete Known; },
    .tell_host = tellHost,
    .follow_host = followHost,
    .settle = settle,
    .begin_task = beginTask,
    .clock_after = [](const ptx2ir_task *T) { return &T->After; },
    .observe = observe,
    .transfer = transfer,
    .check_bounds =
        [](ptx2ir_task *T, const void *Start, uint64_t Size, int Writes) {
          T->Owner.Device.checkBounds(
              T->Work, Writes ? AccessKind::Write : AccessKind::Read,
              uintptr_t(Start), Size);
        },
    .end_task = endTask};
