//===- Arena.h - Allocations that are far apart ---------------------------===//
//
// A stray or stale pointer that lands in another allocation can't be told from
// a good one. Addresses cost nothing, so each allocation is followed by a gap
// of at least its own size, and a freed one gives up its pages at once but
// keeps its addresses for a long time.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKING_ARENA_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKING_ARENA_H

#include <cstdint>
#include <deque>
#include <map>
#include <span>

namespace ptx2ir::cuda {

class Arena {
public:
  Arena();

  /// Returns null if there is no room.
  void *allocate(size_t Size);
  void free(void *Start, size_t Size);

  std::span<char> addresses() const { return All; }
  bool contains(const void *Address) const {
    return uintptr_t(Address) - uintptr_t(All.data()) < All.size();
  }

private:
  std::span<char> All;
  size_t UsedBytes;
  /// The slots of each size that have been freed, the oldest first.
  std::map<size_t, std::deque<void *>> Quarantine;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKING_ARENA_H
