//===- Meaning.cpp - What an operation computes, for one lane -------------===//

#include "Meaning.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::emu {

Operand Type::convert(Operand Op) const {
  if (Op.Kind == Operand::Real && Bits < 64) {
    // An integer of 16 bits gets the low half of a float.
    double Value = bit_cast<double>(Op.Value);
    Op.Value = Kind == Float && Bits == 16 ? toBits(Half(Value))
                                           : toBits(float(Value));
  } else if (Op.Kind == Operand::Literal && Bits == 64) {
    if (Kind == Float)
      Op.Value <<= 32;
    else if (Kind == Signed)
      Op.Value = SignExtend64<32>(Op.Value);
  }
  if (Op.Kind == Operand::Real || Op.Kind == Operand::Literal)
    Op.Kind = Operand::Integer;
  return Op;
}

void MeaningTable::insert(StringRef Names, const Meaning &M) {
  for (StringRef Name : split(Names, ' ')) {
    [[maybe_unused]] bool IsNew =
        Meanings.try_emplace(join(split(Name, '#'), Suffix), M).second;
    assert(IsNew && "two meanings for one name");
  }
}

const Meaning *MeaningTable::find(const Twine &Name) const {
  auto Found = Meanings.find(Name.str());
  return Found == Meanings.end() ? nullptr : &Found->second;
}

const MeaningTable &getMeanings() {
  static const MeaningTable Table = [] {
    MeaningTable All;
    addIntegerMeanings(All);
    addFloatMeanings(All);
    return All;
  }();
  return Table;
}

} // namespace ptx2ir::emu
