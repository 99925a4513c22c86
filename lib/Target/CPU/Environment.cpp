//===- Environment.cpp - What a function can learn of its thread ----------===//

#include "Environment.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Runtime/abi.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace ptx2ir::cpu {

static_assert(sizeof(void *) == 8, "offsetof must hold for 64-bit targets");
static_assert(SharedMargin <= PTX2IR_SHARED_MARGIN);

BlockShape BlockShape::exactly(Dim3 Block) {
  uint32_t Threads = Block.volume();
  return {{Block.X, Block.Y, Block.Z}, Block.X, Threads, Threads};
}

std::string BlockShape::name() const {
  if (WidthMultiple == 1 && !isExact())
    return Strip ? "padded" : "any";
  SmallVector<std::string, 3> Axes;
  for (uint32_t Threads : Extent)
    Axes.push_back(Threads        ? utostr(Threads)
                   : Axes.empty() ? utostr(WidthMultiple) + "N"
                                  : "N");
  return join(Axes, "x");
}

/// The member of ptx2ir_block at \p Offset, with the axis of one that has
/// three.
static std::string nameField(size_t Offset) {
  struct Member {
    StringRef Name;
    size_t Offset, Size;
    bool HasAxes;
  };
#define MEMBER(Name)                                                           \
  Member{#Name, offsetof(ptx2ir_block, Name),                                  \
         sizeof(decltype(ptx2ir_block::Name)),                                 \
         std::extent_v<decltype(ptx2ir_block::Name)> == 3}
  static constexpr Member Members[] = {MEMBER(ctaid),
                                       MEMBER(ntid),
                                       MEMBER(nctaid),
                                       MEMBER(dynamic_shared_bytes),
                                       MEMBER(worker),
                                       MEMBER(workers),
                                       MEMBER(envreg),
                                       MEMBER(grid_id),
                                       MEMBER(params),
                                       MEMBER(shared),
                                       MEMBER(local),
                                       MEMBER(param_bytes),
                                       MEMBER(shared_bytes),
                                       MEMBER(local_bytes),
                                       MEMBER(tid),
                                       MEMBER(clusterid),
                                       MEMBER(nclusterid),
                                       MEMBER(cluster_ctaid),
                                       MEMBER(cluster_nctaid),
                                       MEMBER(cluster_ctarank),
                                       MEMBER(cluster_nctarank),
                                       MEMBER(is_explicit_cluster),
                                       MEMBER(warp_memory)};
#undef MEMBER
  for (const Member &M : Members)
    if (size_t Within = Offset - M.Offset; Within < M.Size)
      return M.HasAxes
                 ? (M.Name + "." + Twine("xyz"[Within * 3 / M.Size])).str()
                 : M.Name.str();
  return "";
}

static LoadInst *loadInvariant(IRBuilderBase &B, Type *T, Value *Pointer,
                               const Twine &Name) {
  LoadInst *Load = B.CreateLoad(T, Pointer, Name);
  Load->setMetadata(LLVMContext::MD_invariant_load,
                    MDNode::get(B.getContext(), {}));
  return Load;
}

static Value *bound(Value *Load, unsigned Low, unsigned High) {
  cast<LoadInst>(Load)->setMetadata(
      LLVMContext::MD_range,
      MDBuilder(Load->getContext())
          .createRange(APInt(32, Low), APInt(32, High + 1)));
  return Load;
}

static Value *member(IRBuilderBase &B, Value *Object, size_t Offset) {
  return B.CreateInBoundsPtrAdd(Object, B.getInt64(Offset));
}

/// Says to Fold that \p V is a multiple of \p Factor's power of two.
static Value *knownMultiple(IRBuilderBase &B, Value *V, uint32_t Factor) {
  return B.CreateAnd(V, B.getInt32(~0U << countr_zero(Factor)));
}

Value *Environment::block(Builder &B) const {
  if (isFolded())
    return F.getArg(ContextArgument);
  return loadInvariant(B, B.getPtrTy(),
                       member(B, F.getArg(0), offsetof(ptx2ir_thread, block)),
                       "block");
}

Value *Environment::thread(Builder &B) const {
  if (!isFolded())
    return F.getArg(0);
  AllocaInst *Thread = IRBuilder<>(&F.getEntryBlock().front())
                           .CreateAlloca(ArrayType::get(
                               B.getInt64Ty(), sizeof(ptx2ir_thread) / 8));
  Value *Address = B.CreatePtrToInt(Thread, B.getInt64Ty());
  auto Set = [&](size_t Offset, Value *V) {
    B.CreateStore(V, B.CreateIntToPtr(B.CreateAdd(Address, B.getInt64(Offset)),
                                      B.getPtrTy()));
  };
  Set(offsetof(ptx2ir_thread, block),
      B.CreatePtrToInt(block(B), B.getInt64Ty()));
  Set(offsetof(ptx2ir_thread, index), threadIndex(B));
  return Thread;
}

