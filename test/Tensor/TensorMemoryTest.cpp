//===- TensorMemoryTest.cpp - Tensor memory against a plain copy ----------===//

#include "BlockCase.h"

#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using llvm::formatv;
using llvm::seq;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

/// The word that a thread's register has, from the start of a load or store.
struct Holder {
  unsigned Thread, Register;
};

/// One repetition of a shape, as the ISA draws it.
struct Figure {
  unsigned Lanes, Columns;
  Holder (*HolderOf)(unsigned Lane, unsigned Column);
};

Figure figureOf(const Form &F) {
  if (F.has(Modifier::Shape16x64b))
    return {16, 2, [](unsigned Lane, unsigned Column) {
              return Holder{Lane % 8 * 4 + Column * 2 + Lane / 8, 0};
            }};
  if (F.has(Modifier::Shape16x128b))
    return {16, 4, [](unsigned Lane, unsigned Column) {
              return Holder{Lane % 8 * 4 + Column, Lane / 8};
            }};
  if (F.has(Modifier::Shape16x256b))
    return {16, 8, [](unsigned Lane, unsigned Column) {
              return Holder{Lane % 8 * 4 + Column / 2,
                            Lane / 8 * 2 + Column % 2};
            }};
  return {F.has(Modifier::Shape32x32b) ? 32U : 16U, 1,
          [](unsigned Lane, unsigned) { return Holder{Lane, 0}; }};
}

uint32_t reduce(const Form &F, llvm::ArrayRef<uint32_t> Loaded) {
  Type Ty = F.Types[0];
  std::vector<double> Numbers;
  for (uint32_t Word : Loaded)
    if (double X = decode(Ty, Word); !std::isnan(X))
      Numbers.push_back(F.has(Modifier::Abs) ? std::abs(X) : X);
  if (Numbers.empty() ||
      (F.has(Modifier::NaN) && Numbers.size() != Loaded.size()))
    return 0x7fffffff;
  llvm::sort(Numbers, [](double X, double Y) {
    return std::pair(X, !std::signbit(X)) < std::pair(Y, !std::signbit(Y));
  });
  return encode(Ty, F.has(Modifier::Min) ? Numbers.front() : Numbers.back());
}

class TensorMemory : public BlockCaseTest {
protected:
  /// A case whose tensor memory starts as rubbish, and is expected to stay so.
  BlockCase &add(std::string Name, std::string Code, unsigned Columns);
  void addTransfer(const Form &F);
  void addCopy(const Form &F, unsigned Turn);
  void sprinkleSpecials(BlockCase &Case);
};

BlockCase &TensorMemory::add(std::string Name, std::string Code,
                             unsigned Columns) {
  BlockCase &Case =
      Cases.emplace_back(BlockCase{std::move(Name), std::move(Code)});
  Case.TensorColumns = llvm::alignTo(Columns, 8);
  Case.Expected = Case.In =
      makeTable(CaseThreads, Case.TensorColumns, [&] { return R(); });
  return Case;
}

/// Some lanes have only zeros, some only NaNs, and some a few NaNs.
void TensorMemory::sprinkleSpecials(BlockCase &Case) {
  for (auto [Lane, Row] : llvm::enumerate(Case.In))
    for (uint32_t &Word : Row) {
      if (Lane % 8 == 0)
        Word &= 0x80000000;
      else if (Lane % 8 == 1 || (Lane % 8 == 2 && R() % 2))
        Word |= 0x7f800001;
    }
  Case.Expected = Case.In;
}

