//===- RulesTest.cpp - What a GPU refuses and a CPU could allow -----------===//
//
// These run twice, once with PTX2IR_CHECK=strict. The errors are an H100's.
//
//===----------------------------------------------------------------------===//

#include "GraphTest.h"

#include <future>

namespace {
class RulesTest : public GraphTest {
protected:
  static cudaError_t allocateIn(cudaStreamCaptureMode Mode) {
    void *Memory;
    EXPECT_OK(cudaThreadExchangeStreamCaptureMode(&Mode));
    cudaError_t Result = cudaMalloc(&Memory, 4);
    EXPECT_OK(cudaThreadExchangeStreamCaptureMode(&Mode));
    return Result;
  }
};
} // namespace

TEST_F(RulesTest, TheModesSayWhoMayAllocate) {
  // Each has a digit for a thread in the global, local and relaxed modes.
  struct {
    cudaStreamCaptureMode Mode;
    const char *Own, *Other;
  } const Forbidden[] = {{cudaStreamCaptureModeGlobal, "110", "100"},
                         {cudaStreamCaptureModeThreadLocal, "110", "000"},
                         {cudaStreamCaptureModeRelaxed, "000", "000"}};
  auto Check = [&](cudaStreamCaptureMode Mode, char Digit, auto Call) {
    ASSERT_OK(cudaStreamBeginCapture(S, Mode));
    cudaError_t Result = Call(), End = cudaStreamEndCapture(S, &G);
    EXPECT_EQ(Result, Digit == '1' ? ifStrict(cudaErrorStreamCaptureUnsupported)
                                   : cudaSuccess);
    EXPECT_EQ(End, Result ? cudaErrorStreamCaptureInvalidated : cudaSuccess);
  };
  for (auto [Mode, Own, Other] : Forbidden)
    for (int I = 0; I < 3; ++I) {
      auto Allocate = [I] { return allocateIn(cudaStreamCaptureMode(I)); };
      Check(Mode, Own[I], Allocate);
      Check(Mode, Other[I],
            [&] { return std::async(std::launch::async, Allocate).get(); });
    }
}

TEST_F(RulesTest, CallsThatEndACapture) {
  int *Memory = managed();
  cudaGraph_t Empty = graph();
  cudaGraphExec_t Exec = instantiate(Empty), Second, Spare;
  cudaChannelFormatDesc Format = {8, 0, 0, 0, cudaChannelFormatKindUnsigned};
  cudaArray_t Array;
  void *Block;
  unsigned Flags;
  const struct {
    bool EvenIfRelaxed;
    std::function<cudaError_t()> Call;
  } Rows[] = {
      {false, [&] { return cudaStreamSynchronize(Side); }},
      {false, [&] { return cudaStreamQuery(Side); }},
      {false, [&] { return cudaEventSynchronize(E); }},
      {false, [&] { return cudaEventQuery(E); }},
      {false, [&] { return cudaFree(nullptr); }},
      {false, [&] { return cudaFreeHost(nullptr); }},
      {false, [&] { return cudaMallocArray(&Array, &Format, 4); }},
      {false, [&] { return cudaGraphExecDestroy(Spare); }},
      {false, [&] { return cudaMallocAsync(&Block, 4, Side); }},
      {false, [&] { return cudaGraphInstantiate(&Second, Empty, 0); }},
      {false, [&] { return cudaDeviceSetLimit(cudaLimitStackSize, 1024); }},
      {true, [&] { return cudaStreamAttachMemAsync(S, Memory); }},
      {true, [&] { return cudaStreamGetFlags(S, &Flags); }},
      {true, [&] { return cudaGraphLaunch(Exec, S); }}};
  for (const auto &Row : Rows)
    for (auto Mode :
         {cudaStreamCaptureModeGlobal, cudaStreamCaptureModeRelaxed}) {
      SCOPED_TRACE(testing::Message() << "row " << &Row - Rows << ", " << Mode);
      finish();
      Spare = instantiate(Empty);
      ASSERT_OK(cudaStreamBeginCapture(S, Mode));
      cudaError_t Result = Row.Call(), End = cudaStreamEndCapture(S, &G);
      EXPECT_EQ(Result, Row.EvenIfRelaxed || Mode == cudaStreamCaptureModeGlobal
                            ? ifStrict(cudaErrorStreamCaptureUnsupported)
                            : cudaSuccess);
      EXPECT_EQ(End, Result ? cudaErrorStreamCaptureInvalidated : cudaSuccess);
    }
}

