//===- GraphTest.h - What the tests of streams and graphs share -----------===//

#ifndef PTX2IR_TEST_CUDARUNTIME_GRAPHTEST_H
#define PTX2IR_TEST_CUDARUNTIME_GRAPHTEST_H

#include "CudaTest.h"

#include <atomic>
#include <cstring>
#include <deque>
#include <functional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

using Nodes = std::vector<cudaGraphNode_t>;

/// Host functions stand in for kernels. Most add a letter to a log.
class GraphTest : public CudaTest {
protected:
  void SetUp() override {
    CudaTest::SetUp();
    ASSERT_OK(cudaStreamCreate(&S));
    ASSERT_OK(cudaStreamCreate(&Side));
    ASSERT_OK(cudaEventCreate(&E));
    G = graph();
  }

  cudaHostNodeParams call(std::function<void()> Body) {
    return {[](void *Kept) { (*static_cast<std::function<void()> *>(Kept))(); },
            &Bodies.emplace_back(std::move(Body))};
  }
  cudaHostNodeParams say(char Letter) {
    return call([this, Letter] { Log += Letter; });
  }
  cudaHostNodeParams awaitGo() {
    return call([this] {
      while (!Go)
        std::this_thread::yield();
    });
  }

  static cudaError_t launch(cudaStream_t In, cudaHostNodeParams P) {
    return cudaLaunchHostFunc(In, P.fn, P.userData);
  }

  static cudaGraph_t graph() {
    cudaGraph_t Made = nullptr;
    EXPECT_OK(cudaGraphCreate(&Made, 0));
    return Made;
  }

  static cudaGraphNode_t add(cudaGraph_t In, cudaHostNodeParams P,
                             const Nodes &After = {}) {
    cudaGraphNode_t N = nullptr;
    EXPECT_OK(cudaGraphAddHostNode(&N, In, After.data(), After.size(), &P));
    return N;
  }

  static cudaGraphExec_t instantiate(cudaGraph_t From, unsigned Flags = 0) {
    cudaGraphExec_t Made = nullptr;
    EXPECT_OK(cudaGraphInstantiate(&Made, From, Flags));
    return Made;
  }

  /// Waits for the device, and takes the log.
  std::string finish() {
    EXPECT_OK(cudaDeviceSynchronize());
    return std::exchange(Log, "");
  }
  std::string run(cudaGraphExec_t Exec) {
    EXPECT_OK(cudaGraphLaunch(Exec, S));
    return finish();
  }
  std::string run(cudaGraph_t Whole) { return run(instantiate(Whole)); }

  /// Captures what \p Body gives to S, and leaves the graph in G.
  template <typename Function> cudaError_t capture(Function Body) {
    EXPECT_OK(cudaStreamBeginCapture(S, cudaStreamCaptureModeGlobal));
    Body();
    return cudaStreamEndCapture(S, &G);
  }

  static Nodes nodesOf(cudaGraph_t In) {
    size_t Count = 0;
    EXPECT_OK(cudaGraphGetNodes(In, nullptr, &Count));
    Nodes All(Count);
    EXPECT_OK(cudaGraphGetNodes(In, All.data(), &Count));
    return All;
  }

  static cudaGraphNodeType typeOf(cudaGraphNode_t N) {
    cudaGraphNodeType Type = cudaGraphNodeTypeCount;
    EXPECT_OK(cudaGraphNodeGetType(N, &Type));
    return Type;
  }

  template <typename T = int> static T *managed(size_t Count = 1) {
    void *Memory = nullptr;
    EXPECT_OK(cudaMallocManaged(&Memory, Count * sizeof(T)));
    return static_cast<T *>(std::memset(Memory, 0, Count * sizeof(T)));
  }

  cudaStream_t S, Side;
  cudaEvent_t E;
  cudaGraph_t G;
  cudaGraphNode_t N;
  std::string Log;
  std::atomic<bool> Go = false;

private:
  std::deque<std::function<void()>> Bodies;
};

// Before CUDA 13, the functions that take the data of edges had a suffix.
#if CUDART_VERSION < 13000
#define cudaGraphAddDependencies cudaGraphAddDependencies_v2
#define cudaGraphAddNode cudaGraphAddNode_v2
#define cudaGraphGetEdges cudaGraphGetEdges_v2
#define cudaGraphNodeGetDependencies cudaGraphNodeGetDependencies_v2
#define cudaGraphNodeGetDependentNodes cudaGraphNodeGetDependentNodes_v2
#define cudaGraphRemoveDependencies cudaGraphRemoveDependencies_v2
#undef cudaStreamGetCaptureInfo
#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_v3
#define cudaStreamUpdateCaptureDependencies                                    \
  cudaStreamUpdateCaptureDependencies_v2
#endif

#endif // PTX2IR_TEST_CUDARUNTIME_GRAPHTEST_H
