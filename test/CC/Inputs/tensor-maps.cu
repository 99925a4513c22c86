// Tensor maps from the driver's encoders, and the calls that go with them.

#include "check.h"

#include <cstring>
#include <cuda.h>
#include <cudaTypedefs.h>

constexpr int Width = 40, Height = 6, BoxWidth = 8, BoxRows = 4;
constexpr cuuint32_t Ones[] = {1, 1, 1};

__constant__ CUtensorMap ConstantMap;

__device__ unsigned shared(const void *Pointer) {
  return __cvta_generic_to_shared(Pointer);
}

// Loads the box at (X, Y), or with Images the column at that channel and pixel.
template <bool Images>
__device__ void load(const CUtensorMap *Map, int X, int Y, double *Out) {
  __shared__ alignas(128) double Box[BoxRows * BoxWidth];
  __shared__ uint64_t Barrier;
  asm volatile("mbarrier.init.shared.b64 [%0], 1; fence.proxy.async;"
               "mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(
                   shared(&Barrier)),
               "n"(sizeof Box)
               : "memory");
#define OPERANDS                                                               \
  "r"(shared(Box)), "l"(Map), "r"(X), "r"(Y), "r"(shared(&Barrier)) : "memory"
  if (Images)
    asm volatile("cp.async.bulk.tensor.3d.im2col.shared::cluster.global."
                 "mbarrier::complete_tx::bytes"
                 " [%0], [%1, {%2, %3, 0}], [%4], {1};" ::OPERANDS);
  else
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::"
                 "complete_tx::bytes"
                 " [%0], [%1, {%2, %3}], [%4];" ::OPERANDS);
  asm volatile("{ .reg .pred p; wait: mbarrier.try_wait.parity.shared.b64 p, "
               "[%0], 0; @!p bra wait; }" ::"r"(shared(&Barrier))
               : "memory");
  memcpy(Out, Box, sizeof Box);
}

template <bool Images>
__global__ void byValue(int X, const __grid_constant__ CUtensorMap Map, int Y,
                        double *Out) {
  load<Images>(&Map, X, Y, Out);
}

__global__ void byAddress(const CUtensorMap *Map, int X, int Y, double *Out) {
  load<false>(Map ? Map : &ConstantMap, X, Y, Out);
}

// Each element holds its own index, plus 1. A row of -1 is outside.
static void expectRows(const double *Out, int X, const int (&Rows)[BoxRows]) {
  OK(cudaDeviceSynchronize());
  for (int Row : Rows)
    for (int Column = X; Column != X + BoxWidth; ++Column)
      EXPECT(*Out++ ==
             (Row >= 0 && Column < Width ? Row * Width + Column + 1 : 0));
}

