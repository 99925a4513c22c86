/*===- library.h - Reading, translating and running PTX from C ------------===*\
|*
|* The interface of libptx2ir.so. Any number of threads may call it at once.
|*
|* Structures only grow at the end. Those that the caller fills begin with their
|* size, and a field that is zero or null has its default, as does a null
|* structure.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIBRARY_H
#define PTX2IR_LIBRARY_H

#include "ptx2ir/runtime.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* The first four are the programs' exit codes. */
typedef enum ptx2ir_result {
  PTX2IR_DONE,
  PTX2IR_BAD_INPUT,
  /* An argument, an option or a launch's shape is wrong. */
  PTX2IR_BAD_REQUEST,
  /* The kernel faulted, trapped or deadlocked, or a check found something. */
  PTX2IR_FAULTED,
  /* By the launch's should_stop. */
  PTX2IR_STOPPED
} ptx2ir_result;

/* Such as "0.1.0". */
const char *ptx2ir_version(void);

/* No string is null; what a message lacks is "" or 0. */
typedef struct ptx2ir_message {
  const char *level; /* "error", "warning", "note" or "remark" */
  const char *file;
  unsigned line, column;
  const char *text, *source_line;
  /* For a remark, such as "per-thread", the kernel's name, and why. */
  const char *kind, *kernel, *reason;
  /* All of it, as the programs print it. Both end in a newline. */
  const char *printed, *json;
} ptx2ir_message;

/* A message from this thread's latest call that gave a ptx2ir_result, or null
   past the last. It lasts until the next such call. A failure has at least one.
 */
const ptx2ir_message *ptx2ir_get_message(size_t index);

/* Checked and linked input. */
typedef struct ptx2ir_program ptx2ir_program;

typedef struct ptx2ir_source {
  const char *name; /* For messages. Default: "<ptx>". */
  const void *bytes;
  size_t size;
} ptx2ir_source;

/* Takes copies of files of PTX to link, or of one file of neutral IR. After a
   failure, here and below, the results are null. */
ptx2ir_result ptx2ir_read(const ptx2ir_source *sources, size_t count,
                          ptx2ir_program **program);
void ptx2ir_free_program(ptx2ir_program *program);

typedef struct ptx2ir_kernel_info {
  const char *name;
  const char *signature; /* Such as "sq(.u64 in, .u64 out, .u32 n)". */
  size_t parameter_count;
} ptx2ir_kernel_info;

typedef struct ptx2ir_parameter_info {
  const char *name;
  const char *type; /* Such as "u64". For an array, that of its elements. */
  size_t size, align;
  int is_array;
} ptx2ir_parameter_info;

/* These give null past the last, and what they give lasts as long as the
   program. Of neutral IR, only the kernels' names are known. */
const ptx2ir_kernel_info *ptx2ir_get_kernel(const ptx2ir_program *program,
                                            size_t index);
const ptx2ir_parameter_info *ptx2ir_get_parameter(const ptx2ir_program *program,
                                                  size_t kernel, size_t index);

enum { PTX2IR_O0 = 1, PTX2IR_O1, PTX2IR_O2, PTX2IR_O3 };
enum {
  PTX2IR_DEBUG_INFO = 1,
  PTX2IR_FMAD = 2,
  PTX2IR_RELAXED = 4,
  PTX2IR_REMARKS = 8
};

/* Each is the option of that name of the ptx2ir program. */
typedef struct ptx2ir_options {
  size_t size;
  unsigned flags;        /* PTX2IR_DEBUG_INFO and so on */
  unsigned opt;          /* PTX2IR_O0 to PTX2IR_O3 */
  unsigned tensor_cores; /* Such as 90. */
  unsigned jobs;
  const char *mcpu;
  /* The rest are not for ptx2ir_load. */
  const char *target, *emit, *simt;
  const char *const *kernels;
  size_t kernel_count;
  ptx2ir_dim3 block;
  unsigned llvm_version;
} ptx2ir_options;

/* What the ptx2ir program would write. A zero follows the `size` bytes, which
   are the caller's to give to ptx2ir_free_output. `size` may be null. */
ptx2ir_result ptx2ir_translate(ptx2ir_program *program,
                               const ptx2ir_options *options, char **output,
                               size_t *size);
void ptx2ir_free_output(char *output);

/* A program's PTX with a set of its variables, ready to run in this process.
   It may outlast the program. */
typedef struct ptx2ir_instance ptx2ir_instance;

ptx2ir_result ptx2ir_load(const ptx2ir_program *program,
                          const ptx2ir_options *options,
                          ptx2ir_instance **instance);
void ptx2ir_free_instance(ptx2ir_instance *instance);

/* A global or constant variable, to read and write in place. `size` may be
   null. */
ptx2ir_result ptx2ir_get_variable(const ptx2ir_instance *instance,
                                  const char *name, void **address,
                                  size_t *size);

typedef struct ptx2ir_buffer {
  const char *name; /* For messages. */
  void *address;
  size_t size;
} ptx2ir_buffer;

typedef struct ptx2ir_run_options {
  size_t size;
  const char *backend; /* "cpu", the default; "cpu-thread" or "sim" */
  const char *check;   /* Such as "all" or "memory,race". */
  /* All that "sim" and the checks let the kernel touch, but for variables. */
  const ptx2ir_buffer *buffers;
  size_t buffer_count;
} ptx2ir_run_options;

/* Runs a kernel, named as for --kernel, and waits for it. It is translated on
   first use. `config` is as for ptx2ir_launch_ex, with no stack_bytes. Except
   with "sim", this installs the handlers that ptx2ir_catch_signals describes.
 */
ptx2ir_result ptx2ir_run(ptx2ir_instance *instance, const char *kernel,
                         const ptx2ir_launch_config *config,
                         const ptx2ir_run_options *options);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_LIBRARY_H */
