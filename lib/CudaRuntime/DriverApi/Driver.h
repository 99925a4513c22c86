//===- Driver.h - What all functions of the driver API share --------------===//
//
// The two APIs have the same objects and handles, and number most things alike.
// The driver's differs in having no last error, and in initializing nothing
// until it is asked to.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_DRIVER_H
#define PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_DRIVER_H

#include "Api.h"

#include <cuda.h>

#include <type_traits>

namespace ptx2ir::cuda {

CUresult toDriver(cudaError_t Error);
inline CUresult toDriver(CUresult Error) { return Error; }

inline void *toPointer(CUdeviceptr Address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the driver's pointers are such.
  return reinterpret_cast<void *>(Address);
}

inline CUdeviceptr toAddress(const void *Pointer) {
  return reinterpret_cast<CUdeviceptr>(Pointer);
}

inline CUcontext handleOf(Context *C) { return reinterpret_cast<CUcontext>(C); }

inline cudaMemLocation toRuntime(CUmemLocation L) {
  return {cudaMemLocationType(L.type), L.id};
}

/// Converts an address, an enumerator or a pointer to its counterpart in the
/// other API. The caller vouches that the numbers and layouts agree.
template <typename To, typename From> To counterpart(From Value) {
  if constexpr (std::is_convertible_v<From, To> || std::is_enum_v<To>) {
    return static_cast<To>(Value);
  } else if constexpr (std::is_same_v<From, CUdeviceptr>) {
    return static_cast<To>(toPointer(Value));
  } else {
    if constexpr (requires(To Other) { sizeof(*Other) + sizeof(*Value); })
      static_assert(sizeof(std::remove_pointer_t<To>) ==
                    sizeof(std::remove_pointer_t<From>));
    return reinterpret_cast<To>(Value);
  }
}

/// Runs \p Body, which returns a code of either API, and keeps
/// cudaGetLastError() as it was.
template <typename Function> CUresult asDriver(Function Body) {
  cudaError_t Before = lastError();
  CUresult Result = toDriver(Body());
  lastError() = Before;
  return Result;
}

/// The same, for a function that needs cuInit().
template <typename Function> CUresult afterInit(Function Body) {
  return isInitialized() ? asDriver(Body) : CUDA_ERROR_NOT_INITIALIZED;
}

/// Whether this thread has a context that can be used.
CUresult checkContext();

/// The same, for a function that works in the current context, and so can't be
/// used after a kernel's fault.
template <typename Function> CUresult inContext(Function Body) {
  CUresult Error = checkContext();
  return Error ? Error : asDriver(Body);
}

/// A function that is \p Callee under another name, and needs a context.
template <typename... Parameters, typename... Types>
CUresult delegate(cudaError_t (*Callee)(Parameters...), Types... Arguments) {
  return inContext(
      [&] { return Callee(counterpart<Parameters>(Arguments)...); });
}

/// The same, if it needs only cuInit(). It leaves no context current that
/// wasn't before.
template <typename... Parameters, typename... Types>
CUresult delegateAfterInit(cudaError_t (*Callee)(Parameters...),
                           Types... Arguments) {
  return afterInit([&] {
    WithoutContext Scope;
    return Callee(counterpart<Parameters>(Arguments)...);
  });
}

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_DRIVER_H
