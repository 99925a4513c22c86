//===- Instances.cpp - Loading and launching, for C -----------------------===//

#include "Calls.h"

#include "ptx2ir/Check/Selection.h"
#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Launcher/LoadedModule.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::capi;

// NOLINTNEXTLINE(readability-identifier-naming): the header is C.
struct ptx2ir_instance {
  std::unique_ptr<LoadedModule> Loaded;
};

ptx2ir_result ptx2ir_load(const ptx2ir_program *Program,
                          const ptx2ir_options *Given,
                          ptx2ir_instance **Instance) {
  give(Instance, nullptr);
  return call([&](Messages &Said) -> Error {
    if (Error E = require({{"program", Program}, {"instance", Instance}}))
      return E;
    Expected<CompileOptions> Options = readOptions(Given);
    if (!Options)
      return Options.takeError();
    jit::Bundle From = {.Target = Options->Target};
    if (Given &&
        (Given->target || Given->emit || Given->simt || Given->kernel_count ||
         From.Target.Block || Given->llvm_version))
      return refuse("target, emit, simt, kernels, block and llvm_version are "
                    "only for ptx2ir_translate");
    if (Error E = ptx2ir::Target::create(From.Target).takeError())
      return refuse(std::move(E));
    if (Program->Input.isNeutral())
      return refuse("neutral IR can't be loaded; load its PTX");
    const SourceMgr &Files = Program->Input.diagnostics().sources();
    for (unsigned ID : seq_inclusive(1U, Files.getNumBuffers())) {
      const MemoryBuffer &File = *Files.getMemoryBuffer(ID);
      From.Files.push_back({File.getBufferIdentifier().str(),
                            File.getBuffer().str(), From.Target.Fmad});
    }
    std::unique_ptr<LoadedModule> Loaded;
    if (Error E = LoadedModule::load(From).moveInto(Loaded))
      return E;
    Said = Loaded->takeMessages();
    *Instance = new ptx2ir_instance{std::move(Loaded)};
    return Error::success();
  });
}

void ptx2ir_free_instance(ptx2ir_instance *Instance) { delete Instance; }

ptx2ir_result ptx2ir_get_variable(const ptx2ir_instance *Instance,
                                  const char *Name, void **Address,
                                  size_t *Size) {
  give(Address, nullptr);
  give(Size, 0);
  return call([&](Messages &) -> Error {
    if (Error E = require(
            {{"instance", Instance}, {"name", Name}, {"address", Address}}))
      return E;
    MutableArrayRef<uint8_t> Bytes;
    if (Error E = Instance->Loaded->variable(Name).moveInto(Bytes))
      return refuse(std::move(E));
    *Address = Bytes.data();
    give(Size, Bytes.size());
    return Error::success();
  });
}

/// Sets all of \p Launch but its callbacks.
static Error readShape(const ptx2ir_launch_config &Config,
                       LaunchOptions &Launch) {
  if (Config.flags & ~PTX2IR_LAUNCH_COOPERATIVE)
    return refuse("config->flags has an unknown bit");
  if (Config.stack_bytes)
    return refuse("config->stack_bytes is only for ptx2ir_launch_ex");
  if (!isUInt<32>(Config.shared_bytes))
    return refuse("config->shared_bytes is more than any GPU has");
  Launch.Grid = {Config.grid.x, Config.grid.y, Config.grid.z};
  Launch.Block = {Config.block.x, Config.block.y, Config.block.z};
  Launch.SharedBytes = Config.shared_bytes;
  // The runtime takes a cluster of {2} for {2, 1, 1}.
  if (std::optional<Dim3> C = readExtent(Config.cluster))
    Launch.Cluster = {std::max(C->X, 1U), std::max(C->Y, 1U),
                      std::max(C->Z, 1U)};
  Launch.IsCooperative = Config.flags & PTX2IR_LAUNCH_COOPERATIVE;
  Launch.Threads = Config.threads;
  return Error::success();
}

/// \p Launch then points into \p Buffers.
static Error readRunOptions(const ptx2ir_run_options *From,
                            LaunchOptions &Launch,
                            std::vector<HostBuffer> &Buffers) {
  ptx2ir_run_options Given;
  if (Error E = readSized("options", From, sizeof Given, Given))
    return E;
  if (Given.backend)
    if (Error E = parseExecutor(Given.backend).moveInto(Launch.On))
      return refuse(std::move(E));
  if (Given.check)
    if (Error E = check::parseChecks(Given.check).moveInto(Launch.Checks))
      return refuse(std::move(E));
  if (Given.buffer_count && !Given.buffers)
    return refuse("options->buffers is null");
  for (auto [Index, B] :
       enumerate(ArrayRef(Given.buffers, Given.buffer_count))) {
    std::string Name = B.name ? B.name : "buffer " + std::to_string(Index);
    if (B.size && (!B.address || B.size > UINTPTR_MAX - uintptr_t(B.address)))
      return refuse("'" + Name + "' has no valid address");
    Buffers.push_back({{static_cast<uint8_t *>(B.address), B.size}, Name});
  }
  Launch.Buffers = Buffers;
  return Error::success();
}

ptx2ir_result ptx2ir_run(ptx2ir_instance *Instance, const char *Name,
                         const ptx2ir_launch_config *Given,
                         const ptx2ir_run_options *Options) {
  return call([&](Messages &Said) -> Error {
    if (Error E = require({{"instance", Instance}, {"config", Given}}))
      return E;
    ptx2ir_launch_config Config;
    LaunchOptions Launch;
    std::vector<HostBuffer> Buffers;
    if (Error E =
            readSized("config", Given,
                      offsetof(ptx2ir_launch_config, should_stop), Config))
      return E;
    if (Error E = readShape(Config, Launch))
      return E;
    if (Error E = readRunOptions(Options, Launch, Buffers))
      return E;
    auto Print = [&](StringRef Text) {
      Config.print(Config.print_context, Text.data(), Text.size());
    };
    auto ShouldStop = [&] { return Config.should_stop(Config.stop_context); };
    if (Config.print)
      Launch.Print = Print;
    if (Config.should_stop)
      Launch.ShouldStop = ShouldStop;

    LoadedModule &Loaded = *Instance->Loaded;
    Expected<const ptx::Function *> Kernel =
        findKernel(Loaded.source(), Name ? Name : "");
    if (!Kernel)
      return refuse(Kernel.takeError());
    size_t Count = Config.args ? (*Kernel)->Sig.Parameters.size() : 0;
    Error E = Loaded.launch(**Kernel, {Config.args, Count}, Launch);
    Said = Loaded.takeMessages();
    return E;
  });
}
