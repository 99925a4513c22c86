//===- Transfer.h - The steps that asynchronous copies share --------------===//

#ifndef PTX2IR_LIB_SIM_TRANSFER_H
#define PTX2IR_LIB_SIM_TRANSFER_H

#include "Thread.h"

namespace ptx2ir::sim {

/// Writes \p Data, or if the current instruction is a reduction, reduces it
/// into what is there. Returns the write, unless there is a fault.
std::optional<Access> writeAsync(Thread &T, Pointer To,
                                 llvm::ArrayRef<uint8_t> Data, uint64_t Align);

/// Where a load puts its data, and the mbarrier that it then signals.
struct Delivery {
  Pointer To, Barrier;
};

/// Whether the current instruction can signal that mbarrier for that
/// destination. If not, it faults.
bool checkDelivery(const Thread &T, Delivery D);

/// Those of the current instruction, which names these two and has a \p Mask if
/// it is a multicast.
llvm::SmallVector<Delivery, 1> deliveriesOf(const Thread &T, Delivery Named,
                                            const ptx::Operand &Mask);

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_TRANSFER_H
