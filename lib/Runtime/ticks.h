/*===- ticks.h - Interrupting a launch that has a should_stop -------------===*/

#ifndef PTX2IR_LIB_RUNTIME_TICKS_H
#define PTX2IR_LIB_RUNTIME_TICKS_H

#include "worker.h"

#include <fenv.h>
#include <signal.h>
#include <time.h>

/* One for each host thread. It starts as zeros. */
typedef struct ticker {
  timer_t timer;
  bool has_timer;
  /* These are shared with the thread's signal handler. The lock is locks.c's.
   */
  volatile sig_atomic_t is_ticking, is_due, holds_lock;
  /* Whether a block waits to hear should_stop's answer, and where. */
  bool is_asking;
  context asker;
} ticker;

/* Returns false if the system has no timer to spare. */
bool ptx2ir_provide_timer(ticker *);
void ptx2ir_release_timer(ticker *);

/* These surround the time for which the thread runs blocks. */
void ptx2ir_start_ticks(ticker *);
void ptx2ir_end_ticks(ticker *);

/* Acts on a tick that is due, and leaves the launch if that has stopped. */
void ptx2ir_heed_tick(host *);

/* For the thread's own stack, once an asker has switched to it. Calls
   should_stop in the `callers` environment, and resumes the asker. */
void ptx2ir_answer_asker(host *, fenv_t *callers);

/* For the launching thread, when it has no more blocks to run. Goes on calling
   should_stop until the whole team has left the launch. */
void ptx2ir_await_team(launch *, uint32_t team);

#endif /* PTX2IR_LIB_RUNTIME_TICKS_H */
