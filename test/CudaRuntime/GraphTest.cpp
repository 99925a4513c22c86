//===- GraphTest.cpp - Tests of building, changing and launching graphs ---===//

#include "GraphTest.h"

#include <array>
#include <fstream>
#include <sstream>

namespace {

TEST_F(GraphTest, EdgesDecideTheOrder) {
  cudaGraphNode_t A = add(G, say('a')), B = add(G, say('b')),
                  C = add(G, say('c'), {B});
  ASSERT_OK(cudaGraphAddDependencies(G, &C, &A, nullptr, 1));
  EXPECT_EQ(run(G), "bca");

  cudaGraphNode_t From[3], To[3];
  size_t Count = 3;
  ASSERT_OK(cudaGraphGetEdges(G, From, To, nullptr, &Count));
  EXPECT_EQ(Count, 2u);
  EXPECT_EQ(Nodes(From, From + 3), (Nodes{C, B, nullptr}));
  EXPECT_EQ(Nodes(To, To + 3), (Nodes{A, C, nullptr}));
  ASSERT_OK(cudaGraphGetRootNodes(G, From, &Count));
  EXPECT_EQ(Nodes(From, From + Count), Nodes{B});
  ASSERT_OK(cudaGraphNodeGetDependentNodes(C, From, nullptr, &Count));
  EXPECT_EQ(From[0], A);

  ASSERT_OK(cudaGraphRemoveDependencies(G, &C, &A, nullptr, 1));
  EXPECT_EQ(run(G), "abc");
  ASSERT_OK(cudaGraphDestroyNode(B));
  ASSERT_OK(cudaGraphNodeGetDependencies(C, nullptr, nullptr, &Count));
  EXPECT_EQ(Count, 0u);
  EXPECT_EQ(run(G), "ac");
  EXPECT_EQ(cudaGraphDestroyNode(B), cudaErrorInvalidValue);
}

TEST_F(GraphTest, RefusesBadEdgesAndAddsNone) {
  cudaGraphNode_t A = add(G, say('a')), B = add(G, say('b'), {A}),
                  C = add(G, say('c')), Foreign = add(graph(), say('x'));
  cudaGraphNode_t From[] = {C, A}, To[] = {A, B};
  EXPECT_EQ(cudaGraphAddDependencies(G, From, To, nullptr, 2),
            cudaErrorInvalidValue);
  EXPECT_EQ(cudaGraphRemoveDependencies(G, &C, &A, nullptr, 1),
            cudaErrorInvalidValue);
  EXPECT_EQ(cudaGraphAddDependencies(G, &Foreign, &A, nullptr, 1),
            cudaErrorInvalidValue);
  // Only a kernel has ports.
  cudaGraphEdgeData Data = {cudaGraphKernelNodePortProgrammatic};
  EXPECT_EQ(cudaGraphAddDependencies(G, &C, &A, &Data, 1),
            cudaErrorInvalidValue);
  EXPECT_EQ(run(G), "abc");
}

TEST_F(GraphTest, RefusesToInstantiateACycle) {
  cudaGraphNode_t A = add(G, say('a')), B = add(G, say('b'), {A});
  ASSERT_OK(cudaGraphAddDependencies(G, &B, &A, nullptr, 1));
  cudaGraphExec_t Exec;
  cudaGraphInstantiateParams P = {};
  EXPECT_EQ(cudaGraphInstantiateWithParams(&Exec, G, &P),
            cudaErrorInvalidValue);
  EXPECT_EQ(P.result_out, cudaGraphInstantiateInvalidStructure);
  EXPECT_TRUE(P.errNode_out == A || P.errNode_out == B);

  ASSERT_OK(cudaGraphRemoveDependencies(G, &A, &B, nullptr, 1));
  P = {cudaGraphInstantiateFlagUpload |
       cudaGraphInstantiateFlagUseNodePriority};
  ASSERT_OK(cudaGraphInstantiateWithParams(&Exec, G, &P));
  unsigned long long Flags;
  ASSERT_OK(cudaGraphExecGetFlags(Exec, &Flags));
  EXPECT_EQ(Flags, cudaGraphInstantiateFlagUseNodePriority);
  EXPECT_EQ(run(Exec), "ba");
}

TEST_F(GraphTest, ANodeMayWaitForItsSibling) {
  add(G, say('b'), {add(G, awaitGo())});
  add(G, call([&] { Go = true; }));
  EXPECT_EQ(run(G), "b");
}

TEST_F(GraphTest, ALaunchKeepsItsPlaceAndItsParameters) {
  cudaGraphNode_t A = add(G, say('a'));
  cudaGraphExec_t Exec = instantiate(G);
  ASSERT_OK(launch(S, awaitGo()));
  ASSERT_OK(cudaGraphLaunch(Exec, S));
  cudaHostNodeParams Other = say('b');
  ASSERT_OK(cudaGraphExecHostNodeSetParams(Exec, A, &Other));
  // This stream is idle, but one launch follows another.
  ASSERT_OK(cudaGraphLaunch(Exec, Side));
  ASSERT_OK(launch(Side, say('c')));
  ASSERT_OK(cudaGraphExecDestroy(Exec));
  Go = true;
  EXPECT_EQ(finish(), "abc");
  EXPECT_EQ(run(G), "a");
}

TEST_F(GraphTest, ClonesAndChildrenAreCopies) {
  cudaGraph_t Inner = graph(), Clone, Embedded;
  add(Inner, say('y'), {add(Inner, say('x'))});
  cudaGraphNode_t A = add(G, say('a')), Child;
  ASSERT_OK(cudaGraphAddChildGraphNode(&Child, G, &A, 1, Inner));
  add(G, say('b'), {Child});
  ASSERT_OK(cudaGraphDestroy(Inner));
  ASSERT_OK(cudaGraphClone(&Clone, G));

  ASSERT_OK(cudaGraphChildGraphNodeGetGraph(Child, &Embedded));
  add(Embedded, say('z'));
  EXPECT_EQ(cudaGraphDestroy(Embedded), cudaErrorInvalidValue);
  ASSERT_OK(cudaGraphNodeFindInClone(&N, A, Clone));
  cudaHostNodeParams Other = say('c');
  ASSERT_OK(cudaGraphHostNodeSetParams(N, &Other));
  EXPECT_EQ(run(G), "axyzb");
  EXPECT_EQ(run(Clone), "cxyb");

  cudaGraphExec_t Exec = instantiate(G);
  Inner = graph();
  add(Inner, say('2'), {add(Inner, say('1'))});
  EXPECT_EQ(cudaGraphExecChildGraphNodeSetParams(Exec, Child, Inner),
            cudaErrorInvalidValue);
  add(Inner, say('3'));
  ASSERT_OK(cudaGraphExecChildGraphNodeSetParams(Exec, Child, Inner));
  EXPECT_EQ(run(Exec), "a123b");

  ASSERT_OK(cudaGraphDestroy(G));
  size_t Count;
  EXPECT_EQ(cudaGraphGetNodes(Embedded, nullptr, &Count),
            cudaErrorInvalidValue);
}

TEST_F(GraphTest, CopiesAndFillsCanBeReadChangedAndDisabled) {
  int *Words = managed(4), Source[] = {5, 6};
  cudaMemsetParams Fill = {Words, 0, 300, 4, 4, 1}, FillRead;
  cudaGraphNode_t Filling, Copying;
  ASSERT_OK(cudaGraphAddMemsetNode(&Filling, G, nullptr, 0, &Fill));
  ASSERT_OK(cudaGraphAddMemcpyNode1D(&Copying, G, &Filling, 1, Words, Source, 4,
                                     cudaMemcpyHostToDevice));
  ASSERT_OK(cudaGraphMemsetNodeGetParams(Filling, &FillRead));
  EXPECT_EQ(FillRead.value, 300u);
  EXPECT_EQ(cudaGraphMemsetNodeGetParams(Copying, &FillRead),
            cudaErrorInvalidValue);
  EXPECT_EQ(cudaGraphMemsetNodeSetParams(Copying, &Fill),
            cudaErrorInvalidValue);
  cudaMemcpy3DParms Copy;
  ASSERT_OK(cudaGraphMemcpyNodeGetParams(Copying, &Copy));
  Copy.dstPtr.ptr = Words + 1;
  ASSERT_OK(cudaGraphMemcpyNodeSetParams(Copying, &Copy));

  cudaGraphExec_t Exec = instantiate(G);
  run(Exec);
  EXPECT_EQ(std::vector(Words, Words + 4), (std::vector{300, 5, 300, 300}));
  ASSERT_OK(cudaGraphNodeSetEnabled(Exec, Filling, 0));
  ASSERT_OK(cudaGraphExecMemcpyNodeSetParams1D(Exec, Copying, Words + 2, Source,
                                               8, cudaMemcpyDefault));
  run(Exec);
  EXPECT_EQ(std::vector(Words, Words + 4), (std::vector{300, 5, 5, 6}));
  EXPECT_EQ(cudaGraphExecMemcpyNodeSetParams1D(Exec, Copying, Words + 3, Source,
                                               8, cudaMemcpyDefault),
            cudaErrorInvalidValue);

  cudaGraphExecUpdateResultInfo Info;
  ASSERT_OK(cudaGraphExecUpdate(Exec, G, &Info));
  unsigned IsEnabled;
  ASSERT_OK(cudaGraphNodeGetEnabled(Exec, Filling, &IsEnabled));
  EXPECT_EQ(IsEnabled, 0u);
}

TEST_F(GraphTest, UpdateMatchesNodesByTheirEdges) {
  cudaGraphNode_t A = add(G, say('a'));
  add(G, say('b'), {A});
  cudaGraphExec_t Exec = instantiate(G);

  cudaGraph_t Other = graph();
  cudaGraphNode_t Y = add(Other, say('y')), X = add(Other, say('x'));
  ASSERT_OK(cudaGraphAddDependencies(Other, &X, &Y, nullptr, 1));
  cudaGraphExecUpdateResultInfo Info;
  ASSERT_OK(cudaGraphExecUpdate(Exec, Other, &Info));
  EXPECT_EQ(run(Exec), "xy");
  cudaHostNodeParams Changed = say('c');
  ASSERT_OK(cudaGraphExecHostNodeSetParams(Exec, A, &Changed));
  EXPECT_EQ(run(Exec), "cy");

  ASSERT_OK(cudaGraphDestroyNode(Y));
  EXPECT_EQ(cudaGraphExecUpdate(Exec, Other, &Info),
            cudaErrorGraphExecUpdateFailure);
  EXPECT_EQ(Info.result, cudaGraphExecUpdateErrorTopologyChanged);
  ASSERT_OK(cudaGraphAddEventRecordNode(&N, Other, &X, 1, E));
  EXPECT_EQ(cudaGraphExecUpdate(Exec, Other, &Info),
            cudaErrorGraphExecUpdateFailure);
  EXPECT_EQ(Info.result, cudaGraphExecUpdateErrorNodeTypeChanged);
  EXPECT_EQ(Info.errorNode, N);
  EXPECT_EQ(run(Exec), "cy");
}

TEST_F(GraphTest, EventNodesOrderTwoGraphs) {
  cudaGraphNode_t A = add(G, say('a'), {add(G, awaitGo())});
  ASSERT_OK(cudaGraphAddEventRecordNode(&N, G, &A, 1, E));
  cudaGraph_t Other = graph();
  ASSERT_OK(cudaGraphAddEventWaitNode(&N, Other, nullptr, 0, E));
  add(Other, say('b'), {N});
  cudaEvent_t Read;
  ASSERT_OK(cudaGraphEventWaitNodeGetEvent(N, &Read));
  EXPECT_EQ(Read, E);

  ASSERT_OK(cudaGraphLaunch(instantiate(G), S));
  ASSERT_OK(cudaGraphLaunch(instantiate(Other), Side));
  EXPECT_EQ(cudaEventQuery(E), cudaErrorNotReady);
  // Long enough for a node that nothing held back to be given a thread.
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
  Go = true;
  EXPECT_EQ(finish(), "ab");
}

TEST_F(GraphTest, AUserObjectOutlivesTheLastLaunchOfAnyCopy) {
  std::atomic<bool> IsGone = false;
  cudaHostNodeParams Destroy = call([&] { IsGone = true; });
  cudaUserObject_t Object;
  ASSERT_OK(cudaUserObjectCreate(&Object, Destroy.userData, Destroy.fn, 2,
                                 cudaUserObjectNoDestructorSync));
  ASSERT_OK(cudaGraphRetainUserObject(G, Object, 1, cudaGraphUserObjectMove));
  ASSERT_OK(cudaUserObjectRelease(Object));
  EXPECT_EQ(cudaGraphReleaseUserObject(G, Object, 2), cudaErrorInvalidValue);
  add(G, call([&] { Log += IsGone ? "gone" : "kept"; }), {add(G, awaitGo())});
  cudaGraph_t Outer = graph();
  ASSERT_OK(cudaGraphAddChildGraphNode(&N, Outer, nullptr, 0, G));
  cudaGraphExec_t Exec = instantiate(Outer);
  ASSERT_OK(cudaGraphDestroy(G));
  ASSERT_OK(cudaGraphDestroy(Outer));
  ASSERT_OK(cudaGraphLaunch(Exec, S));
  ASSERT_OK(cudaGraphExecDestroy(Exec));
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
  Go = true;
  EXPECT_EQ(finish(), "kept");
  // The first wait didn't cover the destructor, which came of its last task.
  finish();
  EXPECT_TRUE(IsGone);
}

TEST_F(GraphTest, PrintsDot) {
  cudaGraphNode_t A = add(G, say('a'));
  ASSERT_OK(cudaGraphAddEmptyNode(&N, G, &A, 1));
  std::string Path = testing::TempDir() + "GraphTest.dot";
  ASSERT_OK(cudaGraphDebugDotPrint(G, Path.c_str(), 0));
  std::stringstream Text;
  Text << std::ifstream(Path).rdbuf();
  std::remove(Path.c_str());
  EXPECT_TRUE(Text.str().ends_with("node0 [label=\"HOST\"];\n"
                                   "node1 [label=\"EMPTY\"];\n"
                                   "node0 -> node1;\n}\n"))
      << Text.str();
  EXPECT_EQ(cudaGraphDebugDotPrint(G, "", 0), cudaErrorOperatingSystem);
}

/// Quadratic time would take minutes, and recursion would overflow the stack.
TEST_F(GraphTest, HandlesDeepAndWideGraphs) {
  constexpr size_t Size = 50000;
  std::atomic<size_t> Steps = 0;
  cudaHostNodeParams Step = call([&] { ++Steps; });
  cudaGraphNode_t Last = add(G, Step);
  for (size_t I = 0; I < Size; ++I)
    ASSERT_OK(cudaGraphAddEmptyNode(&Last, G, &Last, 1));
  Nodes Wide;
  for (size_t I = 0; I < Size; ++I)
    Wide.push_back(add(G, Step, {Last}));
  add(G, call([&] { Log = std::to_string(Steps); }), Wide);
  cudaGraphExec_t Exec = instantiate(G);
  cudaGraphExecUpdateResultInfo Info;
  ASSERT_OK(cudaGraphExecUpdate(Exec, G, &Info));
  EXPECT_EQ(run(Exec), std::to_string(Size + 1));
  EXPECT_OK(cudaGraphDestroy(G));
}

class ConditionalTest : public GraphTest {
protected:
  static cudaGraphConditionalHandle condition(cudaGraph_t In, unsigned Value) {
    cudaGraphConditionalHandle Made = 0;
    EXPECT_OK(cudaGraphConditionalHandleCreate(&Made, In, Value,
                                               cudaGraphCondAssignDefault));
    return Made;
  }

