//===- Api.h - What all functions of the CUDA runtime share ---------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_API_H
#define PTX2IR_LIB_CUDARUNTIME_API_H

#include "Context.h"

#include <map>
#include <memory>
#include <mutex>

/// Null unless the program has AddressSanitizer.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" __attribute__((weak)) void __asan_init();

namespace ptx2ir::cuda {

/// The state of the process, which CUDA's interface has no handle for. It is
/// never destroyed, since programs call CUDA from their own destructors.
template <typename T> T &global() {
  static T *Instance = new T;
  return *Instance;
}

/// What cudaGetLastError() will return on this thread.
cudaError_t &lastError();

/// Returns \p Result, after keeping it for cudaGetLastError() if it is an
/// error.
cudaError_t report(cudaError_t Result);

/// The fault of a kernel, from when the host has waited for it until a reset.
cudaError_t stickyError();
void setStickyError(cudaError_t Error);

/// Runs the body of a function that works in a context, and so can't be used
/// after a kernel's fault.
template <typename Function> cudaError_t unlessFaulted(Function Body) {
  cudaError_t Error = enterContext();
  return report(Error ? Error : Body());
}

/// Gives a result through a pointer from the caller.
template <typename T, typename U> cudaError_t give(T *Result, const U &Value) {
  if (!Result)
    return cudaErrorInvalidValue;
  *Result = Value;
  return cudaSuccess;
}

inline cudaError_t require(bool Condition,
                           cudaError_t Otherwise = cudaErrorInvalidValue) {
  return Condition ? cudaSuccess : Otherwise;
}

/// Whether \p Size items from \p Offset on are within \p Limit.
inline bool fits(size_t Offset, size_t Size, size_t Limit) {
  return Offset <= Limit && Size <= Limit - Offset;
}

inline cudaError_t checkDevice(int Device) {
  return require(Device == 0, cudaErrorInvalidDevice);
}

/// The live objects of one kind, so that a stale handle is an error. A handle
/// is its object's address.
template <typename T> class Handles {
public:
  template <typename Handle> cudaError_t create(Handle *Result, T Value) {
    if (!Result)
      return cudaErrorInvalidValue;
    auto Object = std::make_shared<T>(std::move(Value));
    *Result = reinterpret_cast<Handle>(Object.get());
    std::scoped_lock Lock(Mutex);
    Objects[key(*Result)] = std::move(Object);
    return cudaSuccess;
  }

  /// The same, for an object that goes with the current context.
  template <typename Handle> cudaError_t createOwned(Handle *Result, T Value) {
    if (cudaError_t Error = create(Result, std::move(Value)))
      return Error;
    own(find(*Result).get(), [this, H = *Result] { destroy(H); });
    return cudaSuccess;
  }

  template <typename Handle> std::shared_ptr<T> find(Handle H) {
    std::scoped_lock Lock(Mutex);
    auto It = Objects.find(key(H));
    return It == Objects.end() ? nullptr : It->second;
  }

  template <typename Handle> cudaError_t destroy(Handle H) {
    std::shared_ptr<T> Object = find(H);
    disown(Object.get());
    std::scoped_lock Lock(Mutex);
    return require(Objects.erase(key(H)), cudaErrorInvalidResourceHandle);
  }

  void clear() {
    std::scoped_lock Lock(Mutex);
    Objects.clear();
  }

private:
  template <typename Handle> static uintptr_t key(Handle H) {
    return (uintptr_t)H;
  }

  std::mutex Mutex;
  std::map<uintptr_t, std::shared_ptr<T>> Objects;
};

/// cudaLimitStackSize.
size_t stackLimit();

// Each part's share of resetting the primary context, besides what that owns.
void resetCaptures();
void resetModules();

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_API_H
