/*===- halting.h - Ending the launches of a device that has failed --------===*/

#ifndef PTX2IR_RUNTIME_HALTING_H
#define PTX2IR_RUNTIME_HALTING_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* While this is set, a launch that has a device runtime ends as soon as a block
   of it waits, and reports no error of its own. */
/* NOLINTNEXTLINE(readability-identifier-naming): this is C. */
void ptx2ir_halt_served_launches(bool halt);

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_HALTING_H */
