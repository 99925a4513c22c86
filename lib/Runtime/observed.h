/*===- observed.h - Telling a launch's observer what happens --------------===*/

#ifndef PTX2IR_LIB_RUNTIME_OBSERVED_H
#define PTX2IR_LIB_RUNTIME_OBSERVED_H

#include "ptx2ir/Runtime/observer.h"

/* Gives the observer's answer, or 0 if the launch has none. The arguments after
   the event are its operands. */
#define NOTIFY(block, thread, ...)                                             \
  (__builtin_expect((block)->observer != NULL, 0)                              \
       ? NOTIFY_WITH(block, thread, __VA_ARGS__, 0)                            \
       : 0)
#define NOTIFY_WITH(block, thread, event, ...)                                 \
  (block)->observer->check_event((block)->observer, block, thread, event,      \
                                 (const uint64_t[5]){__VA_ARGS__})

#endif /* PTX2IR_LIB_RUNTIME_OBSERVED_H */
