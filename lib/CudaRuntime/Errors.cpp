//===- Errors.cpp - The last error, the sticky one, and their names -------===//

#include "Errors.h"
#include "Api.h"

#include <atomic>
#include <string_view>
#include <utility>

using namespace ptx2ir::cuda;

static thread_local cudaError_t LastError;
static std::atomic<cudaError_t> StickyError;

cudaError_t &ptx2ir::cuda::lastError() { return LastError; }

cudaError_t ptx2ir::cuda::report(cudaError_t Result) {
  // Any call of the runtime API initializes the driver.
  initialize();
  if (Result != cudaSuccess && Result != cudaErrorNotReady)
    LastError = Result;
  return Result;
}

cudaError_t ptx2ir::cuda::stickyError() { return StickyError; }
void ptx2ir::cuda::setStickyError(cudaError_t Error) { StickyError = Error; }

#define ERROR(Name)                                                            \
  if (Error == Name)                                                           \
  return #Name

const char *ptx2ir::cuda::nameOf(cudaError_t Error) {
#include "ErrorNames.inc"
  ;
  return nullptr;
}

const char *ptx2ir::cuda::nameOf(CUresult Error) {
#include "DriverErrorNames.inc"
  ;
  return nullptr;
}

/// A code that is newer than our descriptions has only its name.
static const char *describe(const char *Name) {
  static constexpr std::pair<std::string_view, const char *> Descriptions[] = {
#define DESCRIBE(Code, Text) {#Code, Text},
#include "Errors.def"
  };
  for (auto [Code, Text] : Descriptions)
    if (Name && Code == Name)
      return Text;
  return Name;
}

const char *ptx2ir::cuda::descriptionOf(cudaError_t Error) {
  return describe(nameOf(Error));
}

const char *ptx2ir::cuda::descriptionOf(CUresult Error) {
  const char *Name = nameOf(Error), *Shared = nameOf(cudaError_t(Error));
  return describe(Name && Shared ? Shared : Name);
}
