/*===- handlers.c - Sharing signals with the program ----------------------===*\
|*
|* A signal that no kernel caused should do what it would without us. So our
|* handler takes the mask and flags of the action that it covers, which leaves
|* most of their meaning to the operating system.
|*
|* A program that installs a handler may save ours, to restore it or to chain to
|* it. By then we may be on top of that handler too. So each action that we
|* cover is a *layer* with an entry point of its own, and a saved entry point
|* goes on standing for the action that it covered.
|*
\*===----------------------------------------------------------------------===*/

#include "handlers.h"

#include "ptx2ir/Runtime/faults.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef void entry_point(int, siginfo_t *, void *);

enum { MAX_LAYERS = 32, DEFAULT_LAYER = 0, NO_LAYER = -1 };

/* A layer never changes once it is counted, so handlers need no lock. */
typedef struct layers {
  int count;
  struct sigaction covered[MAX_LAYERS];
} layers;

static const int signals[] = {SIGSEGV, SIGBUS,  SIGILL,
                              SIGFPE,  SIGTRAP, TICK_SIGNAL};
enum {
  SIGNAL_COUNT = sizeof signals / sizeof *signals,
  FAULT_COUNT = SIGNAL_COUNT - 1
};

static layers all_layers[SIGNAL_COUNT];
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool is_installed, needs_renewal;
static bool (*_Atomic mend_fault)(const void *);

static void handle(int layer, int signal, siginfo_t *, ucontext_t *);

/* The layers' numbers are pasted together in octal. */
#define FOR_EIGHT(F, n)                                                        \
  F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7)
#define FOR_EACH_LAYER(F)                                                      \
  FOR_EIGHT(F, 00) FOR_EIGHT(F, 01) FOR_EIGHT(F, 02) FOR_EIGHT(F, 03)
#define DEFINE_ENTRY(layer)                                                    \
  static void enter_##layer(int signal, siginfo_t *info, void *machine) {      \
    handle(layer, signal, info, machine);                                      \
  }
#define NAME_ENTRY(layer) enter_##layer,
FOR_EACH_LAYER(DEFINE_ENTRY)
static entry_point *const entries[MAX_LAYERS] = {FOR_EACH_LAYER(NAME_ENTRY)};

static layers *layers_of(int signal) {
  int index = 0;
  while (index + 1 < SIGNAL_COUNT && signals[index] != signal)
    ++index;
  return &all_layers[index];
}

static int layer_entered_by(const struct sigaction *action) {
  for (int layer = 0; layer < MAX_LAYERS; ++layer)
    if (action->sa_sigaction == entries[layer])
      return layer;
  return NO_LAYER;
}

static bool has_handler(const struct sigaction *action) {
  return action->sa_handler != SIG_DFL && action->sa_handler != SIG_IGN;
}

static bool are_same(const struct sigaction *a, const struct sigaction *b) {
  if (a->sa_handler != b->sa_handler || !has_handler(a))
    return a->sa_handler == b->sa_handler;
  for (int signal = 1; signal < NSIG; ++signal)
    if (sigismember(&a->sa_mask, signal) != sigismember(&b->sa_mask, signal))
      return false;
  return a->sa_flags == b->sa_flags;
}

static struct sigaction action_of(int layer, int signal) {
  struct sigaction action = layers_of(signal)->covered[layer];
  /* What is ignored shouldn't make a system call fail. */
  if (!has_handler(&action))
    action = (struct sigaction){.sa_flags = SA_RESTART};
  action.sa_sigaction = entries[layer];
  action.sa_flags &= SA_NODEFER | SA_RESTART;
  action.sa_flags |= SA_SIGINFO | SA_ONSTACK;
  /* Nor should a tick, which may come while a printer writes. */
  if (signal == TICK_SIGNAL)
    action.sa_flags |= SA_RESTART;
  return action;
}

/* Once the layers have run out, a new action stays on top. */
static int find_layer(int signal, const struct sigaction *action) {
  int layer = layer_entered_by(action);
  if (layer != NO_LAYER)
    return layer;
  if (action->sa_handler == SIG_DFL)
    return DEFAULT_LAYER;
  layers *l = layers_of(signal);
  pthread_mutex_lock(&mutex);
  for (layer = 1; layer <= l->count && !are_same(&l->covered[layer], action);)
    ++layer;
  if (layer > l->count && layer < MAX_LAYERS)
    l->covered[l->count = layer] = *action;
  pthread_mutex_unlock(&mutex);
  return layer < MAX_LAYERS ? layer : NO_LAYER;
}

