//===- MatrixMove.cpp - Matrices to and from memory, and transposed -------===//

#include "Families.h"
#include "Matrix/Warp.h"
#include "ptx2ir/IR/MatrixHints.h"
#include "ptx2ir/IR/WarpRoutines.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

/// The rows of a tile. Of 16-bit elements, it has as many columns.
static constexpr unsigned TileSize = WarpSize / QuadSize;

/// Makes a word of one part of each of \p Words, as another lane has it. That
/// is the lane \p Source(Lane, Index), and its part at the bit \p Shift(Lane).
static Value *
gatherParts(IRBuilderBase &B, ArrayRef<Value *> Words,
            function_ref<unsigned(unsigned Lane, unsigned Index)> Source,
            function_ref<unsigned(unsigned Lane)> Shift) {
  Value *Bit = createPerLane(B, tabulate(Shift));
  Values Parts;
  for (unsigned Index : seq<unsigned>(Words.size())) {
    Value *Theirs =
        readLane(B, Words[Index],
                 tabulate([&](unsigned Lane) { return Source(Lane, Index); }));
    Parts.push_back(B.CreateTrunc(B.CreateLShr(Theirs, Bit),
                                  B.getIntNTy(32 / Words.size())));
  }
  return pack(B, Parts);
}

/// Transposes the tile of 16-bit elements that each lane has a \p Word of.
static Value *transposeTile(IRBuilderBase &B, Value *Word) {
  return gatherParts(
      B, {Word, Word},
      [](unsigned Lane, unsigned Half) {
        unsigned Row = Lane % QuadSize * 2 + Half, Column = Lane / QuadSize;
        return Row * QuadSize + Column / 2;
      },
      [](unsigned Lane) { return Lane / QuadSize % 2 * 16; });
}

static void lowerMovmatrix(Emitter &E) {
  E.allow({Modifier::Trans});
  callWarpRoutine(E, E.read(1), [&](ArrayRef<Value *> Word) {
    return Values{transposeTile(E.B, Word.front())};
  });
}

namespace {
/// What the lanes move with one access each.
struct Piece {
  /// An integer in the instruction's state space.
  Value *Address;
  /// Whether each quad has adjacent addresses.
  bool InQuads = true;
  /// Whether it is a tile that lies transposed in memory.
  bool IsTransposed = false;
};

/// How a fragment is cut into pieces of equal size.
struct Transfer {
  unsigned Bits;
  SmallVector<Piece> Pieces = {};
  /// Makes registers of the pieces that were loaded, or pieces to store of
  /// registers, if they differ.
  std::function<void(MutableArrayRef<Value *>)> Rearrange = [](auto) {};
  /// It has no tiles unless each register is one, just as it lies in memory.
  TileLoad Hint = {};
};

/// Takes the operands that say where the matrix lies.
using Planner = function_ref<Transfer(ArrayRef<Value *>)>;
} // namespace

static Value *access(IRBuilderBase &B, Type *PointerTy, const Piece &P,
                     unsigned Bits, Value *Stored = nullptr) {
  Value *Pointer = B.CreateIntToPtr(P.Address, PointerTy);
  Align Alignment(Bits / 8);
  if (Stored && P.IsTransposed)
    Stored = transposeTile(B, Stored);
  Instruction *I;
  if (Stored)
    I = B.CreateAlignedStore(Stored, Pointer, Alignment);
  else
    I = B.CreateAlignedLoad(B.getIntNTy(Bits), Pointer, Alignment);
  if (P.InQuads)
    markQuadAccess(*I);
  return !Stored && P.IsTransposed ? transposeTile(B, I) : I;
}

/// Cuts up or joins \p Parts so that each has \p Bits.
static Values regroup(IRBuilderBase &B, ArrayRef<Value *> Parts,
                      unsigned Bits) {
  unsigned Width = Parts.front()->getType()->getIntegerBitWidth();
  if (Bits <= Width)
    return unpackElements(B, Parts, Bits, Parts.size() * Width / Bits);
  Values Joined;
  for (; !Parts.empty(); Parts = Parts.drop_front(Bits / Width))
    Joined.push_back(pack(B, Parts.take_front(Bits / Width)));
  return Joined;
}

