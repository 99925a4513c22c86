/*===- faults.h - Faults that are expected --------------------------------===*/

#ifndef PTX2IR_RUNTIME_FAULTS_H
#define PTX2IR_RUNTIME_FAULTS_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The handlers of ptx2ir_catch_signals() give `mend` the address of each access
   that the system has refused, before anyone else hears of it. If that returns
   true, the access is tried again. */
/* NOLINTNEXTLINE(readability-identifier-naming): this is C. */
void ptx2ir_mend_faults_with(bool (*mend)(const void *address));

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_FAULTS_H */
