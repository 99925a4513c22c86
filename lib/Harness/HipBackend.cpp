//===- HipBackend.cpp - Running a code object on an AMD GPU ---------------===//
//
// The HIP runtime is loaded when it is first needed, so the build needs no
// ROCm.
//
//===----------------------------------------------------------------------===//

#include "Backends.h"
#include "Compile.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

#include <chrono>
#include <dlfcn.h>

using namespace llvm;
using namespace ptx2ir;

namespace {

/// HIP's C interface, in which each function returns a status.
class HipRuntime {
public:
  /// Fails unless there is a runtime with a GPU.
  Error open();

  template <typename... Types>
  Error call(const char *Name, Types... Args) const {
    auto *Function = reinterpret_cast<int (*)(Types...)>(dlsym(Library, Name));
    if (!Function)
      return createStringError(Twine("the HIP runtime lacks ") + Name);
    return check(Name, Function(Args...));
  }

private:
  Error check(const char *Name, int Status) const;

  /// Never closed, as the runtime starts threads of its own.
  void *Library = nullptr;
};

class HipBackend : public Backend {
public:
  using Backend::Backend;
  ~HipBackend() override {
    if (LoadedModule)
      consumeError(Hip.call("hipModuleUnload", LoadedModule));
  }

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool hasClusters() const override { return false; }
  Outcome load();
  Outcome launchOnce(const KernelLaunch &Launch,
                     MutableArrayRef<void *> Buffers, LaunchResult &Result);
  Outcome fail(Outcome Why, Error E) {
    return Backend::fail(Why, toString(std::move(E)));
  }

  HipRuntime Hip;
  void *LoadedModule = nullptr, *Kernel = nullptr;
};

} // namespace

Error HipRuntime::check(const char *Name, int Status) const {
  if (Status == 0)
    return Error::success();
  auto *GetName =
      reinterpret_cast<const char *(*)(int)>(dlsym(Library, "hipGetErrorName"));
  return createStringError(Twine(Name) + " failed with " +
                           (GetName ? GetName(Status) : "an error") + " (" +
                           Twine(Status) + ")");
}

Error HipRuntime::open() {
  for (const char *Name : {"libamdhip64.so", "libamdhip64.so.7",
                           "libamdhip64.so.6", "/opt/rocm/lib/libamdhip64.so"})
    if (!Library)
      Library = dlopen(Name, RTLD_NOW | RTLD_LOCAL);
  if (!Library)
    return createStringError("the HIP runtime, libamdhip64.so, was not found");
  int Count = 0;
  if (Error E = call("hipInit", 0U))
    return E;
  if (Error E = call("hipGetDeviceCount", &Count))
    return E;
  return Count ? Error::success() : createStringError("HIP finds no GPU");
}

/// The structure that names a device's chip differs between versions of HIP, so
/// with no --mcpu this offers each chip's code until the device takes one.
Outcome HipBackend::load() {
  if (Error E = Hip.open())
    return fail(Outcome::Unavailable, std::move(E));
  SmallVector<StringRef> Chips = {"gfx1100", "gfx1201", "gfx90a", "gfx942"};
  if (!Context.Options.Target.CPU.empty())
    Chips = {Context.Options.Target.CPU};

  TargetOptions Options = Context.Options.Target;
  Options.Triple = "amdgcn-amd-amdhsa";
  std::string Problem;
  for (StringRef Chip : Chips) {
    Options.CPU = Chip;
    std::optional<std::string> Image =
        compileKernel(Context, Options, CodeFormat::Object);
    if (!Image)
      return Outcome::Refused;
    if (Error E = Hip.call("hipModuleLoadData", &LoadedModule, Image->data())) {
      Problem = toString(std::move(E));
      LoadedModule = nullptr;
      continue;
    }
    if (Error E = Hip.call("hipModuleGetFunction", &Kernel, LoadedModule,
                           Context.Kernel.Name.c_str()))
      return fail(Outcome::Refused, std::move(E));
    return Outcome::Done;
  }
  return Backend::fail(Outcome::Unavailable,
                       "the GPU takes no code for " + join(Chips, ", ") + ": " +
                           Problem + "; name its chip with --mcpu");
}

Outcome HipBackend::launchOnce(const KernelLaunch &Launch,
                               MutableArrayRef<void *> Buffers,
                               LaunchResult &Result) {
  std::vector<const void *> Args;
  for (auto [Arg, Buffer] : zip_equal(Launch.Arguments, Buffers)) {
    Args.push_back(Buffer ? static_cast<const void *>(&Buffer)
                          : Arg.Data.data());
    if (Buffer && !Arg.Data.empty())
      if (Error E = Hip.call("hipMemcpyHtoD", Buffer, Arg.Data.data(),
                             Arg.Data.size()))
        return fail(Outcome::Refused, std::move(E));
  }

  Dim3 Grid = Launch.Grid, Block = Launch.Block;
  auto Start = std::chrono::steady_clock::now();
  if (Error E = Hip.call("hipModuleLaunchKernel", Kernel, Grid.X, Grid.Y,
                         Grid.Z, Block.X, Block.Y, Block.Z, Launch.SharedBytes,
                         /*stream=*/nullptr, Args.data(), /*extra=*/nullptr))
    return fail(Outcome::Refused, std::move(E));
  if (Error E = Hip.call("hipDeviceSynchronize"))
    return fail(Outcome::Faulted, std::move(E));
  std::chrono::duration<double, std::milli> Elapsed =
      std::chrono::steady_clock::now() - Start;
  Result.Milliseconds.push_back(Elapsed.count());
  return Outcome::Done;
}

Outcome HipBackend::execute(const KernelLaunch &Launch, LaunchResult &Result) {
  if (!Kernel)
    if (Outcome O = load(); O != Outcome::Done)
      return O;

  // Null for the arguments that are values.
  std::vector<void *> Buffers(Launch.Arguments.size());
  scope_exit Free([&] {
    for (void *Buffer : Buffers)
      if (Buffer)
        consumeError(Hip.call("hipFree", Buffer));
  });
  for (auto [Arg, Buffer] : zip_equal(Launch.Arguments, Buffers))
    if (Arg.Kind != KernelArgument::Value)
      if (Error E = Hip.call("hipMalloc", &Buffer,
                             std::max<size_t>(Arg.Data.size(), 1)))
        return fail(Outcome::Refused, std::move(E));

  for (unsigned Round = 0; Round < Launch.Repeat; ++Round)
    if (Outcome O = launchOnce(Launch, Buffers, Result); O != Outcome::Done)
      return O;

  for (auto [Arg, Buffer, Output] :
       zip_equal(Launch.Arguments, Buffers, Result.Outputs)) {
    if (Arg.Kind != KernelArgument::Output || Arg.Data.empty())
      continue;
    Output.resize(Arg.Data.size());
    if (Error E =
            Hip.call("hipMemcpyDtoH", Output.data(), Buffer, Output.size()))
      return fail(Outcome::Faulted, std::move(E));
  }
  return Outcome::Done;
}

std::unique_ptr<Backend>
ptx2ir::createHipBackend(const BackendContext &Context) {
  return std::make_unique<HipBackend>(Context);
}
