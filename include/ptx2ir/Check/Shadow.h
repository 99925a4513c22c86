//===- Shadow.h - What has been done to each word of memory ---------------===//
//
// A word has a few records of its latest accesses, and a byte has a bit that
// says whether it was ever written. Forgetting a record may lose a race, but
// never makes one up.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_CHECK_SHADOW_H
#define PTX2IR_CHECK_SHADOW_H

#include "ptx2ir/Check/Access.h"

#include "llvm/Support/MathExtras.h"

#include <algorithm>

namespace ptx2ir::check {

struct Record {
  static constexpr uint32_t MaxTime = (1 << 23) - 1;
  /// The agent of a copy or a fill by the host.
  static constexpr unsigned WholeTask = (1 << 12) - 1;

  bool writes() const { return Kind != AccessKind::Read; }

  /// As in Task, or 0 in a record that was never used.
  uint32_t Block;
  /// By the block's own count.
  uint32_t Time : 23;
  /// A bit for each byte of the word. With none, the record is free.
  uint32_t Bytes : 4;
  uint32_t IsStrong : 1;
  /// Of a weak store to global memory: it wrote what was there already. Of a
  /// strong write: a strong access has since read the word.
  uint32_t IsMild : 1;
  /// Of a weak store: the threads among which several stored the same value.
  Scope Within : 3;
  uint32_t : 0;
  AccessKind Kind : 2;
  /// The index of a thread, or another of Block's agents.
  uint32_t Agent : 12;
  uint32_t Site : 18;
};
static_assert(sizeof(Record) == 12);

/// The records of one word.
struct Cell {
  Record &operator[](unsigned Index) const { return First[Index * Stride]; }

  Record *First;
  size_t Stride;
  unsigned Count;
};

/// Zeros, whose pages cost nothing until they are written.
class Zeros {
public:
  Zeros() = default;
  Zeros(const Zeros &) = delete;
  ~Zeros();

  /// Does nothing the second time.
  void allocate(size_t Size) {
    if (!Start)
      allocateAnew(Size);
  }
  template <typename T> T *as() const { return static_cast<T *>(Start); }

private:
  void allocateAnew(size_t Size);

  void *Start = nullptr;
  size_t MappedBytes = 0;
};

class Shadow {
public:
  /// Planes hold the first record of every word, then the second, and so on, so
  /// that most pages of the later ones are never touched.
  enum Layout { Planes, Interleaved };

  Shadow(uint64_t Bytes, Layout Form) : Words(Bytes / 4 + 1), Form(Form) {}

  /// Each part must be made before it is used, and starts empty.
  void makeRecords() {
    Records.allocate(Words * (Form == Planes ? PlaneCount : CellSize) *
                     sizeof(Record));
  }
  void makeWrittenBits() { Written.allocate(8 * (Words / 16 + 1)); }
  bool hasRecords() const { return Records.as<Record>(); }

  Cell cellAt(uint64_t Offset) const {
    Record *All = Records.as<Record>();
    return Form == Planes ? Cell{All + Offset / 4, Words, PlaneCount}
                          : Cell{All + Offset / 4 * CellSize, 1, CellSize};
  }

  void setWritten(uint64_t Offset, uint64_t Size, bool Value = true) {
    findInBits(Offset, Size, [&](uint64_t &Word, uint64_t Mask) {
      Word = Value ? Word | Mask : Word & ~Mask;
      return false;
    });
  }
  /// Whether any of these bytes is written, or else if not \p Value, unwritten.
  bool hasWritten(uint64_t Offset, uint64_t Size, bool Value = true) const {
    return findInBits(Offset, Size, [&](uint64_t Word, uint64_t Mask) {
      return (Value ? Word : ~Word) & Mask;
    });
  }

private:
  static constexpr unsigned PlaneCount = 3, CellSize = 4;

  template <typename Predicate>
  [[gnu::always_inline]] bool findInBits(uint64_t Offset, uint64_t Size,
                                         Predicate Test) const {
    uint64_t *Bits = Written.as<uint64_t>();
    if (Offset % 64 + Size < 64)
      return Test(Bits[Offset / 64], ((uint64_t(1) << Size) - 1)
                                         << Offset % 64);
    for (uint64_t End = Offset + Size; Offset < End; Offset += Size) {
      Size = std::min(End - Offset, 64 - Offset % 64);
      if (Test(Bits[Offset / 64], llvm::maskTrailingOnes<uint64_t>(Size)
                                      << Offset % 64))
        return true;
    }
    return false;
  }

  const size_t Words;
  const Layout Form;
  Zeros Records, Written;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_SHADOW_H
