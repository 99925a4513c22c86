//===- Kernel.h - Emulating code that ptx2ir would not write --------------===//

#ifndef PTX2IR_TEST_EMULATOR_KERNEL_H
#define PTX2IR_TEST_EMULATOR_KERNEL_H

#include "llvm/ADT/Twine.h"

#include <vector>

namespace ptx2ir::test {

struct Emulated {
  std::string Problem;
  bool IsFault = false;
  /// The buffer afterwards, which has a word for each thread.
  std::vector<uint32_t> Words;
};

/// Runs the LLVM IR \p Body in a block of 64 threads. It has %tid, @lds of one
/// word, the buffer %out, which starts as \p Words, and its own word %mine.
Emulated runIR(llvm::StringRef Chip, const llvm::Twine &Body,
               std::vector<uint32_t> Words = {});

/// The same for assembly. v1 holds the thread's index, v2 its word and v[4:5]
/// that word's address, and it stores what v0 holds afterwards. v3, v6, v7 and
/// s20 to s23 are free too.
Emulated runAssembly(llvm::StringRef Chip, llvm::StringRef Text,
                     std::vector<uint32_t> Words = {});

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_EMULATOR_KERNEL_H
