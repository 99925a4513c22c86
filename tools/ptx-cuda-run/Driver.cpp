//===- Driver.cpp - The CUDA driver, loaded at run time -------------------===//
//
// Each call's signature is that of the arguments given, so they are written
// with exactly the types of the driver API. Its handles are pointers, but for a
// device, which is an int like each of its enumerations.
//
//===----------------------------------------------------------------------===//

#include "Driver.h"

#include <chrono>
#include <cstring>
#include <dlfcn.h>
#include <iostream>
#include <sstream>
#include <utility>

using namespace ptx2ir::cuda;

// CUresult
constexpr int Success = 0;
constexpr int NoBinaryForGpu = 209;
constexpr int JitCompilerNotFound = 221;
constexpr int UnsupportedPtxVersion = 222;
constexpr int JitCompilationDisabled = 223;
// CUdevice_attribute
constexpr int CapabilityMajor = 75;
constexpr int CapabilityMinor = 76;
// CUjit_option
constexpr int ErrorLogBuffer = 5;
constexpr int ErrorLogBufferSize = 6;
// CUfunction_attribute
constexpr int MaxDynamicSharedBytes = 8;

constexpr void *None = nullptr;

template <typename... Args>
int Driver::tryCall(const char *Name, Args... Values) {
  void *Symbol = dlsym(Library, Name);
  if (!Symbol)
    throw Failure{ExitUnavailable,
                  std::string("the CUDA driver is too old to have ") + Name};
  return reinterpret_cast<int (*)(Args...)>(Symbol)(Values...);
}

template <typename... Args>
void Driver::call(ExitCode IfFailed, const char *Name, Args... Values) {
  if (int Status = tryCall(Name, Values...); Status != Success)
    throw Failure{IfFailed, describe(Name, Status)};
}

std::string Driver::describe(const char *Name, int Status) {
  const char *Text = nullptr;
  if (tryCall("cuGetErrorString", Status, &Text) != Success)
    Text = "unknown error";
  return std::string(Name) + " failed: " + Text + " (" +
         std::to_string(Status) + ")";
}

Driver::~Driver() {
  constexpr const char *Release = "cuDevicePrimaryCtxRelease_v2";
  // After a fault this fails too, and has nothing to add.
  if (Context && dlsym(Library, Release))
    tryCall(Release, Device);
}

namespace {
/// What `.target` asks for, such as 90 and 'a'.
struct Architecture {
  explicit Architecture(const std::string &Ptx) {
    std::istringstream Lines(Ptx);
    for (std::string Line; !SM && std::getline(Lines, Line);)
      std::sscanf(Line.c_str(), " .target sm_%d%c", &SM, &Suffix);
  }

  bool runsOn(int Capability) const {
    if (Suffix == 'a')
      return Capability == SM;
    return Capability >= SM && (Suffix != 'f' || Capability / 10 == SM / 10);
  }

  /// 0 if it was not found, which leaves the verdict to the driver.
  int SM = 0;
  char Suffix = 0;
};
} // namespace

void Driver::findDevice(const std::string &Ptx) {
  Architecture Wanted(Ptx);
  int Count = 0;
  call(ExitUnavailable, "cuDeviceGetCount", &Count);
  for (int Ordinal = 0; Ordinal < Count; ++Ordinal) {
    int Major = 0, Minor = 0;
    call(ExitUnavailable, "cuDeviceGet", &Device, Ordinal);
    call(ExitUnavailable, "cuDeviceGetAttribute", &Major, CapabilityMajor,
         Device);
    call(ExitUnavailable, "cuDeviceGetAttribute", &Minor, CapabilityMinor,
         Device);
    Capability = 10 * Major + Minor;
    if (IsCpu || Wanted.runsOn(Capability))
      return;
  }
  throw Failure{ExitUnavailable, Count ? "no GPU here suits the PTX's .target"
                                       : "there is no NVIDIA GPU"};
}

