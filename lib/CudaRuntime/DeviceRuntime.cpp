//===- DeviceRuntime.cpp - The calls that a kernel makes to CUDA ----------===//
//
// These run on the stack of a kernel's thread. Since children run in the order
// of their launches, a stream or an event is only a name that can be checked.
//
//===----------------------------------------------------------------------===//

#include "DeviceRuntime.h"
#include "Checking/Regions.h"
#include "Rules.h"

#include "ptx2ir/Runtime/observer.h"

#include <cstring>
#include <tuple>

namespace ptx2ir::cuda {

/// The most that a kernel's parameters may take.
constexpr size_t MaxParameterBytes = 32 << 10;

// NOLINTBEGIN(readability-identifier-naming): the names are CUDA's.
class DeviceCalls {
public:
  static uint64_t serve(ptx2ir_device_runtime *Self, const ptx2ir_thread *T,
                        uint32_t Function, const uint64_t *Words);

private:
  DeviceCalls(DeviceRuntime &Grid, const ptx2ir_thread &T)
      : Grid(Grid), Thread(T),
        Who{T.block->ctaid[0], T.block->ctaid[1], T.block->ctaid[2], T.index} {}

  template <typename Result, typename... Types>
  uint64_t invoke(Result (DeviceCalls::*Function)(Types...),
                  const uint64_t *Words);

  /// A bad pointer from the kernel ends its thread there and then, so nothing
  /// that follows one may hold the lock.
  template <typename Function> auto locked(Function Body) {
    std::scoped_lock Lock(Grid.Mutex);
    return Body();
  }

  template <typename T, typename U>
  static cudaError_t give(T *Result, const U &Value) {
    noteWritten(Result, sizeof(T));
    return cuda::give(Result, Value);
  }

  cudaError_t remember(cudaError_t Error) {
    if (Error)
      locked([&] { Grid.LastErrors[Who] = Error; });
    return Error;
  }

  /// The address of a kernel is that of its name, which is a variable.
  cudaError_t find(const void *Address, KernelRef &Result) {
    Module &M = Grid.Parent.Function->Owner;
    Result = bytesFrom(Address)
                 ? M.findKernel(static_cast<const char *>(Address))
                 : nullptr;
    return require(Result != nullptr, cudaErrorInvalidDeviceFunction);
  }

  bool isOrdered(cudaStream_t S) {
    return uintptr_t(S) <= PerThreadStream ||
           locked([&] { return Grid.Streams.contains(S); });
  }

  cudaError_t submit(Operation Work, cudaStream_t S) {
    if (!isOrdered(S) && uintptr_t(S) != TailStream &&
        uintptr_t(S) != FireAndForgetStream)
      return cudaErrorInvalidResourceHandle;
    Grid.Launched.add(std::move(Work), S, {Who[0], Who[1], Who[2]});
    return cudaSuccess;
  }

  template <typename Handle>
  cudaError_t create(std::set<const void *> &Kind, Handle *Result) {
    return give(Result, locked([&] {
                  auto Created =
                      reinterpret_cast<Handle>(Grid.LastHandle += 16);
                  Kind.insert(Created);
                  return Created;
                }));
  }

  cudaError_t destroy(std::set<const void *> &Kind, const void *Handle) {
    return require(locked([&] { return Kind.erase(Handle); }),
                   cudaErrorInvalidResourceHandle);
  }

  //===--------------------------------------------------------------------===//
  // Launches
  //===--------------------------------------------------------------------===//

  void *prepare(KernelLaunch Launch, size_t Bytes) {
    // Even an empty buffer needs an address of its own.
    Launch.Parameters.resize(std::max<size_t>(Bytes, 1));
    void *Buffer = Launch.Parameters.data();
    noteProvided(Buffer, Bytes, "the parameters of a launch");
    locked([&] { Grid.Prepared.emplace(Buffer, std::move(Launch)); });
    return Buffer;
  }

  /// Returns a launch with no kernel and no parameters if there is none.
  KernelLaunch takePrepared(const void *Buffer) {
    auto Entry = locked([&] { return Grid.Prepared.extract(Buffer); });
    if (!Entry)
      return {};
    noteGone(Buffer);
    return std::move(Entry.mapped());
  }

