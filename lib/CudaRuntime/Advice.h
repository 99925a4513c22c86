//===- Advice.h - What a program has said of its managed memory -----------===//
//
// Managed memory is already everywhere, so advice and prefetches are only kept
// to be read back.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_ADVICE_H
#define PTX2IR_LIB_CUDARUNTIME_ADVICE_H

#include "Api.h"

#include <span>
#include <vector>

namespace ptx2ir::cuda {

struct PageAdvice {
  bool IsReadMostly = false, IsAccessedByDevice = false,
       IsAccessedByHost = false;
  cudaMemLocation Preferred = {}, LastPrefetch = {};
};

/// The advice on each page of one allocation.
class Advice {
public:
  explicit Advice(size_t Size) : Size(Size) {}

  /// Runs \p Body on each page that the \p Count bytes at \p Offset touch.
  template <typename Function>
  void forEachPage(size_t Offset, size_t Count, Function Body) {
    std::scoped_lock Lock(Mutex);
    for (PageAdvice &Page : pages(Offset, Count))
      Body(Page);
  }

private:
  std::span<PageAdvice> pages(size_t Offset, size_t Count);

  size_t Size;
  std::mutex Mutex;
  /// Empty until it is first needed.
  std::vector<PageAdvice> Pages;
};

/// The location of a device's ordinal, or of cudaCpuDeviceId.
cudaMemLocation locationOf(int Device);

/// Whether \p Size bytes at \p Start may be advised or prefetched.
cudaError_t checkManaged(const void *Start, size_t Size);

cudaError_t advise(const void *Start, size_t Size, cudaMemoryAdvise What,
                   cudaMemLocation For);
cudaError_t prefetch(const void *Start, size_t Size, cudaMemLocation To);
cudaError_t getRangeAttribute(void *Result, size_t ResultSize,
                              cudaMemRangeAttribute Wanted, const void *Start,
                              size_t Size);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_ADVICE_H
