//===- Integers.cpp - Making up a chain of integer instructions -----------===//
//
// A code generator looks in integer code for what one of its instructions can
// do: a byte taken out, bytes shuffled, a dot product, a clamp, a carry. So the
// steps are such idioms, spelt in many ways and often not quite right. Values
// are all bits; the instruction gives the sign.
//
//===----------------------------------------------------------------------===//

#include "Generator.h"

#include "llvm/ADT/StringExtras.h"

using llvm::formatv;
using llvm::SmallVector;
using llvm::StringRef;
using namespace ptx2ir::ptx;

namespace ptx2ir::chains {

static Type bitsType(unsigned Width) {
  return Width == 1 ? Type::Pred
                    : scalarType(TypeKind::Bits, std::max(Width, 16U));
}

static Type holderOf(Type Ty) {
  return Ty == Type::Pred ? Ty : bitsType(bitWidth(Ty));
}

/// By the type of register that they read.
static const FormTable &getIntegerForms() {
  auto IsWanted = [](const Form &F) {
    using enum Family;
    bool HasCarry =
        F.has(Modifier::Cc) ||
        llvm::is_contained({Opcode::Addc, Opcode::Subc, Opcode::Madc}, F.Op);
    if (F.Fam == Convert)
      return llvm::any_of(F.Types, isInteger) &&
             llvm::none_of(F.Types, [](Type Ty) { return bitWidth(Ty) < 8; });
    return llvm::is_contained({Integer, Bitwise, Compare, Video}, F.Fam) &&
           !HasCarry && F.Op != Opcode::Fns && F.Op != Opcode::Lop3 &&
           llvm::none_of(F.Types, isFloat);
  };
  static const FormTable Table = [&] {
    FormTable Forms;
    for (auto &[Ty, ByOpcode] : tabulateForms(IsWanted))
      for (auto &[Op, Some] : ByOpcode)
        Forms[holderOf(Ty)][Op].append(Some);
    return Forms;
  }();
  return Table;
}

namespace {
class IntegerGenerator final : public Generator {
public:
  explicit IntegerGenerator(uint64_t Seed) : Generator(Seed) {}

  Chain run();

private:
  /// In \p Text, {0} is the result, {1} its width, {2} a random `s` or `u`, and
  /// the rest are \p Arguments.
  template <typename... Ts>
  Value make(Type Ty, const char *Text, const Ts &...Arguments) {
    Value V = declare(Ty);
    emit(Text, V.Name, bitWidth(Ty), Random.pick({'s', 'u'}),
         spell(Arguments)...);
    return remember(V);
  }
  static const std::string &spell(const Value &V) { return V.Name; }
  template <typename T> static T spell(const T &Other) { return Other; }

  uint64_t pickConstant(Type Ty);
  unsigned pickAmount(unsigned Width);
  Value source(Type Ty);
  Value operand(Type Ty) override;
  Value test(const Value &A, const Value &B);
  std::string spellOperand(const Form &F, unsigned Index);
  Value compute(const Value &Latest, bool KeepsType) override;