  /// What a kernel's cudaGraphSetConditional() stores to.
  static uint32_t &valueOf(cudaGraphConditionalHandle Handle) {
    return *reinterpret_cast<uint32_t *>(Handle);
  }

  /// Returns its bodies, or null if it is refused. The node is left in N.
  cudaGraph_t *addConditional(cudaGraph_t In, cudaGraphConditionalHandle On,
                              int Type, unsigned Size, Nodes After = {}) {
    cudaGraphNodeParams P = {cudaGraphNodeTypeConditional};
    P.conditional = {On, cudaGraphConditionalNodeType(Type), Size};
    cudaGraphAddNode(&N, In, After.data(), nullptr, After.size(), &P);
    return P.conditional.phGraph_out;
  }

  /// CUDA 12.4 has no name for it.
  static constexpr int Switch = 2;
};

TEST_F(ConditionalTest, ChoosesABody) {
  unsigned Value;
  auto If = condition(G, 0), Which = condition(G, 0);
  N = add(G, call([&] { valueOf(If) = valueOf(Which) = Value; }));
  cudaGraph_t *Bodies = addConditional(G, If, cudaGraphCondTypeIf, 2, {N});
  add(Bodies[0], say('t'));
  cudaGraphNode_t Else = add(Bodies[1], say('f'));
  Bodies = addConditional(G, Which, Switch, 3, {N});
  for (int I = 0; I < 3; ++I)
    add(Bodies[I], say('0' + I));
  add(G, say('.'), {N});

  cudaGraphExec_t Exec = instantiate(G);
  for (Value = 0; Value < 4; ++Value)
    EXPECT_EQ(run(Exec), (std::array{"f0.", "t1.", "t2.", "t."}[Value]));

  // A launch that is under way keeps the body that it was given.
  Value = 0;
  ASSERT_OK(launch(S, awaitGo()));
  ASSERT_OK(cudaGraphLaunch(Exec, S));
  cudaHostNodeParams Other = say('F');
  ASSERT_OK(cudaGraphExecHostNodeSetParams(Exec, Else, &Other));
  Go = true;
  EXPECT_EQ(run(Exec), "f0.F0.");
}

TEST_F(ConditionalTest, LoopsNestAndStartAfreshInEachLaunch) {
  auto Outer = condition(G, 2), Inner = condition(G, 0);
  cudaGraph_t Body = *addConditional(G, Outer, cudaGraphCondTypeWhile, 1);
  add(G, say('.'), {N});
  N = add(Body, call([&] { valueOf(Inner) = valueOf(Outer)--; }));
  cudaGraph_t Nested =
      *addConditional(Body, Inner, cudaGraphCondTypeWhile, 1, {N});
  add(Body, say(','), {N});
  add(Nested, call([&] { Log += char('0' + valueOf(Inner)--); }));
  cudaGraphExec_t Exec = instantiate(G);
  ASSERT_OK(cudaGraphLaunch(Exec, Side));
  EXPECT_EQ(run(Exec), "21,1,.21,1,.");
}

TEST_F(ConditionalTest, HasItsRestrictions) {
  auto On = condition(G, 1);
  EXPECT_FALSE(addConditional(graph(), On, cudaGraphCondTypeIf, 1));
  EXPECT_FALSE(addConditional(G, On, cudaGraphCondTypeWhile, 2));
  cudaGraph_t Body = *addConditional(G, On, cudaGraphCondTypeIf, 1), Clone;
  EXPECT_EQ(cudaGraphAddEventRecordNode(&N, Body, nullptr, 0, E),
            cudaErrorNotSupported);
  EXPECT_EQ(cudaGraphClone(&Clone, G), cudaErrorNotSupported);
  cudaGraphExec_t First = instantiate(G), Second;
  EXPECT_EQ(cudaGraphInstantiate(&Second, G), cudaErrorNotSupported);
  ASSERT_OK(cudaGraphExecDestroy(First));
  EXPECT_OK(cudaGraphInstantiate(&Second, G));
}

class GraphMemoryTest : public GraphTest {
protected:
  static constexpr size_t Size = 1 << 20;

