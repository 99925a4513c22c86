//===- AsyncTrials.cpp - Asynchronous copies, mbarriers and clusters ------===//
//
// Each thread has an mbarrier and two cells of its own in shared memory.
//
//===----------------------------------------------------------------------===//

#include "Trials.h"

#include "llvm/ADT/StringExtras.h"

using llvm::formatv;
using llvm::StringRef;
using llvm::utostr;
using namespace ptx2ir::ptx;

namespace ptx2ir::forms {

constexpr unsigned CellBytes = 32;

/// Sets up %to, %from, %barrier, its generic address %anywhere, and %policy.
static void prepareCells(Batch &B) {
  B.prepare(formatv(".shared .align 16 .b8 stages[{0}];"
                    " .reg .b64 %to, %from, %barrier, %anywhere;"
                    " mov.u64 %to, stages; mad.wide.u32 %to, %t, {1}, %to;"
                    " add.u64 %from, %to, {2}; add.u64 %barrier, %from, {2};"
                    " cvta.shared.u64 %anywhere, %barrier;",
                    3 * CellBytes * Batch::BlockThreads, 3 * CellBytes,
                    CellBytes)
                .str());
  B.prepare(
      ".reg .b64 %policy; createpolicy.fractional.L2::evict_last.b64 %policy;");
}

static std::string barrierFor(const Form &F) {
  return F.Spaces.empty() ? "%anywhere" : "%barrier";
}

/// A register that holds \p Least plus a multiple of \p Step, up to \p Most.
static std::string between(Batch &B, unsigned Least, unsigned Most,
                           unsigned Step = 1) {
  return B.input(
      formatv("{0} to {1} by {2}", Least, Most, Step), 32, [&](unsigned) {
        return Least + B.Chance() % ((Most - Least) / Step + 1) * Step;
      });
}

/// Fills a cell with values of \p Ty, from the column at \p Position and
/// others.
static void fill(Batch &B, StateSpace Space, StringRef Cell, Type Ty,
                 unsigned Position) {
  for (unsigned Offset = 0; Offset != CellBytes; Offset += byteSize(Ty))
    B.emit("st.{0}.b{1} [{2}+{3}], {4};", spelling(Space), bitWidth(Ty), Cell,
           Offset, B.input(Ty, Position + 2 * (Offset != 0)));
}

static void dumpDestination(Batch &B) {
  for (unsigned Offset = 0; Offset != CellBytes; Offset += 8) {
    std::string Word = B.fresh(64);
    B.emit("ld.shared.b64 {0}, [%to+{1}];", Word, Offset);
    B.output(Word);
  }
}

/// A register that points to random bytes in global memory.
static std::string globalSource(Batch &B) {
  std::string Pointer = B.fresh(64);
  B.emit("add.u64 {0}, %in{1}, {2};", Pointer, CellBytes, B.noise(CellBytes));
  return Pointer;
}

/// Outputs whether the mbarrier is in an odd phase.
static void outputPhase(Batch &B) {
  std::string IsOdd = B.fresh(1);
  B.emit("mbarrier.test_wait.parity.shared.b64 {0}, [%barrier], 0;", IsOdd);
  B.output(IsOdd);
}

static void tryCopy(Batch &B, const Form &F) {
  prepareCells(B);
  llvm::ArrayRef<uint64_t> Sizes = F.Operands[2].Values;
  unsigned Size = Sizes[B.Chance() % Sizes.size()];
  fill(B, StateSpace::Shared, "%to", Type::B64, 0);
  tryForm(B, F,
          {{"to", "%to+" + utostr(Size)},
           {"from", globalSource(B)},
           {"size", utostr(Size)},
           {"filled", B.oneIn(4) ? "" : between(B, 0, Size)},
           {"policy", "%policy"}});
  B.emit("cp.async.wait_all;");
  dumpDestination(B);
}

/// Each form stands in its place in a pipeline of two groups.
static void tryGroups(Batch &B, const Form &) {
  prepareCells(B);
  std::string From = globalSource(B), First = B.fresh(64);
  for (unsigned Offset : {0, 16}) {
    B.emit("cp.async.cg.shared.global [%to+{0}], [{1}+{0}], 16;", Offset, From);
    B.emit("cp.async.commit_group;");
  }
  B.emit("cp.async.wait_group 1; ld.shared.b64 {0}, [%to+8];", First);
  B.output(First);
  B.emit("cp.async.wait_all;");
  dumpDestination(B);
}

/// Outputs what has arrived once \p Size bytes have.
static void awaitBytes(Batch &B, StringRef Size) {
  B.emit("mbarrier.arrive.expect_tx.shared.b64 _, [%barrier], {0};", Size);
  if (B.Options.Waits)
    B.emit("{{ wait: mbarrier.try_wait.parity.shared.b64 {0}, [%barrier], 0;"
           " @!{0} bra wait; }",
           B.fresh(1));
  outputPhase(B);
  dumpDestination(B);
}

static void tryBulk(Batch &B, const Form &F) {
  prepareCells(B);
  Type Ty = F.Types.empty() ? Type::B64 : F.Types[0];
  std::string Size = between(B, 16, CellBytes, 16), To = "%to", From = "%from";
  bool ToGlobal = F.Spaces[0] == StateSpace::Global;
  if (ToGlobal) {
    To = B.fresh(64);
    std::string Cell = B.cell(CellBytes);
    auto [Base, Offset] = StringRef(Cell).split('+');
    B.emit("add.u64 {0}, {1}, {2};", To, Base, Offset);
  }
  fill(B, F.Spaces[0], To, Ty, 0);
  if (F.Spaces[1] == StateSpace::Global)
    From = globalSource(B);
  else
    fill(B, StateSpace::Shared, From, Ty, 1);

  B.emit("mbarrier.init.shared.b64 [%barrier], 1; fence.proxy.async;");
  std::map<StringRef, std::string> Given = {{"to", To},
                                            {"from", From},
                                            {"size", Size},
                                            {"barrier", "%barrier"},
                                            {"policy", "%policy"}};
  if (F.has(Modifier::MulticastCluster))
    Given["mask"] = "1";
  tryForm(B, F, Given);
  if (ToGlobal)
    return B.emit("cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;");
  awaitBytes(B, Size);
}

/// st.async, red.async and try_cancel, on the block's own memory.
static void trySignal(Batch &B, const Form &F) {
  prepareCells(B);
  Type Ty = F.Types[0];
  fill(B, StateSpace::Shared, "%to", Ty == Type::B128 ? Type::B64 : Ty, 1);
  std::string To = B.fresh(64);
  B.emit("{0}.u64 {1}, %to;", F.Spaces.empty() ? "cvta.shared" : "mov", To);
  B.emit("mbarrier.init.shared.b64 [%barrier], 1; fence.proxy.async;");
  tryForm(B, F, {{"a", To}, {"response", To}, {"barrier", barrierFor(F)}});
  awaitBytes(B, utostr(uint64_t(byteSize(Ty)) * F.VectorWidth));
}

static void tryBulkStore(Batch &B, const Form &F) {
  prepareCells(B);
  fill(B, StateSpace::Shared, "%to", Type::B64, 0);
  std::string To = B.fresh(64), Size = B.fresh(64);
  B.emit("cvt.u64.u32 {0}, {1};", Size, between(B, 0, CellBytes - 8, 8));
  B.emit("{0}.u64 {1}, %to;", F.Spaces.empty() ? "cvta.shared" : "mov", To);
  tryForm(B, F, {{"a", To + "+8"}, {"size", Size}});
  dumpDestination(B);
}

/// What these do can't be seen, so it is enough that they compile and run.
static void tryInvisible(Batch &B, const Form &F) {
  prepareCells(B);
  B.emit("mbarrier.init.shared.b64 [%barrier], 1;");
  tryForm(
      B, F,
      {{"a", F.Op == Opcode::MbarrierInval ? barrierFor(F) : globalSource(B)},
       {"size", "32"},
       {"pending", "1"},
       {"policy", "%policy"}});
}

/// Outputs the pending count, and then arrives until the phase ends.
static void drain(Batch &B) {
  std::string State = B.fresh(64), Pending = B.fresh(32);
  B.emit("mbarrier.arrive.noComplete.shared.b64 {0}, [%barrier], 1;", State);
  B.emit("mbarrier.pending_count.b64 {0}, {1};", Pending, State);
  B.output(Pending);
  B.emit("sub.u32 %x, {0}, 1; mbarrier.arrive.shared.b64 _, [%barrier], %x;",
         Pending);
  outputPhase(B);
}

/// An operation on the counts, of which the next two phases show the effect.
static void tryCounts(Batch &B, const Form &F) {
  prepareCells(B);
  std::string Count = between(B, 1, 1000);
  std::string Total = between(B, 1002, (1 << 20) - 1);
  bool IsInit = F.Op == Opcode::MbarrierInit;
  bool Expects = F.Op == Opcode::MbarrierExpectTx || F.has(Modifier::ExpectTx);
  B.emit("mbarrier.init.shared.b64 [%barrier], {0};", IsInit ? "5" : Total);
  if (IsInit)
    B.test("mbarrier.inval.shared.b64 [%barrier];");
  bool HasState =
      F.Operands[0].IsDestination && F.Operands[0].Kind != OperandKind::Sink;
  tryForm(B, F,
          {{"d", HasState ? B.fresh(64) : "_"},
           {"_", "_"},
           {"a", barrierFor(F)},
           {"count", IsInit ? Total : Count},
           {"bytes", Count}});
  if (B.Options.Waits && F.Op == Opcode::CpAsyncMbarrierArrive)
    B.emit("cp.async.wait_all; nanosleep.u32 10000;");
  drain(B);
  if (Expects || F.Op == Opcode::MbarrierCompleteTx) {
    B.test(formatv("mbarrier.{0}_tx.shared.b64 [%barrier], {1};",
                   Expects ? "complete" : "expect", Count)
               .str());
    outputPhase(B);
  }
  drain(B);
}

/// Tests in each of three phases, before and after it ends.
static void tryWait(Batch &B, const Form &F) {
  prepareCells(B);
  std::string State = B.fresh(64);
  B.emit("mbarrier.init.shared.b64 [%barrier], 2;");
  for (unsigned Arrival = 0; Arrival != 6; ++Arrival) {
    B.emit("mbarrier.arrive.shared.b64 {0}, [%barrier];", State);
    tryForm(B, F,
            {{"a", barrierFor(F)},
             {"state", State},
             {"parity", utostr(Arrival / 2 % 2)},
             {"time", Arrival % 2 ? "" : "1"}});
  }
}

static void tryPendingCount(Batch &B, const Form &) {
  prepareCells(B);
  B.emit("mbarrier.init.shared.b64 [%barrier], {0};", between(B, 2, 1000));
  drain(B);
}

/// Each thread reads what one in another warp wrote before it arrived.
static void tryClusterBarrier(Batch &B, const Form &F) {
  prepareCells(B);
  bool IsWait = F.has(Modifier::Wait);
  std::string Other = B.fresh(64), Word = B.fresh(32);
  B.emit("add.u32 %x, %i, {0}; st.shared.b32 [%to], %x; fence.acq_rel.cluster;",
         B.Chance() % 1000);
  B.test(IsWait ? "barrier.cluster.arrive;" : F.Name + ";");
  B.emit("xor.b32 %x, %t, 65; sub.u32 %x, %x, %t;"
         " mad.wide.s32 {0}, %x, {1}, %to;",
         Other, 3 * CellBytes);
  B.test(IsWait ? F.Name + ";" : "barrier.cluster.wait;");
  B.emit("ld.shared.b32 {0}, [{1}]; bar.sync 0;", Word, Other);
  B.output(Word);
}

/// mapa and getctarank, on the address of a word that holds a known value.
static void tryClusterAddress(Batch &B, const Form &F) {
  prepareCells(B);
  unsigned Bits = bitWidth(F.Types[0]);
  std::string Address = B.fresh(Bits);
  B.emit("st.shared.b32 [%barrier], %i; cvt.u{0}.u64 {1}, {2};", Bits, Address,
         barrierFor(F));
  if (F.Op == Opcode::Getctarank)
    return tryForm(B, F, {{"a", Address}});
  std::string Word = B.fresh(32);
  tryForm(B, F, {{"d", Address}, {"a", Address}, {"rank", "0"}});
  B.emit("ld{0}.b32 {1}, [{2}];", F.Spaces.empty() ? "" : ".shared::cluster",
         Word, Address);
  B.output(Word);
}

Generator findAsyncGenerator(const Form &F) {
  using enum Opcode;
  switch (F.Op) {
  case CpAsync:
    return tryCopy;
  case CpAsyncCommitGroup:
  case CpAsyncWaitGroup:
  case CpAsyncWaitAll:
    return tryGroups;
  case CpAsyncBulk:
  case CpReduceAsyncBulk:
    return tryBulk;
  case StAsync:
  case RedAsync:
  case ClusterlaunchcontrolTryCancel:
    return trySignal;
  case ClusterlaunchcontrolQueryCancel:
    return [](Batch &B, const Form &Query) { tryForm(B, Query, {}); };
  case StBulk:
    return tryBulkStore;
  case ApplypriorityAsyncBulk:
  case CpAsyncBulkPrefetch:
  case CpAsyncBulkCommitGroup:
  case CpAsyncBulkWaitGroup:
  case MbarrierInval:
    return tryInvisible;
  case MbarrierInit:
  case MbarrierExpectTx:
  case MbarrierCompleteTx:
  case MbarrierArrive:
  case MbarrierArriveDrop:
  case CpAsyncMbarrierArrive:
    return tryCounts;
  case MbarrierTestWait:
  case MbarrierTryWait:
    return tryWait;
  case MbarrierPendingCount:
    return tryPendingCount;
  case BarrierCluster:
    return tryClusterBarrier;
  case Mapa:
  case Getctarank:
    return tryClusterAddress;
  default:
    return nullptr;
  }
}

} // namespace ptx2ir::forms
