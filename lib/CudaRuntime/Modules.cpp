//===- Modules.cpp - What a program registers as it starts ----------------===//
//
// The host code pairs the address of each kernel's stub and each variable's
// shadow with a name, which is looked up in the translated module's table.
//
//===----------------------------------------------------------------------===//

#include "Modules.h"
#include "Limits.h"
#include "Memory.h"
#include "Queue.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <sys/mman.h>
#include <unistd.h>

using namespace ptx2ir::cuda;

namespace {
/// The bytes that a variable starts with, less the zeros at the end.
using InitialValue = std::vector<char>;

struct Module {
  const ptx2ir_module *Table;
  unsigned SM;
  std::vector<InitialValue> InitialValues;
  std::map<const void *, Kernel> Kernels;
  std::map<const void *, const ptx2ir_variable *> Variables;

  std::span<const ptx2ir_variable> variables() const {
    return {Table->variables, Table->variable_count};
  }
};

struct Registry {
  std::mutex Mutex;
  std::list<Module> Modules;
};
} // namespace

static Module &moduleOf(void **Handle) {
  return *reinterpret_cast<Module *>(Handle);
}

Kernel *ptx2ir::cuda::findKernel(const void *Stub) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  for (Module &M : global<Registry>().Modules)
    if (auto It = M.Kernels.find(Stub); It != M.Kernels.end())
      return &It->second;
  return nullptr;
}

const ptx2ir_variable *ptx2ir::cuda::findVariable(const void *Symbol) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  for (Module &M : global<Registry>().Modules)
    if (auto It = M.Variables.find(Symbol); It != M.Variables.end())
      return It->second;
  return nullptr;
}

unsigned ptx2ir::cuda::programArchitecture() {
  std::scoped_lock Lock(global<Registry>().Mutex);
  unsigned SM = 0;
  for (const Module &M : global<Registry>().Modules)
    SM = std::max(SM, M.SM);
  return SM ? SM : 75;
}

/// No variable this large may have an initializer. Most of its pages may never
/// be used, so they are neither read to save its value nor written to reset it.
static bool isHuge(const ptx2ir_variable &V) { return V.size > 256 << 20; }

static void restoreValue(const ptx2ir_variable &V, const InitialValue &Value) {
  char *Start = static_cast<char *>(V.address), *End = Start + V.size;
  if (isHuge(V)) {
    size_t Page = sysconf(_SC_PAGESIZE);
    char *First = Start + -uintptr_t(Start) % Page,
         *Last = End - uintptr_t(End) % Page;
    if (!madvise(First, Last - First, MADV_DONTNEED)) {
      std::fill(Last, End, 0);
      End = First;
    }
  }
  std::fill(std::copy(Value.begin(), Value.end(), Start), End, 0);
}

void ptx2ir::cuda::resetModules() {
  std::scoped_lock Lock(global<Registry>().Mutex);
  for (Module &M : global<Registry>().Modules) {
    auto Initial = M.InitialValues.begin();
    for (const ptx2ir_variable &V : M.variables())
      restoreValue(V, *Initial++);
    for (auto &[Stub, K] : M.Kernels)
      K.MaxDynamicShared = K.Carveout = -1;
  }
}

static InitialValue saveValue(const ptx2ir_variable &V) {
  if (isHuge(V))
    return {};
  std::string_view Bytes(static_cast<const char *>(V.address), V.size);
  return {Bytes.begin(), Bytes.begin() + (Bytes.find_last_not_of('\0') + 1)};
}

/// A persistent kernel has a block for each multiprocessor, but one host thread
/// runs a whole cluster. The limit is that on a cooperative grid.
static void makeRoomForClusters(const ptx2ir_module &Table) {
  for (const ptx2ir_kernel *K : std::span(Table.kernels, Table.kernel_count))
    if (K->abi_version >= 3 && K->flags & PTX2IR_KERNEL_SEES_CLUSTER)
      ptx2ir_set_multiprocessors(std::clamp<unsigned>(
          limits::PortableClusterBlocks * ptx2ir_get_threads(),
          PTX2IR_MAX_CLUSTER_BLOCKS, 128));
}

