//===- Clock.cpp - What is known to have happened -------------------------===//

#include "ptx2ir/Check/Clock.h"

#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace ptx2ir::check;

/// The bits of \p Agent that are higher than \p Bit.
static uint64_t above(uint64_t Agent, uint64_t Bit) {
  return Agent & ~(2 * Bit - 1);
}

uint32_t Clock::operator[](uint64_t Agent) const {
  const Node *N = Root.get();
  if (!N)
    return 0;
  while (N->Bit)
    N = N->Children[(Agent & N->Bit) != 0].get();
  return N->Prefix == Agent ? N->Time : 0;
}

Clock::NodeRef Clock::branch(uint64_t Agent, uint64_t Bit, NodeRef Zero,
                             NodeRef One) {
  auto Branch = makeIntrusiveRefCnt<Node>();
  Branch->Prefix = above(Agent, Bit);
  Branch->Bit = Bit;
  Branch->Children[0] = std::move(Zero);
  Branch->Children[1] = std::move(One);
  return Branch;
}

/// Gives back one of the two where it can, so that clocks stay alike.
Clock::NodeRef Clock::join(const NodeRef &A, const NodeRef &B) {
  if (A == B)
    return A;
  if (A->Bit < B->Bit)
    return join(B, A);
  uint64_t Bit = bit_floor(A->Prefix ^ B->Prefix);
  if (Bit > A->Bit)
    return A->Prefix & Bit ? branch(A->Prefix, Bit, B, A)
                           : branch(A->Prefix, Bit, A, B);
  if (!A->Bit)
    return A->Time >= B->Time ? A : B;

  NodeRef Joined[2];
  for (bool Side : {false, true}) {
    const NodeRef &Own = A->Children[Side];
    if (A->Bit == B->Bit)
      Joined[Side] = join(Own, B->Children[Side]);
    else
      Joined[Side] = Side == bool(B->Prefix & A->Bit) ? join(Own, B) : Own;
  }
  for (const NodeRef *Old : {&A, &B})
    if (std::equal(Joined, Joined + 2, (*Old)->Children))
      return *Old;
  return branch(A->Prefix, A->Bit, std::move(Joined[0]), std::move(Joined[1]));
}

void Clock::join(const Clock &Other) {
  if (Other.Root)
    Root = Root ? join(Root, Other.Root) : Other.Root;
}

void Clock::advance(uint64_t Agent, uint32_t Time) {
  if ((*this)[Agent] >= Time)
    return;
  auto Leaf = makeIntrusiveRefCnt<Node>();
  Leaf->Prefix = Agent;
  Leaf->Time = Time;
  Root = Root ? join(Root, Leaf) : Leaf;
}
