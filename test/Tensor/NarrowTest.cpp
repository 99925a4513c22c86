//===- NarrowTest.cpp - mma, ldmatrix and stmatrix on narrow numbers ------===//

#include "PlainProduct.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;
using llvm::seq;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

/// The four warps each have 16 rows.
ProductShape shapeOf(const Form &F) {
  ProductShape Shape{F.Types[0], F.Types[1],
                     F.Types[2], 64,
                     8,          F.has(Modifier::SpOrderedMetadata)};
  if (F.has(Modifier::BlockScale)) {
    Shape.Scales = F.has(Modifier::KindMxf8f6f4) ? 1
                   : F.has(Modifier::ScaleVec4X) ? 4
                                                 : 2;
    Shape.Scale = F.Types[4];
  }
  return Shape;
}

Form findForm(const ProductShape &S) {
  std::string Kind =
      S.Scales == 0 ? "f8f6f4"
                    : formatv("{0}.block_scale.scale_vec::{1}X",
                              S.Scales == 1 ? "mxf8f6f4" : "mxf4nvf4", S.Scales)
                          .str();
  return findForms(
             formatv("mma{0}.sync.aligned.row.col.m16n8k{1}.kind::{2}.{3}.{4}."
                     "{5}.{3}{6}",
                     S.IsSparse ? ".sp::ordered_metadata" : "", S.depth(), Kind,
                     spelling(S.D), spelling(S.A), spelling(S.B),
                     S.Scales ? "." + spelling(S.Scale).str() : "")
                 .str())
      .at(0);
}

/// A thread has four words for each of C, A and B, and then its metadata and
/// its scales. The arguments select the scales.
std::string writeCode(const Form &F) {
  std::string Product =
      printInstruction(F, [](unsigned Index, unsigned Element) {
        constexpr unsigned Firsts[] = {0, 4, 8, 0, 12, 0, 13, 0, 14, 2};
        return Index == 5
                   ? "0"
                   : formatv("%{0}{1}", Index == 7 || Index == 9 ? 'h' : 'x',
                             Firsts[Index] + Element)
                         .str();
      });
  return loadRegisters(15) +
         "{ .reg .b16 %h<4>;\n"
         "ld.global.v4.b16 {%h0, %h1, %h2, %h3}, [%arguments+16];\n" +
         Product + " }\n" + storeRegisters(F.Operands[0].Count);
}

class NarrowMma : public BlockCaseTest {
protected:
  BlockCase &add(const Form &F, const PlainProduct &P, bool Solves = true);
  /// A word of rubbish, with \p Scales in it from \p Byte on.
  uint32_t hide(const Words &Scales, unsigned Byte);
};

uint32_t NarrowMma::hide(const Words &Scales, unsigned Byte) {
  Words Parts = makeTable(1, 4, [&] { return R() % 256; })[0];
  llvm::copy(Scales, Parts.begin() + Byte);
  return packBits(Parts, 8)[0];
}

BlockCase &NarrowMma::add(const Form &F, const PlainProduct &P, bool Solves) {
  BlockCase &Case = Cases.emplace_back(BlockCase{F.Name, writeCode(F)});
  unsigned Count = std::max(P.Shape.Scales, 1U);
  unsigned ByteOfA = R() % 4 / Count * Count, ThreadOfA = R() % 2;
  unsigned ByteOfB = R() % 4 / Count * Count, ThreadOfB = R() % 4;
  Case.Arguments[2] =
      llvm::Make_64(ThreadOfB << 16 | ByteOfB, ThreadOfA << 16 | ByteOfA);

  Table D = Solves ? P.solve() : P.C;
  for (unsigned Thread : seq(CaseThreads)) {
    unsigned Group = Thread % WarpSize / 4, InQuad = Thread % 4;
    Words &In = Case.In[Thread] = P.fragmentOfSums(P.C, Thread);
    In.resize(4);
    llvm::append_range(In, P.fragmentOfA(Thread));
    Words Column = P.pack(P.Shape.B, P.B[Group]);
    Column.resize(16);
    for (unsigned Register : seq(4))
      In.push_back(Column[4 * Register + InQuad]);
    In.push_back(P.Shape.IsSparse ? P.metadataOf(Thread, 0) : 0);
    unsigned Row = Thread / WarpSize * 16 + InQuad % 2 * 8 + Group;
    In.push_back(InQuad / 2 == ThreadOfA ? hide(P.ScalesOfA[Row], ByteOfA)
                                         : R());
    In.push_back(InQuad == ThreadOfB ? hide(P.ScalesOfB[Group], ByteOfB) : R());
    Case.Expected[Thread] = P.fragmentOfSums(D, Thread);
  }
  return Case;
}

/// Those with packed fp4 are too few to be left to a sample.
void appendPackedForms(std::vector<Form> &Forms) {
  for (bool IsSparse : {false, true})
    for (auto [Scales, Scale] :
         {std::pair(2U, Type::UE8M0), std::pair(4U, Type::UE4M3)})
      Forms.push_back(findForm(
          {Type::F32, Type::E2M1, Type::E2M1, 64, 8, IsSparse, Scales, Scale}));
}

