//===- FaultsTest.cpp - What the emulator doesn't forgive -----------------===//

#include "Kernel.h"

#include <gmock/gmock.h>

using namespace ptx2ir::test;
using testing::Each;
using testing::HasSubstr;
using testing::Ne;

namespace {

void expectFault(const Emulated &Result, const std::string &Problem) {
  EXPECT_TRUE(Result.IsFault);
  EXPECT_THAT(Result.Problem, HasSubstr(Problem));
}

TEST(Emulator, HangsOnALockContendedWithinAWave) {
  expectFault(runIR("gfx1100", R"(
      store atomic i32 0, ptr addrspace(3) @lds monotonic, align 4
      call void @llvm.amdgcn.s.barrier()
      br label %spin
    spin:
      %old = atomicrmw xchg ptr addrspace(3) @lds, i32 1 monotonic
      %won = icmp eq i32 %old, 0
      br i1 %won, label %done, label %spin
    done:
      store atomic i32 0, ptr addrspace(3) @lds monotonic, align 4)"),
              "deadlock");
}

TEST(Emulator, LetsAWarpWaitForAnotherOnlyInAnotherWave) {
  const char *Body = R"(
      %low = icmp ult i32 %tid, 32
      br i1 %low, label %spin, label %done
    spin:
      %flag = load volatile i32, ptr addrspace(3) @lds
      %set = icmp eq i32 %flag, 7
      br i1 %set, label %done, label %spin
    done:
      store volatile i32 7, ptr addrspace(3) @lds
      store i32 1, ptr addrspace(1) %mine)";
  EXPECT_THAT(runIR("gfx1100", Body).Words, Each(1U));
  expectFault(runIR("gfx942", Body), "deadlock");
}

TEST(Emulator, TakesALongLoopOverOneWordForNoHang) {
  Emulated Result = runIR("gfx942", R"(
      br label %loop
    loop:
      %count = phi i32 [0, %entry], [%next, %loop]
      %same = load volatile i32, ptr addrspace(3) @lds
      %next = add i32 %count, 1
      %more = icmp ult i32 %next, 50000
      br i1 %more, label %loop, label %done
    done:
      store i32 %next, ptr addrspace(1) %mine)");
  EXPECT_EQ(Result.Problem, "");
  EXPECT_THAT(Result.Words, Each(50000U));
}

TEST(Emulator, TakesLongArithmeticForNoHang) {
  Emulated Result = runAssembly("gfx942", R"(
      s_mov_b32 s20, 0
    again:
      s_add_u32 s20, s20, 1
      s_cmp_lt_u32 s20, 6000000
      s_cbranch_scc1 again
      v_mov_b32 v0, s20)");
  EXPECT_EQ(Result.Problem, "");
  EXPECT_THAT(Result.Words, Each(6000000U));
}

TEST(Emulator, TakesAWaitForTheClockForNoHang) {
  // No register keeps the time from one sleep to the next.
  EXPECT_EQ(runAssembly("gfx942", R"(
    again:
      s_mov_b64 s[20:21], 0
      s_sleep 1
      s_memrealtime s[20:21]
      s_waitcnt lgkmcnt(0)
      s_cmp_lt_u32 s20, 1000
      s_cbranch_scc1 again)")
                .Problem,
            "");
}

TEST(Emulator, KeepsAccessesInBounds) {
  for (const char *Chip : {"gfx1100", "gfx90a"}) {
    SCOPED_TRACE(Chip);
    expectFault(runIR(Chip, R"(
        %flat = addrspacecast ptr addrspace(3) @lds to ptr
        %bits = ptrtoint ptr %flat to i64
        %global = inttoptr i64 %bits to ptr addrspace(1)
        store i32 1, ptr addrspace(1) %global)"),
                "invalid write");
    expectFault(runIR(Chip, R"(
        %past = getelementptr i32, ptr addrspace(1) %mine, i32 1
        store i32 1, ptr addrspace(1) %past)"),
                "in global memory, by lane");
    expectFault(runIR(Chip, R"(
        %at = getelementptr i32, ptr addrspace(3) @lds, i32 %tid
        %word = load volatile i32, ptr addrspace(3) %at)"),
                "invalid read of 4 bytes at 0x4 in LDS");
    expectFault(runIR(Chip, R"(
        %array = alloca [8 x i32], addrspace(5)
        %at = getelementptr i32, ptr addrspace(5) %array, i32 %tid
        store volatile i32 1, ptr addrspace(5) %at)"),
                "in scratch");
    expectFault(runIR(Chip, "%old = atomicrmw add ptr addrspace(1) %mine, "
                            "i64 1 monotonic, align 8"),
                "misaligned");
  }
}

