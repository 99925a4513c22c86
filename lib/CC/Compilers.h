//===- Compilers.h - Command lines for nvcc, Clang and the host's ---------===//

#ifndef PTX2IR_LIB_CC_COMPILERS_H
#define PTX2IR_LIB_CC_COMPILERS_H

#include "Runner.h"

#include "ptx2ir/CC/Build.h"

namespace ptx2ir::cc {

/// The two halves of a CUDA source file.
struct CudaUnit {
  /// A path in the workspace: the object, or the text from the preprocessor.
  std::string HostOutput;
  /// The text, unless the goal is only to preprocess.
  std::string Ptx;
};

/// Each compiler goes as far as the goal of the options. In all functions,
/// \p Target is what a dependency file will name.
class Compilers {
public:
  Compilers(const Options &Opts, const Installation &Installed, Workspace &Work,
            const Runner &Tools);

  /// The C++ compiler, which also links.
  const std::string &host() const { return Host; }
  /// nvcc or Clang.
  const std::string &cuda() const { return Cuda; }

  /// Whether device code waits for a link.
  bool isRelocatable() const;

  /// Passes \p Question, such as --version, to nvcc. Clang isn't asked.
  llvm::Error askNvcc(llvm::StringRef Question) const;
  /// Runs the host compiler with its own flags alone.
  llvm::Error askHost() const;

  llvm::Error compileHost(const Input &Source, const std::string &Target,
                          const std::string &Output);
  llvm::Expected<CudaUnit> compileCuda(const std::string &Source,
                                       const std::string &Target);

private:
  std::string architecture() const;
  std::string phaseFlag() const;
  Words searchFlags() const;
  Words standardFlags() const;
  Words commonFlags() const;
  Words directFlags(bool WithStandard) const;
  Words sideFileFlags(const std::string &Target) const;
  Words nvccMacros();
  std::string dependencyFile(const std::string &Target) const;
  Words dependencyFlags(const std::string &Target) const;
  llvm::Error runNvcc(const std::string &Source, const std::string &Target,
                      const std::string &Directory);
  llvm::Error runClang(const std::string &Source, const std::string &Target,
                       const std::string &Directory);

  const Options &Opts;
  const Installation &Installed;
  Workspace &Work;
  const Runner &Tools;
  unsigned Units = 0;
  std::string Cuda, Host;
  bool IsClang;
  /// Kept from the first file that needs them, since they take a run of nvcc.
  std::optional<Words> NvccMacros;
};

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_COMPILERS_H
