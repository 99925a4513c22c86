//===- Memory.h - Address windows and the objects in them -----------------===//
//
// Every variable and buffer is a segment of its own with a gap after it, so an
// access that runs off one is a fault rather than a visit to its neighbour.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SIM_MEMORY_H
#define PTX2IR_LIB_SIM_MEMORY_H

#include "ptx2ir/Check/Access.h"
#include "ptx2ir/Sema/Vocabulary.h"

#include "llvm/ADT/ArrayRef.h"

#include <cstdlib>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace ptx2ir::sim {

/// An address within a state space.
struct Pointer {
  ptx::StateSpace Space = ptx::StateSpace::Global;
  uint64_t Address = 0;
  /// From `.shared::cta`, which does not reach the cluster's other blocks.
  bool IsOwnBlock = false;

  /// What \p Address means to an instruction that names \p Space.
  static Pointer within(ptx::StateSpace Space, uint64_t Address);
  /// Global addresses are generic as they stand. Each other space has a window
  /// of 32-bit addresses.
  static Pointer fromGeneric(uint64_t Generic);
  uint64_t generic() const;
};

/// Kernel parameters lie from here up. A function's parameters are in local
/// memory, which stays below, so a `.param` address tells which it is.
constexpr uint64_t KernelParameterBase = 1 << 30;
/// No host has memory this high, so the windows lie above it.
constexpr uint64_t HostLimit = uint64_t(1) << 56;
/// Functions have addresses from here up, in no state space.
constexpr uint64_t CodeBase = HostLimit + (uint64_t(1) << 40);
/// The simulator's own global memory stays within 48 bits, as a GPU's does,
/// since kernels may keep tags in the rest of a pointer.
constexpr uint64_t GlobalBase = uint64_t(1) << 44;
/// A shared address has the rank of its block from this bit up.
constexpr unsigned RankShift = 24;

constexpr llvm::StringLiteral HeapBlockName = "a block from malloc";

/// Such as "1 byte" or "2 bytes".
std::string countOf(uint64_t Count, llvm::StringRef Noun);

template <typename T> llvm::ArrayRef<uint8_t> bytesOf(const T &Object) {
  return {reinterpret_cast<const uint8_t *>(&Object), sizeof Object};
}

using check::AccessKind;

/// One thread's access to memory.
struct Access {
  Pointer Where;
  uint64_t Size = 0;
  AccessKind Kind = AccessKind::Read;
  /// Atomic, volatile or ordered: one by which threads may communicate.
  bool IsStrong = false;
  /// A side of an asynchronous copy.
  bool IsAsync = false;
  /// What anything but `st` and `st.bulk` is about to write, if that is known,
  /// and only until it has been stored.
  llvm::ArrayRef<uint8_t> Stored;
  /// The bytes of each 32 that a `_` or a mask leaves alone.
  uint32_t Skipped = 0;

  bool reads() const { return Kind != AccessKind::Write; }
  bool writes() const { return Kind != AccessKind::Read; }
  bool skips(uint64_t Offset) const { return Skipped >> Offset % 32 & 1; }
  /// Such as "read of 4 bytes at shared address 0x80".
  std::string describe() const;
};

/// The segments of one state space. Those that it places itself never use an
/// address twice.
class Segments {
public:
  explicit Segments(uint64_t Base = 0)
      : Segments(Base, Base < GlobalBase ? UINT32_MAX : UINT64_MAX) {}
  Segments(uint64_t Base, uint64_t End) : Next(Base), End(End) {}

  /// Adds a zeroed segment, unless the space or the host has no room.
  std::optional<uint64_t> add(std::string Name, uint64_t Size, uint64_t Align,
                              uint64_t Gap = UsualGap);
  /// The same for \p Bytes, which stay the caller's.
  std::optional<uint64_t> borrow(std::string Name,
                                 llvm::MutableArrayRef<uint8_t> Bytes,
                                 uint64_t Align);
  /// Puts those at \p Base, unless they would overlap a segment.
  bool borrowAt(uint64_t Base, std::string Name,
                llvm::MutableArrayRef<uint8_t> Bytes);
  void remove(uint64_t Base) { Map.erase(Base); }
  /// Every segment that it has placed lies below this.
  uint64_t top() const { return Next; }

  /// The segment that starts at \p Base.
  llvm::MutableArrayRef<uint8_t> at(uint64_t Base);
  /// The bytes, if one segment holds them all, or else null.
  uint8_t *find(uint64_t Address, uint64_t Size);
  /// Where \p Address lies relative to the nearest segment, or "" if none is
  /// near.
  std::string describe(uint64_t Address) const;
  /// A copy without the bytes, which is good only for describe().
  Segments outline() const;

  /// Each base with its segment, which has a Name and a Size.
  auto begin() const { return Map.begin(); }
  auto end() const { return Map.end(); }

private:
  static constexpr uint64_t UsualGap = 1024;

  struct Free {
    void operator()(uint8_t *Bytes) const { std::free(Bytes); }
  };
  struct Segment {
    std::string Name;
    uint64_t Size;
    uint8_t *Bytes = nullptr;
    /// Null if they are borrowed.
    std::unique_ptr<uint8_t, Free> Owner;
  };

  /// The end of a segment that the range overlaps or starts with, if any does.
  std::optional<uint64_t> findObstacle(uint64_t Base, uint64_t Size) const;
  std::optional<uint64_t> place(Segment S, uint64_t Align, uint64_t Gap);

  std::map<uint64_t, Segment> Map;
  uint64_t Next, End;
};

/// A \p T for each byte of a cluster's shared memory.
template <typename T> class SharedTable {
public:
  llvm::MutableArrayRef<T> at(uint64_t Address, uint64_t Size) {
    auto [Rank, Offset] = split(Address);
    Blocks.resize(std::max<uint64_t>(Blocks.size(), Rank + 1));
    std::vector<T> &Entries = Blocks[Rank];
    Entries.resize(std::max<uint64_t>(Entries.size(), Offset + Size));
    return llvm::MutableArrayRef(Entries).slice(Offset, Size);
  }
  /// The same, without those at the end that at() has never reached.
  llvm::ArrayRef<T> lookup(uint64_t Address, uint64_t Size) const {
    auto [Rank, Offset] = split(Address);
    if (Rank >= Blocks.size() || Offset >= Blocks[Rank].size())
      return {};
    return llvm::ArrayRef(Blocks[Rank]).drop_front(Offset).take_front(Size);
  }

private:
  static std::pair<uint64_t, uint64_t> split(uint64_t Address) {
    return {Address >> RankShift, Address % (1 << RankShift)};
  }

  std::vector<std::vector<T>> Blocks;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_MEMORY_H
