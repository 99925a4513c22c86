// Kernels that show what new code can expect. Don't tune ptx2ir on them.
#include "dialect.h"

// Unfolds each 3x3 patch of some square images into a column.
KERNEL im2col(GLOBAL const float *images, GLOBAL float *columns, int side,
              int n) {
  for (int i = GID_X; i < n; i += GRID_THREADS) {
    int x = i % side, y = i / side % side, channel = i / side / side;
    for (int tap = 0; tap < 9; ++tap) {
      int fx = x + tap % 3 - 1, fy = y + tap / 3 - 1;
      int inside = fx >= 0 && fy >= 0 && fx < side && fy < side;
      columns[((channel * 9 + tap) * side + y) * side + x] =
          inside ? images[(channel * side + fy) * side + fx] : 0.0f;
    }
  }
}

// The sum of a token's row and its position's.
KERNEL embed_tokens(GLOBAL const unsigned *tokens, GLOBAL const float *words,
                    GLOBAL const float *places, GLOBAL float *out, int length,
                    int width) {
  int i = GID_X, token = i / width, c = i % width;
  int word = tokens[token] % 4096u;
  out[i] = words[word * width + c] + places[token % length * width + c];
}

// A layer of 3x3 filters. The grid's rows also count the output's channels.
KERNEL convolve_channels(GLOBAL const float *in, GLOBAL const float *filters,
                         GLOBAL float *out, int side, int channels) {
  int x = GID_X, y = GID_Y % side, filter = GID_Y / side, pitch = side + 2;
  float sum = 0.0f;
  for (int c = 0; c < channels; ++c)
    for (int dy = 0; dy < 3; ++dy)
      for (int dx = 0; dx < 3; ++dx)
        sum = fmaf(filters[((filter * channels + c) * 3 + dy) * 3 + dx],
                   in[(c * pitch + y + dy) * pitch + x + dx], sum);
  out[GID_Y * side + x] = fmaxf(sum, 0.0f);
}

// A key's high half is its place, so the keys are sorted.
KERNEL lower_bound(GLOBAL const unsigned *keys, GLOBAL const unsigned *wanted,
                   GLOBAL int *found, int n) {
  unsigned key = wanted[GID_X];
  int low = 0, high = n;
  while (low < high) {
    int middle = (low + high) / 2;
    if (((unsigned)middle << 16 | keys[middle] >> 16) < key)
      low = middle + 1;
    else
      high = middle;
  }
  found[GID_X] = low;
}

// Moves each block's odd numbers to its front, with an up-and-down scan.
KERNEL compact_block(GLOBAL const unsigned *in, GLOBAL unsigned *out) {
  SHARED int before[512];
  int t = TID_X;
  unsigned value = in[GID_X];
  before[t] = value & 1;
  for (int d = 1; d < 512; d *= 2) {
    SYNC();
    int i = (t + 1) * 2 * d - 1;
    if (i < 512)
      before[i] += before[i - d];
  }
  if (t == 0)
    before[511] = 0;
  for (int d = 256; d > 0; d /= 2) {
    SYNC();
    int i = (t + 1) * 2 * d - 1;
    if (i < 512) {
      int left = before[i - d];
      before[i - d] = before[i];
      before[i] += left;
    }
  }
  SYNC();
  if (value & 1)
    out[BID_X * 512 + before[t]] = value;
}

// The game of life on a torus, with a byte for each cell.
KERNEL life_wrapped(GLOBAL const unsigned char *in, GLOBAL unsigned char *out,
                    int w, int h) {
  int x = GID_X, y = GID_Y, alive = 0;
  for (int dy = -1; dy <= 1; ++dy)
    for (int dx = -1; dx <= 1; ++dx)
      alive += in[(y + dy + h) % h * w + (x + dx + w) % w] & 1;
  out[y * w + x] = alive == 3 || (alive == 4 && (in[y * w + x] & 1));
}

// A thread takes a message, a bit at a time.
KERNEL crc_messages(GLOBAL const unsigned char *text, GLOBAL unsigned *sums,
                    int length) {
  unsigned crc = ~0u;
  for (int i = 0; i < length; ++i) {
    crc ^= text[GID_X * length + i];
    for (int bit = 0; bit < 8; ++bit)
      crc = crc & 1 ? crc >> 1 ^ 0xedb88320u : crc >> 1;
  }
  sums[GID_X] = ~crc;
}

// Squares a matrix of distances, with min in place of the sum.
KERNEL shortest_paths(GLOBAL const unsigned *lengths, GLOBAL int *out, int n) {
  SHARED int from[32][32];
  SHARED int to[32][32];
  int tx = TID_X, ty = TID_Y, best = 1 << 30;
  for (int first = 0; first < n; first += 32) {
    from[ty][tx] = lengths[GID_Y * n + first + tx] >> 12;
    to[ty][tx] = lengths[(first + ty) * n + GID_X] >> 12;
    SYNC();
    for (int k = 0; k < 32; ++k)
      best = min(best, from[ty][k] + to[k][tx]);
    SYNC();
  }
  out[GID_Y * n + GID_X] = best;
}

// Lennard-Jones forces, from lists of nearby atoms.
KERNEL neighbour_forces(GLOBAL const float4 *atoms,
                        GLOBAL const unsigned *lists, GLOBAL float4 *forces,
                        int n, int neighbours) {
  int i = GID_X;
  float4 here = atoms[i], force = here;
  force.x = force.y = force.z = 0.0f;
  for (int j = 0; j < neighbours; ++j) {
    float4 other = atoms[(i + lists[j * n + i] % 512u) & (n - 1)];
    float dx = here.x - other.x, dy = here.y - other.y, dz = here.z - other.z;
    float square = fmaf(dx, dx, fmaf(dy, dy, fmaf(dz, dz, 0.1f)));
    if (square < 2.0f) {
      float inverse = 1.0f / square, sixth = inverse * inverse * inverse;
      float size = inverse * sixth * (1.5f * sixth - 2.0f);
      force.x = fmaf(dx, size, force.x);
      force.y = fmaf(dy, size, force.y);
      force.z = fmaf(dz, size, force.z);
    }
  }
  forces[i] = force;
}

// A thread solves a system of 32 equations, with 4 on the diagonal.
KERNEL solve_tridiagonal(GLOBAL const double *beside, GLOBAL const double *rhs,
                         GLOBAL double *x, int n) {
  int s = GID_X;
  double upper[32], right[32], u = 0.0, r = 0.0;
  for (int i = 0; i < 32; ++i) {
    double a = beside[i * n + s], pivot = 1.0 / (4.0 - a * u);
    upper[i] = u = a * pivot;
    right[i] = r = (rhs[i * n + s] - a * r) * pivot;
  }
  double next = 0.0;
  for (int i = 31; i >= 0; --i)
    x[i * n + s] = next = right[i] - upper[i] * next;
}
