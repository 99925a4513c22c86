//===- Rules.cpp - The rules of a GPU that a CPU could do without ---------===//

#include "Rules.h"

#include <cstdio>
#include <cstdlib>
#include <set>
#include <sstream>

using namespace ptx2ir::cuda;

namespace {
struct Warnings {
  std::mutex Mutex;
  std::set<std::string> Given;
};
} // namespace

static bool asksForStrictness() {
  const char *Setting = std::getenv("PTX2IR_CHECK");
  std::istringstream Words(Setting ? Setting : "");
  for (std::string Word; std::getline(Words, Word, ',');)
    if (Word == "strict" || Word == "all")
      return true;
  return false;
}

cudaError_t ptx2ir::cuda::breakRule(cudaError_t Error,
                                    const std::string &Reason) {
  static const bool IsStrict = asksForStrictness();
  if (IsStrict)
    return Error;
  std::scoped_lock Lock(global<Warnings>().Mutex);
  if (global<Warnings>().Given.insert(Reason).second)
    std::fprintf(stderr,
                 "ptx2ir: warning: %s; a GPU would return %s, as this does "
                 "with PTX2IR_CHECK=strict\n",
                 Reason.c_str(), cudaGetErrorName(Error));
  return cudaSuccess;
}
