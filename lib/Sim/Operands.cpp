//===- Operands.cpp - Reading and writing a thread's operands -------------===//

#include "Cluster.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static_assert(endianness::native == endianness::little,
              "values are copied to and from memory as they lie");

uint64_t Thread::bits(const Operand &Op) const {
  uint64_t Value;
  switch (Op.Kind) {
  case OperandKind::Register:
    Value = Registers[Top.FirstRegister + Op.Reg];
    break;
  case OperandKind::Immediate:
    Value = Op.Bits;
    break;
  case OperandKind::Special:
    Value = special(Op);
    break;
  case OperandKind::Variable:
    Value = addressOf(*Op.Var).Address;
    // The gaps between variables take room that a GPU doesn't need.
    if (bitWidth(Op.Ty) == 16 && Value + Op.Var->Size > 1 << 16)
      fault("the simulator puts '" + Op.Var->Name +
            "' beyond the reach of a 16-bit address");
    Value += Op.Offset;
    break;
  case OperandKind::Function:
    Value = DeviceState::addressOf(*Op.Func);
    break;
  case OperandKind::Absent:
  case OperandKind::Sink:
    return 0;
  default:
    llvm_unreachable("not a scalar operand");
  }
  if (Op.Ty == Type::Pred)
    return (Value & 1) ^ Op.Negated;
  return Value & maskTrailingOnes<uint64_t>(std::min(bitWidth(Op.Ty), 64u));
}

static bool extendsBySign(Type Ty) { return isSigned(Ty) && !isPacked(Ty); }

/// \p Value as a \p Ty, extended to 64 bits.
static int64_t extend(uint64_t Value, Type Ty) {
  unsigned Width = std::min(bitWidth(Ty), 64u);
  return extendsBySign(Ty) ? SignExtend64(Value, Width)
                           : Value & maskTrailingOnes<uint64_t>(Width);
}

void Thread::write(const Operand &Op, uint64_t Value) {
  if (!Op.is(OperandKind::Register))
    return;
  // No read is wider than its register, so the excess needn't be cut off.
  int64_t Extended = extend(Value, Op.Ty);
  uint64_t *Word = &Registers[Top.FirstRegister + Op.Reg];
  *Word = Extended;
  if (Top.Code->HasWideRegisters)
    Word[Top.Code->Source.Registers.size()] =
        extendsBySign(Op.Ty) ? Extended >> 63 : 0;
}

Bytes Thread::bytes(const Operand &Op) const {
  Bytes Result;
  if (Op.is(OperandKind::Vector)) {
    for (const Operand &Element : Op.Elements)
      Result.append(bytes(Element));
    return Result;
  }
  uint64_t Words[] = {bits(Op), 0};
  if (Op.Ty == Type::B128 && Op.is(OperandKind::Register))
    Words[1] = Registers[Top.FirstRegister + Op.Reg +
                         Top.Code->Source.Registers.size()];
  Result.resize_for_overwrite(byteSize(Op.Ty));
  std::memcpy(Result.data(), Words, Result.size());
  return Result;
}

void Thread::writeBytes(const Operand &Op, ArrayRef<uint8_t> Value) {
  if (Op.is(OperandKind::Vector)) {
    size_t Size = Value.size() / Op.Elements.size();
    for (auto [Index, Element] : enumerate(Op.Elements))
      writeBytes(Element, Value.slice(Index * Size, Size));
    return;
  }
  uint64_t Words[2] = {};
  std::memcpy(Words, Value.data(), std::min(Value.size(), sizeof(Words)));
  write(Op, Words[0]);
  if (Op.Ty == Type::B128 && Op.is(OperandKind::Register))
    Registers[Top.FirstRegister + Op.Reg + Top.Code->Source.Registers.size()] =
        Words[1];
}

APInt Thread::operand(unsigned N) const {
  const Operand &Op = instruction().Operands[N];
  return APInt(bitWidth(Op.Ty), bits(Op));
}

int64_t Thread::extended(unsigned N) const {
  const Operand &Op = instruction().Operands[N];
  return extend(bits(Op), Op.Ty);
}

void Thread::secondResult(bool Value) {
  if (const Operand *Op = instruction().SecondDestination)
    write(*Op, Value);
}

