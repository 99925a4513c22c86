//===- MatrixHints.cpp - What a warp routine does, for matrix cores -------===//

#include "ptx2ir/IR/MatrixHints.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"

#include <bit>

using namespace llvm;
using namespace ptx2ir;

static constexpr StringLiteral ProductMark = "ptx.product",
                               TilesMark = "ptx.tiles";

using Numbers = SmallVector<uint64_t>;

static void mark(Function &Routine, StringRef Name, const Numbers &Fields) {
  SmallVector<Metadata *> Operands;
  for (uint64_t Field : Fields)
    Operands.push_back(ConstantAsMetadata::get(
        ConstantInt::get(Type::getInt64Ty(Routine.getContext()), Field)));
  Routine.setMetadata(Name, MDNode::get(Routine.getContext(), Operands));
}

/// Empty if \p V calls no routine with such a mark.
static Numbers readMark(const Value *V, StringRef Name) {
  if (!isa<CallInst>(V) || !isWarpRoutine(V))
    return {};
  const Function *Routine = cast<CallInst>(V)->getCalledFunction();
  const MDNode *Mark = Routine->getMetadata(Name);
  if (!Mark)
    return {};
  Numbers Fields;
  for (const MDOperand &Operand : Mark->operands()) {
    const auto *Field = mdconst::dyn_extract_or_null<ConstantInt>(Operand);
    if (!Field)
      return {};
    Fields.push_back(Field->getLimitedValue());
  }
  return Fields;
}

void ptx2ir::markProduct(Function &Routine, ptx2ir_product Form) {
  mark(Routine, ProductMark, {std::bit_cast<uint64_t>(Form)});
}

std::optional<ptx2ir_product> ptx2ir::getProduct(const Value *V) {
  Numbers Fields = readMark(V, ProductMark);
  if (Fields.size() != 1)
    return std::nullopt;
  return std::bit_cast<ptx2ir_product>(Fields.front());
}

void ptx2ir::markTileLoad(Function &Routine, const TileLoad &Load) {
  Numbers Fields = {Load.AddressSpace, Load.IsTransposed, Load.StrideUnit};
  for (auto [Line, Byte] : Load.Tiles)
    Fields.append({Line, Byte});
  mark(Routine, TilesMark, Fields);
}

/// A hint may come from a file, so it is not taken on trust.
static bool suitsCall(const TileLoad &Load, const CallInst &Call) {
  if (Call.arg_size() != (Load.StrideUnit ? 2 : 1) ||
      !is_contained(
          {AddressSpace::Generic, AddressSpace::Global, AddressSpace::Shared},
          Load.AddressSpace))
    return false;
  return Call.getArgOperand(0)->getType() ==
             Call.getDataLayout().getIntPtrType(Call.getContext(),
                                                Load.AddressSpace) &&
         (!Load.StrideUnit ||
          Call.getArgOperand(1)->getType()->isIntegerTy(32));
}

std::optional<TileLoad> ptx2ir::getTileLoad(const Value *V) {
  constexpr unsigned FirstTile = 3;
  Numbers Fields = readMark(V, TilesMark);
  if (Fields.size() < FirstTile)
    return std::nullopt;
  TileLoad Load{unsigned(Fields[0]), Fields[1] != 0, unsigned(Fields[2])};
  for (size_t At = FirstTile; At + 1 < Fields.size(); At += 2)
    Load.Tiles.push_back({unsigned(Fields[At]), unsigned(Fields[At + 1])});
  return suitsCall(Load, *cast<CallInst>(V)) ? std::optional(Load)
                                             : std::nullopt;
}