Value *Environment::field(Builder &B, Type *T, size_t Offset) const {
  return loadInvariant(B, T, member(B, block(B), Offset), nameField(Offset));
}

Value *Environment::field32(Builder &B, size_t Offset, unsigned Index) const {
  return field(B, B.getInt32Ty(), Offset + Index * sizeof(uint32_t));
}

Value *Environment::slot(Builder &B) const {
  return B.CreateAdd(B.CreateMul(F.getArg(GangArgument), B.getInt32(Lanes)),
                     F.getArg(LaneArgument));
}

/// Exact for operands of up to about 1,024. The one true division is the same
/// for the whole block.
static Value *divideSmall(IRBuilderBase &B, Value *Dividend, Value *Divisor) {
  constexpr unsigned Shift = 21;
  Value *Reciprocal =
      B.CreateUDiv(B.CreateAdd(Divisor, B.getInt32((1 << Shift) - 1)), Divisor);
  return B.CreateLShr(B.CreateMul(Dividend, Reciprocal), Shift);
}

Value *Environment::stripsInRow(Builder &B, unsigned Strip) const {
  return B.CreateLShr(B.CreateAdd(ntid(B, 0), B.getInt32(Strip - 1)),
                      Log2_32(Strip));
}

std::pair<Value *, Value *> Environment::placeInStrips(Builder &B,
                                                       unsigned Strip) const {
  Value *Slot = slot(B), *PerRow = stripsInRow(B, Strip);
  Value *Number = B.CreateLShr(Slot, Log2_32(Strip));
  Value *Row = divideSmall(B, Number, PerRow);
  Value *First = B.CreateShl(B.CreateSub(Number, B.CreateMul(Row, PerRow)),
                             Log2_32(Strip));
  // Knowing the bound, Fold needn't test for a wrap.
  First = B.CreateAnd(First, MaxBlockThreads - 1);
  return {B.CreateAdd(First, B.CreateAnd(Slot, Strip - 1)), Row};
}

Value *Environment::tidInStrips(Builder &B, unsigned Axis,
                                unsigned Strip) const {
  auto [X, Row] = placeInStrips(B, Strip);
  if (Axis == 0)
    return X;
  Value *Height = ntid(B, 1), *Z = divideSmall(B, Row, Height);
  return Axis == 2 ? Z
                   : B.CreateAnd(B.CreateSub(Row, B.CreateMul(Z, Height)),
                                 MaxBlockThreads - 1);
}

Value *Environment::isPadding(Builder &B) const {
  auto [X, Row] = placeInStrips(B, Shape.Strip);
  Value *Width = ntid(B, 0);
  if (Shape.Strip < Lanes) {
    Value *Height = ntid(B, 1);
    Value *Exists = B.CreateICmpULT(Row, B.CreateMul(Height, ntid(B, 2)));
    Width = B.CreateSelect(Exists, Width, B.getInt32(0));
  }
  return B.CreateICmpSGE(X, Width);
}

Value *Environment::threadIndex(Builder &B) const {
  if (Shape.Strip) {
    auto [X, Row] = placeInStrips(B, Shape.Strip);
    return B.CreateAdd(B.CreateMul(Row, ntid(B, 0)), X);
  }
  if (isFolded())
    return slot(B);
  return bound(
      loadInvariant(B, B.getInt32Ty(),
                    member(B, F.getArg(0), offsetof(ptx2ir_thread, index)),
                    "thread.index"),
      0, Shape.MaxThreads - 1);
}

Value *Environment::lookUpTid(Builder &B, unsigned Axis, Value *Index) const {
  Value *Table = field(B, B.getPtrTy(),
                       offsetof(ptx2ir_block, tid) + Axis * sizeof(void *));
  Value *Entry = B.CreatePtrAdd(Table, B.CreateShl(Index, 2));
  LoadInst *Tid = loadInvariant(B, B.getInt32Ty(), Entry, Table->getName());
  Table->setName(Table->getName() + ".table");
  markLikelyStep(*Tid, Axis == 0, Shape.LikelyRun);
  return bound(Tid, 0, MaxBlockThreads - 1);
}

