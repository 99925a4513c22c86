//===- CompiledAccesses.cpp - Whether compiled code stays in bounds -------===//

#include "CompiledBlock.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

#include <bit>

using namespace llvm;
using ptx2ir::ptx::StateSpace;

namespace ptx2ir::check {

void *CompiledBlock::start(const ptx2ir_block &NewRunning) {
  Running = &NewRunning;
  startPeriod();
  if (std::exchange(SharedWindow, Running->shared) != Running->shared ||
      LocalWindow != Running->local)
    forgetBounds();
  LocalWindow = Running->local;
  return &Known;
}

void CompiledBlock::addShared(uint64_t Address, uint32_t Size, uint32_t Id) {
  uint32_t Offset = toShared(Address) & OffsetMask;
  auto *Place = partition_point(
      SharedVariables, [&](SharedVariable V) { return V.Offset < Offset; });
  if (Place == SharedVariables.end() || Place->Offset != Offset)
    SharedVariables.insert(Place, {Offset, Size, Id});
  if (Id == ReservedVariable)
    Checked.markWritten(toShared(Address), Size);
}

void CompiledBlock::addLocal(uint64_t Address, uint64_t Size) {
  auto First = LocalVariables.lower_bound(Address);
  if (First != LocalVariables.end() && First->first == Address &&
      First->second == Address + Size)
    return;
  if (First != LocalVariables.begin() && std::prev(First)->second > Address)
    --First;
  LocalVariables.erase(First, LocalVariables.lower_bound(Address + Size));
  LocalVariables[Address] = Address + Size;
}

//===----------------------------------------------------------------------===//
// Saying what is wrong
//===----------------------------------------------------------------------===//

std::string CompiledBlock::nameOf(uint32_t Id, StateSpace Space) const {
  if (Id == ReservedVariable)
    return "reserved shared memory";
  if (Id != NoVariable)
    return "'" + demangle(Run.Work->Code->Source.Variables[Id].Name) + "'";
  return Space == StateSpace::Shared  ? "dynamic shared memory"
         : Space == StateSpace::Local ? "the function's local memory"
         : Space == StateSpace::Param ? "a parameter"
                                      : "a variable";
}

std::string CompiledBlock::describeShared(uint32_t Address) const {
  if (SharedVariables.empty())
    return "the kernel has no shared memory";
  // A small negative offset belongs to the first variable.
  int64_t Offset = SignExtend32<PTX2IR_RANK_SHIFT>(Address & OffsetMask);
  // A small rank probably comes from `mapa`, and a large one from a wild index.
  uint32_t Owner = (Address - Offset) >> PTX2IR_RANK_SHIFT;
  if (uint64_t Blocks = Run.Work->Cluster.volume();
      Owner >= Blocks && Owner < 32)
    return formatv("a cluster of {0} block{1} has no rank {2}", Blocks,
                   Blocks == 1 ? "" : "s", Owner);
  auto Distance = [&](SharedVariable V) {
    return std::max(V.Offset - Offset, Offset - V.Offset - V.Size + 1);
  };
  SharedVariable V = *min_element(SharedVariables, [&](auto A, auto B) {
    return Distance(A) < Distance(B);
  });
  return describePlace(Offset - V.Offset, nameOf(V.Id, StateSpace::Shared),
                       V.Size);
}

/// Constant variables are regions, like global ones.
StateSpace CompiledBlock::spaceOf(uint64_t Address) const {
  auto IsIn = [&](const char *Window, uint64_t Size, uint64_t Margin = 0) {
    return Address - uintptr_t(Window) + Margin < Size + 2 * Margin;
  };
  uint64_t LastBlock = uint64_t(Running->cluster_nctarank - 1)
                       << PTX2IR_RANK_SHIFT;
  if (IsIn(Running->shared, LastBlock + Running->shared_bytes,
           PTX2IR_SHARED_MARGIN))
    return StateSpace::Shared;
  if (IsIn(Running->local, Running->local_bytes))
    return StateSpace::Local;
  return IsIn(Running->params, Running->param_bytes, PTX2IR_SHARED_MARGIN)
             ? StateSpace::Param
             : StateSpace::Global;
}

void CompiledBlock::refuse(unsigned Thread, Access A, Pointer P,
                           StringRef Problem, function_ref<std::string()> Place,
                           RegionRef In) {
  Run.report(Check::Memory, A.Site, [&] {
    const char *Window = P.Space == StateSpace::Shared  ? Running->shared
                         : P.Space == StateSpace::Local ? Running->local
                         : P.Space == StateSpace::Param ? Running->params
                                                        : nullptr;
    uint64_t Shown =
        Window ? uint32_t(P.Address - uintptr_t(Window)) : P.Address;
    std::string Where =
        Place ? Place()
        : In  ? describePlace(P.Address - In->Start, In->Name, In->Size)
        : P.Space == StateSpace::Shared ? describeShared(Shown)
                                        : "";
    return Finding{
        .Problem = Problem.str(),
        .Message = describeProblem(
            Problem, describe(A.Kind, A.Size, spelling(P.Space), Shown, Where)),
        .Who = Checked.actor(Thread, A.Site),
        .Memory = In};
  });
}

void CompiledBlock::stray(unsigned Thread, Access A, uint64_t Address,
                          int64_t Offset, uint64_t Size, uint32_t Id) {
  StateSpace Space = Id < ReservedVariable
                         ? Run.Work->Code->Source.Variables[Id].Space
                         : spaceOf(Address - Offset);
  refuse(Thread, A, {Space, Address},
         Bounds{0, Size}.contains(Offset, A.Size) ? "misaligned"
                                                  : "out-of-bounds",
         [&] { return describePlace(Offset, nameOf(Id, Space), Size); });
}

//===----------------------------------------------------------------------===//
// Finding the object
//===----------------------------------------------------------------------===//

std::optional<Bounds> CompiledBlock::findShared(uint64_t Address) const {
  uint64_t InWindow = Address - uintptr_t(Running->shared);
  uint32_t Offset = InWindow & OffsetMask;
  if (InWindow >> PTX2IR_RANK_SHIFT < Running->cluster_nctarank)
    for (SharedVariable V : SharedVariables)
      if (uint64_t Start = Address - Offset + V.Offset;
          Offset - V.Offset < V.Size)
        return Bounds{Start, Start + V.Size};
  return std::nullopt;
}

std::optional<Bounds> CompiledBlock::findInWindow(Pointer P) const {
  if (P.Space == StateSpace::Shared)
    return findShared(P.Address);
  if (auto Start = uintptr_t(Running->params); P.Space == StateSpace::Param)
    return Bounds{Start, Start + Running->param_bytes};
  auto Next = LocalVariables.upper_bound(P.Address);
  if (Next == LocalVariables.begin())
    return std::nullopt;
  return Bounds{std::prev(Next)->first, std::prev(Next)->second};
}

const CompiledBlock::Object *CompiledBlock::search(unsigned Thread, Access A,
                                                   uint64_t Address, Route Via,
                                                   unsigned Alignment) {
  Pointer P = {Via.Space == StateSpace::Generic ? spaceOf(Address) : Via.Space,
               Address};
  bool InRegion = P.Space == StateSpace::Global || P.Space == StateSpace::Const;
  RegionRef In = InRegion ? Run.Device.findRegion(Address) : nullptr;
  std::optional<Bounds> Extent = In ? Bounds{In->Start, In->Start + In->Size}
                                 : InRegion ? std::nullopt
                                            : findInWindow(P);
  auto Refuse = [&](StringRef Problem, function_ref<std::string()> Place = {}) {
    refuse(Thread, A, P, Problem, Place, In);
    return nullptr;
  };
  if (P.Space == StateSpace::Global && !In)
    return Refuse("invalid address",
                  [&] { return describeStray(Address).str(); });
  if (!Extent || !Extent->contains(Address, A.Size))
    return Refuse("out-of-bounds");
  if (In && In->IsFreed)
    return Refuse("use after free");
  if (Address % Alignment)
    return Refuse("misaligned");
  if (P.Space == StateSpace::Shared &&
      Group.Ended >> (toShared(Address) >> PTX2IR_RANK_SHIFT) & 1)
    return Refuse("exited block");
  if (A.writes() && (In ? In->IsReadOnly : P.Space == StateSpace::Param))
    return Refuse("read-only memory");
  if (In && !In->isReadyFor(*Run.Work))
    Run.report(Check::Race, A.Site, [&] {
      return describeEarlyUse(describe(A.Kind, A.Size, *In, Address),
                              Checked.actor(Thread, A.Site), In);
    });

  // Any thread may free a block of the device's heap at any time.
  bool IsOnHeap = In && In->Allocator && In->Allocator->Thread;
  Known.Slots[Via.Slot] = IsOnHeap ? Bounds() : *Extent;
  return &(Objects[Via.Slot] = {P.Space, std::move(In)});
}

[[gnu::noinline]] bool CompiledBlock::access(unsigned Thread, Access A,
                                             uint64_t Address, uint64_t Low,
                                             uint64_t High, Route Via) {
  const Object *Found = find(Thread, A, Address, Via, Via.IsPiece ? 1 : A.Size);
  if (!Found)
    return goesAhead();
  if (A.writes() || A.Acquires || (A.isStrong() && Found->In))
    Group.Waiting.end();
  if (A.isStrong()) {
    Sites[Thread] = A.Site;
    startPeriod();
  } else if (Repeats && Via.MayBeSkipped && !Checked.hasEchoes()) {
    Repeats->add(Period, Thread, Address, A.Size);
  } else if (Repeats && A.writes() && !Found->In) {
    Repeats->remove(Address);
  }
  const uint64_t Value[] = {Low, High};
  const void *Memory = reinterpret_cast<const void *>(Address),
             *Stored = Via.HasValue ? Value : nullptr;
  if (Found->Space == StateSpace::Shared)
    Checked.accessShared(Thread, A, toShared(Address), Memory, Stored);
  else if (Found->In)
    Checked.accessGlobal(Thread, A, *Found->In, Address, Memory, Stored);
  return true;
}

uint32_t CompiledBlock::checkAccess(const ptx2ir_block *Running,
                                    uint32_t Thread, uint64_t Address,
                                    uint64_t AccessBits, uint64_t Low,
                                    uint64_t High, uint32_t RouteBits) {
  CompiledBlock &B = of(Running);
  auto A = std::bit_cast<Access>(AccessBits);
  auto Via = std::bit_cast<Route>(RouteBits);
  if (Via.MayBeSkipped && B.Repeats &&
      B.Repeats->has(B.Period, Thread, Address, A.Size))
    return true;
  return B.access(Thread, A, Address, Low, High, Via);
}

} // namespace ptx2ir::check
