//===- Divergence.cpp - Lanes that don't meet as they must ----------------===//

#include "ptx2ir/Check/Block.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::check {

void Block::reachBarrier(unsigned Thread, uint32_t Site, bool IsAligned) {
  WarpState &W = Warps[Thread / WarpSize];
  if (!std::exchange(W.IsAtBarrier, true)) {
    W.Site = Site;
    W.Thread = Thread;
    W.IsAligned = IsAligned;
    return;
  }
  if (Site == W.Site || !(IsAligned || W.IsAligned))
    return;
  auto Describe = [&] {
    return Finding{.Problem = "divergent barrier",
                   .Message = "divergent barrier: all threads of a warp must "
                              "execute the same aligned barrier",
                   .Who = actor(Thread, Site),
                   .Other = actor(W.Thread, W.Site),
                   .OtherMessage = "its warp is also at this barrier"};
  };
  Run.report(Check::Sync, Site, Describe, W.Site);
}

bool Block::checkMembers(unsigned Thread, uint32_t Site, uint32_t Members) {
  if (Run.Wanted.Sync)
    Collectives[Thread] = {Number, Site, Members};
  if (Members >> Thread % WarpSize & 1)
    return true;
  Run.report(Check::Sync, Site, [&] {
    return Finding{.Problem = "wrong member mask",
                   .Message =
                       formatv("wrong member mask: lane {0} is not in its own "
                               "member mask {1:x8}",
                               Thread % WarpSize, Members),
                   .Who = actor(Thread, Site)};
  });
  return false;
}

/// Lanes that disagree on a mask deadlock, unless one side goes on to exit.
void Block::compareMasks(unsigned Warp, uint32_t Members) {
  uint32_t Exited = Members & ~Warps[Warp].Live, Here = Members & ~Exited;
  if (!Run.Wanted.Sync || !Exited || !Here)
    return;
  unsigned Thread = Warp * WarpSize + countr_zero(Here);
  const Collective &Own = Collectives[Thread];
  if (Own.Block != Number || Members & ~Own.Members)
    return;
  for (; Exited; Exited &= Exited - 1) {
    unsigned Other = Warp * WarpSize + countr_zero(Exited);
    const Collective &Last = Collectives[Other];
    // In a loop that lanes leave one by one, masks may only shrink.
    if (Last.Block != Number || Last.Site != Own.Site ||
        !(Own.Members & ~Last.Members))
      continue;
    return Run.report(Check::Sync, Own.Site, [&] {
      return Finding{
          .Problem = "wrong member mask",
          .Message = formatv("wrong member mask: {0:x8} names lane {1}, which "
                             "gave {2:x8}",
                             Own.Members, Other % WarpSize, Last.Members),
          .Who = actor(Thread, Own.Site)};
    });
  }
}

} // namespace ptx2ir::check
