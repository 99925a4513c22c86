/*===- locks.c - 16-byte atomics for machines that have none --------------===*/

#include "host.h"

#include <sched.h>

enum { LOCK_COUNT = 64 };

static struct {
  _Alignas(64) atomic_bool held;
} locks[LOCK_COUNT];

static atomic_bool *lock_for(const void *address) {
  return &locks[(uintptr_t)address / 16 % LOCK_COUNT].held;
}

void ptx2ir_rt_lock(void *address) {
  /* A stray access must fault now: later it would leave the lock held. */
  (void)((volatile char *)address)[0];
  (void)((volatile char *)address)[15];
  while (atomic_exchange(lock_for(address), true))
    sched_yield();
  /* What follows is the kernel's own code, but a tick must not leave it. */
  ptx2ir_active_worker()->host->ticker.holds_lock = true;
}

void ptx2ir_rt_unlock(void *address) {
  *lock_for(address) = false;
  const worker *w = ptx2ir_active_worker();
  w->host->ticker.holds_lock = false;
  checkpoint(&w->block);
}
