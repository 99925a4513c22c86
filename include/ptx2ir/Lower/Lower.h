//===- Lower.h - From a checked module to neutral IR ----------------------===//

#ifndef PTX2IR_LOWER_LOWER_H
#define PTX2IR_LOWER_LOWER_H

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/VariableSharing.h"
#include "ptx2ir/Lower/Fusion.h"

#include <functional>
#include <memory>
#include <vector>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace ptx2ir {

class Diagnostics;

namespace ptx {
struct Module;
} // namespace ptx

struct LowerOptions {
  /// Leave out the NaN rules, and allow contraction.
  bool Relaxed = false;
  /// The generation whose tensor cores are followed: 80 for sm_80.
  unsigned TensorSM = 80;
  /// Locate instructions by `.file` and `.loc`, where the PTX has them.
  bool DebugInfo = false;
  /// If this is set, each instruction is added to it, and is located at its
  /// number there, from 1, in column 0.
  std::vector<const ptx::Instruction *> *Lines = nullptr;
  /// Whether a texture or surface handle is the address of a `ptx2ir_image`.
  bool DescribesImages = true;
  /// Whether the target is a CPU, whose runtime can serve each `mma`.
  bool HasRuntime = false;
  /// Whether the CUDA runtime will launch the kernels, and serve their calls.
  bool HasDeviceRuntime = false;
  /// Imported variables start as zeros here. The target makes them undefined.
  VariableSharing Sharing = VariableSharing::None;
  /// The kernels wanted. If there are none, and nothing is shared, all kernels
  /// and variables are.
  std::vector<const ptx::Function *> Kernels;
  /// An instruction for which this gives an effect is not expanded, but kept
  /// whole: see Natives.h.
  std::function<std::optional<Effect>(const ptx::Instruction &)> FindNative;
  /// Whether the target is still to be chosen, and so may not be one that runs
  /// PTX even though there are natives.
  bool IsForAnyTarget = false;
  /// What to fuse in each function that is lowered. By default, nothing.
  std::function<Fusions(const ptx::Function &)> ChooseFusions;
};

/// Lowers the wanted kernels of \p Source, and what they reach, to a verified
/// module. Returns null after reporting errors.
///
/// Kernels and variables keep their names. Other functions are internal, and
/// take the prefix "func." so that none is mistaken for the C library's.
std::unique_ptr<llvm::Module> lowerModule(const ptx::Module &Source,
                                          llvm::LLVMContext &Context,
                                          const LowerOptions &Options,
                                          Diagnostics &Diags);

} // namespace ptx2ir

#endif // PTX2IR_LOWER_LOWER_H
