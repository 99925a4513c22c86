//===- FormsTest.cpp - The table against Sema, ptxas and the manual -------===//
//
// With PTX2IR_LONG_TESTS set, every combination of hints and orders is tried.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Sema/Forms.h"
#include "Checked.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

#include <map>

using namespace llvm;
using testing::HasSubstr;

namespace ptx2ir::ptx {

static Coverage coverage() {
  return std::getenv("PTX2IR_LONG_TESTS") ? Coverage::Exhaustive
                                          : Coverage::Distinct;
}

static std::string contentsOf(const Twine &Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

TEST(Forms, SemaTakesThoseThatAreImplemented) {
  std::string Body;
  std::vector<Form> Implemented;
  std::map<Family, std::string> Refused;
  forEachForm(coverage(), [&](const Form &F) {
    if (!isImplemented(F.Fam)) {
      Refused.try_emplace(F.Fam, printExample(F));
      return;
    }
    Body += printExample(F) + "\n";
    Implemented.push_back(F);
  });

  Checked C{inKernel(Body)};
  ASSERT_TRUE(C.M) << C.Messages;
  for (auto [I, F] : enumerate(Implemented))
    ASSERT_TRUE(C[I].Op == F.Op && C[I].Types == ArrayRef(F.Types) &&
                C[I].Modifiers == ArrayRef(F.Modifiers))
        << F.Name;
  for (const auto &[Fam, Example] : Refused)
    EXPECT_THAT(Checked{inKernel(Example)}.Messages,
                HasSubstr("is not supported"));
}

TEST(Forms, OrderMattersOnlyAmongTypesSpacesAndLayouts) {
  EXPECT_EQ(findForms("atom.add.u32.gpu.global.relaxed").size(), 1U);
  EXPECT_FALSE(findForms("cvt.rn.f32.f64").empty());
  EXPECT_TRUE(findForms("cvt.rn.f64.f32").empty());
  EXPECT_FALSE(findForms("cp.async.ca.shared.global").empty());
  EXPECT_TRUE(findForms("cp.async.ca.global.shared").empty());
  EXPECT_TRUE(
      findForms("mma.sync.aligned.m16n8k8.col.row.f16.f16.f16.f16").empty());

  std::vector<Form> Mma =
      findForms("mma.sync.aligned.col.row.m8n8k4.f16.f16.f16.f16");
  ASSERT_EQ(Mma.size(), 1U);
  EXPECT_EQ(Mma[0].head().modifier(ModifierGroup::Layout, 1), Modifier::Row);
}

namespace {

class Ptxas : public testing::Test {
protected:
  void SetUp() override {
    ErrorOr<std::string> Found = sys::findProgramByName("ptxas");
    if (!Found)
      GTEST_SKIP() << "ptxas is not installed";
    Program = *Found;
  }

  /// What ptxas says against a kernel, or nothing if it compiles.
  std::string complaints(Requirement Needs, StringRef Body) const {
    SmallString<128> Input, Output, Log;
    for (SmallString<128> *Path : {&Input, &Output, &Log})
      EXPECT_FALSE(sys::fs::createTemporaryFile("forms", "ptx", *Path));
    FileRemover Removers[] = {FileRemover(Input), FileRemover(Output),
                              FileRemover(Log)};
    EXPECT_FALSE(errorToBool(writeToOutput(Input, [&](raw_ostream &OS) {
      OS << ".version " << Needs.versionName() << "\n.target "
         << Needs.targetName() << "\n.address_size 64\n.entry k() {\n"
         << Body << "}\n";
      return Error::success();
    })));

    // It reads older targets than it can compile for.
    Needs.SM = std::max(Needs.SM, 75U);
    int Status = sys::ExecuteAndWait(
        Program,
        {Program, "-O0", "-arch", Needs.targetName(), Input, "-o", Output},
        std::nullopt, {std::nullopt, Log.str(), Log.str()});
    return Status == 0
               ? ""
               : "status " + std::to_string(Status) + ": " + contentsOf(Log);
  }

  std::string Program;
};

} // namespace

TEST_F(Ptxas, TakesEveryFormOnItsOldestTarget) {
  ASSERT_THAT(complaints({}, "{ .reg .b32 x; tanh.approx.f32 x, x; }"),
              HasSubstr("sm_75"));

  // A kernel is either for single blocks or for pairs.
  std::map<std::pair<Requirement, bool>, std::string> Bodies;
  forEachForm(coverage(), [&](const Form &F) {
    Bodies[{F.Needs, F.has(Modifier::CtaGroup2)}] += printExample(F) + "\n";
  });
  for (const auto &[Key, Body] : Bodies) {
    Requirement Needs = Key.first;
    std::string Said = complaints(Needs, Body);
    if (!StringRef(Said).contains("Unsupported .version") &&
        !StringRef(Said).contains("not defined for option"))
      EXPECT_EQ(Said, "") << Needs.targetName() << ", " << Needs.versionName();
  }
}

TEST(Forms, TheManualIsCurrent) {
  std::string Page;
  raw_string_ostream OS(Page);
  printInstructionPage(OS);
  EXPECT_EQ(contentsOf(INSTRUCTION_PAGE), Page)
      << "build the target update-instruction-page";
}

} // namespace ptx2ir::ptx
