//===- ObjectMemory.cpp - Where a loaded object's sections go -------------===//

#include "ObjectMemory.h"
#include "ptx2ir/Target/FarData.h"

#include "llvm/ExecutionEngine/JITLink/JITLink.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace llvm::jitlink;
using namespace ptx2ir;
using sys::Memory;

namespace {
/// One mapping, in which each section starts on a page of its own.
class Image final : public JITLinkMemoryManager::InFlightAlloc {
public:
  Image(LinkGraph &Graph, ObjectMemory::CodeMarker *Mark)
      : Graph(Graph), Mark(Mark) {}

  Error map();
  void finalize(OnFinalizedFunction OnFinalized) override;
  void abandon(OnAbandonedFunction OnAbandoned) override {
    OnAbandoned(errorCodeToError(Mapping.release()));
  }

private:
  LinkGraph &Graph;
  ObjectMemory::CodeMarker *Mark;
  sys::OwningMemoryBlock Mapping;
};
} // namespace

static auto loadedSections(LinkGraph &Graph) {
  return make_filter_range(Graph.sections(), [](const Section &S) {
    return S.getMemLifetime() != orc::MemLifetime::NoAlloc && !S.empty();
  });
}

Error Image::map() {
  auto Sections = to_vector(make_pointer_range(loadedSections(Graph)));
  sort(Sections, [](const Section *A, const Section *B) {
    return std::pair(A->getName() == FarDataSection, A->getOrdinal()) <
           std::pair(B->getName() == FarDataSection, B->getOrdinal());
  });
  SmallVector<std::pair<Block *, uint64_t>> Offsets;
  uint64_t Size = 0, Alignment = 1;
  for (Section *S : Sections) {
    Size = alignTo(Size, sys::Process::getPageSizeEstimate());
    auto Blocks = to_vector(S->blocks());
    sort(Blocks, [](const Block *A, const Block *B) {
      return A->getAddress() < B->getAddress();
    });
    for (Block *B : Blocks) {
      Size = alignToBlock(Size, *B);
      Offsets.emplace_back(B, Size);
      Size += B->getSize();
      Alignment = std::max(Alignment, B->getAlignment());
    }
  }

  std::error_code Code;
  Mapping = sys::OwningMemoryBlock(Memory::allocateMappedMemory(
      Size + Alignment, nullptr, Memory::MF_READ | Memory::MF_WRITE, Code));
  if (Code)
    return createStringError("there is no room for " + Twine(Size) +
                             " bytes of code and variables");
  orc::ExecutorAddr Base(alignAddr(Mapping.base(), Align(Alignment)));
  for (auto [B, Offset] : Offsets) {
    B->setAddress(Base + Offset);
    if (B->isZeroFill())
      continue;
    MutableArrayRef Place(B->getAddress().toPtr<char *>(), B->getSize());
    copy(B->getContent(), Place.begin());
    B->setMutableContent(Place);
  }
  return Error::success();
}

void Image::finalize(OnFinalizedFunction OnFinalized) {
  for (Section &S : loadedSections(Graph)) {
    SectionRange Range(S);
    // This also flushes the instruction cache.
    if (std::error_code Code = Memory::protectMappedMemory(
            {Range.getStart().toPtr<void *>(), Range.getSize()},
            orc::toSysMemoryProtectionFlags(S.getMemProt())))
      return OnFinalized(errorCodeToError(Code));
  }
  // The only action tells debuggers of the code, and has none that undoes it.
  if (auto Undo = orc::shared::runFinalizeActions(Graph.allocActions()); !Undo)
    return OnFinalized(Undo.takeError());
  if (Mark && !Mark(Mapping.base(), Mapping.allocatedSize()))
    return OnFinalized(createStringError("there is no room to note the code"));
  OnFinalized(JITLinkMemoryManager::FinalizedAlloc(orc::ExecutorAddr::fromPtr(
      new sys::OwningMemoryBlock(std::move(Mapping)))));
}

void ObjectMemory::allocate(const JITLinkDylib *, LinkGraph &Graph,
                            OnAllocatedFunction OnAllocated) {
  auto Result = std::make_unique<Image>(Graph, Mark);
  if (Error E = Result->map())
    return OnAllocated(std::move(E));
  OnAllocated(std::move(Result));
}

void ObjectMemory::deallocate(std::vector<FinalizedAlloc> Allocations,
                              OnDeallocatedFunction OnDeallocated) {
  for (FinalizedAlloc &Allocation : Allocations) {
    auto *Mapping = Allocation.release().toPtr<sys::OwningMemoryBlock *>();
    if (Mark)
      Mark(Mapping->base(), 0);
    delete Mapping;
  }
  OnDeallocated(Error::success());
}