  void *GetParameterBuffer(size_t, size_t Bytes) {
    return remember(require(Bytes <= MaxParameterBytes)) ? nullptr
                                                         : prepare({}, Bytes);
  }

  void *GetParameterBufferV2(const void *Function, dim3 Blocks, dim3 Threads,
                             unsigned SharedBytes) {
    KernelLaunch Launch = {.Given = {Blocks, Threads, SharedBytes}};
    if (remember(find(Function, Launch.Function)))
      return nullptr;
    size_t Bytes = Launch.Function->Outline.param_bytes;
    return prepare(std::move(Launch), Bytes);
  }

  /// Counts only the launches that no GPU could have finished yet.
  cudaError_t countPending(KernelLaunch &Launch, bool IsTail) {
    size_t Limit = 0, Pending = Grid.Parent.Depth;
    Launch.Depth = Pending + !IsTail;
    if (IsTail)
      Pending += locked([&] { return Grid.TailLaunches++; });
    Launch.In->getLimit(cudaLimitDevRuntimePendingLaunchCount, &Limit);
    if (Pending < Limit)
      return cudaSuccess;
    return breakRule(cudaErrorLaunchPendingCountExceeded,
                     "kernels have more launches pending than "
                     "cudaLimitDevRuntimePendingLaunchCount");
  }

  cudaError_t start(KernelLaunch Launch, cudaStream_t S) {
    if (!Launch.Function ||
        Launch.Parameters.size() < Launch.Function->Outline.param_bytes)
      return cudaErrorInvalidValue;
    Launch.In = Grid.Parent.In;
    Launch.StackBytes = Grid.Parent.StackBytes;
    // A kernel hears of all that is too large by the same code.
    if (checkLaunch(*Launch.Function, Launch.Given) || checkResources(Launch))
      return cudaErrorInvalidConfiguration;
    cudaError_t Error = countPending(Launch, uintptr_t(S) == TailStream);
    return Error ? Error : submit(std::move(Launch), S);
  }

  cudaError_t LaunchDevice(const void *Function, void *Buffer, dim3 Blocks,
                           dim3 Threads, unsigned SharedBytes, cudaStream_t S) {
    KernelLaunch Launch = takePrepared(Buffer);
    Launch.Given = {Blocks, Threads, SharedBytes};
    cudaError_t Error = find(Function, Launch.Function);
    return Error ? Error : start(std::move(Launch), S);
  }

  cudaError_t LaunchDeviceV2(void *Buffer, cudaStream_t S) {
    return start(takePrepared(Buffer), S);
  }

  //===--------------------------------------------------------------------===//
  // Streams and events
  //===--------------------------------------------------------------------===//

  cudaError_t StreamCreateWithFlags(cudaStream_t *Result, unsigned Flags) {
    return Flags == cudaStreamNonBlocking ? create(Grid.Streams, Result)
                                          : cudaErrorInvalidValue;
  }

  cudaError_t StreamDestroy(cudaStream_t S) { return destroy(Grid.Streams, S); }

  cudaError_t StreamWaitEvent(cudaStream_t S, cudaEvent_t E, unsigned Flags) {
    Grid.Launched.waitForEvent();
    return EventRecordWithFlags(E, S, Flags);
  }

  cudaError_t EventCreateWithFlags(cudaEvent_t *Result, unsigned Flags) {
    return Flags == cudaEventDisableTiming ? create(Grid.Events, Result)
                                           : cudaErrorInvalidValue;
  }

  cudaError_t EventRecord(cudaEvent_t E, cudaStream_t S) {
    return require(locked([&] { return Grid.Events.contains(E); }) &&
                       isOrdered(S),
                   cudaErrorInvalidResourceHandle);
  }

  cudaError_t EventRecordWithFlags(cudaEvent_t E, cudaStream_t S,
                                   unsigned Flags) {
    return Flags ? cudaErrorInvalidValue : EventRecord(E, S);
  }

  cudaError_t EventDestroy(cudaEvent_t E) { return destroy(Grid.Events, E); }

  //===--------------------------------------------------------------------===//
  // Memory
  //===--------------------------------------------------------------------===//

  void notify(ptx2ir_event What, const void *Block, size_t Size = 0) const {
    const uint64_t Operands[5] = {uintptr_t(Block), Size};
    if (ptx2ir_observer *O = Thread.block->observer)
      O->check_event(O, Thread.block, Thread.index, What, Operands);
  }

