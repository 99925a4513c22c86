//===- Turns.h - A lock that is taken in order ----------------------------===//

#ifndef PTX2IR_CHECK_TURNS_H
#define PTX2IR_CHECK_TURNS_H

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace ptx2ir::check {

/// Its holder may be waiting for one who wants it, so a plain mutex, which the
/// holder could take back at once, would not do.
class Turns {
public:
  void lock() {
    std::unique_lock Lock(Mutex);
    uint64_t Ticket = Next++;
    Changed.wait(Lock, [&] { return Serving == Ticket; });
  }
  void unlock() {
    std::scoped_lock Lock(Mutex);
    ++Serving;
    Changed.notify_all();
  }
  /// For the holder: lets all who are waiting go first.
  void yield() {
    if (Next == Serving + 1)
      return;
    unlock();
    lock();
  }

private:
  std::mutex Mutex;
  std::condition_variable Changed;
  std::atomic<uint64_t> Next = 0, Serving = 0;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_TURNS_H
