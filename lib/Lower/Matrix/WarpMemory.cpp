//===- WarpMemory.cpp - Registers that a CPU's runtime can read -----------===//

#include "WarpMemory.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace ptx2ir::lower {

static constexpr unsigned WordBytes = 4, SlotBytes = WordBytes * WarpSize;
/// Beyond this, sums are copied, which keeps them in the cache.
static constexpr unsigned MaxHomes = 2048;

Value *getSlots(IRBuilderBase &B, unsigned First, unsigned Count) {
  // Calls that ask for the same size can be merged.
  unsigned Size = alignTo(First + Count, OperandSlots) * SlotBytes;
  return B.CreateAdd(
      createPrimitive(B, Primitive::WarpMemory, B.getInt32(Size)),
      B.getInt64(uint64_t(First) * SlotBytes));
}

static Value *getWord(IRBuilderBase &B, unsigned Slot) {
  Value *Offset =
      B.CreateMul(createPrimitive(B, Primitive::LaneId), B.getInt32(WordBytes));
  unsigned First = alignDown(Slot, OperandSlots);
  Value *Memory = getSlots(B, First, 1);
  Value *Own = B.CreateIntToPtr(
      B.CreateAdd(Memory, B.CreateZExt(Offset, B.getInt64Ty())),
      B.getPtrTy(AddressSpace::Global));
  return B.CreatePtrAdd(Own, B.getInt64(uint64_t(Slot - First) * SlotBytes));
}

Value *loadSlot(IRBuilderBase &B, Type *Ty, unsigned Slot) {
  return B.CreateLoad(Ty, getWord(B, Slot));
}

void storeSlot(IRBuilderBase &B, Value *V, unsigned Slot) {
  B.CreateStore(V, getWord(B, Slot));
}

Homes::Homes(const ptx::Function &Kernel) {
  for (const ptx::Instruction &I : Kernel.Body) {
    if (I.Op != ptx::Opcode::WgmmaMmaAsync)
      continue;
    ArrayRef<ptx::Operand> Sums = I.operand(0).Elements;
    SmallDenseSet<ptx::RegisterId, 16> Seen;
    if (all_of(Sums, [&](const ptx::Operand &Op) {
          return Op.is(ptx::OperandKind::Register) && !Slots.contains(Op.Reg) &&
                 Seen.insert(Op.Reg).second;
        }))
      add(I.operand(0));
  }
}

void Homes::add(const ptx::Operand &Vector, std::optional<unsigned> First) {
  if (!First) {
    if (Used >= MaxHomes)
      return;
    First = OperandSlots + Used;
    Used += Vector.Elements.size();
  }
  for (auto [Index, Op] : enumerate(Vector.Elements))
    Slots[Op.Reg] = *First + Index;
}

std::optional<unsigned> Homes::find(ptx::RegisterId Id) const {
  auto It = Slots.find(Id);
  return It == Slots.end() ? std::nullopt : std::optional(It->second);
}

std::optional<unsigned> Homes::find(const ptx::Operand &Vector) const {
  std::optional<unsigned> First;
  for (auto [Index, Op] : enumerate(Vector.Elements)) {
    std::optional<unsigned> Slot =
        Op.is(ptx::OperandKind::Register) ? find(Op.Reg) : std::nullopt;
    if (Index == 0)
      First = Slot;
    if (!First || Slot != *First + Index)
      return std::nullopt;
  }
  return First;
}

} // namespace ptx2ir::lower