  /// The node is left in N.
  void *allocate(cudaGraph_t In) {
    cudaMemAllocNodeParams P = {.bytesize = Size};
    P.poolProps.allocType = cudaMemAllocationTypePinned;
    P.poolProps.location.type = cudaMemLocationTypeDevice;
    EXPECT_OK(cudaGraphAddMemAllocNode(&N, In, nullptr, 0, &P));
    return P.dptr;
  }

  static uint64_t figure(cudaGraphMemAttributeType Attribute) {
    uint64_t Bytes = 1;
    EXPECT_OK(cudaDeviceGetGraphMemAttribute(0, Attribute, &Bytes));
    return Bytes;
  }
};

TEST_F(GraphMemoryTest, AnAllocationLivesUntilItIsFreed) {
  void *Memory = allocate(G);
  cudaMemsetParams Fill = {Memory, 0, 7, 1, Size, 1};
  ASSERT_OK(cudaGraphAddMemsetNode(&N, G, &N, 1, &Fill));
  EXPECT_EQ(cudaGraphDestroyNode(N), cudaErrorNotSupported);
  cudaGraph_t Freeing = graph();
  ASSERT_OK(cudaGraphAddMemFreeNode(&N, Freeing, nullptr, 0, Memory));
  EXPECT_EQ(cudaGraphAddMemFreeNode(&N, Freeing, nullptr, 0, Memory),
            cudaErrorInvalidValue);
  EXPECT_EQ(cudaGraphAddMemFreeNode(&N, G, nullptr, 0, Memory),
            cudaErrorInvalidValue);
  cudaGraphExec_t Exec = instantiate(G), Free = instantiate(Freeing);

  EXPECT_EQ(cudaFree(Memory), cudaErrorInvalidValue);
  EXPECT_EQ(cudaGraphLaunch(Free, S), cudaErrorInvalidValue);
  run(Exec);
  EXPECT_EQ(cudaGraphLaunch(Exec, S), cudaErrorInvalidValue);
  run(Free);
  run(Exec);
  ASSERT_OK(cudaFreeAsync(Memory, S));
  run(Exec);
  for (cudaGraphExec_t Each : {Exec, Free})
    ASSERT_OK(cudaGraphExecDestroy(Each));
  for (cudaGraph_t Each : {G, Freeing})
    ASSERT_OK(cudaGraphDestroy(Each));
  std::vector<char> Read(Size);
  ASSERT_OK(cudaMemcpy(Read.data(), Memory, Size, cudaMemcpyDeviceToHost));
  EXPECT_TRUE(Read == std::vector<char>(Size, 7));
  EXPECT_OK(cudaFree(Memory));
}

TEST_F(GraphMemoryTest, CountsUntilItIsTrimmed) {
  ASSERT_OK(cudaDeviceGraphMemTrim(0));
  void *Memory = allocate(G);
  cudaGraphExec_t Exec =
      instantiate(G, cudaGraphInstantiateFlagAutoFreeOnLaunch);
  EXPECT_EQ(figure(cudaGraphMemAttrUsedMemCurrent), 0u);
  run(Exec);
  run(Exec);
  ASSERT_OK(cudaDeviceGraphMemTrim(0));
  ASSERT_OK(cudaFree(Memory));
  EXPECT_EQ(figure(cudaGraphMemAttrReservedMemCurrent), Size);
  ASSERT_OK(cudaDeviceGraphMemTrim(0));
  EXPECT_EQ(figure(cudaGraphMemAttrUsedMemCurrent), 0u);
  uint64_t Zero = 0;
  ASSERT_OK(
      cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrUsedMemHigh, &Zero));
  EXPECT_EQ(figure(cudaGraphMemAttrUsedMemHigh), 0u);
  EXPECT_GE(figure(cudaGraphMemAttrReservedMemHigh), Size);

