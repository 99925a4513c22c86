//===- CopyBatch.h - Many tensor copies in one launch ---------------------===//

#ifndef PTX2IR_TEST_TENSOR_COPYBATCH_H
#define PTX2IR_TEST_TENSOR_COPYBATCH_H

#include "PlainCopy.h"
#include "Runner.h"

namespace ptx2ir::test {

/// Skips the back ends that have no tensor copies.
class TensorMapTest : public BackendTest {
protected:
  void SetUp() override;

  /// Runs the kernel `k` of \p Module, which starts after its directives.
  Outcome run(llvm::StringRef Module, const KernelLaunch &Launch,
              llvm::StringRef Target = "sm_103a");
  /// Gives each copy a block, and memory of its own with random contents, and
  /// compares that with what a plain copy leaves. A tiled map is tried both as
  /// the host encodes it and as a kernel does.
  void check(llvm::ArrayRef<TensorCopy> Copies);

  LaunchResult Result;
  std::string Messages;

private:
  void checkFor(llvm::StringRef Target, llvm::ArrayRef<TensorCopy> Copies);
};

/// Random elements, many of them at the edges of their type.
Bytes makeElements(ptx2ir_tensor_type Type, size_t Size, unsigned Seed);

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_TENSOR_COPYBATCH_H
