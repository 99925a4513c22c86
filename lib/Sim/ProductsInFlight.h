//===- ProductsInFlight.h - Products that no thread has waited for --------===//
//
// An asynchronous product is computed when it is issued. It then stays in
// flight for as long as the ISA lets it, and it is a fault to touch what it
// writes, or to write what it reads. A warp's products end in the order of the
// groups that it commits them in. Here `tcgen05.cp` and `tcgen05.shift` count
// as products.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SIM_PRODUCTSINFLIGHT_H
#define PTX2IR_LIB_SIM_PRODUCTSINFLIGHT_H

#include "CopiesInFlight.h"

namespace ptx2ir::sim {

/// How many of one warp's groups have reached each stage.
struct ProductGroups {
  uint64_t Committed = 0, Completed = 0;
};

/// One product, or none.
struct Product {
  Product() = default;
  /// The one that \p T is issuing.
  explicit Product(const Thread &T);

  bool isInFlight() const;
  /// Ends the launch, as \p T has made an access that gets in its way.
  void reportHazard(const Thread &T, const llvm::Twine &Access) const;

  const Thread *Who = nullptr;
  const Instruction *What = nullptr;
  uint64_t Group = 0;
};

/// The registers that one warp's `wgmma` instructions are using.
class RegistersInFlight {
public:
  bool empty() const { return Uses.empty(); }
  /// Adds the sums and any A of the `wgmma` that \p T is issuing.
  void start(const Thread &T);
  /// Forgets those of the groups before \p Group.
  void releaseBefore(uint64_t Group);
  /// Faults if the current instruction of \p T gets in the way.
  void check(const Thread &T);

private:
  struct Use {
    Product By;
    bool IsSum = false;
  };
  using Key = std::pair<const Routine *, ptx::RegisterId>;

  bool rename(const Thread &T);
  void check(const Thread &T, const ptx::Operand &Op, bool Writes) const;

  llvm::DenseMap<Key, Use> Uses;
};

/// The shared memory that a cluster's products are reading, and the phases that
/// tell of their end.
class ProductsInFlight {
public:
  /// The unit in which products read.
  static constexpr unsigned ChunkBytes = 16;

  /// The product that \p T is issuing reads the chunk at \p Address.
  void noteRead(const Thread &T, uint64_t Address);
  /// Faults if a product is reading what \p Write would change.
  void check(const Thread &T, const Access &Write) const;

  /// Makes \p P track the groups that \p W has committed.
  void track(Warp &W, Phase P);
  /// Completes what the phases before \p Current track.
  void completeBefore(Phase Current);

private:
  struct Commit {
    uint32_t PhaseNumber;
    ProductGroups *Groups;
    uint64_t Committed;
  };

  /// By the number of the chunk, each warp's last product that reads it.
  llvm::DenseMap<uint64_t, llvm::SmallVector<Product, 0>> Readers;
  /// By the address of the mbarrier, the oldest first.
  llvm::DenseMap<uint64_t, std::deque<Commit>> Tracked;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_PRODUCTSINFLIGHT_H
