//===- Descriptor.cpp - A kernel as the runtime sees it -------------------===//

#include "Descriptor.h"
#include "../Flat/Structs.h"
#include "Stack.h"

#include "ptx2ir/Runtime/abi.h"

using namespace llvm;
using namespace ptx2ir::flat;

namespace ptx2ir::cpu {

static Constant *describe(Module &M, const Variant &V) {
  LLVMContext &Ctx = M.getContext();
  Constant *Null = ConstantPointerNull::get(PointerType::getUnqual(Ctx));
  using S = ptx2ir_variant;
  return PTX2IR_STRUCT(
      M, ptx2ir_variant,
      PTX2IR_FIELD(S, run_block, V.Folded ? &*V.Entry : Null),
      PTX2IR_FIELD(S, run_thread, V.Folded ? Null : &*V.Entry),
      PTX2IR_FIELD(S, stack_bytes, estimateStack(*V.Entry)),
      PTX2IR_FIELD(S, ntid, ConstantDataArray::get(Ctx, V.Shape.Extent)),
      PTX2IR_FIELD(S, width_multiple, V.Shape.WidthMultiple),
      PTX2IR_FIELD(S, threads_multiple, V.Shape.ThreadsMultiple));
}

GlobalVariable *emitDescriptor(Module &M, const CompiledKernel &K,
                               const Layout &Variables) {
  const auto &[Name, Layout, Bounds, Variants] = K;
  SmallVector<Constant *> Entries;
  for (const Variant &V : Variants)
    Entries.push_back(describe(M, V));
  ArrayRef<KernelLayout::Parameter> Params = Layout.Parameters, Checked;
  if (Layout.CheckedShared)
    Checked = *Layout.CheckedShared;

  Dim3 Cluster = Bounds.RequiredCluster.value_or(Dim3{0, 0, 0});
  uint32_t Extent[] = {Cluster.X, Cluster.Y, Cluster.Z};
  uint64_t Flags = (Variables.isInClusters() ? PTX2IR_KERNEL_SEES_CLUSTER : 0) |
                   (Bounds.IsExplicitCluster ? PTX2IR_KERNEL_NEEDS_CLUSTER : 0);

  using S = ptx2ir_kernel;
  Constant *Kernel = PTX2IR_STRUCT(
      M, ptx2ir_kernel,
      PTX2IR_FIELD(S, abi_version, uint64_t(PTX2IR_ABI_VERSION)),
      PTX2IR_FIELD(S, max_threads, Variants.back().Shape.MaxThreads),
      PTX2IR_FIELD(S, name, defineName(M, Name)),
      PTX2IR_FIELD(S, params, definePlaces(M, Params, "ptx2ir.params")),
      PTX2IR_FIELD(S, param_count, Params.size()),
      PTX2IR_FIELD(S, param_bytes, Layout.ParameterBytes),
      PTX2IR_FIELD(S, variants, defineArray(M, Entries, "ptx2ir.variants")),
      PTX2IR_FIELD(S, variant_count, Entries.size()),
      PTX2IR_FIELD(S, static_shared_bytes, Layout.SharedBytes),
      PTX2IR_FIELD(S, declared_shared_bytes, Layout.DeclaredSharedBytes),
      PTX2IR_FIELD(S, checked_shared,
                   definePlaces(M, Checked, "ptx2ir.shared")),
      PTX2IR_FIELD(S, checked_shared_count, Checked.size()),
      PTX2IR_FIELD(S, flags, Flags),
      PTX2IR_FIELD(S, cluster, ConstantDataArray::get(M.getContext(), Extent)),
      PTX2IR_FIELD(S, max_cluster_blocks, Bounds.MaxClusterBlocks),
      PTX2IR_FIELD(S, warp_memory_bytes, Variables.warpMemoryBytes()));
  return exportConstant(M, Name + "_kernel", Kernel);
}

static Constant *describe(Module &M, const HostVariable &V) {
  using S = ptx2ir_variable;
  return PTX2IR_STRUCT(
      M, ptx2ir_variable, PTX2IR_FIELD(S, name, defineName(M, V.Name)),
      PTX2IR_FIELD(S, address, V.Address), PTX2IR_FIELD(S, size, V.Size));
}

void emitModuleTable(Module &M, StringRef Name,
                     ArrayRef<GlobalVariable *> Kernels,
                     ArrayRef<HostVariable> Variables, uint32_t ConstantBytes) {
  for (GlobalVariable *Kernel : Kernels)
    Kernel->setLinkage(GlobalValue::InternalLinkage);
  SmallVector<Constant *> Pointers(Kernels), Entries;
  for (const HostVariable &V : Variables)
    Entries.push_back(describe(M, V));

  using S = ptx2ir_module;
  Constant *Table = PTX2IR_STRUCT(
      M, ptx2ir_module,
      PTX2IR_FIELD(S, kernels, defineArray(M, Pointers, "ptx2ir.kernels")),
      PTX2IR_FIELD(S, variables, defineArray(M, Entries, "ptx2ir.variables")),
      PTX2IR_FIELD(S, kernel_count, Pointers.size()),
      PTX2IR_FIELD(S, variable_count, Entries.size()),
      PTX2IR_FIELD(S, constant_bytes, ConstantBytes));
  exportConstant(M, Name, Table);
}

} // namespace ptx2ir::cpu
