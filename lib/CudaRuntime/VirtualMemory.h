//===- VirtualMemory.h - Addresses and memory that come separately --------===//
//
// A reservation is an inaccessible mapping of the host's. A block of memory is
// an anonymous file, so it can be mapped at several addresses at once, and by
// other processes. None of this belongs to a context.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_VIRTUALMEMORY_H
#define PTX2IR_LIB_CUDARUNTIME_VIRTUALMEMORY_H

#include "Memory.h"

#include <cuda.h>

namespace ptx2ir::cuda {

/// A GPU's, of which the sizes and addresses of mappings are multiples.
constexpr size_t Granularity = 2 << 20;

using BlockHandle = CUmemGenericAllocationHandle;

cudaError_t checkBlockProperties(const CUmemAllocationProp *Properties);

class AddressSpace {
public:
  /// \p Hint is taken if it is free.
  cudaError_t reserve(char *&Result, size_t Size, size_t Alignment, char *Hint);
  cudaError_t unreserve(char *Start, size_t Size);

  cudaError_t create(BlockHandle &Result, size_t Size,
                     const CUmemAllocationProp &Properties);
  cudaError_t importFile(BlockHandle &Result, int File);
  cudaError_t exportFile(int &Result, BlockHandle Handle);
  /// Takes a further reference to the block that is mapped at \p Address.
  cudaError_t retain(BlockHandle &Result, const void *Address);
  cudaError_t release(BlockHandle Handle);
  cudaError_t getProperties(CUmemAllocationProp *Result, BlockHandle Handle);

  cudaError_t map(char *Start, size_t Size, size_t Offset, BlockHandle Handle);
  /// These take one or more whole mappings that touch.
  cudaError_t unmap(char *Start, size_t Size);
  cudaError_t setAccess(char *Start, size_t Size, cudaMemAccessDesc Access);

  /// The reservation that \p Address is in, or an empty span.
  std::span<char> findReservation(const void *Address);

private:
  struct Block;
  struct Mapping {
    AllocationRef Memory;
    std::shared_ptr<Block> Of;
  };

  BlockHandle addBlock(int File, size_t Size,
                       const CUmemAllocationProp &Properties);
  std::shared_ptr<Block> findBlock(BlockHandle Handle) const;
  std::span<char> reservationAt(const char *Address) const;
  bool hasMappings(char *Start, size_t Size) const;
  std::vector<Mapping> wholeMappings(char *Start, size_t Size) const;
  void noteMappings(char *Start, size_t Size) const;

  std::mutex Mutex;
  std::map<char *, size_t, std::less<>> Reservations;
  std::map<char *, Mapping> Mappings;
  /// An entry for each reference that the program holds.
  std::multimap<BlockHandle, std::shared_ptr<Block>> References;
  BlockHandle LastHandle = 0;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_VIRTUALMEMORY_H