Value *Environment::computeTid(Builder &B, unsigned Axis, Value *Index) const {
  ArrayRef<uint32_t> Extent = Shape.Extent;
  if (Extent[Axis] == 1)
    return B.getInt32(0);
  bool Outermost = product_of(Extent.drop_front(Axis + 1)) == 1;
  if (is_contained(Extent.take_front(Axis + !Outermost), 0U))
    return lookUpTid(B, Axis, Index);

  uint32_t Stride = product_of(Extent.take_front(Axis));
  Value *Tid = isPowerOf2_32(Stride) ? B.CreateLShr(Index, Log2_32(Stride))
                                     : B.CreateUDiv(Index, B.getInt32(Stride));
  if (Outermost)
    return Tid;
  return isPowerOf2_32(Extent[Axis])
             ? B.CreateAnd(Tid, Extent[Axis] - 1)
             : B.CreateURem(Tid, B.getInt32(Extent[Axis]));
}

Value *Environment::tid(Builder &B, unsigned Axis) const {
  if (Shape.Strip)
    return tidInStrips(B, Axis, Shape.Strip);
  if (!Shape.Extent[0] && Shape.WidthMultiple == WarpSize && Lanes > WarpSize)
    return tidInStrips(B, Axis, WarpSize);
  if (!isFolded() || Shape.WidthMultiple % Lanes)
    return computeTid(B, Axis, threadIndex(B));
  // The gang lies within one row.
  Value *First = computeTid(
      B, Axis, B.CreateMul(F.getArg(GangArgument), B.getInt32(Lanes)));
  return Axis == 0 ? B.CreateAdd(knownMultiple(B, First, Lanes),
                                 F.getArg(LaneArgument))
                   : First;
}

Value *Environment::ntid(Builder &B, unsigned Axis) const {
  if (Shape.Extent[Axis])
    return B.getInt32(Shape.Extent[Axis]);
  Value *Extent = bound(field32(B, offsetof(ptx2ir_block, ntid), Axis), 1,
                        Shape.MaxThreads);
  return Axis == 0 ? knownMultiple(B, Extent, Shape.WidthMultiple) : Extent;
}

Value *Environment::threadCount(Builder &B) const {
  Value *Count = Shape.Strip ? B.CreateMul(stripsInRow(B, Shape.Strip),
                                           B.getInt32(Shape.Strip))
                             : ntid(B, 0);
  for (unsigned Axis : {1, 2})
    Count = B.CreateMul(Count, ntid(B, Axis));
  return Count;
}

Value *Environment::clusterRank(Builder &B) const {
  return bound(field32(B, offsetof(ptx2ir_block, cluster_ctarank)), 0,
               PTX2IR_MAX_CLUSTER_BLOCKS - 1);
}

Value *Environment::inOwnBlock(Builder &B, Value *Offset) const {
  if (!Variables.isInClusters())
    return Offset;
  return B.CreateAdd(B.CreateShl(clusterRank(B), PTX2IR_RANK_SHIFT), Offset);
}

Value *Environment::inLastBlock(Builder &B, Value *Offset) const {
  if (!Variables.isInClusters())
    return Offset;
  Value *Last = B.CreateSub(
      field32(B, offsetof(ptx2ir_block, cluster_nctarank)), B.getInt32(1));
  return B.CreateAdd(B.CreateShl(Last, PTX2IR_RANK_SHIFT), Offset);
}

Value *Environment::warpMemory(Builder &B) const {
  Type *I64 = B.getInt64Ty();
  Value *Warp = B.CreateLShr(threadIndex(B), Log2_32(WarpSize));
  Value *Offset = B.CreateMul(B.CreateZExt(Warp, I64),
                              B.getInt64(Variables.warpMemoryBytes()));
  return B.CreateAdd(field(B, I64, offsetof(ptx2ir_block, warp_memory)),
                     Offset);
}

Value *Environment::dynamicSharedSize(Builder &B) const {
  return field32(B, offsetof(ptx2ir_block, dynamic_shared_bytes));
}

Value *Environment::launchBase(Builder &B, unsigned Space) const {
  return field(B, B.getPtrTy(),
               Space == AddressSpace::Shared  ? offsetof(ptx2ir_block, shared)
               : Space == AddressSpace::Local ? offsetof(ptx2ir_block, local)
                                              : offsetof(ptx2ir_block, params));
}

Value *Environment::launchSize(Builder &B, unsigned Space) const {
  return field32(
      B, Space == AddressSpace::Shared  ? offsetof(ptx2ir_block, shared_bytes)
         : Space == AddressSpace::Local ? offsetof(ptx2ir_block, local_bytes)
                                        : offsetof(ptx2ir_block, param_bytes));
}

} // namespace ptx2ir::cpu
