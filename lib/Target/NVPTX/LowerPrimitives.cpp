//===- LowerPrimitives.cpp - Primitives as NVVM intrinsics ----------------===//

#include "Passes.h"

#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::Intrinsic;
using namespace ptx2ir;
using namespace ptx2ir::nvptx;

/// The primitives that differ from an intrinsic only in name.
static constexpr std::pair<Primitive, ID> Renamed[] = {
    {Primitive::TidX, nvvm_read_ptx_sreg_tid_x},
    {Primitive::TidY, nvvm_read_ptx_sreg_tid_y},
    {Primitive::TidZ, nvvm_read_ptx_sreg_tid_z},
    {Primitive::NTidX, nvvm_read_ptx_sreg_ntid_x},
    {Primitive::NTidY, nvvm_read_ptx_sreg_ntid_y},
    {Primitive::NTidZ, nvvm_read_ptx_sreg_ntid_z},
    {Primitive::CtaIdX, nvvm_read_ptx_sreg_ctaid_x},
    {Primitive::CtaIdY, nvvm_read_ptx_sreg_ctaid_y},
    {Primitive::CtaIdZ, nvvm_read_ptx_sreg_ctaid_z},
    {Primitive::NCtaIdX, nvvm_read_ptx_sreg_nctaid_x},
    {Primitive::NCtaIdY, nvvm_read_ptx_sreg_nctaid_y},
    {Primitive::NCtaIdZ, nvvm_read_ptx_sreg_nctaid_z},
    {Primitive::ClusterIdX, nvvm_read_ptx_sreg_clusterid_x},
    {Primitive::ClusterIdY, nvvm_read_ptx_sreg_clusterid_y},
    {Primitive::ClusterIdZ, nvvm_read_ptx_sreg_clusterid_z},
    {Primitive::NClusterIdX, nvvm_read_ptx_sreg_nclusterid_x},
    {Primitive::NClusterIdY, nvvm_read_ptx_sreg_nclusterid_y},
    {Primitive::NClusterIdZ, nvvm_read_ptx_sreg_nclusterid_z},
    {Primitive::ClusterCtaIdX, nvvm_read_ptx_sreg_cluster_ctaid_x},
    {Primitive::ClusterCtaIdY, nvvm_read_ptx_sreg_cluster_ctaid_y},
    {Primitive::ClusterCtaIdZ, nvvm_read_ptx_sreg_cluster_ctaid_z},
    {Primitive::ClusterNCtaIdX, nvvm_read_ptx_sreg_cluster_nctaid_x},
    {Primitive::ClusterNCtaIdY, nvvm_read_ptx_sreg_cluster_nctaid_y},
    {Primitive::ClusterNCtaIdZ, nvvm_read_ptx_sreg_cluster_nctaid_z},
    {Primitive::ClusterCtaRank, nvvm_read_ptx_sreg_cluster_ctarank},
    {Primitive::ClusterNCtaRank, nvvm_read_ptx_sreg_cluster_nctarank},
    {Primitive::IsExplicitCluster, nvvm_is_explicit_cluster},
    {Primitive::LaneId, nvvm_read_ptx_sreg_laneid},
    {Primitive::WarpId, nvvm_read_ptx_sreg_warpid},
    {Primitive::NWarpId, nvvm_read_ptx_sreg_nwarpid},
    {Primitive::SmId, nvvm_read_ptx_sreg_smid},
    {Primitive::NSmId, nvvm_read_ptx_sreg_nsmid},
    {Primitive::DynamicSharedSize, nvvm_read_ptx_sreg_dynamic_smem_size},
    {Primitive::TotalSharedSize, nvvm_read_ptx_sreg_total_smem_size},
    {Primitive::Clock, nvvm_read_ptx_sreg_clock64},
    {Primitive::GlobalTimer, nvvm_read_ptx_sreg_globaltimer},
    {Primitive::WarpSync, nvvm_bar_warp_sync},
    {Primitive::Ballot, nvvm_vote_ballot_sync},
    {Primitive::Match, nvvm_match_any_sync_i64},
    {Primitive::ActiveMask, nvvm_activemask},
    {Primitive::Yield, nvvm_nanosleep},
    {Primitive::Exit, nvvm_exit},
    {Primitive::Trap, trap}};

static constexpr std::pair<Primitive, StringLiteral> SystemCalls[] = {
    {Primitive::Printf, "vprintf"},
    {Primitive::AssertFail, "__assertfail"},
    {Primitive::Malloc, "malloc"},
    {Primitive::Free, "free"}};

static ID getReduction(ReduceOp Op) {
  switch (Op) {
  case ReduceOp::Add:
    return nvvm_redux_sync_add;
  case ReduceOp::SMin:
    return nvvm_redux_sync_min;
  case ReduceOp::SMax:
    return nvvm_redux_sync_max;
  case ReduceOp::UMin:
    return nvvm_redux_sync_umin;
  case ReduceOp::UMax:
    return nvvm_redux_sync_umax;
  case ReduceOp::And:
    return nvvm_redux_sync_and;
  case ReduceOp::Or:
    return nvvm_redux_sync_or;
  case ReduceOp::Xor:
    return nvvm_redux_sync_xor;
  }
  llvm_unreachable("unknown operator");
}

static unsigned getLeastSM(Primitive P) {
  switch (P) {
  case Primitive::Reduce:
    return 80;
  case Primitive::Match:
  case Primitive::Yield:
    return 70;
  default:
    return 30;
  }
}

static unsigned getConstant(const Value *V) {
  return cast<ConstantInt>(V)->getZExtValue();
}

