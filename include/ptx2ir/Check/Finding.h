//===- Finding.h - One thing that a check has found wrong -----------------===//

#ifndef PTX2IR_CHECK_FINDING_H
#define PTX2IR_CHECK_FINDING_H

#include "ptx2ir/Check/Region.h"

namespace ptx2ir::check {

enum class Check : uint8_t { Memory, Race, Sync, Init, Leak };

struct Checks {
  bool Memory = false, Race = false, Sync = false, Init = false, Leak = false;

  bool has(Check C) const {
    return std::array{Memory, Race, Sync, Init, Leak}[unsigned(C)];
  }
  bool any() const { return Memory || Leak || followsThreads(); }
  /// Whether compiled code must tell of all that it does.
  bool followsThreads() const { return tracesAccesses() || Sync; }
  /// Whether every access matters, and not only those that are out of bounds.
  bool tracesAccesses() const { return Race || Init; }
};

struct Finding {
  Check By = Check::Memory;
  /// What kind of thing, such as "out-of-bounds" or "race".
  std::string Problem;
  /// The whole of it, without who or where: "race: write of 4 bytes at shared
  /// address 0x10 (offset 16 in 'tile', which has 1024 bytes)".
  std::string Message;
  Actor Who;
  /// The other side, and words that lead up to it: "nothing orders it after
  /// this read".
  std::optional<Actor> Other;
  std::string OtherMessage;
  /// The global memory that it is about, or the nearest; or null.
  RegionRef Memory;
};

/// Any thread may give it a finding.
class FindingSink {
public:
  virtual void add(const Finding &F) = 0;

protected:
  ~FindingSink() = default;
};

/// Such as "read of 4 bytes at shared address 0x80", and any \p Place in
/// parentheses.
std::string describe(AccessKind Kind, uint64_t Size, llvm::StringRef Space,
                     uint64_t Address, llvm::StringRef Place);
std::string describe(AccessKind Kind, uint64_t Size, const Region &In,
                     uint64_t Address);
/// Such as "offset 1024 in 'tile', which has 1024 bytes".
std::string describePlace(int64_t Offset, llvm::StringRef Name, uint64_t Size);
/// \p What describes the later access. \p In may be null.
Finding describeRace(llvm::StringRef What, Actor Who, AccessKind Earlier,
                     Actor Other, RegionRef In);
/// Why \p Address is near no region.
llvm::StringRef describeStray(uint64_t Address);
/// Joins a problem of the memory check, such as "misaligned", and an access.
std::string describeProblem(llvm::StringRef Problem, llvm::StringRef What);
/// For an access to a region that is not ready for it.
Finding describeEarlyUse(llvm::StringRef What, Actor Who, RegionRef In);

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_FINDING_H
