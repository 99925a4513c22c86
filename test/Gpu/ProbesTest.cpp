//===- ProbesTest.cpp - The forms, and the files in probes/ ---------------===//
//
// In such a file, a line `NAME: VARIANT... [TARGET] [faults]` is followed by
// the indented text of a trial, for addTrial(). Each variant is a launch.
//
//===----------------------------------------------------------------------===//

#include "Probe.h"
#include "Runner.h"
#include "Trials.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::forms;

namespace {

class Files : public Probes {
protected:
  void probeFile(StringRef Group, unsigned Threads, ProbeOptions How);
};

void Files::probeFile(StringRef Group, unsigned Threads, ProbeOptions How) {
  auto File = MemoryBuffer::getFile(PTX2IR_SOURCE_DIR "/test/Gpu/probes/" +
                                    Group + ".txt");
  ASSERT_TRUE(File);
  for (line_iterator Line(**File, /*SkipBlanks=*/true, '#');
       !Line.is_at_end();) {
    auto [Name, Rest] = (Line++)->split(": ");
    auto Variants = to_vector(split(Rest, ' '));
    How.Faults = Variants.back() == "faults";
    Variants.pop_back_n(How.Faults);
    StringRef Target =
        Variants.back().starts_with("sm_") ? Variants.pop_back_val() : "sm_80";
    std::string Text;
    for (; !Line.is_at_end() && Line->starts_with(" "); ++Line)
      Text += (*Line + "\n").str();
    for (StringRef Variant : Variants) {
      std::string Launch = (Group + "/" + Name + "." + Variant).str();
      if (!isWanted(Launch))
        continue;
      Batch B({.Threads = Threads, .Target = Target, .Version = DriverVersion});
      addTrial(B, StringRef(Text).trim(), Variant,
               /*HidesNaNs=*/Group == "fusion");
      probe(Launch, B, How);
    }
  }
}

TEST_F(Files, Fusion) { probeFile("fusion", 2 * EdgeThreads, {.Fmad = true}); }

TEST_F(Files, Choices) { probeFile("choices", 2 * EdgeThreads, {}); }

TEST_F(Files, Approx) {
  if (!test::isLongMode() && !std::getenv("PTX2IR_PACK"))
    GTEST_SKIP() << "the sweeps need PTX2IR_LONG_TESTS";
  probeFile("approx", 1 << 12, {.Fmad = true, .Reference = findBackend("cpu")});
}

bool suitsTheDriver(const ptx::Form &F) {
  using enum ptx::Opcode;
  if ((F.Op == Shfl || F.Op == Vote) && !F.has(ptx::Modifier::Sync))
    return false; // These ended with sm_70.
  // The trials of images make handles of ptx2ir's own.
  return isImplemented(F.Fam) && !hasOwnSuite(F.Fam) &&
         F.Needs.versionName() <= DriverVersion && !findImageGenerator(F);
}

/// What keeps \p F apart from others of its opcode: its size of launch, or that
/// differences.txt has to name it.
StringRef kindOf(const ptx::Form &F) {
  if (F.Fam == ptx::Family::Wmma && F.Shape.M != F.Shape.N)
    return "-oblong";
  if (F.head().space() == ptx::StateSpace::Param)
    return "-param";
  return hasNarrowInput(F) ? "-narrow" : "";
}

/// Forms share a launch only with others of their opcode, and all have one
/// seed. So a change to the table leaves most expected values valid, and many
/// launches have the same input.
TEST_F(Probes, Forms) {
  std::map<std::string, std::vector<ptx::Form>> Groups;
  forEachForm(ptx::Coverage::Distinct, [&](const ptx::Form &F) {
    ptx::Requirement Needs = F.Needs;
    Needs.SM = std::max(Needs.SM, 90U);
    if (suitsTheDriver(F))
      Groups[formatv("{0}{1}-{2}", spelling(F.Op), kindOf(F),
                     Needs.targetName())]
          .push_back(F);
  });
  for (const auto &[Name, Group] : Groups) {
    const ptx::Form &First = Group.front();
    bool IsValue = findValueGenerator(First);
    size_t Size = needsWholeBlock(First)              ? 1
                  : IsValue && !hasNarrowInput(First) ? 32
                                                      : 8;
    for (size_t At = 0; At < Group.size(); At += Size) {
      std::string Launch = "forms/" + Name + "-" + utostr(At / Size);
      if (!isWanted(Launch))
        continue;
      Batch B({.Threads = hasNarrowInput(First)        ? ExhaustiveThreads
                          : IsValue                    ? 2 * EdgeThreads
                          : findMatrixGenerator(First) ? 4 * Batch::BlockThreads
                                                       : EdgeThreads,
               .Waits = true,
               .InClusters = Name.find("async") != std::string::npos,
               .Target = StringRef(Name).rsplit('-').second,
               .Version = DriverVersion});
      for (const ptx::Form &F : ArrayRef(Group).slice(At).take_front(Size)) {
        B.beginTrial(F.Name);
        findGenerator(F)(B, F);
      }
      probe(Launch, B);
    }
  }
}

} // namespace
