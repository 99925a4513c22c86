//===- Libraries.cpp - Host functions that stand for kernels --------------===//

#include "Checking/Libraries.h"
#include "Checking/CheckedTask.h"
#include "Checks.h"

#include "ptx2ir/Runtime/libraries.h"

using namespace ptx2ir::cuda;

namespace {
struct LibraryCalls {
  std::mutex Mutex;
  std::map<cudaHostFn_t, const char *> Names;
};
} // namespace

const char *ptx2ir::cuda::findLibraryCall(cudaHostFn_t Function) {
  if (!isChecking())
    return nullptr;
  auto &[Mutex, Names] = global<LibraryCalls>();
  std::scoped_lock Lock(Mutex);
  auto It = Names.find(Function);
  return It == Names.end() ? nullptr : It->second;
}

void ptx2ir_cuda_add_library_call(cudaHostFn_t Function, const char *Name) {
  std::scoped_lock Lock(global<LibraryCalls>().Mutex);
  global<LibraryCalls>().Names[Function] = Name;
}

bool ptx2ir_cuda_is_checked_call() { return CheckedTask::running(); }

void ptx2ir_cuda_note_operand(const void *Start, size_t Size, unsigned Flags) {
  ptx2ir_task *Call = CheckedTask::running();
  if (!Call || !Size)
    return;
  bool Writes = Flags & PTX2IR_OPERAND_WRITTEN;
  if (!(Flags & PTX2IR_OPERAND_ANYWHERE))
    checker()->check_bounds(Call, Start, Size, Writes);
  checker()->transfer(Call, Writes ? Start : nullptr, Writes ? nullptr : Start,
                      Size, /*flags=*/0);
}
