//===- Emulator.h - Executing AMD machine code on this CPU ----------------===//
//
// The emulator knows only the HSA ABI and AMD's instruction sets, so it checks
// the AMDGPU target and LLVM's code generator together.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_EMULATOR_EMULATOR_H
#define PTX2IR_EMULATOR_EMULATOR_H

#include "ptx2ir/Support/Dim3.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <variant>

namespace ptx2ir::emu {

/// A kernel argument: bytes passed by value, or a buffer passed by address.
struct ByValue {
  llvm::ArrayRef<uint8_t> Data;
};
struct Buffer {
  llvm::MutableArrayRef<uint8_t> Data;
};

/// HIP's runtime is built with one of two kinds of hostcall buffer.
enum class HostcallLayout { Stacks, Phases };

struct Dispatch {
  Dim3 Grid, Group;
  uint32_t DynamicLDSBytes = 0;
  std::vector<std::variant<ByValue, Buffer>> Arguments;
  /// Takes the kernel's standard output. Its standard error goes into a Fault.
  llvm::raw_ostream *Output = &llvm::nulls();
  HostcallLayout Hostcalls = HostcallLayout::Stacks;
};

/// The kernel trapped, hung or did something undefined.
class Fault : public llvm::ErrorInfo<Fault, llvm::StringError> {
public:
  explicit Fault(const llvm::Twine &Message)
      : ErrorInfo(Message, llvm::inconvertibleErrorCode()) {}
  static constexpr char ID = 0;
};

/// Loads \p CodeObject afresh and runs \p Kernel. Returns how many instructions
/// its waves executed. An error that is not a Fault means that it can't be run.
llvm::Expected<uint64_t> run(llvm::StringRef CodeObject, llvm::StringRef Kernel,
                             const Dispatch &Work);

} // namespace ptx2ir::emu

#endif // PTX2IR_EMULATOR_EMULATOR_H
