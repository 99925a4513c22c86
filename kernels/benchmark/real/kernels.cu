// Kernels in the shapes of real CUDA code.
#include "dialect.h"

#ifdef __CUDACC__
#define DEVICE static __device__ __forceinline__
typedef unsigned long long u64;
#define DOT4(a, b, c) __dp4a((int)(a), (int)(b), (int)(c))
#else
#define DEVICE static inline
typedef ulong u64;
#define BYTE_OF(x, n) ((int)((uint)(x) << (24 - 8 * (n))) >> 24)
#define DOT4(a, b, c)                                                          \
  ((c) + BYTE_OF(a, 0) * BYTE_OF(b, 0) + BYTE_OF(a, 1) * BYTE_OF(b, 1) +       \
   BYTE_OF(a, 2) * BYTE_OF(b, 2) + BYTE_OF(a, 3) * BYTE_OF(b, 3))
#define fminf fmin
#endif
typedef unsigned u32;
typedef unsigned short u16;
typedef unsigned char u8;

// A thread for each row. Rows have 1 to 31 entries, stored row by row, in a
// band of 4,096 columns.
KERNEL spmv_csr(GLOBAL const u32 *jitter, GLOBAL const u32 *cols,
                GLOBAL const float *vals, GLOBAL const float *x,
                GLOBAL float *y, int n) {
  int row = GID_X;
  if (row >= n)
    return;
  int first = row * 16 + (int)(jitter[row] & 15u),
      last = row * 16 + 16 + (int)(jitter[row + 1] & 15u);
  float sum = 0.0f;
  for (int j = first; j < last; ++j)
    sum = fmaf(vals[j], x[(row + cols[j] % 4096u) & (n - 1)], sum);
  y[row] = sum;
}

// Ten rounds of a block cipher in counter mode, with four tables in shared
// memory.
KERNEL cipher_tables(GLOBAL const u32 *tables, GLOBAL const u32 *keys,
                     GLOBAL const uint4 *in, GLOBAL uint4 *out) {
  SHARED u32 t0[256];
  SHARED u32 t1[256];
  SHARED u32 t2[256];
  SHARED u32 t3[256];
  int t = TID_X;
  t0[t] = tables[t], t1[t] = tables[256 + t], t2[t] = tables[512 + t],
  t3[t] = tables[768 + t];
  SYNC();
  uint4 text = in[GID_X];
  u32 a = (u32)GID_X ^ keys[0], b = keys[1], c = keys[2], d = keys[3];
#define MIX(p, q, r, s)                                                        \
  (t0[p >> 24] ^ t1[(q >> 16) & 255u] ^ t2[(r >> 8) & 255u] ^ t3[s & 255u])
  for (int round = 1; round <= 10; ++round) {
    u32 e = MIX(a, b, c, d), f = MIX(b, c, d, a), g = MIX(c, d, a, b),
        h = MIX(d, a, b, c);
    a = e ^ keys[4 * round], b = f ^ keys[4 * round + 1];
    c = g ^ keys[4 * round + 2], d = h ^ keys[4 * round + 3];
  }
  text.x ^= a, text.y ^= b, text.z ^= c, text.w ^= d;
  out[GID_X] = text;
}

// Repeated Montgomery products of 256-bit numbers, in limbs of 32 bits.
KERNEL montgomery_256(GLOBAL const u32 *in, GLOBAL const u32 *modulus,
                      GLOBAL u32 *out, int times) {
  u32 x[8], y[8], m[8], inverse = modulus[8];
#pragma unroll
  for (int i = 0; i < 8; ++i)
    x[i] = y[i] = in[GID_X * 8 + i], m[i] = modulus[i];
  for (int step = 0; step < times; ++step) {
    u32 t[10] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
#pragma unroll
    for (int i = 0; i < 8; ++i) {
      u64 carry = 0;
#pragma unroll
      for (int j = 0; j < 8; ++j) {
        carry += (u64)x[j] * y[i] + t[j];
        t[j] = (u32)carry, carry >>= 32;
      }
      carry += t[8];
      t[8] = (u32)carry, t[9] = (u32)(carry >> 32);
      u32 q = t[0] * inverse;
      carry = ((u64)q * m[0] + t[0]) >> 32;
#pragma unroll
      for (int j = 1; j < 8; ++j) {
        carry += (u64)q * m[j] + t[j];
        t[j - 1] = (u32)carry, carry >>= 32;
      }
      carry += t[8];
      t[7] = (u32)carry, t[8] = t[9] + (u32)(carry >> 32);
    }
    u32 less[8], borrow = 0;
#pragma unroll
    for (int j = 0; j < 8; ++j) {
      u64 difference = (u64)t[j] - m[j] - borrow;
      less[j] = (u32)difference, borrow = (u32)(difference >> 63);
    }
#pragma unroll
    for (int j = 0; j < 8; ++j)
      x[j] = t[8] || !borrow ? less[j] : t[j];
  }
#pragma unroll
  for (int i = 0; i < 8; ++i)
    out[GID_X * 8 + i] = x[i];
}

