//===- HostMemory.cpp - The host's memory, as segments --------------------===//

#include "HostMemory.h"

using namespace llvm;

namespace ptx2ir::sim {

namespace {
struct Piece {
  const HostBuffer *Source;
  bool IsVariable;

  uint64_t start() const { return hostAddress(Source->Bytes); }
  uint64_t end() const { return start() + Source->Bytes.size(); }
};
} // namespace

/// Joins the first of \p Sorted with all that belong to it, and drops them.
static HostBuffer takeJoined(ArrayRef<Piece> &Sorted) {
  const Piece &First = Sorted.consume_front();
  const Piece *Last = &First;
  auto Belongs = [&](const Piece &P) {
    return P.start() < Last->end() || P.start() == First.start() ||
           (P.start() == Last->end() && !P.IsVariable && !Last->IsVariable);
  };
  while (!Sorted.empty() && Belongs(Sorted.front()))
    if (const Piece &Next = Sorted.consume_front(); Next.end() > Last->end())
      Last = &Next;
  if (Last == &First)
    return *First.Source;
  return {{First.Source->Bytes.data(), size_t(Last->end() - First.start())},
          "the memory from " + First.Source->Name + " to " +
              Last->Source->Name};
}

std::vector<HostBuffer> joinHostMemory(ArrayRef<HostBuffer> Variables,
                                       ArrayRef<HostBuffer> Buffers) {
  SmallVector<Piece> Pieces;
  for (const HostBuffer &V : Variables)
    Pieces.push_back({&V, /*IsVariable=*/true});
  for (const HostBuffer &B : Buffers)
    Pieces.push_back({&B, /*IsVariable=*/false});
  // Of those that start together, the longest comes first and gives its name.
  sort(Pieces, [](const Piece &A, const Piece &B) {
    return std::tuple(A.start(), B.end(), B.IsVariable, A.Source) <
           std::tuple(B.start(), A.end(), A.IsVariable, B.Source);
  });
  std::vector<HostBuffer> Joined;
  for (ArrayRef<Piece> Left = Pieces; !Left.empty();)
    Joined.push_back(takeJoined(Left));
  return Joined;
}

} // namespace ptx2ir::sim
