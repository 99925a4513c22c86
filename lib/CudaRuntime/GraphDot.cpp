//===- GraphDot.cpp - Drawing a graph for Graphviz ------------------------===//

#include "GraphDot.h"
#include "Events.h"
#include "GraphMemory.h"

namespace ptx2ir::cuda {

static std::ostream &operator<<(std::ostream &Out, dim3 D) {
  return Out << '(' << D.x << ", " << D.y << ", " << D.z << ')';
}

static std::ostream &operator<<(std::ostream &Out, cudaExtent Size) {
  return Out << Size.width << " x " << Size.height << " x " << Size.depth
             << " bytes";
}

namespace {
class Printer {
public:
  Printer(unsigned Flags, std::ostream &Out)
      : Flags(Flags & cudaGraphDebugDotFlagsVerbose ? ~0u : Flags), Out(Out) {}

  void print(const Graph &G);

private:
  void printDetails(Node &N);
  std::string nameOf(const Node &N) {
    return "node" +
           std::to_string(Ids.try_emplace(&N, Ids.size()).first->second);
  }

  unsigned Flags;
  std::ostream &Out;
  std::unordered_map<const Node *, size_t> Ids;
  unsigned Clusters = 0;
};
} // namespace

static const char *titleOf(const Operation &Work) {
  // In the order of CUgraphNodeType.
  static const char *const Titles[] = {
      "KERNEL",    "MEMCPY",     "MEMSET",       "HOST",       "GRAPH",
      "EMPTY",     "EVENT_WAIT", "EVENT_RECORD", "SEMAPHORE",  "SEMAPHORE",
      "MEM_ALLOC", "MEM_FREE",   "BATCH_MEM_OP", "CONDITIONAL"};
  return Titles[nodeTypeOf(Work)];
}

void Printer::printDetails(Node &N) {
  const char *const Line = "\\n";
  if (const auto *Launch = N.as<KernelLaunch>()) {
    const Configuration &C = Launch->Given;
    Out << Line << Launch->Function->Outline.name;
    if (Flags & cudaGraphDebugDotFlagsKernelNodeParams)
      Out << Line << "<<<" << C.Grid << ", " << C.Block << ", " << C.SharedBytes
          << ">>>";
    if (Flags & cudaGraphDebugDotFlagsKernelNodeAttributes)
      Out << Line << "cluster " << C.Cluster << ", cooperative "
          << C.Cooperative << ", priority " << N.Tuning.priority();
  }
  if (const auto *C = N.as<Copy>();
      C && Flags & cudaGraphDebugDotFlagsMemcpyNodeParams)
    Out << Line << C->Size << " from " << static_cast<void *>(C->Source.Start)
        << " to " << static_cast<void *>(C->Target.Start);
  if (const auto *F = N.as<Fill>();
      F && Flags & cudaGraphDebugDotFlagsMemsetNodeParams)
    Out << Line << F->Size << " at " << static_cast<void *>(F->Target.Start)
        << ", value " << F->Value;
  if (const auto *Call = N.as<HostCall>();
      Call && Flags & cudaGraphDebugDotFlagsHostNodeParams)
    Out << Line << reinterpret_cast<void *>(Call->Function) << '(' << Call->Data
        << ')';
  if (Flags & cudaGraphDebugDotFlagsEventNodeParams) {
    if (const auto *Record = N.as<EventRecord>())
      Out << Line << Record->Of->handle();
    if (const auto *Wait = N.as<EventWait>())
      Out << Line << Wait->Of->handle();
  }
  if (const auto *Allocate = N.as<GraphAllocate>();
      Allocate && Flags & CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS)
    Out << Line << Allocate->Memory->parameters().bytesize << " bytes at "
        << Allocate->Memory->start();
  if (const auto *Free = N.as<GraphFree>();
      Free && Flags & CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS)
    Out << Line << Free->Memory->start();
  if (const auto *Choice = N.as<Conditional>();
      Choice && Flags & cudaGraphDebugDotFlagsConditionalNodeParams)
    Out << Line << std::array{"if", "while", "switch"}[Choice->Form];
  if (Flags & cudaGraphDebugDotFlagsHandles)
    Out << Line << "handle " << N.handle();
}

void Printer::print(const Graph &G) {
  for (const NodeRef &N : G.nodes()) {
    Out << nameOf(*N) << " [label=\"" << titleOf(*N->Work);
    printDetails(*N);
    Out << "\"];\n";
    unsigned Index = 0;
    for (const GraphRef &Embedded : graphsOf(*N->Work)) {
      Out << "subgraph cluster" << Clusters++ << " {\nlabel=\"graph " << Index++
          << " of " << nameOf(*N) << "\";\n";
      print(*Embedded);
      Out << "}\n";
    }
  }
  for (const NodeRef &N : G.nodes())
    for (const Edge &E : N->Dependencies)
      Out << nameOf(*E.Other) << " -> " << nameOf(*N)
          << (isSet(E.Data) ? " [style=dashed];\n" : ";\n");
}

void printDot(const Graph &G, unsigned Flags, std::ostream &Out) {
  Out << "digraph dot {\nnode [shape=box, xlabel=\"\\N\"];\n";
  Printer(Flags, Out).print(G);
  Out << "}\n";
}

} // namespace ptx2ir::cuda