/// The registers follow the lane in a thread's row.
void TensorMemory::addTransfer(const Form &F) {
  bool IsLoad = F.Op == Opcode::Tcgen05Ld, Reduces = F.has(Modifier::Red);
  Figure Shape = figureOf(F);
  unsigned Count = F.Operands[IsLoad ? 0 : 2].Count;
  unsigned Repeats = F.head().number(ModifierGroup::Count);
  unsigned Parts =
      F.has(Modifier::Pack16b) || F.has(Modifier::Unpack16b) ? 2 : 1;
  unsigned Halves = F.has(Modifier::Shape16x32bx2) ? 2 : 1;
  unsigned Width = Repeats * Shape.Columns * Parts;
  // Where there is room, leave columns before each half.
  unsigned Margin = Width * Halves == 512 ? 0 : 4, Half = Margin + Width;
  unsigned FirstLane = Shape.Lanes == 16 ? R() % 2 * 16 : 0;
  unsigned Columns = llvm::alignTo(Halves * Half, 8);

  std::string Code = printInstruction(F, [&](unsigned Index, unsigned Element) {
    const OperandForm &Op = F.Operands[Index];
    if (Op.IsBracketed)
      return formatv("%own+{0}", FirstLane << 16 | Margin).str();
    if (Op.Kind == OperandKind::Immediate)
      return std::to_string(Half);
    return "%x" +
           std::to_string(Op.Kind == OperandKind::Vector ? Element : Count);
  });
  BlockCase &Case = add(F.Name,
                        IsLoad ? Code + "tcgen05.wait::ld.sync.aligned;\n" +
                                     storeRegisters(Count + Reduces, Columns)
                               : loadRegisters(Count, Columns) + Code +
                                     "tcgen05.wait::st.sync.aligned;",
                        Columns);
  if (Reduces)
    sprinkleSpecials(Case);

  Table Registers =
      makeTable(CaseThreads, Count, [&] { return IsLoad ? 0 : R(); });
  unsigned Bits = 32 / Parts, Mask = llvm::maxUIntN(Bits);
  for (unsigned Warp : seq(4))
    for (unsigned Lane : seq(Shape.Lanes))
      for (unsigned Index : seq(Halves * Width)) {
        unsigned Upper = Index / Width, Column = Index % Width;
        auto [Thread, Register] =
            Shape.HolderOf(Lane, Column / Parts % Shape.Columns);
        Register += Column / Parts / Shape.Columns * (Count / Repeats);
        uint32_t &Held = Registers[32 * Warp + 16 * Upper + Thread][Register];
        uint32_t &Cell = Case.Expected[32 * Warp + FirstLane + Lane]
                                      [Margin + Upper * Half + Column];
        if (IsLoad)
          Held |= (Cell & Mask) << Column % Parts * Bits;
        else
          Cell = Held >> Column % Parts * Bits & Mask;
      }
  for (auto [Row, Held] :
       llvm::zip_equal(IsLoad ? Case.Expected : Case.In, Registers)) {
    llvm::append_range(Row, Held);
    if (Reduces)
      Row.push_back(reduce(F, Held));
  }
}

TEST_P(TensorMemory, LoadsAndStores) {
  for (Opcode Op : {Opcode::Tcgen05Ld, Opcode::Tcgen05St}) {
    for (const Form &F : sampleForms(Family::TensorMemory, Op, 4))
      addTransfer(F);
    // Whatever the sample has, every shape is there in a small size.
    for (const char *Shape :
         {"32x32b", "16x32bx2", "16x64b", "16x128b", "16x256b"})
      for (bool Packs : {false, true}) {
        bool IsLoad = Op == Opcode::Tcgen05Ld;
        addTransfer(findForms(formatv("tcgen05.{0}.sync.aligned.{1}.x2{2}.b32",
                                      IsLoad ? "ld" : "st", Shape,
                                      !Packs   ? ""
                                      : IsLoad ? ".pack::16b"
                                               : ".unpack::16b")
                                  .str())
                        .at(0));
      }
  }
  check("sm_103a");
}

TEST_P(TensorMemory, Reductions) {
  for (const char *Operation : {"min", "max"})
    for (const char *Ty :
         {"u32", "s32", "f32", "abs.f32", "NaN.f32", "abs.NaN.f32"})
      addTransfer(
          findForms(formatv("tcgen05.ld.red.sync.aligned.{0}.x4.{1}.{2}",
                            R() % 2 ? "32x32b" : "16x32bx2", Operation, Ty)
                        .str())
              .at(0));
  check("sm_103a");
}

TEST_P(TensorMemory, TheFirstWarpsAddressServesAll) {
  BlockCase &Case =
      add("lane 0",
          "tcgen05.ld.sync.aligned.32x32b.x1.b32 {%x0}, [%cells+3];"
          "tcgen05.wait::ld.sync.aligned;" +
              storeRegisters(1, 8),
          8);
  for (Words &Row : Case.Expected)
    Row.push_back(Words::value_type(Row[3]));
  check("sm_100a");
}

/// The row of a copy that \p Lane gets, if any.
std::optional<unsigned> sourceOf(const Form &F, unsigned Lane,
                                 unsigned FirstLane) {
  unsigned Warp = Lane / 32, Within = Lane % 32;
  if (F.has(Modifier::Shape4x256b))
    return Within == FirstLane ? std::optional(Warp) : std::nullopt;
  return Within + 32 * (F.has(Modifier::Warpx4)            ? 0
                        : F.has(Modifier::Warpx2Of02And13) ? Warp % 2
                        : F.has(Modifier::Warpx2Of01And23) ? Warp / 2
                                                           : Warp);
}

