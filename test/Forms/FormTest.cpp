//===- FormTest.cpp - Every form, compiled against simulated --------------===//
//
// Each form of the instruction table gets a trial, and a kernel holds many. A
// form that no generator takes fails the suite.
//
// A form runs behind a divergent branch, with operands that differ by lane:
// every pair of 32 edge values, then random ones. One whose only input has 8 or
// 16 bits, or packs such values, gets all 65,536. A sample runs again in
// straight-line code and under a guard, with immediates, wider registers and
// sinks. Arithmetic also gets operands whose range LLVM can infer, and on AMD
// GPUs uniform ones. Cache hints, orders and scopes are dealt out among the
// forms. Back ends other than cpu_thread and AMD's get a sample of the memory,
// atomic and copy forms, and all get a sample of the matrix forms.
//
//   PTX2IR_LONG_TESTS     Every form on every chosen back end, with all hints,
//                         orders and scopes, on four times the operands.
//   PTX2IR_FORM_BACKENDS  A regular expression for back ends, named as in the
//                         execution tests. Default:
//                         cpu_any_block|cpu_thread|nvptx_sim|amdgpu_emu
//   PTX2IR_FORM_FILTER    A regular expression for the forms' names.
//   PTX2IR_SEED           Any text. It varies the operands and the samples.
//
//===----------------------------------------------------------------------===//

#include "Execute.h"
#include "Trials.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

#include <gmock/gmock.h>

using llvm::ArrayRef;
using llvm::StringRef;
using namespace ptx2ir;
using namespace ptx2ir::forms;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

std::vector<Configuration> chosenConfigurations() {
  llvm::Regex Wanted(("^(" +
                      setting("PTX2IR_FORM_BACKENDS",
                              "cpu_any_block|cpu_thread|nvptx_sim|amdgpu_emu") +
                      ")$")
                         .str());
  std::vector<Configuration> Chosen = getConfigurations();
  llvm::erase_if(Chosen,
                 [&](const Configuration &C) { return !Wanted.match(C.Name); });
  return Chosen;
}

/// Keeps a batch that failed, and returns the command that runs it.
std::string save(const Batch &B, const Configuration &Config) {
  llvm::SmallString<64> Directory;
  if (llvm::sys::fs::createUniqueDirectory("ptx2ir-forms", Directory))
    return "";
  KernelLaunch Launch = B.launch();
  auto Write = [&](StringRef Name, StringRef Contents) {
    std::error_code Error;
    llvm::raw_fd_ostream((Directory + "/" + Name).str(), Error) << Contents;
  };
  std::string Chip = Config.Options.Target.CPU;
  if (!Chip.empty())
    Chip.insert(0, " --mcpu ");
  Write("trials.ptx", B.text());
  Write("in", llvm::toStringRef(Launch.Arguments[0].Data));
  Write("run",
        llvm::formatv(
            "ptx-run trials.ptx --backend {0}{5} --compare sim --grid {1} "
            "--block {2} in:in out:out:{3} bytes:{4} \"$@\"\n",
            Config.Info->Name, Launch.Grid.X, Launch.Block.X,
            Launch.Arguments[1].Data.size(),
            llvm::toHex(Launch.Arguments[2].Data), Chip)
            .str());
  return ("to repeat it: cd " + Directory + " && sh run\n").str();
}

/// About \p Count of \p Forms, and at least one of each opcode.
std::vector<Form> sample(ArrayRef<Form> Forms, size_t Count, Random &R) {
  std::vector<Form> Chosen;
  for (auto [Index, F] : llvm::enumerate(Forms))
    if (R() % Forms.size() < Count || Index == 0 || Forms[Index - 1].Op != F.Op)
      Chosen.push_back(F);
  return Chosen;
}

bool isMemory(Family Fam) {
  return Fam == Family::Memory || Fam == Family::Atomic;
}

bool isArithmetic(Family Fam) {
  return llvm::is_contained({Family::Integer, Family::Bitwise, Family::Float,
                             Family::Half, Family::Compare, Family::Convert,
                             Family::Video},
                            Fam);
}

bool isAsync(Family Fam) {
  return Fam == Family::AsyncCopy || Fam == Family::Mbarrier ||
         Fam == Family::BulkCopy || Fam == Family::BulkReduce ||
         Fam == Family::ClusterStore || Fam == Family::LaunchControl;
}

