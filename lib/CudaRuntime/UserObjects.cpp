//===- UserObjects.cpp - The program's own resources, kept alive by graphs ===//

#include "UserObjects.h"
#include "Queue.h"

namespace ptx2ir::cuda {

UserObject::~UserObject() {
  // The thread that lets go may hold a lock that the destructor needs.
  global<Queue>().submit(
      nullptr, share(HostCall{Destroy, Data, /*RunsAfterFault=*/true}));
}

void UserObject::retain(uint64_t Count) {
  std::scoped_lock Lock(Mutex);
  References += Count;
  Self = shared_from_this();
}

cudaError_t UserObject::release(uint64_t Count) {
  std::shared_ptr<UserObject> Last;
  std::scoped_lock Lock(Mutex);
  if (Count > References)
    return cudaErrorInvalidValue;
  if (!(References -= Count))
    Last = std::move(Self);
  return cudaSuccess;
}

} // namespace ptx2ir::cuda
