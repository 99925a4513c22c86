/*===- error.c - Stopping a launch and saying why -------------------------===*/

#include "host.h"

#include <stdarg.h>
#include <stdio.h>

/* A running kernel, or should_stop, may check a launch of its own, while
   another host thread is writing the record of the kernel's. */
static ptx2ir_error *own_record(void) {
  static _Thread_local ptx2ir_error of_host, of_kernel;
  return ptx2ir_is_in_launch() ? &of_kernel : &of_host;
}

const ptx2ir_error *ptx2ir_last_error(void) { return own_record(); }

ptx2ir_error *ptx2ir_reset_error(void) {
  ptx2ir_error *error = own_record();
  if (error->status != PTX2IR_SUCCESS)
    *error = (ptx2ir_error){0};
  error->kernel = NULL;
  return error;
}

bool ptx2ir_refuse(ptx2ir_error *error, ptx2ir_status status,
                   const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
  error->status = status;
  return false;
}

const char *ptx2ir_status_string(ptx2ir_status status) {
  switch (status) {
  case PTX2IR_SUCCESS:
    return "success";
  case PTX2IR_ERROR_INVALID_KERNEL:
    return "invalid kernel";
  case PTX2IR_ERROR_INVALID_LAUNCH:
    return "invalid launch";
  case PTX2IR_ERROR_OUT_OF_MEMORY:
    return "out of memory";
  case PTX2IR_ERROR_TRAP:
    return "trap";
  case PTX2IR_ERROR_ASSERT:
    return "assertion failed";
  case PTX2IR_ERROR_DEADLOCK:
    return "deadlock";
  case PTX2IR_ERROR_DIVERGED:
    return "warp diverged";
  case PTX2IR_ERROR_ILLEGAL_INSTRUCTION:
    return "illegal instruction";
  case PTX2IR_ERROR_ILLEGAL_ADDRESS:
    return "illegal address";
  case PTX2IR_ERROR_STACK_OVERFLOW:
    return "stack overflow";
  case PTX2IR_ERROR_INTERRUPTED:
    return "interrupted";
  }
  return "unknown status";
}

int ptx2ir_describe_last_error(char *buffer, size_t size) {
  const ptx2ir_error *e = own_record();
  char block[64] = "", thread[64] = "";
  if (e->has_block)
    snprintf(block, sizeof block, ", block (%u,%u,%u)", e->block.x, e->block.y,
             e->block.z);
  if (e->has_thread)
    snprintf(thread, sizeof thread, ", thread (%u,%u,%u)", e->thread.x,
             e->thread.y, e->thread.z);
  return snprintf(buffer, size, "%s%s%s%s%s%s%s",
                  ptx2ir_status_string(e->status),
                  e->kernel ? " in kernel " : "", e->kernel ? e->kernel : "",
                  block, thread, *e->message ? ": " : "", e->message);
}

static void locate(ptx2ir_error *error, const ptx2ir_block *block,
                   const ptx2ir_thread *thread) {
  error->has_block = true;
  error->block =
      (ptx2ir_dim3){block->ctaid[0], block->ctaid[1], block->ctaid[2]};
  if (!thread || thread->index >= MAX_THREADS)
    return;
  uint32_t i = thread->index;
  error->has_thread = true;
  error->thread =
      (ptx2ir_dim3){block->tid[0][i], block->tid[1][i], block->tid[2][i]};
}

void ptx2ir_stop(worker *w, const ptx2ir_thread *thread, ptx2ir_status status,
                 const char *format, ...) {
  /* Formatting reads the kernel's strings, so it may itself fault. It comes
     first, so that the second stop is then the one that counts. */
  ptx2ir_error error = {.status = status};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error.message, sizeof error.message, format, arguments);
  va_end(arguments);
  locate(&error, &w->block, thread);
  if (!atomic_exchange(&w->launch->stopped, true)) {
    error.kernel = w->launch->error->kernel;
    *w->launch->error = error;
    NOTIFY(&w->block, thread ? thread->index : 0, PTX2IR_LAUNCH_STOPS, status,
           (uintptr_t)error.message, thread != NULL);
  }
  leave_launch(w->host);
}

void ptx2ir_rt_fault(const ptx2ir_thread *t, ptx2ir_fault fault) {
  worker *w = worker_of(t->block);
  if (fault == PTX2IR_FAULT_DIVERGED)
    ptx2ir_stop(w, t, PTX2IR_ERROR_DIVERGED,
                "lanes that belong to a barrier or collective took another "
                "path; translate with --simt thread (ptx-run: --backend "
                "cpu-thread)");
  if (fault == PTX2IR_FAULT_MISSING_LANES)
    ptx2ir_stop(w, t, PTX2IR_ERROR_DEADLOCK,
                "it waits at a barrier or collective for lanes of its warp "
                "that wait at another");
  ptx2ir_stop(w, t, PTX2IR_ERROR_TRAP, "the kernel executed a trap");
}

void ptx2ir_report_endless_wait(const ptx2ir_thread *t) {
  ptx2ir_stop(worker_of(t->block), t, PTX2IR_ERROR_DEADLOCK,
              "it waits on shared memory or an mbarrier that no thread is left "
              "to change");
}

void ptx2ir_report_partial_warp(const ptx2ir_thread *t) {
  ptx2ir_stop(worker_of(t->block), t, PTX2IR_ERROR_DIVERGED,
              "a matrix instruction needs all 32 lanes of its warp");
}

static const char *or_unknown(const char *text) { return text ? text : "?"; }

void ptx2ir_rt_assertfail(const ptx2ir_thread *t, const char *message,
                          const char *file, uint32_t line,
                          const char *function) {
  ptx2ir_stop(worker_of(t->block), t, PTX2IR_ERROR_ASSERT,
              "%.300s:%u: %.300s: Assertion `%.360s` failed.", or_unknown(file),
              line, or_unknown(function), or_unknown(message));
}
