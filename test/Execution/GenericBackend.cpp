//===- GenericBackend.cpp - The generic target, with its worked example ---===//

#include "GenericBackend.h"
#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Driver/Workspace.h"

#include "llvm/Support/DynamicLibrary.h"

using namespace llvm;
using namespace ptx2ir;

namespace {
class GenericBackend : public Backend {
public:
  using Backend::Backend;

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool hasClusters() const override { return false; }
  Error compile();

  sys::DynamicLibrary Code;
};
} // namespace

Error GenericBackend::compile() {
  Translator Compiler = cantFail(
      Translator::create(Context.Source, {.Triple = "generic"}, Context.Diags));
  LLVMContext IRContext;
  std::unique_ptr<Module> M = Compiler.translate(&Context.Kernel, IRContext);
  if (!M)
    return createStringError("the kernel was refused");

  Workspace Files;
  std::string Text, Library, Problem;
  if (Error E =
          Files
              .write("kernel.ll", cantFail(Compiler.emit(*M, CodeFormat::Text)))
              .moveInto(Text))
    return E;
  if (Error E = Files
                    .build("kernel.so",
                           {PTX2IR_CLANG, "-O2", "-fPIC", "-shared", Text,
                            "-ulaunch", "-Wl,-Bsymbolic", PTX2IR_HOOKS, "-lm"})
                    .moveInto(Library))
    return E;
  Code = sys::DynamicLibrary::getLibrary(Library.c_str(), &Problem);
  return Code.isValid() ? Error::success() : createStringError(Problem);
}

Outcome GenericBackend::execute(const KernelLaunch &Launch,
                                LaunchResult &Result) {
  if (!Code.isValid())
    if (Error E = compile())
      return fail(Outcome::Refused, toString(std::move(E)));

  std::vector<KernelArgument> Arguments = Launch.Arguments;
  std::vector<void *> Data, Args;
  for (KernelArgument &Argument : Arguments)
    Data.push_back(Argument.Data.data());
  for (auto [Argument, Start] : zip_equal(Arguments, Data))
    Args.push_back(Argument.Kind == KernelArgument::Value ? Start : &Start);

  using Launcher =
      void(const void *, const uint32_t *, const uint32_t *, size_t, void **);
  auto Extent = [](Dim3 D) { return std::array{D.X, D.Y, D.Z}; };
  reinterpret_cast<Launcher *>(Code.getAddressOfSymbol("launch"))(
      Code.getAddressOfSymbol((Context.Kernel.Name + "_generic").c_str()),
      Extent(Launch.Grid).data(), Extent(Launch.Block).data(),
      Launch.SharedBytes, Args.data());
  for (auto [Argument, Output] : zip_equal(Arguments, Result.Outputs))
    if (Argument.Kind == KernelArgument::Output)
      Output = std::move(Argument.Data);
  return Outcome::Done;
}

test::Configuration test::getGenericConfiguration() {
  static constexpr BackendInfo Info = {
      "generic", "generic", "",
      [](const BackendContext &C) -> std::unique_ptr<Backend> {
        return std::make_unique<GenericBackend>(C);
      }};
  return {"generic", &Info};
}
