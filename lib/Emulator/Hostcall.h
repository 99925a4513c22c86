//===- Hostcall.h - The runtime's side of a hostcall buffer ---------------===//

#ifndef PTX2IR_LIB_EMULATOR_HOSTCALL_H
#define PTX2IR_LIB_EMULATOR_HOSTCALL_H

#include "HostcallPrinter.h"
#include "Memory.h"

#include "ptx2ir/Emulator/Emulator.h"

namespace ptx2ir::emu {

/// The thread of HIP's runtime that answers kernels.
class HostcallListener {
public:
  HostcallListener(GlobalMemory &Memory, const Dispatch &Work)
      : Printer(*Work.Output), Memory(Memory), Layout(Work.Hostcalls) {}

  /// Returns the address for the kernel's hidden argument.
  uint64_t createBuffer();
  /// Takes a wave's interrupt. Returns false if nothing explains it.
  bool interrupt(uint32_t Event);
  /// Answers the packets that are ready, if it has been woken, and returns
  /// whether it was.
  llvm::Expected<bool> serve();
  /// Fails if a kernel that has ended still holds a packet or a message.
  llvm::Error checkIdle();

  HostcallPrinter Printer;

private:
  template <typename T> T &at(uint64_t Address, uint64_t Index = 0);
  uint64_t allocate(Bytes Contents);
  llvm::Error servePacket(uint64_t Index, uint64_t Lanes, uint32_t Service);
  llvm::Error serveStack();
  llvm::Error servePhases();
  bool arePacketsFree();

  GlobalMemory &Memory;
  const HostcallLayout Layout;
  uint64_t Buffer = 0, Headers = 0, Payloads = 0, Doorbell = 0, Mailbox = 0;
  uint64_t DevicePhases = 0, HostPhases = 0, Occupied = 0;
  uint64_t DoorbellSeen = 0;
  bool IsAwake = false;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_HOSTCALL_H
