//===- CopyTest.cpp - Copies, fills, arrays and textures ------------------===//

#include "Gate.h"

#include <cstring>
#include <numeric>
#include <thread>
#include <vector>

using CopyTest = CudaTest;
using Bytes = std::vector<uint8_t>;

static Bytes counting(size_t Size) {
  Bytes Result(Size);
  std::iota(Result.begin(), Result.end(), 0);
  return Result;
}

static CUdeviceptr upload(const Bytes &Data) {
  CUdeviceptr Start = 0;
  EXPECT_OK(cuMemAlloc(&Start, Data.size()));
  EXPECT_OK(cuMemcpyHtoD(Start, Data.data(), Data.size()));
  return Start;
}

static Bytes download(CUdeviceptr Start, size_t Size) {
  Bytes Data(Size);
  EXPECT_OK(cuMemcpyDtoH(Data.data(), Start, Size));
  return Data;
}

TEST_F(CopyTest, OneRowNeedsNoPitch) {
  CUdeviceptr To = upload(Bytes(8));
  Bytes From = counting(8);
  auto CopyRows = [&](size_t Height) {
    return cudaMemcpy2D(toPointer(To), 4, From.data(), 0, 4, Height,
                        cudaMemcpyHostToDevice);
  };
  EXPECT_EQ(CopyRows(2), cudaErrorInvalidPitchValue);
  ASSERT_OK(CopyRows(1));
  EXPECT_EQ(download(To, 8), Bytes({0, 1, 2, 3, 0, 0, 0, 0}));
}

TEST_F(CopyTest, WorkWithinTheDeviceDoesNotWait) {
  CUdeviceptr A = upload({1, 2, 3, 4}), B = upload(Bytes(4));
  {
    Gate Held(nullptr);
    ASSERT_OK(cudaMemset(toPointer(A), 9, 2));
    ASSERT_OK(cudaMemcpy(toPointer(B), toPointer(A), 4, cudaMemcpyDefault));
    ASSERT_OK(cuMemsetD8(A, 0, 4));
    EXPECT_EQ(cudaStreamQuery(nullptr), cudaErrorNotReady);
  }
  EXPECT_EQ(download(B, 4), (Bytes{9, 9, 3, 4}));
}

TEST_F(CopyTest, WorkThatTheHostCanSeeWaits) {
  CUdeviceptr Managed = 0, Synchronous = upload({0});
  ASSERT_OK(cuMemAllocManaged(&Managed, 1, CU_MEM_ATTACH_GLOBAL));
  int Yes = 1;
  ASSERT_OK(cuPointerSetAttribute(&Yes, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS,
                                  Synchronous));
  for (CUdeviceptr Address : {Managed, Synchronous}) {
    auto Dawdle = [](void *) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    };
    ASSERT_OK(cudaLaunchHostFunc(nullptr, Dawdle, nullptr));
    ASSERT_OK(cuMemsetD8(Address, 5, 1));
    EXPECT_EQ(*static_cast<char *>(toPointer(Address)), 5);
  }
}

TEST_F(CopyTest, FillsHaveAUnitAndAPitch) {
  CUdeviceptr A = upload(Bytes(12));
  ASSERT_OK(cuMemsetD2D16(A + 2, 6, 0x0201, 2, 2));
  EXPECT_EQ(download(A, 12), (Bytes{0, 0, 1, 2, 1, 2, 0, 0, 1, 2, 1, 2}));
  ASSERT_OK(cuMemsetD2D32Async(A, 8, 0x06050403, 1, 2, nullptr));
  EXPECT_EQ(download(A, 12), (Bytes{3, 4, 5, 6, 1, 2, 0, 0, 3, 4, 5, 6}));
  EXPECT_EQ(cuMemsetD2D16(A, 5, 0, 1, 2), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cuMemsetD2D8(A, 2, 0, 3, 2), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cuMemsetD32(A, 0, 4), CUDA_ERROR_INVALID_VALUE);
}

