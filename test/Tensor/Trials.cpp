//===- Trials.cpp - A form of mma or wmma, and a plain matrix product -----===//
//
// The elements are whole numbers, so that every product and sum is exact. No
// two in a matrix are alike, unless its type has too few values.
//
//===----------------------------------------------------------------------===//

#include "Trials.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;
using llvm::seq;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

using Random = std::mt19937;

struct Matrix {
  Matrix(unsigned Rows, unsigned Columns)
      : Rows(Rows), Columns(Columns), Elements(size_t(Rows) * Columns) {}

  int &at(unsigned Row, unsigned Column) {
    return Elements[Row * Columns + Column];
  }

  unsigned Rows, Columns;
  std::vector<int> Elements;
};

Matrix makeDistinct(unsigned Rows, unsigned Columns, Type Ty, Random &R) {
  Matrix M(Rows, Columns);
  int Count = int(M.Elements.size());
  if (bitWidth(Ty) <= 8)
    Count = isFloat(Ty) ? 16 : 1 << bitWidth(Ty);
  bool HasNegatives = isFloat(Ty) || isSigned(Ty);
  for (auto [Index, Element] : llvm::enumerate(M.Elements))
    Element = int(Index) % Count - (HasNegatives ? Count / 2 : 0);
  std::shuffle(M.Elements.begin(), M.Elements.end(), R);
  return M;
}

/// Leaves only a 1 in each of \p M's rows, or in each of its columns.
void makeSelection(Matrix &M, bool InRows, Random &R) {
  llvm::fill(M.Elements, 0);
  for (unsigned Line : seq(InRows ? M.Rows : M.Columns))
    (InRows ? M.at(Line, R() % M.Columns) : M.at(R() % M.Rows, Line)) = 1;
}

/// One multiplication, and its result.
struct Problem {
  Problem(const Form &F, unsigned Number, Random &R);

  /// The operands, in the instruction's order. A sparse A is the stored half.
  std::vector<Matrix> Operands;
  /// For each chunk of each row of a sparse A, its four bits of metadata.
  Matrix Codes{0, 0};
};

bool isSparse(const Form &F) {
  return F.has(Modifier::Sp) || F.has(Modifier::SpOrderedMetadata);
}

Problem::Problem(const Form &F, unsigned Number, Random &R) {
  auto [M, N, K] = F.head().shape();
  std::array<Type, 4> Types = operandTypes(F);
  Matrix A = makeDistinct(M, K >> isSparse(F), Types[1], R);
  Matrix B = makeDistinct(K, N, Types[2], R);
  Matrix C = makeDistinct(M, N, Types[3], R);
  // The sign of a zero would depend on the rounding mode.
  if (Types[3] == Type::F64)
    for (int &Element : C.Elements)
      Element += 1 << 20;
  Matrix D = C;
  // Whole products would not fit a half.
  if (Types[0] == Type::F16 || Types[3] == Type::F16)
    makeSelection(Number % 2 ? A : B, Number % 2, R);

  unsigned Bits = bitWidth(Types[1]);
  unsigned Chunk = Bits == 32 ? 2 : Bits == 4 ? 8 : 4, Stored = Chunk / 2;
  constexpr int Allowed[] = {0b0100, 0b1110, 0b1000, 0b1001, 0b1100, 0b1101};
  Codes = Matrix(M, K / Chunk);
  for (int &Code : Codes.Elements)
    Code = Allowed[R() % (Bits == 32 ? 2 : 6)];
  auto ColumnOf = [&](unsigned Row, unsigned I) {
    if (!isSparse(F))
      return I;
    unsigned Code = Codes.at(Row, I / Stored), Within = I % Stored;
    return I / Stored * Chunk +
           (Bits == 32  ? unsigned(Code == 0b1110)
            : Bits == 4 ? (Within < 2 ? Code % 4 : Code / 4) * 2 + Within % 2
                        : (Within == 0 ? Code % 4 : Code / 4));
  };

  for (unsigned Row : seq(M))
    for (unsigned Column : seq(N))
      for (unsigned I : seq(A.Columns)) {
        int X = A.at(Row, I), Y = B.at(ColumnOf(Row, I), Column);
        D.at(Row, Column) += F.has(Modifier::Xor) ? X ^ Y : X * Y;
      }
  Operands = {D, A, B, C};
}

using Place = std::pair<unsigned, unsigned>;

bool hasQuadPairs(const Form &F) {
  return F.Shape == ptx::MatrixShape{8, 8, 4} && F.Types[0] != Type::F64;
}

/// "Matrix Fragments for mma.m8n8k4 with .f16 floating point type" in the ISA.
Place locateInQuadPair(const Form &F, unsigned Operand, unsigned Lane,
                       unsigned I) {
  unsigned High = Lane < 16 ? 0 : 4;
  auto IsRow = [&](unsigned Which) {
    return F.head().modifier(ModifierGroup::Layout, Which) == Modifier::Row;
  };
  if (Operand == 1)
    return IsRow(0) ? Place{Lane % 4 + High, I} : Place{I + High, Lane % 4};
  if (Operand == 2)
    return IsRow(1) ? Place{Lane % 4, I + High} : Place{I, Lane % 4 + High};
  if (F.Types[Operand] == Type::F16)
    return {Lane % 4 + High, I};
  return {(Lane & 1) + (I & 2) + High, (I & 4) + (Lane & 2) + (I & 1)};
}

