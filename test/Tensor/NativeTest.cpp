//===- NativeTest.cpp - NVPTX keeps what only Hopper and Blackwell have ---===//

#include "ptx2ir/Harness/Cuda.h"
#include "ptx2ir/Sema/Forms.h"
#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

#include <map>

using namespace ptx2ir;
using namespace ptx2ir::ptx;

static bool isModern(Opcode Op, llvm::StringRef Name) {
  return Op == Opcode::StAsync || Op == Opcode::RedAsync ||
         Op == Opcode::ClusterlaunchcontrolTryCancel ||
         Name.starts_with("wgmma") || Name.starts_with("tcgen05") ||
         Name.contains(".tensor") || Name.contains("tensormap") ||
         Name.contains(".kind::");
}

/// Each such instruction of \p M, with the kinds and sizes of its operands.
static std::vector<std::string> outline(const Module &M) {
  std::vector<std::string> Lines;
  for (const Instruction &I : M.Functions.front().Body) {
    if (!isModern(I.Op, I.Name))
      continue;
    std::vector<llvm::StringRef> Words;
    llvm::append_range(Words, llvm::split(I.Name, '.'));
    llvm::sort(Words);
    std::string &Line = Lines.emplace_back(llvm::join(Words, "."));
    for (const Operand &Op : I.Operands)
      if (Op.isPresent())
        Line += llvm::formatv(" {0}x{1}", Op.Elements.size(), bitWidth(Op.Ty));
  }
  return Lines;
}

TEST(Native, EveryFormComesThroughWithItsOperands) {
  std::map<std::string, std::string> Bodies;
  forEachForm(Coverage::Distinct, [&](const Form &F) {
    // LLVM writes no later ISA.
    if (isModern(F.Op, F.Name) && F.Needs.Version <= 90)
      Bodies[F.Needs.targetName()] += printExample(F) + "\n";
  });
  ASSERT_GE(Bodies.size(), 4U);
  for (const auto &[Target, Body] : Bodies) {
    Diagnostics Diags(llvm::errs());
    std::unique_ptr<Module> Source =
        readText(llvm::formatv(".version 9.0\n.target {0}\n.address_size 64\n"
                               ".entry k() {{\n{1}}\n",
                               Target, Body)
                     .str(),
                 "forms.ptx", Diags);
    ASSERT_TRUE(Source) << Target;
    std::optional<std::string> Text =
        translateToPtx({*Source, Source->Functions.front(), Diags, {}});
    std::unique_ptr<Module> Output =
        Text ? readText(*Text, "output.ptx", Diags) : nullptr;
    ASSERT_TRUE(Output) << Target;
    EXPECT_EQ(outline(*Output), outline(*Source)) << Target;
  }
}
