//===- VirtualMemory.cpp - Addresses and memory that come separately ------===//

#include "VirtualMemory.h"
#include "Checking/Regions.h"
#include "Checks.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ptx2ir::cuda {

struct AddressSpace::Block {
  ~Block() { close(File); }

  BlockHandle Handle;
  int File;
  size_t Size;
  CUmemAllocationProp Properties;
};

cudaError_t checkBlockProperties(const CUmemAllocationProp *P) {
  if (!P || P->type != CU_MEM_ALLOCATION_TYPE_PINNED)
    return cudaErrorInvalidValue;
  if (P->requestedHandleTypes & ~CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR ||
      P->allocFlags.usage)
    return cudaErrorNotSupported;
  if (P->location.type == CU_MEM_LOCATION_TYPE_DEVICE)
    return checkDevice(P->location.id);
  return require(P->location.type == CU_MEM_LOCATION_TYPE_HOST ||
                 (P->location.type == CU_MEM_LOCATION_TYPE_HOST_NUMA &&
                  P->location.id == 0));
}

/// Returns null on failure.
static char *mapNothing(void *Start, size_t Size, int Flags) {
  void *Result =
      mmap(Start, Size, PROT_NONE,
           Flags | MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return Result == MAP_FAILED ? nullptr : static_cast<char *>(Result);
}

static char *mapAligned(size_t Size, size_t Alignment, char *Hint) {
  if (Hint && uintptr_t(Hint) % Alignment == 0) {
    char *Start = mapNothing(Hint, Size, 0);
    if (!Start || Start == Hint)
      return Start;
    munmap(Start, Size);
  }
  char *Wide = fits(Size, Alignment, SIZE_MAX)
                   ? mapNothing(nullptr, Size + Alignment, 0)
                   : nullptr;
  if (!Wide)
    return nullptr;
  size_t Before = -uintptr_t(Wide) % Alignment;
  if (Before)
    munmap(Wide, Before);
  munmap(Wide + Before + Size, Alignment - Before);
  return Wide + Before;
}

cudaError_t AddressSpace::reserve(char *&Result, size_t Size, size_t Alignment,
                                  char *Hint) {
  if (!Size || (Size | uintptr_t(Hint)) % pageSize() ||
      Alignment & (Alignment - 1))
    return cudaErrorInvalidValue;
  Result = mapAligned(Size, std::max(Alignment, Granularity), Hint);
  if (!Result)
    return cudaErrorMemoryAllocation;
  std::scoped_lock Lock(Mutex);
  Reservations[Result] = Size;
  return cudaSuccess;
}

cudaError_t AddressSpace::unreserve(char *Start, size_t Size) {
  std::scoped_lock Lock(Mutex);
  auto It = Reservations.find(Start);
  if (It == Reservations.end() || It->second != Size ||
      hasMappings(Start, Size))
    return cudaErrorInvalidValue;
  Reservations.erase(It);
  return require(!munmap(Start, Size), cudaErrorOperatingSystem);
}

std::span<char> AddressSpace::reservationAt(const char *Address) const {
  auto It = Reservations.upper_bound(Address);
  if (It == Reservations.begin())
    return {};
  auto [Start, Size] = *std::prev(It);
  return {Start, size_t(Address - Start) < Size ? Size : 0};
}

std::span<char> AddressSpace::findReservation(const void *Address) {
  std::scoped_lock Lock(Mutex);
  return reservationAt(static_cast<const char *>(Address));
}

BlockHandle AddressSpace::addBlock(int File, size_t Size,
                                   const CUmemAllocationProp &Properties) {
  std::scoped_lock Lock(Mutex);
  BlockHandle Handle = ++LastHandle;
  References.emplace(Handle, new Block{Handle, File, Size, Properties});
  return Handle;
}

std::shared_ptr<AddressSpace::Block>
AddressSpace::findBlock(BlockHandle Handle) const {
  auto It = References.find(Handle);
  return It == References.end() ? nullptr : It->second;
}

cudaError_t AddressSpace::create(BlockHandle &Result, size_t Size,
                                 const CUmemAllocationProp &Properties) {
  if (!Size || Size % Granularity)
    return cudaErrorInvalidValue;
  int File = Size <= totalMemory() ? memfd_create("ptx2ir", MFD_CLOEXEC) : -1;
  if (File < 0)
    return cudaErrorMemoryAllocation;
  if (ftruncate(File, off_t(Size))) {
    close(File);
    return cudaErrorMemoryAllocation;
  }
  // Compression is a request, whose outcome the program reads back.
  CUmemAllocationProp Granted = Properties;
  Granted.allocFlags.compressionType = CU_MEM_ALLOCATION_COMP_NONE;
  return give(&Result, addBlock(File, Size, Granted));
}

static cudaError_t duplicate(int &Result, int File) {
  Result = fcntl(File, F_DUPFD_CLOEXEC, 0);
  return require(Result >= 0, cudaErrorOperatingSystem);
}

cudaError_t AddressSpace::importFile(BlockHandle &Result, int File) {
  struct stat Status;
  if (fstat(File, &Status) || !Status.st_size || Status.st_size % Granularity)
    return cudaErrorInvalidValue;
  int Own = -1;
  if (cudaError_t Error = duplicate(Own, File))
    return Error;
  return give(&Result, addBlock(Own, Status.st_size,
                                {CU_MEM_ALLOCATION_TYPE_PINNED,
                                 CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR,
                                 {CU_MEM_LOCATION_TYPE_DEVICE, 0}}));
}

cudaError_t AddressSpace::exportFile(int &Result, BlockHandle Handle) {
  std::scoped_lock Lock(Mutex);
  std::shared_ptr<Block> B = findBlock(Handle);
  return B && B->Properties.requestedHandleTypes ? duplicate(Result, B->File)
                                                 : cudaErrorInvalidValue;
}

cudaError_t AddressSpace::retain(BlockHandle &Result, const void *Address) {
  std::scoped_lock Lock(Mutex);
  AllocationRef A = findAllocation(Address);
  if (!A || A->From != Origin::Mapping)
    return cudaErrorInvalidValue;
  const std::shared_ptr<Block> &B = Mappings[A->Start].Of;
  References.emplace(B->Handle, B);
  return give(&Result, B->Handle);
}

cudaError_t AddressSpace::release(BlockHandle Handle) {
  std::scoped_lock Lock(Mutex);
  return require(!References.extract(Handle).empty());
}

cudaError_t AddressSpace::getProperties(CUmemAllocationProp *Result,
                                        BlockHandle Handle) {
  std::scoped_lock Lock(Mutex);
  std::shared_ptr<Block> B = findBlock(Handle);
  return B ? give(Result, B->Properties) : cudaErrorInvalidValue;
}

bool AddressSpace::hasMappings(char *Start, size_t Size) const {
  auto Next = Mappings.lower_bound(Start + Size);
  if (Next == Mappings.begin())
    return false;
  const Allocation &Last = *std::prev(Next)->second.Memory;
  return Last.Start + Last.Size > Start;
}

cudaError_t AddressSpace::map(char *Start, size_t Size, size_t Offset,
                              BlockHandle Handle) {
  std::scoped_lock Lock(Mutex);
  std::shared_ptr<Block> B = findBlock(Handle);
  if (!B || !Size || (uintptr_t(Start) | Size | Offset) % Granularity ||
      !fits(Offset, Size, B->Size) || hasMappings(Start, Size))
    return cudaErrorInvalidValue;
  // It may lie across reservations that touch.
  for (size_t Covered = 0; Covered < Size;) {
    std::span<char> Reserved = reservationAt(Start + Covered);
    if (Reserved.empty())
      return cudaErrorInvalidValue;
    Covered = Reserved.data() + Reserved.size() - Start;
  }
  if (mmap(Start, Size, PROT_NONE, MAP_SHARED | MAP_FIXED, B->File,
           off_t(Offset)) == MAP_FAILED)
    return cudaErrorMemoryAllocation;
  bool IsOnDevice = B->Properties.location.type == CU_MEM_LOCATION_TYPE_DEVICE;
  auto A = std::make_shared<Allocation>(
      Origin::Mapping, IsOnDevice ? cudaMemoryTypeDevice : cudaMemoryTypeHost,
      Start, Size);
  A->DeviceAccess = cudaMemAccessFlagsProtNone;
  publish(A);
  Mappings[Start] = {A, B};
  return cudaSuccess;
}

/// Returns none unless they make up exactly this range.
std::vector<AddressSpace::Mapping>
AddressSpace::wholeMappings(char *Start, size_t Size) const {
  std::vector<Mapping> Result;
  for (size_t Covered = 0; Covered != Size;) {
    auto It = Mappings.find(Start + Covered);
    if (It == Mappings.end() || !fits(Covered, It->second.Memory->Size, Size))
      return {};
    Covered += Result.emplace_back(It->second).Memory->Size;
  }
  return Result;
}

/// Tells the checks of the mappings in this range, and of all that touch them.
/// An access may run from one into the next, so those that the device can use
/// alike are one region.
void AddressSpace::noteMappings(char *Start, size_t Size) const {
  if (!isChecking())
    return;
  auto EndOf = [](auto It) { return It->first + It->second.Memory->Size; };
  char *End = Start + Size;
  auto It = Mappings.lower_bound(Start);
  while (It != Mappings.begin() && EndOf(std::prev(It)) == Start)
    Start = (--It)->first;
  while (It != Mappings.end() && It->first <= End) {
    char *First = It->first, *Last = First;
    cudaMemAccessFlags Access = It->second.Memory->DeviceAccess;
    while (It != Mappings.end() && It->first == Last &&
           It->second.Memory->DeviceAccess == Access)
      Last = EndOf(It++);
    End = std::max(End, Last);
    noteMapped({First, Last}, Access);
  }
}

cudaError_t AddressSpace::unmap(char *Start, size_t Size) {
  std::scoped_lock Lock(Mutex);
  std::vector<Mapping> Whole = wholeMappings(Start, Size);
  if (Whole.empty())
    return cudaErrorInvalidValue;
  for (const Mapping &M : Whole) {
    withdraw(M.Memory->Start, {Origin::Mapping});
    Mappings.erase(M.Memory->Start);
  }
  noteMapped({Start, Size}, cudaMemAccessFlagsProtNone);
  noteMappings(Start, Size);
  return require(mapNothing(Start, Size, MAP_FIXED), cudaErrorOperatingSystem);
}

cudaError_t AddressSpace::setAccess(char *Start, size_t Size,
                                    cudaMemAccessDesc Access) {
  bool ForDevice = Access.location.type == cudaMemLocationTypeDevice;
  if (ForDevice && Access.location.id)
    return cudaErrorInvalidDevice;
  std::scoped_lock Lock(Mutex);
  std::vector<Mapping> Whole = wholeMappings(Start, Size);
  if (Whole.empty() || !isAccess(Access.flags) || !Access.location.type)
    return cudaErrorInvalidValue;
  for (const Mapping &M : Whole)
    if (!ForDevice && M.Memory->Type != cudaMemoryTypeHost)
      return cudaErrorNotSupported;
  for (const Mapping &M : Whole) {
    Allocation &A = *M.Memory;
    (ForDevice ? A.DeviceAccess : A.HostAccess) = Access.flags;
    static_assert(cudaMemAccessFlagsProtRead == PROT_READ &&
                  cudaMemAccessFlagsProtReadWrite == (PROT_READ | PROT_WRITE));
    if (mprotect(A.Start, A.Size, A.DeviceAccess | A.HostAccess))
      return cudaErrorMemoryAllocation;
  }
  noteMappings(Start, Size);
  return cudaSuccess;
}

} // namespace ptx2ir::cuda
