//===- ObjectBackend.cpp - Back ends that run a CPU's object code ---------===//

#include "ObjectBackend.h"
#include "Compile.h"

using namespace llvm;
using namespace ptx2ir;

ObjectBackend::ObjectBackend(const BackendContext &Context, StringRef Triple,
                             SimtMode Simt)
    : Backend(Context), Options(Context.Options.Target) {
  Options.Triple = Triple;
  Options.Simt = Simt;
}

Outcome ObjectBackend::execute(const KernelLaunch &Launch,
                               LaunchResult &Result) {
  std::optional<Dim3> Block;
  if (!Context.Options.AnyBlock)
    Block = Launch.Block;
  if (!IsLoaded || Options.Block != Block) {
    Options.Block = Block;
    Outcome Built = buildObject(
        Context, Options, [&](StringRef Object, ptx2ir::Target &TheTarget) {
          return load(Object,
                      Options.ModuleTable.empty()
                          ? Context.Kernel.Name + "_kernel"
                          : Options.ModuleTable,
                      *TheTarget.getMachine());
        });
    IsLoaded = Built == Outcome::Done;
    if (!IsLoaded)
      return Built;
  }
  return launch(Launch, Result);
}
