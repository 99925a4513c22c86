//===- Control.cpp - Branches, waits and hardware registers ---------------===//

#include "Wave.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace ptx2ir::emu {

/// What only affects timing, or keeps apart what is never too close here.
static Action bindHint(Statement &S) {
  S.takeAll();
  return [](Wave &) {};
}

static Action bindBranch(Statement &S) {
  StringRef Condition = S.Mnemonic.rsplit('_').second;
  Operand Tested = StringSwitch<Operand>(Condition)
                       .StartsWith("scc", Operand::scalar(SCC))
                       .StartsWith("vcc", S.maskRegister(VCC))
                       .StartsWith("exec", S.maskRegister(EXEC))
                       .Default({});
  bool IfSet = Condition.ends_with("nz") || Condition == "scc1";
  return [=, Distance = 4 * SignExtend64<16>(S[0].Value)](Wave &W) {
    if (bool(W.readScalar(Tested)) == IfSet)
      W.State.PC += Distance;
  };
}

static Action jump(Operand Link, std::optional<Operand> Target) {
  return [=](Wave &W) {
    uint64_t Next = W.State.PC;
    if (Target)
      W.State.PC = W.readScalar(*Target);
    W.writeScalar(Link, Next);
  };
}

static Action bindWait(Statement &S) {
  SmallVector<std::pair<Queue, unsigned>> Limits;
  auto Add = [&](StringRef Counter, unsigned Left) {
    if (Counter == "vmcnt" || Counter == "loadcnt")
      Limits.emplace_back(Loads, Left);
    if (Counter == "vscnt" || Counter == "storecnt")
      Limits.emplace_back(Stores, Left);
    if (Counter == "lgkmcnt" || Counter == "dscnt")
      Limits.emplace_back(LDSAccesses, Left);
    if (Counter == "lgkmcnt" || Counter == "kmcnt")
      Limits.emplace_back(ScalarLoads, Left);
  };
  StringRef Named = S.Mnemonic.drop_front(strlen("s_")).split('_').second;
  auto [First, Second] = Named.split('_');
  if (Named.empty()) {
    // A counter that is not printed is at its limit, which is a wait too.
    S.take("expcnt");
    Add("vmcnt", S.takeNumber("vmcnt").value_or(63));
    Add("lgkmcnt",
        S.takeNumber("lgkmcnt").value_or(S.Machine.Generation == 9 ? 15 : 63));
  } else if (Second.empty()) {
    if (S[0].isRegister())
      S.reject();
    Add(First, S[S.size() - 1].Value);
  } else {
    Add(First, S[0].Value >> 8 & 63);
    Add(Second, S[0].Value & 63);
  }
  return [Limits](Wave &W) {
    for (auto [Q, Left] : Limits)
      W.InFlight.wait(Q, Left);
  };
}

static Action bindBarrier(Statement &S) {
  constexpr uint16_t WorkgroupBarrier = -1;
  if (S.size() && uint16_t(S[0].Value) != WorkgroupBarrier)
    S.reject();
  return [Arrives = !S.Mnemonic.ends_with("wait"),
          Waits = !S.Mnemonic.ends_with("signal")](Wave &W) {
    if (Arrives)
      W.arriveAtBarrier();
    if (Waits)
      W.waitAtBarrier();
  };
}

static Action bindClock(Statement &S) {
  return [To = S[0]](Wave &W) {
    // A tick of this counter is several instructions.
    W.writeScalar(To, W.GPU.Steps / 8);
    ++W.PrivateChanges;
    W.InFlight.issue(ScalarLoads, To);
  };
}

static Action bindMessage(Statement &S) {
  std::optional<StringRef> Message = S.take("sendmsg");
  if (Message == "MSG_DEALLOC_VGPRS")
    return bindHint(S);
  if (Message == "MSG_RTN_GET_REALTIME")
    return bindClock(S);
  if (Message == "MSG_INTERRUPT")
    return [](Wave &W) {
      if (!W.GPU.Host.interrupt(W.readScalar(Operand::scalar(M0))))
        W.fault("an interrupt for no doorbell");
    };
  return nullptr;
}

