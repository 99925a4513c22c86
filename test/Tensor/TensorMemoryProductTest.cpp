//===- TensorMemoryProductTest.cpp - tcgen05.mma against a plain product --===//

#include "PlainProduct.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::ArrayRef;
using llvm::formatv;
using llvm::seq;
using llvm::StringRef;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

/// Where the operands are in tensor memory.
constexpr unsigned ColumnOfA = 0, ColumnOfMetadata = 16, ColumnOfScalesA = 24,
                   ColumnOfScalesB = 32, ColumnOfD = 48;

/// All of a product but its matrices.
struct Variant {
  unsigned Group = 1;
  bool IsStationary = false, HasAInTensorMemory = false;
  /// More modifiers, such as `.ashift`.
  std::string Extra;
  TileLayout OfA, OfB;
  /// The zero-column mask, or the words that disable lanes.
  std::optional<uint64_t> ZeroColumns;
  Words Disabled;
  /// The rest are chosen at random.
  unsigned FirstLane = 0, Selector = 0, ByteOfA = 0, ByteOfB = 0;
};

StringRef kindOf(const ProductShape &S) {
  if (S.Scales == 1)
    return "mxf8f6f4.block_scale.block32";
  if (S.Scales)
    return S.Scales <= 3 ? "mxf4.block_scale.block32"
                         : "mxf4nvf4.block_scale.block16";
  return S.D == Type::S32 ? "i8"
         : S.bits() == 8  ? "f8f6f4"
         : S.bits() == 16 ? "f16"
                          : "tf32";
}

uint32_t codeOf(const ProductShape &S, Type Ty) {
  static const std::map<Type, uint32_t> Codes = {
      {Type::F16, 0},  {Type::BF16, 1}, {Type::TF32, 2}, {Type::U8, 0},
      {Type::S8, 1},   {Type::E4M3, 0}, {Type::E5M2, 1}, {Type::E2M3, 3},
      {Type::E3M2, 4}, {Type::E2M1, 5}, {Type::F32, 1},  {Type::S32, 2}};
  return S.bits() == 4 ? 1 : Codes.at(Ty);
}

uint32_t describe(const PlainProduct &P, const Variant &V) {
  const ProductShape &S = P.Shape;
  uint32_t Common = S.IsSparse << 2 | codeOf(S, S.A) << 7 |
                    codeOf(S, S.B) << 10 | P.NegatesA << 13 | P.NegatesB << 14 |
                    V.OfA.IsTransposed << 15 | V.OfB.IsTransposed << 16 |
                    S.N / 8 << 17;
  if (!S.Scales)
    return Common | V.Selector | P.Saturates << 3 | codeOf(S, S.D) << 4 |
           S.M / 16 << 24 | (V.ZeroColumns ? 3U : 0) << 30;
  return Common | V.ByteOfB << 4 | (S.Scale == Type::UE8M0) << 23 |
         S.M / 128 << 27 | V.ByteOfA << 29 | uint32_t(S.stored() == 96) << 31;
}

/// After the descriptors, the arguments are that of the instruction, whether to
/// add, the first lane, the zero-column mask and the disabled lanes.
std::string writeCode(const PlainProduct &P, const Variant &V) {
  const ProductShape &S = P.Shape;
  auto At = [](unsigned Column) {
    return formatv("[%x8+{0}], ", Column).str();
  };
  std::string Code =
      "ld.global.u32 %x9, [%arguments+16]; ld.global.u32 %x8, "
      "[%arguments+24];\n"
      "setp.ne.u32 %p, %x8, 0; ld.global.u32 %x8, [%arguments+32];\n"
      "add.u32 %x8, %x8, %cells; ld.global.u64 %wide, [%arguments+40];\n";
  for (size_t Index : seq(V.Disabled.size()))
    Code += formatv("ld.global.u32 %x{0}, [%arguments+{1}];\n", Index,
                    48 + 8 * Index);
  Code += formatv("@%leader tcgen05.mma{0}{1}.cta_group::{2}.kind::{3}{4} ",
                  V.IsStationary ? ".ws" : "", S.IsSparse ? ".sp" : "", V.Group,
                  kindOf(S), V.Extra);
  Code +=
      At(ColumnOfD) + (V.HasAInTensorMemory ? At(ColumnOfA) : "%a, ") + "%b, ";
  Code += (S.IsSparse ? At(ColumnOfMetadata) : "") + "%x9, ";
  if (S.Scales)
    Code += At(ColumnOfScalesA) + At(ColumnOfScalesB);
  if (!V.Disabled.empty())
    Code += listRegisters(0, V.Disabled.size()) + ", ";
  Code += "%p";
  if (P.InputShift)
    Code += ", " + std::to_string(P.InputShift);
  return Code + (V.ZeroColumns ? ", %wide;" : ";");
}

