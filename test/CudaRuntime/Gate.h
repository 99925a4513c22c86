//===- Gate.h - Holding up a stream ---------------------------------------===//

#ifndef PTX2IR_TEST_CUDARUNTIME_GATE_H
#define PTX2IR_TEST_CUDARUNTIME_GATE_H

#include "CudaTest.h"

#include <future>

/// Holds up later work in a stream while it lasts, and then waits for that
/// work. A call that wrongly waits for it fails the test, and doesn't hang.
class Gate {
public:
  explicit Gate(cudaStream_t Stream) : Stream(Stream) {
    EXPECT_OK(cudaLaunchHostFunc(Stream, wait, &Opened));
  }
  ~Gate() {
    Opener.set_value();
    EXPECT_OK(cudaStreamSynchronize(Stream));
  }

private:
  static void wait(void *Future) {
    EXPECT_EQ(static_cast<std::future<void> *>(Future)->wait_for(
                  std::chrono::seconds(20)),
              std::future_status::ready);
  }

  cudaStream_t Stream;
  std::promise<void> Opener;
  std::future<void> Opened = Opener.get_future();
};

#endif // PTX2IR_TEST_CUDARUNTIME_GATE_H