TEST_F(CopyTest, APlaneHasOffsetsAndPitches) {
  Bytes From = counting(12);
  CUdeviceptr To = upload(Bytes(9));
  CUDA_MEMCPY2D P = {.srcXInBytes = 2,
                     .srcY = 1,
                     .srcMemoryType = CU_MEMORYTYPE_HOST,
                     .srcHost = From.data(),
                     .srcPitch = 4,
                     .dstXInBytes = 1,
                     .dstMemoryType = CU_MEMORYTYPE_DEVICE,
                     .dstDevice = To,
                     .dstPitch = 3,
                     .WidthInBytes = 2,
                     .Height = 2};
  ASSERT_OK(cuMemcpy2DAsync(&P, nullptr));
  EXPECT_EQ(download(To, 9), (Bytes{0, 6, 7, 0, 10, 11, 0, 0, 0}));
  P.dstY = 2;
  EXPECT_EQ(cuMemcpy2D(&P), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cuMemcpyDtoD(To, toAddress(From.data()), 1),
            CUDA_ERROR_INVALID_VALUE);
  EXPECT_OK(cuMemcpy(To, toAddress(From.data()), 1));
}

TEST_F(CopyTest, BothApisAddressOneArray) {
  CUDA_ARRAY3D_DESCRIPTOR Shape = {3, 2, 2, CU_AD_FORMAT_UNSIGNED_INT8, 2},
                          Read = {};
  CUarray Array = nullptr;
  ASSERT_OK(cuArray3DCreate(&Array, &Shape));
  ASSERT_OK(cuArray3DGetDescriptor(&Read, Array));
  EXPECT_EQ(std::tie(Read.Depth, Read.Format, Read.NumChannels),
            std::tie(Shape.Depth, Shape.Format, Shape.NumChannels));
  Bytes From = counting(24), To(4);
  CUDA_MEMCPY3D_PEER In = {.srcMemoryType = CU_MEMORYTYPE_HOST,
                           .srcHost = From.data(),
                           .dstMemoryType = CU_MEMORYTYPE_ARRAY,
                           .dstArray = Array,
                           .WidthInBytes = 6,
                           .Height = 2,
                           .Depth = 2};
  ASSERT_OK(cuMemcpy3DPeer(&In));
  // The runtime counts texels, where the driver counts bytes.
  cudaMemcpy3DParms Out = {.srcArray = reinterpret_cast<cudaArray_t>(Array),
                           .srcPos = {2, 1, 0},
                           .dstPtr = {To.data(), 2, 2, 1},
                           .extent = {1, 1, 2},
                           .kind = cudaMemcpyDeviceToHost};
  ASSERT_OK(cudaMemcpy3D(&Out));
  EXPECT_EQ(To, (Bytes{10, 11, 22, 23}));
  ASSERT_OK(cuMemcpyAtoH(To.data(), Array, 2, 4));
  EXPECT_EQ(To, (Bytes{2, 3, 4, 5}));
  In.dstZ = 1;
  EXPECT_EQ(cuMemcpy3DPeer(&In), CUDA_ERROR_INVALID_VALUE);
}