TEST_P(NarrowMma, EveryForm) {
  std::vector<Form> Forms = sampleForms(Family::NarrowMma, Opcode::Mma, 12);
  appendPackedForms(Forms);
  for (const Form &F : Forms)
    for (Values Kind : {Values::Small, Values::Small, Values::AnyInA})
      add(F, {shapeOf(F), Kind, R});
  check("sm_120a");
}

TEST_P(NarrowMma, Rounding) {
  for (auto &[Shape, Sums] : getNarrowSuites())
    for (bool IsSparse : {false, true}) {
      Shape.M = 64;
      Shape.N = 8;
      Shape.IsSparse = IsSparse;
      Form F = findForm(Shape);
      for (const DotProduct &Sum : Sums)
        add(F, {Shape, Sum}).Name += std::string(": ") + Sum.What;
    }
  check("sm_120a");
}

TEST_P(NarrowMma, AwkwardValues) {
  std::vector<Form> Forms = sampleForms(Family::NarrowMma, Opcode::Mma, 6);
  appendPackedForms(Forms);
  for (const Form &F : Forms)
    for (unsigned Left = 4; Left; --Left)
      add(F, {shapeOf(F), Values::Awkward, R}, /*Solves=*/false);
  compareWithSimulator("sm_120a");
}

INSTANTIATE_BLOCK_CASES(NarrowMma);

/// Shared memory has a row of 16 elements for each thread, and each lane points
/// to the row of the lane at the warp's other end.
class NarrowMove : public BlockCaseTest {
protected:
  static constexpr const char *Point =
      "xor.b32 %x8, %thread, 31; mad.lo.u32 %x8, %x8, 16, %tiles;\n"
      "cvt.u64.u32 %wide, %x8; cvta.shared.u64 %wide, %wide;\n";

  static std::string write(const Form &F) {
    return Point + printInstruction(F, [&](unsigned Index, unsigned Element) {
             if (F.Operands[Index].Kind == OperandKind::Vector)
               return "%x" + std::to_string(Element);
             return std::string(F.Spaces.empty() ? "%wide" : "%x8");
           });
  }

  /// Of the matrices of the warp of \p Thread.
  static unsigned indexOf(unsigned Thread, unsigned Row) {
    return Thread / WarpSize * WarpSize + 31 - Row;
  }
};

TEST_P(NarrowMove, Loads) {
  for (const Form &F :
       sampleForms(Family::NarrowMatrixMove, Opcode::Ldmatrix)) {
    unsigned Count = F.Operands[0].Count;
    unsigned Bits = F.has(Modifier::B4x16P64)   ? 4
                    : F.has(Modifier::B6x16P32) ? 6
                                                : 8;
    BlockCase &Case =
        Cases.emplace_back(BlockCase{F.Name, write(F) + storeRegisters(Count)});
    Table Rows = makeTable(CaseThreads, 16, [&] { return R() % (1 << Bits); });
    for (const Words &Row : Rows) {
      Words Packed = packBits(Row, Bits);
      Packed.resize(4, R());
      llvm::append_range(Case.Shared, toBytes(Packed));
    }
    for (unsigned Thread : seq(CaseThreads)) {
      // In a matrix as it is loaded, a lane has four elements of a row.
      unsigned Group = Thread % WarpSize / 4;
      Words Elements;
      for (unsigned Register : seq(Count))
        for (unsigned Column : seq(Thread % 4 * 4, Thread % 4 * 4 + 4))
          Elements.push_back(
              F.has(Modifier::Trans)
                  ? Rows[indexOf(Thread, Register / 2 * 16 + Column)]
                        [Group + Register % 2 * 8]
                  : Rows[indexOf(Thread, Register * 8 + Group)][Column]);
      Case.Expected[Thread] = packBits(Elements, 8);
    }
  }
  check("sm_120a");
}

TEST_P(NarrowMove, Stores) {
  for (const Form &F :
       sampleForms(Family::NarrowMatrixMove, Opcode::Stmatrix)) {
    unsigned Count = F.Operands[1].Count;
    BlockCase &Case = Cases.emplace_back(BlockCase{
        F.Name, loadRegisters(Count) + write(F) +
                    "\nbar.sync 0; mad.lo.u32 %x8, %thread, 16, %tiles;\n"
                    "ld.shared.v4.b32 {%x0, %x1, %x2, %x3}, [%x8];\n" +
                    storeRegisters(4)});
    Table Rows(CaseThreads, Words(16, 0x5a));
    Case.Shared.assign(16UL * CaseThreads, 0x5a);
    Case.In = makeTable(CaseThreads, Count, [&] { return R(); });
    // A register has the four elements that an accumulator of `mma` would.
    for (unsigned Thread : seq(CaseThreads))
      for (auto [Matrix, Word] : llvm::enumerate(Case.In[Thread]))
        for (unsigned I : seq(4))
          Rows[indexOf(Thread, Matrix * 8 + Thread % 4 * 2 + I % 2)]
              [Thread % WarpSize / 4 + I / 2 * 8] = Word >> 8 * I & 0xff;
    for (auto [Expected, Row] : llvm::zip_equal(Case.Expected, Rows))
      Expected = packBits(Row, 8);
  }
  check("sm_120a");
}

INSTANTIATE_BLOCK_CASES(NarrowMove);

} // namespace
