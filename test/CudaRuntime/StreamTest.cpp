//===- StreamTest.cpp - Tests of streams, and of capturing them -----------===//

#include "Gate.h"
#include "GraphTest.h"

#include <thread>

namespace {

using StreamTest = GraphTest;
using CaptureTest = GraphTest;

TEST_F(StreamTest, KeepsItsIdentityAndHints) {
  unsigned long long First, Second;
  ASSERT_OK(cudaStreamGetId(S, &First));
  ASSERT_OK(cuStreamGetId(Side, &Second));
  EXPECT_NE(First, Second);
  CUcontext Current, Owner;
  ASSERT_OK(cuCtxGetCurrent(&Current));
  ASSERT_OK(cuStreamGetCtx(S, &Owner));
  EXPECT_EQ(Owner, Current);

  cudaStreamAttrValue Value = {};
  Value.accessPolicyWindow.hitRatio = 0.5;
  constexpr auto Window = cudaStreamAttributeAccessPolicyWindow;
  ASSERT_OK(cudaStreamSetAttribute(S, Window, &Value));
  ASSERT_OK(cudaStreamCopyAttributes(Side, S));
  Value = {};
  ASSERT_OK(cudaStreamGetAttribute(Side, Window, &Value));
  EXPECT_EQ(Value.accessPolicyWindow.hitRatio, 0.5);
  EXPECT_EQ(cudaStreamSetAttribute(S, cudaLaunchAttributeCooperative, &Value),
            cudaErrorInvalidValue);
}

TEST_F(StreamTest, WorkBesideALongTaskIsDelayedOnlyOnce) {
  Gate Held(S);
  // At 50 ms each, these would outlast the gate's patience.
  for (int I = 0; I < 500; ++I) {
    ASSERT_OK(launch(Side, say('.')));
    ASSERT_OK(cudaStreamSynchronize(Side));
  }
}

TEST_F(StreamTest, WaitsForAValueFromAnother) {
  void *Memory;
  ASSERT_OK(cudaMalloc(&Memory, 16));
  ASSERT_OK(cudaMemset(Memory, 0, 16));
  auto Word = reinterpret_cast<CUdeviceptr>(Memory), Wide = Word + 8;
  // The comparison is cyclic, so 0 has passed this already.
  ASSERT_OK(cuStreamWaitValue32(S, Word, ~0u, CU_STREAM_WAIT_VALUE_GEQ));
  ASSERT_OK(launch(S, say('a')));
  ASSERT_OK(cuStreamWriteValue64(S, Wide, 1ull << 40, 0));
  ASSERT_OK(cuStreamWaitValue32(S, Word, 6, CU_STREAM_WAIT_VALUE_AND));
  ASSERT_OK(launch(S, say('c')));
  ASSERT_OK(
      cuStreamWaitValue64(Side, Wide, 1ull << 40, CU_STREAM_WAIT_VALUE_EQ));
  ASSERT_OK(launch(Side, say('b')));
  ASSERT_OK(cuStreamSynchronize(Side));
  EXPECT_EQ(cuStreamQuery(S), CUDA_ERROR_NOT_READY);
  ASSERT_OK(cuStreamWriteValue32(Side, Word, 3, 0));
  EXPECT_EQ(finish(), "abc");
  EXPECT_EQ(cuStreamWriteValue64(S, Word + 4, 0, 0), CUDA_ERROR_INVALID_VALUE);
}

#if CUDA_VERSION >= 12050
TEST_F(StreamTest, AContextRecordsAndWaitsForAllItsStreams) {
  CUcontext Current;
  ASSERT_OK(cuCtxGetCurrent(&Current));
  ASSERT_OK(launch(S, awaitGo()));
  ASSERT_OK(cuCtxRecordEvent(Current, E));
  EXPECT_EQ(cuEventQuery(E), CUDA_ERROR_NOT_READY);
  EXPECT_OK(cuStreamQuery(Side));
  ASSERT_OK(cuCtxWaitEvent(Current, E));
  EXPECT_EQ(cuStreamQuery(Side), CUDA_ERROR_NOT_READY);
  Go = true;
  EXPECT_OK(cuStreamSynchronize(Side));
  EXPECT_OK(cuEventQuery(E));
}
#endif

TEST_F(CaptureTest, EventsBecomeEdges) {
  ASSERT_OK(capture([&] {
    ASSERT_OK(launch(S, say('a')));
    ASSERT_OK(cudaEventRecord(E, S));
    ASSERT_OK(cudaStreamWaitEvent(Side, E));
    ASSERT_OK(launch(S, awaitGo()));
    ASSERT_OK(launch(Side, call([&] { Go = true; })));
    ASSERT_OK(cudaEventRecord(E, Side));
    ASSERT_OK(cudaStreamDestroy(Side));
    ASSERT_OK(cudaStreamWaitEvent(S, E));
    ASSERT_OK(launch(S, say('b')));
  }));
  Nodes All = nodesOf(G), From(4), To(4);
  size_t Count = 4;
  ASSERT_OK(cudaGraphGetEdges(G, From.data(), To.data(), nullptr, &Count));
  EXPECT_EQ(From, (Nodes{All[0], All[0], All[1], All[2]}));
  EXPECT_EQ(To, (Nodes{All[1], All[2], All[3], All[3]}));
  EXPECT_EQ(run(G), "ab");
}

TEST_F(CaptureTest, TheProgramMayAddNodesMeanwhile) {
  ASSERT_OK(capture([&] {
    ASSERT_OK(launch(S, say('a')));
    cudaStreamCaptureStatus Status;
    cudaGraph_t Into;
    const cudaGraphNode_t *Follows;
    size_t Count;
    ASSERT_OK(cudaStreamGetCaptureInfo(S, &Status, nullptr, &Into, &Follows,
                                       nullptr, &Count));
    ASSERT_EQ(Count, 1u);
    EXPECT_EQ(cudaGraphDestroy(Into), cudaErrorIllegalState);
    EXPECT_EQ(cudaGraphDestroyNode(*Follows), cudaErrorIllegalState);
    // Leaving the first node behind doesn't count as failing to join it.
    N = add(Into, say('b'));
    ASSERT_OK(cudaStreamUpdateCaptureDependencies(
        S, &N, nullptr, 1, cudaStreamSetCaptureDependencies));
    ASSERT_OK(launch(S, say('c')));
  }));
  size_t Roots;
  ASSERT_OK(cudaGraphGetRootNodes(G, nullptr, &Roots));
  EXPECT_EQ(Roots, 2u);
  EXPECT_EQ(cudaStreamUpdateCaptureDependencies(S, &N, nullptr, 1),
            cudaErrorIllegalState);

  ASSERT_OK(cudaStreamBeginCaptureToGraph(S, G, &N, nullptr, 1,
                                          cudaStreamCaptureModeGlobal));
  ASSERT_OK(launch(S, say('d')));
  ASSERT_OK(cudaStreamEndCapture(S, nullptr));
  size_t Dependents;
  ASSERT_OK(cudaGraphNodeGetDependentNodes(N, nullptr, nullptr, &Dependents));
  EXPECT_EQ(Dependents, 2u);
  EXPECT_EQ(run(G), "abcd");
}

TEST_F(CaptureTest, TakesAllocationsExternalEventsAndLaunches) {
  add(G, say('x'));
  cudaGraphExec_t Inner = instantiate(G);
  int Result = 0;
  ASSERT_OK(capture([&] {
    void *Scratch;
    ASSERT_OK(cudaStreamWaitEvent(S, E, cudaEventWaitExternal));
    ASSERT_OK(cudaMallocAsync(&Scratch, 4, S));
    ASSERT_OK(cudaMemsetAsync(Scratch, 1, 4, S));
    ASSERT_OK(cudaMemcpyAsync(&Result, Scratch, 4, cudaMemcpyDeviceToHost, S));
    ASSERT_OK(cudaFreeAsync(Scratch, S));
    ASSERT_OK(cudaGraphLaunch(Inner, S));
    ASSERT_OK(cudaEventRecordWithFlags(E, S, cudaEventRecordExternal));
  }));
  std::vector<cudaGraphNodeType> Types;
  for (cudaGraphNode_t Each : nodesOf(G))
    Types.push_back(typeOf(Each));
  EXPECT_EQ(Types,
            (std::vector{cudaGraphNodeTypeWaitEvent, cudaGraphNodeTypeMemAlloc,
                         cudaGraphNodeTypeMemset, cudaGraphNodeTypeMemcpy,
                         cudaGraphNodeTypeMemFree, cudaGraphNodeTypeGraph,
                         cudaGraphNodeTypeEventRecord}));
  cudaGraphExec_t Exec = instantiate(G);
  ASSERT_OK(cudaGraphLaunch(Exec, S));
  ASSERT_OK(cudaGraphLaunch(Exec, S));
  ASSERT_OK(cudaEventSynchronize(E));
  EXPECT_EQ(Log, "xx");
  EXPECT_EQ(Result, 0x01010101);
  EXPECT_EQ(cudaEventRecordWithFlags(E, S, cudaEventRecordExternal),
            cudaErrorInvalidValue);
}

TEST_F(CaptureTest, EndsWithItsStream) {
  ASSERT_OK(cudaStreamBeginCapture(S, cudaStreamCaptureModeGlobal));
  ASSERT_OK(cudaStreamDestroy(S));
  ASSERT_OK(launch(cudaStreamLegacy, say('a')));
  EXPECT_EQ(finish(), "a");
}

} // namespace

TEST_F(StreamTest, ALaterThreadHasAnotherDefaultStream) {
  unsigned long long Ids[2] = {};
  for (unsigned long long &Id : Ids)
    std::thread([&] {
      EXPECT_OK(cudaStreamGetId(cudaStreamPerThread, &Id));
    }).join();
  EXPECT_NE(Ids[0], Ids[1]);
}