// 4-bit weights times 8-bit activations, in groups of 32 with a scale each. A
// row of threads takes a row.
typedef struct {
  short scale;
  u16 nibbles[8];
} Weights;
typedef struct {
  short scale, sum;
  int bytes[8];
} Activations;
KERNEL q4_matvec(GLOBAL const Weights *w, GLOBAL const Activations *x,
                 GLOBAL float *y, int groups) {
  SHARED float part[4][32];
  int lane = TID_X, row = BID_X * 4 + TID_Y, at = 2 * (lane % 2);
  float sum = 0.0f;
  for (int g = lane / 2; g < groups; g += 16) {
    GLOBAL const Weights *p = &w[row * groups + g];
    int dot = 0;
#pragma unroll
    for (int i = 0; i < 2; ++i) {
      u32 packed = p->nibbles[2 * (at + i)] | (u32)p->nibbles[2 * (at + i) + 1]
                                                  << 16;
      dot = DOT4(packed & 0x0F0F0F0Fu, x[g].bytes[at + i], dot);
      dot = DOT4((packed >> 4) & 0x0F0F0F0Fu, x[g].bytes[at + i + 4], dot);
    }
    sum =
        fmaf((float)p->scale,
             fmaf((float)dot, (float)x[g].scale, -4.0f * (float)x[g].sum), sum);
  }
  part[TID_Y][lane] = sum;
  SYNC();
  for (int s = 16; s > 0; s >>= 1) {
    if (lane < s)
      part[TID_Y][lane] += part[TID_Y][lane + s];
    SYNC();
  }
  if (lane == 0)
    y[row] = part[TID_Y][0];
}

// Sequence alignment: a block of 16 threads sweeps the diagonals of one tile.
KERNEL align_tile(GLOBAL const int *edges, GLOBAL const int *similarity,
                  GLOBAL int *out, int w, int gap) {
  SHARED int score[17][17];
  SHARED int match[16][16];
  int t = TID_X, corner = BID_Y * 16 * w + BID_X * 16;
  for (int r = 0; r < 16; ++r)
    match[r][t] = similarity[corner + r * w + t] >> 28;
  if (t == 0)
    score[0][0] = 0;
  score[0][t + 1] = edges[corner + t] >> 24;
  score[t + 1][0] = edges[corner + t * w] >> 24;
  SYNC();
#define CELL(r, c)                                                             \
  score[r][c] = max(score[r - 1][c - 1] + match[r - 1][c - 1],                 \
                    max(score[r][c - 1], score[r - 1][c]) - gap)
  for (int d = 0; d < 16; ++d) {
    int r = d - t + 1, c = t + 1;
    if (t <= d)
      CELL(r, c);
    SYNC();
  }
  for (int d = 14; d >= 0; --d) {
    int r = 16 - t, c = t + 16 - d;
    if (t <= d)
      CELL(r, c);
    SYNC();
  }
  for (int r = 0; r < 16; ++r)
    out[corner + r * w + t] = score[r + 1][t + 1];
}

