//===- Cells.h - Adding an access to the records of a word ----------------===//

#ifndef PTX2IR_LIB_CHECK_CELLS_H
#define PTX2IR_LIB_CHECK_CELLS_H

#include "ptx2ir/Check/Shadow.h"

namespace ptx2ir::check {

/// Whether all that would race with \p Old would race with \p New too, given
/// that the one happens before the other.
inline bool covers(const Record &New, const Record &Old) {
  return (!Old.writes() || (New.writes() && New.IsMild <= Old.IsMild)) &&
         (!New.IsStrong || (Old.IsStrong && New.Within <= Old.Within));
}

inline bool isSameEvent(const Record &A, const Record &B) {
  return A.Block == B.Block && A.Agent == B.Agent && A.Time == B.Time &&
         A.Site == B.Site && A.Kind == B.Kind;
}

/// The record to give up in a cell that is full. A write is worth most.
inline Record &chooseVictim(Cell C) {
  for (unsigned Index = C.Count; Index--;)
    if (!C[Index].writes())
      return C[Index];
  return C[C.Count - 1];
}

/// Compares \p New with the records of \p C, and then adds it. \p Judge has:
///
///     isDead(Old)       Whether nothing can race with it any more.
///     isOrdered(Old)    Whether it happens before New.
///     follow(Old, New)  It does, and stays.
///     meet(Old, New)    It doesn't, and one writes. Gives New's Within.
///     distance(Old)     A rank of how far its thread is from that of New.
///
/// Of any number of unordered accesses of one kind, two far apart are kept. A
/// barrier that orders both of those before a thread orders all the others too.
template <typename JudgeType>
[[gnu::always_inline]] inline void addRecord(Cell C, Record New,
                                             JudgeType &Judge) {
  Record *Free = nullptr, *Peer = nullptr, *NearerPeer = nullptr;
  unsigned Merged = 0;
  for (unsigned Index = 0; Index != C.Count; ++Index) {
    Record &Old = C[Index];
    if (!Old.Block) {
      Free = Free ? Free : &Old;
      break;
    }
    if (!Old.Bytes || Judge.isDead(Old)) {
      Free = Free ? Free : &Old;
      continue;
    }
    if (!(Old.Bytes & New.Bytes)) {
      if (!isSameEvent(Old, New))
        continue;
      Merged |= Old.Bytes;
      Old.Bytes = 0;
    } else if (!Judge.isOrdered(Old)) {
      if (Old.writes() || New.writes())
        New.Within = Judge.meet(Old, New);
      if (Old.Kind != New.Kind || Old.IsStrong != New.IsStrong)
        continue;
      if (Peer)
        NearerPeer = Judge.distance(*Peer) < Judge.distance(Old) ? Peer : &Old;
      Peer = &Old;
    } else if (covers(New, Old)) {
      Old.Bytes &= ~New.Bytes;
    } else {
      Judge.follow(Old, New);
    }
    if (!Old.Bytes && !Free)
      Free = &Old;
  }
  New.Bytes |= Merged;
  *(NearerPeer ? NearerPeer : Free ? Free : &chooseVictim(C)) = New;
}

struct Word {
  uint64_t Offset;
  /// As in Record.
  unsigned Bytes;
};

/// The words that some bytes touch.
class Words {
public:
  Words(uint64_t Offset, uint64_t Size) : Next(Offset), End(Offset + Size) {}

  Words begin() const { return *this; }
  std::default_sentinel_t end() const { return {}; }
  bool operator==(std::default_sentinel_t) const { return Next >= End; }
  void operator++() { Next = (Next | 3) + 1; }
  Word operator*() const {
    unsigned Count = std::min<uint64_t>(End - Next, 4);
    return {Next & ~uint64_t(3), ((1U << Count) - 1) << Next % 4 & 0xf};
  }

private:
  uint64_t Next, End;
};

} // namespace ptx2ir::check

#endif // PTX2IR_LIB_CHECK_CELLS_H
