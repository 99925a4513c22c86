//===- Probe.h - A batch whose results only a GPU can settle --------------===//

#ifndef PTX2IR_TEST_GPU_PROBE_H
#define PTX2IR_TEST_GPU_PROBE_H

#include "Batch.h"

#include <gtest/gtest.h>

namespace ptx2ir::forms {

/// The newest ISA that the driver of CUDA 13.0 compiles.
constexpr llvm::StringLiteral DriverVersion = "9.0";

struct ProbeOptions {
  /// Whether the translation leaves its pairs to ptxas.
  bool Fmad = false;
  bool Faults = false;
  const BackendInfo *Reference = findBackend("sim");
  /// A texture or surface for a further parameter, `image`.
  std::optional<KernelArgument> Image;
};

/// Whether PTX2IR_PROBE_FILTER lets the launch \p Name through.
bool isWanted(const llvm::Twine &Name);

/// Its tests are skipped unless a GPU has run a probe of theirs, or they are
/// being packed.
class Probes : public testing::Test {
protected:
  void SetUp() override;
  void TearDown() override;
  void probe(const llvm::Twine &Name, const Batch &B,
             const ProbeOptions &Options = {});

private:
  bool HasMetGpu = false;
};

/// Adds the trial \p Text to \p B, with these words filled in:
///
///     $T        \p Variant, whose last part is the registers' type
///     $a to $e  inputs; for a float, c often cancels a times b
///     $p        a predicate that is an input
///     $k to $o  temporaries
///     $r to $u  results
///
/// Where one is first used, it can be given another type, as in `$r:u32`.
/// Which of two f64 NaNs comes through is up to ptxas, so \p HidesNaNs makes
/// any such result infinite.
void addTrial(Batch &B, llvm::StringRef Text, llvm::StringRef Variant,
              bool HidesNaNs = false);

} // namespace ptx2ir::forms

#endif // PTX2IR_TEST_GPU_PROBE_H
