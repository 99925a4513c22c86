//===- Finding.cpp - One thing that a check has found wrong ---------------===//

#include "ptx2ir/Check/Finding.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::check {

static std::string countBytes(uint64_t Size) {
  return formatv("{0} byte{1}", Size, Size == 1 ? "" : "s");
}

static StringRef describe(AccessKind Kind) {
  return Kind == AccessKind::Read    ? "read"
         : Kind == AccessKind::Write ? "write"
                                     : "atomic update";
}

std::string describe(AccessKind Kind, uint64_t Size, StringRef Space,
                     uint64_t Address, StringRef Place) {
  std::string Text = formatv("{0} of {1} at {2} address {3:x}", describe(Kind),
                             countBytes(Size), Space, Address);
  return Place.empty() ? Text : (Text + " (" + Place + ")").str();
}

std::string describePlace(int64_t Offset, StringRef Name, uint64_t Size) {
  return formatv("offset {0} in {1}, which has {2}", Offset, Name,
                 countBytes(Size));
}

std::string describe(AccessKind Kind, uint64_t Size, const Region &In,
                     uint64_t Address) {
  return describe(Kind, Size, "global", Address,
                  describePlace(Address - In.Start, In.Name, In.Size));
}

Finding describeRace(StringRef What, Actor Who, AccessKind Earlier, Actor Other,
                     RegionRef In) {
  return {Check::Race,
          "race",
          ("race: " + What).str(),
          std::move(Who),
          std::move(Other),
          ("nothing orders it after this " + describe(Earlier)).str(),
          std::move(In)};
}

StringRef describeStray(uint64_t Address) {
  // An address below this is taken for a member of a null pointer's object.
  constexpr uint64_t NullPage = 64 << 10;
  return Address < NullPage ? "the pointer is null"
                            : "not in memory that CUDA has allocated, but "
                              "perhaps in the host's own";
}

std::string describeProblem(StringRef Problem, StringRef What) {
  bool IsAdjective = Problem == "out-of-bounds" || Problem == "misaligned";
  return (Problem + (IsAdjective ? " " : ": ") + What).str();
}

Finding describeEarlyUse(StringRef What, Actor Who, RegionRef In) {
  return {.By = Check::Race,
          .Problem = "use before allocation",
          .Message =
              ("race: nothing orders the allocation before this " + What).str(),
          .Who = std::move(Who),
          .Memory = std::move(In)};
}

} // namespace ptx2ir::check
