//===- Access.cpp - A thread's checked accesses to memory -----------------===//

#include "Cluster.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

Pointer Thread::addressOf(const Variable &V) const {
  if (V.Role == VariableRole::KernelParameter)
    return {StateSpace::Param, grid().ParameterAddresses[V.Id]};
  switch (V.Space) {
  case StateSpace::Local:
  case StateSpace::Param:
    return {StateSpace::Local, Top.Base + Top.Code->Offsets[V.Id]};
  case StateSpace::Shared:
    return {V.Space, block().SharedAddresses.lookup(V.Id)};
  default:
    return {V.Space, *grid().Dev.Addresses[V.Id]};
  }
}

Pointer Thread::resolve(const Operand &Address) const {
  const Operand &Base = Address.base();
  Pointer P = Base.is(OperandKind::Variable)
                  ? addressOf(*Base.Var)
                  : Pointer{Address.Space, bits(Base)};
  P = Pointer::within(P.Space, P.Address + Address.Offset);
  P.IsOwnBlock = Address.Space == StateSpace::Shared &&
                 Address.Qualifier != SpaceQualifier::Cluster;
  return P;
}

Pointer Thread::mapToRank(Pointer Shared, uint64_t Rank) const {
  if (Shared.Space != StateSpace::Shared)
    return Shared;
  // No cluster has the last rank that fits, so a larger one stays wrong.
  Rank = std::min(Rank, maxUIntN(32 - RankShift));
  uint64_t Distance = (Rank - block().rankOf(Shared.Address)) << RankShift;
  return {StateSpace::Shared, Shared.Address + Distance};
}

/// The shared memory that \p A points into, or null after a fault.
static Segments *findShared(const Thread &T, const Access &A) {
  unsigned Rank = T.block().rankOf(A.Where.Address);
  if (Rank == T.block().Rank)
    return &T.block().Shared;
  if (!A.Where.IsOwnBlock) {
    Block *Owner = T.cluster().findBlock(T, Rank);
    return Owner ? &Owner->Shared : nullptr;
  }
  // A wild address is merely out of bounds.
  if (Rank >= T.cluster().blocks().size())
    return &T.block().Shared;
  T.fault("out-of-bounds " + A.describe() + " (in the block of rank " +
          Twine(Rank) + ", but this reaches only the thread's own)");
  return nullptr;
}

Segments *Thread::segmentsOf(const Access &A) const {
  switch (A.Where.Space) {
  case StateSpace::Global:
    return &grid().Dev.Global;
  case StateSpace::Shared:
    return findShared(*this, A);
  case StateSpace::Const:
    return &grid().Dev.Constant;
  case StateSpace::Param:
    return &grid().Parameters;
  default:
    llvm_unreachable("this space has no segments");
  }
}

/// The bytes that \p A names, or null after a fault.
uint8_t *Thread::find(const Access &A) {
  uint64_t Address = A.Where.Address;
  std::string Place;
  if (A.Where.Space == StateSpace::Local) {
    if (Address + A.Size <= Stack.size())
      return Stack.data() + Address;
    Place = "the stack has " + std::to_string(Stack.size()) + " bytes";
  } else {
    Segments *Owner = segmentsOf(A);
    if (!Owner)
      return nullptr;
    if (uint8_t *Found = Owner->find(Address, A.Size))
      return Found;
    Place = Owner->describe(Address);
  }
  fault("out-of-bounds " + A.describe() +
        (Place.empty() ? "" : " (" + Place + ")"));
  return nullptr;
}

static bool isVisibleToOthers(StateSpace Space) {
  return Space == StateSpace::Global || Space == StateSpace::Shared;
}

/// Whether \p A is a way to see what another thread has just written.
static bool isPoll(const Instruction &I, const Access &A) {
  return A.reads() && I.Op != Opcode::Red &&
         (A.IsStrong || I.has(Modifier::Cv) || I.has(Modifier::Cg));
}

uint8_t *Thread::access(const Access &A, uint64_t Align) {
  if (grid().hasFaulted())
    return nullptr;
  StateSpace Space = A.Where.Space;
  if (A.Where.Address % Align != 0) {
    fault("misaligned " + A.describe());
    return nullptr;
  }
  uint8_t *Found = find(A);
  if (!Found)
    return nullptr;
  if (A.writes() &&
      (Space == StateSpace::Const || Space == StateSpace::Param)) {
    fault("read-only memory: " + A.describe());
    return nullptr;
  }
  if (!isVisibleToOthers(Space))
    return Found;

  if (Space == StateSpace::Shared)
    cluster().Copies.check(*this, A);
  if (Space == StateSpace::Shared && A.writes())
    cluster().Products.check(*this, A);
  if (isPoll(instruction(), A))
    notePoll(hash_combine(A.Where.Address, ArrayRef(Found, A.Size)));
  else if (A.Kind == AccessKind::Read)
    Loaded = 31 * Loaded + A.Where.Address;
  if (Watcher *Checks = grid().Checks.get())
    Checks->noteAccess(*this, A, Found);
  if (grid().Opts.Stats)
    Parent.Accesses.emplace_back(Lane, A);
  return Found;
}

void Thread::store(const Access &A, uint8_t *To, ArrayRef<uint8_t> Value) {
  if (isVisibleToOthers(A.Where.Space) && Value != ArrayRef(To, Value.size()))
    grid().noteProgress();
  copy(Value, To);
}

} // namespace ptx2ir::sim
