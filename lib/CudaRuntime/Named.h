//===- Named.h - Handles of objects that the program doesn't own ----------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_NAMED_H
#define PTX2IR_LIB_CUDARUNTIME_NAMED_H

#include "Api.h"

#include <unordered_map>
#include <utility>

namespace ptx2ir::cuda {

/// The base of an object whose handle is valid for as long as anything keeps it
/// alive. It enters the table only once its handle is asked for, so the copies
/// that the runtime makes for itself cost nothing there.
template <typename T, typename Handle>
class Named : public std::enable_shared_from_this<T> {
public:
  Named() = default;
  Named(const Named &) = delete;
  ~Named() {
    if (!Name)
      return;
    std::scoped_lock Lock(global<Table>().Mutex);
    global<Table>().Objects.erase(Name);
  }

  Handle handle() {
    std::scoped_lock Lock(global<Table>().Mutex);
    if (!Name) {
      Name = reinterpret_cast<Handle>(static_cast<T *>(this));
      global<Table>().Objects[Name] = this->weak_from_this();
    }
    return Name;
  }

  static std::shared_ptr<T> find(Handle H) {
    std::scoped_lock Lock(global<Table>().Mutex);
    auto It = global<Table>().Objects.find(H);
    return It == global<Table>().Objects.end() ? nullptr : It->second.lock();
  }

  /// Runs the body of a function that is given \p H.
  template <typename Function>
  static cudaError_t with(Handle H, Function Body) {
    return unlessFaulted([&] {
      std::shared_ptr<T> Object = T::find(H);
      return Object ? Body(*Object) : cudaErrorInvalidValue;
    });
  }

private:
  struct Table {
    std::mutex Mutex;
    std::unordered_map<Handle, std::weak_ptr<T>> Objects;
  };

  Handle Name = nullptr;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_NAMED_H