// Several time steps in one launch: each 16x16 tile has a halo, and its valid
// part shrinks.
KERNEL heat_pyramid(GLOBAL const float *heat, GLOBAL const float *power,
                    GLOBAL float *out, int n, int steps) {
  SHARED float now[16][16];
  SHARED float source[16][16];
  SHARED float next[16][16];
  int tx = TID_X, ty = TID_Y, inner = 16 - 2 * steps;
  int x0 = BID_X * inner - steps, y0 = BID_Y * inner - steps, x = x0 + tx,
      y = y0 + ty;
  int inside = x >= 0 && x < n && y >= 0 && y < n;
  if (inside)
    now[ty][tx] = heat[y * n + x], source[ty][tx] = power[y * n + x];
  SYNC();
  int left = max(tx - 1, max(-x0, 0)), right = min(tx + 1, min(n - 1 - x0, 15));
  int up = max(ty - 1, max(-y0, 0)), down = min(ty + 1, min(n - 1 - y0, 15));
  int valid = 0;
  for (int s = 1; s <= steps; ++s) {
    valid = inside && tx >= s && tx < 16 - s && ty >= s && ty < 16 - s;
    if (valid) {
      float here = now[ty][tx];
      next[ty][tx] =
          here + 0.1f * (source[ty][tx] +
                         (now[up][tx] + now[down][tx] - 2.0f * here) * 0.3f +
                         (now[ty][left] + now[ty][right] - 2.0f * here) * 0.4f +
                         (80.0f - here) * 0.01f);
    }
    SYNC();
    if (s == steps)
      break;
    if (valid)
      now[ty][tx] = next[ty][tx];
    SYNC();
  }
  if (valid)
    out[y * n + x] = next[ty][tx];
}

// A batch of 512-point transforms, radix 2 and self-sorting, in shared memory.
KERNEL fft_shared(GLOBAL const float2 *in, GLOBAL const float2 *twiddles,
                  GLOBAL float2 *out) {
  SHARED float2 data[512];
  int t = TID_X, base = BID_X * 512;
  data[t] = in[base + t], data[t + 256] = in[base + t + 256];
  SYNC();
  for (int span = 1; span < 512; span <<= 1) {
    int k = t & (span - 1), to = 2 * (t - k) + k;
    float2 a = data[t], b = data[t + 256], w = twiddles[k * (256 / span)], sum,
           difference;
    float re = fmaf(b.x, w.x, -b.y * w.y), im = fmaf(b.x, w.y, b.y * w.x);
    sum.x = a.x + re, sum.y = a.y + im, difference.x = a.x - re,
    difference.y = a.y - im;
    SYNC();
    data[to] = sum, data[to + span] = difference;
    SYNC();
  }
  out[base + t] = data[t], out[base + t + 256] = data[t + 256];
}

// Lattice Boltzmann with 19 arrays: collide, then stream. A block is one row of
// 120 cells.
// clang-format off
#define DIRECTIONS(F) \
  F(0, 0, 0, 0, 0) F(1, 2, 1, 0, 0) F(2, 1, -1, 0, 0) \
  F(3, 4, 0, 1, 0) F(4, 3, 0, -1, 0) F(5, 6, 0, 0, 1) \
  F(6, 5, 0, 0, -1) F(7, 8, 1, 1, 0) F(8, 7, -1, -1, 0) \
  F(9, 10, 1, -1, 0) F(10, 9, -1, 1, 0) F(11, 12, 1, 0, 1) \
  F(12, 11, -1, 0, -1) F(13, 14, 1, 0, -1) F(14, 13, -1, 0, 1) \
  F(15, 16, 0, 1, 1) F(16, 15, 0, -1, -1) F(17, 18, 0, 1, -1) \
  F(18, 17, 0, -1, 1)
// clang-format on
KERNEL lattice_19(GLOBAL const float *in, GLOBAL const u32 *flags,
                  GLOBAL float *out, int ny, int cells) {
  int cell = ((BID_Y + 2) * ny + BID_X) * 128 + TID_X;
  float f[19], g[19], density = 20.0f, ux = 0.0f, uy = 0.0f, uz = 0.0f;
#define LOAD(i, back, x, y, z) f[i] = in[i * cells + cell];
#define BOUNCE(i, back, x, y, z) g[i] = f[back];
#define ALONG(sum, sign, value)                                                \
  if (sign > 0)                                                                \
    sum += value;                                                              \
  else if (sign < 0)                                                           \
    sum -= value;
#define MOMENTS(i, back, x, y, z)                                              \
  density += f[i];                                                             \
  ALONG(ux, x, f[i]) ALONG(uy, y, f[i]) ALONG(uz, z, f[i])
#define RELAX(i, back, x, y, z)                                                \
  {                                                                            \
    float u = 0.0f, weight = i == 0 ? 0.6f : i < 7 ? 0.1f : 0.05f;             \
    ALONG(u, x, ux)                                                            \
    ALONG(u, y, uy)                                                            \
    ALONG(u, z, uz)                                                            \
    g[i] = fmaf(weight * density, fmaf(u, fmaf(4.5f, u, 3.0f), rest),          \
                -0.8f * f[i]);                                                 \
  }
#define STREAM(i, back, x, y, z)                                               \
  out[i * cells + cell + (z * ny + y) * 128 + x] = g[i];
  DIRECTIONS(LOAD)
  if (flags[cell] % 16u == 0) {
    DIRECTIONS(BOUNCE)
  } else {
    DIRECTIONS(MOMENTS)
    ux /= density, uy /= density, uz /= density;
    float rest = fmaf(-1.5f, fmaf(ux, ux, fmaf(uy, uy, uz * uz)), 1.0f);
    DIRECTIONS(RELAX)
  }
  DIRECTIONS(STREAM)
}