TEST(Emulator, KeepsRegistersWithinTheDescriptor) {
  for (const char *Text : {"v_mov_b32 v0, v100", "v_mov_b32 v0, s90",
                           "v_accvgpr_read_b32 v0, a100"})
    expectFault(runAssembly("gfx942", Text), "that its descriptor lacks");
}

TEST(Emulator, StartsWithGarbage) {
  EXPECT_THAT(runAssembly("gfx1100", "v_mov_b32 v0, v7").Words, Each(Ne(0U)));
  for (const char *Body :
       {"%word = load volatile i32, ptr addrspace(3) @lds",
        "%own = alloca i32, addrspace(5)\n"
        "%word = load volatile i32, ptr addrspace(5) %own"}) {
    Emulated Result =
        runIR("gfx1100",
              llvm::Twine(Body) + "\nstore i32 %word, ptr addrspace(1) %mine");
    EXPECT_EQ(Result.Problem, "");
    EXPECT_THAT(Result.Words, Each(Ne(0U)));
  }
}

TEST(Emulator, WantsAWaitBeforeALoadsResultIsUsed) {
  const struct {
    const char *Chip, *Loads, *Enough, *TooLittle, *All;
  } Cases[] = {
      {"gfx942",
       "global_load_dword v3, v[4:5], off\nglobal_load_dword v6, v[4:5], off",
       "s_waitcnt vmcnt(1)", "s_waitcnt vmcnt(2)", "s_waitcnt vmcnt(0)"},
      // From gfx10 on, a store has a counter of its own.
      {"gfx1100",
       "global_load_b32 v3, v[4:5], off\nglobal_store_b32 v[4:5], v1, off",
       "s_waitcnt vmcnt(0)", "s_waitcnt vmcnt(1)", "s_nop 0"},
      {"gfx1201", "ds_bpermute_b32 v3, v1, v1", "s_wait_loadcnt_dscnt 0x100",
       "s_wait_loadcnt_dscnt 0x1", "s_nop 0"}};
  for (auto [Chip, Loads, Enough, TooLittle, All] : Cases) {
    SCOPED_TRACE(Loads);
    auto Run = [&](const char *Wait, const char *Use) {
      return runAssembly(
          Chip,
          (llvm::Twine(Loads) + "\n" + Wait + "\n" + Use + "\n" + All).str());
    };
    EXPECT_EQ(Run(Enough, "v_mov_b32 v0, v3").Problem, "");
    expectFault(Run(TooLittle, "v_mov_b32 v0, v3"), "before its wait");
    expectFault(Run(TooLittle, "v_mov_b32 v3, v1"), "before its wait");
  }
}

TEST(Emulator, WaitsForACounterAtItsLimit) {
  std::string Text = "ds_bpermute_b32 v3, v1, v1\n.rept 15\n"
                     "ds_bpermute_b32 v6, v1, v1\n.endr\n"
                     "s_waitcnt vmcnt(0)\nv_mov_b32 v0, v3";
  EXPECT_EQ(runAssembly("gfx942", Text).Problem, "");
  expectFault(runAssembly("gfx1100", Text), "before its wait");
}

TEST(Emulator, LetsScalarLoadsFinishInAnyOrder) {
  std::string Loads = "v_readfirstlane_b32 s20, v4\n"
                      "v_readfirstlane_b32 s21, v5\n"
                      "s_load_b32 s22, s[20:21]\ns_load_b32 s23, s[20:21]\n";
  std::string Use = "\nv_mov_b32 v0, s22";
  EXPECT_EQ(
      runAssembly("gfx1100", Loads + "s_waitcnt lgkmcnt(0)" + Use).Problem, "");
  expectFault(runAssembly("gfx1100", Loads + "s_waitcnt lgkmcnt(1)" + Use),
              "before its wait");
}

TEST(Emulator, NamesWhatItLacks) {
  for (const char *Text :
       {"v_cubeid_f32 v0, v1, v1, v1", "v_add_f32_e64 v0, v1, v1 mul:2",
        "s_round_mode 0x1"}) {
    Emulated Result = runAssembly("gfx1100", Text);
    EXPECT_FALSE(Result.IsFault);
    EXPECT_THAT(
        Result.Problem,
        HasSubstr(std::string("lacks the gfx1100 instruction '") + Text));
  }
}

} // namespace
