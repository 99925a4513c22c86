//===- TensorMemory.h - A block's 128 lanes of 512 words ------------------===//

#ifndef PTX2IR_LIB_SIM_TENSORMEMORY_H
#define PTX2IR_LIB_SIM_TENSORMEMORY_H

#include "ProductsInFlight.h"

namespace ptx2ir::sim {

/// The place of a word.
struct Cell {
  unsigned Lane = 0, Column = 0;

  static Cell at(uint64_t Address) {
    return {uint16_t(Address >> 16), uint16_t(Address)};
  }
  Cell operator+(Cell Step) const {
    return {Lane + Step.Lane, Column + Step.Column};
  }
};

class TensorMemory {
public:
  static constexpr unsigned Lanes = 128, Columns = 512;
  /// The columns are allocated in units of so many.
  static constexpr unsigned UnitColumns = 32;

  /// Whether none of these columns is allocated.
  bool isFree(unsigned First, unsigned Count) const;
  /// These two act for the current instruction of \p T.
  void allocate(const Thread &T, unsigned First, unsigned Count);
  void deallocate(const Thread &T, uint64_t Address, unsigned Count);
  /// Faults if \p Owner, which has finished, has left any columns allocated.
  void checkAllFree(const Block &Owner) const;

  /// These two check the access by the current instruction of \p T. After a
  /// fault, a read gives 0.
  uint32_t read(const Thread &T, Cell At);
  void write(const Thread &T, Cell At, uint32_t Value);
  /// In each warp's lanes, moves the 8 words from \p Column on to the lane
  /// before. The last lane keeps its own.
  void shiftDown(const Thread &T, unsigned Column);

  /// Where the block gave up the right to allocate, if it has.
  llvm::SMLoc RelinquishLoc;
  /// The first columns of what the other block of the pair has allocated here,
  /// until this one asks for it too.
  llvm::SmallVector<unsigned, 0> Granted;

private:
  /// No product uses fewer lanes than these together.
  static constexpr unsigned BandLanes = 16;

  struct Users {
    Product Reader, Writer;
  };

  uint32_t *access(const Thread &T, Cell At, bool Writes);

  /// For each unit, the instruction that allocated it, or null.
  std::array<const Instruction *, Columns / UnitColumns> Allocators = {};
  /// These two are empty until the first allocation. The second has the last
  /// products to use each column of each band.
  std::vector<uint32_t> Words;
  std::vector<Users> Bands;
};

/// The blocks that the current instruction of \p T acts on: its own, or with
/// `.cta_group::2` the even and the odd one of its pair. None, after a fault.
llvm::SmallVector<Block *, 2> blocksOfGroup(const Thread &T);

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_TENSORMEMORY_H
