//===- LinkTest.cpp - The builtins as bitcode -----------------------------===//

#include "ptx2ir/Builtins/Builtins.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

#include <gmock/gmock.h>

using namespace llvm;
using namespace ptx2ir;

namespace {
class Link : public testing::Test {
protected:
  Link() {
    B.SetInsertPoint(BasicBlock::Create(
        Ctx, "",
        Function::Create(FunctionType::get(B.getVoidTy(), false),
                         GlobalValue::ExternalLinkage, "caller", M)));
  }

  LLVMContext Ctx;
  Module M{"test", Ctx};
  IRBuilder<> B{Ctx};
  Value *One = ConstantFP::get(B.getFloatTy(), 1);
};
} // namespace

TEST_F(Link, DefinesOnlyWhatIsCalled) {
  createBuiltin(B, "approx.ex2", B.getFloatTy(), One);
  ASSERT_EQ(toString(linkBuiltins(M)), "");
  Function *Ex2 = M.getFunction("ptx.builtin.approx.ex2");
  EXPECT_FALSE(Ex2->isDeclaration());
  EXPECT_TRUE(Ex2->hasInternalLinkage());
  EXPECT_FALSE(Ex2->hasFnAttribute("target-cpu"));
  EXPECT_EQ(M.getFunction("ptx.builtin.approx.lg2"), nullptr);
  EXPECT_TRUE(M.getTargetTriple().empty());
}

TEST_F(Link, LeavesNoBranchInARoutine) {
  for (StringRef Name :
       {"rcp", "sqrt", "rsqrt", "ex2", "lg2", "sin", "cos", "tanh"})
    createBuiltin(B, "approx." + Name, B.getFloatTy(), One);
  ASSERT_EQ(toString(linkBuiltins(M)), "");
  for (Function &F :
       make_filter_range(M, [](auto &F) { return isBuiltin(&F); })) {
    EXPECT_EQ(F.size(), 1U) << F.getName().str();
    // The one part that a target may replace.
    for (Instruction &I : F.front())
      EXPECT_THAT(getBuiltinName(&I).str(), testing::AnyOf("", "approx.square"))
          << F.getName().str();
  }
  EXPECT_TRUE(M.getFunction("ptx.approx.table")->isSpeculatable());
}

TEST_F(Link, RefusesAWrongSignature) {
  createBuiltin(B, "approx.ex2", B.getDoubleTy(), One);
  EXPECT_THAT(toString(linkBuiltins(M)), testing::HasSubstr("approx.ex2"));
}
