//===- Outline.cpp - What is known of a kernel before it is translated ----===//

#include "ptx2ir/Jit/Outline.h"
#include "ptx2ir/Sema/Walk.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace ptx2ir::jit {

namespace {
/// What the body of one function refers to.
struct Uses {
  SetVector<const ptx::Function *> Callees;
  SetVector<const ptx::Variable *> Shared;
  bool FunctionPointers = false;

  explicit Uses(const ptx::Function &F);

private:
  void add(const ptx::Operand &Op);
};
} // namespace

void Uses::add(const ptx::Operand &Op) {
  if (Op.Var && Op.Var->Space == ptx::StateSpace::Shared)
    Shared.insert(Op.Var);
  // The address of a kernel is only that of its name.
  FunctionPointers |= Op.Func && !Op.Func->IsKernel;
  for (const ptx::Operand &Element : Op.Elements)
    add(Element);
}

Uses::Uses(const ptx::Function &F) {
  for (const ptx::Instruction &I : F.Body) {
    const ptx::Operand *Callee =
        I.Op == ptx::Opcode::Call ? &I.operand(1) : nullptr;
    for (const ptx::Operand &Op : I.Operands) {
      if (&Op != Callee)
        add(Op);
      else if (Op.is(ptx::OperandKind::Function))
        Callees.insert(Op.Func);
      else
        FunctionPointers = true;
    }
  }
}

static void followCalls(Outline &O, ArrayRef<Uses> ByFunction) {
  SetVector<const ptx::Function *> Reached;
  SetVector<const ptx::Variable *> Shared;
  Reached.insert(O.Source);
  for (size_t I = 0; I != Reached.size(); ++I) {
    const Uses &U = ByFunction[Reached[I]->Id];
    Reached.insert_range(U.Callees);
    Shared.insert_range(U.Shared);
    O.UsesFunctionPointers |= U.FunctionPointers;
  }
  for (const ptx::Variable *V : Shared)
    if (V->IsDefined)
      O.Descriptor.declared_shared_bytes += V->Size;
  O.Descriptor.static_shared_bytes = O.Descriptor.declared_shared_bytes;
}

static void describeParameters(Outline &O) {
  uint32_t &Bytes = O.Descriptor.param_bytes;
  for (const ptx::Parameter &P : O.Source->Sig.Parameters) {
    O.Parameters.push_back(
        {uint32_t(alignTo(Bytes, P.Align)), uint32_t(P.Size)});
    Bytes = O.Parameters.back().offset + P.Size;
  }
  O.Descriptor.params = O.Parameters.data();
  O.Descriptor.param_count = O.Parameters.size();
}

static void store(const std::optional<Dim3> &Extent, uint32_t (&Into)[3]) {
  if (Extent)
    std::tie(Into[0], Into[1], Into[2]) =
        std::tie(Extent->X, Extent->Y, Extent->Z);
}

static void describeBounds(Outline &O) {
  const ptx::Function &F = *O.Source;
  ptx2ir_kernel &K = O.Descriptor;
  K.max_threads = PTX2IR_MAX_BLOCK_THREADS;
  for (const std::optional<Dim3> &Bound : {F.MaxBlock, F.RequiredBlock})
    if (Bound)
      K.max_threads = std::min<uint64_t>(K.max_threads, Bound->volume());
  store(F.RequiredBlock, O.Variant.ntid);
  K.variants = &O.Variant;
  K.variant_count = 1;
  store(F.RequiredCluster, K.cluster);
  K.max_cluster_blocks = F.MaxClusterBlocks;
  K.flags = F.IsExplicitCluster ? PTX2IR_KERNEL_NEEDS_CLUSTER : 0;
}

std::deque<Outline> outlineKernels(const ptx::Module &M) {
  std::vector<Uses> ByFunction(M.Functions.begin(), M.Functions.end());
  std::deque<Outline> Outlines;
  for (const ptx::Function &F : kernelsOf(M)) {
    Outline &O = Outlines.emplace_back(Outline{&F});
    O.Descriptor.abi_version = PTX2IR_ABI_VERSION;
    O.Descriptor.name = F.Name.c_str();
    followCalls(O, ByFunction);
    describeParameters(O);
    describeBounds(O);
  }
  return Outlines;
}

} // namespace ptx2ir::jit