/// The ISA's layouts A to G, for one block.
struct DataPath {
  DataPath(const ProductShape &S, const Variant &V)
      : Rows(S.M / V.Group),
        UsesHalf(Rows == 64 && !V.IsStationary && (V.Group == 1 || S.IsSparse)),
        Parts(UsesHalf ? 1 : 128 / Rows), Width(S.N / Parts),
        FirstLane(UsesHalf ? V.FirstLane : 0) {}

  unsigned laneOf(unsigned Row, unsigned Part) const {
    return UsesHalf ? Row / 16 * 32 + Row % 16 + FirstLane : Part * Rows + Row;
  }

  unsigned Rows;
  bool UsesHalf;
  /// The columns of D are in so many parts of this width.
  unsigned Parts, Width, FirstLane;
};

/// Zeroes the columns of B that \p Mask says, as the ISA's examples do.
void zeroColumns(Table &B, uint64_t Mask, const DataPath &Path) {
  for (unsigned Part : seq(Mask >> 39 & 1 ? Path.Parts : 0)) {
    unsigned Skipped = uint8_t(Mask >> 8 * Part);
    std::vector<bool> Bits;
    for (bool Bit = Mask >> (32 + Part) & 1; Bits.size() < Skipped + Path.Width;
         Bit = !Bit)
      Bits.insert(Bits.end(), uint8_t(Mask >> (Bit ? 40 : 48)) + 1, Bit);
    for (unsigned Column : seq(Path.Width))
      if (Bits[Skipped + Column])
        llvm::fill(B[Part * Path.Width + Column], 0);
  }
}

/// Puts the scales of a line, which is \p Index of its part, in the lanes of
/// \p Warps. Further words are \p Step columns on.
void placeScales(Table &Cells, ArrayRef<uint32_t> Scales, unsigned Index,
                 llvm::iota_range<unsigned> Warps, unsigned Column,
                 unsigned Step, unsigned FirstByte) {
  for (unsigned Warp : Warps)
    for (auto [Number, Scale] : llvm::enumerate(Scales)) {
      unsigned Byte = FirstByte + Number, Shift = Byte % 4 * 8;
      uint32_t &Word =
          Cells[32 * Warp + Index % 32][Column + Index / 32 + Byte / 4 * Step];
      Word = (Word & ~(0xffU << Shift)) | Scale << Shift;
    }
}

/// What the block of \p Rank has in tensor memory before the product.
void placeInputs(Table &Cells, const PlainProduct &P, const Variant &V,
                 unsigned Rank) {
  const ProductShape &S = P.Shape;
  DataPath Path(S, V);
  for (unsigned Part : seq(Path.Parts)) {
    for (unsigned Own : seq(Path.Rows)) {
      unsigned Row = Rank * Path.Rows + Own;
      Words &Lane = Cells[Path.laneOf(Own, Part)];
      // The upper half of the word of an f16 is no part of it.
      for (unsigned Column : seq(Path.Width)) {
        uint32_t &Word = Lane[ColumnOfD + Column];
        Word = (S.D == Type::F16 ? Word << 16 : 0) |
               P.C[Row][Part * Path.Width + Column];
      }
      if (V.HasAInTensorMemory)
        llvm::copy(P.pack(S.A, P.A[Row]), &Lane[ColumnOfA]);
      if (S.IsSparse && S.bits() > 8)
        Lane[ColumnOfMetadata + V.Selector] = P.metadataWord(Row, Row / 8 % 2);
      else if (S.IsSparse)
        for (unsigned Index : {0, 1})
          Lane[ColumnOfMetadata + Index] = P.metadataWord(Row, Index);
      placeScales(Cells, P.ScalesOfA[Row], Own, seq(4U), ColumnOfScalesA, 4,
                  V.ByteOfA);
    }
    for (unsigned Column : seq(Path.Width))
      placeScales(Cells, P.ScalesOfB[Part * Path.Width + Column], Column,
                  seq(4 * Part / Path.Parts, 4 * (Part + 1) / Path.Parts),
                  ColumnOfScalesB, S.N > 128 ? 8 : 4, V.ByteOfB);
  }
}

