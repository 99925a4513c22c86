//===- Driver.h - The CUDA driver, loaded at run time ---------------------===//

#ifndef PTX2IR_TOOLS_PTX_CUDA_RUN_DRIVER_H
#define PTX2IR_TOOLS_PTX_CUDA_RUN_DRIVER_H

#include "Image.h"

#include <optional>
#include <string>
#include <vector>

namespace ptx2ir::cuda {

enum ExitCode {
  ExitDone = 0,
  ExitBadInput = 1,
  ExitUsage = 2,
  ExitFaulted = 3,
  ExitUnavailable = 77,
};

/// Thrown to end the program.
struct Failure {
  ExitCode Code;
  std::string Message;
};

using DevicePointer = uint64_t;

struct LaunchShape {
  std::array<unsigned, 3> Grid = {1, 1, 1}, Block = {1, 1, 1};
  unsigned SharedBytes = 0;
  std::optional<std::array<unsigned, 3>> Cluster;
  bool IsCooperative = false;
};

/// CUlaunchAttribute
struct LaunchAttribute {
  enum { Cooperative = 2, Cluster = 4 } Id;
  alignas(8) std::array<unsigned, 16> Value;
};

/// CUlaunchConfig
struct LaunchConfig {
  std::array<unsigned, 3> Grid, Block;
  unsigned SharedBytes;
  void *Stream;
  const LaunchAttribute *Attributes = nullptr;
  unsigned AttributeCount = 0;
};

/// A texture or surface object.
struct DeviceImage {
  uint64_t Handle = 0;
  /// Its first level.
  void *Array = nullptr;
};

/// One kernel at a time on one GPU. Each method throws a Failure if a call
/// fails.
class Driver {
public:
  /// Unless it \p AcceptsCpu, ptx2ir's own driver counts as none.
  explicit Driver(bool AcceptsCpu) : AcceptsCpu(AcceptsCpu) {}
  Driver(const Driver &) = delete;
  /// Releases the context, and with it the module and the memory.
  ~Driver();

  /// Takes the first GPU that can run \p Ptx, or with none the first of all.
  void open(const std::string &Ptx = "");
  bool isOpen() const { return Context; }
  /// Whether the driver is ptx2ir's own, which has no GPU.
  bool isCpu() const { return IsCpu; }
  /// Its name and architecture, and the driver's version.
  std::string describeGpu();

  /// Frees the kernel and the buffers that came before, and compiles \p Ptx.
  void load(const std::string &Ptx, const std::string &Kernel);

  DevicePointer allocate(size_t Size);
  void write(DevicePointer To, const std::string &Bytes);
  std::string read(DevicePointer From, size_t Size);

  /// \p Bytes are an Image and its texels. It lasts as long as the context.
  DeviceImage createImage(std::string &Bytes, bool IsSurface);
  /// Updates the \p Bytes that \p Surface was made from.
  void readSurface(const DeviceImage &Surface, std::string &Bytes);

  /// Waits for the kernel, and returns how many milliseconds it took.
  double launch(const LaunchShape &Shape, void **Args);

private:
  template <typename... Args> int tryCall(const char *Name, Args... Values);
  template <typename... Args>
  void call(ExitCode IfFailed, const char *Name, Args... Values);
  std::string describe(const char *Name, int Status);

  void unload();
  void findDevice(const std::string &Ptx);
  void compile(const std::string &Ptx);
  void start(const LaunchShape &Shape, void **Args);

  bool AcceptsCpu, IsCpu = false;
  void *Library = nullptr;
  int Device = 0, Capability = 0;
  void *Context = nullptr;
  void *Module = nullptr;
  void *Function = nullptr;
  std::vector<DevicePointer> Buffers;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_TOOLS_PTX_CUDA_RUN_DRIVER_H
