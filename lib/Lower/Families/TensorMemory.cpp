//===- TensorMemory.cpp - tcgen05 -----------------------------------------===//
//
// Each operation completes at once, so fences and waits have nothing to do.
//
//===----------------------------------------------------------------------===//

#include "Families.h"
#include "Matrix/Warp.h"
#include "Numbers.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Runtime/tensor_memory.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static bool isForPair(Emitter &E) {
  return E.modifier(ModifierGroup::CtaGroup) == Modifier::CtaGroup2;
}

static Value *pass(IRBuilderBase &B, ptx2ir_tmem_form Form) {
  return B.getInt32(std::bit_cast<uint32_t>(Form));
}

//===----------------------------------------------------------------------===//
// Allocation
//===----------------------------------------------------------------------===//

static void lowerAlloc(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Sync, Modifier::Aligned});
  syncWarp(E);
  E.when(B.CreateIsNull(E.primitive(Primitive::LaneId)), [&] {
    Value *Columns = E.read(1), *Address;
    E.repeatWhile([&] {
      Address = E.primitive(Primitive::TmemAllocate, Columns);
      return B.CreateICmpEQ(Address, B.getInt32(~0U));
    });
    // Either block may now use the columns of both.
    if (isForPair(E))
      E.repeatWhile([&] {
        return B.CreateIsNull(E.primitive(Primitive::TmemPeerIsReady));
      });
    B.CreateStore(Address, E.readAddress(E.I.operand(0)));
  });
  syncWarp(E);
}

static void lowerDealloc(Emitter &E) {
  E.modifier(ModifierGroup::CtaGroup);
  callServingRoutine(E, Primitive::TmemFree, {E.read(0), E.read(1)});
}

/// No other block ever waits for this one's columns.
static void lowerRelinquish(Emitter &E) {
  E.modifier(ModifierGroup::CtaGroup);
  lowerNothing(E);
}

//===----------------------------------------------------------------------===//
// Loads and stores
//===----------------------------------------------------------------------===//

namespace {
/// The words of tensor memory that a warp loads or stores.
class Window {
public:
  Window(Emitter &E, Value *Address, const Operand &Half, unsigned Registers);

  /// A packed register has the low halves of two adjacent columns.
  unsigned partsInRegister() const { return 1 + IsPacked; }
  Value *pointerTo(unsigned Register, unsigned Part);

private:
  IRBuilderBase &B;
  bool IsPacked;
  /// Rows are lanes of tensor memory.
  Layout Where;
  /// The thread's first word.
  Value *Own;
};
} // namespace

static Layout getWindowLayout(Modifier Shape, unsigned Registers) {
  constexpr Position C = OneColumn, R = OneRow;
  Layout L;
  Position Next = C;
  switch (Shape) {
  case Modifier::Shape32x32b:
    L = {{R, 2 * R, 4 * R, 8 * R, 16 * R}};
    break;
  case Modifier::Shape16x32bx2:
    L = {{R, 2 * R, 4 * R, 8 * R, 0}};
    break;
  case Modifier::Shape16x64b:
    L = {{8 * R, C, R, 2 * R, 4 * R}};
    Next = 2 * C;
    break;
  case Modifier::Shape16x128b:
    L = {{C, 2 * C, R, 2 * R, 4 * R}, {8 * R}};
    Next = 4 * C;
    break;
  default:
    L = {{2 * C, 4 * C, R, 2 * R, 4 * R}, {C, 8 * R}};
    Next = 8 * C;
  }
  for (; L.size() < Registers; Next *= 2)
    L.ElementBits.push_back(Next);
  return L;
}

static constexpr unsigned WordBytes = 4,
                          ColumnBytes = WordBytes * PTX2IR_TMEM_LANES;

static unsigned bytesTo(Position P, unsigned Parts) {
  return columnOf(P) * Parts * ColumnBytes + rowOf(P) * WordBytes;
}

Window::Window(Emitter &E, Value *Address, const Operand &Half,
               unsigned Registers)
    : B(E.B), IsPacked(E.has(Modifier::Pack16b) || E.has(Modifier::Unpack16b)),
      Where(getWindowLayout(E.I.modifier(ModifierGroup::Shape), Registers)) {
  Position Last = Where.position(WarpSize - 1, Registers - 1);
  auto Locate = [&](Value *Start) {
    return E.primitive(Primitive::TmemLocate,
                       {Start, B.getInt32(rowOf(Last) + 1),
                        B.getInt32((columnOf(Last) + 1) * partsInRegister())});
  };
  Value *Offset = createPerLane(B, tabulate([&](unsigned Lane) {
                                  return bytesTo(Where.position(Lane, 0),
                                                 partsInRegister());
                                }));
  // The upper half of the warp has columns of its own.
  if (uint32_t Columns = Half.Bits & 0xffff) {
    Locate(B.CreateAdd(Address, B.getInt32(Columns)));
    Value *IsUpper = B.CreateLShr(E.primitive(Primitive::LaneId), 4);
    Offset = B.CreateAdd(
        Offset, B.CreateMul(IsUpper, B.getInt32(Columns * ColumnBytes)));
  }
  Value *Start = Locate(Address);
  Own =
      B.CreateIntToPtr(B.CreateAdd(Start, B.CreateZExt(Offset, B.getInt64Ty())),
                       B.getPtrTy(AddressSpace::Global));
}

