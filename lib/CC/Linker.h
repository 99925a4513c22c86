//===- Linker.h - Joining objects and their device code -------------------===//

#ifndef PTX2IR_LIB_CC_LINKER_H
#define PTX2IR_LIB_CC_LINKER_H

#include "Relocatable.h"
#include "Runner.h"

#include "ptx2ir/CC/Build.h"

namespace ptx2ir::cc {

class Linker {
public:
  /// \p Host is the C++ compiler.
  Linker(const Options &Opts, const Installation &Installed, Workspace &Work,
         const Runner &Tools, Ptxas &Judge, std::string Host);

  /// Takes a file or a library. NVIDIA's libraries are replaced by ours or left
  /// out, so that the link names each function that is lacking.
  void add(const Input &In);

  /// Each of these writes the output that the options name.
  llvm::Error linkDeviceCode();
  llvm::Error archive();
  llvm::Error link();

private:
  bool replace(llvm::StringRef File);
  void addLibrary(const std::string &Name);
  llvm::Expected<DeviceCode> findDeviceCode();
  llvm::Error translate(const DeviceCode &Code, const std::string &Object);
  Words runtimeFlags() const;
  Words command(const std::string &Output) const;

  const Options &Opts;
  const Installation &Installed;
  Workspace &Work;
  const Runner &Tools;
  Ptxas &Judge;
  std::string Host;
  /// What the linker is given.
  Words Files, Flags, Libraries;
  /// The archives that Flags and Libraries name.
  Words Archives;
  bool UsesBlas = false;
};

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_LINKER_H
