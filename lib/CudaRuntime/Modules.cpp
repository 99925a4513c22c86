//===- Modules.cpp - All modules, and what the host calls their parts -----===//

#include "Modules.h"
#include "Engine.h"
#include "Queue.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <optional>
#include <sstream>

using namespace ptx2ir;
using namespace ptx2ir::cuda;

namespace {
struct Binding {
  ModuleRef Owner;
  std::string_view Name;
};

/// Several units may have an instance of one template, and so share its stub.
/// The first that is still there serves.
using Bindings = std::multimap<const void *, Binding>;

struct Registry {
  std::mutex Mutex;
  std::map<const void *, ModuleRef> Modules;
  Bindings Kernels, Variables;
  /// The newest among the program's own modules, or 0.
  std::atomic<unsigned> Architecture = 0;

  void updateArchitecture() {
    unsigned SM = 0;
    for (const auto &[Handle, M] : Modules)
      if (M->From == Module::Kind::Program)
        SM = std::max(SM, M->architecture());
    Architecture = SM;
  }
};
} // namespace

static std::atomic<bool> IsExiting;

bool cuda::isExiting() { return IsExiting; }

void cuda::addModule(const ModuleRef &M) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  global<Registry>().Modules[M.get()] = M;
  global<Registry>().updateArchitecture();
}

ModuleRef cuda::findModule(const void *Handle) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  auto It = global<Registry>().Modules.find(Handle);
  return It == global<Registry>().Modules.end() ? nullptr : It->second;
}

void cuda::removeModule(Module &M) {
  // Destroying it may take the translator, so that waits until after the lock.
  ModuleRef Last = M.shared_from_this();
  disown(&M);
  M.withdraw();
  auto &All = global<Registry>();
  std::scoped_lock Lock(All.Mutex);
  All.Modules.erase(&M);
  All.updateArchitecture();
  for (Bindings *Table : {&All.Kernels, &All.Variables})
    std::erase_if(
        *Table, [&](const auto &Entry) { return Entry.second.Owner == Last; });
}

cudaError_t cuda::checkImage(const void *Image, const char *Name,
                             std::string *Log) {
  if (!Image)
    return cudaErrorInvalidValue;
  // How a cubin starts, and a fat binary, and the host's wrapper round one.
  for (const char *Magic : {"\177ELF", "\x50\xed\x55\xba", "\xb1\x43\x62\x46"})
    if (!std::strncmp(static_cast<const char *>(Image), Magic, 4)) {
      writeLog(Log, std::string(Name) +
                        ": error: this is a cubin or a fat binary, and "
                        "ptx2ir takes only the text of PTX\n");
      return cudaErrorNoKernelImageForDevice;
    }
  return cudaSuccess;
}

cudaError_t cuda::loadModule(const void *Image, const char *Name,
                             Module::Kind From, std::string *Log,
                             ModuleRef &Result) {
  if (cudaError_t Error = checkImage(Image, Name, Log))
    return Error;
  Result = std::make_shared<Module>(static_cast<const char *>(Image), 0, From);
  if (cudaError_t Error = Result->load(Name, Log))
    return Error;
  addModule(Result);
  if (From == Module::Kind::Module)
    own(Result.get(), [M = Result.get()] { removeModule(*M); });
  return cudaSuccess;
}

cudaError_t cuda::readFile(const char *Path, std::string &Contents) {
  if (!Path)
    return cudaErrorInvalidValue;
  std::ifstream File(Path, std::ios::binary);
  std::ostringstream Text;
  Text << File.rdbuf();
  Contents = std::move(Text).str();
  return require(File.is_open(), cudaErrorFileNotFound);
}

static void bind(Bindings &Table, const void *Handle, Module &M,
                 const char *Name) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  auto [First, End] = Table.equal_range(Handle);
  if (std::none_of(First, End, [&](const auto &Entry) {
        return Entry.second.Owner.get() == &M;
      }))
    Table.emplace(Handle, Binding{M.shared_from_this(), Name});
}

void cuda::bindKernel(const void *Handle, Module &M, const char *Name) {
  bind(global<Registry>().Kernels, Handle, M, Name);
}

void cuda::bindVariable(const void *Handle, Module &M, const char *Name) {
  bind(global<Registry>().Variables, Handle, M, Name);
}

const void *cuda::makeHandle(Kernel &K) {
  bindKernel(&K, K.Owner, K.Outline.name);
  return &K;
}

/// The loader unregisters a unit in the same way at an exit as when it closes a
/// library. This handler is added later than that one, and so runs first.
static void watchForExit() {
  std::atexit([] {
    IsExiting = true;
    global<Queue>().finish();
  });
}

cudaError_t cuda::useModule(Module &M) {
  if (M.From == Module::Kind::Program && !M.IsUsed.exchange(true))
    watchForExit();
  return M.load();
}

static std::optional<Binding> findBinding(const Bindings &Table,
                                          const void *Handle) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  auto It = Table.lower_bound(Handle);
  if (It == Table.end() || It->first != Handle)
    return std::nullopt;
  return It->second;
}

cudaError_t cuda::findKernel(const void *Handle, KernelRef &Result) {
  std::optional<Binding> B = findBinding(global<Registry>().Kernels, Handle);
  if (cudaError_t Error = B ? useModule(*B->Owner) : cudaSuccess)
    return Error;
  Result = B ? B->Owner->findKernel(B->Name) : nullptr;
  return require(Result != nullptr, cudaErrorInvalidDeviceFunction);
}

cudaError_t cuda::findVariable(const void *Handle,
                               const ptx2ir_variable *&Result) {
  std::optional<Binding> B = findBinding(global<Registry>().Variables, Handle);
  if (cudaError_t Error = B ? useModule(*B->Owner) : cudaSuccess)
    return Error;
  Result = B ? B->Owner->findVariable(B->Name) : nullptr;
  return require(Result != nullptr, cudaErrorInvalidSymbol);
}

unsigned cuda::programArchitecture() {
  unsigned SM = global<Registry>().Architecture;
  return SM ? SM : 90;
}

void cuda::resetModules() {
  std::scoped_lock Lock(global<Registry>().Mutex);
  for (const auto &[Handle, M] : global<Registry>().Modules)
    if (M->isLoaded() && M->From != Module::Kind::Module)
      M->reset();
}