void placeResult(BlockCase &Case, const Table &D, const DataPath &Path,
                 const Variant &V, unsigned Rank) {
  Case.Expected = Case.In;
  for (unsigned Part : seq(Path.Parts))
    for (unsigned Row : seq(Path.Rows))
      if (unsigned Lane = Path.laneOf(Row, Part);
          V.Disabled.empty() ||
          !(V.Disabled[4 * Rank + Lane / 32] >> Lane % 32 & 1))
        llvm::copy(ArrayRef(D[Rank * Path.Rows + Row])
                       .slice(size_t(Part) * Path.Width, Path.Width),
                   &Case.Expected[Lane][ColumnOfD]);
  if (StringRef(V.Extra).contains("ashift"))
    for (unsigned Lane : seq(CaseThreads))
      if (Lane % 32 != 31)
        std::copy_n(&Case.In[Lane + 1][ColumnOfA], 8,
                    &Case.Expected[Lane][ColumnOfA]);
}

class TensorMemoryProduct : public BlockCaseTest {
protected:
  void add(const PlainProduct &P, Variant V = {}, bool Solves = true);
  void addVaried(const ProductShape &S, Variant V = {},
                 Values Kind = Values::Small);
};

void TensorMemoryProduct::add(const PlainProduct &P, Variant V, bool Solves) {
  const ProductShape &S = P.Shape;
  auto ChooseByte = [&] { return R() * S.Scales % 4; };
  V.FirstLane = R() % 2 * 16;
  V.Selector = S.IsSparse && S.bits() > 8 ? R() % 2 : 0;
  V.ByteOfA = ChooseByte();
  V.ByteOfB = ChooseByte();
  DataPath Path(S, V);
  PlainProduct Masked = P;
  zeroColumns(Masked.B, V.ZeroColumns.value_or(0), Path);
  Table D = Solves ? Masked.solve() : P.C;

  // The blocks of a pair have one layout.
  const RandomBits Placement(R());
  for (unsigned Rank : seq(V.Group)) {
    BlockCase &Case = Cases.emplace_back();
    RandomBits Same = Placement;
    auto AddTile = [&](const Table &All, Type Ty, TileLayout Layout,
                       size_t Shift) {
      size_t Count = All.size() / V.Group;
      Table Lines(Shift, Words(All[0].size(), 1));
      llvm::append_range(Lines, ArrayRef(All).slice(Rank * Count, Count));
      return TensorDescriptor |
             Case.addTile(Lines, codeBits(Ty), 128 / S.bits(), Layout, Same);
    };
    Case.Arguments = {V.HasAInTensorMemory ? 0 : AddTile(P.A, S.A, V.OfA, 0),
                      AddTile(P.B, S.B, V.OfB, V.ZeroColumns.value_or(0) >> 56),
                      describe(P, V),
                      P.AddsC,
                      Path.FirstLane << 16,
                      V.ZeroColumns.value_or(0)};
    llvm::copy(V.Disabled, &Case.Arguments[6]);
    Case.Code = writeCode(P, V);
    Case.Name =
        formatv("{0} on {1} by {2}, in rank {3}, with {4:@[x]}",
                StringRef(Case.Code).split("@%leader ").second, S.M, S.N, Rank,
                llvm::make_range(&Case.Arguments[0], &Case.Arguments[6]));
    Case.TensorColumns = llvm::alignTo(ColumnOfD + Path.Width, 8);
    Case.In = makeTable(CaseThreads, Case.TensorColumns, [&] { return R(); });
    placeInputs(Case.In, P, V, Rank);
    placeResult(Case, D, Path, V, Rank);
  }
}

/// Chooses what the descriptors say, beyond the shape and types.
void TensorMemoryProduct::addVaried(const ProductShape &S, Variant V,
                                    Values Kind) {
  PlainProduct P(S, Kind, R);
  bool IsInteger = S.D == Type::S32;
  P.NegatesA = !IsInteger && R() % 2;
  P.NegatesB = !IsInteger && R() % 2;
  P.Saturates = IsInteger && R() % 2;
  P.AddsC = R() % 4;
  bool TransposesA = S.bits() > 4 && !V.HasAInTensorMemory && R() % 2;
  bool TransposesB =
      (S.bits() > 8 || (S.bits() == 8 && S.N % (16 * V.Group) == 0)) && R() % 2;
  V.OfA = TileLayout::choose(R(), TransposesA, S.stored() * S.bits() / 8);
  V.OfB = TileLayout::choose(R(), TransposesB, S.depth() * S.bits() / 8);
  add(P, std::move(V), Kind != Values::Awkward);
}

