/*===- handlers.h - Sharing signals with the program ----------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_HANDLERS_H
#define PTX2IR_LIB_RUNTIME_HANDLERS_H

#include <signal.h>
#include <stdbool.h>

/* Programs seldom use it, debuggers pass it on, and by default it is ignored.
 */
enum { TICK_SIGNAL = SIGURG };

/* The signals that a kernel's instructions can raise. */
void ptx2ir_fill_fault_signals(sigset_t *);

/* Puts our handlers on top of the program's, where they aren't already. */
void ptx2ir_install_handlers(void);

/* Does that again if one of ours has had to remove itself. Returns whether they
   were ever installed. */
bool ptx2ir_renew_handlers(void);

/* Puts our handler of TICK_SIGNAL on top, likewise. */
void ptx2ir_install_tick_handler(void);

/* That handler calls this first, and passes the signal on if it returns false.
   `machine` may be null. */
bool ptx2ir_take_tick(const siginfo_t *, const ucontext_t *machine);

/* The handlers of faults call this first. It returns unless a kernel caused the
   signal. `machine` may be null. */
void ptx2ir_stop_if_kernel_faulted(int signal, const siginfo_t *,
                                   const ucontext_t *machine);

bool ptx2ir_is_our_signal_stack(const void *);

#endif /* PTX2IR_LIB_RUNTIME_HANDLERS_H */