void Driver::compile(const std::string &Ptx) {
  constexpr const char *Load = "cuModuleLoadDataEx";
  std::array<char, 1 << 16> Log = {};
  int Options[] = {ErrorLogBuffer, ErrorLogBufferSize};
  void *Values[] = {Log.data(), reinterpret_cast<void *>(Log.size() - 1)};
  int Status = tryCall(Load, &Module, Ptx.c_str(), 2U, Options, Values);
  if (Status == Success)
    return;
  Module = nullptr;
  bool IsDriverAtFault =
      Status == NoBinaryForGpu || Status == JitCompilerNotFound ||
      Status == UnsupportedPtxVersion || Status == JitCompilationDisabled;
  throw Failure{IsDriverAtFault ? ExitUnavailable : ExitBadInput,
                describe(Load, Status) + (Log[0] ? "\n" : "") + Log.data()};
}

void Driver::open(const std::string &Ptx) {
  Library = dlopen("libcuda.so.1", RTLD_NOW);
  if (!Library)
    throw Failure{ExitUnavailable,
                  std::string("there is no CUDA driver: ") + dlerror()};
  IsCpu = dlsym(Library, "ptx2ir_launch");
  std::string NoGpu = "libcuda.so.1 is ptx2ir's own, which runs kernels on the "
                      "CPU and not on a GPU";
  if (IsCpu && !AcceptsCpu)
    throw Failure{ExitUnavailable, NoGpu};
  if (IsCpu)
    std::cerr << "ptx-cuda-run: note: " + NoGpu + "\n";
  call(ExitUnavailable, "cuInit", 0U);
  findDevice(Ptx);
  call(ExitUnavailable, "cuDevicePrimaryCtxRetain", &Context, Device);
  call(ExitUnavailable, "cuCtxSetCurrent", Context);
}

std::string Driver::describeGpu() {
  std::array<char, 256> Name = {};
  int Version = 0;
  call(ExitUnavailable, "cuDeviceGetName", Name.data(), int(Name.size() - 1),
       Device);
  call(ExitUnavailable, "cuDriverGetVersion", &Version);
  std::ostringstream Text;
  Text << Name.data() << ", sm_" << Capability << ", driver for CUDA "
       << Version / 1000 << "." << Version % 1000 / 10;
  return Text.str();
}

void Driver::unload() {
  for (DevicePointer Address : std::exchange(Buffers, {}))
    call(ExitFaulted, "cuMemFree_v2", Address);
  if (Module)
    call(ExitFaulted, "cuModuleUnload", std::exchange(Module, nullptr));
}

void Driver::load(const std::string &Ptx, const std::string &Kernel) {
  if (!IsCpu && !Architecture(Ptx).runsOn(Capability))
    throw Failure{ExitUnavailable, "the GPU does not suit the PTX's .target"};
  unload();
  compile(Ptx);
  call(ExitBadInput, "cuModuleGetFunction", &Function, Module, Kernel.c_str());
}

DevicePointer Driver::allocate(size_t Size) {
  DevicePointer Address = 0;
  // The driver refuses a size of 0.
  call(ExitBadInput, "cuMemAlloc_v2", &Address, std::max<size_t>(Size, 1));
  return Buffers.emplace_back(Address);
}

void Driver::write(DevicePointer To, const std::string &Bytes) {
  if (!Bytes.empty())
    call(ExitBadInput, "cuMemcpyHtoD_v2", To, Bytes.data(), Bytes.size());
}

std::string Driver::read(DevicePointer From, size_t Size) {
  std::string Bytes(Size, '\0');
  if (Size)
    call(ExitBadInput, "cuMemcpyDtoH_v2", Bytes.data(), From, Size);
  return Bytes;
}

static Image parseImage(const std::string &Bytes) {
  Image Header;
  std::memcpy(static_cast<void *>(&Header), Bytes.data(),
              std::min(sizeof(Image), Bytes.size()));
  if (Header.Shape.Levels > 32 ||
      Bytes.size() != sizeof(Image) + Header.Shape.size())
    throw Failure{ExitBadInput, "an image's file has the wrong size"};
  return Header;
}