  run(Exec);
  ASSERT_OK(cudaDeviceReset());
  ASSERT_OK(cudaDeviceGraphMemTrim(0));
  EXPECT_EQ(figure(cudaGraphMemAttrUsedMemCurrent), 0u);
}

#if CUDART_VERSION >= 12090
TEST_F(GraphMemoryTest, AChildWithAllocationsMustBeMoved) {
  cudaGraphNodeParams P = {cudaGraphNodeTypeGraph};
  P.graph.graph = graph();
  void *Memory = allocate(P.graph.graph);
  EXPECT_EQ(cudaGraphAddNode(&N, G, nullptr, nullptr, 0, &P),
            cudaErrorNotSupported);
  P.graph.ownership = cudaGraphChildGraphOwnershipMove;
  ASSERT_OK(cudaGraphAddNode(&N, G, nullptr, nullptr, 0, &P));
  EXPECT_EQ(cudaGraphDestroy(P.graph.graph), cudaErrorInvalidValue);
  run(G);
  EXPECT_OK(cudaFree(Memory));
}
#endif

TEST_F(GraphTest, TheDriverHasTheSameNodes) {
  auto *Words = managed<uint32_t>(3);
  auto Address = reinterpret_cast<CUdeviceptr>(Words);
  CUDA_MEMSET_NODE_PARAMS Fill = {Address, 0, 9, 4, 1, 1};
  ASSERT_OK(cuGraphAddMemsetNode(&N, G, nullptr, 0, &Fill, nullptr));
  CUgraphNodeParams P = {CU_GRAPH_NODE_TYPE_MEMCPY};
  CUDA_MEMCPY3D &Copy = P.memcpy.copyParams, Read;
  Copy.srcMemoryType = Copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  Copy.srcDevice = Address;
  Copy.dstDevice = Address + 4;
  Copy.WidthInBytes = 4;
  Copy.Height = Copy.Depth = 1;
  ASSERT_OK(cuGraphAddNode_v2(&N, G, &N, nullptr, 1, &P));
  ASSERT_OK(cuGraphMemcpyNodeGetParams(N, &Read));
  EXPECT_EQ(Read.dstDevice, Address + 4);
  CUstreamBatchMemOpParams Write = {};
  Write.writeValue = {CU_STREAM_MEM_OP_WRITE_VALUE_32, Address + 8, {4}};
  CUDA_BATCH_MEM_OP_NODE_PARAMS Batch = {nullptr, 1, &Write};
  ASSERT_OK(cuGraphAddBatchMemOpNode(&N, G, &N, 1, &Batch));

  CUgraphExec Exec;
  ASSERT_OK(cuGraphInstantiate(&Exec, G, 0));
  ASSERT_OK(cuGraphLaunch(Exec, S));
  ASSERT_OK(cuStreamSynchronize(S));
  EXPECT_EQ(std::vector(Words, Words + 3), (std::vector{9u, 9u, 4u}));
  cudaGetLastError();
  EXPECT_EQ(cuGraphMemcpyNodeGetParams(N, &Read), CUDA_ERROR_INVALID_VALUE);
  EXPECT_OK(cudaGetLastError());
}

} // namespace