  cudaError_t Malloc(void **Result, size_t Size) {
    void *Block = Result ? ptx2ir_rt_malloc(Size) : nullptr;
    notify(PTX2IR_HEAP_BLOCK_IS_TAKEN, Block, Size);
    cudaError_t Error = give(Result, Block);
    return Error ? Error : require(Block, cudaErrorMemoryAllocation);
  }

  cudaError_t Free(void *Block) {
    notify(PTX2IR_HEAP_BLOCK_IS_FREED, Block);
    ptx2ir_rt_free(Block);
    return cudaSuccess;
  }

  // The host doesn't know the blocks of a kernel's heap, so these two check the
  // bounds only of other memory.

  cudaError_t Memcpy3DAsync(const cudaMemcpy3DParms *Given, cudaStream_t S) {
    if (!Given || Given->srcArray || Given->dstArray)
      return cudaErrorInvalidValue;
    cudaMemcpy3DParms P = *Given;
    if (P.kind != cudaMemcpyDeviceToDevice && P.kind != cudaMemcpyDefault)
      return cudaErrorInvalidMemcpyDirection;
    P.kind = cudaMemcpyDefault;
    Copy C;
    cudaError_t Error = makeCopy(&P, C);
    return Error ? Error : submit(std::move(C), S);
  }

  cudaError_t Memset3DAsync(cudaPitchedPtr Memory, int Value, cudaExtent Size,
                            cudaStream_t S) {
    Fill F = {{static_cast<char *>(Memory.ptr), Memory.pitch,
               Memory.pitch * Memory.ysize},
              Size,
              unsigned(Value)};
    if (!Memory.ptr || bytesFrom(Memory.ptr))
      if (cudaError_t Error = makeFill(Memory, Value, Size, /*Unit=*/1, F))
        return Error;
    return submit(std::move(F), S);
  }

  cudaError_t Memcpy2DAsync(void *To, size_t ToPitch, void *From,
                            size_t FromPitch, size_t Width, size_t Height,
                            cudaMemcpyKind Kind, cudaStream_t S) {
    cudaMemcpy3DParms P = {.srcPtr = {From, FromPitch},
                           .dstPtr = {To, ToPitch},
                           .extent = {Width, Height, 1},
                           .kind = Kind};
    return Memcpy3DAsync(&P, S);
  }

  cudaError_t MemcpyAsync(void *To, void *From, size_t Size,
                          cudaMemcpyKind Kind, cudaStream_t S) {
    return Memcpy2DAsync(To, Size, From, Size, Size, 1, Kind, S);
  }

  cudaError_t Memset2DAsync(void *Start, size_t Pitch, int Value, size_t Width,
                            size_t Height, cudaStream_t S) {
    return Memset3DAsync({Start, Pitch}, Value, {Width, Height, 1}, S);
  }

  cudaError_t MemsetAsync(void *Start, int Value, size_t Size, cudaStream_t S) {
    return Memset2DAsync(Start, Size, Value, Size, 1, S);
  }

  //===--------------------------------------------------------------------===//
  // Errors and queries
  //===--------------------------------------------------------------------===//

  // These two return an error that is not their own.
  uint32_t GetLastError() {
    auto Entry = locked([&] { return Grid.LastErrors.extract(Who); });
    return Entry ? Entry.mapped() : cudaSuccess;
  }
  uint32_t PeekAtLastError() { return remember(cudaError_t(GetLastError())); }

  static const char *lend(const char *Text) {
    noteProvided(Text, std::strlen(Text) + 1, "the text of an error",
                 PTX2IR_REGION_READ_ONLY);
    return Text;
  }
  const char *GetErrorName(cudaError_t E) { return lend(cudaGetErrorName(E)); }
  const char *GetErrorString(cudaError_t E) {
    return lend(cudaGetErrorString(E));
  }
  cudaError_t GetDevice(int *Result) { return give(Result, 0); }
  cudaError_t GetDeviceCount(int *Result) { return give(Result, 1); }
  cudaError_t RuntimeGetVersion(int *Result) {
    return give(Result, CUDART_VERSION);
  }
  cudaError_t DeviceGetAttribute(int *Result, cudaDeviceAttr Which,
                                 int Device) {
    noteWritten(Result, sizeof *Result);
    return cudaDeviceGetAttribute(Result, Which, Device);
  }
  cudaError_t DeviceGetLimit(size_t *Result, cudaLimit Which) {
    noteWritten(Result, sizeof *Result);
    return primaryContext().getLimit(Which, Result);
  }
  cudaError_t DeviceGetCacheConfig(cudaFuncCache *Result) {
    return give(Result, primaryContext().Cache);
  }
  cudaError_t DeviceGetSharedMemConfig(cudaSharedMemConfig *Result) {
    return give(Result, cudaSharedMemBankSizeFourByte);
  }