/// Every combination of types, with no size.
std::vector<ProductShape> getTypes() {
  std::vector<ProductShape> All = {{Type::F32, Type::F16, Type::F16},
                                   {Type::F16, Type::F16, Type::F16},
                                   {Type::F32, Type::BF16, Type::BF16},
                                   {Type::F32, Type::TF32, Type::TF32}};
  for (Type A : {Type::S8, Type::U8})
    for (Type B : {Type::S8, Type::U8})
      All.push_back({Type::S32, A, B});
  constexpr Type Narrow[] = {Type::E4M3, Type::E5M2, Type::E2M3, Type::E3M2,
                             Type::E2M1};
  for (Type A : Narrow)
    for (Type B : Narrow)
      All.insert(All.end(), {{Type::F32, A, B},
                             {Type::F16, A, B},
                             {.D = Type::F32, .A = A, .B = B, .Scales = 1}});
  for (auto [Scales, Scale] :
       {std::pair(2U, Type::UE8M0), std::pair(4U, Type::UE8M0),
        std::pair(4U, Type::UE4M3)})
    All.push_back(
        {Type::F32, Type::E2M1, Type::E2M1, 0, 0, false, Scales, Scale});
  return All;
}

/// One of each kind.
constexpr ProductShape Kinds[] = {
    {Type::F32, Type::F16, Type::F16},
    {Type::F32, Type::TF32, Type::TF32},
    {Type::S32, Type::S8, Type::U8},
    {Type::F16, Type::E3M2, Type::E2M1},
    {Type::F32, Type::E2M1, Type::E4M3, 0, 0, false, 1},
    {Type::F32, Type::E2M1, Type::E2M1, 0, 0, false, 2},
    {Type::F32, Type::E2M1, Type::E2M1, 0, 0, false, 4, Type::UE4M3}};

ProductShape sized(ProductShape S, unsigned M, unsigned N,
                   bool IsSparse = false) {
  S.M = M;
  S.N = N;
  S.IsSparse = IsSparse;
  return S;
}

TEST_P(TensorMemoryProduct, EveryType) {
  for (const ProductShape &S : getTypes()) {
    for (bool IsSparse : {false, true})
      addVaried(sized(S, 128, 16, IsSparse),
                {.HasAInTensorMemory = R() % 2 == 0});
    if (S.A == S.B)
      for (bool InTensorMemory : {false, true})
        addVaried(sized(S, 128, 32), {.HasAInTensorMemory = InTensorMemory},
                  Values::AnyInA);
  }
  check("sm_100a");
}

TEST_P(TensorMemoryProduct, EveryWidth) {
  for (unsigned Group : {1, 2}) {
    for (unsigned N = 8 * Group; N <= 256; N += 8 * Group) {
      addVaried(sized(Kinds[0], 64 * Group << R() % 2, N), {Group});
      addVaried(sized(Kinds[4 + R() % 3], 128 * Group, N), {Group});
    }
    check("sm_100a", Group);
  }
}

TEST_P(TensorMemoryProduct, EveryDataPath) {
  for (unsigned Group : {1, 2}) {
    for (const ProductShape &S : Kinds)
      for (bool IsSparse : {false, true})
        for (bool InTensorMemory : {false, true}) {
          Variant V{.Group = Group, .HasAInTensorMemory = InTensorMemory};
          addVaried(sized(S, 128 * Group, 32 * Group, IsSparse), V);
          if (!S.Scales || (Group == 2 && !IsSparse))
            addVaried(sized(S, 64 * Group, S.Scales ? 128 : 32, IsSparse), V);
        }
    check("sm_100a", Group);
  }
}

