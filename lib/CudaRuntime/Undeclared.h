//===- Undeclared.h - Functions that CUDA's main headers may lack ---------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_UNDECLARED_H
#define PTX2IR_LIB_CUDARUNTIME_UNDECLARED_H

#include <cuda.h>
#include <cuda_runtime_api.h>

// NOLINTBEGIN(readability-identifier-naming, readability-redundant-declaration)
extern "C" {
// CUDA 13 dropped these.
cudaError_t cudaThreadExit();
cudaError_t cudaThreadSynchronize();
CUresult cuCtxCreate_v2(CUcontext *, unsigned, CUdevice);
CUresult cuCtxCreate_v3(CUcontext *, CUexecAffinityParam *, int, unsigned,
                        CUdevice);
CUresult cuStreamGetCaptureInfo_v2(CUstream, CUstreamCaptureStatus *,
                                   cuuint64_t *, CUgraph *,
                                   const CUgraphNode **, size_t *);

// CUDA 12.5 added this.
cudaError_t cudaGetDriverEntryPointByVersion(const char *, void **, unsigned,
                                             unsigned long long,
                                             cudaDriverEntryPointQueryResult *);

// Their own header needs OpenGL's.
cudaError_t cudaGLGetDevices(unsigned *, int *, unsigned, int);
cudaError_t cudaGraphicsGLRegisterBuffer(cudaGraphicsResource_t *, unsigned,
                                         unsigned);
cudaError_t cudaGraphicsGLRegisterImage(cudaGraphicsResource_t *, unsigned,
                                        unsigned, unsigned);

// The profiler's headers come in a package of their own.
cudaError_t cudaProfilerStart();
cudaError_t cudaProfilerStop();
CUresult cuProfilerStart();
CUresult cuProfilerStop();
}
// NOLINTEND(readability-identifier-naming, readability-redundant-declaration)

#endif // PTX2IR_LIB_CUDARUNTIME_UNDECLARED_H
