/*===- signals.c - Turning a kernel's crash into an error -----------------===*\
|*
|* The handler leaves as any other fault does, by switching to the host thread's
|* own stack. SA_NODEFER keeps the signal unblocked afterwards.
|*
\*===----------------------------------------------------------------------===*/

#include "host.h"
#include "shared.h"

#include <pthread.h>
#include <signal.h>

enum { SIGNAL_STACK_BYTES = 256 << 10 };

static atomic_bool catching;
static struct sigaction previous[NSIG];

static void pass_on(int signal, siginfo_t *info, void *machine) {
  const struct sigaction *action = &previous[signal];
  if (action->sa_handler == SIG_DFL || action->sa_handler == SIG_IGN) {
    sigaction(signal, action, NULL);
    raise(signal);
  } else if (action->sa_flags & SA_SIGINFO) {
    action->sa_sigaction(signal, info, machine);
  } else {
    action->sa_handler(signal);
  }
}

static void handle(int signal, siginfo_t *info, void *machine) {
  worker *w = ptx2ir_active_worker();
  bool was_sent = info->si_code <= 0;
  if (!w || was_sent) {
    pass_on(signal, info, machine);
    return;
  }
  const gpu_thread *running =
      w->launch->variant->run_thread ? w->scheduler.running : NULL;
  const ptx2ir_thread *t = running ? &running->base : NULL;
  void *address = info->si_addr;
  if (signal != SIGSEGV && signal != SIGBUS)
    ptx2ir_stop(w, t, PTX2IR_ERROR_ILLEGAL_INSTRUCTION, "signal %d at %p%s",
                signal, address,
                signal == SIGILL ? "; was it compiled for another CPU?" : "");
  if (pool_contains(&w->home_stack, address) ||
      pool_contains(&w->thread_stacks, address))
    ptx2ir_stop(w, t, PTX2IR_ERROR_STACK_OVERFLOW,
                "calls are nested too deeply, or a local access is out of "
                "bounds");
  if (w->cluster && pool_contains(&w->cluster->windows, address)) {
    uint32_t rank = rank_of((char *)address - w->cluster->window);
    if (rank >= w->cluster->size && rank <= PTX2IR_MAX_CLUSTER_BLOCKS)
      ptx2ir_report_bad_rank(w, t, rank);
  }
  /* x86 doesn't say which address broke a rule other than the page tables'. */
  if (info->si_code == SI_KERNEL)
    ptx2ir_stop(w, t, PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "invalid or misaligned memory access");
  ptx2ir_stop(w, t, PTX2IR_ERROR_ILLEGAL_ADDRESS,
              "invalid memory access at 0x%zx", (size_t)address);
}

static void install_handlers(void) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP};
  struct sigaction action = {.sa_sigaction = handle,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  sigemptyset(&action.sa_mask);
  for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i)
    sigaction(signals[i], &action, &previous[signals[i]]);
  catching = true;
}

void ptx2ir_catch_signals(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, install_handlers);
}

void ptx2ir_prepare_for_signals(host *h) {
  if (!catching || h->signal_stack.base ||
      !ptx2ir_pool_reserve(&h->signal_stack, 1, SIGNAL_STACK_BYTES,
                           POOL_ESSENTIAL))
    return;
  stack_t stack;
  if (sigaltstack(NULL, &stack) || !(stack.ss_flags & SS_DISABLE))
    return;
  stack = (stack_t){.ss_sp = pool_slot(&h->signal_stack, 0),
                    .ss_size = h->signal_stack.slot_bytes};
  sigaltstack(&stack, NULL);
}

void ptx2ir_release_signal_stack(host *h) {
  stack_t stack;
  if (!sigaltstack(NULL, &stack) &&
      pool_contains(&h->signal_stack, stack.ss_sp))
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
  ptx2ir_pool_release(&h->signal_stack);
}
