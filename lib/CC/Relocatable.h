//===- Relocatable.h - Device code that waits for the link ----------------===//
//
// With -rdc, translation waits for the link, and meanwhile the PTX is in a
// section of the object.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CC_RELOCATABLE_H
#define PTX2IR_LIB_CC_RELOCATABLE_H

#include "DeviceCode.h"

namespace ptx2ir::cc {

constexpr char RelocatableSection[] = ".ptx2ir.rdc";

/// The contents of RelocatableSection.
std::string packRelocatable(const PtxFile &File, bool Debug);

/// Collects from objects and archives the code that no device link has covered.
llvm::Expected<DeviceCode> findRelocatable(const Words &Paths);

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_RELOCATABLE_H
