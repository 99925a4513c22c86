//===- ScalarALU.cpp - Arithmetic on scalar registers ---------------------===//

#include "Meaning.h"
#include "Wave.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::emu {

namespace {
struct ScalarOperation {
  const Meaning *What;
  SmallVector<Operand, Meaning::MaxArguments> Sources;
  Operand Destination;
  bool SetsSCC = false;
  /// Gets EXEC as it was.
  Operand SavedMask;
  /// M0 is added to the number of the first source's register, or of the
  /// destination.
  bool IndexesSource = false, IndexesDestination = false;

  void operator()(Wave &W) const;
};
} // namespace

void ScalarOperation::operator()(Wave &W) const {
  auto Indexed = [&](Operand Op) {
    uint64_t Index = Op.Index + W.readScalar(Operand::scalar(M0));
    Op.Index = Index + Op.Count <= W.GPU.machine().NumSGPRs ? Index : 0;
    if (Op.Index != Index && IndexesDestination)
      W.fault("a write past the last register");
    return Op;
  };
  Meaning::Arguments Values;
  for (auto [Source, Value] : zip(Sources, Values))
    Value = W.readScalar(IndexesSource ? Indexed(Source) : Source);
  auto [Result, Flag] = What->Compute(Values, /*Clamp=*/false);
  W.writeScalar(IndexesDestination ? Indexed(Destination) : Destination,
                Result);
  if (SavedMask.isRegister())
    W.writeScalar(SavedMask, Values[1]);
  if (SetsSCC)
    W.writeScalar(Operand::scalar(SCC), Flag);
}

static bool setsSCC(StringRef Name, const Meaning &What) {
  if (What.Result.Kind == Type::Flag)
    return true;
  if (What.Result.Kind == Type::Float || Name.contains("_nc_"))
    return false;
  return any_of(
      split("abs add and ashr bcnt bfe lsh max min nand no or sub x", ' '),
      [&](StringRef Start) { return Name.starts_with(Start); });
}

Action bindScalarALU(Statement &S) {
  StringRef Name = S.Mnemonic;
  // The vector unit computes these, but from and to scalar registers.
  if (!Name.consume_front("s_") && !Name.consume_front("v_s_"))
    return nullptr;
  SmallVector<StringRef> Words(split(Name, '_'));
  bool SavesMask = is_contained(Words, "saveexec");
  erase_if(Words, [](StringRef Word) {
    return is_contained({"co", "nc", "saveexec"}, Word);
  });
  bool HasImmediate =
      is_contained({"addk", "cmovk", "cmpk", "movk", "mulk"}, Words.front());
  if (Words.front() == "cmpk")
    Words.front() = "cmp";
  std::string Key = join(Words, "_");
  const Meaning *What = getMeanings().find("s_" + Key);
  if (!What && !(What = getMeanings().find(Key)))
    return nullptr;

  ScalarOperation Op = {What};
  Op.SetsSCC = setsSCC(Name, *What);
  Op.IndexesSource = Words.front() == "movrels";
  Op.IndexesDestination = Words.front() == "movreld";
  unsigned Next = 0;
  if (What->Result.Kind != Type::Flag)
    Op.Destination = S[Next++];
  if (SavesMask)
    Op.SavedMask = std::exchange(Op.Destination,
                                 Operand::scalar(EXEC, What->Result.Bits / 32));
  // A source that is not written is the destination, or SCC.
  for (Type Ty : What->Parameters) {
    Operand Source = Ty.Kind == Type::Fixed  ? Operand::integer(What->Default)
                     : Next < S.size()       ? S[Next++]
                     : Ty.Kind == Type::Flag ? Operand::scalar(SCC)
                                             : Op.Destination;
    if (HasImmediate && Words.back() == "i32")
      Source.Value = SignExtend64<16>(Source.Value);
    if (Source.IsNegated || Source.IsAbsolute)
      S.reject();
    Op.Sources.push_back(Ty.convert(Source));
  }
  return Op;
}

} // namespace ptx2ir::emu