// A ray for each pixel walks a tree of boxes, with a stack of its own.
KERNEL tree_trace(GLOBAL const float4 *boxes, GLOBAL int *out, int w,
                  int first_leaf) {
  float ix = 1.0f / (((float)GID_X + 0.5f) / (float)w - 0.5f),
        iy = 1.0f / (((float)GID_Y + 0.5f) / (float)w - 0.5f);
  int stack[24], depth = 0, node = 1, nearest = 0, visits = 0;
  float best = 100.0f;
  for (;;) {
    float4 box = boxes[node];
    float reach = node < 8 ? 3.0f : fmaf(box.w, 0.2f, 1.2f);
    float x0 = (box.x - reach) * ix, x1 = (box.x + reach) * ix,
          y0 = (box.y - reach) * iy, y1 = (box.y + reach) * iy;
    float enter =
        fmaxf(fmaxf(fminf(x0, x1), fminf(y0, y1)), box.z + 5.0f - reach);
    float leave =
        fminf(fminf(fmaxf(x0, x1), fmaxf(y0, y1)), box.z + 5.0f + reach);
    ++visits;
    if (enter <= leave && enter < best) {
      if (node < first_leaf) {
        int side = box.x * ix > 0.0f;
        stack[depth++] = 2 * node + 1 - side;
        node = 2 * node + side;
        continue;
      }
      best = enter, nearest = node;
    }
    if (depth == 0)
      break;
    node = stack[--depth];
  }
  out[GID_Y * w + GID_X] = nearest * 1024 + visits;
}

// Each particle adds its weight to two neighbouring cells of a grid in global
// memory.
KERNEL scatter_add(GLOBAL const u32 *particles, GLOBAL u32 *cells, int n) {
  int i = GID_X;
  if (i >= n)
    return;
  u32 cell = particles[i] >> 14, share = particles[i] & 255u;
  atomicAdd(&cells[cell], 256u - share);
  atomicAdd(&cells[cell + 1], share);
}

// A strided copy of a 4-d tensor that swaps its two middle axes, with 64-bit
// indices.
KERNEL permute_4d(GLOBAL const float *in, GLOBAL float *out, int d0, int d1,
                  int d2, int d3) {
  size_t total = (size_t)d0 * d1 * d2 * d3;
  for (size_t i = GID_X; i < total; i += GRID_THREADS) {
    size_t i3 = i % d3, rest = i / d3;
    size_t i2 = rest % d2;
    rest /= d2;
    size_t i1 = rest % d1, i0 = rest / d1;
    out[i] = in[((i0 * d2 + i2) * d1 + i1) * d3 + i3];
  }
}

// Random walks whose steps are drawn from a ball by rejection, until the walker
// is absorbed.
DEVICE float draw(u64 *state) {
  u64 old = *state;
  *state = old * 6364136223846793005UL + 1442695040888963407UL;
  return (float)(int)((old ^ (old >> 22)) >> 29) * 4.656612873e-10f;
}
KERNEL random_walk(GLOBAL const u32 *seeds, GLOBAL float *out, int walks) {
  u64 state = seeds[GID_X];
  float total = 0.0f;
  for (int walk = 0; walk < walks; ++walk) {
    float x = 0.0f, y = 0.0f, z = 0.0f;
    do {
      float dx, dy, dz, length;
      do {
        dx = draw(&state), dy = draw(&state), dz = draw(&state);
        length = fmaf(dx, dx, fmaf(dy, dy, dz * dz));
      } while (length > 1.0f || length < 1e-6f);
      float scale = 1.0f / sqrtf(length);
      x = fmaf(dx, scale, x), y = fmaf(dy, scale, y), z = fmaf(dz, scale, z);
    } while (draw(&state) < 0.75f);
    total += sqrtf(fmaf(x, x, fmaf(y, y, z * z)));
  }
  out[GID_X] = total;
}
