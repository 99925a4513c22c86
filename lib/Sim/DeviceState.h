//===- DeviceState.h - What outlasts a launch -----------------------------===//

#ifndef PTX2IR_LIB_SIM_DEVICESTATE_H
#define PTX2IR_LIB_SIM_DEVICESTATE_H

#include "Memory.h"
#include "Program.h"

#include "ptx2ir/Check/Program.h"
#include "ptx2ir/Sim/Device.h"

#include <set>

namespace ptx2ir::sim {

struct DeviceState {
  DeviceState(const ptx::Module &M, Diagnostics &Diags)
      : Source(M), Diags(Diags), Addresses(M.Variables.size()) {}

  static uint64_t addressOf(const Function &F) { return CodeBase + 16 * F.Id; }
  /// The function at \p Address, or null.
  const Function *functionAt(uint64_t Address) const;

  const ptx::Module &Source;
  Diagnostics &Diags;
  Segments Global{GlobalBase}, Constant;
  /// Those of the Global and Const variables that have been loaded, by Id.
  std::vector<std::optional<uint64_t>> Addresses;
  /// The bound Global variables, which are segments only during a launch.
  std::vector<HostBuffer> HostVariables;
  /// What malloc has returned and free has not taken back.
  std::set<uint64_t> Heap;
  std::map<const Function *, Program> Programs;
  /// Null until a launch has been checked.
  std::shared_ptr<const check::Program> Sites;
  uint64_t Launches = 0;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_DEVICESTATE_H