  cudaError_t FuncGetAttributes(cudaFuncAttributes *Result,
                                const void *Function) {
    KernelRef K;
    cudaError_t Error = find(Function, K);
    return Error ? Error : give(Result, attributesOf(*K));
  }

  cudaError_t OccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      int *Result, const void *Function, int Threads, size_t SharedBytes,
      unsigned Flags) {
    KernelRef K;
    cudaError_t Error = find(Function, K);
    noteWritten(Result, sizeof *Result);
    return Error ? Error
                 : getOccupancy(*K, Threads, SharedBytes, Flags, Result);
  }

  cudaError_t OccupancyMaxActiveBlocksPerMultiprocessor(int *Result,
                                                        const void *Function,
                                                        int Threads,
                                                        size_t SharedBytes) {
    return OccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        Result, Function, Threads, SharedBytes, 0);
  }

  /// A handle is the address of its value. The kernel ignores the result.
  uint32_t GraphSetConditional(uint32_t *Handle, uint32_t Value) {
    __atomic_store_n(Handle, Value, __ATOMIC_RELAXED);
    return Value;
  }

  DeviceRuntime &Grid;
  const ptx2ir_thread &Thread;
  DeviceRuntime::Caller Who;
};
// NOLINTEND(readability-identifier-naming)

template <typename T> static T takeArgument(const uint64_t *&Words) {
  constexpr size_t Bytes = sizeof(T), WordBytes = 8;
  T Value;
  std::memcpy(&Value, Words, Bytes);
  Words += (Bytes + WordBytes - 1) / WordBytes;
  return Value;
}

template <typename Result, typename... Types>
uint64_t DeviceCalls::invoke(Result (DeviceCalls::*Function)(Types...),
                             [[maybe_unused]] const uint64_t *Words) {
  // Braces evaluate from left to right.
  Result Value = std::apply(Function, std::tuple<DeviceCalls *, Types...>{
                                          this, takeArgument<Types>(Words)...});
  if constexpr (std::is_same_v<Result, cudaError_t>)
    remember(Value);
  return uint64_t(Value);
}

uint64_t DeviceCalls::serve(ptx2ir_device_runtime *Self, const ptx2ir_thread *T,
                            uint32_t Function, const uint64_t *Words) {
  static constexpr uint64_t (*Table[])(DeviceCalls &, const uint64_t *) = {
#define DEVICE_CALL(Id, Name, Sizes)                                           \
  [](DeviceCalls &Calls, const uint64_t *Arguments) {                          \
    return Calls.invoke(&DeviceCalls::Id, Arguments);                          \
  },
#include "ptx2ir/Runtime/DeviceCalls.def"
  };
  DeviceCalls Calls(*static_cast<DeviceRuntime *>(Self), *T);
  // A later release may have translated the kernel.
  return Function < std::size(Table) ? Table[Function](Calls, Words)
                                     : Calls.remember(cudaErrorNotSupported);
}

int DeviceRuntime::growHeap(ptx2ir_device_runtime *Self, int64_t Bytes) {
  return static_cast<DeviceRuntime *>(Self)->Parent.In->growHeap(Bytes);
}

DeviceRuntime::DeviceRuntime(const KernelLaunch &Parent, Children &Launched)
    : ptx2ir_device_runtime{DeviceCalls::serve, growHeap}, Parent(Parent),
      Launched(Launched) {}

DeviceRuntime::~DeviceRuntime() {
  for (const auto &[Buffer, Launch] : Prepared)
    noteGone(Buffer);
}

} // namespace ptx2ir::cuda
