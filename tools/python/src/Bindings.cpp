//===- Bindings.cpp - The module ptx2ir._native ---------------------------===//

#include "Kernel.h"
#include "Pointers.h"

#include "ptx2ir/Driver/Compilation.h"
#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Jit/OwnThread.h"
#include "ptx2ir/Runtime/GpuLimits.h"
#include "ptx2ir/Sema/Walk.h"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::python;

/// Each has its name, and then its contents.
using Inputs = std::vector<std::pair<nb::bytes, nb::bytes>>;
/// The names and values of ptx2ir's options.
using Settings = std::vector<std::pair<std::string, std::string>>;

static StringRef view(const nb::bytes &Bytes) {
  return {Bytes.c_str(), Bytes.size()};
}

static CompileOptions parseSettings(const Settings &Given) {
  CompileOptions Options = {.Store = Cache::unlessOff()};
  for (const auto &[Name, Value] : Given)
    if (Error E = Options.set(Name, Value))
      raise(std::move(E));
  if (Error E = Options.check())
    raise(std::move(E));
  return Options;
}

/// Returns the output, and the warnings and remarks.
static nb::tuple translate(const Inputs &Files, const Settings &Given,
                           bool OnlyChecks) {
  CompileOptions Options = parseSettings(Given);
  std::vector<MemoryBufferRef> Buffers;
  for (const auto &[Name, Contents] : Files)
    Buffers.emplace_back(view(Contents), view(Name));
  std::vector<Message> Messages;
  std::string Output = take(withoutGIL([&] {
    return jit::onOwnThread([&]() -> Expected<std::string> {
      Expected<Compilation> C = Compilation::read(Buffers, {Options.Kernels});
      if (!C)
        return C.takeError();
      if (Error E = OnlyChecks ? C->check(Options) : Error::success())
        return E;
      Expected<std::string> Made =
          OnlyChecks ? std::string() : C->compile(Options);
      Messages = C->takeMessages();
      return Made;
    });
  }));
  return nb::make_tuple(
      isBinary(Options.Emit)
          ? nb::object(nb::bytes(Output.data(), Output.size()))
          : toStr(Output),
      toList(Messages));
}

/// Returns the module, and the warnings.
static nb::tuple load(const Inputs &Files, const Settings &Given) {
  jit::Bundle Bundle = {.Target = parseSettings(Given).Target};
  for (const auto &[Name, Text] : Files)
    Bundle.Files.push_back(
        {view(Name).str(), view(Text).str(), Bundle.Target.Fmad});
  std::shared_ptr<LoadedModule> Loaded =
      take(withoutGIL([&] { return LoadedModule::load(Bundle); }));
  return nb::make_tuple(Loaded, toList(Loaded->takeMessages()));
}

static std::vector<std::string> listKernels(const LoadedModule &M) {
  std::vector<std::string> Names;
  for (const ptx::Function &F : ptx::kernelsOf(M.source()))
    Names.push_back(F.Name);
  return Names;
}

NB_MODULE(_native, M) {
  // Python frees nothing that a daemon thread holds, nor always its globals.
  nb::set_leak_warnings(false);
  M.attr("__version__") = PTX2IR_VERSION;
  M.def("translate", translate);
  M.def("load", load);
  M.def("multiprocessors", ptx2ir_get_multiprocessors);
  M.def("shared_per_block", [] {
    nb::dict Bytes;
    for (const GpuLimits &Gpu : KnownGpus)
      Bytes[nb::int_(Gpu.SM)] = Gpu.sharedPerBlock();
    return Bytes;
  });
  bindPointers(M);
  bindKernel(M);

  nb::class_<LoadedModule>(M, "LoadedModule")
      .def("kernels", listKernels)
      .def("kernel",
           [](std::shared_ptr<LoadedModule> Self, const std::string &Name) {
             const ptx::Function *Source =
                 take(findKernel(Self->source(), Name), PyExc_KeyError);
             return Kernel{std::move(Self), *Source};
           })
      .def(
          "variable",
          [](const LoadedModule &Self, const std::string &Name) {
            MutableArrayRef<uint8_t> Bytes =
                take(Self.variable(Name), PyExc_KeyError);
            return nb::ndarray<nb::memview, uint8_t>(Bytes.data(),
                                                     {Bytes.size()});
          },
          nb::rv_policy::reference_internal);
}
