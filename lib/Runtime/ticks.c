/*===- ticks.c - Interrupting a launch that has a should_stop -------------===*\
|*
|* Compiled code never checks whether it should go on, so each host thread has a
|* timer, whose signal is a *tick*. At a tick the launching thread calls
|* should_stop, and any thread leaves a launch that has stopped.
|*
|* Neither is safe inside libc, a printer, an observer or the runtime itself. So
|* the handler acts only if it has interrupted the kernel's own code. Otherwise
|* the tick stays due, for the next checkpoint() or for another try.
|*
\*===----------------------------------------------------------------------===*/

#define _GNU_SOURCE

#include "handlers.h"
#include "host.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

/* In nanoseconds. */
enum { PERIOD = 50000000, RETRY_DELAY = 500000, SPIN = 5000, NAP = 1000000 };

/* Its address tells our ticks from other uses of their signal. */
static char sender;

/*===----------------------------------------------------------------------===*\
|* The timer
\*===----------------------------------------------------------------------===*/

/* A child process inherits no timers, and only the thread that forked. */
static void forget_timer(void) {
  host *h = ptx2ir_find_host();
  if (h)
    h->ticker.has_timer = false;
}

static void watch_forks(void) { pthread_atfork(NULL, NULL, forget_timer); }

bool ptx2ir_provide_timer(ticker *t) {
  if (t->has_timer)
    return true;
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, watch_forks);
  struct sigevent event = {.sigev_value.sival_ptr = &sender,
                           .sigev_signo = TICK_SIGNAL,
                           .sigev_notify = SIGEV_THREAD_ID,
                           ._sigev_un._tid = gettid()};
  return t->has_timer = !timer_create(CLOCK_MONOTONIC, &event, &t->timer);
}

void ptx2ir_release_timer(ticker *t) {
  if (t->has_timer)
    timer_delete(t->timer);
}

/* A delay of 0 stops it. */
static void set_timer(const ticker *t, long delay) {
  struct itimerspec times = {.it_interval.tv_nsec = PERIOD,
                             .it_value.tv_nsec = delay};
  if (t->has_timer)
    timer_settime(t->timer, 0, &times, NULL);
}

void ptx2ir_start_ticks(ticker *t) {
  t->is_ticking = true;
  set_timer(t, PERIOD);
}

void ptx2ir_end_ticks(ticker *t) {
  t->is_ticking = false;
  t->is_due = false;
  set_timer(t, 0);
}

/*===----------------------------------------------------------------------===*\
|* Calling should_stop
\*===----------------------------------------------------------------------===*/

static void call_should_stop(launch *l) {
  if (!l->stopped && l->should_stop(l->stop_context) &&
      !atomic_exchange(&l->stopped, true))
    l->error->status = PTX2IR_ERROR_INTERRUPTED;
}

/* The asker may be a handler on the alternate stack. Once the thread is off
   that, the system takes it for unused and would start another handler on top
   of this one. So signals are blocked until it is disabled. */
static void ask(host *h) {
  sigset_t all, mask;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &mask);
  h->ticker.asker = running_stack(h->running);
  h->ticker.is_asking = true;
  context_switch(&h->ticker.asker, &h->own, NULL, NULL);
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
}

void ptx2ir_answer_asker(host *h, fenv_t *callers) {
  worker *asker = h->running;
  stack_t alternate;
  sigset_t all;
  h->running = NULL;
  ptx2ir_end_ticks(&h->ticker);
  sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, &alternate);
  pthread_sigmask(SIG_SETMASK, &h->own_mask, &all);
  fesetenv(callers);

  call_should_stop(h->launch);

  fegetenv(callers);
  fesetenv(FE_DFL_ENV);
  pthread_sigmask(SIG_SETMASK, &all, &h->own_mask);
  sigaltstack(&alternate, NULL);
  /* It may have set a handler of its own. */
  ptx2ir_install_tick_handler();
  ptx2ir_start_ticks(&h->ticker);
  h->running = asker;
  h->ticker.is_asking = false;
  context_switch(&h->own, &h->ticker.asker, NULL, NULL);
}

/* Most launches are short, so the thread spins at first. On a busy machine even
   a yield would cost it a whole time slice. */
void ptx2ir_await_team(launch *l, uint32_t team) {
  uint64_t start = ptx2ir_rt_nanoseconds(), asked_at = start;
  while (l->census.absent < team) {
    uint64_t now = ptx2ir_rt_nanoseconds();
    if (now - asked_at >= PERIOD) {
      call_should_stop(l);
      asked_at = ptx2ir_rt_nanoseconds();
    } else if (now - start >= PERIOD) {
      nanosleep(&(struct timespec){.tv_nsec = NAP}, NULL);
    } else if (now - start >= SPIN) {
      sched_yield();
    }
  }
}

/*===----------------------------------------------------------------------===*\
|* Ticks
\*===----------------------------------------------------------------------===*/

void ptx2ir_heed_tick(host *h) {
  h->ticker.is_due = false;
  /* should_stop may change it, and a handler that is left never restores it. */
  h->must_restore_mask = true;
  if (!h->launch->stopped)
    ask(h);
  if (!h->launch->stopped)
    return;
  /* Frames that are abandoned on the alternate stack leave their red zones. */
  if (__asan_handle_no_return)
    __asan_handle_no_return();
  leave_launch(h);
}

static uintptr_t program_counter(const ucontext_t *machine) {
#if defined(__x86_64__)
  return (uintptr_t)machine->uc_mcontext.gregs[REG_RIP];
#elif defined(__aarch64__)
  return machine->uc_mcontext.pc;
#else
  return machine->uc_mcontext.__gregs[REG_PC];
#endif
}

bool ptx2ir_take_tick(const siginfo_t *info, const ucontext_t *machine) {
  if (info->si_code != SI_TIMER || info->si_value.sival_ptr != &sender)
    return false;
  host *h = ptx2ir_find_host();
  if (!h || !h->ticker.is_ticking || (h->index != 0 && !h->launch->stopped))
    return true;
  h->ticker.is_due = true;
  code_range code = h->launch->code;
  if (machine && program_counter(machine) - code.start < code.size &&
      !h->ticker.holds_lock)
    ptx2ir_heed_tick(h);
  else if (code.size)
    set_timer(&h->ticker, RETRY_DELAY);
  return true;
}
