//===- Modules.cpp - Modules and libraries, from PTX ----------------------===//
//
// With one device, a library is a module that belongs to no context, and a
// kernel is a function.
//
//===----------------------------------------------------------------------===//

#include "Modules.h"
#include "JitOptions.h"
#include "Queue.h"

using namespace ptx2ir::cuda;

template <typename Handle>
static cudaError_t load(Handle *Result, const void *Image, const char *Name,
                        Module::Kind From, unsigned Count = 0,
                        const CUjit_option *Options = nullptr,
                        void **Values = nullptr) {
  JitOptions Jit;
  if (!Result)
    return cudaErrorInvalidValue;
  if (cudaError_t Error = Jit.read(Count, Options, Values))
    return Error;
  ModuleRef M;
  cudaError_t Error = loadModule(Image, Name, From, Jit.log(), M);
  Jit.finish();
  return Error ? Error : give(Result, reinterpret_cast<Handle>(M.get()));
}

template <typename Function>
static cudaError_t withModule(const void *Handle, Function Body) {
  ModuleRef M = findModule(Handle);
  return M ? Body(*M) : cudaErrorInvalidResourceHandle;
}

static cudaError_t unload(const void *Handle, Module::Kind From) {
  return withModule(Handle, [&](Module &M) {
    if (M.From != From)
      return cudaErrorNotPermitted;
    // Copies into its variables don't keep it alive.
    cudaError_t Error = synchronizeDevice();
    if (Error != cudaErrorNotPermitted)
      removeModule(M);
    return Error;
  });
}

template <typename Handle> static Handle handleAs(Kernel &K) {
  return static_cast<Handle>(const_cast<void *>(makeHandle(K)));
}

template <typename Handle>
static cudaError_t getKernel(Handle *Result, const void *In, const char *Name) {
  return withModule(In, [&](Module &M) {
    KernelRef K = Name ? M.findKernel(Name) : nullptr;
    if (!K)
      return Name ? cudaErrorSymbolNotFound : cudaErrorInvalidValue;
    return give(Result, handleAs<Handle>(*K));
  });
}

static cudaError_t countKernels(unsigned *Result, const void *In) {
  return withModule(
      In, [&](Module &M) { return give(Result, M.kernels().size()); });
}

template <typename Handle>
static cudaError_t listKernels(Handle *Result, unsigned Room, const void *In) {
  return withModule(In, [&](Module &M) {
    for (size_t I = 0; Result && I < Room && I < M.kernels().size(); ++I)
      Result[I] = handleAs<Handle>(M.kernels()[I]);
    return require(Result);
  });
}

static bool isManaged(const ptx2ir_variable &V) {
  AllocationRef A = findAllocation(V.address);
  return A && A->Type == cudaMemoryTypeManaged;
}

static cudaError_t getGlobal(CUdeviceptr *Address, size_t *Size, const void *In,
                             const char *Name, bool OnlyManaged = false) {
  return withModule(In, [&](Module &M) {
    if (!Name || (!Address && !Size))
      return cudaErrorInvalidValue;
    const ptx2ir_variable *V = M.findVariable(Name);
    if (!V || (OnlyManaged && !isManaged(*V)))
      return cudaErrorSymbolNotFound;
    give(Address, toAddress(V->address));
    give(Size, V->size);
    return cudaSuccess;
  });
}

template <typename Handle>
static cudaError_t getOwner(Handle *Result, const void *Of) {
  KernelRef K;
  cudaError_t Error = findKernel(Of, K);
  return Error ? Error : give(Result, reinterpret_cast<Handle>(&K->Owner));
}

//===----------------------------------------------------------------------===//
// Modules
//===----------------------------------------------------------------------===//

CUresult cuModuleLoadDataEx(CUmodule *Result, const void *Image, unsigned Count,
                            CUjit_option *Options, void **Values) {
  return inContext([&] {
    return load(Result, Image, "module", Module::Kind::Module, Count, Options,
                Values);
  });
}

CUresult cuModuleLoadData(CUmodule *Result, const void *Image) {
  return cuModuleLoadDataEx(Result, Image, 0, nullptr, nullptr);
}

CUresult cuModuleLoadFatBinary(CUmodule *Result, const void *Image) {
  return cuModuleLoadData(Result, Image);
}

CUresult cuModuleLoad(CUmodule *Result, const char *Path) {
  return inContext([&] {
    std::string Text;
    cudaError_t Error = readFile(Path, Text);
    return Error ? Error
                 : load(Result, Text.c_str(), Path, Module::Kind::Module);
  });
}

