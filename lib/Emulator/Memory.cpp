//===- Memory.cpp - Global memory -----------------------------------------===//

#include "Memory.h"

#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace ptx2ir::emu {

static uint32_t garbageAt(size_t Index) {
  return uint32_t(Index + 1) * 0x9e3779b9;
}

void fillWithGarbage(MutableArrayRef<uint32_t> Words) {
  for (auto [Index, Word] : enumerate(Words))
    Word = garbageAt(Index);
}

Bytes makeGarbage(size_t Size) {
  Bytes Garbage(Size);
  for (auto [Index, Byte] : enumerate(Garbage))
    Byte = garbageAt(Index) >> 24;
  return Garbage;
}

uint64_t GlobalMemory::reserve(uint64_t Size) {
  constexpr uint64_t Gap = 1 << 24;
  return std::exchange(NextAddress, alignTo(NextAddress + Size + Gap, Gap));
}

MutableArrayRef<uint8_t> GlobalMemory::map(uint64_t Address, uint64_t Size,
                                           bool IsWritable) {
  return (Mappings[Address] = {Bytes(Size), IsWritable}).Data;
}

uint64_t GlobalMemory::allocate(ArrayRef<uint8_t> Contents, bool IsWritable) {
  constexpr uint64_t Granule = 256;
  uint64_t Size = alignTo(Contents.size(), Granule), Address = reserve(Size);
  copy(Contents, map(Address, Size, IsWritable).begin());
  return Address;
}

uint8_t *GlobalMemory::find(uint64_t Address, uint64_t Size, bool ForWriting) {
  auto Found = Mappings.lower_bound(Address);
  if (Found == Mappings.end())
    return nullptr;
  auto &[Data, IsWritable] = Found->second;
  uint64_t Offset = Address - Found->first;
  if (Offset > Data.size() || Size > Data.size() - Offset ||
      (ForWriting && !IsWritable))
    return nullptr;
  return Data.data() + Offset;
}

} // namespace ptx2ir::emu
