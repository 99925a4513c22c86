//===- LoadedModule.h - Loading and launching PTX in this process ---------===//

#ifndef PTX2IR_LAUNCHER_LOADEDMODULE_H
#define PTX2IR_LAUNCHER_LOADEDMODULE_H

#include "ptx2ir/Check/Finding.h"
#include "ptx2ir/Jit/Bundle.h"
#include "ptx2ir/Launcher/Parameters.h"
#include "ptx2ir/Runtime/abi.h"
#include "ptx2ir/Sim/Device.h"
#include "ptx2ir/Support/Message.h"

namespace ptx2ir {

enum class Executor { Folded, PerThread, Simulator };

/// Takes ptx-run's names for them: `cpu`, `cpu-thread` and `sim`.
llvm::Expected<Executor> parseExecutor(llvm::StringRef Name);

using sim::HostBuffer;

struct LaunchOptions {
  Dim3 Grid, Block;
  uint32_t SharedBytes = 0;
  /// Default: the kernel's `.reqnctapercluster`, if it has one.
  std::optional<Dim3> Cluster;
  /// Whether all blocks must be able to run at once, as for `grid.sync()`.
  bool IsCooperative = false;
  Executor On = Executor::Folded;
  /// A launch with a finding runs on, and then fails. Leak is ignored.
  check::Checks Checks;
  /// All that the simulator and the checks let the kernel touch, besides the
  /// module's variables. They may overlap. Unchecked compiled code needs none.
  llvm::ArrayRef<HostBuffer> Buffers;
  /// Host threads, or 0 for all cores.
  unsigned Threads = 0;
  /// Takes what the kernel prints, from any host thread but from one at a time.
  /// Default: standard output.
  llvm::function_ref<void(llvm::StringRef)> Print;
  /// Asked about every 50 ms, on the launching thread. It must not throw.
  llvm::function_ref<bool()> ShouldStop;

  bool needsBuffers() const {
    return On == Executor::Simulator || Checks.any();
  }
};

/// Why a launch did not finish. The next one may.
class LaunchError : public llvm::ErrorInfo<LaunchError, MessageError> {
public:
  static char ID;

  enum KindType {
    Refused, ///< Nothing ran. There is one message, with no place.
    Faulted, ///< It faulted, trapped or deadlocked, or a check found something.
    Stopped, ///< By ShouldStop.
  };

  LaunchError(KindType Kind, std::vector<Message> Messages)
      : ErrorInfo(std::move(Messages)), Kind(Kind) {}

  const KindType Kind;
};

/// A module whose variables are in memory. A kernel is translated when it is
/// first launched with a shape of block, through the cache. Kernels work on the
/// host's memory in place, and any number of threads may launch at once.
class LoadedModule {
public:
  /// Links the files. Bad PTX gives a MessageError.
  static llvm::Expected<std::unique_ptr<LoadedModule>>
  load(const jit::Bundle &From);
  ~LoadedModule();

  /// findKernel() picks its kernels by name.
  const ptx::Module &source() const;

  /// Its limits and the sizes of its parameters, but no code.
  const ptx2ir_kernel &describe(const ptx::Function &Kernel) const;

  /// The bytes of a global or constant variable, which all executors share.
  /// \p Name may be demangled.
  llvm::Expected<llvm::MutableArrayRef<uint8_t>>
  variable(llvm::StringRef Name) const;

  /// One for each parameter of \p Kernel.
  llvm::Expected<std::vector<PointerUse>>
  findPointerUses(const ptx::Function &Kernel);

  /// Runs \p Kernel and waits for it. \p Arguments point to the values, as for
  /// cuLaunchKernel. Fails with a LaunchError, or with a MessageError if the
  /// kernel can't be translated. Compiled code needs ptx2ir_catch_signals(),
  /// which this calls.
  llvm::Error launch(const ptx::Function &Kernel,
                     llvm::ArrayRef<void *> Arguments,
                     const LaunchOptions &Options);

  /// The warnings, and any remarks, since the last call.
  std::vector<Message> takeMessages();

  struct State;

private:
  LoadedModule();

  std::unique_ptr<State> Impl;
};

} // namespace ptx2ir

#endif // PTX2IR_LAUNCHER_LOADEDMODULE_H