static CUresult encode(PFN_cuTensorMapEncodeTiled_v12000 Encode,
                       CUtensorMap *Map, void *Tensor,
                       const cuuint32_t *Steps = Ones) {
  cuuint64_t Dims[] = {Width, Height}, Stride = Width * sizeof(double);
  cuuint32_t Box[] = {BoxWidth, BoxRows};
  return Encode(Map, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, 2, Tensor, Dims, &Stride,
                Box, Steps, CU_TENSOR_MAP_INTERLEAVE_NONE,
                CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
}

static void testTiles(double *Tensor, double *Out) {
  PFN_cuTensorMapEncodeTiled_v12000 Encode = nullptr;
  OK(cudaGetDriverEntryPoint("cuTensorMapEncodeTiled", (void **)&Encode,
                             cudaEnableDefault));
  CUtensorMap Map, *InMemory = managed<CUtensorMap>(1);
  EXPECT(encode(Encode, &Map, Tensor) == CUDA_SUCCESS);
  byValue<false><<<1, 1>>>(36, Map, 3, Out);
  expectRows(Out, 36, {3, 4, 5, -1});

  OK(cudaMemcpyToSymbol(ConstantMap, &Map, sizeof Map));
  byAddress<<<1, 1>>>(nullptr, 2, -1, Out);
  expectRows(Out, 2, {-1, 0, 1, 2});

  const cuuint32_t BadSteps[] = {1, 0};
  EXPECT(encode(Encode, InMemory, Tensor, BadSteps) ==
         CUDA_ERROR_INVALID_VALUE);
  EXPECT(encode(cuTensorMapEncodeTiled, InMemory, nullptr) == CUDA_SUCCESS);
  EXPECT(cuTensorMapReplaceAddress(InMemory, Tensor) == CUDA_SUCCESS);
  EXPECT(cuTensorMapReplaceAddress(InMemory, Tensor + 1) ==
         CUDA_ERROR_INVALID_VALUE);
  byAddress<<<1, 1>>>(InMemory, 8, 1, Out);
  expectRows(Out, 8, {1, 2, 3, 4});
}

// The rows are two images of three pixels. The filter's base runs from -1 to 1.
static void testImages(double *Tensor, double *Out) {
  cuuint64_t Dims[] = {Width, 3, 2};
  cuuint64_t Strides[] = {Width * sizeof(double), 3 * Width * sizeof(double)};
  int Corner = -1;
  CUtensorMap Map;
  EXPECT(cuTensorMapEncodeIm2col(
             &Map, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, 3, Tensor, Dims, Strides,
             &Corner, &Corner, BoxWidth, BoxRows, Ones,
             CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_NONE,
             CU_TENSOR_MAP_L2_PROMOTION_NONE,
             CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) == CUDA_SUCCESS);
  byValue<true><<<1, 1>>>(4, Map, 0, Out);
  expectRows(Out, 4, {1, 2, 3, 4});

#if CUDA_VERSION >= 12080
  auto EncodeWide = [&](CUtensorMapIm2ColWideMode Mode) {
    return cuTensorMapEncodeIm2colWide(
        &Map, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, 3, Tensor, Dims, Strides, 0, 0,
        BoxWidth, /*pixelsPerColumn=*/0, Ones, CU_TENSOR_MAP_INTERLEAVE_NONE,
        Mode, CU_TENSOR_MAP_SWIZZLE_64B, CU_TENSOR_MAP_L2_PROMOTION_NONE,
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
  };
  EXPECT(EncodeWide(CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128) == CUDA_SUCCESS);
  EXPECT(EncodeWide(CU_TENSOR_MAP_IM2COL_WIDE_MODE_W) ==
         CUDA_ERROR_INVALID_VALUE);
#endif
}

static void testEntryPoints() {
  void *Function = nullptr;
  CUdriverProcAddressQueryResult Status;
  auto Find = [&](const char *Name, int Version) {
    return cuGetProcAddress(Name, &Function, Version, 0, &Status);
  };
  EXPECT(!Find("cuMemsetD16Async", 12000) &&
         Function == (void *)cuMemsetD16Async);
  EXPECT(!Find("cuTensorMapEncodeTiled", 11080) && !Function &&
         Status == CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT);
  EXPECT(!Find("cuNothing", 12000) && !Function &&
         Status == CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND);
  EXPECT(Find("cuInit", CUDA_VERSION + 10) == CUDA_ERROR_INVALID_VALUE);
#if CUDA_VERSION >= 12050
  OK(cudaGetDriverEntryPointByVersion("cuInit", &Function, 12000,
                                      cudaEnableDefault));
  EXPECT(Function == (void *)cuInit);
#endif
}

static void testDriver() {
  CUdevice Device;
  int Value = 0;
  char Name[7];
  EXPECT(!cuInit(0) && !cuDeviceGet(&Device, 0));
  EXPECT(!cuDeviceGetCount(&Value) && Value == 1);
  EXPECT(!cuDriverGetVersion(&Value) && Value >= 12000);
  EXPECT(!cuDeviceGetName(Name, sizeof Name, Device) &&
         !strcmp(Name, "ptx2ir"));
  EXPECT(!cuDeviceGetAttribute(
             &Value, CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED, Device) &&
         Value == 1);
  EXPECT(!cuDeviceGetAttribute(
             &Value, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, Device) &&
         Value == 9);
  EXPECT(cuDeviceGetAttribute(&Value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 1) ==
         CUDA_ERROR_INVALID_DEVICE);
  OK(cudaGetLastError());

  const char *Text = nullptr;
  EXPECT(!cuGetErrorName(CUDA_ERROR_INVALID_VALUE, &Text) &&
         !strcmp(Text, "CUDA_ERROR_INVALID_VALUE"));
  EXPECT(!cuGetErrorString(CUDA_ERROR_INVALID_VALUE, &Text) &&
         !strcmp(Text, "invalid argument"));
  EXPECT(cuGetErrorString(CUresult(997), &Text) == CUDA_ERROR_INVALID_VALUE &&
         !Text);
  EXPECT(cuGetErrorString(CUDA_SUCCESS, nullptr) == CUDA_ERROR_INVALID_VALUE);

  unsigned *Words = managed<unsigned>(3);
  EXPECT(!cuMemsetD32Async((CUdeviceptr)Words, 0x01020304, 2, nullptr));
  EXPECT(!cuMemsetD16Async((CUdeviceptr)Words + 6, 0x0506, 2, nullptr));
  EXPECT(!cuMemsetD8Async((CUdeviceptr)Words + 1, 7, 2, nullptr));
  EXPECT(cuMemsetD32Async((CUdeviceptr)Words + 2, 0, 1, nullptr) ==
         CUDA_ERROR_INVALID_VALUE);
  OK(cudaStreamSynchronize(nullptr));
  EXPECT(Words[0] == 0x01070704 && Words[1] == 0x05060304 &&
         Words[2] == 0x0506);
}

int main() {
  double *Tensor = managed<double>(Width * Height);
  double *Out = managed<double>(BoxRows * BoxWidth);
  for (int I = 0; I != Width * Height; ++I)
    Tensor[I] = I + 1;
  testTiles(Tensor, Out);
  testImages(Tensor, Out);
  testEntryPoints();
  testDriver();

  byValue<false><<<1, 1>>>(0, CUtensorMap{}, 0, Out);
  EXPECT(cudaDeviceSynchronize() == cudaErrorIllegalInstruction);
  return Failures;
}
