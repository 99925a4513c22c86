//===- Registers.cpp - PTX registers as SSA values ------------------------===//

#include "Registers.h"
#include "ptx2ir/IR/Names.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

unsigned Registers::width(ptx::RegisterId Id) const {
  return Id == carry() ? 1 : bitWidth(Source.Registers[Id].Ty);
}

Type *Registers::typeOf(ptx::RegisterId Id) const {
  ptx::Type Ty = Id == carry() ? ptx::Type::Pred : Source.Registers[Id].Ty;
  if (Ty == ptx::Type::F32)
    return Type::getFloatTy(F.getContext());
  if (Ty == ptx::Type::F64)
    return Type::getDoubleTy(F.getContext());
  return Type::getIntNTy(F.getContext(), bitWidth(Ty));
}

StringRef Registers::nameOf(ptx::RegisterId Id) const {
  return Id == carry() ? StringRef("carry") : Source.Registers[Id].Name;
}

AllocaInst *Registers::slot(ptx::RegisterId Id) {
  AllocaInst *&Slot = Slots[Id];
  if (!Slot) {
    IRBuilder<> Entry(&F.getEntryBlock(), F.getEntryBlock().begin());
    Slot = Entry.CreateAlloca(typeOf(Id), nullptr);
    nameAfterSource(*Slot, nameOf(Id));
    Entry.CreateStore(Constant::getNullValue(typeOf(Id)), Slot);
  }
  return Slot;
}

Value *Registers::read(ptx::RegisterId Id) {
  if (std::optional<unsigned> Home = Housed.find(Id))
    return loadSlot(B, typeOf(Id), *Home);
  Value *&V = Values[Id];
  if (V)
    return V;
  if (!Label)
    return V = Constant::getNullValue(typeOf(Id));
  return V = new LoadInst(typeOf(Id), slot(Id), "", Label->begin());
}

void Registers::write(ptx::RegisterId Id, Value *V) {
  nameAfterSource(*V, nameOf(Id));
  if (std::optional<unsigned> Home = Housed.find(Id))
    return storeSlot(B, V, *Home);
  Values[Id] = V;
  Written.insert(Id);
}

void Registers::spill(BasicBlock *Block) {
  for (ptx::RegisterId Id : Written.takeVector())
    Spills.push_back({Id, Values.at(Id), Block});
}

void Registers::enterLabel(BasicBlock *Block) {
  Label = Block;
  Values.clear();
  Written.clear();
}

void Registers::finish() {
  for (auto [Id, V, Block] : Spills) {
    if (AllocaInst *Slot = Slots.lookup(Id)) {
      IRBuilder<> End(Block->getTerminator());
      End.CreateStore(End.CreateBitCast(V, typeOf(Id)), Slot);
    }
  }
  EliminateUnreachableBlocks(F);
  DominatorTree DT(F);
  PromoteMemToReg(to_vector(make_second_range(Slots)), DT);
}
