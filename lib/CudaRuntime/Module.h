//===- Module.h - Kernels and variables that were linked together ---------===//
//
// A module was either translated when the program was built, or is PTX. In the
// second case each kernel is translated when it is first launched with a shape
// of block, and until then only its outline is known.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_MODULE_H
#define PTX2IR_LIB_CUDARUNTIME_MODULE_H

#include "Api.h"

#include "ptx2ir/Runtime/engine.h"

#include <atomic>
#include <deque>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace ptx2ir::cuda {

class Module;

/// What a kernel takes on a GPU, according to ptxas. The defaults limit
/// nothing.
struct KernelResources {
  unsigned Registers = 32, Barriers = 0, StackBytes = 0, SharedBytes = 0;
};

struct Kernel {
  Kernel(Module &Owner, uint32_t Index, const ptx2ir_kernel &Outline)
      : Owner(Owner), Index(Index), Outline(Outline) {}

  std::span<const ptx2ir_param> parameters() const {
    return {Outline.params, Outline.param_count};
  }

  Module &Owner;
  const uint32_t Index;
  /// All that there is to know of it, but perhaps with no code.
  const ptx2ir_kernel &Outline;
  KernelResources Resources;
  /// From cudaFuncSetAttribute(), or -1.
  std::atomic<int> MaxDynamicShared = -1, Carveout = -1;
  /// The same, or 0.
  std::atomic<int> Cluster[3] = {}, ClusterPolicy = 0, AllowsLargeClusters = 0;
  std::atomic<cudaFuncCache> Cache = cudaFuncCachePreferNone;
};

/// This keeps the kernel's module alive too.
using KernelRef = std::shared_ptr<Kernel>;

class Module : public std::enable_shared_from_this<Module> {
public:
  /// What may remove it: the loader of the program's own code, or the call that
  /// unloads modules, or the one that unloads libraries.
  enum class Kind { Program, Module, Library };

  Module(const ptx2ir_module &Table, unsigned SM) : Table(&Table), SM(SM) {}
  /// \p Image is as for ptx2ir_engine::load, and must last until load().
  Module(const char *Image, unsigned SM, Kind From)
      : From(From), Image(Image), SM(SM) {}
  Module(const Module &) = delete;
  ~Module();

  /// Readies the module, unless that has been done or has failed. The rest may
  /// be used only after this succeeds. Messages call it \p Name, and go to
  /// \p Log, or else to standard error.
  cudaError_t load(const char *Name = "module", std::string *Log = nullptr);
  /// Gives its kernels their resources, as for ptx2ir_cuda_describe().
  void describe(const char *Text);
  bool isLoaded() const { return IsLoaded; }
  /// Makes its variables ordinary memory again. If it is part of a library that
  /// is being closed, its code then goes too.
  void withdraw();
  /// Whether its kernels can still run.
  bool hasCode() const { return From != Kind::Program || !IsWithdrawn; }
  /// Gives its variables and attributes the values that they started with.
  void reset();

  /// Such as 80. This one is known before load(), if it was given.
  unsigned architecture() const { return SM; }
  /// Null unless it was translated at run time.
  ptx2ir_program *program() const { return Program; }
  size_t constantBytes() const { return Table->constant_bytes; }
  std::deque<Kernel> &kernels() { return Kernels; }
  std::span<const ptx2ir_variable> variables() const {
    return {Table->variables, Table->variable_count};
  }
  /// These return null if there is none.
  KernelRef findKernel(std::string_view Name);
  const ptx2ir_variable *findVariable(std::string_view Name) const;

  /// The code that runs \p K with blocks of the shape \p Block.
  cudaError_t findCode(const Kernel &K, dim3 Block, const ptx2ir_kernel *&Code);

  const Kind From = Kind::Program;
  /// Whether the program has asked for any of it. One that has managed
  /// variables is loaded before that, as it is registered.
  std::atomic<bool> IsUsed = false;

private:
  cudaError_t translateVariables(const char *Name, std::string *Log);
  void publish();
  void readFigures();
  bool isManaged(const ptx2ir_variable &V) const;
  /// Whether host code has no business in the pages of its variables.
  bool isDeviceOnly() const;

  const ptx2ir_module *Table = nullptr;
  const char *Image = nullptr;
  const char *Figures = nullptr;
  ptx2ir_program *Program = nullptr;
  std::atomic<unsigned> SM;

  std::once_flag Loading;
  cudaError_t LoadError = cudaSuccess;
  std::atomic<bool> IsLoaded = false, IsWithdrawn = false;
  std::deque<Kernel> Kernels;
  std::unordered_map<std::string_view, Kernel *> KernelsByName;
  std::unordered_map<std::string_view, const ptx2ir_variable *> VariablesByName;
  /// The bytes that each variable starts with, less the zeros at the end.
  std::vector<std::string> InitialValues;

  std::mutex CodeMutex;
  /// For each kernel, its code by the shape of block. Zeros mean any.
  std::vector<std::map<std::array<unsigned, 3>, const ptx2ir_kernel *>>
      Translations;
};

/// Gives the device enough multiprocessors for a program that has clusters.
void makeRoomForClusters();
bool seesClusters(const ptx2ir_module &Table);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_MODULE_H