  Value resize(const Value &V, Type Ty);
  Value field(const Value &V, unsigned Size);
  Value narrow(const Value &V);
  Value pack(const Value &Latest);
  Value dot(const Value &Latest);
  Value clamp(const Value &Latest);
  Value mix(const Value &Latest);
  Value addFlag(const Value &Latest);
  Value chooseByOrder(const Value &Latest);
  Value carry(const Value &Latest);
  Value passThroughMemory(const Value &Latest);
  Value askWarp(const Value &Latest);
  Value step(const Value &Latest);
};
} // namespace

uint64_t IntegerGenerator::pickConstant(Type Ty) {
  unsigned Width = bitWidth(Ty);
  uint64_t Bit = uint64_t(1) << pickAmount(Width) % Width;
  uint64_t Bytes = 0;
  for (unsigned Start = 0; Start != Width; Start += 8)
    Bytes |= Random.pick<uint64_t>({0, 0xff}) << Start;
  return Random.pick({Bit, Bit - 1, Bit - 1, -Bit, Bit + 1, Bytes, Bytes,
                      pickEdgeBytes(Random), pickSpecial(Ty, Random),
                      uint64_t(Random.below(100)) - 20, Random.bits()}) &
         llvm::maskTrailingOnes<uint64_t>(Width);
}

/// A count of bits, which is mostly at the edge of a byte.
unsigned IntegerGenerator::pickAmount(unsigned Width) {
  unsigned Edge = 8 * (1 + Random.below(Width / 8));
  return Random.pick({Edge, Edge, Edge - 8, Edge - 1, Random.below(Width)});
}

/// A value that is not constant: a new one, or one that has been used.
Value IntegerGenerator::source(Type Ty) {
  SmallVector<Value> Earlier;
  for (const Value &V : Known)
    if (V.Ty == Ty)
      Earlier.push_back(V);
  if (!Earlier.empty() && Random.percent(50))
    return Random.pick(Earlier);
  if (Ty == Type::Pred) {
    Value A = source(Random.pick({Type::B16, Type::B32, Type::B32, Type::B64}));
    return test(A, operand(A.Ty));
  }
  if (Ty == Type::B32 && Random.percent(8))
    return make(Ty, "mov.b32 {0}, {3};",
                Random.pick({"%tid.x", "%laneid", "%ctaid.x"}));
  return load(Ty);
}

Value IntegerGenerator::operand(Type Ty) {
  if (Ty == Type::Pred || Random.percent(40))
    return source(Ty);
  if (Random.percent(45))
    return narrow(source(Ty));
  // Only what varies is worth using again.
  Value V = constant(Ty, pickConstant(Ty));
  Known.pop_back();
  return V;
}

Value IntegerGenerator::test(const Value &A, const Value &B) {
  return make(Type::Pred, "setp.{3}.{2}{4} {0}, {5}, {6};",
              Random.pick({"lt", "le", "gt", "ge", "eq", "ne"}), bitWidth(A.Ty),
              A, B);
}

std::string IntegerGenerator::spellOperand(const Form &F, unsigned Index) {
  using enum Opcode;
  const OperandForm &Op = F.Operands[Index];
  bool IsLast = Index + 1 == F.Operands.size();
  if (Op.Name == "position" || Op.Name == "length" ||
      (IsLast && llvm::is_contained({Shl, Shr, Shf, Szext, Bmsk}, F.Op))) {
    unsigned Width = bitWidth(F.Types[0]);
    if (Random.percent(70))
      return llvm::utostr(pickAmount(Width));
    return make(Type::B32,
                Random.pick({"and.b32 {0}, {3}, {4};", "and.b32 {0}, {3}, {4};",
                             "or.b32 {0}, {3}, {4};"}),
                source(Type::B32),
                Random.pick({Width - 1, Width - 8, Width / 2, 2 * Width - 1}))
        .Name;
  }
  if (IsLast && F.Op == Prmt && Random.percent(85))
    return llvm::utostr(Random.bits() & Random.pick({0x7777, 0xffff}));
  return operand(holderOf(Op.Ty)).Name;
}

Value IntegerGenerator::compute(const Value &Latest, bool KeepsType) {
  using enum Opcode;
  const auto &Forms = getIntegerForms().at(Latest.Ty);
  auto It = Random.percent(40)
                ? std::next(Forms.begin(), Random.below(Forms.size()))
                : Forms.find(Random.pick({Add, Sub, Mul, Mad, And, Or, Xor, Shl,
                                          Shr, Shr, Min, Max, Cvt, Prmt, Bfe}));
  if (It == Forms.end())
    return compute(Latest, KeepsType);
  const Form &F = It->second[Random.below(It->second.size())];
  Type Ty = holderOf(F.Operands[0].Ty);
  if (KeepsType && Ty != Latest.Ty)
    return compute(Latest, KeepsType);

  SmallVector<unsigned> Places;
  for (auto [Index, Op] : llvm::drop_begin(llvm::enumerate(F.Operands)))
    if (holderOf(Op.Ty) == Latest.Ty)
      Places.push_back(Index);
  unsigned Place = Random.percent(50) ? Places[0] : Random.pick(Places);
  SmallVector<std::string> Operands(F.Operands.size());
  for (unsigned Index : llvm::seq<unsigned>(1, Operands.size()))
    Operands[Index] = Index == Place ? Latest.Name : spellOperand(F, Index);
  Value V = declare(Ty);
  Operands[0] = V.Name;
  for (auto [Op, Text] : llvm::zip_equal(F.Operands, Operands))
    if (Op.Select == "sel" && (Op.IsDestination || Random.percent(70)))
      Text += Random.pick({".b0", ".b1", ".b2", ".b3", ".h0", ".h1"});
  emit("{0}", printInstruction(F, [&](unsigned Index, unsigned) {
         return Operands[Index];
       }));
  return remember(V);
}

Value IntegerGenerator::resize(const Value &V, Type Ty) {
  unsigned From = bitWidth(V.Ty), To = bitWidth(Ty);
  if (From == To)
    return V;
  if (From == 2 * To && Random.percent(60))
    return make(
        Ty,
        Random.pick({"mov.b{3} {{{0}, _}, {4};", "mov.b{3} {{_, {0}}, {4};"}),
        From, V);
  if (To == 2 * From && Random.percent(50))
    return make(Ty,
                Random.pick({"mov.b{1} {0}, {{{3}, {4}};",
                             "mov.b{1} {0}, {{{4}, {3}};"}),
                V, operand(V.Ty));
  return make(Ty, "cvt.{2}{1}.{2}{3} {0}, {4};", From, V);
}

/// Some aligned \p Size bits of \p V, extended either way.
Value IntegerGenerator::field(const Value &V, unsigned Size) {
  unsigned Width = bitWidth(V.Ty), Start = Size * Random.below(Width / Size);
  if (Width > 16 && Random.percent(20))
    return make(V.Ty, "bfe.{2}{1} {0}, {3}, {4}, {5};", V, Start, Size);
  if (Width > 16 && Size == 8 && Random.percent(15))
    return resize(field(resize(V, Type::B16), Size), V.Ty);
  return make(
      V.Ty,
      Random.pick({"shr.{2}{1} {0}, {3}, {4}; and.b{1} {0}, {0}, {6};",
                   "shr.{2}{1} {0}, {3}, {4}; cvt.{2}{1}.{2}{5} {0}, {0};",
                   "shl.b{1} {0}, {3}, {7}; shr.{2}{1} {0}, {0}, {8};"}),
      V, Start, Size, llvm::maskTrailingOnes<uint64_t>(Size),
      Width - Size - Start, Width - Size);
}

/// A value of which some bits can be inferred.
Value IntegerGenerator::narrow(const Value &V) {
  unsigned Width = bitWidth(V.Ty);
  if (Random.percent(45))
    return field(V, 8 << Random.below(llvm::Log2_32(Width / 8)));
  return make(
      V.Ty,
      Random.pick({"shr.{2}{1} {0}, {3}, {4};", "shr.{2}{1} {0}, {3}, {4};",
                   "shl.b{1} {0}, {3}, {4};", "and.b{1} {0}, {3}, {5};",
                   "and.b{1} {0}, {3}, {5};", "or.b{1} {0}, {3}, {5};"}),
      V, pickAmount(Width), pickConstant(V.Ty));
}

/// A word whose bytes or halves come from a few others.
Value IntegerGenerator::pack(const Value &Latest) {
  Type Ty = Latest.Ty;
  unsigned Width = bitWidth(Ty);
  unsigned Size = Width == 16 ? 8 : Width / Random.pick({4, 4, 2});
  Value Other = Random.percent(50) ? narrow(source(Ty)) : source(Ty);
  std::optional<Value> Whole;
  for (unsigned Start = 0; Start != Width; Start += Size) {
    if (Whole && Random.percent(12))
      continue;
    Value Part = Random.percent(50) ? Latest : Other;
    if (Random.percent(75))
      Part = field(Part, Size);
    Part = make(Ty,
                Random.percent(92)
                    ? "shl.b{1} {0}, {3}, {4}; and.b{1} {0}, {0}, {5};"
                    : "shl.b{1} {0}, {3}, {4};",
                Part, Start, llvm::maskTrailingOnes<uint64_t>(Size) << Start);
    Whole = !Whole ? Part
                   : make(Ty, "{3}{1} {0}, {4}, {5};",
                          Random.pick({"or.b", "or.b", "add.u", "xor.b"}),
                          *Whole, Part);
  }
  return *Whole;
}

/// A sum of products of the bytes or halves of a few words.
Value IntegerGenerator::dot(const Value &Latest) {
  Type Ty = Latest.Ty;
  unsigned Size = Ty == Type::B16 ? 8 : bitWidth(Ty) / Random.pick({4, 4, 2});
  Value Other = source(Ty), Sum = operand(Ty);
  char Sign = Random.pick({'s', 'u'});
  auto Factor = [&](const Value &Usual) {
    Value Word = Random.percent(85) ? Usual : source(Ty);
    return Random.percent(15)
               ? field(Word, Size)
               : make(Ty, "shr.u{1} {0}, {3}, {4}; cvt.{5}{1}.{5}{6} {0}, {0};",
                      Word, Size * Random.below(bitWidth(Ty) / Size), Sign,
                      Size);
  };
  for (unsigned Terms = 2 + Random.below(4); Terms; --Terms) {
    Value A = Factor(Latest), B = Factor(Other);
    Sum = make(Ty, "mad.lo.u{1} {0}, {3}, {4}, {5};", A, B, Sum);
    if (Random.percent(12))
      Sum = narrow(Sum);
  }
  return Sum;
}

/// The bounds are mostly those of a narrower type.
Value IntegerGenerator::clamp(const Value &Latest) {
  Type Ty = Latest.Ty;
  int64_t Top = llvm::maskTrailingOnes<uint64_t>(pickAmount(bitWidth(Ty)));
  int64_t Bottom = Random.pick({int64_t(0), ~Top});
  auto Bound = [&](int64_t Usual) {
    return Random.percent(70) ? llvm::itostr(Usual) : operand(Ty).Name;
  };
  std::string Low = Bound(Bottom), High = Bound(Top);
  return make(
      Ty,
      Random.pick({"max.{2}{1} {0}, {3}, {4}; min.{2}{1} {0}, {0}, {5};",
                   "min.{2}{1} {0}, {3}, {5}; max.{2}{1} {0}, {0}, {4};",
                   "max.s{1} {0}, {3}, {4}; min.u{1} {0}, {0}, {5};",
                   "min.{2}{1} {0}, {3}, {4}; min.{2}{1} {0}, {0}, {5};"}),
      Latest, Low, High);
}

/// A few operations among three values and what is made of them.
Value IntegerGenerator::mix(const Value &Latest) {
  Type Ty = Latest.Ty;
  SmallVector<Value> Terms = {operand(Ty), source(Ty), Latest};
  bool IsLogic = Random.percent(60);
  for (unsigned Count = 2 + Random.below(4); Count; --Count) {
    Value A = Terms.back(), B = Random.pick(Terms), C = Random.pick(Terms);
    if (Random.percent(20))
      B = make(Ty, "not.b{1} {0}, {3};", B);
    Terms.push_back(
        IsLogic && Ty == Type::B32 && Random.percent(15)
            ? make(Ty, "lop3.b32 {0}, {3}, {4}, {5}, {6};", A, B, C,
                   Random.below(256))
            : make(Ty, "{3}{1} {0}, {4}, {5};",
                   IsLogic || Random.percent(30)
                       ? Random.pick({"and.b", "or.b", "xor.b"})
                       : Random.pick({"add.u", "add.u", "sub.u", "mul.lo.u"}),
                   Random.percent(70) ? A : C, B));
  }
  return Terms.back();
}

/// A test's result as a number, which LLVM takes for a carry.
Value IntegerGenerator::addFlag(const Value &Latest) {
  Type Ty = Latest.Ty;
  Value Condition =
      Random.percent(50) ? test(Latest, source(Ty)) : source(Type::Pred);
  Value Flag = make(Ty, "selp.b{1} {0}, {3}, 0, {4};", Random.pick({1, 1, -1}),
                    Condition);
  return make(
      Ty, "{3}{1} {0}, {4}, {5};",
      Random.pick({"add.u", "add.u", "sub.u", "sub.u", "and.b", "or.b"}),
      Random.percent(70) ? Latest : source(Ty), Flag);
}

/// LLVM looks in these for a saturating sum, a distance or an absolute value.
Value IntegerGenerator::chooseByOrder(const Value &Latest) {
  Type Ty = Latest.Ty;
  Value Other = operand(Ty);
  auto Arm = [&] {
    return make(
        Ty,
        Random.pick({"mov.b{1} {0}, {3};", "mov.b{1} {0}, {4};",
                     "sub.u{1} {0}, {3}, {4};", "sub.u{1} {0}, {4}, {3};",
                     "add.u{1} {0}, {3}, {4};", "neg.s{1} {0}, {3};",
                     "xor.b{1} {0}, {3}, {5};", "mov.b{1} {0}, 0;",
                     "mov.b{1} {0}, -1;"}),
        Latest, Other, uint64_t(1) << (bitWidth(Ty) - 1));
  };
  Value First = Arm(), Second = Arm();
  return select(Random.percent(70) ? test(Latest, Other) : test(First, Latest),
                First, Second);
}

/// A sum, difference or product of several words.
Value IntegerGenerator::carry(const Value &Latest) {
  Type Ty = Latest.Ty;
  bool Subtracts = Random.percent(40);
  auto Addend = [&] { return Random.percent(35) ? "0" : operand(Ty).Name; };
  Value Sum = Latest;
  for (unsigned Word = 0, Words = 2 + Random.below(3); Word != Words; ++Word) {
    if (Word && Random.percent(50))
      store(Sum);
    Value A = Random.percent(Word ? 30 : 100) ? Latest : operand(Ty);
    std::string B = Word ? Addend() : operand(Ty).Name, C = Addend();
    Sum =
        make(Ty,
             Subtracts            ? "sub{3}.cc.u{1} {0}, {4}, {5};"
             : Random.percent(70) ? "add{3}.cc.u{1} {0}, {4}, {5};"
                                  : "mad{3}.{7}.cc.{2}{1} {0}, {4}, {5}, {6};",
             Word ? "c" : "", A, B, C, Random.pick({"lo", "hi"}));
  }
  return Sum;
}

/// Writes part of a thread's 16 bytes and reads another, at an index that is
/// split between a register and an offset.
Value IntegerGenerator::passThroughMemory(const Value &Latest) {
  StringRef Space = Random.pick({"local", "local", "shared"});
  std::string Array = makeLabel();
  unsigned Owners = Space == "shared" ? WarpSize : 1;
  emit(".{0} .align 16 .b8 {1}[{2}];", Space, Array, 16 * Owners);
  Value Base = declare(Type::B32);
  emit("mov.u32 {0}, {1}; rem.u32 %x, %thread, {2}; "
       "mad.lo.u32 {0}, %x, 16, {0};",
       Base.Name, Array, Owners);
  Value Filler = source(Random.pick({Type::B16, Type::B32, Type::B64}));
  for (unsigned Offset = 0; Offset != 16; Offset += byteSize(Filler.Ty))
    emit("st.{0}.b{1} [{2}+{3}], {4};", Space, bitWidth(Filler.Ty), Base.Name,
         Offset, (Offset ? source(Filler.Ty) : Filler).Name);

  auto Access = [&](Type Ty) -> std::pair<unsigned, std::string> {
    unsigned Size = std::min(byteSize(Ty), 1U << Random.below(4));
    Value Index = operand(Type::B32), Address = declare(Type::B32);
    int Offset = Random.pick({0, 0, 16, 64, -16, 4096, -4096});
    emit("and.b32 {0}, {1}, {2}; add.u32 {0}, {3}, {0}; sub.u32 {0}, {0}, {4};",
         Address.Name, Index.Name, 16 - Size, Base.Name, Offset);
    return {8 * Size, formatv("[{0}+{1}]", Address.Name, Offset)};
  };
  auto [Written, To] = Access(Latest.Ty);
  emit("st.{0}.b{1} {2}, {3};", Space, Written, To, Latest.Name);
  auto [Read, From] = Access(Latest.Ty);
  return make(Latest.Ty, "ld.{3}.{2}{4} {0}, {5};", Space, Read, From);
}

/// LLVM drops what crosses lanes if it takes the operand for uniform.
Value IntegerGenerator::askWarp(const Value &Latest) {
  if (Random.percent(30))
    return broadcast(Latest);
  if (Random.percent(40))
    return make(Type::B32, "vote.sync.ballot.b32 {0}, {3}, -1;",
                test(Latest, operand(Type::B32)));
  return make(Type::B32,
              Random.pick({"redux.sync.add.u32 {0}, {3}, -1;",
                           "redux.sync.max.{2}32 {0}, {3}, -1;",
                           "redux.sync.xor.b32 {0}, {3}, -1;",
                           "shfl.sync.bfly.b32 {0}, {3}, {4}, 31, -1;",
                           "shfl.sync.down.b32 {0}, {3}, {4}, 31, -1;"}),
              Latest, Random.pick({1, 2, 8, 16}));
}

Value IntegerGenerator::step(const Value &Latest) {
  Type Ty = Latest.Ty;
  if (Ty == Type::Pred)
    return compute(Latest, /*KeepsType=*/false);
  unsigned Roll = Random.below(100);
  auto Takes = [&](unsigned Percent) {
    return std::exchange(Roll, Roll - Percent) < Percent;
  };
  if (Takes(10))
    return resize(Latest, Random.pick({Type::B16, Type::B32, Type::B64}));
  if (Takes(12))
    return narrow(Latest);
  if (Takes(8))
    return pack(Latest);
  if (Takes(4))
    return dot(Latest);
  if (Takes(5))
    return clamp(Latest);
  if (Takes(6))
    return mix(Latest);
  if (Takes(5))
    return addFlag(Latest);
  if (Takes(4))
    return chooseByOrder(Latest);
  if (Takes(3))
    return choose(Latest);
  if (Takes(2))
    return branch(Latest);
  if (Takes(2))
    return loop(Latest);
  if (Takes(2))
    return passThroughMemory(Latest);
  if (Takes(4) && Ty != Type::B16)
    return carry(Latest);
  if (Takes(3) && Ty == Type::B32)
    return askWarp(Latest);
  return compute(Latest, /*KeepsType=*/false);
}

Chain IntegerGenerator::run() {
  using enum Type;
  Value Latest = source(Random.pick({B16, B32, B32, B32, B64}));
  for (unsigned Steps = 2 + Random.below(4); Steps; --Steps) {
    // A second use changes what LLVM may combine.
    if (Known.size() > 1 && Random.percent(12))
      store(Latest);
    Latest = step(Latest);
  }
  store(Latest);
  return std::move(Result);
}

Chain generateIntegers(uint64_t Seed) { return IntegerGenerator(Seed).run(); }

} // namespace ptx2ir::chains