static Value *createAssembly(IRBuilderBase &B, Type *Result, StringRef Text,
                             StringRef Constraints, ArrayRef<Value *> Args) {
  SmallVector<Type *> Params;
  for (Value *Arg : Args)
    Params.push_back(Arg->getType());
  return B.CreateCall(InlineAsm::get(FunctionType::get(Result, Params, false),
                                     Text, Constraints, false),
                      Args);
}

static Value *createIsSpace(IRBuilderBase &B, Value *Address, unsigned Space) {
  if (Space == AddressSpace::Param)
    return createAssembly(B, B.getInt1Ty(), "isspacep.param $0, $1;", "=b,l",
                          Address);
  ID Test = Space == AddressSpace::Global   ? nvvm_isspacep_global
            : Space == AddressSpace::Shared ? nvvm_isspacep_shared
            : Space == AddressSpace::SharedCluster
                ? nvvm_isspacep_shared_cluster
            : Space == AddressSpace::Const ? nvvm_isspacep_const
                                           : nvvm_isspacep_local;
  return B.CreateIntrinsic(Test, {B.CreateIntToPtr(Address, B.getPtrTy())});
}

/// \p Args are those of the primitive, and \p Stem names its intrinsics.
static Value *createBarrier(IRBuilderBase &B, StringRef Stem,
                            SmallVector<Value *> Args) {
  bool IsAligned = getConstant(Args[2]);
  bool IsForAll =
      Stem != "arrive" && PatternMatch::match(Args[1], PatternMatch::m_Zero());
  Args.erase(&Args[IsForAll ? 1 : 2], &Args[2] + 1);
  std::string Name =
      ("llvm.nvvm.barrier.cta." + Stem + (IsAligned ? ".aligned" : "") +
       (IsForAll ? ".all" : ".count"))
          .str();
  return B.CreateIntrinsic(lookupIntrinsicID(Name), Args);
}

static Value *createClusterBarrier(IRBuilderBase &B, StringRef Stem,
                                   Value *IsAligned) {
  std::string Name = ("llvm.nvvm.barrier.cluster." + Stem +
                      (getConstant(IsAligned) ? ".aligned" : ""))
                         .str();
  return B.CreateIntrinsic(lookupIntrinsicID(Name), {});
}

/// Calls \p OnGeneric or \p OnCluster, by the space of the first of \p Args.
static Value *callOnAddress(IRBuilderBase &B, ID OnGeneric, ID OnCluster,
                            SmallVector<Value *> Args) {
  if (Args[0]->getType()->getPointerAddressSpace() == AddressSpace::Generic)
    return B.CreateIntrinsic(OnGeneric, Args);
  // The intrinsics want a shared pointer, though the instructions take any of
  // the cluster's. A cast would convert it, and lose its block.
  Args[0] = B.CreateIntToPtr(B.CreatePtrToInt(Args[0], B.getInt64Ty()),
                             B.getPtrTy(AddressSpace::Shared));
  return B.CreateIntrinsic(OnCluster, Args);
}

/// Returns null if NVPTX has nothing for \p P.
static Value *lowerCall(CallInst &Call, Primitive P) {
  IRBuilder<> B(&Call);
  SmallVector<Value *> Args(Call.args());
  for (auto [From, To] : Renamed)
    if (From == P)
      return B.CreateIntrinsic(To, Args);
  for (auto [From, Name] : SystemCalls)
    if (From == P)
      return B.CreateCall(
          Call.getModule()->getOrInsertFunction(Name, Call.getFunctionType()),
          Args);

  switch (P) {
  case Primitive::GridId:
    // The intrinsic has only 32 bits.
    return createAssembly(B, B.getInt64Ty(), "mov.u64 $0, %gridid;", "=l", {});
  case Primitive::EnvReg:
    return B.CreateIntrinsic(
        lookupIntrinsicID("llvm.nvvm.read.ptx.sreg.envreg" +
                          std::to_string(getConstant(Args[0]))),
        {});
  case Primitive::IsSpace:
    return createIsSpace(B, Args[0], getConstant(Args[1]));
  case Primitive::Barrier:
    return createBarrier(B, "sync", Args);
  case Primitive::BarrierArrive:
    return createBarrier(B, "arrive", Args);
  case Primitive::BarrierCount:
    return createBarrier(B, "red.popc", Args);
  case Primitive::ClusterArrive:
    return createClusterBarrier(
        B, getConstant(Args[1]) ? "arrive.relaxed" : "arrive", Args[0]);
  case Primitive::ClusterWait:
    return createClusterBarrier(B, "wait", Args[0]);
  case Primitive::MapToBlock:
    return callOnAddress(B, nvvm_mapa, nvvm_mapa_shared_cluster, Args);
  case Primitive::BlockOf:
    return callOnAddress(B, nvvm_getctarank, nvvm_getctarank_shared_cluster,
                         Args);
  case Primitive::Shuffle:
    Args.push_back(B.getInt32(WarpSize - 1));
    return B.CreateIntrinsic(nvvm_shfl_sync_idx_i32, Args);
  case Primitive::Reduce:
    return B.CreateIntrinsic(getReduction(ReduceOp(getConstant(Args[2]))),
                             {Args[1], Args[0]});
  default:
    return nullptr;
  }
}

void nvptx::lowerPrimitives(Function &F, const Chip &GPU, Diagnostics &Diags) {
  for (auto [Call, P] : collectPrimitiveCalls(F)) {
    Value *Result = GPU.getSM() < getLeastSM(P) ? nullptr : lowerCall(*Call, P);
    if (!Result) {
      Diags.error(locate(Diags, *Call),
                  "this instruction is not supported on " + GPU.getName());
      continue;
    }
    replaceAndName(*Call, *Result);
    Call->eraseFromParent();
  }
}
