//===- Pack.h - The tests' launches, and what GPUs make of them -----------===//

#ifndef PTX2IR_TEST_EXECUTION_PACK_H
#define PTX2IR_TEST_EXECUTION_PACK_H

#include "ptx2ir/Harness/Backend.h"

namespace ptx2ir::test {

/// A GPU adds products in its own way, whatever the PTX's target. Launches are
/// predicted for this generation, which most forms need.
constexpr unsigned TensorSM = 90;

struct GpuLaunch {
  /// GROUP/NAME. A digest of the launch is added, so that what a GPU gave for
  /// it is not expected of it once it has changed.
  std::string Name;
  const BackendContext &Context;
  const KernelLaunch &Launch;
  /// What gives ptx2ir's own results.
  const BackendInfo *Reference = findBackend("sim");
  /// Whether the last argument is a texture or a surface.
  bool EndsWithImage = false;
  bool Faults = false;
};

/// Under PTX2IR_PACK, writes a folder there for \p L. Otherwise the test fails
/// unless ptx2ir gives what each GPU in test/Gpu/expected gave. Returns false
/// if there was nothing to do.
bool meetGpus(const GpuLaunch &L);

/// False if meetGpus() would be for any launch.
bool mayMeetGpus();

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_EXECUTION_PACK_H
