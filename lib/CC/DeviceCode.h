//===- DeviceCode.h - From PTX to an object that registers itself ---------===//
//
// At startup, the host half of a unit calls a function to register its GPU
// code. The translated half defines that function, and gives the runtime the
// table of the translated module instead, or with --jit its PTX.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CC_DEVICECODE_H
#define PTX2IR_LIB_CC_DEVICECODE_H

#include "ptx2ir/CC/Options.h"
#include "ptx2ir/Jit/Bundle.h"

namespace ptx2ir::cc {

/// What a unit without -rdc calls. Each has to keep its definition to itself.
constexpr char RegisterWholeUnit[] = "__cudaRegisterFatBinary";

using jit::PtxFile;

struct DeviceCode {
  std::vector<PtxFile> Files;
  /// The functions that the host halves call.
  Words Registrars;
  /// Whether any was compiled for a debugger.
  bool Debug = false;
  /// Those of each file that ptxas judges.
  std::vector<Words> PtxasFlags;
};

class Ptxas;

/// Returns the bytes of an object file.
llvm::Expected<std::string>
translateDeviceCode(const DeviceCode &Code, const Options &Opts, Ptxas &Judge);

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_DEVICECODE_H
