//===- Device.h - What all the waves of a dispatch share ------------------===//

#ifndef PTX2IR_LIB_EMULATOR_DEVICE_H
#define PTX2IR_LIB_EMULATOR_DEVICE_H

#include "Decoder.h"
#include "Hostcall.h"

#include "ptx2ir/Emulator/Emulator.h"

namespace ptx2ir::emu {

/// Where the kernel is told that its scratch is, on chips that ask.
constexpr uint64_t ScratchBase = uint64_t(1) << 39;

class Device {
public:
  explicit Device(const Dispatch &Work) : Work(Work) {}

  /// Loads the kernel, and lays out its arguments.
  llvm::Error load(llvm::StringRef CodeObject, llvm::StringRef Name);
  /// Sets the registers that the ABI defines, for the work items from
  /// \p FirstItem on.
  void start(Wave &W, unsigned FirstItem) const;
  /// Copies the buffers back.
  void unload();

  const Chip &machine() const { return Code->machine(); }

  const Dispatch &Work;
  GlobalMemory Memory;
  HostcallListener Host{Memory, Work};
  Kernel TheKernel;
  std::unique_ptr<Decoder> Code;
  /// For a workgroup, and for a lane.
  uint32_t LDSBytes = 0, ScratchBytes = 0;
  /// Instructions executed, and writes that changed memory other than scratch.
  uint64_t Steps = 0, Changes = 0;

private:
  llvm::Error checkResources();
  std::optional<uint64_t> getHiddenArgument(llvm::StringRef Kind);
  llvm::Error passArguments();
  void writePacket();
  void startScalars(Wave &W) const;

  uint64_t Kernargs = 0, Packet = 0;
  llvm::SmallVector<std::pair<uint64_t, Buffer>> Buffers;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_DEVICE_H
