//===- Children.h - The work that a running kernel launches ---------------===//
//
// CUDA doesn't promise that a child runs beside its parent, and no kernel can
// wait for one in any other way than by polling. So children run once their
// parent has finished, in the order of their launches, and each with all of its
// own. That keeps every order that streams and events can ask for.
//
// A parent that polls would do well enough on a GPU, though. So when one has
// been running for a while, a further thread starts on its children.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHILDREN_H
#define PTX2IR_LIB_CUDARUNTIME_CHILDREN_H

#include "Checking/Timeline.h"
#include "Operation.h"

#include <condition_variable>
#include <thread>

namespace ptx2ir::cuda {

/// CUDA's headers define these only for device code.
enum : uintptr_t { PerThreadStream = 2, TailStream, FireAndForgetStream };

struct Child {
  Operation Work;
  TimelineRef Promised;
};

class Children {
public:
  using BlockIndex = std::array<uint32_t, 3>;

  /// Any thread of the parent may call these two. What is in the tail stream
  /// comes after the parent and all of the rest.
  void add(Operation Work, cudaStream_t S, BlockIndex By);
  /// Has the checks take all later children to follow all earlier ones.
  void waitForEvent();

  /// Once the parent has finished, moves what is left to the end of \p Stack,
  /// the first last.
  void finish(std::vector<Child> &Stack);

private:
  TimelineRef timelineOf(uintptr_t Stream, BlockIndex By);
  void runBesideParent();

  std::mutex Mutex;
  std::condition_variable Finished;
  bool ParentIsDone = false;
  std::vector<Child> Waiting, Tail;
  std::thread Helper;

  const TimelineRef Parent = Timeline::running();
  std::map<std::pair<uintptr_t, BlockIndex>, TimelineRef> Streams;
  bool UsesEvents = false;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHILDREN_H