static void install(int signal) {
  struct sigaction wanted, placed, replaced;
  sigaction(signal, NULL, &wanted);
  /* signal() restores a handler without its flags. */
  if (layer_entered_by(&wanted) != NO_LAYER && wanted.sa_flags & SA_SIGINFO)
    return;
  /* Another thread may set an action meanwhile, which must not be lost. */
  for (placed = wanted;; wanted = replaced) {
    int layer = find_layer(signal, &wanted);
    struct sigaction ours =
        layer == NO_LAYER ? wanted : action_of(layer, signal);
    sigaction(signal, &ours, &replaced);
    if (replaced.sa_handler == placed.sa_handler)
      return;
    placed = ours;
  }
}

void ptx2ir_install_handlers(void) {
  needs_renewal = false;
  for (int i = 0; i < FAULT_COUNT; ++i)
    install(signals[i]);
  is_installed = true;
}

void ptx2ir_install_tick_handler(void) { install(TICK_SIGNAL); }

bool ptx2ir_renew_handlers(void) {
  if (needs_renewal)
    ptx2ir_install_handlers();
  return is_installed;
}

void ptx2ir_mend_faults_with(bool (*mend)(const void *)) { mend_fault = mend; }

void ptx2ir_fill_fault_signals(sigset_t *set) {
  sigemptyset(set);
  for (int i = 0; i < FAULT_COUNT; ++i)
    sigaddset(set, signals[i]);
}

/* Restores `action`, and has the system deliver the signal again once the
   handler has returned, so that a core dump shows where it first came. */
static void step_aside(int signal, const struct sigaction *action,
                       siginfo_t *info) {
  sigaction(signal, action, NULL);
  needs_renewal = true;
  bool repeats_itself = info->si_code > 0 && signal != SIGTRAP;
  if (repeats_itself)
    return;
  sigset_t faults;
  ptx2ir_fill_fault_signals(&faults);
  pthread_sigmask(SIG_BLOCK, &faults, NULL);
  if (syscall(SYS_rt_tgsigqueueinfo, getpid(), syscall(SYS_gettid), signal,
              info))
    raise(signal);
}

/* A handler that is installed again, over its own layer, chains to itself. The
   system clears the context's link for each signal and never reads it, so that
   can hold the layers visited. A thread's variable would outlast a longjmp. */
static int find_unvisited(int layer, ucontext_t *machine) {
  if (!machine)
    return layer;
  uintptr_t visited = (uintptr_t)machine->uc_link;
  while (layer != DEFAULT_LAYER && visited >> layer & 1)
    --layer;
  machine->uc_link = (ucontext_t *)(visited | (uintptr_t)1 << layer);
  return layer;
}

/* Whether it is on the program's alternate stack, which may be a small one. */
static bool is_on_foreign_stack(void) {
  stack_t stack;
  return !sigaltstack(NULL, &stack) && stack.ss_flags & SS_ONSTACK &&
         !ptx2ir_is_our_signal_stack(stack.ss_sp);
}

/* Returns whether the signal has been dealt with, if it returns at all. */
static bool intercept(int signal, const siginfo_t *info,
                      const ucontext_t *machine) {
  if (signal == TICK_SIGNAL)
    return ptx2ir_take_tick(info, machine);
  if (signal == SIGSEGV && info->si_code > 0 && mend_fault &&
      mend_fault(info->si_addr))
    return true;
  ptx2ir_stop_if_kernel_faulted(signal, info, machine);
  return false;
}

static void handle(int layer, int signal, siginfo_t *info,
                   ucontext_t *machine) {
  int error = errno;
  struct sigaction top;
  sigaction(signal, NULL, &top);
  /* Otherwise a later handler is calling this one as a function. */
  bool is_on_top = top.sa_sigaction == entries[layer];
  siginfo_t unknown = {.si_signo = signal, .si_code = SI_USER};
  if (!info || (is_on_top && !(top.sa_flags & SA_SIGINFO))) {
    info = &unknown;
    machine = NULL;
  }
  if (intercept(signal, info, machine)) {
    errno = error;
    return;
  }

  const layers *l = layers_of(signal);
  const struct sigaction *action = &l->covered[find_unvisited(layer, machine)];
  bool calls = has_handler(action);
  /* Ticks would be lost if their handler stepped aside. */
  bool is_fault = signal != TICK_SIGNAL;
  if (!calls) {
    /* A fault can't be ignored. */
    if (is_fault && (action->sa_handler == SIG_DFL || info->si_code > 0))
      step_aside(signal, &l->covered[DEFAULT_LAYER], info);
  } else if (is_fault && is_on_top && !(action->sa_flags & SA_ONSTACK) &&
             is_on_foreign_stack()) {
    step_aside(signal, action, info);
    calls = false;
  } else if (is_on_top && action->sa_flags & SA_RESETHAND) {
    struct sigaction reset = action_of(DEFAULT_LAYER, signal);
    sigaction(signal, &reset, NULL);
  }
  errno = error;
  if (calls && action->sa_flags & SA_SIGINFO)
    action->sa_sigaction(signal, info, machine);
  else if (calls)
    action->sa_handler(signal);
}
