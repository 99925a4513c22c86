//===- CompiledBlock.h - One block of an instrumented kernel --------------===//

#ifndef PTX2IR_LIB_CHECK_COMPILEDBLOCK_H
#define PTX2IR_LIB_CHECK_COMPILEDBLOCK_H

#include "RepeatedReads.h"

#include "ptx2ir/Check/Block.h"
#include "ptx2ir/Check/CompiledLaunch.h"
#include "ptx2ir/Check/Events.h"

#include <chrono>

namespace ptx2ir::check {

/// Finds the object that each address lies in, and passes on to a Block what is
/// within bounds.
class CompiledBlock {
public:
  CompiledBlock(CompiledLaunch &Parent, CompiledCluster &Group, unsigned Rank);

  static CompiledBlock &of(const ptx2ir_block *Running) {
    return *static_cast<Cache *>(Running->observed)->Owner;
  }
  /// What becomes the block's `observed`.
  void *start(const ptx2ir_block &NewRunning);
  void forgetBounds() { llvm::fill(Known.Slots, Bounds()); }

  /// These are as in ptx2ir_observer.
  static uint32_t checkAccess(const ptx2ir_block *Running, uint32_t Thread,
                              uint64_t Address, uint64_t AccessBits,
                              uint64_t Low, uint64_t High, uint32_t RouteBits);
  uint64_t handle(unsigned Thread, ptx2ir_event What, const uint64_t *Operands);
  uint64_t handle(unsigned Thread, Event What, const uint64_t *Operands);

  /// Of a shared address in the cluster's window.
  std::string describeShared(uint32_t Address) const;
  uint32_t latestSite(unsigned Thread) const { return Sites[Thread]; }

  CompiledCluster &Group;
  const unsigned Rank;

private:
  /// Compiled code reads the start of this.
  struct Cache {
    Bounds Slots[BoundsSlots];
    CompiledBlock *Owner;
  };
  struct Object {
    ptx::StateSpace Space = ptx::StateSpace::Global;
    /// Only in global memory.
    RegionRef In;
  };
  struct SharedVariable {
    uint32_t Offset, Size, Id;
  };
  /// The copy that an access is part of.
  struct Transfer {
    GroupKind Kind;
    uint64_t Mbarrier = 0;
  };
  struct Pointer {
    ptx::StateSpace Space;
    /// A generic one.
    uint64_t Address;
  };

  bool access(unsigned Thread, Access A, uint64_t Address, uint64_t Low,
              uint64_t High, Route Via);
  void startPeriod() {
    if (Repeats)
      Period = Repeats->startPeriod();
  }
  /// Null after reporting what is wrong.
  const Object *find(unsigned Thread, Access A, uint64_t Address, Route Via,
                     unsigned Alignment) {
    return Known.Slots[Via.Slot].contains(Address, A.Size) &&
                   !(Address & (Alignment - 1))
               ? &Objects[Via.Slot]
               : search(Thread, A, Address, Via, Alignment);
  }
  const Object *search(unsigned Thread, Access A, uint64_t Address, Route Via,
                       unsigned Alignment);
  std::optional<Bounds> findInWindow(Pointer P) const;
  std::optional<Bounds> findShared(uint64_t Address) const;
  ptx::StateSpace spaceOf(uint64_t Address) const;
  /// Whether an invalid access is made even so, as it would be with no check.
  bool goesAhead() const { return !Run.Wanted.Memory; }
  void refuse(unsigned Thread, Access A, Pointer P, llvm::StringRef Problem,
              llvm::function_ref<std::string()> Place = {},
              RegionRef In = nullptr);
  void stray(unsigned Thread, Access A, uint64_t Address, int64_t Offset,
             uint64_t Size, uint32_t Id);
  std::string nameOf(uint32_t Id, ptx::StateSpace Space) const;

  void addShared(uint64_t Address, uint32_t Size, uint32_t Id);
  void addLocal(uint64_t Address, uint64_t Size);
  /// In the window of the whole cluster, even if the kernel can't see that.
  uint32_t toShared(uint64_t Address) const {
    return Address - uintptr_t(Running->shared) + HiddenRank;
  }
  bool copyPart(unsigned Thread, Access A, uint64_t Address, unsigned Alignment,
                Transfer As, const void *Stored = nullptr);
  bool copy(unsigned Thread, Event What, const uint64_t *Operands);
  bool copyTensor(unsigned Thread, bool IsBox, const uint64_t *Operands);
  void useMbarrier(unsigned Thread, Event What, uint64_t Address);
  bool failsForGood(unsigned Thread, uint64_t Mbarrier);

  Launch &Run;
  Block &Checked;
  const uint32_t HiddenRank;
  /// Null unless accesses are traced.
  RepeatedReads *const Repeats;
  uint32_t Period = 0;
  const ptx2ir_block *Running = nullptr;
  /// Those that Known was filled for.
  const char *SharedWindow = nullptr, *LocalWindow = nullptr;

  Cache Known = {.Owner = this};
  Object Objects[BoundsSlots];
  /// The same for every block, in order.
  llvm::SmallVector<SharedVariable> SharedVariables;
  /// The end of each, by its start. A variable stays until its place is reused.
  std::map<uint64_t, uint64_t> LocalVariables;
  /// For each thread, the latest that it has told of.
  std::vector<uint32_t> Sites;
};

/// Only a cluster's own threads can end a phase of its mbarriers. A wait may
/// have a time limit, though, so they get some seconds to do anything else.
class Standstill {
public:
  void end() { Failures = 0; }
  /// Notes a test that has failed. Returns true if no other is worth making.
  bool goesOn();

private:
  uint32_t Failures = 0, Ticks = 0;
  std::chrono::steady_clock::time_point LatestTick;
};

struct CompiledCluster {
  CompiledCluster(Launch &Run, uint32_t SharedBytes)
      : Checked(Run, SharedBytes) {}

  Cluster Checked;
  llvm::SmallVector<std::unique_ptr<CompiledBlock>, 1> Blocks;
  uint64_t Index = 0;
  /// A bit for each block that has ended.
  uint32_t Ended = 0;
  Standstill Waiting;
};

} // namespace ptx2ir::check

#endif // PTX2IR_LIB_CHECK_COMPILEDBLOCK_H
