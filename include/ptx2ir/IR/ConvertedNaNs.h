//===- ConvertedNaNs.h - The NaN rule of conversions to and from f64 ------===//

#ifndef PTX2IR_IR_CONVERTEDNANS_H
#define PTX2IR_IR_CONVERTEDNANS_H

#include "llvm/ADT/StringRef.h"

namespace ptx2ir {

/// Metadata on `isnan(r) ? n : r`, where r is a conversion, and n has the sign
/// and the leading payload of what was converted, and is quiet. It may be lost.
constexpr llvm::StringLiteral KeepsPayloadHint = "ptx.keeps.payload";

} // namespace ptx2ir

#endif // PTX2IR_IR_CONVERTEDNANS_H
