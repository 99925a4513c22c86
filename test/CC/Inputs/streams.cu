// Graphs, per-thread default streams, and the ends of a process.

#include "check.h"

#include <sys/wait.h>
#include <thread>
#include <unistd.h>

__global__ void append(int *Digits, int Digit) {
  *Digits = *Digits * 10 + Digit;
}
__global__ void spin(volatile int *Flag) {
  while (!*Flag) {
  }
}

static void testPerThread() {
  int *Flag = managed<int>(1), *Digits = managed<int>(1), Seen = 0;
  spin<<<1, 1>>>(Flag);
  EXPECT(cudaStreamQuery(cudaStreamPerThread) == cudaErrorNotReady);
  // In the legacy stream, this would never end.
  std::thread([&] {
    append<<<1, 1>>>(Digits, 4);
    OK(cudaMemcpy(&Seen, Digits, 4, cudaMemcpyDefault));
  }).join();
  EXPECT(Seen == 4);
  *Flag = 1;
  OK(cudaStreamSynchronize(nullptr));
}

static void launchAndWait(cudaGraphExec_t Exec) {
  OK(cudaGraphLaunch(Exec, nullptr));
  OK(cudaStreamSynchronize(nullptr));
}

static void testCapture() {
  int *Digits = managed<int>(1), Start = 0, End = 0;
  cudaStream_t Side;
  cudaEvent_t Fork, Join;
  cudaGraph_t Graph;
  cudaGraphExec_t Exec;
  OK(cudaStreamCreate(&Side));
  OK(cudaEventCreate(&Fork));
  OK(cudaEventCreate(&Join));
  auto Capture = [&](int Digit, bool Joins) {
    OK(cudaStreamBeginCapture(nullptr, cudaStreamCaptureModeGlobal));
    OK(cudaMemcpyAsync(Digits, &Start, 4, cudaMemcpyDefault));
    OK(cudaEventRecord(Fork));
    OK(cudaStreamWaitEvent(Side, Fork));
    append<<<1, 1, 0, Side>>>(Digits, Digit);
    OK(cudaEventRecord(Join, Side));
    if (Joins)
      OK(cudaStreamWaitEvent(nullptr, Join));
    OK(cudaMemcpyAsync(&End, Digits, 4, cudaMemcpyDefault));
    return cudaStreamEndCapture(nullptr, &Graph);
  };
  EXPECT(Capture(1, false) == cudaErrorStreamCaptureUnjoined && !Graph);
  OK(Capture(2, true));
  EXPECT(cudaEventQuery(Join) == cudaErrorCapturedEvent);
  OK(cudaDeviceSynchronize());
  EXPECT(*Digits == 0);
  OK(cudaGraphInstantiate(&Exec, Graph));
  OK(cudaGraphDestroy(Graph));
  Start = 7;
  launchAndWait(Exec);
  EXPECT(End == 72);
  cudaGraphExecUpdateResultInfo Info;
  OK(Capture(3, true));
  OK(cudaGraphExecUpdate(Exec, Graph, &Info));
  launchAndWait(Exec);
  EXPECT(End == 73);

  OK(cudaStreamBeginCapture(Side, cudaStreamCaptureModeGlobal));
  EXPECT(cudaStreamSynchronize(Side) == cudaErrorStreamCaptureUnsupported);
  EXPECT(cudaMemsetAsync(Digits, 0, 4, cudaStreamLegacy) ==
         cudaErrorStreamCaptureImplicit);
  EXPECT(cudaStreamEndCapture(Side, &Graph) ==
         cudaErrorStreamCaptureInvalidated);
}

static void testNodes() {
  int *Digits = managed<int>(3), Digit = 5;
  void *Arguments[] = {&Digits, &Digit};
  cudaMemsetParams Fill = {Digits, 0, 300, 4, 2, 1};
  cudaKernelNodeParams Append = {(void *)append, 1, 1, 0, Arguments};
  cudaGraph_t Graph;
  cudaGraphNode_t First, Second;
  cudaGraphExec_t Exec;
  OK(cudaGraphCreate(&Graph, 0));
  OK(cudaGraphAddMemsetNode(&First, Graph, nullptr, 0, &Fill));
  OK(cudaGraphAddKernelNode(&Second, Graph, &First, 1, &Append));
  OK(cudaGraphInstantiate(&Exec, Graph));
  Digit = 6;
  launchAndWait(Exec);
  EXPECT(Digits[0] == 3005 && Digits[1] == 300 && Digits[2] == 0);
  OK(cudaGraphExecKernelNodeSetParams(Exec, Second, &Append));
  launchAndWait(Exec);
  EXPECT(Digits[0] == 3006);
  Append.blockDim = 2000;
  EXPECT(cudaGraphAddKernelNode(&Second, Graph, &First, 1, &Append) ==
         cudaErrorInvalidConfiguration);
}

__device__ int Symbol;

