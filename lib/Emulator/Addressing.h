//===- Addressing.h - Where each lane's access goes -----------------------===//

#ifndef PTX2IR_LIB_EMULATOR_ADDRESSING_H
#define PTX2IR_LIB_EMULATOR_ADDRESSING_H

#include "Wave.h"

namespace ptx2ir::emu {

/// The first word of a vector memory instruction's mnemonic.
enum class Segment { Flat, Global, Scratch, Buffer, DS };

struct Addressing {
  Segment Kind;
  Operand Vector, Scalar;
  /// A buffer's description.
  Operand Resource;
  int64_t Offset = 0;
  /// What Vector is multiplied by.
  unsigned Scale = 1;
};

/// One instruction's accesses to memory.
class Accesses {
public:
  /// Reads the registers, so that the instruction is then free to write them.
  Accesses(Wave &W, const Addressing &Mode, bool IsWrite);

  /// \p Size bytes, \p Skip after \p Lane's address. Null after a fault.
  uint8_t *find(unsigned Lane, unsigned Skip, unsigned Size,
                unsigned Alignment = 1);
  /// Writes to what find() has just returned.
  void store(uint8_t *To, const void *From, unsigned Size);
  /// Counts the instruction, which loads \p Result unless that is None.
  void issue(const Operand &Result);
  /// The queue whose earlier loads can't overtake this one.
  Queue order() const { return Kind == Segment::DS ? LDSAccesses : Loads; }

private:
  enum class Space { Global, LDS, Scratch };
  void placeFlat(unsigned Lane, uint64_t Base, int64_t Offset);

  Wave &W;
  Segment Kind;
  bool IsWrite;
  std::array<Space, MaxLanes> Spaces;
  LaneValues Addresses;
  Space Last = Space::Global;
  bool ReachesLDS = false, ReachesMemory = false;
};

/// Where stores and write-backs are counted.
inline Queue getStoreQueue(const Chip &Machine) {
  return Machine.Generation == 9 ? Loads : Stores;
}

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_ADDRESSING_H
