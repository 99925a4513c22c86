//===- FormsTest.cpp - Every form in the table has a lowering -------------===//

#include "ptx2ir/Sema/Forms.h"
#include "ptx2ir/Builtins/Builtins.h"
#include "ptx2ir/Lower/Lower.h"
#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace ptx2ir;

/// Lowers a function for each implemented form, failing on any message.
static std::unique_ptr<Module> lowerEveryForm(LLVMContext &Ctx) {
  std::string Text = ".version 9.1\n.target sm_100a\n.address_size 64\n";
  unsigned Count = 0;
  ptx::Coverage Extent = std::getenv("PTX2IR_LONG_TESTS")
                             ? ptx::Coverage::Exhaustive
                             : ptx::Coverage::Distinct;
  ptx::forEachForm(Extent, [&](const ptx::Form &Form) {
    if (isImplemented(Form.Fam))
      Text += ".entry k" + utostr(Count++) + "() {\n" + printExample(Form) +
              "\n}\n";
  });

  std::string Messages;
  raw_string_ostream OS(Messages);
  Diagnostics Diags(OS);
  std::unique_ptr<ptx::Module> Source = ptx::readText(Text, "forms.ptx", Diags);
  std::unique_ptr<Module> M =
      Source ? lowerModule(*Source, Ctx, {}, Diags) : nullptr;
  EXPECT_EQ(Messages, "");
  return M;
}

/// A builtin is widened to a warp, so it may not branch, touch memory or call
/// anything that Fold can't widen in place. Another builtin is inlined first.
static void expectStraightLine(const Function &Builtin) {
  EXPECT_EQ(Builtin.size(), 1U) << Builtin.getName().str();
  for (const Instruction &I : instructions(Builtin)) {
    EXPECT_FALSE(I.mayReadOrWriteMemory()) << Builtin.getName().str();
    EXPECT_EQ(isa<CallInst>(I), isa<IntrinsicInst>(I) || isBuiltin(&I) ||
                                    getPrimitive(&I) == Primitive::ApproxTable)
        << Builtin.getName().str();
  }
}

TEST(Forms, AllLowerWithStraightLineBuiltins) {
  LLVMContext Ctx;
  std::unique_ptr<Module> M = lowerEveryForm(Ctx);
  ASSERT_TRUE(M);
  ASSERT_TRUE(M->getFunction("ptx.builtin.rounded.fmaF64"));
  for (const Function &F : *M)
    if (isBuiltin(&F))
      expectStraightLine(F);
}