void Thread::elementwise(function_ref<APInt(ArrayRef<APInt>)> Compute) {
  ArrayRef<Operand> Operands = instruction().Operands;
  SmallVector<APInt, 3> Sources;
  for (unsigned N = 1; N != Operands.size() && Operands[N].isPresent(); ++N)
    Sources.push_back(operand(N));
  unsigned Count = laneCount(Operands[0].Ty);
  if (Count == 1)
    return result(Compute(Sources));

  APInt Packed(bitWidth(Operands[0].Ty), 0);
  for (unsigned Index = 0; Index != Count; ++Index) {
    SmallVector<APInt, 3> Elements;
    for (const APInt &Source : Sources) {
      unsigned Width = Source.getBitWidth() / Count;
      Elements.push_back(Source.extractBits(Width, Index * Width));
    }
    Packed.insertBits(Compute(Elements), Index * Packed.getBitWidth() / Count);
  }
  result(Packed);
}

/// The simulated GPU has one multiprocessor.
uint64_t Thread::special(const Operand &Op) const {
  using enum SpecialRegister;
  Grid &G = grid();
  auto Axis = [&](Dim3 Extent, SpecialRegister X) {
    return Extent[unsigned(Op.Special) - unsigned(X)];
  };
  auto Time = [&] {
    // A loop that watches the clock is not stuck.
    G.noteProgress();
    return G.Executed + G.Slept;
  };

  switch (Op.Special) {
  case TidX:
  case TidY:
  case TidZ:
    return Axis(coordinatesOf(linearIndex(), G.Config.Block), TidX);
  case NtidX:
  case NtidY:
  case NtidZ:
    return Axis(G.Config.Block, NtidX);
  case CtaidX:
  case CtaidY:
  case CtaidZ:
    return Axis(block().Index, CtaidX);
  case NctaidX:
  case NctaidY:
  case NctaidZ:
    return Axis(G.Config.Grid, NctaidX);
  case ClusteridX:
  case ClusteridY:
  case ClusteridZ:
    return Axis(cluster().Index, ClusteridX);
  case NclusteridX:
  case NclusteridY:
  case NclusteridZ:
    return Axis(G.Clusters, NclusteridX);
  case ClusterCtaidX:
  case ClusterCtaidY:
  case ClusterCtaidZ:
    return Axis(coordinatesOf(block().Rank, G.ClusterExtent), ClusterCtaidX);
  case ClusterNctaidX:
  case ClusterNctaidY:
  case ClusterNctaidZ:
    return Axis(G.ClusterExtent, ClusterNctaidX);
  case ClusterCtarank:
    return block().Rank;
  case ClusterNctarank:
    return G.ClusterExtent.volume();
  case IsExplicitCluster:
    return G.Config.Cluster.has_value();
  case Laneid:
    return Lane;
  case Warpid:
    return Parent.Index;
  case Nwarpid:
    return MaxBlockThreads / WarpSize;
  case LanemaskEq:
    return laneBit(Lane);
  case LanemaskLt:
    return maskTrailingOnes<LaneMask>(Lane);
  case LanemaskLe:
    return maskTrailingOnes<LaneMask>(Lane + 1);
  case LanemaskGe:
    return maskTrailingZeros<LaneMask>(Lane);
  case LanemaskGt:
    return maskTrailingZeros<LaneMask>(Lane + 1);
  case Clock:
  case GlobaltimerLo:
    return Lo_32(Time());
  case ClockHi:
  case GlobaltimerHi:
    return Hi_32(Time());
  case Clock64:
  case Globaltimer:
    return Time();
  case TotalSmemSize:
  case AggrSmemSize:
    return block().SharedBytes;
  case DynamicSmemSize:
    return G.Config.DynamicSharedBytes;
  case ReservedSmemOffsetBegin:
  case ReservedSmemOffset:
    return block().sharedBase() + Op.Index * Block::ReservedBytes / 2;
  case ReservedSmemOffsetEnd:
  case ReservedSmemOffsetCap:
    return block().sharedBase() + Block::ReservedBytes;
  case Gridid:
    return G.Dev.Launches;
  case Envreg:
    return Op.Index == 1   ? Hi_32(G.Workspace)
           : Op.Index == 2 ? Lo_32(G.Workspace)
                           : 0;
  case Nsmid:
    return 1;
  case Smid:
  case CurrentGraphExec:
  case Pm:
  case Pm64:
    return 0;
  }
  llvm_unreachable("unknown special register");
}

} // namespace ptx2ir::sim
