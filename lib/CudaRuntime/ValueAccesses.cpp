//===- ValueAccesses.cpp - Writing a word in a stream, or waiting for one -===//

#include "ValueAccesses.h"
#include "Checking/CheckedTask.h"
#include "Memory.h"
#include "Queue.h"

#include <algorithm>
#include <thread>

namespace ptx2ir::cuda {

constexpr size_t MaxSteps = 255;
constexpr std::chrono::microseconds PollingInterval(50);

static bool isWait(CUstreamBatchMemOpType Kind) {
  return Kind == CU_STREAM_MEM_OP_WAIT_VALUE_32 ||
         Kind == CU_STREAM_MEM_OP_WAIT_VALUE_64;
}

static bool isWide(CUstreamBatchMemOpType Kind) {
  return Kind == CU_STREAM_MEM_OP_WAIT_VALUE_64 ||
         Kind == CU_STREAM_MEM_OP_WRITE_VALUE_64;
}

CUstreamBatchMemOpParams describeAccess(CUstreamBatchMemOpType Kind,
                                        CUdeviceptr Address, uint64_t Value,
                                        unsigned Flags) {
  CUstreamBatchMemOpParams Step = {};
  auto Fill = [&](auto &Access) {
    Access = {Kind, Address, {uint32_t(Value)}, Flags};
    if (isWide(Kind))
      Access.value64 = Value;
  };
  if (isWait(Kind))
    Fill(Step.waitValue);
  else
    Fill(Step.writeValue);
  return Step;
}

static cudaError_t check(const CUstreamBatchMemOpParams &Step) {
  auto CheckAccess = [&](const auto &Access, unsigned MaxFlags) {
    size_t Size = isWide(Step.operation) ? 8 : 4;
    const void *Address = reinterpret_cast<const void *>(Access.address);
    return require(Access.flags <= MaxFlags && Access.address % Size == 0 &&
                   bytesFrom(Address).value_or(0) >= Size);
  };
  switch (Step.operation) {
  case CU_STREAM_MEM_OP_WAIT_VALUE_32:
  case CU_STREAM_MEM_OP_WAIT_VALUE_64:
    return Step.waitValue.flags & CU_STREAM_WAIT_VALUE_FLUSH
               ? cudaErrorNotSupported
               : CheckAccess(Step.waitValue, CU_STREAM_WAIT_VALUE_NOR);
  case CU_STREAM_MEM_OP_WRITE_VALUE_32:
  case CU_STREAM_MEM_OP_WRITE_VALUE_64:
    return CheckAccess(Step.writeValue,
                       CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER);
  case CU_STREAM_MEM_OP_BARRIER:
    return require(Step.memoryBarrier.flags <=
                   CU_STREAM_MEMORY_BARRIER_TYPE_GPU);
  case CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES:
    return cudaErrorNotSupported;
  default:
    return cudaErrorInvalidValue;
  }
}

cudaError_t makeValueAccesses(const CUstreamBatchMemOpParams *Steps,
                              size_t Count, ValueAccesses &Result) {
  if (Count > MaxSteps || (Count && !Steps))
    return cudaErrorInvalidValue;
  Result.Steps.assign(Steps, Steps + Count);
  for (const CUstreamBatchMemOpParams &Step : Result.Steps)
    if (cudaError_t Error = check(Step))
      return Error;
  return cudaSuccess;
}

template <typename Word>
static bool holds(CUdeviceptr Address, Word Value, unsigned Test) {
  DeviceAccess Scope;
  Word Seen =
      __atomic_load_n(reinterpret_cast<Word *>(Address), __ATOMIC_SEQ_CST);
  switch (Test) {
  case CU_STREAM_WAIT_VALUE_EQ:
    return Seen == Value;
  case CU_STREAM_WAIT_VALUE_AND:
    return Seen & Value;
  case CU_STREAM_WAIT_VALUE_NOR:
    return ~(Seen | Value);
  default:
    return std::make_signed_t<Word>(Seen - Value) >= 0;
  }
}

template <typename Word> static bool write(CUdeviceptr Address, Word Value) {
  auto *Place = reinterpret_cast<Word *>(Address);
  CheckedTask Checked("a write of a value");
  Checked.fill(reinterpret_cast<char *>(Place), Value, sizeof Value,
               sizeof Value, /*IsAwaited=*/false);
  if (AllocationRef A = findAllocation(Place);
      A && A->Type != cudaMemoryTypeDevice)
    signalHost();
  __atomic_store_n(Place, Value, __ATOMIC_SEQ_CST);
  return true;
}

/// Returns false for a wait that isn't over.
static bool attempt(const CUstreamBatchMemOpParams &Step) {
  const auto &Wait = Step.waitValue;
  const auto &Write = Step.writeValue;
  switch (Step.operation) {
  case CU_STREAM_MEM_OP_WAIT_VALUE_32:
    return holds(Wait.address, Wait.value, Wait.flags);
  case CU_STREAM_MEM_OP_WAIT_VALUE_64:
    return holds(Wait.address, Wait.value64, Wait.flags);
  case CU_STREAM_MEM_OP_WRITE_VALUE_32:
    return write(Write.address, Write.value);
  case CU_STREAM_MEM_OP_WRITE_VALUE_64:
    return write(Write.address, Write.value64);
  default:
    return true; // Every access is a barrier already.
  }
}

cudaError_t run(const ValueAccesses &Accesses) {
  auto Stuck = std::ranges::find_if_not(Accesses.Steps, [](const auto &Step) {
    bool IsOver = attempt(Step);
    if (IsOver && isWait(Step.operation))
      followEverything();
    return IsOver;
  });
  if (Stuck == Accesses.Steps.end())
    return cudaSuccess;
  // The value may come from another stream, so its tasks get a turn.
  std::this_thread::sleep_for(PollingInterval);
  global<Queue>().resume({},
                         share(ValueAccesses{{Stuck, Accesses.Steps.end()}}));
  return cudaSuccess;
}

} // namespace ptx2ir::cuda
