//===- Products.cpp - The products of a block, in pairs where they can be -===//
//
// The machine's products have 16 columns, and those of `mma` have 8. A kernel
// multiplies each fragment of A by several of B, though, so two can go as one.
//
//===----------------------------------------------------------------------===//

#include "Products.h"

#include "ptx2ir/IR/MatrixHints.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include <map>

using namespace llvm;

namespace ptx2ir::amdgpu {

/// How many of the products that follow one are tried as its partner.
static constexpr size_t PairingWindow = 128;

/// A hint may come from a file, so it is not taken on trust.
static bool isKnownForm(ptx2ir_product Form) {
  auto IsOneOf = [](unsigned Value, std::initializer_list<unsigned> Values) {
    return is_contained(Values, Value);
  };
  if (isDiagonal(Form) && (Form.m != 8 || Form.n != 8))
    return false;
  return IsOneOf(Form.m, {8, 16, 32}) && IsOneOf(Form.n, {8, 16, 32}) &&
         (isInteger(Form) ? IsOneOf(Form.k, {16, 32}) && Form.c == Form.d
                          : IsOneOf(Form.k, {4, 8, 16}) && !Form.saturates);
}

static std::optional<Product> readProduct(Instruction &I) {
  std::optional<ptx2ir_product> Form = getProduct(&I);
  if (!Form || !isKnownForm(*Form))
    return std::nullopt;
  auto &Call = cast<CallInst>(I);
  if (Call.arg_size() <= OpC || !isWarpRoutine(Call.getArgOperand(OpA)) ||
      !isWarpRoutine(Call.getArgOperand(OpB)) ||
      !isMadeOfHalves(Call.getType()))
    return std::nullopt;

  Product P{*Form, {&Call}, {}};
  traceAll(&Call, P.Operands[OpD]);
  for (Operand Which : {OpA, OpB, OpC}) {
    auto Registers = Which == OpC
                         ? drop_begin(Call.args(), OpC)
                         : cast<CallInst>(Call.getArgOperand(Which))->args();
    for (Value *Register : Registers)
      if (Register->getType()->isIntegerTy(32))
        traceAll(Register, P.Operands[Which]);
  }
  for (Operand Which : {OpA, OpB, OpC, OpD}) {
    size_t Size = 2 * getPtxLayout(*Form, Which).wordCount();
    // An f16 factor of `wmma` has more registers than it fills.
    if (Which < OpC && P.Operands[Which].size() > Size)
      P.Operands[Which].resize(Size);
    if (P.Operands[Which].size() != Size)
      return std::nullopt;
  }
  return P;
}

bool isPartOfProduct(const Instruction &I) {
  return getProduct(&I) ||
         (isWarpRoutine(&I) && I.hasOneUse() && getProduct(I.user_back()));
}

namespace {
class Pairing {
public:
  void run(std::vector<Product> &Products);

private:
  bool bringTogether(Instruction *First, Instruction *Second);
  void merge(Product &Into, Product &Other);

  /// The second call of each pair, by its first.
  DenseMap<Instruction *, Instruction *> Partners;
  /// The fragments of B, numbered by their first use.
  std::map<Halves, unsigned> Ranks;
};
} // namespace

/// Moves \p First down to \p Second, and what depends on it beyond that.
bool Pairing::bringTogether(Instruction *First, Instruction *Second) {
  SmallPtrSet<Value *, 16> Moved = {First};
  auto Depends = [&](Instruction *I) {
    return I && any_of(I->operand_values(),
                       [&](Value *V) { return Moved.contains(V); });
  };
  SmallVector<Instruction *> Dependents;
  for (Instruction *I = First->getNextNode(); I != Second;
       I = I->getNextNode()) {
    Instruction *Partner = Partners.lookup(I);
    if (!Moved.contains(I) && !Depends(I) && !Depends(Partner))
      continue;
    if (!isPartOfProduct(*I) &&
        (I->mayHaveSideEffects() || I->mayReadFromMemory()))
      return false;
    Dependents.push_back(I);
    Moved.insert(I);
    if (Partner)
      Moved.insert(Partner);
  }
  if (Depends(Second))
    return false;
  First->moveBefore(Second->getIterator());
  for (Instruction *I : reverse(Dependents))
    I->moveAfter(Second);
  Partners[First] = Second;
  return true;
}

/// The same two fragments of B always go in the same order, so that they are
/// fetched once even if a kernel walks them to and fro.
void Pairing::merge(Product &Into, Product &Other) {
  if (Ranks[Other.Operands[OpB]] < Ranks[Into.Operands[OpB]])
    std::swap(Into, Other);
  Into.Form.n *= 2;
  Other.Calls.clear();
  for (Operand Which : {OpB, OpC, OpD})
    append_range(Into.Operands[Which], Other.Operands[Which]);
}

void Pairing::run(std::vector<Product> &Products) {
  for (const Product &P : Products)
    Ranks.try_emplace(P.Operands[OpB], Ranks.size());
  for (auto [Index, P] : enumerate(Products)) {
    if (P.Calls.empty() || P.Form.n != 8 || isDiagonal(P.Form))
      continue;
    for (Product &Other :
         MutableArrayRef(Products).drop_front(Index + 1).take_front(
             PairingWindow)) {
      if (Other.Calls.size() != 1 || Other.Operands[OpA] != P.Operands[OpA])
        continue;
      CallInst *First = P.Calls.front(), *Second = Other.Calls.front();
      if (Second->comesBefore(First))
        std::swap(First, Second);
      if (First->getCalledFunction() == Second->getCalledFunction() &&
          bringTogether(First, Second)) {
        merge(P, Other);
        P.Calls = {First, Second};
        break;
      }
    }
  }
  erase_if(Products, [](const Product &P) { return P.Calls.empty(); });
}

std::vector<Product> findProducts(BasicBlock &BB) {
  std::vector<Product> Products;
  for (Instruction &I : BB)
    if (std::optional<Product> P = readProduct(I))
      Products.push_back(std::move(*P));
  Pairing().run(Products);
  sort(Products, [](const Product &X, const Product &Y) {
    return X.Calls.front()->comesBefore(Y.Calls.front());
  });
  return Products;
}

} // namespace ptx2ir::amdgpu
