//===- Device.cpp - The reference simulator -------------------------------===//

#include "ptx2ir/Sim/Device.h"

#include "DeviceState.h"
#include "Grid.h"
#include "HostMemory.h"

#include "llvm/ADT/ScopeExit.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

const Function *DeviceState::functionAt(uint64_t Address) const {
  uint64_t Id = (Address - CodeBase) / 16;
  if (Address % 16 != 0 || Id >= Source.Functions.size())
    return nullptr;
  return &Source.Functions[Id];
}

static Segments &segmentsOf(DeviceState &State, const Variable &V) {
  return V.Space == StateSpace::Const ? State.Constant : State.Global;
}

static std::string nameOf(const Variable &V) { return "'" + V.Name + "'"; }

static uint64_t resolve(const DeviceState &State, const Relocation &R) {
  if (R.Func)
    return DeviceState::addressOf(*R.Func) + R.Addend;
  Pointer P{R.Var->Space, State.Addresses[R.Var->Id].value_or(0) + R.Addend};
  return R.IsGeneric ? P.generic() : P.Address;
}

static void initialize(DeviceState &State, const Variable &V) {
  uint8_t *Bytes = segmentsOf(State, V).at(*State.Addresses[V.Id]).data();
  copy(V.Initializer, Bytes);
  for (const Relocation &R : V.Relocations) {
    uint64_t Value = resolve(State, R) >> 8 * R.FirstByte;
    std::memcpy(Bytes + R.Offset, &Value, R.Size);
  }
}

/// Gives memory to those variables of \p P that no earlier kernel has used.
static void loadVariables(DeviceState &State, const Program &P) {
  std::vector<const Variable *> Added;
  for (const Variable *V : P.variables()) {
    std::optional<uint64_t> &Address = State.Addresses[V->Id];
    if (V->Space == StateSpace::Shared || Address)
      continue;
    Address = segmentsOf(State, *V).add(nameOf(*V), V->Size, V->Align);
    if (Address)
      Added.push_back(V);
    else
      State.Diags.error(V->Loc, "there is no room for " + nameOf(*V));
  }
  for (const Variable *V : Added)
    initialize(State, *V);
}

Device::Device(const ptx::Module &M, Diagnostics &Diags)
    : State(std::make_unique<DeviceState>(M, Diags)) {}

Device::~Device() = default;

void Device::bind(const Variable &V, MutableArrayRef<uint8_t> Bytes) {
  std::optional<uint64_t> &Address = State->Addresses[V.Id];
  assert(!Address && Bytes.size() == V.Size && "it is new, and has its size");
  if (V.Space == StateSpace::Const) {
    // If there is no room, then neither is there for load(), which says so.
    Address = State->Constant.borrow(nameOf(V), Bytes, V.Align);
    return;
  }
  assert(V.Space == StateSpace::Global && "no other outlasts a launch");
  Address = hostAddress(Bytes);
  State->HostVariables.push_back({Bytes, nameOf(V)});
}

bool Device::load(const Function &Kernel, bool Fuses) {
  unsigned Errors = State->Diags.errorCount();
  auto It =
      State->Programs
          .try_emplace(&Kernel, State->Source, Kernel, Fuses, State->Diags)
          .first;
  loadVariables(*State, It->second);
  if (State->Diags.errorCount() == Errors)
    return true;
  State->Programs.erase(It);
  return false;
}

uint64_t Device::allocate(uint64_t Size, StringRef Name) {
  // So far apart that no 32-bit index leads from one buffer into another.
  constexpr uint64_t Spacing = uint64_t(1) << 36;
  return State->Global.add(Name.str(), Size, Spacing, Spacing / 2).value_or(0);
}

MutableArrayRef<uint8_t> Device::buffer(uint64_t Address) {
  return State->Global.at(Address);
}

bool Device::launch(const Function &Kernel, const Launch &L,
                    const Options &Opts) {
  SmallVector<uint64_t> Borrowed;
  scope_exit GiveBack([&] {
    for (uint64_t Base : Borrowed)
      State->Global.remove(Base);
  });
  for (const auto &[Bytes, Name] :
       joinHostMemory(State->HostVariables, L.Buffers)) {
    if (!State->Global.borrowAt(hostAddress(Bytes), Name, Bytes)) {
      State->Diags.error(Kernel.Loc, "the simulator has memory of its own at "
                                     "the address of " +
                                         Name);
      return false;
    }
    Borrowed.push_back(hostAddress(Bytes));
  }
  ++State->Launches;
  return Grid(*State, State->Programs.at(&Kernel), L, Opts).run();
}

} // namespace ptx2ir::sim
