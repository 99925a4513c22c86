//===- SystemCall.cpp - vprintf, __assertfail, malloc and free ------------===//

#include "Grid.h"
#include "Thread.h"
#include "Watcher.h"

#include "ptx2ir/Runtime/format.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static uint64_t argument(Thread &T, unsigned N) {
  Bytes Value = T.argument(T.instruction().operand(2).Elements[N]);
  Value.resize(8);
  return support::endian::read64le(Value.data());
}

static void returnValue(Thread &T, uint64_t Value) {
  Bytes Result(8);
  support::endian::write64le(Result.data(), Value);
  for (const Operand &Op : T.instruction().operand(0).Elements)
    T.setResult(Op, Result);
}

static const uint8_t *read(Thread &T, uint64_t Generic, uint64_t Size) {
  return T.access({Pointer::fromGeneric(Generic), Size}, /*Align=*/1);
}

static std::string readString(Thread &T, uint64_t Address) {
  std::string Text;
  while (const uint8_t *Next = read(T, Address + Text.size(), 1)) {
    if (!*Next)
      break;
    Text += *Next;
  }
  return Text;
}

static void print(Thread &T) {
  auto Read = [](void *Context, uint64_t Address, void *Into, size_t Size) {
    const uint8_t *From = read(*static_cast<Thread *>(Context), Address, Size);
    if (From)
      std::memcpy(Into, From, Size);
    return From != nullptr;
  };
  auto Write = [](void *Context, const char *Text, size_t Size) {
    if (raw_ostream *OS = static_cast<Thread *>(Context)->grid().Opts.Output)
      OS->write(Text, Size);
  };
  ptx2ir_format_io IO = {&T, Read, Write};
  returnValue(T, ptx2ir_format(&IO, argument(T, 0), argument(T, 1)));
}

static void failAssertion(Thread &T) {
  auto String = [&](unsigned N) {
    return argument(T, N) ? readString(T, argument(T, N)) : "";
  };
  T.fault(formatv("{0}:{1}: {2}: Assertion `{3}` failed", String(1),
                  argument(T, 2), String(3), String(0)));
}

static void allocate(Thread &T) {
  DeviceState &Dev = T.grid().Dev;
  std::optional<uint64_t> Address =
      Dev.Global.add(HeapBlockName.str(), argument(T, 0), 16);
  if (!Address)
    return returnValue(T, 0);
  Dev.Heap.insert(*Address);
  if (Watcher *Checks = T.grid().Checks.get())
    Checks->noteAllocation(T, *Address, argument(T, 0));
  returnValue(T, *Address);
}

static void release(Thread &T) {
  DeviceState &Dev = T.grid().Dev;
  uint64_t Address = argument(T, 0);
  if (!Address)
    return;
  if (!Dev.Heap.erase(Address))
    return T.fault(
        formatv("free of {0:x}, which is no block from malloc", Address));
  Dev.Global.remove(Address);
  if (Watcher *Checks = T.grid().Checks.get())
    Checks->noteFree(T, Address);
}

void callSystem(Thread &T, const Function &Callee) {
  switch (Callee.System) {
  case SystemCall::Vprintf:
    return print(T);
  case SystemCall::AssertFail:
    return failAssertion(T);
  case SystemCall::Malloc:
    return allocate(T);
  case SystemCall::Free:
    return release(T);
  case SystemCall::None:
    llvm_unreachable("not a system call");
  }
}

} // namespace ptx2ir::sim
