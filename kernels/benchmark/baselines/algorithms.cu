// Prints each algorithm's name, its best time in milliseconds, and a digest of
// its result. As CUDA this uses Thrust. As C++ it uses Thrust's OpenMP back
// end, or with -DSTANDARD the standard library.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <random>
#include <vector>

#ifdef STANDARD
namespace library = std;
using Vector = std::vector<unsigned>;
#else
#include <thrust/device_vector.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
namespace library = thrust;
using Vector = thrust::device_vector<unsigned>;
#endif

constexpr int count = 1 << 24;

struct Affine {
#ifdef __CUDACC__
  __host__ __device__
#endif
      unsigned operator()(unsigned x) const {
    return 3 * x + 1;
  }
};

// `run` finds a copy of the keys in its second vector, and leaves its result
// there.
template <typename Run>
void measure(const char *name, const Vector &keys, int repeats, Run run) {
  using Clock = std::chrono::steady_clock;
  Vector result(count);
  auto best = Clock::duration::max();
  for (int repeat = 0; repeat < repeats; ++repeat) {
    library::copy(keys.begin(), keys.end(), result.begin());
    auto start = Clock::now();
    run(keys, result);
    best = std::min(best, Clock::now() - start);
  }
  std::vector<unsigned> copy(count);
  library::copy(result.begin(), result.end(), copy.begin());
  unsigned long long digest = 0;
  for (unsigned x : copy)
    digest = digest * 0x100000001b3 + x;
  printf("%s %f %llx\n", name,
         std::chrono::duration<double, std::milli>(best).count(), digest);
}

int main() {
  std::vector<unsigned> random(count);
  std::generate(random.begin(), random.end(), std::mt19937());
  Vector keys(random);
  measure("sort", keys, 2, [](const Vector &, Vector &out) {
    library::sort(out.begin(), out.end());
  });
  measure("scan", keys, 9, [](const Vector &in, Vector &out) {
    library::inclusive_scan(in.begin(), in.end(), out.begin());
  });
  measure("transform", keys, 9, [](const Vector &in, Vector &out) {
    library::transform(in.begin(), in.end(), out.begin(), Affine());
  });
}