static Action bindSetRegister(Statement &S) {
  SmallVector<StringRef> Field(split(S.take("hwreg").value_or(""), ", "));
  if (Field[0].starts_with("HW_REG_FLAT_SCR_"))
    return [To = Operand::scalar(FlatScratch + Field[0].ends_with("HI")),
            From = S[0]](Wave &W) { W.writeScalar(To, W.readScalar(From)); };

  // The low byte of MODE must go on rounding to nearest and keeping subnormals.
  constexpr uint64_t FloatMode = 0xf0;
  unsigned Start, Size;
  if (!Field[0].ends_with("_MODE") || Field.size() != 3 || S[0].isRegister() ||
      !to_integer(Field[1], Start) || !to_integer(Field[2], Size) ||
      uint8_t((S[0].Value << Start ^ FloatMode) &
              maskTrailingOnes<uint64_t>(Size) << Start))
    return nullptr;
  return bindHint(S);
}

static Action bindGetRegister(Statement &S) {
  // This field says that the workgroup is in no cluster.
  if (S.take("hwreg") != "HW_REG_IB_STS2, 6, 4")
    return nullptr;
  return [To = S[0]](Wave &W) { W.writeScalar(To, 0); };
}

static Action bindIndexing(Statement &S) {
  unsigned Operands = 0;
  StringRef Names = S.take("gpr_idx").value_or("");
  for (auto [Bit, Name] :
       enumerate(ArrayRef<StringRef>{"SRC0", "SRC1", "SRC2", "DST"}))
    Operands |= Names.contains(Name) << Bit;
  return [Operands, Index = S[0]](Wave &W) {
    W.IndexedOperands = Operands;
    if (Operands)
      W.writeScalar(Operand::scalar(M0), uint8_t(W.readScalar(Index)));
  };
}

using Binder = Action (*)(Statement &);

static void trap(Wave &W) {
  W.fault(W.TrapReason.empty() ? "trap"
                               : ("trap (" + W.TrapReason + ")").str());
}

static constexpr struct {
  StringLiteral Mnemonics;
  Binder Bind;
} Controls[] = {
    {"s_nop v_nop s_clause s_delay_alu s_wait_alu s_waitcnt_depctr s_setprio "
     "s_inst_prefetch s_set_inst_prefetch_distance s_wait_expcnt s_wait_xcnt "
     "s_wait_samplecnt s_wait_bvhcnt",
     bindHint},
    {"s_sleep",
     [](Statement &) -> Action { return [](Wave &W) { W.notePoll(0); }; }},
    {"s_endpgm", [](Statement &) -> Action { return std::mem_fn(&Wave::end); }},
    {"s_trap", [](Statement &) -> Action { return trap; }},
    {"s_branch s_cbranch_scc0 s_cbranch_scc1 s_cbranch_vccz s_cbranch_vccnz "
     "s_cbranch_execz s_cbranch_execnz",
     bindBranch},
    {"s_getpc_b64 s_get_pc_i64",
     [](Statement &S) { return jump(S[0], std::nullopt); }},
    {"s_setpc_b64 s_set_pc_i64", [](Statement &S) { return jump({}, S[0]); }},
    {"s_swappc_b64 s_swap_pc_i64",
     [](Statement &S) { return jump(S[0], S[1]); }},
    {"s_waitcnt s_waitcnt_vscnt s_wait_loadcnt s_wait_storecnt s_wait_dscnt "
     "s_wait_kmcnt s_wait_loadcnt_dscnt s_wait_storecnt_dscnt",
     bindWait},
    {"s_barrier s_barrier_signal s_barrier_wait", bindBarrier},
    {"s_memrealtime", bindClock},
    {"s_sendmsg s_sendmsg_rtn_b64", bindMessage},
    {"s_setreg_b32 s_setreg_imm32_b32", bindSetRegister},
    {"s_getreg_b32", bindGetRegister},
    {"s_set_gpr_idx_on s_set_gpr_idx_off", bindIndexing}};

Action bindControl(Statement &S) {
  static const StringMap<Binder> Binders = [] {
    StringMap<Binder> All;
    for (const auto &[Mnemonics, Bind] : Controls)
      for (StringRef Mnemonic : split(Mnemonics, ' '))
        All[Mnemonic] = Bind;
    return All;
  }();
  Binder Bind = Binders.lookup(S.Mnemonic);
  return Bind ? Bind(S) : nullptr;
}

} // namespace ptx2ir::emu
