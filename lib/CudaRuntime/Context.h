//===- Context.h - Contexts, and what they own ----------------------------===//
//
// All contexts share the one device, its addresses and its queue of work. What
// sets them apart is their settings, and what goes when each of them does.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CONTEXT_H
#define PTX2IR_LIB_CUDARUNTIME_CONTEXT_H

#include <cuda_runtime_api.h>

#include <array>
#include <atomic>
#include <functional>

namespace ptx2ir::cuda {

/// A context's address is its handle. It is never freed, since it may still be
/// current on any thread.
class Context {
public:
  explicit Context(uint64_t Id) : Id(Id) { resetSettings(); }

  bool isPrimary() const;
  void resetSettings();

  static bool areFlags(unsigned Value);
  cudaError_t setFlags(unsigned Value);
  unsigned flags() const { return Flags; }
  cudaError_t setLimit(cudaLimit Limit, size_t Value);
  cudaError_t getLimit(cudaLimit Limit, size_t *Value) const;
  /// As for ptx2ir_device_runtime::grow_heap.
  bool growHeap(int64_t Bytes);

  const uint64_t Id;
  /// Only the primary context can become active again.
  std::atomic<bool> IsActive = false;
  /// A hint.
  std::atomic<cudaFuncCache> Cache;
  /// Whether a kernel has called printf().
  std::atomic<bool> HasPrinted;

private:
  cudaError_t checkChange(cudaLimit Limit, size_t Value) const;

  std::atomic<bool> HasUsedHeap;
  std::atomic<int64_t> HeapBytes;
  std::atomic<unsigned> Flags;
  std::array<std::atomic<size_t>, cudaLimitPersistingL2CacheSize + 1> Limits;
};

/// Whether cuInit() has been called, or the runtime API has been used.
bool isInitialized();
void initialize();

Context &primaryContext();
Context &createContext();
/// Returns null unless \p Handle is a context, active or not.
Context *findContext(const void *Handle);

/// Waits for the device, releases what \p C owns, and leaves it inactive. This
/// also clears a kernel's fault, unless another context has yet to report it.
cudaError_t destroyContext(Context &C);

/// The primary context lasts until all who have retained it release it. The
/// runtime API retains it once.
void retainPrimaryContext();
cudaError_t releasePrimaryContext();

/// The top of this thread's stack of contexts, or null.
Context *topContext();
void pushContext(Context &C);
void popContext();
/// Makes the primary context active, on behalf of the runtime API.
void activatePrimaryContext();
/// The same, and replaces the top of the stack with it.
void bindPrimaryContext();

/// The context that a call works in. If this thread has none, that binds the
/// primary one, as the runtime API does.
Context &currentContext();

/// While one of these lasts, this thread's calls need no context, and bind
/// none.
class WithoutContext {
public:
  WithoutContext();
  WithoutContext(const WithoutContext &) = delete;
  ~WithoutContext();
};

/// Whether a call can go on, after binding a context if it needs to.
cudaError_t enterContext();

/// Has the current context call \p Release when it is destroyed or reset,
/// unless \p Object has been disowned by then. The newest go first.
void own(const void *Object, std::function<void()> Release);
void disown(const void *Object);
/// Returns null if no context owns \p Object.
Context *ownerOf(const void *Object);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CONTEXT_H
