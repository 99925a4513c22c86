/*===- pool.c - Equal slots of memory with guard pages between them -------===*/

#include "pool.h"
#include "context.h"

#include "ptx2ir/Runtime/abi.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef MADV_GUARD_INSTALL
#define MADV_GUARD_INSTALL 102
#endif

enum {
  /* The most that a variable may ask for. It then has that alignment both as an
     offset in a window and as an address. */
  WINDOW_ALIGNMENT = 64 << 10,
  MIN_GUARD_BYTES = 16 << 10,
  /* A slot and its guard are two of the 65,530 mappings that Linux allows a
     process by default. Half of those are left to the program. */
  MAX_SLOTS_IN_PROCESS = 16 << 10
};

static atomic_size_t slots_in_process;

static size_t round_up(size_t bytes, size_t unit) {
  return (bytes + unit - 1) / unit * unit;
}

static size_t round_to_pages(size_t bytes) {
  return round_up(bytes, (size_t)sysconf(_SC_PAGESIZE));
}

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

static size_t counted_slots(const pool *p) {
  return p->is_joined ? 1 : p->slots;
}

static bool open_joined_slots(const pool *p) {
  size_t inner = p->bytes - p->first_guard_bytes - p->guard_bytes;
  if (mprotect(pool_slot(p, 0), inner, PROT_READ | PROT_WRITE))
    return false;
  /* A stack uses a page or two of its slot. */
  madvise(pool_slot(p, 0), inner, MADV_NOHUGEPAGE);
  for (size_t i = 1; i < p->slots; ++i)
    if (madvise(pool_slot(p, i) - p->guard_bytes, p->guard_bytes,
                MADV_GUARD_INSTALL))
      break;
  return true;
}

/* The spare ends stay mapped, so that the guards of adjacent pools merge. */
static size_t mapped_bytes(const pool *p) {
  return p->bytes + WINDOW_ALIGNMENT;
}

static bool map_slots(pool *p) {
  void *mapping = mmap(NULL, mapped_bytes(p), PROT_NONE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapping == MAP_FAILED)
    return false;
  p->mapping = mapping;
  p->base = p->mapping + -(size_t)mapping % WINDOW_ALIGNMENT;
  if (p->is_joined)
    return open_joined_slots(p);
  for (size_t i = 0; i < p->slots; ++i)
    if (mprotect(pool_slot(p, i), p->slot_bytes, PROT_READ | PROT_WRITE))
      return false;
  return true;
}

static void lay_out(pool *p, size_t slots, size_t slot_bytes) {
  p->slots = slots;
  p->slot_bytes = round_to_pages(slot_bytes);
  p->guard_bytes = round_to_pages(MIN_GUARD_BYTES);
  /* A window is then aligned too if it starts after the first slot's margin. */
  size_t margin = round_to_pages(PTX2IR_SHARED_MARGIN);
  p->first_guard_bytes =
      round_up(p->guard_bytes + margin, WINDOW_ALIGNMENT) - margin;
  p->bytes = p->first_guard_bytes + slots * (p->slot_bytes + p->guard_bytes);
}

static bool open_pool(pool *p, pool_need need) {
  size_t slots = p->slots;
  p->is_joined = need == POOL_PLENTIFUL &&
                 slots_in_process + slots > MAX_SLOTS_IN_PROCESS / 4;
  size_t total = slots_in_process += counted_slots(p);
  if ((need != POOL_OPTIONAL || total <= MAX_SLOTS_IN_PROCESS) &&
      p->bytes < PTX2IR_WINDOW_LIMIT && map_slots(p))
    return true;
  ptx2ir_pool_release(p);
  return false;
}

static bool create(pool *p, size_t slots, size_t slot_bytes, pool_need need) {
  if (slot_bytes >= PTX2IR_WINDOW_LIMIT)
    return false;
  lay_out(p, slots, slot_bytes);
  return open_pool(p, need);
}

bool ptx2ir_pool_reserve(pool *p, size_t slots, size_t slot_bytes,
                         pool_need need) {
  if (slots <= p->slots && slot_bytes <= p->slot_bytes &&
      (!p->is_joined || need == POOL_PLENTIFUL))
    return true;
  /* Covering the old need too saves kernels that alternate from remapping. */
  pool old = *p;
  ptx2ir_pool_release(p);
  return create(p, larger(slots, old.slots), larger(slot_bytes, old.slot_bytes),
                need == POOL_ESSENTIAL ? POOL_OPTIONAL : need) ||
         create(p, slots, slot_bytes, need);
}

/* A masked access takes hundreds of cycles if its idle lanes lie in a page that
   was never touched, and never maps it. */
static char *touch_margins(char *window, size_t bytes) {
  window[-PTX2IR_SHARED_MARGIN] = window[-1] = 0;
  window[bytes] = window[bytes + PTX2IR_SHARED_MARGIN - 1] = 0;
  return window;
}

char *ptx2ir_pool_window(pool *p, size_t bytes) {
  size_t margin = round_to_pages(PTX2IR_SHARED_MARGIN);
  if (!ptx2ir_pool_reserve(p, 1, margin + bytes + PTX2IR_SHARED_MARGIN,
                           POOL_ESSENTIAL))
    return NULL;
  return touch_margins(pool_slot(p, 0) + margin, bytes);
}

char *ptx2ir_pool_windows(pool *p, size_t blocks, size_t bytes) {
  size_t margin = round_to_pages(PTX2IR_SHARED_MARGIN);
  size_t slot_bytes = margin + bytes + PTX2IR_SHARED_MARGIN;
  if (blocks != p->slots || slot_bytes > p->slot_bytes) {
    size_t stride = (size_t)1 << PTX2IR_RANK_SHIFT;
    ptx2ir_pool_release(p);
    lay_out(p, blocks, slot_bytes);
    p->guard_bytes = stride - p->slot_bytes;
    p->bytes = p->first_guard_bytes + (PTX2IR_MAX_CLUSTER_BLOCKS + 1) * stride;
    if (!open_pool(p, POOL_ESSENTIAL))
      return NULL;
  }
  return pool_slot(p, 0) + margin;
}

void ptx2ir_pool_unfence(const pool *p) {
  for (size_t i = 0; __asan_unpoison_memory_region && i < p->slots; ++i)
    __asan_unpoison_memory_region(pool_slot(p, i), p->slot_bytes);
}

void ptx2ir_pool_release(pool *p) {
  if (p->base)
    munmap(p->mapping, mapped_bytes(p));
  atomic_fetch_sub(&slots_in_process, counted_slots(p));
  *p = (pool){0};
}
