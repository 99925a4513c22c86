//===- Arena.cpp - Allocations that are far apart -------------------------===//

#include "Checking/Arena.h"
#include "Memory.h"

#include <algorithm>
#include <bit>
#include <sys/mman.h>
#include <sys/resource.h>
#include <utility>

using namespace ptx2ir::cuda;

constexpr size_t LeastSlot = 256 << 10;
/// For each size of slot. The checks keep a little for each one that waits.
constexpr size_t QuarantineBytes = size_t(1) << 30, QuarantineSlots = 8;

static size_t slotFor(size_t Size) {
  return std::max(std::bit_ceil(2 * Size), LeastSlot);
}

/// Enough for a million small allocations, or for the largest one and its gap.
static size_t chooseSize() {
  size_t Size = std::max(16 * totalMemory(), LeastSlot << 20);
  rlimit Limit;
  return getrlimit(RLIMIT_AS, &Limit)
             ? Size
             : std::min<size_t>(Size, Limit.rlim_cur / 4);
}

Arena::Arena() : UsedBytes(LeastSlot) {
  for (size_t Size = std::bit_floor(chooseSize()); Size > LeastSlot;
       Size /= 2) {
    void *Start = mmap(nullptr, Size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (Start == MAP_FAILED)
      continue;
    // A huge page would fill the gaps, and a core dump would go through them.
    madvise(Start, Size, MADV_NOHUGEPAGE);
    madvise(Start, Size, MADV_DONTDUMP);
    All = {static_cast<char *>(Start), Size};
    return;
  }
}

void *Arena::allocate(size_t Size) {
  size_t Slot = slotFor(Size);
  std::deque<void *> &Freed = Quarantine[Slot];
  if (Freed.size() <= std::max(QuarantineBytes / Slot, QuarantineSlots) &&
      fits(UsedBytes, Slot, All.size()))
    return &All[std::exchange(UsedBytes, UsedBytes + Slot)];
  if (Freed.empty())
    return nullptr;
  void *Oldest = Freed.front();
  Freed.pop_front();
  return Oldest;
}

void Arena::free(void *Start, size_t Size) {
  size_t Slot = slotFor(Size);
  madvise(Start, Slot, MADV_DONTNEED);
  Quarantine[Slot].push_back(Start);
}
