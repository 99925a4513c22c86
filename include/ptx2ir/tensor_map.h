/*===- tensor_map.h - Making tensor maps on the host ----------------------===*\
|*
|* A tensor map tells cp.async.bulk.tensor where a tensor lies, and which box of
|* it one copy moves. It is CUDA's CUtensorMap. Dimension 0 is the innermost.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_TENSOR_MAP_H
#define PTX2IR_TENSOR_MAP_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* A kernel takes one by value, or finds it in global or constant memory. */
typedef struct __attribute__((aligned(64))) ptx2ir_tensor_map {
  uint32_t words[32];
} ptx2ir_tensor_map;

enum { PTX2IR_MAX_RANK = 5 };

typedef enum ptx2ir_map_kind {
  PTX2IR_MAP_TILED,
  PTX2IR_MAP_IM2COL,
  PTX2IR_MAP_IM2COL_WIDE /* for .im2col::w and .im2col::w::128 */
} ptx2ir_map_kind;

/* These have the numbers that tensormap.replace gives them. */
typedef enum ptx2ir_tensor_type {
  PTX2IR_TENSOR_U8,
  PTX2IR_TENSOR_U16,
  PTX2IR_TENSOR_U32,
  PTX2IR_TENSOR_S32,
  PTX2IR_TENSOR_U64,
  PTX2IR_TENSOR_S64,
  PTX2IR_TENSOR_F16,
  PTX2IR_TENSOR_F32,
  PTX2IR_TENSOR_F32_FTZ,
  PTX2IR_TENSOR_F64,
  PTX2IR_TENSOR_BF16,
  PTX2IR_TENSOR_TF32,
  PTX2IR_TENSOR_TF32_FTZ,
  /* 4 or 6 bits. In shared memory, 16 of the padded ones take 16 bytes. */
  PTX2IR_TENSOR_B4,
  PTX2IR_TENSOR_B4_PADDED,
  PTX2IR_TENSOR_B6_PADDED
} ptx2ir_tensor_type;

/* With an interleave, dimension 0 counts slices of that many bytes. */
typedef enum ptx2ir_interleave {
  PTX2IR_INTERLEAVE_NONE,
  PTX2IR_INTERLEAVE_16B,
  PTX2IR_INTERLEAVE_32B
} ptx2ir_interleave;

typedef enum ptx2ir_swizzle {
  PTX2IR_SWIZZLE_NONE,
  PTX2IR_SWIZZLE_32B,
  PTX2IR_SWIZZLE_64B,
  PTX2IR_SWIZZLE_128B,
  PTX2IR_SWIZZLE_128B_ATOM_32B,
  PTX2IR_SWIZZLE_128B_ATOM_32B_FLIP_8B,
  PTX2IR_SWIZZLE_128B_ATOM_64B,
  PTX2IR_SWIZZLE_96B
} ptx2ir_swizzle;

/* What a load gives for elements outside the tensor. */
typedef enum ptx2ir_fill { PTX2IR_FILL_ZERO, PTX2IR_FILL_NAN } ptx2ir_fill;

/* After `box`, a field that is zero has its default. Entries beyond the rank
   are ignored. Later releases may add fields at the end. */
typedef struct ptx2ir_tensor_map_config {
  size_t size; /* sizeof(ptx2ir_tensor_map_config) */
  ptx2ir_tensor_type type;
  unsigned rank;
  void *address;
  uint64_t dims[PTX2IR_MAX_RANK];        /* in elements */
  uint64_t strides[PTX2IR_MAX_RANK - 1]; /* in bytes, from dimension 1 on */
  /* For im2col, just the channels of a pixel and the pixels of a column. */
  uint32_t box[PTX2IR_MAX_RANK];
  /* A copy takes every Nth element of the box. Default: 1. */
  uint32_t element_strides[PTX2IR_MAX_RANK];
  ptx2ir_interleave interleave;
  ptx2ir_swizzle swizzle;
  ptx2ir_fill fill;
  /* Only a hint: 1, 2 or 3 for 64, 128 or 256 bytes. */
  unsigned l2_promotion;
  ptx2ir_map_kind kind;
  /* For im2col: how far each corner of the bounding box lies from the tensor's,
     along W, H and D. A wide map has only W. */
  int32_t lower_corner[PTX2IR_MAX_RANK - 2], upper_corner[PTX2IR_MAX_RANK - 2];
} ptx2ir_tensor_map_config;

/* Each of these returns null, or else leaves `map` alone and returns a constant
   string that names the rule which is broken. The rules are those of
   cuTensorMapEncodeTiled, cuTensorMapEncodeIm2col and its wide form. */
const char *ptx2ir_encode_tensor_map(ptx2ir_tensor_map *map,
                                     const ptx2ir_tensor_map_config *config);
const char *ptx2ir_replace_tensor_address(ptx2ir_tensor_map *map,
                                          void *address);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_TENSOR_MAP_H */
