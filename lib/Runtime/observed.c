/*===- observed.c - What instrumented code asks of its observer -----------===*/

#include "host.h"

static ptx2ir_observer *observer_of(const ptx2ir_block *block) {
  if (!block->observer)
    ptx2ir_stop(worker_of(block), NULL, PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
                "it was translated for checking, but nothing checks it");
  return block->observer;
}

uint64_t ptx2ir_rt_check_bounds(const ptx2ir_block *block, uint32_t thread) {
  (void)thread;
  observer_of(block);
  return (uintptr_t)block->observed;
}

uint32_t ptx2ir_rt_check_access(const ptx2ir_block *block, uint32_t thread,
                                uint64_t address, uint64_t access, uint64_t low,
                                uint64_t high, uint32_t route) {
  prepare_host_call(block);
  return observer_of(block)->check_access(block, thread, address, access, low,
                                          high, route);
}

uint64_t ptx2ir_rt_check_event(const ptx2ir_block *block, uint32_t thread,
                               uint32_t event, uint64_t a, uint64_t b,
                               uint64_t c, uint64_t d, uint64_t e) {
  prepare_host_call(block);
  ptx2ir_observer *observer = observer_of(block);
  return observer->check_event(observer, block, thread, event,
                               (const uint64_t[]){a, b, c, d, e});
}
