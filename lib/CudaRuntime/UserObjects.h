//===- UserObjects.h - The program's own resources, kept alive by graphs --===//

#ifndef PTX2IR_LIB_CUDARUNTIME_USEROBJECTS_H
#define PTX2IR_LIB_CUDARUNTIME_USEROBJECTS_H

#include "Named.h"

namespace ptx2ir::cuda {

/// It lives while the program, a graph, an executable or a launch refers to it.
class UserObject : public Named<UserObject, cudaUserObject_t> {
public:
  UserObject(cudaHostFn_t Destroy, void *Data) : Destroy(Destroy), Data(Data) {}
  ~UserObject();

  /// These count the program's own references.
  void retain(uint64_t Count);
  cudaError_t release(uint64_t Count);

private:
  cudaHostFn_t Destroy;
  void *Data;
  std::mutex Mutex;
  uint64_t References = 0;
  /// Set while the program has any.
  std::shared_ptr<UserObject> Self;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_USEROBJECTS_H
