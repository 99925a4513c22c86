//===- Hostcall.cpp - The runtime's side of a hostcall buffer -------------===//
//
// This follows the protocol of ROCm's rocclr/device/devhostcall.cpp, and shares
// nothing with the code that kernels run. It is as unhelpful as the protocol
// allows: it sleeps until the doorbell has rung and an interrupt has come, it
// has few packets, and they start as garbage.
//
//===----------------------------------------------------------------------===//

#include "Hostcall.h"
#include "Wave.h"

using namespace llvm;

namespace ptx2ir::emu {

static constexpr uint32_t NumPackets = 64, IndexMask = NumPackets - 1;
static constexpr uint32_t PrintfService = 2, DoorbellEvent = 0x1a5;

/// The places of 64-bit words, in the buffer with stacks and in amd_signal_t.
static constexpr unsigned FreeStack = 3, ReadyStack = 4, SignalValue = 1;

namespace {
struct StackHeader {
  uint64_t Next, ActiveMask;
  uint32_t Service, Control;
};

struct PhaseHeader {
  uint64_t ActiveMask;
  uint32_t Service;
};
} // namespace

static Bytes toBytes(ArrayRef<uint64_t> Words) {
  const auto *Start = reinterpret_cast<const uint8_t *>(Words.data());
  return Bytes(Start, Start + Words.size() * sizeof(uint64_t));
}

template <typename T>
T &HostcallListener::at(uint64_t Address, uint64_t Index) {
  return *reinterpret_cast<T *>(
      Memory.find(Address + Index * sizeof(T), sizeof(T)));
}

uint64_t HostcallListener::allocate(Bytes Contents) {
  return Memory.allocate(Contents, /*IsWritable=*/true);
}

uint64_t HostcallListener::createBuffer() {
  constexpr uint64_t UserSignal = 1;
  DoorbellSeen = 1;
  Mailbox = allocate(toBytes(0));
  Doorbell =
      allocate(toBytes({UserSignal, DoorbellSeen, Mailbox, DoorbellEvent}));
  Headers = allocate(makeGarbage(NumPackets * sizeof(StackHeader)));
  Payloads =
      allocate(makeGarbage(sizeof(HostcallSlot) * MaxLanes * NumPackets));

  if (Layout == HostcallLayout::Phases) {
    DevicePhases = allocate(Bytes(NumPackets * sizeof(uint32_t)));
    HostPhases = allocate(Bytes(NumPackets * sizeof(uint32_t)));
    Occupied = allocate(toBytes(0));
    return Buffer =
               allocate(toBytes({DevicePhases, HostPhases, Occupied, Headers,
                                 Payloads, Doorbell, NumPackets}));
  }
  // A pointer to packet 0 needs a tag, or it would be null.
  uint64_t Top = 0;
  for (uint64_t Index : seq(NumPackets))
    at<StackHeader>(Headers, Index).Next =
        std::exchange(Top, Index ? Index : NumPackets);
  return Buffer = allocate(
             toBytes({Headers, Payloads, Doorbell, Top, 0, IndexMask}));
}

bool HostcallListener::interrupt(uint32_t Event) {
  if (!Buffer || Event != DoorbellEvent || at<uint64_t>(Mailbox) != Event)
    return false;
  IsAwake = true;
  return true;
}

Error HostcallListener::servePacket(uint64_t Index, uint64_t Lanes,
                                    uint32_t Service) {
  if (Service != PrintfService || !Lanes)
    return make_error<Fault>("a hostcall for no known service or for no lane");
  for (unsigned Lane : seq(MaxLanes))
    if (Lanes >> Lane & 1)
      if (Error E =
              Printer.take(at<HostcallSlot>(Payloads, Index * MaxLanes + Lane)))
        return E;
  return Error::success();
}

Error HostcallListener::serveStack() {
  uint64_t Pointer = std::exchange(at<uint64_t>(Buffer, ReadyStack), 0);
  while (Pointer) {
    auto &Header = at<StackHeader>(Headers, Pointer & IndexMask);
    if (Header.Control != 1)
      return make_error<Fault>("a hostcall's packet is not marked as ready");
    if (Error E =
            servePacket(Pointer & IndexMask, Header.ActiveMask, Header.Service))
      return E;
    Header.Control = 0;
    Pointer = Header.Next;
  }
  return Error::success();
}

Error HostcallListener::servePhases() {
  for (unsigned Index : seq(NumPackets)) {
    auto &Phase = at<uint32_t>(HostPhases, Index);
    if (Phase == at<uint32_t>(DevicePhases, Index))
      continue;
    const auto &Header = at<PhaseHeader>(Headers, Index);
    if (Error E = servePacket(Index, Header.ActiveMask, Header.Service))
      return E;
    Phase ^= 1;
  }
  return Error::success();
}

Expected<bool> HostcallListener::serve() {
  if (!std::exchange(IsAwake, false))
    return false;
  uint64_t Value = at<uint64_t>(Doorbell, SignalValue);
  if (std::exchange(DoorbellSeen, Value) == Value)
    return false;
  if (Error E = Layout == HostcallLayout::Phases ? servePhases() : serveStack())
    return E;
  return true;
}

bool HostcallListener::arePacketsFree() {
  if (Layout == HostcallLayout::Phases)
    return !at<uint64_t>(Occupied);
  uint64_t Pointer = at<uint64_t>(Buffer, FreeStack);
  unsigned Count = 0;
  for (; Pointer && Count < NumPackets; ++Count)
    Pointer = at<StackHeader>(Headers, Pointer & IndexMask).Next;
  return Count == NumPackets && !Pointer;
}

Error HostcallListener::checkIdle() {
  if (Buffer && (!arePacketsFree() || Printer.hasOpenMessages()))
    return make_error<Fault>("the kernel has left a hostcall unfinished");
  return Error::success();
}

} // namespace ptx2ir::emu