/// Loads or stores the instruction's fragment. \p Stride may be null.
static void lowerTransfer(Emitter &E, Value *Stride, Planner Plan) {
  IRBuilderBase &B = E.B;
  bool IsLoad = E.I.operand(0).IsDestination;
  const Operand &Fragment = E.I.operand(!IsLoad);
  Value *Pointer = E.readAddress(E.I.operand(IsLoad));
  Type *PointerTy = Pointer->getType();
  Values Args = {B.CreatePtrToInt(
      Pointer, E.Fn.F.getDataLayout().getIntPtrType(PointerTy))};
  if (Stride)
    Args.push_back(Stride);
  if (!IsLoad)
    readRegisters(E, Fragment, Args);

  callWarpRoutine(E, Args, [&](ArrayRef<Value *> Parameters) {
    // The warp accesses memory as one, between what comes before and after.
    syncWarp(E);
    auto [Bits, Pieces, Rearrange, Hint] = Plan(Parameters);
    Hint.AddressSpace = PointerTy->getPointerAddressSpace();
    if (IsLoad && E.isRelaxed() && !Hint.Tiles.empty())
      markTileLoad(*B.GetInsertBlock()->getParent(), Hint);
    size_t Count = Fragment.Elements.size();
    Values Data = IsLoad ? Values(Pieces.size())
                         : regroup(B, Parameters.take_back(Count), Bits);
    if (!IsLoad)
      Rearrange(Data);
    for (auto [P, Part] : zip_equal(Pieces, Data))
      Part = access(B, PointerTy, P, Bits, Part);
    syncWarp(E);
    if (!IsLoad)
      return Values();
    Rearrange(Data);
    // An f16 factor of `wmma` has more registers than it fills, and repeats.
    Values Registers = regroup(B, Data, bitWidth(Fragment.Elements[0].Ty));
    for (size_t Next = 0; Registers.size() != Count; ++Next)
      Registers.push_back(Registers[Next]);
    return Registers;
  });
}

/// Each quad has the words of a row, which starts with 16 elements of \p Bits.
/// Gives each lane four of them, a byte each.
static Value *unpackRow(IRBuilderBase &B, Value *Word, unsigned Bits) {
  Value *Lane = createPrimitive(B, Primitive::LaneId);
  Value *Bit =
      B.CreateMul(B.CreateAnd(Lane, QuadSize - 1), B.getInt32(4 * Bits));
  Value *First = B.CreateAnd(Lane, WarpSize - QuadSize);
  First = B.CreateAdd(First, B.CreateLShr(Bit, 5));
  Values Pair;
  for (unsigned Next : {1, 0})
    Pair.push_back(createPrimitive(
        B, Primitive::Shuffle,
        {B.getInt32(~0U), Word, B.CreateAdd(First, B.getInt32(Next))}));
  Value *Four = B.CreateIntrinsic(Intrinsic::fshr, B.getInt32Ty(),
                                  {Pair[0], Pair[1], Bit});
  Values Bytes;
  for (unsigned Index : seq(4))
    Bytes.push_back(
        B.CreateAnd(B.CreateTrunc(B.CreateLShr(Four, uint64_t(Index) * Bits),
                                  B.getInt8Ty()),
                    maskTrailingOnes<unsigned>(Bits)));
  return pack(B, Bytes);
}

/// Of 16 rows of bytes, the two tiles of \p Pair have alternate pairs. A lane
/// gets four rows of one column in each register.
static void transposeLoadedBytes(IRBuilderBase &B,
                                 MutableArrayRef<Value *> Pair) {
  Values Words = {Pair[0], Pair[0], Pair[1], Pair[1]};
  for (unsigned Register : {0, 1})
    Pair[Register] = gatherParts(
        B, Words,
        [&](unsigned Lane, unsigned Byte) {
          unsigned Column = Lane / QuadSize + TileSize * Register;
          return (Lane % QuadSize * 2 + Byte % 2) * QuadSize + Column / 4;
        },
        [](unsigned Lane) { return Lane / QuadSize % 4 * 8; });
}

/// A lane's \p Word has two rows of two columns, which are 8 apart.
static Value *transposeBytesToStore(IRBuilderBase &B, Value *Word) {
  return gatherParts(
      B, {Word, Word, Word, Word},
      [](unsigned Lane, unsigned Byte) {
        unsigned Row = Lane / QuadSize, Column = Lane % QuadSize * 4 + Byte;
        return Column % TileSize * QuadSize + Row / 2;
      },
      [](unsigned Lane) {
        return (Lane / QuadSize % 2 + Lane % QuadSize / 2 * 2) * 8;
      });
}

unsigned lower::getPackedBits(Emitter &E) {
  E.allow({Modifier::B8x16});
  E.modifier(ModifierGroup::Packing);
  return E.I.number(ModifierGroup::Packing);
}

