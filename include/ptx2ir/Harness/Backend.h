//===- Backend.h - The ways to run a kernel -------------------------------===//

#ifndef PTX2IR_HARNESS_BACKEND_H
#define PTX2IR_HARNESS_BACKEND_H

#include "ptx2ir/Check/Finding.h"
#include "ptx2ir/Driver/Cache.h"
#include "ptx2ir/Sema/Module.h"
#include "ptx2ir/Sim/Device.h"
#include "ptx2ir/Support/Diagnostics.h"
#include "ptx2ir/Target/Target.h"

#include "llvm/Support/Error.h"

namespace ptx2ir {

/// All but Done come with a message. The values are the tools' exit codes.
enum class Outcome { Done = 0, Refused = 1, Faulted = 3, Unavailable = 77 };

using Bytes = std::vector<uint8_t>;

struct KernelArgument {
  enum KindType {
    Value,  ///< Data is the parameter itself.
    Input,  ///< The parameter points to a buffer that starts as Data.
    Output, ///< The same, restored before each launch and read back at the end.
  };
  KindType Kind = Value;
  Bytes Data;
  /// If not empty, a buffer's parameter is this tensor map and no pointer. The
  /// back end fills in the address.
  Bytes Map;

  /// The parameter's bytes, if the buffer is at \p Address.
  Bytes getParameter(uint64_t Address) const;
};

struct KernelLaunch {
  Dim3 Grid, Block;
  uint32_t SharedBytes = 0;
  std::vector<KernelArgument> Arguments;
  unsigned Repeat = 1;
  /// The blocks in a cluster, if the launch says.
  std::optional<Dim3> Cluster;
};

/// The cluster that \p Launch or else \p Kernel asks for, if either does.
inline std::optional<Dim3> getCluster(const ptx::Function &Kernel,
                                      const KernelLaunch &Launch) {
  return Launch.Cluster ? Launch.Cluster : Kernel.RequiredCluster;
}

struct LaunchResult {
  /// For each argument, its bytes afterwards if it is an Output.
  std::vector<Bytes> Outputs;
  std::vector<double> Milliseconds;
  /// How many a launch executed, if the back end counts them.
  std::optional<uint64_t> Instructions;
};

struct BackendOptions {
  /// For back ends that translate. Each sets Triple, Simt and Block itself.
  TargetOptions Target;
  Cache Compiled;
  /// Neutral IR, whose kernel of the same name is translated in place of the
  /// PTX's. It can't be checked.
  std::shared_ptr<const llvm::MemoryBuffer> Neutral;
  /// Run the code that ptx2ir writes ahead of time, which serves any block.
  bool AnyBlock = false;
  /// Host threads, or 0 for all cores.
  unsigned Threads = 0;
  /// The VLEN of an emulated RISC-V, or 0 for the least that the code allows.
  unsigned VectorBits = 0;
  /// Takes what the kernel prints.
  llvm::raw_ostream *Output = &llvm::nulls();
  /// For back ends that can check. With any, `cpu` and `cpu-thread` run
  /// instrumented code. A launch with a finding runs on, but counts as Faulted.
  check::Checks Checks;
  /// Takes the findings, and counts faults. It must be set if any check is.
  check::Report *Findings = nullptr;
  /// For back ends that simulate. Each sets Output, Checks and Findings itself.
  sim::Options Sim;
};

/// What a back end is made for. All of it must outlive the back end.
struct BackendContext {
  const ptx::Module &Source;
  const ptx::Function &Kernel;
  Diagnostics &Diags;
  BackendOptions Options;
};

/// Runs one kernel, any number of times. Whether module variables keep their
/// values from one run() to the next is up to the back end.
class Backend {
public:
  explicit Backend(const BackendContext &Context) : Context(Context) {}
  virtual ~Backend();

  /// Checks \p Launch, compiles the kernel if need be, and runs it.
  Outcome run(const KernelLaunch &Launch, LaunchResult &Result);

protected:
  /// \p Launch suits the kernel, and \p Result has an empty output for each
  /// argument.
  virtual Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) = 0;

  /// Whether execute() heeds an argument's Map.
  virtual bool takesTensorMaps() const { return false; }
  virtual bool hasClusters() const { return true; }

  /// Reports \p Message at the kernel, and returns \p Why.
  Outcome fail(Outcome Why, const llvm::Twine &Message);

  const BackendContext Context;
};

struct BackendInfo {
  llvm::StringRef Name;
  /// What it translates for: empty for the host, null if it doesn't translate.
  const char *Triple;
  llvm::StringRef Description;
  std::unique_ptr<Backend> (*Create)(const BackendContext &);

  bool simulates() const { return Name.ends_with("sim"); }
  bool canCheck() const { return simulates() || Name.starts_with("cpu"); }
  /// Whether it translates, and can do so for the CPU in \p Context.
  bool knowsCPU(const BackendContext &Context) const;
};

/// Still accepted for `amdgpu-emu`.
constexpr llvm::StringLiteral FormerEmulatorName = "amdgpu-replay";

llvm::ArrayRef<BackendInfo> getBackends();
/// Null if there is none of that name.
const BackendInfo *findBackend(llvm::StringRef Name);

/// Fails if no GPU would take \p Launch for \p Kernel.
llvm::Error checkLaunch(const ptx::Function &Kernel,
                        const KernelLaunch &Launch);

} // namespace ptx2ir

#endif // PTX2IR_HARNESS_BACKEND_H
