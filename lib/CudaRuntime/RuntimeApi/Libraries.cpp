//===- Libraries.cpp - Libraries of PTX, as in the driver -----------------===//

#include "DriverApi/Driver.h"

#if CUDART_VERSION >= 12080

using namespace ptx2ir::cuda;

/// The runtime API took these from the driver's, with all their numbers.
template <typename... Parameters, typename... Types>
static cudaError_t borrow(CUresult (*Callee)(Parameters...),
                          Types... Arguments) {
  return unlessFaulted([&] {
    return cudaError_t(Callee(counterpart<Parameters>(Arguments)...));
  });
}

cudaError_t cudaLibraryLoadData(cudaLibrary_t *Result, const void *Image,
                                cudaJitOption *JitOptions, void **JitValues,
                                unsigned JitCount, cudaLibraryOption *Options,
                                void **Values, unsigned Count) {
  return borrow(cuLibraryLoadData, Result, Image, JitOptions, JitValues,
                JitCount, Options, Values, Count);
}

cudaError_t cudaLibraryLoadFromFile(cudaLibrary_t *Result, const char *Path,
                                    cudaJitOption *JitOptions, void **JitValues,
                                    unsigned JitCount,
                                    cudaLibraryOption *Options, void **Values,
                                    unsigned Count) {
  return borrow(cuLibraryLoadFromFile, Result, Path, JitOptions, JitValues,
                JitCount, Options, Values, Count);
}

cudaError_t cudaLibraryUnload(cudaLibrary_t Library) {
  return borrow(cuLibraryUnload, Library);
}

cudaError_t cudaLibraryGetKernel(cudaKernel_t *Result, cudaLibrary_t Library,
                                 const char *Name) {
  return borrow(cuLibraryGetKernel, Result, Library, Name);
}

cudaError_t cudaLibraryGetKernelCount(unsigned *Count, cudaLibrary_t Library) {
  return borrow(cuLibraryGetKernelCount, Count, Library);
}

cudaError_t cudaLibraryEnumerateKernels(cudaKernel_t *Kernels, unsigned Count,
                                        cudaLibrary_t Library) {
  return borrow(cuLibraryEnumerateKernels, Kernels, Count, Library);
}

cudaError_t cudaLibraryGetGlobal(void **Address, size_t *Size,
                                 cudaLibrary_t Library, const char *Name) {
  return borrow(cuLibraryGetGlobal, Address, Size, Library, Name);
}

cudaError_t cudaLibraryGetManaged(void **Address, size_t *Size,
                                  cudaLibrary_t Library, const char *Name) {
  return borrow(cuLibraryGetManaged, Address, Size, Library, Name);
}

cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t Handle,
                                            cudaFuncAttribute Attribute,
                                            int Value, int Device) {
  return Device ? report(cudaErrorInvalidDevice)
                : cudaFuncSetAttribute(Handle, Attribute, Value);
}

#endif
