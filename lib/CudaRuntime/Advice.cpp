//===- Advice.cpp - What a program has said of its managed memory ---------===//

#include "Advice.h"
#include "Memory.h"
#include "Rules.h"

#include <algorithm>

namespace ptx2ir::cuda {

std::span<PageAdvice> Advice::pages(size_t Offset, size_t Count) {
  if (!Count)
    return {};
  size_t Page = pageSize();
  Pages.resize((Size - 1) / Page + 1);
  return {&Pages[Offset / Page], &Pages[(Offset + Count - 1) / Page] + 1};
}

cudaMemLocation locationOf(int Device) {
  if (Device == cudaCpuDeviceId)
    return {cudaMemLocationTypeHost, 0};
  return {cudaMemLocationTypeDevice, Device};
}

static int deviceOf(cudaMemLocation L) {
  if (L.type == cudaMemLocationTypeInvalid)
    return cudaInvalidDeviceId;
  return L.type == cudaMemLocationTypeDevice ? L.id : cudaCpuDeviceId;
}

/// Checks \p L, and leaves one way to write each place.
static cudaError_t normalize(cudaMemLocation &L) {
  switch (L.type) {
  case cudaMemLocationTypeDevice:
    return checkDevice(L.id);
  case cudaMemLocationTypeHostNuma:
    return cudaSuccess;
  case cudaMemLocationTypeHostNumaCurrent:
    return give(&L, cudaMemLocation{cudaMemLocationTypeHostNuma, 0});
  case cudaMemLocationTypeHost:
    return give(&L.id, 0);
  default:
    L = {};
    return breakRule(cudaErrorInvalidValue,
                     "advice or a prefetch names no location");
  }
}

cudaError_t checkManaged(const void *Start, size_t Size) {
  AllocationRef A = findAllocation(Start);
  // Ordinary host memory may be named too, as kernels can reach it.
  return require(A ? A->Type == cudaMemoryTypeManaged &&
                         Size <= bytesFrom(Start)
                   : Start && Size);
}

template <typename Function>
static cudaError_t forEachPage(const void *Start, size_t Size, Function Body) {
  if (cudaError_t Error = checkManaged(Start, Size))
    return Error;
  if (AllocationRef A = findAllocation(Start))
    A->Advised.forEachPage(static_cast<const char *>(Start) - A->Start, Size,
                           Body);
  return cudaSuccess;
}

cudaError_t advise(const void *Start, size_t Size, cudaMemoryAdvise What,
                   cudaMemLocation For) {
  auto Set = [&](auto PageAdvice::*Field, auto Value) {
    return forEachPage(Start, Size, [&](PageAdvice &P) { P.*Field = Value; });
  };
  switch (What) {
  case cudaMemAdviseSetReadMostly:
  case cudaMemAdviseUnsetReadMostly:
    return Set(&PageAdvice::IsReadMostly, What == cudaMemAdviseSetReadMostly);
  case cudaMemAdviseUnsetPreferredLocation:
    return Set(&PageAdvice::Preferred, cudaMemLocation{});
  case cudaMemAdviseSetPreferredLocation:
    if (cudaError_t Error = normalize(For))
      return Error;
    return Set(&PageAdvice::Preferred, For);
  case cudaMemAdviseSetAccessedBy:
  case cudaMemAdviseUnsetAccessedBy:
    if (cudaError_t Error = normalize(For))
      return Error;
    return Set(For.type == cudaMemLocationTypeDevice
                   ? &PageAdvice::IsAccessedByDevice
                   : &PageAdvice::IsAccessedByHost,
               What == cudaMemAdviseSetAccessedBy);
  default:
    return breakRule(cudaErrorInvalidValue, "there is no such advice");
  }
}

cudaError_t prefetch(const void *Start, size_t Size, cudaMemLocation To) {
  if (cudaError_t Error = normalize(To))
    return Error;
  return forEachPage(Start, Size, [&](PageAdvice &P) { P.LastPrefetch = To; });
}

/// Keeps in \p Common only what \p Page has too.
static void intersect(PageAdvice &Common, const PageAdvice &Page) {
  Common.IsReadMostly &= Page.IsReadMostly;
  Common.IsAccessedByDevice &= Page.IsAccessedByDevice;
  Common.IsAccessedByHost &= Page.IsAccessedByHost;
  for (auto Field : {&PageAdvice::Preferred, &PageAdvice::LastPrefetch})
    if ((Common.*Field).type != (Page.*Field).type ||
        (Common.*Field).id != (Page.*Field).id)
      Common.*Field = {};
}

static void listAccessors(const PageAdvice &Common, std::span<int> Result) {
  std::vector<int> Devices;
  if (Common.IsAccessedByDevice)
    Devices.push_back(0);
  if (Common.IsAccessedByHost)
    Devices.push_back(cudaCpuDeviceId);
  Devices.resize(Result.size(), cudaInvalidDeviceId);
  std::ranges::copy(Devices, Result.begin());
}

cudaError_t getRangeAttribute(void *Result, size_t ResultSize,
                              cudaMemRangeAttribute Wanted, const void *Start,
                              size_t Size) {
  std::optional<PageAdvice> Common;
  forEachPage(Start, Size, [&](const PageAdvice &Page) {
    intersect(Common ? *Common : Common.emplace(Page), Page);
  });
  bool IsList = Wanted == cudaMemRangeAttributeAccessedBy;
  if (!Common || !Result || !ResultSize || ResultSize % sizeof(int) ||
      (!IsList && ResultSize != sizeof(int)))
    return cudaErrorInvalidValue;
  int *Value = static_cast<int *>(Result);
  switch (Wanted) {
  case cudaMemRangeAttributeReadMostly:
    return give(Value, Common->IsReadMostly);
  case cudaMemRangeAttributeAccessedBy:
    listAccessors(*Common, {Value, ResultSize / sizeof(int)});
    return cudaSuccess;
  case cudaMemRangeAttributePreferredLocation:
    return give(Value, deviceOf(Common->Preferred));
  case cudaMemRangeAttributePreferredLocationType:
    return give(Value, Common->Preferred.type);
  case cudaMemRangeAttributePreferredLocationId:
    return give(Value, Common->Preferred.id);
  case cudaMemRangeAttributeLastPrefetchLocation:
    return give(Value, deviceOf(Common->LastPrefetch));
  case cudaMemRangeAttributeLastPrefetchLocationType:
    return give(Value, Common->LastPrefetch.type);
  case cudaMemRangeAttributeLastPrefetchLocationId:
    return give(Value, Common->LastPrefetch.id);
  default:
    return cudaErrorInvalidValue;
  }
}

} // namespace ptx2ir::cuda
