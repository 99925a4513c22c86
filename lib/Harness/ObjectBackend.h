//===- ObjectBackend.h - Back ends that run a CPU's object code -----------===//

#ifndef PTX2IR_LIB_HARNESS_OBJECTBACKEND_H
#define PTX2IR_LIB_HARNESS_OBJECTBACKEND_H

#include "ptx2ir/Harness/Backend.h"

namespace ptx2ir {

/// Compiles the kernel whenever a launch needs other code than the last one.
class ObjectBackend : public Backend {
protected:
  /// An empty \p Triple means this machine.
  ObjectBackend(const BackendContext &Context, llvm::StringRef Triple,
                SimtMode Simt);

  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool takesTensorMaps() const override { return true; }

  /// Makes \p Object the code to launch. \p Symbol names its ptx2ir_kernel, or
  /// its ptx2ir_module if Options ask for that.
  virtual llvm::Error load(llvm::StringRef Object, llvm::StringRef Symbol,
                           const llvm::TargetMachine &Machine) = 0;
  virtual Outcome launch(const KernelLaunch &Launch, LaunchResult &Result) = 0;

  TargetOptions Options;

private:
  bool IsLoaded = false;
};

} // namespace ptx2ir

#endif // PTX2IR_LIB_HARNESS_OBJECTBACKEND_H
