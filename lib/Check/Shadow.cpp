//===- Shadow.cpp - What has been done to each word of memory -------------===//

#include "ptx2ir/Check/Shadow.h"

#include "llvm/Support/MemAlloc.h"

#include <sys/mman.h>

using namespace llvm;
using namespace ptx2ir::check;

/// A process can have only so many mappings.
static constexpr size_t LeastToMap = 256 << 10;
static constexpr size_t LeastForHugePages = 16 << 20;

Zeros::~Zeros() {
  if (MappedBytes)
    munmap(Start, MappedBytes);
  else
    std::free(Start);
}

void Zeros::allocateAnew(size_t Size) {
  if (Size < LeastToMap) {
    Start = safe_calloc(Size, 1);
    return;
  }
  Start = mmap(nullptr, Size, PROT_READ | PROT_WRITE,
               MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (Start == MAP_FAILED)
    report_bad_alloc_error("there is no room for the checks' records");
  // Each thread of a grid-stride loop touches a new page at every step.
  if (Size >= LeastForHugePages)
    madvise(Start, Size, MADV_HUGEPAGE);
  MappedBytes = Size;
}
