//===- Graph.h - Graphs, their nodes and their edges ----------------------===//
//
// As in CUDA, a graph isn't thread-safe, and a cycle is found only when it is
// instantiated.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_GRAPH_H
#define PTX2IR_LIB_CUDARUNTIME_GRAPH_H

#include "Named.h"
#include "Operation.h"
#include "Streams.h"

#include <list>
#include <span>

namespace ptx2ir::cuda {

class Node;
class UserObject;
using NodeRef = std::shared_ptr<Node>;

/// One end of an edge, seen from the other. Its data may allow a GPU to start
/// the later node early, which is never done here.
struct Edge {
  Node *Other;
  cudaGraphEdgeData Data;
};

bool operator==(const cudaGraphEdgeData &A, const cudaGraphEdgeData &B);
inline bool isSet(const cudaGraphEdgeData &Data) {
  return Data != cudaGraphEdgeData();
}

class Node : public Named<Node, cudaGraphNode_t> {
public:
  /// Finds only a node that is still in its graph.
  static NodeRef find(cudaGraphNode_t Handle);

  template <typename Kind> const Kind *as() const {
    return std::get_if<Kind>(Work.get());
  }

  /// Both are null once it has left its graph.
  Graph *Owner = nullptr;
  OperationRef Work;
  /// In the order that they were added.
  std::vector<Edge> Dependencies, Dependents;
  Hints Tuning;
  bool IsEnabled = true;
  /// Its place in the graph's order().
  size_t Index = 0;

  /// A kernel's arguments, as they were last lent to the program. Programs
  /// write to them, so they aren't those of the operation, which is shared.
  std::vector<char> LentParameters;
  std::vector<void *> LentArguments;

private:
  friend class Graph;
  std::list<NodeRef>::iterator Place;
};

/// The copy of each node. The original is kept, so that no later node gets its
/// handle.
class NodeCopies {
public:
  void add(const NodeRef &Original, NodeRef Copy) {
    Pairs[Original.get()] = {Original, std::move(Copy)};
  }
  /// Returns null if there is no copy, or it has left its graph.
  Node *find(const void *Original) const;

private:
  std::unordered_map<const void *, std::pair<NodeRef, NodeRef>> Pairs;
};

/// What must live for as long as a graph, its copies or their launches do.
struct Belongings {
  std::vector<std::shared_ptr<Condition>> Conditions;
  /// With the number of references to each.
  std::map<std::shared_ptr<UserObject>, uint64_t> Objects;
};

class Graph : public Named<Graph, cudaGraph_t> {
public:
  ~Graph();

  /// The program then owns it, until it destroys it or moves it into another.
  cudaGraph_t giveToProgram() {
    Self = shared_from_this();
    return handle();
  }
  bool belongsToProgram() const { return Self != nullptr; }
  void takeFromProgram() { Self = nullptr; }

  /// In the order that they were added.
  const std::list<NodeRef> &nodes() const { return Nodes; }
  /// Looks up \p Count nodes of this graph. \p Data may be null.
  cudaError_t findNodes(const cudaGraphNode_t *Given,
                        const cudaGraphEdgeData *Data, size_t Count,
                        std::vector<Edge> &Result) const;

  cudaError_t add(Operation Work, std::span<const Edge> After, Node *&Result);
  /// Gives \p N other work of the same kind.
  cudaError_t change(Node &N, Operation Work);
  cudaError_t remove(Node &N);
  cudaError_t connect(Edge From, Node &To);
  cudaError_t disconnect(Edge From, Node &To);
  /// Takes the edges of \p Other, whose nodes match these one for one.
  void copyEdges(const Graph &Other);

  /// Makes order(). If there is a cycle, returns a node that it holds up.
  Node *sort();
  /// Each node after its dependencies, and otherwise as they were added.
  const std::vector<Node *> &order() const { return Order; }

  /// Embedded graphs are copied too, and \p Copies is told of every node.
  GraphRef copy(NodeCopies *Copies = nullptr) const;

  /// Visits this graph, and those that are embedded in it at any depth.
  void forEachGraph(const std::function<void(Graph &)> &Body);
  bool hasMemoryNodes() const { return HasMemoryNodes; }
  bool hasConditionalNodes();
  /// Allocations and conditions have fixed addresses, so a graph with either
  /// can have no clone, and only one executable at a time.
  bool isUnique() { return HasMemoryNodes || hasConditionalNodes(); }

  /// The graph of the node that this is embedded in.
  GraphRef parent() const { return Parent.lock(); }

  Belongings Kept;
  /// If it is a clone, its nodes.
  NodeCopies Clones;
  /// Expires with the executable of a unique graph.
  std::weak_ptr<void> Instance;
  /// How many captures are adding to it.
  unsigned Captures = 0;

private:
  Node &append(OperationRef Work);
  cudaError_t checkPlace(const Operation &Work) const;
  void adopt(const Operation &Work);

  std::list<NodeRef> Nodes;
  std::vector<Node *> Order;
  GraphRef Self;
  std::weak_ptr<Graph> Parent;
  bool HasMemoryNodes = false, IsBody = false;
};

/// The graphs that \p Work embeds.
std::span<const GraphRef> graphsOf(const Operation &Work);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_GRAPH_H