TEST_P(TensorMemoryProduct, EverySwizzleOrderAndBaseOffset) {
  for (const ProductShape &S : ArrayRef(Kinds).take_front(4))
    for (bool TransposesA : {false, true})
      for (unsigned Turn : seq(8)) {
        Variant V{.OfA = TileLayout::choose(Turn, TransposesA, 32),
                  .OfB = TileLayout::choose(Turn, !TransposesA, 32)};
        for (TileLayout *Layout : {&V.OfA, &V.OfB})
          Layout->BaseOffset = Turn >= 4 && Layout->Span > 16 ? R() % 7 + 1 : 0;
        add({sized(S, 64, Turn % 4 == 3 ? 144 : 80), Values::Small, R}, V);
      }
  check("sm_100a");
}

TEST_P(TensorMemoryProduct, WeightsStationary) {
  for (const ProductShape &S : ArrayRef(Kinds).take_front(4))
    for (unsigned M : {32, 64, 128})
      for (bool IsSparse : {false, true})
        for (bool InTensorMemory : {false, true})
          addVaried(sized(S, M, 64 << R() % (IsSparse ? 2 : 3), IsSparse),
                    {1, true, InTensorMemory,
                     IsSparse ? "" : ".collector::b2::fill"});
  check("sm_100a");
}

TEST_P(TensorMemoryProduct, ZeroColumns) {
  for (unsigned M : {32, 64, 128})
    for (unsigned Turn : seq(6)) {
      uint64_t Mask = R() & 0x03030303;
      Mask |= (R() % 16ULL) << 32 | uint64_t(Turn != 0) << 39;
      Mask |= (2 + R() % 4ULL) << 40;
      Mask |= (3 + R() % 8ULL) << 48;
      Mask |= (Turn == 1 ? 0 : R() % (M == 32 ? 17ULL : 33ULL)) << 56;
      addVaried(sized(Kinds[Turn % 3], M, 64),
                {.IsStationary = true, .ZeroColumns = Mask});
    }
  check("sm_100a");
}

TEST_P(TensorMemoryProduct, DisabledLanesAndShiftsOfA) {
  for (unsigned Group : {1, 2}) {
    for (const ProductShape &S : ArrayRef(Kinds).take_front(4)) {
      for (unsigned M : {64 * Group, 128 * Group})
        addVaried(sized(S, M, 32),
                  {.Group = Group, .Disabled = makeTable(1, 4 * Group, [&] {
                                     return R();
                                   })[0]});
      addVaried(sized(S, 128 * Group, 32, R() % 2),
                {Group, false, true, ".ashift.collector::a::lastuse"});
    }
    check("sm_100a", Group);
  }
}

TEST_P(TensorMemoryProduct, ScaledInput) {
  for (const ProductShape &S : ArrayRef(Kinds).take_front(2))
    for (unsigned Shift : {1, 15}) {
      PlainProduct Exact(sized(S, 128, 8), Values::Small, R);
      PlainProduct Rounded(sized(S, 128, 8), {"the exponent of C falls too",
                                              repeat(0, 4, 0x1p-12, 0x1p-13),
                                              double(1 << Shift), 1 + 0x1p-23});
      for (PlainProduct *P : {&Exact, &Rounded}) {
        P->InputShift = Shift;
        add(*P);
      }
    }
  check("sm_100a");
}

TEST_P(TensorMemoryProduct, DepthOf96) {
  for (unsigned Scales : {3, 6})
    for (unsigned N : {64, 128, 256})
      for (TileLayout Layout :
           {TileLayout{16}, TileLayout{128}, TileLayout{128, false, 0, true}})
        add({{Type::F32, Type::E2M1, Type::E2M1, 128, N, false, Scales},
             Values::Small,
             R},
            {.OfA = Layout, .OfB = Layout});
  check("sm_103a");
}

TEST_P(TensorMemoryProduct, Rounding) {
  std::vector<RoundingSuite> Suites = getWideSuites();
  llvm::append_range(Suites, getNarrowSuites());
  for (const auto &[Shape, Sums] : Suites)
    for (bool IsSparse : {false, true})
      for (const DotProduct &Sum : Sums) {
        add({sized(Shape, 128, 8, IsSparse), Sum});
        Cases.back().Name += std::string(": ") + Sum.What;
      }
  check("sm_100a");
}

TEST_P(TensorMemoryProduct, AwkwardValues) {
  for (const ProductShape &S : getTypes())
    for (unsigned Turn : seq(S.A == S.B ? 4 : 1))
      addVaried(sized(S, 128, 16, Turn % 2), {}, Values::Awkward);
  compareWithSimulator("sm_100a");
}

INSTANTIATE_BLOCK_CASES(TensorMemoryProduct);

} // namespace
