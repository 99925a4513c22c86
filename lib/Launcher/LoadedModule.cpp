//===- LoadedModule.cpp - Loading and launching PTX in this process -------===//

#include "State.h"

#include "ptx2ir/Support/Suggest.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ptx2ir;

char LaunchError::ID;

/// ShouldStop may run a script's signal handler, which may call this library.
/// The launch that it interrupted may hold a module's lock.
static thread_local bool IsLaunching = false;

static Error refuseWithinLaunch() {
  return refuseLaunch("this thread is in the middle of a launch");
}

Expected<Executor> ptx2ir::parseExecutor(StringRef Name) {
  if (auto Found = StringSwitch<std::optional<Executor>>(Name)
                       .Case("cpu", Executor::Folded)
                       .Case("cpu-thread", Executor::PerThread)
                       .Case("sim", Executor::Simulator)
                       .Default(std::nullopt))
    return *Found;
  return createStringError("the back end '" + Name +
                           "' is not one of cpu, cpu-thread, sim");
}

Expected<std::unique_lock<std::timed_mutex>>
LoadedModule::State::awaitWork(const LaunchOptions &Options) {
  while (!Work.try_lock_for(std::chrono::milliseconds(50)))
    if (Options.ShouldStop && Options.ShouldStop())
      return make_error<LaunchError>(
          LaunchError::Stopped,
          std::vector{
              Message{.Text = "interrupted before the kernel started"}});
  return std::unique_lock(Work, std::adopt_lock);
}

LoadedModule::LoadedModule() : Impl(std::make_unique<State>()) {}
LoadedModule::~LoadedModule() = default;

Expected<std::unique_ptr<LoadedModule>>
LoadedModule::load(const jit::Bundle &From) {
  std::unique_ptr<LoadedModule> Loaded(new LoadedModule);
  if (Error E = Loaded->Impl->Program.load(From))
    return E;
  Loaded->Impl->keepMessages();
  // A buffer's lines are indexed on first use, which two faults might race to.
  const SourceMgr &Files = Loaded->Impl->diagnostics().sources();
  for (unsigned ID = 1; ID <= Files.getNumBuffers(); ++ID)
    Files.getBufferInfo(ID).getPointerForLineNumber(1);
  return Loaded;
}

const ptx::Module &LoadedModule::source() const { return Impl->source(); }

const ptx2ir_kernel &LoadedModule::describe(const ptx::Function &Kernel) const {
  return Impl->Program.outlineOf(Kernel).Descriptor;
}

Expected<MutableArrayRef<uint8_t>>
LoadedModule::variable(StringRef Name) const {
  std::vector<std::string> Names;
  for (const ptx2ir_variable &V : Impl->Program.variables())
    if (Name == V.name || Name == Names.emplace_back(demangle(V.name)))
      return MutableArrayRef(static_cast<uint8_t *>(V.address), V.size);
  return createStringError("no variable is named '" + Name + "'" +
                           suggest(Name, to_vector_of<StringRef>(Names)));
}

Expected<std::vector<PointerUse>>
LoadedModule::findPointerUses(const ptx::Function &Kernel) {
  if (IsLaunching)
    return refuseWithinLaunch();
  std::scoped_lock Lock(Impl->Work);
  std::optional<std::string> Bytes = Impl->Program.bundle().analyze(
      &Kernel, "pointer uses", [&](const Module &M) {
        auto Uses =
            map_to_vector(M.getFunction(Kernel.Name)->args(), findPointerUse);
        return std::string(reinterpret_cast<const char *>(Uses.data()),
                           Uses.size() * sizeof(PointerUse));
      });
  if (!Bytes)
    return Impl->diagnostics().takeError();
  Impl->keepMessages();
  std::vector<PointerUse> Uses(Bytes->size() / sizeof(PointerUse));
  copy(*Bytes, reinterpret_cast<char *>(Uses.data()));
  return Uses;
}

Error LoadedModule::launch(const ptx::Function &Kernel,
                           ArrayRef<void *> Arguments,
                           const LaunchOptions &Options) {
  if (IsLaunching)
    return refuseWithinLaunch();
  SaveAndRestore Within(IsLaunching, true);
  if (size_t Wanted = Kernel.Sig.Parameters.size(); Arguments.size() != Wanted)
    return refuseLaunch(formatv(
        "wrong number of arguments: {0} given, but the kernel takes {1}",
        Arguments.size(), Wanted));
  if (const auto *Null = find(Arguments, nullptr); Null != Arguments.end())
    return refuseLaunch(
        formatv("argument {0} is null; it must point to the value",
                Null - Arguments.begin() + 1));
  if (Options.Cluster && !Options.Cluster->volume())
    return refuseLaunch("a cluster has at least one block");
  return Options.On == Executor::Simulator
             ? Impl->simulate(Kernel, Arguments, Options)
             : Impl->runCompiled(Kernel, Arguments, Options);
}

std::vector<Message> LoadedModule::takeMessages() {
  std::scoped_lock Lock(Impl->ResultLock);
  return std::exchange(Impl->Untaken, {});
}
