//===- JitOptions.h - The options for compiling PTX -----------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_JITOPTIONS_H
#define PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_JITOPTIONS_H

#include "Driver.h"

#include <chrono>
#include <string>

namespace ptx2ir::cuda {

/// Most options steer a GPU's compiler, and are taken as hints. The rest ask
/// for results, which are written into the caller's own list of values.
class JitOptions {
public:
  cudaError_t read(unsigned Count, const CUjit_option *Options, void **Values);

  /// Where messages should go, or null if the caller gave no buffer for them.
  std::string *log() { return Errors.Start ? &Messages : nullptr; }
  /// Writes the results so far.
  void finish();

private:
  struct Buffer {
    char *Start = nullptr;
    size_t Capacity = 0;
    void **Used = nullptr;

    void write(const std::string &Text) const;
  };

  Buffer Errors, Information;
  void **WallTime = nullptr;
  std::string Messages;
  std::chrono::steady_clock::time_point Began =
      std::chrono::steady_clock::now();
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_JITOPTIONS_H
