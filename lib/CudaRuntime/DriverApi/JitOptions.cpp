//===- JitOptions.cpp - The options for compiling PTX ---------------------===//

#include "JitOptions.h"

#include <cstring>

using namespace ptx2ir::cuda;

cudaError_t JitOptions::read(unsigned Count, const CUjit_option *Options,
                             void **Values) {
  if (Count && (!Options || !Values))
    return cudaErrorInvalidValue;
  for (unsigned I = 0; I < Count; ++I) {
    void *&Value = Values[I];
    Buffer &Log = Options[I] == CU_JIT_ERROR_LOG_BUFFER ||
                          Options[I] == CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES
                      ? Errors
                      : Information;
    switch (Options[I]) {
    case CU_JIT_ERROR_LOG_BUFFER:
    case CU_JIT_INFO_LOG_BUFFER:
      Log.Start = static_cast<char *>(Value);
      break;
    case CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES:
    case CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES:
      Log.Capacity = unsigned(uintptr_t(Value));
      Log.Used = &Value;
      break;
    case CU_JIT_WALL_TIME:
      WallTime = &Value;
      break;
    // These would define symbols, which is no hint.
    case CU_JIT_GLOBAL_SYMBOL_COUNT:
      if (unsigned(uintptr_t(Value)))
        return cudaErrorNotSupported;
      break;
    default:
      if (unsigned(Options[I]) >= CU_JIT_NUM_OPTIONS)
        return cudaErrorInvalidValue;
    }
  }
  return cudaSuccess;
}

void JitOptions::Buffer::write(const std::string &Text) const {
  size_t Size = 0;
  if (Start && Capacity) {
    Size = Text.copy(Start, Capacity - 1);
    Start[Size] = '\0';
  }
  if (Used)
    *Used = toPointer(Size);
}

void JitOptions::finish() {
  Errors.write(Messages);
  Information.write("");
  if (WallTime) {
    float Milliseconds = std::chrono::duration<float, std::milli>(
                             std::chrono::steady_clock::now() - Began)
                             .count();
    std::memcpy(WallTime, &Milliseconds, sizeof Milliseconds);
  }
}
