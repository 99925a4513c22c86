//===- Watcher.cpp - Tells the checks what a launch does ------------------===//

#include "Watcher.h"

#include "Block.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static check::Checks checksOf(const Options &Opts) {
  check::Checks Wanted = Opts.Checks;
  Wanted.Race |= Opts.CheckRaces;
  Wanted.Init |= Opts.CheckUnwritten;
  return Wanted;
}

bool Watcher::isWanted(const Options &Opts) {
  return Opts.Findings || checksOf(Opts).any();
}

Watcher::Watcher(Grid &Parent)
    : Parent(Parent), OwnReport([&Diags = Parent.Dev.Diags](const Message &M) {
        Diags.add(M);
      }),
      Findings(Parent.Opts.Findings ? *Parent.Opts.Findings : OwnReport),
      Device(checksOf(Parent.Opts), *this) {
  DeviceState &Dev = Parent.Dev;
  // The host, or an earlier launch, may have written any of it.
  for (const auto &[Base, S] : Dev.Global)
    Device.addRegion(
        {.Start = Base, .Size = S.Size, .Name = S.Name, .StartsWritten = true});
  if (!Dev.Sites)
    Dev.Sites =
        std::make_shared<check::Program>(Dev.Source, Dev.Diags.sources());
  Work = Device.addTask({.Code = Dev.Sites,
                         .Kernel = &Parent.Code.kernel(),
                         .Grid = Parent.Config.Grid,
                         .Block = Parent.Config.Block,
                         .Cluster = Parent.ClusterExtent},
                        {});
  Running.emplace(Device, Work);
  if (Parent.Workspace)
    Running->GridCounter = Parent.Workspace + sizeof(uint32_t);
}

void Watcher::learnLayout(const Block &Any) {
  if (Running->DescribeShared)
    return;
  auto Layout = std::make_shared<Segments>(Any.Shared.outline());
  Running->DescribeShared = [Layout,
                             Base = Any.sharedBase()](uint32_t Address) {
    return Layout->describe(Base + Address % (1 << RankShift));
  };
}

uint32_t Watcher::siteOf(const Thread &T) const {
  return Work->Code->siteOf(T.instruction());
}

check::Access Watcher::describe(const Thread &T, const Access &A) const {
  check::Access Result = check::describeAccess(T.instruction(), A.Kind, A.Size);
  Result.Site = siteOf(T);
  return Result;
}

/// The bytes that \p T is about to store, or none if they aren't known.
static Bytes storedBy(const Thread &T, const Access &A) {
  const Instruction &I = T.instruction();
  if (I.Op == Opcode::StBulk)
    return Bytes(A.Size);
  if (I.Op != Opcode::St)
    return Bytes(A.Stored);
  const Operand &Value = I.operand(1);
  if (!A.Skipped)
    return T.bytes(Value);
  Bytes Result;
  for (const Operand &Element : Value.Elements)
    append_range(Result, Element.is(OperandKind::Sink)
                             ? Bytes(A.Size / Value.Elements.size())
                             : T.bytes(Element));
  return Result;
}

void Watcher::noteAccess(const Thread &T, const Access &A,
                         const uint8_t *Memory) {
  bool IsShared = A.Where.Space == StateSpace::Shared;
  // CopiesInFlight tells of that, as it knows how the copy is waited for.
  if (!Device.Wanted.tracesAccesses() || (IsShared && A.IsAsync))
    return;
  SaveAndRestore Current(Accessor, &T);
  check::Block &Checker = *T.block().Checker;
  check::RegionRef In = IsShared ? nullptr : Device.findRegion(A.Where.Address);
  check::Access Part = describe(T, A);
  Bytes Stored = storedBy(T, A);
  for (uint64_t Start = 0; Start < A.Size; Start += Part.Size + 1) {
    Part.Size = A.Skipped ? 0 : A.Size;
    while (Start + Part.Size < A.Size && !A.skips(Start + Part.Size))
      ++Part.Size;
    if (Part.Size == 0)
      continue;
    uint64_t Address = A.Where.Address + Start;
    const uint8_t *Value = Stored.empty() ? nullptr : &Stored[Start];
    if (IsShared)
      Checker.accessShared(T.linearIndex(), Part, Address, Memory + Start,
                           Value);
    else
      Checker.accessGlobal(T.linearIndex(), Part, *In, Address, Memory + Start,
                           Value);
  }
}

check::Actor Watcher::actorOf(const Thread &T) const {
  check::Actor Who = T.block().Checker->actor(T.linearIndex(), siteOf(T));
  Who.Callers = T.calls();
  return Who;
}

void Watcher::noteAllocation(const Thread &T, uint64_t Address, uint64_t Size) {
  Device.addRegion({.Start = Address,
                    .Size = Size,
                    .Name = HeapBlockName.str(),
                    .Allocator = actorOf(T),
                    .MustBeFreed = true});
}

void Watcher::noteFree(const Thread &T, uint64_t Address) {
  Device.freeRegion(Address, actorOf(T));
}

void Watcher::noteFault(StringRef Message, const Thread *By) {
  Findings.addFault(Message, By && By->block().Checker ? actorOf(*By)
                                                       : check::Actor{Work});
}

void Watcher::add(const check::Finding &F) {
  // What a fault has left half done is no mistake of its own.
  if (Parent.hasFaulted())
    return;
  HasFound = true;
  Parent.flushOutput();
  check::Finding Full = F;
  if (Accessor && F.Who.At == &Accessor->instruction())
    Full.Who.Callers = Accessor->calls();
  Findings.add(Full);
}

bool Watcher::finish() {
  Running.reset();
  Device.reportLeaks();
  return !HasFound;
}

} // namespace ptx2ir::sim