TEST_F(RulesTest, AFailedCallEndsItsCapture) {
  cudaError_t Invalidated = ifStrict(cudaErrorStreamCaptureInvalidated);
  EXPECT_EQ(Invalidated, capture([&] {
              EXPECT_OK(cudaEventRecord(E, S));
              EXPECT_EQ(cudaEventQuery(E), cudaErrorCapturedEvent);
            }));
  EXPECT_EQ(Invalidated, capture([&] {
              EXPECT_EQ(cudaLaunchKernel(this, 1, 1, nullptr, 0, S),
                        cudaErrorInvalidDeviceFunction);
            }));
}

TEST_F(RulesTest, AMipmapIsSmallerThanOtherArrays) {
  cudaChannelFormatDesc Format = {8, 0, 0, 0, cudaChannelFormatKindUnsigned};
  cudaArray_t Array;
  cudaMipmappedArray_t Mipmap;
  EXPECT_OK(cudaMallocArray(&Array, &Format, 32769, 2));
  EXPECT_OK(cudaMallocMipmappedArray(&Mipmap, &Format, {32768, 2, 0}, 2));
  EXPECT_EQ(cudaMallocMipmappedArray(&Mipmap, &Format, {32769, 2, 0}, 2),
            ifStrict(cudaErrorInvalidValue));
}

TEST_F(RulesTest, ACaptureExcludesTheDeviceAndTheLegacyStream) {
  cudaStreamCaptureStatus Status;
  EXPECT_OK(capture([&] {
    EXPECT_EQ(cudaStreamIsCapturing(cudaStreamLegacy, &Status),
              ifStrict(cudaErrorStreamCaptureImplicit));
  }));
  cudaError_t End = capture([&] {
    EXPECT_EQ(cudaEventRecord(E, cudaStreamLegacy),
              ifStrict(cudaErrorStreamCaptureImplicit));
  });
  EXPECT_EQ(End, ifStrict(cudaErrorStreamCaptureInvalidated));
  End = capture([&] {
    EXPECT_EQ(cudaDeviceSynchronize(),
              ifStrict(cudaErrorStreamCaptureUnsupported));
  });
  EXPECT_EQ(End, ifStrict(cudaErrorStreamCaptureInvalidated));
}

TEST_F(RulesTest, TheThreadThatBeginsACaptureEndsIt) {
  ASSERT_OK(cudaStreamBeginCapture(S, cudaStreamCaptureModeThreadLocal));
  std::thread([&] {
    EXPECT_EQ(cudaStreamEndCapture(S, &G),
              ifStrict(cudaErrorStreamCaptureWrongThread));
  }).join();
  EXPECT_EQ(cudaStreamEndCapture(S, &G), cudaErrorIllegalState);
}

TEST_F(RulesTest, ACopyInAGraphMayChangeOnlyInOneDimension) {
  char *Memory = managed<char>(256);
  auto Copy = [&](size_t Offset, size_t Rows) {
    EXPECT_OK(capture([&] {
      EXPECT_OK(cudaMemcpy2DAsync(Memory + Offset, 16, Memory + 128, 16, 4,
                                  Rows, cudaMemcpyDefault, S));
    }));
    return G;
  };
  auto Update = [](cudaGraph_t Old, cudaGraph_t New) {
    cudaGraphExecUpdateResultInfo Info;
    return cudaGraphExecUpdate(instantiate(Old), New, &Info);
  };
  cudaError_t Failure = ifStrict(cudaErrorGraphExecUpdateFailure);
  EXPECT_OK(Update(Copy(0, 1), Copy(4, 1)));
  EXPECT_OK(Update(Copy(0, 2), Copy(0, 2)));
  EXPECT_EQ(Update(Copy(0, 2), Copy(4, 2)), Failure);
  EXPECT_EQ(Update(Copy(0, 1), Copy(0, 2)), Failure);

  N = nodesOf(Copy(0, 1))[0];
  auto Change = [&](size_t Bytes) {
    return cudaGraphExecMemcpyNodeSetParams1D(instantiate(G), N, Log.data(),
                                              Memory, Bytes, cudaMemcpyDefault);
  };
  EXPECT_OK(Change(1));
  EXPECT_EQ(Change(0), ifStrict(cudaErrorInvalidValue));
}

TEST_F(RulesTest, AnUpdateKeepsTheEdges) {
  add(G, say('b'), {add(G, say('a'))});
  cudaGraphExec_t Exec = instantiate(G);
  cudaGraph_t Other = graph();
  add(Other, awaitGo());
  add(Other, call([&] { Go = true; }));
  cudaGraphExecUpdateResultInfo Info;
  cudaError_t Error = cudaGraphExecUpdate(Exec, Other, &Info);
  EXPECT_EQ(Error, ifStrict(cudaErrorGraphExecUpdateFailure));
  EXPECT_EQ(run(Exec), Error ? "ab" : "");
}
