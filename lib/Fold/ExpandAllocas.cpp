//===- ExpandAllocas.cpp - Local memory for every lane --------------------===//
//
// An array that is only indexed is interleaved, so that lanes which use the
// same index touch adjacent bytes. One whose address is taken must keep its
// layout, so each lane gets a copy.
//
//===----------------------------------------------------------------------===//

#include "Prepare.h"
#include "Turns.h"

#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::fold {

std::optional<SmallVector<Use *>> findAccesses(AllocaInst &Array) {
  SmallVector<Use *> Accesses;
  for (Use &U : Array.uses()) {
    auto *Offset = dyn_cast<GetElementPtrInst>(U.getUser());
    if (Offset)
      append_range(Accesses, make_pointer_range(Offset->uses()));
    else
      Accesses.push_back(&U);
  }
  for (Use *U : Accesses) {
    Value *Access = U->getUser();
    if (getLoadStorePointerOperand(Access) != U->get() ||
        getLoadStoreAlignment(Access) <
            Array.getDataLayout().getTypeStoreSize(getLoadStoreType(Access)))
      return std::nullopt;
  }
  return Accesses;
}

namespace {
class Expander {
public:
  Expander(Function &Thread, const FoldOptions &Options, bool GangsOverlap)
      : B(&*Thread.getEntryBlock().getFirstNonPHIOrDbgOrAlloca()),
        Lanes(Options.Lanes),
        Gangs(GangsOverlap ? divideCeil(Options.MaxThreads, Lanes) : 1),
        Lane(Thread.getArg(LaneArgument)) {
    Value *Gang = Thread.getArg(GangArgument);
    FirstThread =
        GangsOverlap ? B.CreateMul(Gang, B.getInt32(Lanes)) : B.getInt32(0);
  }

  /// Returns the bytes that all threads' copies take.
  uint64_t expand(AllocaInst &Array);

private:
  void interleave(AllocaInst &Array, ArrayRef<Use *> Accesses, uint64_t Size,
                  uint64_t Granule);
  void separate(AllocaInst &Array, uint64_t Size);

  IRBuilder<> B;
  unsigned Lanes, Gangs;
  Value *Lane, *FirstThread;
};
} // namespace

void Expander::interleave(AllocaInst &Array, ArrayRef<Use *> Accesses,
                          uint64_t Size, uint64_t Granule) {
  Value *GangStart = B.CreateMul(FirstThread, B.getInt32(Size));
  Value *Start = B.CreateAdd(B.CreateMul(Lane, B.getInt32(Granule)), GangStart);
  for (Use *U : Accesses) {
    auto *Access = cast<Instruction>(U->getUser());
    IRBuilder<> At(Access);
    auto *Old = dyn_cast<GetElementPtrInst>(U->get());
    Value *Offset = Old ? At.CreateSExtOrTrunc(
                              emitGEPOffset(&At, Array.getDataLayout(), Old),
                              B.getInt32Ty())
                        : B.getInt32(0);
    Value *Position = Start;
    if (getLoadStoreAlignment(Access) < Granule) {
      Position = At.CreateAdd(Start, At.CreateAnd(Offset, Granule - 1));
      Offset = At.CreateAnd(Offset, B.getInt32(~uint32_t(Granule - 1)));
    }
    Position = At.CreateAdd(Position, At.CreateMul(Offset, B.getInt32(Lanes)));
    U->set(At.CreatePtrAdd(&Array, Position));
    setLoadStoreAlignment(
        Access, std::min(getLoadStoreAlignment(Access), Align(Granule)));
  }
}

void Expander::separate(AllocaInst &Array, uint64_t Size) {
  SmallVector<Use *> Uses(make_pointer_range(Array.uses()));
  Value *Offset = B.CreateMul(B.CreateAdd(Lane, FirstThread), B.getInt32(Size));
  Value *Base = B.CreatePtrToInt(&Array, B.getInt64Ty());
  Value *Address = B.CreateAdd(Base, B.CreateZExt(Offset, B.getInt64Ty()));
  Value *Pointer = B.CreateIntToPtr(Address, Array.getType());
  for (Use *U : Uses)
    if (isa<PtrToIntInst>(U->getUser()))
      U->getUser()->replaceAllUsesWith(Address);
    else
      U->set(Pointer);
}

uint64_t Expander::expand(AllocaInst &Array) {
  const DataLayout &Layout = Array.getDataLayout();
  uint64_t Size = alignTo(*Array.getAllocationSize(Layout), Array.getAlign());
  if (std::optional<SmallVector<Use *>> Accesses = findAccesses(Array)) {
    uint64_t Granule = 1;
    for (Use *U : *Accesses)
      Granule = std::max<uint64_t>(
          Granule, Layout.getTypeAllocSize(getLoadStoreType(U->getUser())));
    Size = alignTo(Size, Granule);
    interleave(Array, *Accesses, Size, Granule);
  } else {
    separate(Array, Size);
  }
  Size *= uint64_t(Lanes) * Gangs;
  Array.setAllocatedType(ArrayType::get(B.getInt8Ty(), Size));
  Array.setOperand(0, B.getInt32(1));
  Array.setAlignment(std::max(Array.getAlign(), Align(64)));
  return Size;
}

Error expandAllocas(Function &Thread, const FoldOptions &Options) {
  SmallVector<AllocaInst *> Arrays;
  for (Instruction &I : instructions(Thread))
    if (auto *Array = dyn_cast<AllocaInst>(&I)) {
      if (!Array->isStaticAlloca())
        return createStringError("it allocates stack memory as it runs");
      Arrays.push_back(Array);
    }
  for (AllocaInst *Array : Arrays)
    Array->moveBeforePreserving(Thread.getEntryBlock().begin());

  Expander E(Thread, Options, mayPause(Thread));
  uint64_t Bytes = 0;
  for (AllocaInst *Array : Arrays)
    if ((Bytes += E.expand(*Array)) > uint64_t(tuning().MaxLocalMiB) << 20)
      return createStringError("its threads have too much local memory");
  return Error::success();
}

} // namespace ptx2ir::fold
