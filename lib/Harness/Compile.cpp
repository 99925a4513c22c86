//===- Compile.cpp - Translating a back end's kernel ----------------------===//

#include "Compile.h"

using namespace llvm;
using namespace ptx2ir;

bool ptx2ir::compileKernel(const BackendContext &Context,
                           const TargetOptions &Options, CodeFormat Format,
                           function_ref<Error(StringRef, Target &)> Use) {
  auto Succeeds = [&](Error E) {
    if (!E)
      return true;
    Context.Diags.error(Context.Kernel.Loc, toString(std::move(E)));
    return false;
  };
  Expected<Translator> Compiler =
      Translator::create(Context.Source, Options, Context.Diags);
  if (!Compiler)
    return Succeeds(Compiler.takeError());
  auto Compile = [&] {
    LLVMContext IRContext;
    std::optional<std::string> Code;
    if (auto M = Compiler->translate(&Context.Kernel, IRContext))
      Succeeds(Compiler->emit(*M, Format).moveInto(Code));
    return Code;
  };
  std::optional<std::string> Code =
      Compiler->cached(Context.Options.Compiled, &Context.Kernel,
                       "kernel " + Twine(to_underlying(Format)), Compile);
  return Code && Succeeds(Use(*Code, Compiler->getTarget()));
}

std::optional<std::string> ptx2ir::compileKernel(const BackendContext &Context,
                                                 const TargetOptions &Options,
                                                 CodeFormat Format) {
  std::optional<std::string> Result;
  compileKernel(Context, Options, Format, [&](StringRef Code, Target &) {
    Result = Code;
    return Error::success();
  });
  return Result;
}