TEST_F(CopyTest, ATextureGivesBackItsDescription) {
  CUDA_RESOURCE_DESC Resource = {CU_RESOURCE_TYPE_PITCH2D}, ResourceRead = {};
  Resource.res.pitch2D = {
      upload(Bytes(64)), CU_AD_FORMAT_SIGNED_INT16, 4, 3, 2, 32};
  CUDA_TEXTURE_DESC Sampling = {.addressMode = {CU_TR_ADDRESS_MODE_MIRROR},
                                .filterMode = CU_TR_FILTER_MODE_LINEAR,
                                .flags = CU_TRSF_NORMALIZED_COORDINATES,
                                .borderColor = {0, 0.5}},
                    SamplingRead = {};
  CUtexObject Texture = 0;
  ASSERT_OK(cuTexObjectCreate(&Texture, &Resource, &Sampling, nullptr));
  ASSERT_OK(cuTexObjectGetResourceDesc(&ResourceRead, Texture));
  ASSERT_OK(cuTexObjectGetTextureDesc(&SamplingRead, Texture));
  EXPECT_EQ(std::memcmp(&ResourceRead.res.pitch2D, &Resource.res.pitch2D,
                        sizeof(Resource.res.pitch2D)),
            0);
  EXPECT_EQ(SamplingRead.flags, Sampling.flags);
  EXPECT_EQ(SamplingRead.borderColor[1], 0.5);
  cudaTextureDesc Same = {};
  ASSERT_OK(cudaGetTextureObjectTextureDesc(&Same, Texture));
  EXPECT_EQ(Same.addressMode[0], cudaAddressModeMirror);
  EXPECT_EQ(Same.readMode, cudaReadModeNormalizedFloat);
  EXPECT_OK(cuTexObjectDestroy(Texture));

  // These stay integers, which can't be filtered.
  Resource.res.pitch2D.format = CU_AD_FORMAT_SIGNED_INT32;
  Resource.res.pitch2D.numChannels = 1;
  EXPECT_EQ(cuTexObjectCreate(&Texture, &Resource, &Sampling, nullptr),
            CUDA_ERROR_INVALID_VALUE);
  Sampling.filterMode = CU_TR_FILTER_MODE_POINT;
  EXPECT_OK(cuTexObjectCreate(&Texture, &Resource, &Sampling, nullptr));
}

#if CUDA_VERSION >= 13000
TEST_F(CopyTest, ABatchReadsEachSourceWhenItSays) {
  CUdeviceptr Start = upload(Bytes(3));
  Bytes Source = {1, 2, 3};
  CUdeviceptr First = toAddress(Source.data()),
              To[] = {Start, Start + 1, Start + 2},
              From[] = {First, First + 1, First + 2};
  size_t Sizes[] = {1, 1, 1}, Firsts[] = {0, 2};
  CUmemcpyAttributes Settings[] = {
      {CU_MEMCPY_SRC_ACCESS_ORDER_STREAM},
      {CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL}};
  auto Issue = [&](CUstream Stream) {
    return cuMemcpyBatchAsync(To, From, Sizes, 3, Settings, Firsts, 2, Stream);
  };
  EXPECT_EQ(Issue(nullptr), CUDA_ERROR_INVALID_VALUE);
  {
    Gate Held(CU_STREAM_PER_THREAD);
    ASSERT_OK(Issue(CU_STREAM_PER_THREAD));
    std::ranges::fill(Source, 7);
  }
  EXPECT_EQ(download(Start, 3), (Bytes{7, 7, 3}));
  Source[0] = 0;
  Sizes[2] = 2;
  EXPECT_EQ(Issue(CU_STREAM_PER_THREAD), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(download(Start, 1), Bytes{7});
}

TEST_F(CopyTest, ABatchOfVolumesCountsElements) {
  CUDA_ARRAY_DESCRIPTOR Shape = {2, 2, CU_AD_FORMAT_UNSIGNED_INT16, 1};
  CUarray Array = nullptr;
  ASSERT_OK(cuArrayCreate(&Array, &Shape));
  CUDA_MEMCPY3D_BATCH_OP Op = {.src = {CU_MEMCPY_OPERAND_TYPE_POINTER},
                               .dst = {CU_MEMCPY_OPERAND_TYPE_ARRAY},
                               .extent = {2, 2, 1},
                               .srcAccessOrder =
                                   CU_MEMCPY_SRC_ACCESS_ORDER_STREAM};
  Op.src.op.ptr = {upload(counting(12)), /*rowLength=*/3};
  Op.dst.op.array = {Array};
  ASSERT_OK(cuMemcpy3DBatchAsync(1, &Op, 0, CU_STREAM_PER_THREAD));
  Bytes To(8);
  ASSERT_OK(cudaMemcpyFromArray(To.data(), reinterpret_cast<cudaArray_t>(Array),
                                0, 0, 8, cudaMemcpyDeviceToHost));
  EXPECT_EQ(To, (Bytes{0, 1, 2, 3, 6, 7, 8, 9}));
}
#endif
