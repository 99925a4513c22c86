//===- Toolkit.h - The folder that passes for a CUDA toolkit --------------===//
//
// cmake/Toolkit.cmake lays it out.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CC_TOOLKIT_H
#define PTX2IR_LIB_CC_TOOLKIT_H

#include "ptx2ir/CC/Build.h"

namespace ptx2ir::cc {

/// Prints what nvcc's -v begins with, from which build systems learn where the
/// toolkit is.
void describeToolkit(const Options &Opts, const Installation &Installed);

/// Prints the command that links against the toolkit. CMake finds it in the
/// output of -v, and then links with \p Host itself.
void describeLink(llvm::StringRef Host, const Installation &Installed);

/// Whether \p File, a name such as libcufft.so.12, is a library of NVIDIA's.
bool isNvidiaLibrary(llvm::StringRef File, const Installation &Installed);

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_TOOLKIT_H
