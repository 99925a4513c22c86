//===- Warp.cpp - Writing a warp routine ----------------------------------===//

#include "Warp.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace ptx2ir::lower {

static void define(Function &Routine, IRBuilderBase &B, RoutineBody Body) {
  IRBuilderBase::InsertPointGuard Guard(B);
  B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", &Routine));
  B.SetCurrentDebugLocation({});
  Values Results = Body(Values(make_pointer_range(Routine.args())));
  if (Results.empty())
    B.CreateRetVoid();
  else
    B.CreateAggregateRet(Results.data(), Results.size());
}

Value *createRoutineCall(Emitter &E, const Twine &Variant, Type *Result,
                         ArrayRef<Value *> Args, RoutineBody Body) {
  auto Params = map_to_vector(Args, [](Value *V) { return V->getType(); });
  // Assemblers take no colons in a name.
  std::string Name = (E.I.Name + "." + Variant).str();
  replace(Name, ':', '_');
  Function *Routine = getOrInsertWarpRoutine(
      *E.Fn.F.getParent(), Name, FunctionType::get(Result, Params, false));
  if (Routine->empty())
    define(*Routine, E.B, Body);
  return E.B.CreateCall(Routine, Args);
}

Values callWarpRoutine(Emitter &E, ArrayRef<Value *> Args, RoutineBody Body,
                       unsigned Variant) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Sync, Modifier::Aligned});
  ArrayRef<Operand> Results;
  Type *Result = B.getVoidTy();
  if (E.I.operand(0).IsDestination) {
    Results = elementsOf(E.I.operand(0));
    Result = ArrayType::get(B.getIntNTy(bitWidth(Results.front().Ty)),
                            Results.size());
  }
  Value *Call = createRoutineCall(E, Twine(Variant), Result, Args, Body);
  Values Words;
  for (auto [Index, Register] : enumerate(Results))
    E.write(Register, Words.emplace_back(B.CreateExtractValue(Call, Index)));
  return Words;
}

void syncWarp(Emitter &E) {
  E.primitive(Primitive::WarpSync, E.B.getInt32(~0U));
}

void serveWarp(Emitter &E, Primitive P, ArrayRef<Value *> Args) {
  syncWarp(E);
  E.primitive(P, Args);
  syncWarp(E);
}

void callServingRoutine(Emitter &E, Primitive P, ArrayRef<Value *> Args) {
  E.allow({Modifier::Sync, Modifier::Aligned});
  createRoutineCall(E, "0", E.B.getVoidTy(), Args,
                    [&](ArrayRef<Value *> Parameters) {
                      serveWarp(E, P, Parameters);
                      return Values();
                    });
}

void readRegisters(Emitter &E, const Operand &Op, Values &Into) {
  for (const Operand &Register : elementsOf(Op))
    Into.push_back(E.read(Register));
}

Values unpackElements(IRBuilderBase &B, ArrayRef<Value *> Registers,
                      unsigned Bits, unsigned Count) {
  Values Elements;
  for (Value *Register : Registers)
    if (Elements.size() < Count)
      append_range(Elements,
                   unpack(B, Register,
                          Register->getType()->getIntegerBitWidth() / Bits));
  return Elements;
}

Values packElements(IRBuilderBase &B, ArrayRef<Value *> Elements) {
  unsigned PerRegister =
      std::max(32 / Elements.front()->getType()->getScalarSizeInBits(), 1U);
  Values Registers;
  for (; !Elements.empty(); Elements = Elements.drop_front(PerRegister))
    Registers.push_back(
        toInteger(B, pack(B, Elements.take_front(PerRegister))));
  return Registers;
}

Value *createPerLane(IRBuilderBase &B, const PerLane &Table) {
  // Bits of the lane's number that move by the same distance move together.
  std::map<int, unsigned> MaskByShift;
  for (int Bit = 0; 1U << Bit != WarpSize; ++Bit)
    if (unsigned Step = Table[1 << Bit] - Table[0]) {
      assert(isPowerOf2_32(Step) && "a layout only rearranges bits");
      MaskByShift[countr_zero(Step) - Bit] |= 1 << Bit;
    }
  Value *Sum = B.getInt32(Table[0]);
  for (auto [Shift, Mask] : MaskByShift) {
    Value *Bits = B.CreateAnd(createPrimitive(B, Primitive::LaneId), Mask);
    Sum = B.CreateAdd(
        Shift < 0 ? B.CreateLShr(Bits, -Shift) : B.CreateShl(Bits, Shift), Sum);
  }
  return Sum;
}

Value *readLane(IRBuilderBase &B, Value *V, const PerLane &Source) {
  if (equal(Source, seq(WarpSize)))
    return V;
  Value *Lane = createPerLane(B, Source);
  Values Words =
      unpack(B, toInteger(B, V), V->getType()->getScalarSizeInBits() / 32);
  for (Value *&Word : Words)
    Word =
        createPrimitive(B, Primitive::Shuffle, {B.getInt32(~0U), Word, Lane});
  return B.CreateBitCast(pack(B, Words), V->getType());
}

Value *Distributed::read(const PerLane &Lane, const PerLane &Element) {
  if (all_equal(Element))
    return readLane(B, Elements[Element.front()], Lane);
  // A lane can't offer its readers different elements, so it offers each.
  Value *Wanted = createPerLane(B, Element), *Result = nullptr;
  for (auto [Index, Offered] : enumerate(Elements)) {
    if (!is_contained(Element, Index))
      continue;
    Value *Theirs = readLane(B, Offered, Lane);
    Result = Result ? B.CreateSelect(B.CreateICmpEQ(Wanted, B.getInt32(Index)),
                                     Theirs, Result)
                    : Theirs;
  }
  return Result;
}

Value *Distributed::at(const PerLane &Wanted) {
  Value *&Result = Fetched[Wanted];
  if (!Result)
    Result =
        read(tabulate([&](unsigned L) { return Where.laneOf(Wanted[L]); }),
             tabulate([&](unsigned L) { return Where.elementOf(Wanted[L]); }));
  return Result;
}

Distributed Distributed::map(function_ref<Value *(Value *)> Transform) const {
  return {B, Where, map_to_vector<4>(Elements, Transform)};
}

} // namespace ptx2ir::lower
