//===- HipBackend.cpp - Running a code object on an AMD GPU ---------------===//
//
// The HIP runtime is loaded when it is first needed, so the build needs no
// ROCm. It aborts the process when a kernel traps, and prints for the kernel on
// the standard streams, so each use of it has a process of its own.
//
//===----------------------------------------------------------------------===//

#include "Backends.h"
#include "Compile.h"
#include "Isolate.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

#include <chrono>
#include <cstring>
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

/// How a use of HIP ended. The text is the message, or else the results.
struct Reply {
  Reply(Outcome Why, std::string Text) : Why(Why), Text(std::move(Text)) {}
  Reply(Outcome Why, Error E) : Reply(Why, toString(std::move(E))) {}

  Outcome Why;
  std::string Text;
};

class HipBackend : public Backend {
public:
  using Backend::Backend;

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool hasClusters() const override { return false; }
  Reply withHip(Outcome IfAborted, function_ref<Reply(HipRuntime &)> Use);
  Reply launch(const KernelLaunch &Launch);
  Reply tryChips(const KernelLaunch &Launch);

  /// The code object, once the GPU has taken one.
  std::optional<std::string> Image;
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

/// The results are the bytes of its milliseconds.
static Reply launchOnce(HipRuntime &Hip, void *Kernel,
                        const KernelLaunch &Launch,
                        MutableArrayRef<void *> Buffers) {
  std::vector<const void *> Args;
  for (auto [Arg, Buffer] : zip_equal(Launch.Arguments, Buffers)) {
    Args.push_back(Buffer ? static_cast<const void *>(&Buffer)
                          : Arg.Data.data());
    if (Buffer && !Arg.Data.empty())
      if (Error E = Hip.call("hipMemcpyHtoD", Buffer, Arg.Data.data(),
                             Arg.Data.size()))
        return {Outcome::Refused, std::move(E)};
  }

  Dim3 Grid = Launch.Grid, Block = Launch.Block;
  auto Start = std::chrono::steady_clock::now();
  if (Error E = Hip.call("hipModuleLaunchKernel", Kernel, Grid.X, Grid.Y,
                         Grid.Z, Block.X, Block.Y, Block.Z, Launch.SharedBytes,
                         /*stream=*/nullptr, Args.data(), /*extra=*/nullptr))
    return {Outcome::Refused, std::move(E)};
  if (Error E = Hip.call("hipDeviceSynchronize"))
    return {Outcome::Faulted, std::move(E)};
  double Milliseconds = std::chrono::duration<double, std::milli>(
                            std::chrono::steady_clock::now() - Start)
                            .count();
  return {Outcome::Done, std::string(reinterpret_cast<char *>(&Milliseconds),
                                     sizeof(Milliseconds))};
}

/// The results are those of each launch, and then the outputs.
static Reply launchAll(HipRuntime &Hip, void *Kernel,
                       const KernelLaunch &Launch) {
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
        return {Outcome::Refused, std::move(E)};

  std::string Results;
  for (unsigned Round = 0; Round < Launch.Repeat; ++Round) {
    Reply Once = launchOnce(Hip, Kernel, Launch, Buffers);
    if (Once.Why != Outcome::Done)
      return Once;
    Results += Once.Text;
  }
  for (auto [Arg, Buffer] : zip_equal(Launch.Arguments, Buffers)) {
    if (Arg.Kind != KernelArgument::Output || Arg.Data.empty())
      continue;
    size_t Start = Results.size();
    Results.resize(Start + Arg.Data.size());
    if (Error E =
            Hip.call("hipMemcpyDtoH", &Results[Start], Buffer, Arg.Data.size()))
      return {Outcome::Faulted, std::move(E)};
  }
  return {Outcome::Done, std::move(Results)};
}

static void unpackResults(StringRef Results, const KernelLaunch &Launch,
                          LaunchResult &Result) {
  auto Take = [&](auto &Into, size_t Count) {
    Into.resize(Count);
    StringRef Part = Results.take_front(Count * sizeof(Into[0]));
    copy(Part, reinterpret_cast<char *>(Into.data()));
    Results = Results.drop_front(Part.size());
  };
  Take(Result.Milliseconds, Launch.Repeat);
  for (auto [Arg, Output] : zip_equal(Launch.Arguments, Result.Outputs))
    if (Arg.Kind == KernelArgument::Output)
      Take(Output, Arg.Data.size());
}

Reply HipBackend::withHip(Outcome IfAborted,
                          function_ref<Reply(HipRuntime &)> Use) {
  Expected<Isolated> Run = isolate([&] {
    HipRuntime Hip;
    Error E = Hip.open();
    Reply Answer = E ? Reply(Outcome::Unavailable, std::move(E)) : Use(Hip);
    return Answer.Text + char(Answer.Why);
  });
  if (!Run)
    return {Outcome::Refused, Run.takeError()};
  *Context.Options.Output << Run->Output;

  Reply Answer = {IfAborted, "the HIP runtime ended its process"};
  if (Run->Result) {
    Answer = {Outcome(Run->Result->back()), std::move(*Run->Result)};
    Answer.Text.pop_back();
  } else if (Run->Signal) {
    Answer.Text += std::string(" (") + strsignal(Run->Signal) + ")";
  }
  // That is where a failed assertion and HIP's own reasons are.
  if (Answer.Why == Outcome::Done)
    errs() << Run->Errors;
  else if (!Run->Errors.empty())
    Answer.Text += "\n" + StringRef(Run->Errors).rtrim().str();
  return Answer;
}

/// It is Unavailable if the GPU doesn't take the image.
Reply HipBackend::launch(const KernelLaunch &Launch) {
  return withHip(Outcome::Faulted, [&](HipRuntime &Hip) -> Reply {
    void *Module = nullptr, *Kernel = nullptr;
    if (Error E = Hip.call("hipModuleLoadData", &Module, Image->data()))
      return {Outcome::Unavailable, std::move(E)};
    scope_exit Unload(
        [&] { consumeError(Hip.call("hipModuleUnload", Module)); });
    if (Error E = Hip.call("hipModuleGetFunction", &Kernel, Module,
                           Context.Kernel.Name.c_str()))
      return {Outcome::Refused, std::move(E)};
    return launchAll(Hip, Kernel, Launch);
  });
}

/// The structure that names a device's chip differs between versions of HIP, so
/// with no --mcpu this offers each chip's code until the device takes one. The
/// text is empty if the translator has reported its errors.
Reply HipBackend::tryChips(const KernelLaunch &Launch) {
  Reply Answer = withHip(Outcome::Unavailable,
                         [](HipRuntime &) { return Reply(Outcome::Done, ""); });
  if (Answer.Why != Outcome::Done)
    return Answer;
  SmallVector<StringRef> Chips = {"gfx1100", "gfx1201", "gfx90a", "gfx942"};
  if (!Context.Options.Target.CPU.empty())
    Chips = {Context.Options.Target.CPU};

  TargetOptions Options = Context.Options.Target;
  Options.Triple = "amdgcn-amd-amdhsa";
  for (StringRef Chip : Chips) {
    Options.CPU = Chip;
    Image = compileKernel(Context, Options, CodeFormat::Object);
    if (!Image)
      return {Outcome::Refused, ""};
    Answer = launch(Launch);
    if (Answer.Why != Outcome::Unavailable)
      return Answer;
    Image.reset();
  }
  return {Outcome::Unavailable, "the GPU takes no code for " +
                                    join(Chips, ", ") + ": " + Answer.Text +
                                    "; name its chip with --mcpu"};
}

Outcome HipBackend::execute(const KernelLaunch &Launch, LaunchResult &Result) {
  Reply Answer = Image ? launch(Launch) : tryChips(Launch);
  if (Answer.Why == Outcome::Done)
    unpackResults(Answer.Text, Launch, Result);
  else if (!Answer.Text.empty())
    return fail(Answer.Why, Answer.Text);
  return Answer.Why;
}

std::unique_ptr<Backend>
ptx2ir::createHipBackend(const BackendContext &Context) {
  return std::make_unique<HipBackend>(Context);
}