bool isMatrix(Family Fam) {
  return Fam == Family::Mma || Fam == Family::Wmma ||
         Fam == Family::MatrixMove || Fam == Family::NarrowMatrixMove;
}

bool isImage(Family Fam) {
  return Fam == Family::Texture || Fam == Family::Surface;
}

/// The forms that docs/amdgpu.md lists as refused.
bool isRefusedOnAMD(const Form &F, const Configuration &Config) {
  bool IsAtomic = F.Op == Opcode::Atom || F.has(Modifier::Relaxed) ||
                  F.has(Modifier::Acquire) || F.has(Modifier::Release);
  // The trial of an arrival has two warps of a wave take different sides.
  return (F.has(Modifier::Arrive) && F.Op != Opcode::BarrierCluster &&
          mayHaveWave64(Config)) ||
         isImage(F.Fam) ||
         (IsAtomic && !F.Types.empty() &&
          byteSize(F.Types[0]) *
                  (F.Fam == Family::Memory ? F.VectorWidth : 1) >=
              16);
}

class Forms : public BackendTest {
protected:
  void check(const Batch &B, bool MustFold);
  void tryAll(ArrayRef<Form> List, BatchOptions Options, size_t BatchSize);
  void tryMatrices(std::vector<Form> List);
  void tryFamily(Family Fam);

  Random Seeds{llvm::xxh3_64bits(setting("PTX2IR_SEED", ""))};
};

void Forms::check(const Batch &B, bool MustFold) {
  Execution Actual = execute(GetParam(), B);
  ASSERT_EQ(Actual.Status, Outcome::Done)
      << Actual.Messages << save(B, GetParam());
  // A batch that falls back to threads says nothing about Fold.
  if (MustFold && GetParam().Info->Name == "cpu")
    EXPECT_THAT(Actual.Remarks, testing::HasSubstr(": folded"))
        << save(B, GetParam());
  Execution Expected = simulate(B);
  ASSERT_EQ(Expected.Status, Outcome::Done)
      << Expected.Messages << save(B, GetParam());
  std::vector<std::string> Reports = B.compare(Expected.Output, Actual.Output);
  EXPECT_TRUE(Reports.empty())
      << llvm::join(Reports, "") << save(B, GetParam());
}

void Forms::tryAll(ArrayRef<Form> List, BatchOptions Options,
                   size_t BatchSize) {
  for (bool WholeBlock : {false, true}) {
    std::vector<Form> Chosen;
    llvm::copy_if(List, std::back_inserter(Chosen), [&](const Form &F) {
      return needsWholeBlock(F) == WholeBlock;
    });
    // One barrier for part of a block would keep the others from folding.
    if (WholeBlock) {
      Options.Where = Placement::Straight;
      BatchSize = 1;
    }
    for (size_t First = 0; First < Chosen.size(); First += BatchSize) {
      Options.Seed = Seeds();
      Batch B(Options);
      for (const Form &F :
           ArrayRef(Chosen).drop_front(First).take_front(BatchSize)) {
        Generator Generate = findGenerator(F);
        ASSERT_TRUE(Generate) << "nothing generates a test of " << F.Name;
        B.beginTrial(F.Name);
        Generate(B, F);
      }
      check(B, !WholeBlock && !isMemory(Chosen[First].Fam));
    }
  }
}

/// Each of these forms is thousands of operations, unless it is native.
void Forms::tryMatrices(std::vector<Form> List) {
  static constexpr const char *Targets[] = {"sm_100a", "sm_89", "sm_70",
                                            "sm_90"};
  bool IsNative = GetParam().Info->Name == "nvptx-sim";
  if (!isLongMode())
    List = sample(List, IsNative ? 64 : 4, Seeds);
  std::shuffle(List.begin(), List.end(), Seeds);
  ArrayRef<Form> Rest = List;
  for (unsigned Turn = 0; !Rest.empty(); ++Turn) {
    ArrayRef<Form> Some =
        Rest.take_front(std::min<size_t>(List.size() / 3 + 1, 16));
    tryAll(Some,
           {.Where = Placement(Turn % 3),
            .Threads = (isLongMode() ? 8 : 4) * Batch::BlockThreads,
            .WholeWarps = true,
            .Target = Targets[IsNative ? 0 : Turn % std::size(Targets)]},
           Some.size());
    Rest = Rest.drop_front(Some.size());
  }
}

