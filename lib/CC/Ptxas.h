//===- Ptxas.h - What a GPU's own compiler says of device code ------------===//
//
// Only ptxas knows how many registers a kernel takes, and all that a GPU would
// refuse to build. So it is run as nvcc would run it, and nvlink too for
// relocatable code. We read what they print, and never the code that they make.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CC_PTXAS_H
#define PTX2IR_LIB_CC_PTXAS_H

#include "DeviceCode.h"
#include "Runner.h"

#include "ptx2ir/CC/Build.h"

#include <future>

namespace ptx2ir::cc {

/// Runs of those tools, which go on while the translator works.
class Verdict {
public:
  /// Waits, and the first time shows what the tools said. Returns whether they
  /// accept the code.
  bool wait();
  /// After wait(), the figures of \p Code's kernels, in the form that
  /// ptx2ir_cuda_describe() takes.
  std::string resources(const ptx::Module &Code) const;
  /// All that those depend on, besides the PTX.
  const std::string &recipe() const { return Recipe; }

private:
  friend class Ptxas;

  std::future<Runner::Outcome> Pending;
  Runner::Outcome Result;
  std::string Recipe;
  bool ShowsFigures = false;
};

class Ptxas {
public:
  /// \p Cuda is the compiler that makes the PTX.
  Ptxas(const Options &Opts, const Installation &Installed, Workspace &Work,
        const Runner &Tools, const std::string &Cuda);

  /// What ptxas should be given with \p File, if it is there to judge that.
  std::optional<Words> flagsFor(const PtxFile &File) const;

  /// What \p Code is.
  enum class Stage { WholeUnit, RelocatableUnit, Link };
  /// There is no verdict unless each file has its flags. No other program may
  /// be run until it has come.
  llvm::Expected<std::optional<Verdict>> judge(const DeviceCode &Code,
                                               Stage At);
  /// The same, and waits.
  llvm::Error check(const DeviceCode &Code, Stage At);

private:
  Words linkCommand(const std::string &Architecture) const;

  const Options &Opts;
  const Installation &Installed;
  Workspace &Work;
  const Runner &Tools;
  /// Paths, or empty if the toolkit has none.
  std::string Assembler, Linker;
  unsigned Runs = 0;
};

/// For when Verdict::wait() returns false.
llvm::Error refusedByPtxas();

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_PTXAS_H
