//===- HostGuard.cpp - Catching host code that touches device memory ------===//

#include "Checking/HostGuard.h"
#include "Checking/Backtrace.h"
#include "Checks.h"
#include "Memory.h"

#include "ptx2ir/Runtime/faults.h"
#include "ptx2ir/runtime.h"

#include <algorithm>
#include <chrono>
#include <set>
#include <sys/mman.h>
#include <utility>

namespace ptx2ir::cuda {

/// How many DeviceAccess objects this thread has.
static thread_local unsigned OwnAccesses;
/// Whether this thread has called CUDA, or runs the program's host functions.
static thread_local bool IsProgramThread;

namespace {
using Pages = std::pair<uintptr_t, uintptr_t>;

class Guard {
public:
  Guard() {
    // As LLVM's OpenMP starts, it may read at an address that an earlier
    // process has left in a file, if that is mapped. So it starts first.
    ptx2ir_get_threads();
    ptx2ir_mend_faults_with(
        [](const void *Address) { return global<Guard>().mend(Address); });
  }

  void add(Pages P);
  void remove(Pages P);
  void renew();
  void enter();
  void leave();

private:
  using Clock = std::chrono::steady_clock;

  bool hasKey() const { return Key >= 0; }
  void protect(Pages P, bool Closes) const;
  void protectAll(bool Closes);
  bool mend(const void *Address);

  const int Key = pkey_alloc(0, PKEY_DISABLE_ACCESS);
  std::mutex Mutex;
  std::set<Pages> Guarded;
  bool IsClosed = false;
  unsigned Accesses = 0;
  const Clock::time_point Began = Clock::now();
  Clock::duration Spent = {};
};
} // namespace

void Guard::protect(Pages P, bool Closes) const {
  void *Start = reinterpret_cast<void *>(P.first);
  size_t Size = P.second - P.first;
  if (hasKey())
    pkey_mprotect(Start, Size, PROT_READ | PROT_WRITE, Closes ? Key : 0);
  else
    mprotect(Start, Size, Closes ? PROT_NONE : PROT_READ | PROT_WRITE);
}

void Guard::protectAll(bool Closes) {
  if (std::exchange(IsClosed, Closes) == Closes)
    return;
  Clock::time_point Start = Clock::now();
  for (Pages P : Guarded)
    protect(P, Closes);
  Spent += Clock::now() - Start;
}

void Guard::add(Pages P) {
  std::scoped_lock Lock(Mutex);
  if (Guarded.insert(P).second && IsClosed)
    protect(P, /*Closes=*/true);
}

void Guard::remove(Pages P) {
  std::scoped_lock Lock(Mutex);
  if (Guarded.erase(P))
    protect(P, /*Closes=*/false);
}

void Guard::renew() {
  IsProgramThread = true;
  // The program may have put a handler of its own on top.
  ptx2ir_catch_signals();
  std::scoped_lock Lock(Mutex);
  // A change takes time for each page in use. A short run may have all that it
  // needs, and a long one a tenth of its own.
  bool CanAfford =
      Spent < std::chrono::milliseconds(200) + (Clock::now() - Began) / 10;
  if (CanAfford && (hasKey() || !Accesses))
    protectAll(/*Closes=*/true);
}

void Guard::enter() {
  ++OwnAccesses;
  std::scoped_lock Lock(Mutex);
  ++Accesses;
  if (hasKey())
    pkey_set(Key, 0);
  else
    protectAll(/*Closes=*/false);
}

void Guard::leave() {
  if (!--OwnAccesses && hasKey())
    pkey_set(Key, PKEY_DISABLE_ACCESS);
  std::scoped_lock Lock(Mutex);
  --Accesses;
}

/// The access was the program's own, so this thread holds none of the locks
/// that reporting takes, although it is in a signal's handler.
bool Guard::mend(const void *Address) {
  std::unique_lock Lock(Mutex);
  if (std::ranges::none_of(Guarded, [At = uintptr_t(Address)](Pages P) {
        return P.first <= At && At < P.second;
      }))
    return false;
  // OpenMP and OpenBLAS may give work to threads that were there before.
  bool MayBeDevice =
      OwnAccesses || (Accesses && !IsProgramThread && !topContext());
  protectAll(/*Closes=*/false);
  Lock.unlock();
  if (!MayBeDevice)
    checker()->report_host_access(checker(), Address, Backtrace());
  return true;
}

static Pages pagesOf(std::span<char> Memory) {
  uintptr_t Start = uintptr_t(Memory.data()), Page = pageSize();
  return {Start & -Page, (Start + Memory.size() + Page - 1) & -Page};
}

void guardFromHost(std::span<char> Memory) {
  if (checksMemory())
    global<Guard>().add(pagesOf(Memory));
}

void stopGuarding(std::span<char> Memory) {
  if (checksMemory())
    global<Guard>().remove(pagesOf(Memory));
}

void renewGuard() {
  if (checksMemory())
    global<Guard>().renew();
}

DeviceAccess::DeviceAccess() {
  if (checksMemory())
    global<Guard>().enter();
}

DeviceAccess::~DeviceAccess() {
  if (checksMemory())
    global<Guard>().leave();
}

} // namespace ptx2ir::cuda