Value *Window::pointerTo(unsigned Register, unsigned Part) {
  return B.CreatePtrAdd(
      Own, B.getInt64(bytesTo(Where.position(0, Register), partsInRegister()) +
                      Part * ColumnBytes));
}

static void allowShape(Emitter &E) {
  E.modifier(ModifierGroup::Shape);
  E.modifier(ModifierGroup::Count);
  E.allow({Modifier::Pack16b, Modifier::Unpack16b});
}

/// What `tcgen05.ld.red` makes of the thread's own \p Words.
static Value *reduce(Emitter &E, ArrayRef<Value *> Words) {
  IRBuilderBase &B = E.B;
  bool IsMin = E.modifier(ModifierGroup::Operation) == Modifier::Min;
  bool IsFloat = E.I.type() == ptx::Type::F32;
  Intrinsic::ID Pick =
      !IsFloat && isSigned(E.I.type())
          ? (IsMin ? Intrinsic::smin : Intrinsic::smax)
      : !IsFloat ? (IsMin ? Intrinsic::umin : Intrinsic::umax)
      : E.has(Modifier::NaN)
          ? (IsMin ? Intrinsic::minimum : Intrinsic::maximum)
          : (IsMin ? Intrinsic::minimumnum : Intrinsic::maximumnum);
  Value *Result = nullptr;
  for (Value *X : Words) {
    if (IsFloat)
      X = decode(B, X, ptx::Type::F32);
    if (E.has(Modifier::Abs))
      X = B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
    Result = Result ? B.CreateBinaryIntrinsic(Pick, Result, X) : X;
  }
  return IsFloat ? applyNaNRule(E, Result) : Result;
}

static void lowerLoad(Emitter &E) {
  enum { OpD, OpReduced, OpAddress, OpHalf };
  IRBuilderBase &B = E.B;
  allowShape(E);
  const Operand &Half = E.I.operand(OpHalf);
  unsigned Count = elementsOf(E.I.operand(OpD)).size();
  Values Words = callWarpRoutine(
      E, E.read(OpAddress),
      [&](ArrayRef<Value *> Parameters) {
        syncWarp(E);
        Window From(E, Parameters[0], Half, Count);
        Values Loaded;
        for (unsigned Register : seq(Count)) {
          Values Parts;
          for (unsigned Part : seq(From.partsInRegister()))
            Parts.push_back(B.CreateTrunc(
                B.CreateLoad(B.getInt32Ty(), From.pointerTo(Register, Part)),
                B.getIntNTy(32 / From.partsInRegister())));
          Loaded.push_back(pack(B, Parts));
        }
        syncWarp(E);
        return Loaded;
      },
      Half.Bits);
  if (E.has(Modifier::Red))
    E.write(E.I.operand(OpReduced), reduce(E, Words));
}

static void lowerStore(Emitter &E) {
  enum { OpAddress, OpHalf, OpWords };
  IRBuilderBase &B = E.B;
  allowShape(E);
  const Operand &Half = E.I.operand(OpHalf);
  Values Args = {E.read(OpAddress)};
  readRegisters(E, E.I.operand(OpWords), Args);
  callWarpRoutine(
      E, Args,
      [&](ArrayRef<Value *> Parameters) {
        syncWarp(E);
        Window To(E, Parameters[0], Half, Parameters.size() - 1);
        for (auto [Register, Word] : enumerate(Parameters.drop_front()))
          for (auto [Part, Bits] :
               enumerate(unpack(B, Word, To.partsInRegister())))
            B.CreateStore(B.CreateZExt(Bits, B.getInt32Ty()),
                          To.pointerTo(Register, Part));
        syncWarp(E);
        return Values();
      },
      Half.Bits);
}

//===----------------------------------------------------------------------===//
// What one thread starts
//===----------------------------------------------------------------------===//

static ptx2ir_tmem_shape getCopyShape(Emitter &E) {
  Modifier Receivers = E.modifier(ModifierGroup::Mode);
  switch (E.modifier(ModifierGroup::Shape)) {
  case Modifier::Shape128x256b:
    return PTX2IR_COPY_128X256B;
  case Modifier::Shape4x256b:
    return PTX2IR_COPY_4X256B;
  case Modifier::Shape128x128b:
    return PTX2IR_COPY_128X128B;
  case Modifier::Shape64x128b:
    return Receivers == Modifier::Warpx2Of02And13 ? PTX2IR_COPY_64X128B_02_13
                                                  : PTX2IR_COPY_64X128B_01_23;
  default:
    return PTX2IR_COPY_32X128B;
  }
}

