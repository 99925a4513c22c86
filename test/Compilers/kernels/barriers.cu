// cuda::barrier and cuda::pipeline.

#include "rows.h"

#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/pipeline>

#pragma nv_diag_suppress static_var_with_dynamic_init

namespace cg = cooperative_groups;
using Barrier = cuda::barrier<cuda::thread_scope_block>;

// The odd threads drop out after the copy, and the rest pass their words on.
KERNEL(split_barrier) {
  __shared__ unsigned words[BlockSize];
  __shared__ Barrier barrier;
  cg::thread_block block = cg::this_thread_block();
  unsigned t = block.thread_rank();
  if (t == 0)
    init(&barrier, BlockSize);
  block.sync();
  cuda::memcpy_async(block, words, in + blockIdx.x * BlockSize, sizeof words,
                     barrier);
  barrier.arrive_and_wait();
  unsigned x = words[BlockSize - 1 - t];
  if (t % 2) {
    put(out, x);
    barrier.arrive_and_drop();
    return;
  }
  for (int round = 0; round < 3; ++round) {
    barrier.arrive_and_wait();
    words[t] = x;
    Barrier::arrival_token token = barrier.arrive();
    unsigned next = (t + 34) % BlockSize;
    barrier.wait(cuda::std::move(token));
    x = words[next];
  }
  put(out, x);
}

// Each thread fetches one word of a stage, and reads another's.
KERNEL(unified_pipeline) {
  constexpr int Stages = 2;
  __shared__ unsigned words[Stages][BlockSize];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, Stages>
      state;
  cg::thread_block block = cg::this_thread_block();
  auto pipe = cuda::make_pipeline(block, &state);
  unsigned t = block.thread_rank(), sum = 0;
  for (int done = 0, fetched = 0; done < 4; ++done) {
    for (; fetched < 4 && fetched < done + Stages; ++fetched) {
      pipe.producer_acquire();
      cuda::memcpy_async(&words[fetched % Stages][t],
                         &in[self() ^ 32 * fetched], sizeof(unsigned), pipe);
      pipe.producer_commit();
    }
    pipe.consumer_wait();
    sum = sum * 3 + words[done % Stages][t ^ 65];
    pipe.consumer_release();
  }
  put(out, sum);
}

// The first thread fetches rows of 32 words, which the later warps add up.
KERNEL(one_producer) {
  constexpr int Stages = 2, Rows = BlockSize / 32;
  __shared__ unsigned words[Stages][32];
  __shared__ Barrier full[Stages], empty[Stages];
  cg::thread_block block = cg::this_thread_block();
  unsigned t = block.thread_rank(), sum = 0;
  if (t < Stages) {
    init(&full[t], 1);
    init(&empty[t], BlockSize - 32);
  }
  block.sync();
  for (int row = 0; row < Rows; ++row) {
    int stage = row % Stages, parity = row / Stages % 2;
    if (t / 32 != 0) {
      full[stage].wait_parity(parity);
      sum = sum * 3 + __reduce_add_sync(~0U, words[stage][t % 32]);
      (void)empty[stage].arrive();
    } else if (t == 0) {
      empty[stage].wait_parity(!parity);
      cuda::memcpy_async(words[stage], in + self() + 32 * row, sizeof words[0],
                         full[stage]);
      (void)full[stage].arrive();
    }
  }
  put(out, sum);
}

// The even threads fetch for the odd ones, so each warp has both roles.
KERNEL(roles_by_lane) {
  constexpr int Stages = 2;
  __shared__ unsigned words[Stages][BlockSize / 2];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, Stages>
      state;
  cg::thread_block block = cg::this_thread_block();
  unsigned t = block.thread_rank(), sum = 0;
  auto pipe = cuda::make_pipeline(block, &state,
                                  t % 2 ? cuda::pipeline_role::consumer
                                        : cuda::pipeline_role::producer);
  for (int step = 0; step < 4; ++step) {
    unsigned *word = &words[step % Stages][t / 2];
    if (t % 2) {
      pipe.consumer_wait();
      sum = sum * 3 + *word;
      pipe.consumer_release();
    } else {
      pipe.producer_acquire();
      cuda::memcpy_async(word, &in[self() ^ 32 * step], sizeof *word, pipe);
      pipe.producer_commit();
    }
  }
  put(out, sum);
}
