//===- Hostcall.cpp - Asking HIP's runtime for a service ------------------===//
//
// A hidden argument of the kernel points to a buffer of packets, each with a
// slot for every lane of a wave. A wave takes a free packet, fills it, hands it
// over and rings a doorbell. A thread of the runtime answers in the same slots.
//
// The runtime (rocclr/device/devhostcall.hpp) is built with one of two ways to
// say who owns a packet, and nothing in a code object can ask for either. So
// both are here, and the buffer itself tells which it is.
//
//===----------------------------------------------------------------------===//

#include "Hostcall.h"

namespace ptx2ir::device {
namespace {

struct Payload {
  Slot Lanes[64];
};

/// The start of HSA's amd_signal_t.
struct Signal {
  uint64_t Kind, Value;
  GLOBAL uint64_t *Mailbox;
  uint32_t Event;
};

/// Free and ready packets are on two stacks. A link is a packet's index, under
/// a count of its uses that keeps a stale link from looking current.
struct StackBuffer {
  struct Header {
    uint64_t Next, Lanes;
    Service Wanted;
    uint32_t IsReady;
  };
  GLOBAL Header *Headers;
  GLOBAL Payload *Payloads;
  GLOBAL Signal *Doorbell;
  uint64_t Free, Ready, IndexMask;
};

/// A packet is the host's while its two phases differ, and a bit reserves it
/// for one wave.
struct PhaseBuffer {
  struct Header {
    uint64_t Lanes;
    Service Wanted;
  };
  GLOBAL uint32_t *DevicePhases, *HostPhases, *Reserved;
  GLOBAL Header *Headers;
  GLOBAL Payload *Payloads;
  GLOBAL Signal *Doorbell;
  uint32_t Count;
};

} // namespace

static void pause() { __builtin_amdgcn_s_sleep(1); }

template <typename T> static T acquire(GLOBAL T *From) {
  return __atomic_load_n(From, __ATOMIC_ACQUIRE);
}

static bool replace(GLOBAL uint64_t *Word, uint64_t Old, uint64_t New) {
  return __atomic_compare_exchange_n(Word, &Old, New, /*weak=*/false,
                                     __ATOMIC_ACQ_REL, __ATOMIC_RELAXED);
}

/// A listener that sleeps in the driver also needs an interrupt.
static void ring(GLOBAL Signal *Doorbell) {
  constexpr int InterruptMessage = 1;
  // Every chip carries this much of an event's number.
  constexpr uint32_t EventBits = 0x7fffff;
  __atomic_fetch_add(&Doorbell->Value, 1, __ATOMIC_RELEASE);
  if (!Doorbell->Mailbox)
    return;
  uint32_t Event = Doorbell->Event;
  __atomic_store_n(Doorbell->Mailbox, Event, __ATOMIC_RELEASE);
  __builtin_amdgcn_s_sendmsg(InterruptMessage,
                             __builtin_amdgcn_readfirstlane(Event & EventBits));
}

//===----------------------------------------------------------------------===//
// Stacks
//===----------------------------------------------------------------------===//

static uint32_t getIndex(GLOBAL StackBuffer *Buffer, uint64_t Link) {
  return Link & Buffer->IndexMask;
}

static void push(GLOBAL StackBuffer *Buffer, GLOBAL uint64_t *Top,
                 uint64_t Link) {
  GLOBAL uint64_t *Next = &Buffer->Headers[getIndex(Buffer, Link)].Next;
  for (;; pause()) {
    uint64_t Below = acquire(Top);
    __atomic_store_n(Next, Below, __ATOMIC_RELAXED);
    if (replace(Top, Below, Link))
      return;
  }
}

static uint64_t take(GLOBAL StackBuffer *Buffer) {
  for (;; pause()) {
    uint64_t Link = acquire(&Buffer->Free);
    if (Link && replace(&Buffer->Free, Link,
                        acquire(&Buffer->Headers[getIndex(Buffer, Link)].Next)))
      return Link;
  }
}

static void submit(GLOBAL StackBuffer *Buffer, uint64_t Link) {
  GLOBAL uint32_t *IsReady = &Buffer->Headers[getIndex(Buffer, Link)].IsReady;
  *IsReady = 1;
  push(Buffer, &Buffer->Ready, Link);
  ring(Buffer->Doorbell);
  while (acquire(IsReady) & 1)
    pause();
}

static void giveBack(GLOBAL StackBuffer *Buffer, uint64_t Link) {
  // Zero ends a stack, so the count skips it.
  uint64_t Use = Buffer->IndexMask + 1;
  push(Buffer, &Buffer->Free, Link + Use ? Link + Use : Use);
}

//===----------------------------------------------------------------------===//
// Phases
//===----------------------------------------------------------------------===//

static uint32_t getIndex(GLOBAL PhaseBuffer *, uint64_t Index) { return Index; }

static void giveBack(GLOBAL PhaseBuffer *Buffer, uint32_t Index) {
  __scoped_atomic_fetch_and(&Buffer->Reserved[Index / 32], ~(1U << Index % 32),
                            __ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE);
}

static bool isWithHost(GLOBAL PhaseBuffer *Buffer, uint32_t Index) {
  return acquire(&Buffer->HostPhases[Index]) !=
         acquire(&Buffer->DevicePhases[Index]);
}

static uint64_t take(GLOBAL PhaseBuffer *Buffer) {
  for (;; pause())
    for (uint32_t Index = 0; Index < Buffer->Count; ++Index) {
      uint32_t Bit = 1U << Index % 32;
      if (Bit & __scoped_atomic_fetch_or(&Buffer->Reserved[Index / 32], Bit,
                                         __ATOMIC_ACQUIRE,
                                         __MEMORY_SCOPE_DEVICE))
        continue;
      if (!isWithHost(Buffer, Index))
        return Index;
      giveBack(Buffer, Index);
    }
}

static void submit(GLOBAL PhaseBuffer *Buffer, uint32_t Index) {
  GLOBAL uint32_t *Phase = &Buffer->DevicePhases[Index];
  __atomic_store_n(Phase, acquire(Phase) ^ 1, __ATOMIC_RELEASE);
  ring(Buffer->Doorbell);
  while (isWithHost(Buffer, Index))
    pause();
}

//===----------------------------------------------------------------------===//
// A wave's request
//===----------------------------------------------------------------------===//

/// Keeps what one lane does for all in order with what each does for itself.
static void meet() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

template <typename BufferType>
static uint64_t exchange(GLOBAL BufferType *Buffer, Service Wanted,
                         const Slot &Request) {
  uint64_t Lanes = __builtin_amdgcn_read_exec();
  uint32_t Lane =
      __builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0));
  bool IsFirst = Lane == uint32_t(__builtin_ctzll(Lanes));

  uint64_t Packet = IsFirst ? take(Buffer) : 0;
  meet();
  uint32_t Index = __builtin_amdgcn_readfirstlane(getIndex(Buffer, Packet));
  GLOBAL uint64_t *Words = Buffer->Payloads[Index].Lanes[Lane].Words;
  __builtin_memcpy(Words, Request.Words, sizeof(Slot));
  meet();
  if (IsFirst) {
    Buffer->Headers[Index].Lanes = Lanes;
    Buffer->Headers[Index].Wanted = Wanted;
    submit(Buffer, Packet);
  }
  meet();
  uint64_t Answer = Words[0];
  meet();
  if (IsFirst)
    giveBack(Buffer, Packet);
  return Answer;
}

[[gnu::noinline]] uint64_t callHost(Service Wanted, const Slot &Request) {
  constexpr unsigned HostcallBufferOffset = 80;
  auto *Buffer = readField<GLOBAL StackBuffer *>(
      __builtin_amdgcn_implicitarg_ptr(), HostcallBufferOffset);
  // The mask is odd. The other layout has an aligned address in its place.
  if (Buffer->IndexMask & 1)
    return exchange(Buffer, Wanted, Request);
  return exchange((GLOBAL PhaseBuffer *)Buffer, Wanted, Request);
}

} // namespace ptx2ir::device
