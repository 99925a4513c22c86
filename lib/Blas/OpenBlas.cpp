//===- OpenBlas.cpp - The system's BLAS, and the threads that call it -----===//

#include "OpenBlas.h"

#include <atomic>
#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <mutex>
#include <pthread.h>
#include <string>
#include <unistd.h>

#ifdef _OPENMP
#include <omp.h>
#endif

namespace ptx2ir::blas {

/// Less work than this isn't worth waking a thread for.
[[maybe_unused]] constexpr double MinCostForThreads = 1 << 16;
/// OpenBLAS has a fixed number of buffers for its callers.
[[maybe_unused]] constexpr int MaxThreads = 48;

static void *Library;
static int Multiprocessors = 1;

static std::atomic<int> Performers;
static std::atomic<bool> IsEnding;

namespace {
/// A thread inherits its rounding, flushing and traps from the one that started
/// it, and a program's choice of those mustn't reach the device.
class DefaultFloatEnvironment {
public:
  DefaultFloatEnvironment() {
    std::fegetenv(&Saved);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatEnvironment() { std::fesetenv(&Saved); }

private:
  std::fenv_t Saved;
};
} // namespace

static void *findSymbol(const std::string &Name) {
  if (void *Address = dlsym(Library, Name.c_str()))
    return Address;
  std::fprintf(stderr, "ptx2ir: %s\n", dlerror());
  std::abort();
}

void *fortran::find(cudaDataType Type, std::string_view Name) {
  bool IsDouble = realTypeOf(Type) == CUDA_R_64F;
  char Letter = (isComplex(Type) ? "cz" : "sd")[IsDouble];
  return findSymbol(Letter + std::string(Name) + '_');
}

static bool load() {
  // Its threads inherit these, and so leave signals to the program's. Under
  // PTX2IR_CHECK, their first use of the device's memory raises one.
  DefaultFloatEnvironment Environment;
  sigset_t All, Old;
  sigfillset(&All);
  sigdelset(&All, SIGSEGV);
  pthread_sigmask(SIG_SETMASK, &All, &Old);
  for (const char *Path : {PTX2IR_OPENBLAS, "libopenblas.so.0"})
    if (!Library)
      Library = dlopen(Path, RTLD_LAZY | RTLD_LOCAL);
  pthread_sigmask(SIG_SETMASK, &Old, nullptr);
  if (!Library)
    std::fprintf(stderr, "ptx2ir: cuBLAS needs OpenBLAS: %s\n", dlerror());
  cudaDeviceGetAttribute(&Multiprocessors, cudaDevAttrMultiProcessorCount, 0);
  pthread_atfork(nullptr, nullptr, [] { Performers = 0; });
  return Library;
}

bool loadOpenBlas() {
  static const bool IsLoaded = load();
  return IsLoaded;
}

void perform(const Work &Body) {
  DefaultFloatEnvironment Environment;
  ++Performers;
  if (!IsEnding)
    Body();
  --Performers;
  while (IsEnding)
    pause();
}

/// A program may exit with work under way, and OpenBLAS's destructor unmaps the
/// buffers that it is using. That runs after this, having been loaded later.
[[gnu::destructor]] static void stopWork() {
  for (IsEnding = true; Performers;)
    usleep(1000);
}

/// Keeps OpenBLAS from using its threads, from the first call with a \p Change
/// of 1 until as many with -1. The setting is the process's, and the program
/// may use OpenBLAS too.
static void countSerialUsers(int Change) {
  static auto *Kind = (int (*)())findSymbol("openblas_get_parallel");
  static auto *Get = (int (*)())findSymbol("openblas_get_num_threads");
  static auto *Set = (void (*)(int))findSymbol("openblas_set_num_threads");
  static std::mutex Mutex;
  static int Users, Saved;
  // A build for OpenMP sees for itself that it is in a parallel region.
  constexpr int HasOwnThreads = 1;
  if (Kind() != HasOwnThreads)
    return;
  std::scoped_lock Lock(Mutex);
  if (!Users)
    Saved = Get();
  Users += Change;
  Set(Users ? 1 : Saved);
}

void parallelFor(int64_t Count, [[maybe_unused]] double Cost,
                 const std::function<void(int64_t)> &Body) {
  countSerialUsers(1);
  int64_t Done = 0;
#ifdef _OPENMP
  if (Count > 1 && Cost >= MinCostForThreads) {
    // There may be more multiprocessors than cores, for the sake of clusters.
    int Team = std::min({Multiprocessors, omp_get_max_threads(), MaxThreads});
#pragma omp parallel num_threads(Team)
    {
      DefaultFloatEnvironment Environment;
#pragma omp for schedule(guided) nowait
      for (int64_t I = 0; I < Count; ++I)
        if (!IsEnding)
          Body(I);
    }
    Done = Count;
  }
#endif
  for (; Done < Count && !IsEnding; ++Done)
    Body(Done);
  countSerialUsers(-1);
}

} // namespace ptx2ir::blas