/// The row and column of element \p I of \p Lane, by the ISA's formulas.
Place locate(const Form &F, unsigned Operand, unsigned Lane, unsigned I) {
  if (hasQuadPairs(F))
    return locateInQuadPair(F, Operand, Lane, I);
  unsigned Group = Lane >> 2, Thread = Lane % 4;
  unsigned Each = std::max(32 / bitWidth(F.Types[Operand]), 1U);
  unsigned Register = I / Each, Along = Thread * Each + I % Each;
  if (Operand == 1)
    return {Group + Register % 2 * 8, Along + Register / 2 * 4 * Each};
  if (Operand == 2)
    return {Along + Register * 4 * Each, Group};
  return {Group + I / 2 * 8, Thread * 2 + I % 2};
}

/// Each lane's metadata. Those that \p Selector doesn't name get rubbish.
std::array<uint64_t, WarpSize> distributeCodes(Matrix &Codes, bool IsNarrow,
                                               unsigned Selector) {
  std::array<uint64_t, WarpSize> Words;
  Words.fill(0x44444444);
  unsigned Threads = Codes.Columns / 4;
  for (unsigned Group : seq(8))
    for (unsigned Thread : seq(Threads)) {
      uint64_t &Word = Words[4 * Group + Selector * Threads + Thread] = 0;
      for (unsigned I : seq(8))
        Word |=
            uint64_t(IsNarrow
                         ? Codes.at(Group + Thread % 2 * 8, Thread / 2 * 8 + I)
                         : Codes.at(Group + I / 4 * 8, Thread * 4 + I % 4))
            << 4 * I;
    }
  return Words;
}

Trial makeMmaTrial(const Form &F, unsigned Warps, Random &R) {
  unsigned Selector = isSparse(F) ? R() % F.Operands[5].Values.size() : 0;
  std::vector<uint64_t> Elements[5];
  for (unsigned Warp : seq(Warps)) {
    std::vector<Problem> Problems;
    while (Problems.size() != (hasQuadPairs(F) ? 4 : 1))
      Problems.emplace_back(F, Warp, R);
    for (unsigned Operand : seq(4))
      for (unsigned Lane : seq(WarpSize)) {
        Matrix &M = Problems[Lane / 4 % Problems.size()].Operands[Operand];
        for (unsigned I : seq(M.Elements.size() * Problems.size() / WarpSize)) {
          auto [Row, Column] = locate(F, Operand, Lane, I);
          Elements[Operand].push_back(
              encode(F.Types[Operand], M.at(Row, Column)));
        }
      }
    if (isSparse(F))
      llvm::append_range(Elements[4],
                         distributeCodes(Problems[0].Codes,
                                         bitWidth(F.Types[1]) <= 8, Selector));
  }
  Trial T = {executeOnRegisters(F, Selector), {}};
  for (unsigned Operand : seq(5))
    T.Buffers.push_back(
        pack(Operand < 4 ? F.Types[Operand] : Type::B32, Elements[Operand]));
  return T;
}

/// Loads, multiplies and stores. C lies as A does, and D as B does.
Trial makeWmmaTrial(const Form &F, unsigned Warps, Random &R) {
  std::array<Type, 4> Types = operandTypes(F);
  auto [M, N, K] = F.head().shape();
  std::vector<Problem> Problems;
  for (unsigned Warp : seq(Warps))
    Problems.emplace_back(F, Warp, R);

  std::string Before, After;
  std::vector<Bytes> Buffers;
  for (unsigned Operand : seq(4)) {
    bool ByRows = F.head().modifier(ModifierGroup::Layout, Operand % 2 == 0) ==
                  Modifier::Row;
    const Matrix &Shape = Problems[0].Operands[Operand];
    unsigned Lines = ByRows ? Shape.Rows : Shape.Columns;
    unsigned Length = ByRows ? Shape.Columns : Shape.Rows;
    unsigned Stride = Length * (1 + R() % 2);
    std::vector<uint64_t> Elements(size_t(Warps) * Lines * Stride);
    for (unsigned Line : seq(Warps * Lines))
      for (unsigned I : seq(Length)) {
        Matrix &From = Problems[Line / Lines].Operands[Operand];
        Elements[Line * Stride + I] =
            encode(Types[Operand], ByRows ? From.at(Line % Lines, I)
                                          : From.at(I, Line % Lines));
      }
    Buffers.push_back(pack(Types[Operand], Elements));

    std::string Name =
        formatv("wmma.{0}.{1}.sync.aligned.{2}.m{3}n{4}k{5}.{6}",
                Operand ? "load" : "store", "dabc"[Operand],
                ByRows ? "row" : "col", M, N, K, spelling(Types[Operand]));
    Form Transfer = findForms(Name).at(0);
    Before += formatv(".reg .b{0} %x{1}_<8>;\n",
                      bitWidth(F.Operands[Operand].Ty), Operand);
    std::string &Side = Operand ? Before : After;
    Side += formatv("mad.wide.u32 %at, %w, {0}, %p{1};\n",
                    Buffers.back().size() / Warps, Operand);
    Side += printInstruction(Transfer, [&](unsigned Index, unsigned Element) {
      llvm::StringRef Role = Transfer.Operands[Index].Name;
      if (Role == "stride")
        return Stride == Length ? "" : std::to_string(Stride);
      return Role == "a" ? "%at" : formatv("%x{0}_{1}", Operand, Element).str();
    });
  }
  Before += printInstruction(F, [](unsigned Index, unsigned Element) {
    return formatv("%x{0}_{1}", Index, Element).str();
  });
  return {Before + After, Buffers};
}

} // namespace

Trial test::makeTrial(const Form &F, unsigned Warps, Random &R) {
  return (F.Op == Opcode::Mma ? makeMmaTrial : makeWmmaTrial)(F, Warps, R);
}
