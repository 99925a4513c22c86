/*===- signals.c - Turning a kernel's crash into an error -----------------===*\
|*
|* The handler leaves as any other fault does, by switching to the host thread's
|* own stack. It never returns, so it must restore the signal mask itself.
|*
\*===----------------------------------------------------------------------===*/

#define _GNU_SOURCE

#include "handlers.h"
#include "host.h"
#include "shared.h"

#include <pthread.h>

enum { SIGNAL_STACK_BYTES = 256 << 10 };

void ptx2ir_stop_if_kernel_faulted(int signal, const siginfo_t *info,
                                   const ucontext_t *machine) {
  const host *h = ptx2ir_find_host();
  worker *w = h ? h->running : NULL;
  bool was_sent = info->si_code <= 0;
  if (!w || was_sent)
    return;
  if (machine)
    pthread_sigmask(SIG_SETMASK, &machine->uc_sigmask, NULL);
  const ptx2ir_thread *t = running_thread(w);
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

bool ptx2ir_is_our_signal_stack(const void *address) {
  const host *h = ptx2ir_find_host();
  return h && pool_contains(&h->signal_stack, address);
}

void ptx2ir_catch_signals(void) { ptx2ir_install_handlers(); }

static void provide_signal_stack(host *h) {
  if (h->signal_stack.base ||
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

/* The system ends a process whose fault raises a blocked signal. Asking for the
   mask costs a system call, so a thread that blocked none isn't asked again,
   unless should_stop needs it. */
void ptx2ir_prepare_for_signals(host *h) {
  bool catches = ptx2ir_renew_handlers(), ticks = h->launch->should_stop;
  h->must_restore_mask = false;
  if (catches || ticks)
    provide_signal_stack(h);
  if (!ticks && (!catches || h->blocks_no_faults))
    return;
  sigset_t needed;
  sigemptyset(&needed);
  if (catches)
    ptx2ir_fill_fault_signals(&needed);
  if (ticks)
    sigaddset(&needed, TICK_SIGNAL);
  pthread_sigmask(SIG_UNBLOCK, &needed, &h->own_mask);
  sigandset(&needed, &needed, &h->own_mask);
  h->must_restore_mask = !sigisemptyset(&needed);
  h->blocks_no_faults = catches && !h->must_restore_mask;
}

void ptx2ir_restore_signal_mask(const host *h) {
  if (h->must_restore_mask)
    pthread_sigmask(SIG_SETMASK, &h->own_mask, NULL);
}

void ptx2ir_release_signal_stack(host *h) {
  stack_t stack;
  if (!sigaltstack(NULL, &stack) &&
      pool_contains(&h->signal_stack, stack.ss_sp))
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
  ptx2ir_pool_release(&h->signal_stack);
}
