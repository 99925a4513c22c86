//===- Module.cpp - Kernels and variables that were linked together -------===//

#include "Module.h"
#include "Checking/HostGuard.h"
#include "Checking/Regions.h"
#include "Checks.h"
#include "Engine.h"
#include "Limits.h"

#include <algorithm>
#include <sstream>
#include <sys/mman.h>
#include <utility>

using namespace ptx2ir;
using namespace ptx2ir::cuda;

/// A test may try every size of block. Past this many, a kernel gets the code
/// that serves all.
constexpr size_t MaxShapes = 8;

/// No variable this large may have an initializer. Most of its pages may never
/// be used, so they are neither read to save its value nor written to reset it.
static bool isHuge(const ptx2ir_variable &V) { return V.size > 256 << 20; }

static std::string saveValue(const ptx2ir_variable &V) {
  if (isHuge(V))
    return {};
  std::string_view Bytes(static_cast<const char *>(V.address), V.size);
  return std::string(Bytes.substr(0, Bytes.find_last_not_of('\0') + 1));
}

static void restoreValue(const ptx2ir_variable &V, const std::string &Value) {
  char *Start = static_cast<char *>(V.address), *End = Start + V.size;
  if (isHuge(V)) {
    size_t Page = pageSize();
    char *First = Start + -uintptr_t(Start) % Page,
         *Last = End - uintptr_t(End) % Page;
    if (!madvise(First, Last - First, MADV_DONTNEED)) {
      std::fill(Last, End, 0);
      End = First;
    }
  }
  std::fill(std::copy(Value.begin(), Value.end(), Start), End, 0);
}

/// A persistent kernel has a block for each multiprocessor, but one host thread
/// runs a whole cluster. The limit is that on a cooperative grid.
void cuda::makeRoomForClusters() {
  ptx2ir_set_multiprocessors(
      std::clamp<unsigned>(limits::PortableClusterBlocks * ptx2ir_get_threads(),
                           PTX2IR_MAX_CLUSTER_BLOCKS, 128));
}

bool cuda::seesClusters(const ptx2ir_module &Table) {
  return std::any_of(Table.kernels, Table.kernels + Table.kernel_count,
                     [](const ptx2ir_kernel *K) {
                       return K->abi_version >= 3 &&
                              K->flags & PTX2IR_KERNEL_SEES_CLUSTER;
                     });
}

Module::~Module() {
  // This fails only as the program exits, when there is no need.
  if (std::string Unwanted; Program)
    withEngine(&Unwanted, [&](const ptx2ir_engine &Engine, ptx2ir_sink) {
      Engine.unload(Program);
      return true;
    });
}

cudaError_t Module::translateVariables(const char *Name, std::string *Log) {
  ptx2ir_checker *Checker = isChecking() ? checker().Handle : nullptr;
  return withEngine(Log, [&](const ptx2ir_engine &Engine, ptx2ir_sink Sink) {
    Program = Checker ? Engine.checks->load(Checker, Image, Name,
                                            ptx2ir_find_function, Sink)
                      : Engine.load(Image, Name, ptx2ir_find_function, Sink);
    if (!Program)
      return false;
    Table = &Program->outline;
    SM = Program->architecture;
    if (seesClusters(*Table))
      makeRoomForClusters();
    return true;
  });
}

void Module::readFigures() {
  std::istringstream Lines(Figures ? Figures : "");
  Lines.imbue(std::locale::classic());
  std::string Name;
  KernelResources R;
  while (Lines >> Name >> R.Registers >> R.Barriers >> R.StackBytes >>
         R.SharedBytes)
    if (auto It = KernelsByName.find(Name); It != KernelsByName.end())
      It->second->Resources = R;
}

void Module::describe(const char *Text) {
  // Each unit of a device link brings the same text.
  if (!std::exchange(Figures, Text) && IsLoaded)
    readFigures();
}

/// Of a module that the build translated, the host's code says which are.
bool Module::isManaged(const ptx2ir_variable &V) const {
  return Program && Program->is_managed[&V - Table->variables];
}

/// The engine gives variables pages of their own.
bool Module::isDeviceOnly() const {
  return Program && std::ranges::none_of(variables(), [&](const auto &V) {
           return isManaged(V);
         });
}

static std::span<char> bytesOf(const ptx2ir_variable &V) {
  return {static_cast<char *>(V.address), V.size};
}

void Module::publish() {
  for (uint32_t I = 0; I < Table->kernel_count; ++I) {
    Kernel &K = Kernels.emplace_back(*this, I, *Table->kernels[I]);
    KernelsByName[K.Outline.name] = &K;
  }
  readFigures();
  Translations.resize(Kernels.size());
  for (const ptx2ir_variable &V : variables()) {
    VariablesByName[V.name] = &V;
    InitialValues.push_back(saveValue(V));
    addVariable(V.address, V.size,
                isManaged(V) ? cudaMemoryTypeManaged : cudaMemoryTypeDevice);
    noteProvided(V.address, V.size, V.name,
                 PTX2IR_REGION_VARIABLE |
                     (isManaged(V) ? PTX2IR_REGION_HOST_USES : 0));
  }
  if (isDeviceOnly())
    for (const ptx2ir_variable &V : variables())
      guardFromHost(bytesOf(V));
  IsLoaded = true;
}

cudaError_t Module::load(const char *Name, std::string *Log) {
  std::call_once(Loading, [&] {
    if (!Table)
      LoadError = translateVariables(Name, Log);
    if (!LoadError)
      publish();
  });
  return LoadError;
}

void Module::withdraw() {
  if (!IsWithdrawn.exchange(true) && IsLoaded)
    for (const ptx2ir_variable &V : variables()) {
      removeVariable(V.address);
      noteGone(V.address);
      stopGuarding(bytesOf(V));
    }
}

void Module::reset() {
  DeviceAccess Scope;
  auto Initial = InitialValues.begin();
  for (const ptx2ir_variable &V : variables())
    restoreValue(V, *Initial++);
  for (Kernel &K : Kernels) {
    K.MaxDynamicShared = K.Carveout = -1;
    K.Cluster[0] = K.Cluster[1] = K.Cluster[2] = 0;
    K.ClusterPolicy = K.AllowsLargeClusters = 0;
    K.Cache = cudaFuncCachePreferNone;
  }
}

KernelRef Module::findKernel(std::string_view Name) {
  auto It = KernelsByName.find(Name);
  return It == KernelsByName.end() ? nullptr
                                   : KernelRef(shared_from_this(), It->second);
}

const ptx2ir_variable *Module::findVariable(std::string_view Name) const {
  auto It = VariablesByName.find(Name);
  return It == VariablesByName.end() ? nullptr : It->second;
}

cudaError_t Module::findCode(const Kernel &K, dim3 Block,
                             const ptx2ir_kernel *&Code) {
  Code = &K.Outline;
  if (!Program)
    return cudaSuccess;
  std::scoped_lock Lock(CodeMutex);
  auto &ByShape = Translations[K.Index];
  std::array Shape = {Block.x, Block.y, Block.z};
  if (ByShape.size() >= MaxShapes && !ByShape.contains(Shape))
    Shape = {};
  if (auto It = ByShape.find(Shape); It != ByShape.end())
    return give(&Code, It->second);

  cudaError_t Error = withEngine(
      /*Log=*/nullptr, [&](const ptx2ir_engine &Engine, ptx2ir_sink Sink) {
        Code = Engine.translate(Program, K.Index,
                                {Shape[0], Shape[1], Shape[2]}, Sink);
        return Code != nullptr;
      });
  if (!Error)
    ByShape[Shape] = Code;
  return Error;
}
