//===- Batches.cpp - Many copies or prefetches in one call ----------------===//

#include "Advice.h"
#include "Arrays.h"
#include "Capture.h"

using namespace ptx2ir::cuda;

// Earlier versions have none of these, or other parameters.
#if CUDART_VERSION >= 13000

/// Runs \p Body with a stream that may take a batch.
static cudaError_t withBatchStream(cudaStream_t Handle,
                                   const StreamUser &Body) {
  return withStream(Handle, [&](const StreamRef &S) {
    return S == global<Queue>().legacy() ? cudaErrorInvalidValue : Body(S);
  });
}

/// Runs \p Body with each index below \p Count and its setting. Each of the
/// \p Settings holds from its index in \p Firsts up to the next one's.
template <typename T, typename Function>
static cudaError_t forEachItem(size_t Count, const T *Settings,
                               const size_t *Firsts, size_t SettingCount,
                               Function Body) {
  if (!Settings || !Firsts || !SettingCount || Firsts[0] != 0 ||
      Firsts[SettingCount - 1] >= Count ||
      std::adjacent_find(Firsts, Firsts + SettingCount, std::greater_equal()) !=
          Firsts + SettingCount)
    return cudaErrorInvalidValue;
  for (size_t I = 0, Setting = 0; I < Count; ++I) {
    Setting += Setting + 1 < SettingCount && Firsts[Setting + 1] == I;
    if (cudaError_t Error = Body(I, Settings[Setting]))
      return Error;
  }
  return cudaSuccess;
}

namespace {
/// None of its copies starts unless all are valid.
class Batch {
public:
  template <typename... Types>
  cudaError_t add(cudaMemcpySrcAccessOrder Order, const Types &...Arguments) {
    if (Order < cudaMemcpySrcAccessOrderStream ||
        Order > cudaMemcpySrcAccessOrderAny)
      return cudaErrorInvalidValue;
    if (cudaError_t Error = makeCopy(Arguments..., Copies.emplace_back()))
      return Error;
    if (Order == cudaMemcpySrcAccessOrderDuringApiCall)
      stage(Copies.back());
    return cudaSuccess;
  }

  cudaError_t enqueueIn(const StreamRef &S) const {
    for (const Copy &C : Copies)
      if (cudaError_t Error = enqueue(S, C))
        return Error;
    return cudaSuccess;
  }

private:
  std::vector<Copy> Copies;
};
} // namespace

cudaError_t cudaMemcpyBatchAsync(void *const *To, const void *const *From,
                                 const size_t *Sizes, size_t Count,
                                 cudaMemcpyAttributes *Settings, size_t *Firsts,
                                 size_t SettingCount, cudaStream_t Stream) {
  return withBatchStream(Stream, [&](const StreamRef &S) {
    if (!To || !From || !Sizes)
      return cudaErrorInvalidValue;
    Batch Copies;
    cudaError_t Error =
        forEachItem(Count, Settings, Firsts, SettingCount,
                    [&](size_t I, const cudaMemcpyAttributes &Setting) {
                      return Copies.add(Setting.srcAccessOrder, To[I], From[I],
                                        Sizes[I], cudaMemcpyDefault);
                    });
    return Error ? Error : Copies.enqueueIn(S);
  });
}

/// Lengths count elements, which are \p Unit bytes long.
static bool describe(const cudaMemcpy3DOperand &Operand, cudaExtent Size,
                     size_t Unit, cudaArray_t &Array, cudaPos &At,
                     cudaPitchedPtr &Linear) {
  if (Operand.type == cudaMemcpyOperandTypeArray) {
    auto [X, Y, Z] = Operand.op.array.offset;
    Array = Operand.op.array.array;
    At = {X, Y, Z};
    return true;
  }
  auto [Start, Width, Height, Hint] = Operand.op.ptr;
  Width = Width ? Width : Size.width;
  Height = Height ? Height : Size.height;
  Linear = {Start, Width * Unit, Width, Height};
  return Operand.type == cudaMemcpyOperandTypePointer && Width >= Size.width &&
         Height >= Size.height;
}

static cudaError_t addVolume(Batch &Copies, const cudaMemcpy3DBatchOp &Op) {
  size_t Unit = 1;
  for (const cudaMemcpy3DOperand *Operand : {&Op.src, &Op.dst})
    if (Operand->type == cudaMemcpyOperandTypeArray)
      if (auto A = global<Handles<Array>>().find(Operand->op.array.array))
        Unit = A->texelBytes();
  cudaMemcpy3DParms P = {.extent = Op.extent, .kind = cudaMemcpyDefault};
  if (isEmpty(Op.extent) ||
      !describe(Op.src, Op.extent, Unit, P.srcArray, P.srcPos, P.srcPtr) ||
      !describe(Op.dst, Op.extent, Unit, P.dstArray, P.dstPos, P.dstPtr))
    return cudaErrorInvalidValue;
  return Copies.add(Op.srcAccessOrder, &P);
}

cudaError_t cudaMemcpy3DBatchAsync(size_t Count, cudaMemcpy3DBatchOp *List,
                                   unsigned long long Flags,
                                   cudaStream_t Stream) {
  return withBatchStream(Stream, [&](const StreamRef &S) {
    Batch Copies;
    cudaError_t Error = require(Count && List && !Flags);
    for (size_t I = 0; I < Count && !Error; ++I)
      Error = addVolume(Copies, List[I]);
    return Error ? Error : Copies.enqueueIn(S);
  });
}

cudaError_t cudaMemPrefetchBatchAsync(void **Starts, size_t *Sizes,
                                      size_t Count, cudaMemLocation *Places,
                                      size_t *Firsts, size_t PlaceCount,
                                      unsigned long long Flags,
                                      cudaStream_t Stream) {
  return withBatchStream(Stream, [&](const StreamRef &) {
    if (!Starts || !Sizes || Flags)
      return cudaErrorInvalidValue;
    return forEachItem(Count, Places, Firsts, PlaceCount,
                       [&](size_t I, cudaMemLocation To) {
                         return prefetch(Starts[I], Sizes[I], To);
                       });
  });
}

// Discarded memory may hold anything, so it keeps what it has.

cudaError_t cudaMemDiscardBatchAsync(void **Starts, size_t *Sizes, size_t Count,
                                     unsigned long long Flags,
                                     cudaStream_t Stream) {
  return withBatchStream(Stream, [&](const StreamRef &) {
    cudaError_t Error = require(Starts && Sizes && Count && !Flags);
    for (size_t I = 0; I < Count && !Error; ++I)
      Error = checkManaged(Starts[I], Sizes[I]);
    return Error;
  });
}

cudaError_t
cudaMemDiscardAndPrefetchBatchAsync(void **Starts, size_t *Sizes, size_t Count,
                                    cudaMemLocation *Places, size_t *Firsts,
                                    size_t PlaceCount, unsigned long long Flags,
                                    cudaStream_t Stream) {
  return cudaMemPrefetchBatchAsync(Starts, Sizes, Count, Places, Firsts,
                                   PlaceCount, Flags, Stream);
}

#endif
