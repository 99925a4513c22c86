/*===- tensor_walk.c - Which rows of a tensor each mode visits ------------===*/

#include "transfer.h"

/* .im2col::w::128 takes this many groups of pixels, each with its own halo. */
enum { GROUPS = 4, GROUP_PIXELS = 32 };

typedef struct position {
  int64_t at[PTX2IR_MAX_RANK];
} position;

/* The innermost dimension that leads from one row to another. */
static unsigned row_axis(const map_config *c) { return c->interleave ? 0 : 1; }

static uint64_t stride_of(const transfer *t, unsigned axis) {
  return axis ? t->map.strides[axis - 1] : t->row_bytes;
}

/* The steps, from 0, that stay below `distance`, but no more than `most`. */
static uint32_t steps_below(int64_t distance, uint32_t step, uint32_t most) {
  if (distance <= 0)
    return 0;
  if (distance >= (int64_t)most * step)
    return most;
  return ((uint32_t)distance + step - 1) / step;
}

/* An interleave puts the slices of a pixel's channels just inside N. A copy
   takes one of them, whatever the box says. */
static uint32_t box_steps(const map_config *c, unsigned axis) {
  if (c->interleave && axis == c->rank - 2)
    return 1;
  return steps_below(c->box[axis], c->element_strides[axis], c->box[axis]);
}

static void move_rows(transfer *t, row_mover *move, rows r) {
  if (r.count)
    move(t, r);
  t->address += r.count * t->pitch;
}

/* Moves `count` rows that are `step` apart along `axis`. */
static void move_line(transfer *t, row_mover *move, const position *p,
                      unsigned axis, uint32_t step, uint32_t count) {
  const map_config *c = &t->map;
  uint32_t first = steps_below(-p->at[axis], step, count);
  uint32_t end = steps_below((int64_t)c->dims[axis] - p->at[axis], step, count);
  uint64_t stride = step * stride_of(t, axis);
  uint64_t offset = t->row_start + first * stride;
  for (unsigned i = row_axis(c); i < c->rank; ++i) {
    if (i != axis && (uint64_t)p->at[i] >= c->dims[i])
      end = first;
    offset += p->at[i] * stride_of(t, i);
  }
  move_rows(t, move, (rows){.count = first});
  move_rows(t, move, (rows){end - first, true, offset, stride});
  move_rows(t, move, (rows){.count = count - end});
}

static void walk_tile(transfer *t, row_mover *move, position p, unsigned axis) {
  uint32_t count = box_steps(&t->map, axis);
  uint32_t step = t->map.element_strides[axis];
  if (axis == row_axis(&t->map)) {
    move_line(t, move, &p, axis, step, count);
    return;
  }
  for (; count; --count, p.at[axis] += step)
    walk_tile(t, move, p, axis - 1);
}

/* Moves `count` pixels along W. */
static void move_pixels(transfer *t, row_mover *move, position p,
                        uint32_t count) {
  const map_config *c = &t->map;
  unsigned w = width_axis(c);
  for (unsigned i = 0; i < corner_count(c); ++i)
    p.at[w + i] += t->offsets[i];
  move_line(t, move, &p, w, c->element_strides[w], count);
}

/* Starts the next line of the bounding box, or else the next image. */
static void wrap_around(const map_config *c, position *base) {
  for (unsigned i = 0, axis = width_axis(c); i < corner_count(c); ++i, ++axis) {
    if (i && (base->at[axis] += c->element_strides[axis]) <= last_base(c, i))
      return;
    base->at[axis] = c->lower_corner[i];
  }
  ++base->at[c->rank - 1];
}

/* Takes the filter's `base` through that many pixels of the bounding box. With
   no `move`, they are only skipped. */
static void walk_pixels(transfer *t, row_mover *move, position *base,
                        uint32_t pixels) {
  const map_config *c = &t->map;
  int64_t *w = &base->at[width_axis(c)];
  uint32_t step = c->element_strides[width_axis(c)];
  while (pixels) {
    uint32_t count = steps_below(last_base(c, 0) + 1 - *w, step, pixels);
    if (move)
      move_pixels(t, move, *base, count);
    pixels -= count;
    *w += (int64_t)count * step;
    if (*w > last_base(c, 0))
      wrap_around(c, base);
  }
}

uint64_t ptx2ir_count_rows(const transfer *t) {
  const map_config *c = &t->map;
  if (t->mode == PTX2IR_TENSOR_FOUR_ROWS)
    return 4;
  if (t->mode == PTX2IR_TENSOR_IM2COL_W128)
    return (uint64_t)GROUPS * (GROUP_PIXELS + t->halo);
  if (t->mode != PTX2IR_TENSOR_TILE)
    return c->box[1] + t->halo;
  uint64_t count = 1;
  for (unsigned i = row_axis(c); i < c->rank; ++i)
    count *= box_steps(c, i);
  return count;
}

void ptx2ir_walk_rows(transfer *t, row_mover *move) {
  position start;
  for (unsigned i = 0; i < PTX2IR_MAX_RANK; ++i)
    start.at[i] = t->coordinates[i];
  switch (t->mode) {
  case PTX2IR_TENSOR_TILE:
    if (t->map.rank == 1)
      move_rows(t, move, (rows){1, true, t->row_start, 0});
    else
      walk_tile(t, move, start, t->map.rank - 1);
    break;
  case PTX2IR_TENSOR_FOUR_ROWS:
    for (unsigned i = 1; i <= 4; ++i)
      move_line(t, move, &(position){{0, start.at[i]}}, 1, 1, 1);
    break;
  case PTX2IR_TENSOR_IM2COL:
  case PTX2IR_TENSOR_IM2COL_W:
    walk_pixels(t, move, &start, t->map.box[1] + t->halo);
    break;
  case PTX2IR_TENSOR_IM2COL_W128:
    for (unsigned i = 0; i < GROUPS; ++i) {
      position base = start;
      walk_pixels(t, move, &base, GROUP_PIXELS + t->halo);
      walk_pixels(t, NULL, &start, GROUP_PIXELS);
    }
    break;
  }
}
