//===- Registration.cpp - What a program registers ------------------------===//
//
// As a program or a library starts, its host code pairs the address of each
// kernel's stub and each variable's shadow with a name in a module.
//
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Memory.h"
#include "Modules.h"
#include "Queue.h"

using namespace ptx2ir::cuda;

namespace {
/// All the units of a device link register the same table or image.
struct Units {
  std::mutex Mutex;
  std::map<const void *, Module *> ByContents;
};
} // namespace

static Module &moduleOf(void **Handle) {
  return *reinterpret_cast<Module *>(Handle);
}

template <typename Function>
static void **registerUnit(const void *Contents, void (*RegisterNames)(void **),
                           Function Create) {
  std::unique_lock Lock(global<Units>().Mutex);
  Module *&Known = global<Units>().ByContents[Contents];
  if (!Known) {
    ModuleRef Added = Create();
    addModule(Added);
    Known = Added.get();
  }
  auto **Handle = reinterpret_cast<void **>(Known);
  Lock.unlock();

  // This is added before the program's globals are constructed, so it also
  // waits for the work that their destructors submit.
  [[maybe_unused]] static const int Once =
      std::atexit([] { global<Queue>().finish(); });
  if (RegisterNames)
    RegisterNames(Handle);
  return Handle;
}

static void unregisterUnit(Module &M) {
  // At an exit the code stays in memory, and destructors may yet launch it.
  if (isExiting())
    return global<Queue>().finish();
  if (M.IsUsed)
    synchronizeDevice();
  std::scoped_lock Lock(global<Units>().Mutex);
  std::erase_if(global<Units>().ByContents,
                [&](const auto &Entry) { return Entry.second == &M; });
  removeModule(M);
}

extern "C" {

/// The code that ptx2ir-cc adds calls one of these two in place of CUDA's own
/// registration. A relocatable unit leaves it to us to call \p RegisterNames.
void **ptx2ir_cuda_register_both(const ptx2ir_module *Table, uint64_t SM,
                                 void (*RegisterNames)(void **),
                                 const char *Image) {
  return registerUnit(Table, RegisterNames, [&] {
    if (seesClusters(*Table))
      makeRoomForClusters();
    return Image && isChecking()
               ? std::make_shared<Module>(Image, SM, Module::Kind::Program)
               : std::make_shared<Module>(*Table, SM);
  });
}

void **ptx2ir_cuda_register_ptx(const char *Image, uint64_t SM,
                                void (*RegisterNames)(void **),
                                uint64_t SeesClusters) {
  if (SeesClusters)
    makeRoomForClusters();
  return registerUnit(Image, RegisterNames, [&] {
    return std::make_shared<Module>(Image, SM, Module::Kind::Program);
  });
}

/// The objects of release 0.1 call this. They have no PTX.
void **ptx2ir_cuda_register(const ptx2ir_module *Table, uint64_t SM,
                            void (*RegisterNames)(void **)) {
  return ptx2ir_cuda_register_both(Table, SM, RegisterNames, nullptr);
}

/// If ptxas has judged the module, this follows. \p Figures has a line for each
/// kernel: its name, its registers, barriers, and bytes of stack and of static
/// shared memory.
void ptx2ir_cuda_describe(void **Handle, const char *Figures) {
  moduleOf(Handle).describe(Figures);
}

/// The host code of relocatable units unregisters nothing, so the object from
/// their device link calls this, with its table or its image.
void ptx2ir_cuda_unregister(const void *Contents) {
  std::unique_lock Lock(global<Units>().Mutex);
  auto It = global<Units>().ByContents.find(Contents);
  Module *M = It == global<Units>().ByContents.end() ? nullptr : It->second;
  Lock.unlock();
  if (M)
    unregisterUnit(*M);
}

void __cudaRegisterFatBinaryEnd(void **) {}

/// Host code calls this before it first touches a managed variable.
char __cudaInitModule(void **Handle) { return !useModule(moduleOf(Handle)); }

void __cudaUnregisterFatBinary(void **Handle) {
  unregisterUnit(moduleOf(Handle));
}

void __cudaRegisterFunction(void **Handle, const char *Stub, char *,
                            const char *Name, int, uint3 *, uint3 *, dim3 *,
                            dim3 *, int *) {
  bindKernel(Stub, moduleOf(Handle), Name);
}

void __cudaRegisterVar(void **Handle, char *Shadow, char *, const char *Name,
                       int, size_t, int, int) {
  bindVariable(Shadow, moduleOf(Handle), Name);
}

void __cudaRegisterManagedVar(void **Handle, void **Pointer, char *,
                              const char *Name, int, size_t, int, int) {
  Module &M = moduleOf(Handle);
  // The host has no way to see an error, and would use a null pointer.
  if (M.load())
    std::abort();
  // There is none for an `extern` that nothing defines or uses.
  if (const ptx2ir_variable *V = M.findVariable(Name)) {
    *Pointer = V->address;
    bindVariable(V->address, M, Name);
    addVariable(V->address, V->size, cudaMemoryTypeManaged);
  }
}

} // extern "C"
