/*===- code.h - Telling the runtime where kernels' code lies --------------===*/

#ifndef PTX2IR_RUNTIME_CODE_H
#define PTX2IR_RUNTIME_CODE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Says that all code in this range is translated code, which holds no lock and
   so may be interrupted at any instruction. A size of 0 takes that back.
   Returns false if there is no memory. ptx2ir_find_function() knows it. */
/* NOLINTNEXTLINE(readability-identifier-naming): this is C. */
bool ptx2ir_mark_code(const void *start, size_t size);

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_CODE_H */