static void testKernelNodes() {
  int *Digits = managed<int>(1), Digit = 1, Three = 3, Read = 0;
  cudaGraph_t Graph;
  cudaGraphNode_t Nodes[2], Copy;
  cudaGraphExec_t Before, After;
  size_t Count = 2;
  OK(cudaStreamBeginCapture(nullptr, cudaStreamCaptureModeGlobal));
  append<<<1, 1>>>(Digits, Digit);
  append<<<1, 1>>>(Digits, 2);
  OK(cudaStreamEndCapture(nullptr, &Graph));
  OK(cudaGraphGetNodes(Graph, Nodes, &Count));
  OK(cudaGraphInstantiate(&Before, Graph));

  // Programs write to the arguments that they were lent.
  cudaKernelNodeParams P;
  OK(cudaGraphKernelNodeGetParams(Nodes[1], &P));
  EXPECT(P.func == (void *)append && *(int *)P.kernelParams[1] == 2);
  *(int *)P.kernelParams[1] = 4;
  OK(cudaGraphKernelNodeSetParams(Nodes[1], &P));

  cudaKernelNodeAttrValue Value = {};
  Value.cooperative = 1;
  OK(cudaGraphKernelNodeSetAttribute(Nodes[0], cudaLaunchAttributeCooperative,
                                     &Value));
  OK(cudaGraphKernelNodeCopyAttributes(Nodes[1], Nodes[0]));
  P.gridDim = 1 << 20;
  EXPECT(cudaGraphKernelNodeSetParams(Nodes[1], &P) ==
         cudaErrorCooperativeLaunchTooLarge);

  OK(cudaGraphAddMemcpyNodeToSymbol(&Copy, Graph, nullptr, 0, Symbol, &Three, 4,
                                    0, cudaMemcpyHostToDevice));
  OK(cudaGraphAddMemcpyNodeFromSymbol(&Copy, Graph, &Copy, 1, &Read, Symbol, 4,
                                      0, cudaMemcpyDeviceToHost));
  OK(cudaGraphInstantiate(&After, Graph));
  launchAndWait(Before);
  launchAndWait(After);
  EXPECT(*Digits == 1214 && Read == 3);
}

#if CUDART_VERSION >= 13000
__global__ void release(volatile int *Flag) { *Flag = 1; }
__global__ void repeatBelow(cudaGraphConditionalHandle Loop, int *Digits,
                            int Limit) {
  cudaGraphSetConditional(Loop, *Digits < Limit);
}

static void testBranchesAndLoops() {
  int *Flag = managed<int>(1), *Digits = managed<int>(1);
  void *Arguments[] = {&Flag};
  cudaKernelNodeParams Spin = {(void *)spin, 1, 1, 0, Arguments},
                       Release = {(void *)release, 1, 1, 0, Arguments};
  cudaGraph_t Graph;
  cudaGraphNode_t Spinning, Node;
  cudaGraphExec_t Exec;
  OK(cudaGraphCreate(&Graph, 0));
  OK(cudaGraphAddKernelNode(&Spinning, Graph, nullptr, 0, &Spin));
  OK(cudaGraphAddKernelNode(&Node, Graph, nullptr, 0, &Release));

  cudaGraphNodeParams Loop = {cudaGraphNodeTypeConditional};
  Loop.conditional = {0, cudaGraphCondTypeWhile, 1};
  OK(cudaGraphConditionalHandleCreate(&Loop.conditional.handle, Graph, 1,
                                      cudaGraphCondAssignDefault));
  cudaGraphEdgeData Early = {cudaGraphKernelNodePortLaunchCompletion}, Read;
  OK(cudaGraphAddNode(&Node, Graph, &Spinning, &Early, 1, &Loop));
  size_t Count = 1;
  EXPECT(cudaGraphNodeGetDependencies(Node, &Spinning, nullptr, &Count) ==
         cudaErrorLossyQuery);
  OK(cudaGraphNodeGetDependencies(Node, &Spinning, &Read, &Count));
  EXPECT(Read.from_port == Early.from_port);

  OK(cudaStreamBeginCaptureToGraph(nullptr, Loop.conditional.phGraph_out[0],
                                   nullptr, nullptr, 0,
                                   cudaStreamCaptureModeGlobal));
  append<<<1, 1>>>(Digits, 7);
  repeatBelow<<<1, 1>>>(Loop.conditional.handle, Digits, 100);
  OK(cudaStreamEndCapture(nullptr, nullptr));
  OK(cudaGraphInstantiate(&Exec, Graph));
  launchAndWait(Exec);
  EXPECT(*Digits == 777);
}
#endif

static void testFork() {
  if (!fork())
    std::exit(cudaDeviceSynchronize() != cudaErrorInitializationError);
  int Status;
  wait(&Status);
  EXPECT(Status == 0);
}

/// It has the module loaded before main(), which mustn't make the exit wait.
__managed__ int Unused;

int main() {
  testPerThread();
  testCapture();
  testNodes();
  testKernelNodes();
#if CUDART_VERSION >= 13000
  testBranchesAndLoops();
#endif
  cudaLaunchHostFunc(nullptr, [](void *) { pause(); }, nullptr);
  testFork();
  return Failures != 0;
}