void Forms::tryFamily(Family Fam) {
  if (!isImplemented(Fam))
    GTEST_SKIP() << "ptx2ir refuses this family";
  if (hasOwnSuite(Fam))
    GTEST_SKIP() << "test/Tensor has this family";
  if (isImage(Fam) && GetParam().Info->Name.starts_with("cuda"))
    GTEST_SKIP() << "only a GPU's driver can make its handles";
  llvm::Regex Filter(setting("PTX2IR_FORM_FILTER", "."));
  std::vector<Form> All, Narrow, Others;
  forEachForm(isLongMode() ? Coverage::Exhaustive : Coverage::Distinct,
              [&](const Form &F) {
                if (F.Fam != Fam || !Filter.match(F.Name) ||
                    (isForAMD() && isRefusedOnAMD(F, GetParam())))
                  return;
                All.push_back(F);
                (hasNarrowInput(F) ? Narrow : Others).push_back(F);
              });
  if (All.empty())
    GTEST_SKIP() << "no form matches the filter";
  if (isMatrix(Fam))
    return tryMatrices(std::move(All));

  // Compiling has a fixed cost, but grows faster than the kernel does, above
  // all for scattered accesses by whole warps. Most of those forms give the
  // same IR, so a sample serves for Fold.
  bool IsCostly = GetParam().Name != "cpu_thread" && !isForAMD() &&
                  (isMemory(Fam) || isAsync(Fam));
  size_t BatchSize = IsCostly ? 4 : 48;
  if (IsCostly && !isLongMode())
    Others = sample(Others, isAsync(Fam) ? 4 : 96, Seeds);

  // These forms share a few long expansions, in a great many combinations.
  bool IsRepetitive =
      isImage(Fam) || Fam == Family::Quad || Fam == Family::ScaledConvert;
  if (IsRepetitive) {
    BatchSize = 8;
    if (!isLongMode()) {
      bool IsMany = isImage(Fam) && GetParam().Info->Name != "cpu";
      All = Others = sample(Others, IsMany ? 48 : 12, Seeds);
      Narrow = sample(Narrow, 2, Seeds);
    }
  }

  unsigned Threads = (isLongMode() ? 8 : 2) * EdgeThreads;
  size_t Count = isLongMode()                   ? All.size()
                 : isAsync(Fam) || IsRepetitive ? 2
                                                : 48;
  tryAll(Narrow, {Placement::Branch, false, ExhaustiveThreads + EdgeThreads},
         BatchSize);
  tryAll(Others, {Placement::Branch, false, Threads}, BatchSize);
  if (isAsync(Fam) && GetParam().Info->Name == "cpu" && !isLongMode())
    return;
  tryAll(sample(All, Count, Seeds), {Placement::Straight, true, Threads},
         BatchSize);
  tryAll(sample(All, Count / 2, Seeds), {Placement::Guard, true, Threads},
         BatchSize);
  if (!isArithmetic(Fam))
    return;
  // An AMD GPU has other instructions for what its lanes share.
  for (bool Uniform : {false, true})
    if (Uniform ? isForAMD() : Fam != Family::Float && Fam != Family::Half)
      tryAll(sample(All, Count, Seeds),
             {.Varied = true,
              .Threads = Threads,
              .Bounded = true,
              .Uniform = Uniform},
             BatchSize);
}

#define FAMILY(Id, Title, Implemented)                                         \
  TEST_P(Forms, Id) { tryFamily(Family::Id); }
#include "ptx2ir/Sema/Instructions.def"

TEST_P(Forms, SpecialRegisters) {
  Batch B({Placement::Branch});
  trySpecialRegisters(B);
  check(B, /*MustFold=*/true);
}

TEST_P(Forms, TrapsEndTheLaunch) {
  for (const char *Instruction : {"trap;", "brkpt;"}) {
    Batch B({Placement::Guard});
    B.beginTrial(Instruction);
    B.test(Instruction);
    EXPECT_EQ(execute(GetParam(), B).Status, Outcome::Faulted) << Instruction;
  }
}

INSTANTIATE_TEST_SUITE_P(, Forms, testing::ValuesIn(chosenConfigurations()),
                         [](const auto &Info) { return Info.param.Name; });

} // namespace
