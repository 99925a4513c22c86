/*===- code.c - Where kernels' code lies ----------------------------------===*/

#include "ptx2ir/Runtime/code.h"
#include "launch.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>

/* A tree of code_range. */
static void *ranges;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void lock(void) { pthread_mutex_lock(&mutex); }
static void unlock(void) { pthread_mutex_unlock(&mutex); }

static void hold_across_forks(void) { pthread_atfork(lock, unlock, unlock); }

static void open_ranges(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, hold_across_forks);
  lock();
}

/* Ranges that overlap are equal. */
static int compare(const void *left, const void *right) {
  const code_range *a = left, *b = right;
  return (a->start >= b->start + b->size) - (b->start >= a->start + a->size);
}

static code_range *find(uintptr_t address) {
  void *node = tfind(&(code_range){address, 1}, &ranges, compare);
  return node ? *(code_range **)node : NULL;
}

static bool add(code_range range) {
  code_range *kept = malloc(sizeof range);
  if (kept) {
    *kept = range;
    if (tsearch(kept, &ranges, compare))
      return true;
  }
  free(kept);
  return false;
}

bool ptx2ir_mark_code(const void *start, size_t size) {
  open_ranges();
  code_range *old = find((uintptr_t)start);
  if (old) {
    tdelete(old, &ranges, compare);
    free(old);
  }
  bool is_done = !size || add((code_range){(uintptr_t)start, size});
  unlock();
  return is_done;
}

code_range ptx2ir_find_code(const ptx2ir_variant *v) {
  open_ranges();
  const code_range *found =
      find(v->run_block ? (uintptr_t)v->run_block : (uintptr_t)v->run_thread);
  code_range range = found ? *found : (code_range){0};
  unlock();
  return range;
}
