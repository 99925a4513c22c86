/*===- context.h - Execution contexts on the runtime's own stacks ---------===*/

#ifndef PTX2IR_LIB_RUNTIME_CONTEXT_H
#define PTX2IR_LIB_RUNTIME_CONTEXT_H

#include <stddef.h>

/* A stack, and where the code on it is suspended. */
typedef struct context {
  void *sp;
  const void *bottom;
  size_t size;
} context;

void ptx2ir_switch_stack(void **save, void *resume);
void ptx2ir_start_stack(void **save, void *top, void (*entry)(void *), void *);

/* AddressSanitizer has to be told of each switch, if the program has it. */
__attribute__((weak)) void
__sanitizer_start_switch_fiber(void **fake_stack, const void *bottom, size_t);
__attribute__((weak)) void
__sanitizer_finish_switch_fiber(void *fake_stack, const void **old_bottom,
                                size_t *old_size);
__attribute__((weak)) void __asan_handle_no_return(void);
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *,
                                                       size_t);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *,
                                                         size_t);

/* Suspends the caller in `from`, or abandons it if that is null. Then resumes
   `to`, or if there is an `entry`, calls that at the top of `to`. */
__attribute__((no_sanitize("address"))) static inline void
context_switch(context *from, const context *to, void (*entry)(void *),
               void *argument) {
  void *fake_stack = NULL;
  void *abandoned;
  void **save = from ? &from->sp : &abandoned;
  if (__sanitizer_start_switch_fiber) {
    /* Abandoned frames leave their red zones behind. */
    if (entry)
      __asan_unpoison_memory_region(to->bottom, to->size);
    __sanitizer_start_switch_fiber(from ? &fake_stack : NULL, to->bottom,
                                   to->size);
  }
  if (entry)
    ptx2ir_start_stack(save, (char *)to->bottom + to->size, entry, argument);
  else
    ptx2ir_switch_stack(save, to->sp);
  if (__sanitizer_finish_switch_fiber)
    __sanitizer_finish_switch_fiber(fake_stack, NULL, NULL);
}

static inline _Noreturn void context_leave(const context *to) {
  context_switch(NULL, to, NULL, NULL);
  __builtin_unreachable();
}

/* Every entry calls this first. If it was started from a stack that isn't the
   runtime's, it passes that context, whose bounds are learned here. */
static inline void context_entered(context *foreign) {
  if (__sanitizer_finish_switch_fiber)
    __sanitizer_finish_switch_fiber(NULL, foreign ? &foreign->bottom : NULL,
                                    foreign ? &foreign->size : NULL);
}

#endif /* PTX2IR_LIB_RUNTIME_CONTEXT_H */
