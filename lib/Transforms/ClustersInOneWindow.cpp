//===- ClustersInOneWindow.cpp - A cluster as one thread of the host has it ==//

#include "Expander.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Runtime/abi.h"
#include "ptx2ir/Transforms/Expansions.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ptx2ir;

/// Each flag of a tensor load reaches other blocks.
static bool hasFlags(const User *Load) {
  return !cast<Constant>(cast<CallInst>(Load)->arg_end()[-1])->isNullValue();
}

bool ptx2ir::seesClusters(const Module &M) {
  return any_of(M, [](const Function &F) {
    if (getPrimitive(&F) == Primitive::TensorLoad)
      return any_of(F.users(), hasFlags);
    // A pair does nothing with tensor memory until it has allocated some.
    if (getPrimitive(&F) == Primitive::TmemPeerIsReady)
      return !F.use_empty();
    if (std::optional<Primitive> P = getPrimitive(&F))
      return !F.use_empty() && P >= Primitive::ClusterIdX &&
             P <= Primitive::ClusterWait;
    return getLaunchBounds(F).RequiredCluster.has_value();
  });
}

static Value *toShared(IRBuilderBase &B, Value *Pointer) {
  Type *Shared = B.getPtrTy(AddressSpace::SharedCluster);
  return B.CreatePtrToInt(B.CreateAddrSpaceCast(Pointer, Shared),
                          B.getInt32Ty());
}

static Value *rankOf(IRBuilderBase &B, Value *Pointer) {
  return B.CreateLShr(toShared(B, Pointer), PTX2IR_RANK_SHIFT);
}

/// As on a GPU, a rank outside the cluster faults only at an access. The window
/// has guards in the places of such ranks, up to this limit.
static Value *mapToBlock(Expander &B) {
  Value *Rank = B.CreateBinaryIntrinsic(Intrinsic::umin, B.arg(1),
                                        B.getInt32(PTX2IR_MAX_CLUSTER_BLOCKS));
  Value *Offset = B.CreateAnd(toShared(B, B.arg(0)),
                              maskTrailingOnes<uint32_t>(PTX2IR_RANK_SHIFT));
  Value *Address = B.CreateOr(Offset, B.CreateShl(Rank, PTX2IR_RANK_SHIFT));
  return B.CreateAddrSpaceCast(
      B.CreateIntToPtr(Address, B.getPtrTy(AddressSpace::SharedCluster)),
      B.Call.getType());
}

/// The shared window will be the whole cluster's.
static Value *isInOwnBlock(Expander &B) {
  Value *InCluster =
      createPrimitive(B, Primitive::IsSpace,
                      {B.arg(0), B.getInt32(AddressSpace::SharedCluster)});
  Value *Rank = rankOf(B, B.CreateIntToPtr(B.arg(0), B.getPtrTy()));
  Value *Own = createPrimitive(B, Primitive::ClusterCtaRank);
  return B.CreateAnd(InCluster, B.CreateICmpEQ(Rank, Own));
}

static bool expand(Expander &B, Primitive P) {
  Value *Result = nullptr;
  switch (P) {
  case Primitive::IsSpace:
    if (B.constant(1) != AddressSpace::Shared)
      return false;
    Result = isInOwnBlock(B);
    break;
  case Primitive::MapToBlock:
    Result = mapToBlock(B);
    break;
  case Primitive::BlockOf:
    Result = rankOf(B, B.arg(0));
    break;
  case Primitive::ClusterArrive:
  case Primitive::ClusterWait:
    createPrimitive(B,
                    P == Primitive::ClusterWait ? Primitive::Barrier
                                                : Primitive::BarrierArrive,
                    {B.getInt32(PTX2IR_CLUSTER_BARRIER),
                     B.getInt32(PTX2IR_WHOLE_CLUSTER), B.arg(0)});
    break;
  default:
    return false;
  }
  B.finish(Result);
  return true;
}

bool ptx2ir::placeClustersInOneWindow(Function &F) {
  bool Changed = expandEach(F, expand);
  return narrowClusterSpace(F) || Changed;
}
