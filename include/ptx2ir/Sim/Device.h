//===- Device.h - The reference simulator ---------------------------------===//
//
// A model of a GPU that executes a checked module directly. It is the second
// opinion on the compiler, so it knows nothing of LLVM IR or of the lowering.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_SIM_DEVICE_H
#define PTX2IR_SIM_DEVICE_H

#include "ptx2ir/Check/Finding.h"
#include "ptx2ir/Sema/Module.h"
#include "ptx2ir/Sim/Statistics.h"
#include "ptx2ir/Support/Diagnostics.h"

#include <functional>
#include <memory>

namespace ptx2ir::check {
class Report;
} // namespace ptx2ir::check

namespace ptx2ir::sim {

struct DeviceState;

struct Options {
  /// The same as Checks.Race and Checks.Init.
  bool CheckRaces = false, CheckUnwritten = false;
  /// A bad access is a fault, with or without Checks.Memory.
  check::Checks Checks;
  /// 0 runs blocks and warps in index order. Other seeds interleave them.
  unsigned Seed = 0;
  /// Fault after this many warp instructions, unless it is 0.
  unsigned MaxInstructions = 0;
  /// Whose tensor cores to follow, such as 90, or 0 for the module's target.
  unsigned TensorSM = 0;
  /// Each of these may be null. Output takes what the kernel prints.
  llvm::raw_ostream *Output = nullptr;
  llvm::raw_ostream *Trace = nullptr;
  Statistics *Stats = nullptr;
  /// Takes the checks' findings, and counts faults. If it is null, each launch
  /// prints its own report among the diagnostics.
  check::Report *Findings = nullptr;
  /// If there is one, it is asked about every 50 ms. True ends the launch,
  /// which then fails with no diagnostic.
  std::function<bool()> ShouldStop;
};

/// Memory of the host's, which a kernel reaches at its host address.
struct HostBuffer {
  llvm::MutableArrayRef<uint8_t> Bytes;
  /// What reports call it.
  std::string Name;
};

struct Launch {
  Dim3 Grid, Block;
  uint32_t DynamicSharedBytes = 0;
  /// The bytes of each parameter of the kernel.
  std::vector<std::vector<uint8_t>> Arguments;
  /// The blocks in a cluster, if there are clusters. They must fill the grid.
  std::optional<Dim3> Cluster;
  /// Global memory for this launch alone. They may overlap each other and bound
  /// variables, and they count as written.
  std::vector<HostBuffer> Buffers;
  /// Whether %envreg has the workspace that `grid.sync()` needs.
  bool IsCooperative = false;
};

/// The module's variables and what allocate() returns last from one launch to
/// the next.
class Device {
public:
  /// Both arguments must outlive the device.
  Device(const ptx::Module &M, Diagnostics &Diags);
  ~Device();

  /// Keeps \p V, a Global or Const variable, in \p Bytes as they are. Those
  /// have its size and must outlive the device, and a Global has their address.
  /// This comes before any load().
  void bind(const ptx::Variable &V, llvm::MutableArrayRef<uint8_t> Bytes);

  /// Readies \p Kernel. If it can reach anything that the simulator lacks, this
  /// reports each such place and returns false. \p Fuses is ptxas's --fmad.
  bool load(const ptx::Function &Kernel, bool Fuses = false);

  /// The address of a new zeroed buffer in global memory, or 0 if the host has
  /// no room. Fault reports call it \p Name.
  uint64_t allocate(uint64_t Size, llvm::StringRef Name);
  /// The bytes of the buffer at \p Address.
  llvm::MutableArrayRef<uint8_t> buffer(uint64_t Address);

  /// Runs a loaded kernel with arguments that match its signature. If it
  /// faults, traps or deadlocks, this reports where and returns false. So it
  /// does if a check finds something, but then the kernel runs to its end.
  bool launch(const ptx::Function &Kernel, const Launch &L,
              const Options &Opts);

private:
  std::unique_ptr<DeviceState> State;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_SIM_DEVICE_H
