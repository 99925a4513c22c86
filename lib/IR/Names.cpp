//===- Names.cpp - The names of values and blocks -------------------------===//

#include "ptx2ir/IR/Names.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;

/// An identifier may be of any length, and is repeated in many names.
static constexpr size_t MaxIdentifier = 100;

static bool wantsName(const Value &V) {
  return isa<Instruction, BasicBlock>(V) && !V.hasName() &&
         !V.getType()->isVoidTy();
}

void ptx2ir::nameAfterSource(Value &V, StringRef Identifier) {
  Identifier = Identifier.ltrim('%').take_front(MaxIdentifier);
  if (wantsName(V) && !Identifier.empty())
    V.setName(Identifier + ".");
}

void ptx2ir::nameAfter(Value &V, const Value &Original) {
  if (wantsName(V) && Original.hasName())
    V.setName(Original.getName());
}

void ptx2ir::replaceAndName(Value &Old, Value &New) {
  nameAfter(New, Old);
  Old.replaceAllUsesWith(&New);
}

static SmallVector<Value *> collectNamed(Function &F) {
  SmallVector<Value *> Named;
  for (BasicBlock &Block : F) {
    if (Block.hasName())
      Named.push_back(&Block);
    for (Instruction &I : Block)
      if (I.hasName())
        Named.push_back(&I);
  }
  return Named;
}

void ptx2ir::protectNames(Function &F) {
  for (Value *V : collectNamed(F))
    if (!V->getName().contains('.'))
      V->setName(V->getName() + ".");
}

/// Only what comes before a dot keeps its digits, and only the first such.
static std::string dropDigits(StringRef Name) {
  SmallVector<StringRef> Words(split(Name, '.'));
  // LLVM names a split edge after both of its ends.
  if (Name.contains("_crit_edge"))
    Words = {Words.front(), "edge"};
  for (StringRef &Word : drop_begin(Words, Words.size() > 1))
    Word = Word.rtrim("0123456789");
  erase(Words, "");
  Words.erase(unique(Words), Words.end());
  return join(Words, ".");
}

void ptx2ir::tidyNames(Function &F) {
  SmallVector<std::pair<Value *, std::string>> Wanted;
  for (Value *V : collectNamed(F)) {
    Wanted.emplace_back(V, dropDigits(V->getName()));
    V->setName("");
  }
  StringMap<unsigned> Uses;
  for (const Argument &Param : F.args())
    Uses[Param.getName()] = 1;
  for (auto &[V, Name] : Wanted) {
    if (Name.empty())
      continue;
    unsigned Earlier = Uses[Name]++;
    V->setName(Earlier ? Name + "." + utostr(Earlier) : Name);
  }
}