static void lowerCopy(Emitter &E) {
  ptx2ir_tmem_form Form = {.is_pair = isForPair(E),
                           .shape = getCopyShape(E),
                           .packed_bits = getPackedBits(E)};
  E.primitive(Primitive::TmemCopy, {pass(E.B, Form), E.read(0), E.read(1)});
}

static void lowerShift(Emitter &E) {
  E.allow({Modifier::Down});
  E.primitive(Primitive::TmemShift,
              {pass(E.B, {.is_pair = isForPair(E)}), E.read(0)});
}

static ptx2ir_tmem_kind getKind(Emitter &E) {
  // In the order of ptx2ir_tmem_kind.
  static constexpr Modifier Kinds[] = {
      Modifier::KindF16,     Modifier::KindTf32,     Modifier::KindF8f6f4,
      Modifier::KindI8,      Modifier::KindMxf8f6f4, Modifier::KindMxf4,
      Modifier::KindMxf4nvf4};
  return ptx2ir_tmem_kind(find(Kinds, E.modifier(ModifierGroup::Kind)) - Kinds);
}

static void lowerMma(Emitter &E) {
  enum {
    OpSums,
    OpA,
    OpB,
    OpMetadata,
    OpDescriptor,
    OpScalesA,
    OpScalesB,
    OpDisabled,
    OpAdds,
    OpShift,
    OpZeros
  };
  constexpr unsigned MaskCount = 4;
  IRBuilderBase &B = E.B;
  auto Read = [&](unsigned Index, unsigned Bits = 32) -> Value * {
    return E.I.operand(Index).isPresent()
               ? B.CreateZExt(E.read(Index), B.getIntNTy(Bits))
               : B.getIntN(Bits, 0);
  };
  ptx2ir_tmem_form Form = {.is_pair = isForPair(E),
                           .kind = getKind(E),
                           .is_sparse = E.has(Modifier::Sp),
                           .is_ws = E.has(Modifier::Ws),
                           .shifts_a = E.has(Modifier::Ashift),
                           .has_a_in_tmem = bitWidth(E.I.operand(OpA).Ty) == 32,
                           .is_relaxed = E.isRelaxed(),
                           .scale_count = getScaleCount(E),
                           .sum_shift = uint32_t(E.I.operand(OpShift).Bits)};
  Values Masks;
  for (ArrayRef<Operand> Words = E.I.operand(OpDisabled).Elements;
       !Words.empty(); Words = Words.drop_front(2))
    Masks.push_back(pack(B, {E.read(Words[0]), E.read(Words[1])}));
  Masks.resize(MaskCount, B.getInt64(0));
  if (Form.is_ws)
    Masks.front() = Read(OpZeros, 64);

  Values Args = {pass(B, Form),    Read(OpSums),       Read(OpA, 64),
                 Read(OpB, 64),    Read(OpDescriptor), Read(OpAdds),
                 Read(OpMetadata), Read(OpScalesA),    Read(OpScalesB)};
  append_range(Args, Masks);
  E.primitive(Primitive::TmemMma, Args);
}

static void lowerCommit(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.modifier(ModifierGroup::CtaGroup);
  E.allow({Modifier::MbarrierArriveOne});
  Value *Barrier = readClusterAddress(E, 0);
  forEachReceiver(E, E.I.operand(1), Barrier, [&](ArrayRef<Value *> Theirs) {
    E.primitive(Primitive::MbarrierArrive,
                {Theirs[0], B.getInt32(1), B.getInt32(0),
                 B.getInt32(MbarrierFlag::ClusterScope)});
  });
  E.primitive(Primitive::Lag);
}

Lowering lower::findTensorMemory(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::Tcgen05Alloc:
    return lowerAlloc;
  case Opcode::Tcgen05Dealloc:
    return lowerDealloc;
  case Opcode::Tcgen05RelinquishAllocPermit:
    return lowerRelinquish;
  case Opcode::Tcgen05Ld:
    return lowerLoad;
  case Opcode::Tcgen05St:
    return lowerStore;
  case Opcode::Tcgen05Cp:
    return lowerCopy;
  case Opcode::Tcgen05Shift:
    return lowerShift;
  case Opcode::Tcgen05Mma:
    return lowerMma;
  case Opcode::Tcgen05Commit:
    return lowerCommit;
  case Opcode::Tcgen05WaitLd:
  case Opcode::Tcgen05WaitSt:
  case Opcode::Tcgen05FenceBeforeThreadSync:
  case Opcode::Tcgen05FenceAfterThreadSync:
    return lowerNothing;
  default:
    return nullptr;
  }
}