CUresult cuModuleUnload(CUmodule Handle) {
  return inContext([&] { return unload(Handle, Module::Kind::Module); });
}

CUresult cuModuleGetLoadingMode(CUmoduleLoadingMode *Result) {
  return afterInit([&] { return give(Result, CU_MODULE_LAZY_LOADING); });
}

CUresult cuModuleGetFunction(CUfunction *Result, CUmodule In,
                             const char *Name) {
  return inContext([&] { return getKernel(Result, In, Name); });
}

CUresult cuModuleGetFunctionCount(unsigned *Result, CUmodule In) {
  return inContext([&] { return countKernels(Result, In); });
}

CUresult cuModuleEnumerateFunctions(CUfunction *Result, unsigned Room,
                                    CUmodule In) {
  return inContext([&] { return listKernels(Result, Room, In); });
}

CUresult cuModuleGetGlobal(CUdeviceptr *Address, size_t *Size, CUmodule In,
                           const char *Name) {
  return inContext([&] { return getGlobal(Address, Size, In, Name); });
}

CUresult cuFuncGetModule(CUmodule *Result, CUfunction Of) {
  return inContext([&] { return getOwner(Result, Of); });
}

//===----------------------------------------------------------------------===//
// Libraries
//===----------------------------------------------------------------------===//

static cudaError_t checkLibraryOptions(const CUlibraryOption *Options,
                                       unsigned Count) {
  if (Count && !Options)
    return cudaErrorInvalidValue;
  for (CUlibraryOption Option : std::span(Options, Count))
    if (Option != CU_LIBRARY_BINARY_IS_PRESERVED)
      return cudaErrorNotSupported;
  return cudaSuccess;
}

CUresult cuLibraryLoadData(CUlibrary *Result, const void *Image,
                           CUjit_option *JitOptions, void **JitValues,
                           unsigned JitCount, CUlibraryOption *Options, void **,
                           unsigned Count) {
  return afterInit([&] {
    cudaError_t Error = checkLibraryOptions(Options, Count);
    return Error ? Error
                 : load(Result, Image, "library", Module::Kind::Library,
                        JitCount, JitOptions, JitValues);
  });
}

CUresult cuLibraryLoadFromFile(CUlibrary *Result, const char *Path,
                               CUjit_option *JitOptions, void **JitValues,
                               unsigned JitCount, CUlibraryOption *Options,
                               void **, unsigned Count) {
  return afterInit([&] {
    std::string Text;
    cudaError_t Error = checkLibraryOptions(Options, Count);
    if (!Error)
      Error = readFile(Path, Text);
    return Error ? Error
                 : load(Result, Text.c_str(), Path, Module::Kind::Library,
                        JitCount, JitOptions, JitValues);
  });
}

CUresult cuLibraryUnload(CUlibrary Handle) {
  return afterInit([&] { return unload(Handle, Module::Kind::Library); });
}

CUresult cuLibraryGetKernel(CUkernel *Result, CUlibrary In, const char *Name) {
  return afterInit([&] { return getKernel(Result, In, Name); });
}

CUresult cuLibraryGetKernelCount(unsigned *Result, CUlibrary In) {
  return afterInit([&] { return countKernels(Result, In); });
}

CUresult cuLibraryEnumerateKernels(CUkernel *Result, unsigned Room,
                                   CUlibrary In) {
  return afterInit([&] { return listKernels(Result, Room, In); });
}

CUresult cuLibraryGetGlobal(CUdeviceptr *Address, size_t *Size, CUlibrary In,
                            const char *Name) {
  return inContext([&] { return getGlobal(Address, Size, In, Name); });
}

CUresult cuLibraryGetManaged(CUdeviceptr *Address, size_t *Size, CUlibrary In,
                             const char *Name) {
  return afterInit(
      [&] { return getGlobal(Address, Size, In, Name, /*OnlyManaged=*/true); });
}

CUresult cuLibraryGetModule(CUmodule *Result, CUlibrary Handle) {
  return inContext([&] {
    return withModule(Handle, [&](Module &M) {
      return give(Result, reinterpret_cast<CUmodule>(&M));
    });
  });
}

#if CUDA_VERSION >= 12050
CUresult cuKernelGetLibrary(CUlibrary *Result, CUkernel Of) {
  return afterInit([&] { return getOwner(Result, Of); });
}
#endif
