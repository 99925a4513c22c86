/*===- libraries.h - What cuBLAS tells the CUDA runtime's checks ----------===*\
|*
|* A library does on the host what NVIDIA's does in kernels. Under PTX2IR_CHECK
|* that must count as the device's work.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_LIBRARIES_H
#define PTX2IR_RUNTIME_LIBRARIES_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* Says that the host function stands for a kernel, which findings call `name`.
   Both must last as long as the process. */
void ptx2ir_cuda_add_library_call(void (*function)(void *), const char *name);

/* Whether this thread is running such a function, and that is being checked. */
bool ptx2ir_cuda_is_checked_call(void);

enum {
  PTX2IR_OPERAND_WRITTEN = 1,
  /* It may be in the host's ordinary memory. */
  PTX2IR_OPERAND_ANYWHERE = 2
};

/* Says that the function reads these bytes, or writes them. */
void ptx2ir_cuda_note_operand(const void *start, size_t size, unsigned flags);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_LIBRARIES_H */
