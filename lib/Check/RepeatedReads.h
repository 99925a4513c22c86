//===- RepeatedReads.h - Reads that can show nothing new ------------------===//
//
// A word's records keep only two readers that are far apart (Cells.h). Once two
// threads have read it, and until threads next meet, a read by one that is no
// further from them would change nothing. A write in between races with one of
// those two. Most reads in a tiled kernel are of this kind.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CHECK_REPEATEDREADS_H
#define PTX2IR_LIB_CHECK_REPEATEDREADS_H

#include "ptx2ir/Check/Shadow.h"
#include "ptx2ir/Support/Dim3.h"

namespace ptx2ir::check {

class RepeatedReads {
public:
  RepeatedReads() { Table.allocate(Entries * sizeof(Entry)); }

  /// A period is a time in one block during which no threads meet.
  uint32_t startPeriod() { return ++Periods; }

  bool has(uint32_t Period, unsigned Thread, uint64_t Address,
           unsigned Size) const {
    const Entry &E = entryFor(Address);
    return E.is(Period, Address, Size) && E.distanceTo(Thread) <= E.Reach;
  }
  void add(uint32_t Period, unsigned Thread, uint64_t Address, unsigned Size) {
    Entry &E = entryFor(Address);
    if (E.is(Period, Address, Size))
      E.Reach = E.distanceTo(Thread);
    else
      E = {Address, Period, uint16_t(Thread), uint8_t(Size), Scope::Thread};
  }
  /// After a store, it may matter which thread reads.
  void remove(uint64_t Address) { entryFor(Address).Period = 0; }

private:
  static constexpr unsigned EntryBits = 14, Entries = 1 << EntryBits;

  struct Entry {
    bool is(uint32_t InPeriod, uint64_t At, unsigned Bytes) const {
      return Address == At && Period == InPeriod && Size == Bytes;
    }
    Scope distanceTo(unsigned Other) const {
      return Scope((Other != Thread) + ((Other ^ Thread) >= WarpSize));
    }

    uint64_t Address;
    uint32_t Period;
    /// The first reader.
    uint16_t Thread;
    uint8_t Size;
    /// How far the furthest other one is from it.
    Scope Reach;
  };

  /// Neighbouring words have neighbouring entries, and rows of a matrix don't
  /// collide.
  Entry &entryFor(uint64_t Address) const {
    uint32_t Line = uint32_t(Address >> 8) * 0x9e3779b1U >> (32 - EntryBits);
    return Table.as<Entry>()[(Line + Address / 4 + Address % 4 * 64) % Entries];
  }

  Zeros Table;
  uint32_t Periods = 0;
};

} // namespace ptx2ir::check

#endif // PTX2IR_LIB_CHECK_REPEATEDREADS_H
