//===- ValueTrials.cpp - Instructions from registers to registers ---------===//

#include "Trials.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using llvm::formatv;
using llvm::StringRef;
using llvm::utostr;
using namespace ptx2ir::ptx;

namespace ptx2ir::forms {

namespace {

/// Makes up the operands of one instruction.
class OperandWriter {
public:
  OperandWriter(Batch &B, const Form &F, unsigned Position)
      : B(B), F(F), Position(Position), NegatesProduct(B.oneIn(2)) {}

  std::string destination(const OperandForm &Op, unsigned Element);
  std::string source(const OperandForm &Op);

  std::vector<std::string> Destinations;

private:
  bool varies(unsigned OneIn) { return B.Options.Varied && B.oneIn(OneIn); }
  unsigned registerBits(const OperandForm &Op);
  std::string constant(const OperandForm &Op);
  std::string selector(const OperandForm &Op);

  Batch &B;
  const Form &F;
  unsigned Position;
  /// vmad may negate its product or c, but not both.
  bool NegatesProduct;
  /// The elements of a vector have registers of one size.
  const OperandForm *Widened = nullptr, *Decided = nullptr;
};

} // namespace

unsigned OperandWriter::registerBits(const OperandForm &Op) {
  if (std::exchange(Decided, &Op) != &Op && Op.MayBeWider && varies(2))
    Widened = &Op;
  unsigned Bits = bitWidth(Op.registerType());
  return Widened == &Op ? std::max(Bits, 64u) : Bits;
}

std::string OperandWriter::constant(const OperandForm &Op) {
  if (!Op.Values.empty())
    return utostr(Op.Values[B.Chance() % Op.Values.size()]);
  uint64_t Value =
      Op.Limit ? B.Chance() % *Op.Limit : pickValue(Op.Ty, B.Chance);
  if (Op.Ty == Type::F32)
    return formatv("0f{0:X-8}", Value);
  if (Op.Ty == Type::F64)
    return formatv("0d{0:X-16}", Value);
  return formatv("{0:x}", Value);
}

std::string OperandWriter::selector(const OperandForm &Op) {
  if (Op.Select.empty())
    return "";
  if (Op.Select == "sel") {
    static constexpr const char *Parts[] = {".b0", ".b1", ".b2", ".b3", ".h0",
                                            ".h1", "",    "",    "",    ""};
    return Parts[B.Chance() % (Op.IsDestination ? 6 : std::size(Parts))];
  }
  if (B.oneIn(3))
    return "";
  unsigned Lanes = Op.Select.size() - 1;
  unsigned Mask = 1 + B.Chance() % ((1 << Lanes) - 1);
  std::string Text = {'.', Op.Select.front()};
  for (unsigned Lane = Lanes; Lane--;)
    if (!Op.IsDestination)
      Text += utostr(B.Chance() % (2 * Lanes));
    else if (Mask >> Lane & 1)
      Text += utostr(Lane);
  return Text;
}

std::string OperandWriter::destination(const OperandForm &Op,
                                       unsigned Element) {
  if (F.Op == Opcode::Mov && F.VectorWidth == 1 && Element != 0 && varies(3))
    return "_";
  std::string Text =
      Destinations.emplace_back(B.fresh(registerBits(Op))) + selector(Op);
  if (F.SecondDestination == Pairing::Required ||
      (F.SecondDestination == Pairing::Optional && !varies(2)))
    Text += "|" + Destinations.emplace_back(B.fresh(1));
  return Text;
}

/// Usually shifts \p Register down to one of the widths at which machines have
/// a shorter way to multiply or divide.
static std::string bound(Batch &B, const std::string &Register, unsigned Bits) {
  static constexpr unsigned Widths[] = {1,  7,  8,  15, 16, 22,
                                        23, 24, 24, 31, 32};
  unsigned Width = Widths[B.Chance() % std::size(Widths)];
  if (!llvm::is_contained({16, 32, 64}, Bits) || Width >= Bits)
    return Register;
  std::string Bounded = B.fresh(Bits);
  B.emit("shr.{0}{1} {2}, {3}, {4};", B.oneIn(2) ? 's' : 'u', Bits, Bounded,
         Register, Bits - Width);
  return Bounded;
}

std::string OperandWriter::source(const OperandForm &Op) {
  unsigned Column = Position++;
  bool HasLiterals = (!isFloat(Op.Ty) || bitWidth(Op.Ty) >= 32) &&
                     !isPacked(Op.Ty) && Op.Ty != Type::B128 &&
                     Op.Select.empty();
  if (Op.Kind == OperandKind::Immediate ||
      (HasLiterals && Op.Count == 0 && varies(2)))
    return constant(Op);
  if (Op.Limit)
    return B.input("below" + utostr(*Op.Limit), bitWidth(Op.Ty),
                   [&](unsigned) { return B.Chance() % *Op.Limit; });

  std::string Sign;
  if (Op.Ty == Type::Pred && Op.Name != "a" && Op.Name != "b" && B.oneIn(2))
    Sign = "!";
  if (Op.MayBeNegated && NegatesProduct == (Op.Name != "c") && B.oneIn(2))
    Sign = "-";
  std::string Register = B.input(Op.Ty, Column, registerBits(Op));
  if (B.Options.Bounded && !isFloat(Op.Ty) && Op.Ty != Type::Pred)
    Register = bound(B, Register, registerBits(Op));
  return Sign + Register + selector(Op);
}

void tryForm(Batch &B, const Form &F,
             const std::map<StringRef, std::string> &Given,
             unsigned FirstPosition) {
  OperandWriter Writer(B, F, FirstPosition);
  B.test(printInstruction(F, [&](unsigned Index, unsigned Element) {
    const OperandForm &Op = F.Operands[Index];
    if (auto It = Given.find(Op.Name); It != Given.end())
      return It->second;
    return Op.IsDestination ? Writer.destination(Op, Element)
                            : Writer.source(Op);
  }));
  for (const std::string &Register : Writer.Destinations)
    B.output(Register);
}

static void tryValues(Batch &B, const Form &F) { tryForm(B, F, {}); }

/// The carry flag is one more input, and one more output.
static void tryCarry(Batch &B, const Form &F) {
  B.emit("add.cc.u32 %x, {0}, -1;",
         B.input("carry", 32, [&](unsigned) { return B.oneIn(2); }));
  tryForm(B, F, {});
  std::string Flag = B.fresh(32);
  B.emit("addc.u32 {0}, 0, 0;", Flag);
  B.output(Flag);
}

static void tryStochastic(Batch &B, const Form &F) {
  // f16 takes 13 bits from each half, and the others must be 0.
  uint64_t Mask = F.Types[0] == Type::F16x2 ? 0x1fff1fff : 0xffffffff;
  tryForm(B, F, {{"random", B.input("random" + utostr(Mask), 32, [&](unsigned) {
                    return B.Chance() & Mask;
                  })}});
}

void trySpecialRegisters(Batch &B) {
  llvm::Regex Varies("clock|timer|smid|warpid|gridid|(total|aggr)_smem");
  for (SpecialRegister Reg : {
#define SPECIAL_REGISTER(Id, Spelling, Type, Count) SpecialRegister::Id,
#include "ptx2ir/Sema/SpecialRegisters.def"
       }) {
    std::string Name = spelling(Reg).str();
    if (Varies.match(Name))
      continue;
    llvm::replace(Name, '#', '1');
    B.beginTrial(Name);
    std::string D = B.fresh(bitWidth(typeOf(Reg)));
    B.emit("mov.{0} {1}, {2};", spelling(typeOf(Reg)), D, Name);
    B.output(D);
  }
}

bool hasNarrowInput(const Form &F) {
  if (!findValueGenerator(F) || F.Operands.size() != 2)
    return false;
  const OperandForm &A = F.Operands[1];
  return A.Count == 0 && bitWidth(elementType(A.Ty)) <= 16;
}

Generator findValueGenerator(const Form &F) {
  using enum Family;
  if (F.has(Modifier::Cc) ||
      llvm::is_contained({Opcode::Addc, Opcode::Subc, Opcode::Madc}, F.Op))
    return tryCarry;
  if (F.has(Modifier::Rs) && F.Fam == Convert)
    return tryStochastic;
  if (F.Op == Opcode::Mov ||
      llvm::is_contained({Integer, Bitwise, Float, Half, Quad, Compare, Convert,
                          ScaledConvert, Video},
                         F.Fam))
    return tryValues;
  return nullptr;
}

bool hasOwnSuite(Family Fam) {
  return llvm::is_contained({Family::NarrowMma, Family::Wgmma,
                             Family::TensorMemory, Family::TensorMemoryMma,
                             Family::TensorCopy, Family::TensorMap},
                            Fam);
}

Generator findGenerator(const Form &F) {
  for (auto *Find :
       {findValueGenerator, findMemoryGenerator, findAsyncGenerator,
        findMatrixGenerator, findCollectiveGenerator, findControlGenerator,
        findImageGenerator})
    if (Generator G = Find(F))
      return G;
  return nullptr;
}

} // namespace ptx2ir::forms
