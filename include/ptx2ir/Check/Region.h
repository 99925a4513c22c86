//===- Region.h - An allocation or a variable in global memory ------------===//

#ifndef PTX2IR_CHECK_REGION_H
#define PTX2IR_CHECK_REGION_H

#include "ptx2ir/Check/Shadow.h"
#include "ptx2ir/Check/Task.h"

namespace ptx2ir::check {

struct RegionInfo {
  uint64_t Start = 0, Size = 0;
  /// Such as "device memory", "managed memory" or "'table'".
  std::string Name;
  /// Who allocated it, unless it is a variable.
  std::optional<Actor> Allocator;
  /// True of variables, and wherever the host can write unseen.
  bool StartsWritten = false;
  bool IsReadOnly = false;
  /// Whether the program ought to free it.
  bool MustBeFreed = false;
  /// Whether the host may write it, or poll it, while a kernel runs.
  bool HostUses = false;
};

struct Region : RegionInfo, std::enable_shared_from_this<Region> {
  explicit Region(RegionInfo Info)
      : RegionInfo(std::move(Info)), State(Size, Shadow::Planes) {}

  bool contains(uint64_t Address, uint64_t Bytes) const {
    return Address - Start < Size && Bytes <= Size - (Address - Start);
  }
  /// False if it was allocated in a stream, and nothing has \p User wait for
  /// that.
  bool isReadyFor(const Task &User) const {
    return !Allocator || !Allocator->Work || Allocator->Work->Kernel ||
           Allocator->Work->isIn(User.Before);
  }

  bool IsFreed = false;
  Actor Freer;
  Shadow State;
};
using RegionRef = std::shared_ptr<Region>;

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_REGION_H