void TensorMemory::addCopy(const Form &F, unsigned Turn) {
  bool HasFourRows = F.has(Modifier::Shape4x256b);
  unsigned Length = HasFourRows || F.has(Modifier::Shape128x256b) ? 32 : 16;
  unsigned Bits = F.has(Modifier::B4x16P64)   ? 4
                  : F.has(Modifier::B6x16P32) ? 6
                                              : 8;
  unsigned FirstLane = HasFourRows ? Turn % 2 * 31 : 0;
  // The blocks of a pair have one layout.
  RandomBits Placement(R());
  for (unsigned Left = F.head().number(ModifierGroup::CtaGroup); Left; --Left) {
    BlockCase &Case = add(F.Name,
                          "ld.global.u32 %x0, [%arguments+16];"
                          "add.u32 %x0, %x0, %cells;"
                          "@%leader " +
                              F.Name + " [%x0+8], %a;",
                          24);
    Table Rows = makeTable(F.head().number(ModifierGroup::Shape), Length,
                           [&] { return R() % (1 << Bits); });
    RandomBits Same = Placement;
    Case.Arguments[0] =
        TensorDescriptor |
        Case.addTile(Rows, Bits, 16, TileLayout::choose(Turn, false, Length),
                     Same);
    Case.Arguments[2] = FirstLane << 16;
    for (auto [Lane, Cells] : llvm::enumerate(Case.Expected))
      if (std::optional<unsigned> Row = sourceOf(F, Lane, FirstLane))
        for (auto [Index, Word] : llvm::enumerate(packBits(Rows[*Row], 8)))
          Cells[8 + Index] = Bits == 4 ? Word << 2 : Word;
  }
}

TEST_P(TensorMemory, Copies) {
  std::vector<Form> Forms =
      sampleForms(Family::TensorMemory, Opcode::Tcgen05Cp);
  for (unsigned Group : {1, 2}) {
    for (const Form &F : Forms)
      if (F.head().number(ModifierGroup::CtaGroup) == Group)
        for (unsigned Turn : seq(4))
          addCopy(F, Turn);
    check("sm_100a", Group);
  }
}

TEST_P(TensorMemory, Shifts) {
  for (unsigned Group : {1, 2}) {
    for (unsigned Block : seq(2 * Group)) {
      std::string Code =
          formatv("@%leader tcgen05.shift.cta_group::{0}.down [%cells+{1}];",
                  Group, Block / Group << 22 | 8);
      BlockCase &Case = add(Code, Code, 24);
      for (unsigned Lane : seq(CaseThreads))
        if (Lane % 32 != 31)
          std::copy_n(&Case.In[Lane + 1][8], 8, &Case.Expected[Lane][8]);
    }
    check("sm_100a", Group);
  }
}

/// Warp 0 takes all of tensor memory. Warp 1 then asks for two parts of it, and
/// can't have them before warp 0 has set the flag.
TEST_P(TensorMemory, AnAllocationWaitsForRoom) {
  BlockCase &Case = Cases.emplace_back(BlockCase{"alloc", R"(
setp.lt.u32 %allocates, %thread, 32; setp.eq.u32 %leader, %thread, 0;
@%allocates tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%tiles], 512;
bar.sync 0;
@%allocates bra first;
setp.ge.u32 %p, %thread, 64; @%p bra end;
tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%tiles+4], 128;
ld.volatile.shared.b32 %x0, [%tiles+12];
tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%tiles+8], 32;
bar.warp.sync -1;
ld.shared.b32 %x1, [%tiles+4]; ld.shared.b32 %x2, [%tiles+8];
tcgen05.dealloc.cta_group::1.sync.aligned.b32 %x1, 128;
tcgen05.dealloc.cta_group::1.sync.aligned.b32 %x2, 32;
)" + storeRegisters(3) + R"(
bra end;
first:
mov.u32 %x0, 0;
dawdle: nanosleep.u32 1; add.u32 %x0, %x0, 1; setp.lt.u32 %p, %x0, 20;
@%p bra dawdle;
@%leader st.volatile.shared.b32 [%tiles+12], 7;
ld.shared.b32 %x0, [%tiles];
tcgen05.dealloc.cta_group::1.sync.aligned.b32 %x0, 512;)",
                                                 Bytes(16)});
  for (auto [Thread, Row] : llvm::enumerate(Case.Expected))
    Row = Thread / 32 == 1 ? Words{7, 0, 128} : Words(3);
  check("sm_100a");
}

TEST_P(TensorMemory, APairNeedsNoOtherInstructionOfClusters) {
  constexpr llvm::StringRef Text = R"(
.version 8.7
.target sm_100a
.address_size 64
.entry k(.param .u64 out) {
  .shared .b32 slot; .reg .b32 %columns; .reg .b64 %out;
  tcgen05.alloc.cta_group::2.sync.aligned.shared::cta.b32 [slot], 32;
  bar.sync 0;
  ld.shared.b32 %columns, [slot];
  tcgen05.dealloc.cta_group::2.sync.aligned.b32 %columns, 32;
  ld.param.u64 %out, [out]; red.global.add.u32 [%out], 1;
})";
  KernelLaunch Launch{.Grid = {4},
                      .Block = {32},
                      .Arguments = {{KernelArgument::Output, Bytes(4)}},
                      .Cluster = Dim3{2}};
  Bytes Output;
  std::string Messages;
  ASSERT_EQ(runText(GetParam(), Text, Launch, Output, Messages), Outcome::Done)
      << Messages;
  EXPECT_TRUE(sameBytes(Output, toBytes<uint32_t>({4 * 32})));
}

INSTANTIATE_BLOCK_CASES(TensorMemory);

} // namespace
