//===- Backtrace.cpp - Where the host is in its code ----------------------===//

#include "Checking/Backtrace.h"

#include <unwind.h>

using namespace ptx2ir::cuda;

Backtrace::Backtrace() {
  auto Visit = [](_Unwind_Context *Frame, void *Self) {
    auto &[Frames, Count] = *static_cast<Backtrace *>(Self);
    int WasInterrupted = 0;
    uintptr_t Address = _Unwind_GetIPInfo(Frame, &WasInterrupted);
    if (WasInterrupted)
      Count = 0;
    // Like a return address, it is to be just past the start of an instruction.
    Frames[Count++] = Address + WasInterrupted;
    return Count < Frames.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
  };
  _Unwind_Backtrace(Visit, this);
}
