//===- SharedTile.cpp - A matrix in shared memory, from its descriptor ----===//

#include "SharedTile.h"

#include "Cluster.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

constexpr unsigned ChunkBytes = ProductsInFlight::ChunkBytes;
/// The longest span. Which of these an address is in decides its swizzle.
constexpr unsigned LineBytes = 128;
constexpr uint64_t AddressLimit = 1 << 18;

static uint64_t addressAt(uint64_t Descriptor, unsigned First) {
  return uint64_t(fieldOf(Descriptor, First, 14)) * ChunkBytes;
}

SharedTile::SharedTile(Thread &T, const Block &Owner, uint64_t Descriptor,
                       bool IsTransposed)
    : T(T), Owner(Owner), Descriptor(Descriptor), IsTransposed(IsTransposed),
      Start(addressAt(Descriptor, 0)), Leading(addressAt(Descriptor, 16)),
      Stride(addressAt(Descriptor, 32)),
      BaseOffset(fieldOf(Descriptor, 49, 3)) {
  constexpr unsigned Spans[] = {ChunkBytes, 128, 64, 32};
  Span = Spans[fieldOf(Descriptor, 62, 2)];
  if (Owner.Shared.top() - Owner.sharedBase() > AddressLimit)
    reject(
        "it can reach only 256 KiB of shared memory, and the block has more");
  if (T.instruction().Op != Opcode::WgmmaMmaAsync)
    decodeTensorMemoryFields();
}

/// Bits 46 to 48 should hold 1, but a GPU takes any value.
void SharedTile::decodeTensorMemoryFields() {
  if (fieldOf(Descriptor, 53, 8))
    return reject("bits 53 to 60 must be 0");
  if (unsigned Mode = fieldOf(Descriptor, 61, 3); Mode == 1) {
    Span = LineBytes;
    AtomBytes = 32;
    if (!IsTransposed)
      reject("atoms of 32 bytes are only for a transposed matrix");
  } else if (Mode % 2) {
    reject("there is no swizzle " + Twine(Mode));
  }
  IsSplit = fieldOf(Descriptor, 52);
  if (IsSplit && (Span != LineBytes || IsTransposed || BaseOffset))
    reject("an absolute leading address needs a swizzle of 128 bytes, and no "
           "transposition or base offset");
}

void SharedTile::reject(const Twine &Why) const {
  T.fault(formatv("invalid matrix descriptor {0:x16}: ", Descriptor) + Why);
}

void SharedTile::checkSuits(Encoding Format, unsigned Length) const {
  unsigned RowBytes = Length * Format.Bits / 8;
  if (IsTransposed && (Format.Bits == 32) != (AtomBytes == 32))
    reject("a transposed matrix has atoms of 32 bytes if and only if it is of "
           "tf32");
  else if (!IsTransposed && Span != ChunkBytes && RowBytes > Span)
    reject(formatv("a row of {0} bytes does not fit a swizzle of {1}", RowBytes,
                   Span));
}

/// The ISA's canonical layouts.
uint64_t SharedTile::locate(unsigned Row, unsigned Byte) const {
  unsigned Rows = LineBytes / AtomBytes;
  uint64_t Along = Byte / Span * Leading, Across = Row / Rows * Stride;
  if (IsTransposed && Span == ChunkBytes) {
    Along = Byte / Span * Stride;
    Across = Row / Rows * Leading;
  }
  uint64_t InRow = Start + Along + Byte % Span;
  if (IsSplit && Start % LineBytes + Byte >= LineBytes)
    InRow = Leading + InRow % LineBytes;
  uint64_t Address =
      (InRow + Across + uint64_t(Row % Rows) * Span) % AddressLimit;
  uint64_t Step = (Address / LineBytes - BaseOffset) % (Span / AtomBytes);
  return Owner.sharedBase() + (Address ^ Step * AtomBytes);
}

SmallVector<uint32_t, 16> SharedTile::readChunk(unsigned Row, unsigned Chunk,
                                                unsigned Count,
                                                unsigned Bits) const {
  SmallVector<uint32_t, 16> Codes(Count);
  // Any padding is not read, as a tensor copy leaves it unwritten.
  Access A{{StateSpace::Shared, locate(Row, Chunk * ChunkBytes)},
           Count * Bits / 8};
  const uint8_t *Memory = T.access(A, ChunkBytes);
  if (!Memory)
    return Codes;
  T.cluster().Products.noteRead(T, A.Where.Address);
  // A tensor core's reads are no requests of the warp.
  T.Parent.Accesses.clear();
  APInt Packed(8 * ChunkBytes, 0);
  LoadIntFromMemory(Packed, Memory, A.Size);
  for (auto [Index, Code] : enumerate(Codes))
    Code = Packed.extractBitsAsZExtValue(Bits, Index * Bits);
  return Codes;
}

std::vector<Line> SharedTile::readLines(Encoding Format, unsigned First,
                                        unsigned Count, unsigned Length) const {
  checkSuits(Format, Length);
  std::vector<Line> Lines(Count);
  for (Line &L : Lines)
    L.Elements.resize(Length);

  // Narrow elements that have a byte each are packed at the start of a chunk.
  unsigned PerChunk = 8 * ChunkBytes / Format.Bits;
  bool IsFp6 = Format.Ty == Type::E2M3 || Format.Ty == Type::E3M2;
  unsigned Bits = IsFp6 ? 6 : bitWidth(Format.Ty);
  auto ReadRow = [&](unsigned Row, unsigned Begin, unsigned End, auto Place) {
    for (unsigned Chunk : seq(Begin / PerChunk, divideCeil(End, PerChunk))) {
      unsigned Along = Chunk * PerChunk;
      for (uint32_t Code : readChunk(Row, Chunk, PerChunk, Bits)) {
        if (Along >= Begin && Along < End)
          *Place(Along - Begin) = decodeElement(Format.Ty, Code);
        ++Along;
      }
    }
  };
  if (IsTransposed)
    for (unsigned K : seq(Length))
      ReadRow(K, First, First + Count,
              [&](unsigned Index) { return &Lines[Index].Elements[K]; });
  else
    for (unsigned Index : seq(Count))
      ReadRow(First + Index, 0, Length,
              [&](unsigned K) { return &Lines[Index].Elements[K]; });
  return Lines;
}

} // namespace ptx2ir::sim