static void **addModule(const ptx2ir_module *Table, unsigned SM) {
  makeRoomForClusters(*Table);
  std::scoped_lock Lock(global<Registry>().Mutex);
  std::list<Module> &Modules = global<Registry>().Modules;
  // All the units of a device link share one.
  for (Module &M : Modules)
    if (M.Table == Table)
      return reinterpret_cast<void **>(&M);
  Module &M = Modules.emplace_back(Module{Table, SM});
  for (const ptx2ir_variable &V : M.variables()) {
    M.InitialValues.push_back(saveValue(V));
    addVariable(V.address, V.size, cudaMemoryTypeDevice);
  }
  return reinterpret_cast<void **>(&M);
}

/// Returns null for an `extern` that nothing defines or uses.
static const ptx2ir_variable *lookUp(const Module &M, std::string_view Name) {
  for (const ptx2ir_variable &V : M.variables())
    if (V.name == Name)
      return &V;
  return nullptr;
}

extern "C" {

/// The code that ptx2ir-cc adds calls this in place of CUDA's own registration.
/// A relocatable unit leaves it to us to call its \p RegisterNames.
void **ptx2ir_cuda_register(const ptx2ir_module *Table, uint64_t SM,
                            void (*RegisterNames)(void **)) {
  void **Handle = addModule(Table, SM);
  if (RegisterNames) {
    RegisterNames(Handle);
    std::atexit([] { global<Queue>().finish(); });
  }
  return Handle;
}

void __cudaRegisterFatBinaryEnd(void **) {}

char __cudaInitModule(void **) { return true; }

void __cudaUnregisterFatBinary(void **Handle) {
  // ptx2ir-cc makes libraries that stay loaded, so the program is exiting.
  global<Queue>().finish();
  std::scoped_lock Lock(global<Registry>().Mutex);
  for (const ptx2ir_variable &V : moduleOf(Handle).variables())
    removeVariable(V.address);
  global<Registry>().Modules.remove_if(
      [&](const Module &M) { return &M == &moduleOf(Handle); });
}

void __cudaRegisterFunction(void **Handle, const char *Stub, char *,
                            const char *Name, int, uint3 *, uint3 *, dim3 *,
                            dim3 *, int *) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  Module &M = moduleOf(Handle);
  for (const ptx2ir_kernel *Code :
       std::span(M.Table->kernels, M.Table->kernel_count))
    if (!std::strcmp(Code->name, Name))
      M.Kernels.try_emplace(Stub, *Code, M.SM, M.Table->constant_bytes);
}

void __cudaRegisterVar(void **Handle, char *Shadow, char *, const char *Name,
                       int, size_t, int, int) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  if (const ptx2ir_variable *V = lookUp(moduleOf(Handle), Name))
    moduleOf(Handle).Variables[Shadow] = V;
}

void __cudaRegisterManagedVar(void **Handle, void **Pointer, char *,
                              const char *Name, int, size_t, int, int) {
  std::scoped_lock Lock(global<Registry>().Mutex);
  if (const ptx2ir_variable *V = lookUp(moduleOf(Handle), Name)) {
    *Pointer = V->address;
    moduleOf(Handle).Variables[V->address] = V;
    addVariable(V->address, V->size, cudaMemoryTypeManaged);
  }
}

} // extern "C"

cudaError_t cudaGetSymbolAddress(void **Address, const void *Symbol) {
  const ptx2ir_variable *V = findVariable(Symbol);
  return unlessFaulted(
      [&] { return V ? give(Address, V->address) : cudaErrorInvalidSymbol; });
}

cudaError_t cudaGetSymbolSize(size_t *Size, const void *Symbol) {
  const ptx2ir_variable *V = findVariable(Symbol);
  return unlessFaulted(
      [&] { return V ? give(Size, V->size) : cudaErrorInvalidSymbol; });
}