/// ldmatrix and stmatrix. Each lane has the address of one row of one tile.
static void lowerTiles(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.modifier(ModifierGroup::Count);
  ptx::MatrixShape Shape = E.I.shape();
  bool IsTransposed = E.has(Modifier::Trans) && Shape.M == TileSize;
  bool InPairs = Shape == ptx::MatrixShape{16, 16};
  unsigned Tiles = E.I.number(ModifierGroup::Count) << InPairs;
  unsigned PackedBits = getPackedBits(E);
  auto RowOf = [&](unsigned Tile, unsigned Quad) {
    return InPairs ? Tile / 2 * 16 + Quad / 2 * 4 + Tile % 2 * 2 + Quad % 2
                   : Tile * TileSize + Quad;
  };
  auto Rearrange = [&](MutableArrayRef<Value *> Words) {
    for (Value *&Word : Words)
      if (PackedBits)
        Word = unpackRow(B, Word, PackedBits);
      else if (Shape == ptx::MatrixShape{16, 8})
        Word = transposeBytesToStore(B, Word);
    for (; InPairs && !Words.empty(); Words = Words.drop_front(2))
      transposeLoadedBytes(B, Words.take_front(2));
  };
  lowerTransfer(E, nullptr, [&](ArrayRef<Value *> Parameters) {
    Value *Given = Parameters[0];
    Value *Within = B.CreateZExt(
        createPerLane(B, tabulate([](unsigned L) { return L % QuadSize * 4; })),
        Given->getType());
    Transfer T{.Bits = 32, .Rearrange = Rearrange};
    T.Hint.IsTransposed = IsTransposed;
    for (unsigned Tile : seq(Tiles)) {
      if (Shape == ptx::MatrixShape{8, 8})
        T.Hint.Tiles.push_back({RowOf(Tile, 0), 0});
      Value *Row = readLane(B, Given, tabulate([&](unsigned Lane) {
                              return RowOf(Tile, Lane / QuadSize);
                            }));
      T.Pieces.push_back({B.CreateAdd(Row, Within), true, IsTransposed});
    }
    return T;
  });
}

/// \p Across says that memory runs down the columns of \p Where, rather than
/// along its rows. \p Stride counts elements, which have \p Bits each.
static Transfer planFragment(IRBuilderBase &B, const Layout &Where,
                             unsigned Bits, bool Across, Value *Base,
                             Value *Stride) {
  Type *Ty = Base->getType();
  Stride = B.CreateZExt(Stride, Ty);
  Value *LineBytes = Bits < 8 ? B.CreateLShr(Stride, Log2_32(8 / Bits))
                              : B.CreateShl(Stride, Log2_32(Bits / 8));
  bool InTiles = Across && Bits == 16, InQuads = InTiles || !Across;
  // A lane's adjacent elements go together, up to 64 bits of them.
  unsigned Run = InQuads && Bits < 64 ? columnOf(Where.LaneBits.front()) : 1;
  InQuads &= Run == columnOf(Where.LaneBits.front());

  Transfer T{Run * Bits};
  T.Hint = {.IsTransposed = InTiles, .StrideUnit = Bits / 8};
  for (unsigned Element = 0; Element != Where.size(); Element += Run) {
    // The corner that all lanes share, and each one's way from it.
    Position Corner = Where.position(0, Element);
    auto Of = [](Position P, bool Row) { return Row ? rowOf(P) : columnOf(P); };
    if (InQuads && (Bits == 8 || Bits == 16))
      T.Hint.Tiles.push_back(
          {Of(Corner, !Across), Of(Corner, Across) * Bits / 8});
    auto Coordinate = [&](bool IsLine, unsigned Scale, unsigned Divisor) {
      PerLane Table = tabulate([&](unsigned Lane) {
        return (Of(Corner, IsLine != Across) +
                Of(Where.position(Lane, 0), IsLine != (Across && !InTiles))) *
               Scale / Divisor;
      });
      return B.CreateZExt(createPerLane(B, Table), Ty);
    };
    Value *Line = B.CreateMul(Coordinate(true, 1, 1), LineBytes);
    Value *Offset = B.CreateAdd(Line, Coordinate(false, Bits, 8));
    T.Pieces.push_back({B.CreateAdd(Base, Offset), InQuads, InTiles});
  }
  return T;
}

/// wmma.load and wmma.store.
static void lowerFragment(Emitter &E) {
  E.allow({Modifier::C, Modifier::D});
  Matrix Which = E.has(Modifier::A)   ? Matrix::A
                 : E.has(Modifier::B) ? Matrix::B
                                      : Matrix::Accumulator;
  bool ByColumns = E.modifier(ModifierGroup::Layout) == Modifier::Col;
  auto [M, N, K] = E.I.shape();
  unsigned Rows = Which == Matrix::B ? K : M;
  unsigned Columns = Which == Matrix::A ? K : N;
  Value *Stride = E.I.operand(2).isPresent()
                      ? E.read(2)
                      : E.B.getInt32(ByColumns ? Rows : Columns);
  lowerTransfer(E, Stride, [&](ArrayRef<Value *> Parameters) {
    return planFragment(E.B, getLayout(E.I, Which, E.I.type()),
                        bitWidth(E.I.type()), ByColumns != (Which == Matrix::B),
                        Parameters[0], Parameters[1]);
  });
}

Lowering lower::findMatrixMove(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::Ldmatrix:
  case Opcode::Stmatrix:
    return lowerTiles;
  case Opcode::Movmatrix:
    return lowerMovmatrix;
  case Opcode::WmmaLoad:
  case Opcode::WmmaStore:
    return lowerFragment;
  default:
    return nullptr;
  }
}