/// The copy of one level of the image in \p Bytes to \p Array.
static ArrayCopy describeCopy(std::string &Bytes, unsigned Level, void *Array) {
  ArrayShape Shape = parseImage(Bytes).Shape;
  std::array<size_t, 3> Extent = Shape.extent(Level);
  return {.From = {.Host = &Bytes[sizeof(Image) + Shape.offset(Level)],
                   .RowBytes = Extent[0],
                   .Rows = Extent[1]},
          .To = {.Place = ArrayCopy::Side::InArray, .Array = Array},
          .Extent = Extent};
}

DeviceImage Driver::createImage(std::string &Bytes, bool IsSurface) {
  auto [Shape, Sampling] = parseImage(Bytes);
  ArrayResource Resource{.HasMipmaps = Shape.Levels != 0};
  if (Shape.Levels)
    call(ExitBadInput, "cuMipmappedArrayCreate", &Resource.Array, &Shape,
         Shape.Levels);
  else
    call(ExitBadInput, "cuArray3DCreate_v2", &Resource.Array, &Shape);

  DeviceImage Made{.Array = Resource.Array};
  for (unsigned Level = std::max(Shape.Levels, 1U); Level-- != 0;) {
    if (Shape.Levels)
      call(ExitBadInput, "cuMipmappedArrayGetLevel", &Made.Array,
           Resource.Array, Level);
    ArrayCopy Copy = describeCopy(Bytes, Level, Made.Array);
    call(ExitBadInput, "cuMemcpy3D_v2", &Copy);
  }
  if (IsSurface)
    call(ExitBadInput, "cuSurfObjectCreate", &Made.Handle, &Resource);
  else
    call(ExitBadInput, "cuTexObjectCreate", &Made.Handle, &Resource, &Sampling,
         /*View=*/None);
  return Made;
}

void Driver::readSurface(const DeviceImage &Surface, std::string &Bytes) {
  ArrayCopy Copy = describeCopy(Bytes, 0, Surface.Array);
  std::swap(Copy.From, Copy.To);
  call(ExitBadInput, "cuMemcpy3D_v2", &Copy);
}

/// Each kind of launch has the oldest call that can make it.
void Driver::start(const LaunchShape &Shape, void **Args) {
  const auto &[Grid, Block, SharedBytes, Cluster, IsCooperative] = Shape;
  if (Cluster) {
    auto [X, Y, Z] = *Cluster;
    LaunchAttribute Attributes[] = {{LaunchAttribute::Cluster, {X, Y, Z}},
                                    {LaunchAttribute::Cooperative, {1}}};
    LaunchConfig Config{Grid, Block,      SharedBytes,
                        None, Attributes, IsCooperative ? 2U : 1U};
    call(ExitBadInput, "cuLaunchKernelEx", &Config, Function, Args,
         /*Extra=*/None);
  } else if (IsCooperative) {
    call(ExitBadInput, "cuLaunchCooperativeKernel", Function, Grid[0], Grid[1],
         Grid[2], Block[0], Block[1], Block[2], SharedBytes, /*Stream=*/None,
         Args);
  } else {
    call(ExitBadInput, "cuLaunchKernel", Function, Grid[0], Grid[1], Grid[2],
         Block[0], Block[1], Block[2], SharedBytes, /*Stream=*/None, Args,
         /*Extra=*/None);
  }
}

double Driver::launch(const LaunchShape &Shape, void **Args) {
  // More than 48 KiB has to be asked for.
  if (Shape.SharedBytes)
    call(ExitBadInput, "cuFuncSetAttribute", Function, MaxDynamicSharedBytes,
         int(Shape.SharedBytes));
  // A copy to the device may return before it is complete.
  call(ExitBadInput, "cuCtxSynchronize");

  auto Start = std::chrono::steady_clock::now();
  start(Shape, Args);
  if (int Status = tryCall("cuCtxSynchronize"); Status != Success)
    throw Failure{ExitFaulted, "the kernel faulted or trapped: " +
                                   describe("cuCtxSynchronize", Status)};
  std::chrono::duration<double, std::milli> Elapsed =
      std::chrono::steady_clock::now() - Start;
  return Elapsed.count();
}
