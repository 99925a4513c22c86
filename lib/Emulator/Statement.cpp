//===- Statement.cpp - An instruction, read from its assembly -------------===//

#include "Statement.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace ptx2ir::emu {

/// Removes the text up to a comma or a space outside brackets.
static StringRef takeWord(StringRef &Text) {
  int Depth = 0;
  StringRef Word = Text.take_until([&](char C) {
    Depth += (C == '(' || C == '[') - (C == ')' || C == ']');
    return !Depth && (C == ',' || C == ' ');
  });
  Text = Text.drop_front(Word.size()).ltrim(", ");
  return Word;
}

static bool unwrap(StringRef &Word, StringRef Open, StringRef Close = ")") {
  return Word.ends_with(Close) && Word.consume_front(Open) &&
         Word.consume_back(Close);
}

static std::optional<Operand> parseName(StringRef Word) {
  return StringSwitch<std::optional<Operand>>(Word)
      .Cases({"off", "null"}, Operand())
      .Case("vcc", Operand::scalar(VCC, 2))
      .Case("vcc_lo", Operand::scalar(VCC))
      .Case("vcc_hi", Operand::scalar(VCC + 1))
      .Case("exec", Operand::scalar(EXEC, 2))
      .Case("exec_lo", Operand::scalar(EXEC))
      .Case("exec_hi", Operand::scalar(EXEC + 1))
      .Case("flat_scratch", Operand::scalar(FlatScratch, 2))
      .Case("flat_scratch_lo", Operand::scalar(FlatScratch))
      .Case("flat_scratch_hi", Operand::scalar(FlatScratch + 1))
      .Case("m0", Operand::scalar(M0))
      .Case("src_scc", Operand::scalar(SCC))
      .Case("src_shared_base", Operand::integer(SharedAperture))
      .Cases({"src_private_base", "src_flat_scratch_base_lo"},
             Operand::integer(PrivateAperture))
      .Case("src_flat_scratch_base_hi",
            Operand::integer(Hi_32(PrivateAperture)))
      .Default(std::nullopt);
}

/// LLVM prints inline constants in decimal, and literals in hexadecimal.
static std::optional<Operand> parseNumber(StringRef Word) {
  bool IsWide = unwrap(Word, "lit64(");
  unwrap(Word, "lit(");
  if (int64_t Value; Word.starts_with('-') && !Word.getAsInteger(0, Value))
    return Operand::integer(Value);
  if (uint64_t Value; !Word.getAsInteger(0, Value)) {
    bool IsLiteral = Word.starts_with("0x") && isUInt<32>(Value) && !IsWide;
    return Operand{.Kind = IsLiteral ? Operand::Literal : Operand::Integer,
                   .Value = Value};
  }
  // 1 / (2 pi) is printed with too few digits for a double.
  if (Word.starts_with("0.15915494"))
    return Operand{.Kind = Operand::Real, .Value = 0x3fc45f306dc9c882};
  if (double Value; to_float(Word, Value))
    return Operand{.Kind = Operand::Real, .Value = bit_cast<uint64_t>(Value)};
  return std::nullopt;
}

std::optional<Operand> Statement::parseRegister(StringRef Word) {
  const struct {
    StringRef Prefix;
    Operand::KindType Kind;
    unsigned Start, Size;
  } Files[] = {{"v", Operand::Vector, 0, Machine.NumVGPRs},
               {"a", Operand::Vector, Machine.NumVGPRs, Machine.NumAGPRs},
               {"s", Operand::Scalar, 0, Machine.NumSGPRs},
               {"ttmp", Operand::Scalar, TTMP0, M0 - TTMP0}};
  for (const auto &File : Files) {
    if (!Word.consume_front(File.Prefix))
      continue;
    Operand Op = {File.Kind};
    Op.IsHigh = Word.consume_back(".h");
    Op.IsHalf = Op.IsHigh || Word.consume_back(".l");
    auto [From, To] =
        unwrap(Word, "[", "]") ? Word.split(':') : std::pair(Word, Word);
    unsigned First, Last;
    if (From.getAsInteger(10, First) || To.getAsInteger(10, Last))
      break;
    IsOutOfRange |= Last >= File.Size;
    Op.Index = File.Start + First;
    Op.Count = Last - First + 1;
    return Op;
  }
  return std::nullopt;
}

std::optional<Operand> Statement::parseOperand(StringRef Word) {
  if (std::optional<Operand> Number = parseNumber(Word))
    return Number;
  bool IsSignExtended = unwrap(Word, "sext(");
  bool IsNegated = Word.consume_front("-") || unwrap(Word, "neg(");
  bool IsAbsolute = unwrap(Word, "|", "|") || unwrap(Word, "abs(");
  for (std::optional<Operand> Op :
       {parseName(Word), parseRegister(Word), parseNumber(Word)}) {
    if (!Op)
      continue;
    Op->IsSignExtended = IsSignExtended;
    Op->IsNegated = IsNegated;
    Op->IsAbsolute = IsAbsolute;
    return Op;
  }
  return std::nullopt;
}

Statement::Statement(StringRef Text, const Chip &Machine) : Machine(Machine) {
  Text = Text.trim();
  Mnemonic = takeWord(Text);
  for (StringRef Encoding : {"_dpp", "_sdwa", "_e32", "_e64"})
    Mnemonic.consume_back(Encoding);
  while (!Text.empty()) {
    StringRef Word = takeWord(Text);
    if (std::optional<Operand> Op = parseOperand(Word)) {
      Operands.push_back(*Op);
      continue;
    }
    StringRef Name = Word.substr(0, Word.find_first_of(":("));
    StringRef Value = Word.drop_front(Name.size());
    if (!Value.consume_front(":"))
      unwrap(Value, "(");
    Modifiers.emplace_back(Name, Value);
  }
}

std::optional<StringRef> Statement::take(StringRef Name) {
  auto *Found =
      find_if(Modifiers, [&](const auto &Each) { return Each.first == Name; });
  if (Found == Modifiers.end())
    return std::nullopt;
  StringRef Value = Found->second;
  Modifiers.erase(Found);
  return Value;
}

std::optional<int64_t> Statement::takeNumber(StringRef Name) {
  std::optional<StringRef> Text = take(Name);
  if (!Text)
    return std::nullopt;
  int64_t Value = 0;
  IsRejected |= Text->getAsInteger(0, Value);
  return Value;
}

SmallVector<unsigned> Statement::takeList(StringRef Name) {
  SmallVector<unsigned> Values;
  if (std::optional<StringRef> Text = take(Name))
    for (StringRef Each : split(Text->trim("[]"), ','))
      IsRejected |= Each.getAsInteger(10, Values.emplace_back());
  return Values;
}

unsigned Statement::takeBits(StringRef Name, unsigned Default) {
  SmallVector<unsigned> Values = takeList(Name);
  unsigned Bits = Values.empty() ? Default : 0;
  for (auto [Index, Value] : enumerate(Values))
    Bits |= Value << Index;
  return Bits;
}

} // namespace ptx2ir::emu
