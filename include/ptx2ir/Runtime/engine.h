/*===- engine.h - What the CUDA runtime asks of the translator ------------===*\
|*
|* The runtime needs no LLVM until it is given PTX. Then it loads the library
|* that has this table. A program may contain an older runtime than the library
|* that it finds, so the table and its structures only ever grow.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_ENGINE_H
#define PTX2IR_RUNTIME_ENGINE_H

#include "ptx2ir/Runtime/abi.h"

#define PTX2IR_ENGINE_LIBRARY "libptx2ir-jit.so"
#define PTX2IR_ENGINE_SYMBOL "ptx2ir_engine_table"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* Where text goes. It is used only during the call that it is given to. */
typedef struct ptx2ir_sink {
  ptx2ir_printer *write;
  void *context;
} ptx2ir_sink;

/* A module of PTX, whose variables are in memory. */
typedef struct ptx2ir_program {
  /* Its kernels have no code. */
  ptx2ir_module outline;
  /* Its `.target`, such as 80. */
  uint32_t architecture;
  /* For each of the outline's variables, whether it is `.managed`. */
  const uint8_t *is_managed;
} ptx2ir_program;

/* See checks.h. */
typedef struct ptx2ir_checks ptx2ir_checks;

/* An image is a string: the text of PTX, or a bundle of such, from `link` or
   from ptx2ir-cc. Messages go to `log`, and a function that fails returns 0.
   Only one may be running at a time. */
typedef struct ptx2ir_engine {
  /* The code will get the runtime's functions from `find_function`. */
  ptx2ir_program *(*load)(const char *image, const char *name,
                          void *(*find_function)(const char *),
                          ptx2ir_sink log);
  /* Code for one of the outline's kernels. A `block` of zeros means any. */
  const ptx2ir_kernel *(*translate)(ptx2ir_program *, uint32_t kernel,
                                    ptx2ir_dim3 block, ptx2ir_sink log);
  void (*unload)(ptx2ir_program *);
  /* Checks that the images make one program, and writes that as a bundle. */
  int (*link)(const char *const *images, const char *const *names, size_t count,
              ptx2ir_sink bundle, ptx2ir_sink log);
  /* Checks one image for `link`, but not that its `.extern`s are defined. */
  int (*read)(const char *image, const char *name, ptx2ir_sink log);
  const ptx2ir_checks *checks;
} ptx2ir_engine;

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_ENGINE_H */
