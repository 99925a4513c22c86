//===- Memory.cpp - Address windows and the objects in them ---------------===//

#include "Memory.h"

#include "ptx2ir/Check/Finding.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static uint64_t windowOf(StateSpace Space) {
  return HostLimit + (uint64_t(Space) << 36);
}

Pointer Pointer::fromGeneric(uint64_t Generic) {
  for (StateSpace Space : {StateSpace::Shared, StateSpace::Const,
                           StateSpace::Local, StateSpace::Param})
    if (isUInt<32>(Generic - windowOf(Space)))
      return {Space, Generic - windowOf(Space)};
  return {StateSpace::Global, Generic};
}

Pointer Pointer::within(StateSpace Space, uint64_t Address) {
  if (Space == StateSpace::Generic)
    return fromGeneric(Address);
  // Constants lie in global memory, and nvcc reads them there if a pointer to
  // one was itself loaded from memory.
  if (Space == StateSpace::Global) {
    Pointer P = fromGeneric(Address);
    return P.Space == StateSpace::Const ? P : Pointer{Space, Address};
  }
  if (Space == StateSpace::Param && Lo_32(Address) < KernelParameterBase / 2)
    Space = StateSpace::Local;
  return {Space, Lo_32(Address)};
}

uint64_t Pointer::generic() const {
  if (Space == StateSpace::Global || Space == StateSpace::Generic)
    return Address;
  return windowOf(Space) + Lo_32(Address);
}

std::string countOf(uint64_t Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

std::string Access::describe() const {
  const char *Verb = !writes() ? "read" : reads() ? "atomic update" : "write";
  return formatv("{0} of {1} at {2} address {3:x}", Verb, countOf(Size, "byte"),
                 spelling(Where.Space), Where.Address);
}

std::optional<uint64_t> Segments::findObstacle(uint64_t Base,
                                               uint64_t Size) const {
  auto After = Map.lower_bound(Base + std::max<uint64_t>(Size, 1));
  if (After == Map.begin())
    return std::nullopt;
  const auto &[Start, S] = *std::prev(After);
  if (Start < Base && Start + S.Size <= Base)
    return std::nullopt;
  return Start + S.Size;
}

std::optional<uint64_t> Segments::place(Segment S, uint64_t Align,
                                        uint64_t Gap) {
  for (uint64_t From = Next;;) {
    uint64_t Base = alignTo(From, std::max<uint64_t>(Align, 16));
    if (SaturatingAdd(Base, S.Size) > End)
      return std::nullopt;
    if (std::optional<uint64_t> Past = findObstacle(Base, S.Size + Gap)) {
      From = *Past + UsualGap;
      continue;
    }
    Next = Base + S.Size + Gap;
    Map.emplace(Base, std::move(S));
    return Base;
  }
}

std::optional<uint64_t> Segments::add(std::string Name, uint64_t Size,
                                      uint64_t Align, uint64_t Gap) {
  // calloc commits no page until the kernel touches it.
  auto *Bytes = static_cast<uint8_t *>(std::calloc(Size ? Size : 1, 1));
  if (!Bytes)
    return std::nullopt;
  return place({std::move(Name), Size, Bytes, {Bytes, Free()}}, Align, Gap);
}

std::optional<uint64_t> Segments::borrow(std::string Name,
                                         MutableArrayRef<uint8_t> Bytes,
                                         uint64_t Align) {
  return place({std::move(Name), Bytes.size(), Bytes.data()}, Align, UsualGap);
}

bool Segments::borrowAt(uint64_t Base, std::string Name,
                        MutableArrayRef<uint8_t> Bytes) {
  if (findObstacle(Base, Bytes.size()))
    return false;
  Map.emplace(Base, Segment{std::move(Name), Bytes.size(), Bytes.data()});
  return true;
}

MutableArrayRef<uint8_t> Segments::at(uint64_t Base) {
  Segment &S = Map.at(Base);
  return {S.Bytes, S.Size};
}

uint8_t *Segments::find(uint64_t Address, uint64_t Size) {
  auto After = Map.upper_bound(Address);
  if (After == Map.begin())
    return nullptr;
  auto &[Base, S] = *std::prev(After);
  uint64_t Offset = Address - Base;
  if (Offset > S.Size || Size > S.Size - Offset)
    return nullptr;
  return S.Bytes + Offset;
}

std::string Segments::describe(uint64_t Address) const {
  std::string Description;
  uint64_t Nearest = uint64_t(1) << 31;
  for (const auto &[Base, S] : Map) {
    int64_t Offset = Address - Base;
    uint64_t Distance = Offset < 0
                            ? Base - Address
                            : Offset - std::min<uint64_t>(Offset, S.Size);
    if (Distance >= Nearest)
      continue;
    Nearest = Distance;
    Description = check::describePlace(Offset, S.Name, S.Size);
  }
  return Description;
}

Segments Segments::outline() const {
  Segments Copy(Next, End);
  for (const auto &[Base, S] : Map)
    Copy.Map.emplace(Base, Segment{S.Name, S.Size});
  return Copy;
}

} // namespace ptx2ir::sim
