//===- Trials.h - A form of mma or wmma, and a plain matrix product -------===//

#ifndef PTX2IR_TEST_TENSOR_TRIALS_H
#define PTX2IR_TEST_TENSOR_TRIALS_H

#include "Tensor.h"

#include <random>

namespace ptx2ir::test {

struct Trial {
  /// For runWarps().
  std::string Body;
  /// What `%p0` must get, and then the inputs. Each has a part for each warp.
  std::vector<Bytes> Buffers;
};

/// Each of the \p Warps has matrices of its own.
Trial makeTrial(const ptx::Form &F, unsigned Warps, std::mt19937 &R);

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_TENSOR_TRIALS_H
