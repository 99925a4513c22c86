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

#include "Operation.h"

#include <condition_variable>
#include <thread>

namespace ptx2ir::cuda {

class Children {
public:
  /// Any thread of the parent may call this. What \p IsTail comes after the
  /// parent and all of the rest.
  void add(Operation Work, bool IsTail);

  /// Once the parent has finished, moves what is left to the end of \p Stack,
  /// the first last.
  void finish(std::vector<Operation> &Stack);

private:
  void runBesideParent();

  std::mutex Mutex;
  std::condition_variable Finished;
  bool ParentIsDone = false;
  std::vector<Operation> Waiting, Tail;
  std::thread Helper;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHILDREN_H
