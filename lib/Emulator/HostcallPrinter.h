//===- HostcallPrinter.h - The printf service of HIP's runtime ------------===//

#ifndef PTX2IR_LIB_EMULATOR_HOSTCALLPRINTER_H
#define PTX2IR_LIB_EMULATOR_HOSTCALLPRINTER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <map>

namespace ptx2ir::emu {

/// One lane's request, and then the answer.
using HostcallSlot = std::array<uint64_t, 8>;

class HostcallPrinter {
public:
  explicit HostcallPrinter(llvm::raw_ostream &Output) : Output(Output) {}

  /// Adds a part to its message, and prints that if it is the last.
  llvm::Error take(HostcallSlot &Slot);
  bool hasOpenMessages() const { return !Messages.empty(); }

  /// What has gone to standard error.
  std::string Errors;

private:
  llvm::Expected<int> print(llvm::ArrayRef<uint64_t> Message);

  llvm::raw_ostream &Output;
  std::map<uint64_t, std::vector<uint64_t>> Messages;
  uint64_t NextId = 0;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_HOSTCALLPRINTER_H
