//===- Addressing.cpp - Where each lane's access goes ---------------------===//

#include "Addressing.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::emu {

static constexpr uint64_t BufferAddressMask = (uint64_t(1) << 48) - 1;
/// Where a flat address of scratch names a lane, this is the lane's place.
static constexpr unsigned LaneShift = 52;

static bool hasFlatScratch(Wave &W) {
  return W.readScalar(Operand::scalar(FlatScratch, 2)) == ScratchBase;
}

/// The hardware picks the space before it adds the instruction's offset.
void Accesses::placeFlat(unsigned Lane, uint64_t Base, int64_t Offset) {
  uint64_t Private = PrivateAperture;
  if (W.GPU.machine().HasGlobalScratch)
    Private += uint64_t(Lane) << LaneShift;
  Addresses[Lane] = Base + Offset;
  if (Hi_32(Base) == Hi_32(SharedAperture)) {
    Spaces[Lane] = Space::LDS;
    Addresses[Lane] -= SharedAperture;
  } else if (Hi_32(Base) == Hi_32(Private) && hasFlatScratch(W)) {
    Spaces[Lane] = Space::Scratch;
    Addresses[Lane] -= Private;
  }
}

Accesses::Accesses(Wave &W, const Addressing &Mode, bool IsWrite)
    : W(W), Kind(Mode.Kind), IsWrite(IsWrite), Addresses(W.read(Mode.Vector)) {
  uint64_t Base = W.readScalar(Mode.Scalar);
  // The only buffer is scratch. Its lanes are interleaved, so that a scalar
  // offset counts the bytes of them all.
  if (Kind == Segment::Buffer) {
    Base += (W.readScalar(Mode.Resource.slice(0, 2)) & BufferAddressMask) -
            ScratchBase;
    if (!isUInt<32>(Base))
      W.fault("an access to a buffer that is not scratch");
    Base /= W.Size;
  }
  if (Kind == Segment::Scratch && !hasFlatScratch(W))
    W.fault("an access to scratch before FLAT_SCRATCH is set");

  Space Usual = Kind == Segment::DS ? Space::LDS
                : Kind == Segment::Scratch || Kind == Segment::Buffer
                    ? Space::Scratch
                    : Space::Global;
  Spaces.fill(Usual);
  // The offset from a scalar base is signed where it can be scaled.
  bool IsSigned = Mode.Vector.Count == 1 && W.GPU.machine().HasGlobalScratch;
  forEachLane(W.exec(), [&](unsigned Lane) {
    uint64_t &Address = Addresses[Lane];
    Address =
        Base + (IsSigned ? SignExtend64<32>(Address) : Address) * Mode.Scale;
    if (Kind == Segment::Flat)
      return placeFlat(Lane, Address, Mode.Offset);
    Address += Mode.Offset;
    if (Usual != Space::Global)
      Address = Lo_32(Address);
  });
}

uint8_t *Accesses::find(unsigned Lane, unsigned Skip, unsigned Size,
                        unsigned Alignment) {
  uint64_t Address = Addresses[Lane] + Skip;
  Last = Spaces[Lane];
  if (Kind == Segment::DS)
    Address = Lo_32(Address);
  auto Within = [&](MutableArrayRef<uint8_t> Memory) {
    return Address < Memory.size() && Size <= Memory.size() - Address
               ? &Memory[Address]
               : nullptr;
  };
  size_t PerLane = W.GPU.ScratchBytes;
  uint8_t *Found =
      Last == Space::Global ? W.GPU.Memory.find(Address, Size, IsWrite)
      : Last == Space::LDS
          ? Within(W.Group.LDS)
          : Within(MutableArrayRef(W.Scratch).slice(Lane * PerLane, PerLane));
  (Last == Space::LDS ? ReachesLDS : ReachesMemory) = true;
  if (Found && Address % Alignment == 0)
    return Found;
  W.fault(formatv("{0} {1} of {2} bytes at {3:x} in {4}, by lane {5},",
                  Found ? "misaligned" : "invalid", IsWrite ? "write" : "read",
                  Size, Address,
                  Last == Space::Global ? "global memory"
                  : Last == Space::LDS  ? "LDS"
                                        : "scratch",
                  Lane));
  return nullptr;
}

void Accesses::store(uint8_t *To, const void *From, unsigned Size) {
  // A write-back is the first half of a release, and this may be the second.
  if (Last == Space::Global &&
      W.InFlight.isInFlight(getStoreQueue(W.GPU.machine()), W.WriteBack))
    W.fault("a write may overtake the cache's write-back");
  if (std::memcmp(To, From, Size) == 0)
    return;
  std::memcpy(To, From, Size);
  ++(Last == Space::Scratch ? W.PrivateChanges : W.GPU.Changes);
}

/// A flat access is counted twice, but its result comes the way that it went.
void Accesses::issue(const Operand &Result) {
  if (Kind == Segment::DS || Kind == Segment::Flat)
    W.InFlight.issue(LDSAccesses, ReachesLDS ? Result : Operand());
  if (Kind != Segment::DS)
    W.InFlight.issue(Result.isRegister() ? Loads
                                         : getStoreQueue(W.GPU.machine()),
                     ReachesMemory ? Result : Operand());
  if (Result.isRegister() && W.exec() && Last != Space::Scratch)
    W.notePoll(Addresses[countr_zero(W.exec())]);
}

} // namespace ptx2ir::emu
