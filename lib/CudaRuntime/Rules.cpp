//===- Rules.cpp - The rules of a GPU that a CPU could do without ---------===//

#include "Rules.h"
#include "Checks.h"

#include <cstdio>
#include <set>

using namespace ptx2ir::cuda;

namespace {
struct Warnings {
  std::mutex Mutex;
  std::set<std::string> Given;
};
} // namespace

bool ptx2ir::cuda::breakRule(const char *Result, const std::string &Reason) {
  if (isStrict())
    return true;
  std::scoped_lock Lock(global<Warnings>().Mutex);
  if (global<Warnings>().Given.insert(Reason).second)
    std::fprintf(stderr,
                 "ptx2ir: warning: %s; a GPU would return %s, as this does "
                 "with PTX2IR_CHECK=strict\n",
                 Reason.c_str(), Result);
  return false;
}

cudaError_t ptx2ir::cuda::breakRule(cudaError_t Error,
                                    const std::string &Reason) {
  return breakRule(cudaGetErrorName(Error), Reason) ? Error : cudaSuccess;
}
