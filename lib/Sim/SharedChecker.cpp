//===- SharedChecker.cpp - Races and unwritten reads in shared memory -----===//

#include "SharedChecker.h"

#include "Block.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static void join(std::vector<uint32_t> &Into, ArrayRef<uint32_t> From) {
  Into.resize(From.size());
  for (auto [To, Epoch] : zip_equal(Into, From))
    To = std::max(To, Epoch);
}

SharedChecker::SharedChecker(const Options &Opts, unsigned Blocks,
                             unsigned BlockThreads)
    : Opts(Opts), BlockThreads(BlockThreads) {
  unsigned Threads = Blocks * BlockThreads;
  Times.assign(Threads, {1, std::make_shared<Clock>(Threads)});
}

unsigned SharedChecker::indexOf(const Thread &T) const {
  return T.block().Rank * BlockThreads + T.linearIndex();
}

void SharedChecker::signal(const Thread &T, uint64_t Channel) {
  if (!Opts.CheckRaces)
    return;
  ThreadTime &Time = Times[indexOf(T)];
  ChannelTime &To = Channels[Channel];
  if (std::exchange(To.LastJoined, Time.Known) != Time.Known)
    join(To.Known, *Time.Known);
  To.Known[indexOf(T)] = Time.Epoch++;
}

void SharedChecker::hear(ArrayRef<Thread *> Hearers, uint64_t Channel) {
  auto From = Channels.find(Channel);
  if (From == Channels.end())
    return;
  SharedClock Old, New;
  for (const Thread *T : Hearers) {
    SharedClock &Known = Times[indexOf(*T)].Known;
    if (Known != Old) {
      Old = Known;
      Clock Joined = From->second.Known;
      join(Joined, *Old);
      if (!New || Joined != *New)
        New = std::make_shared<Clock>(std::move(Joined));
    }
    Known = New;
  }
}

void SharedChecker::complete(ArrayRef<Thread *> Hearers, uint64_t Channel) {
  hear(Hearers, Channel);
  Channels.erase(Channel);
}

bool SharedChecker::happensBefore(const Event &E, const Thread &T) const {
  return E.Who == &T || E.Epoch <= (*Times[indexOf(T)].Known)[indexOf(*E.Who)];
}

void SharedChecker::checkRace(Thread &T, const Access &A, Byte &B,
                              std::optional<uint8_t> Stored) {
  // Writes are kept in front, so that a read need not look at other reads.
  for (const Event &E : B.Events) {
    if (!E.Writes && !A.writes())
      break;
    if ((E.IsStrong && A.IsStrong) || (Stored && E.Stored == Stored) ||
        happensBefore(E, T))
      continue;
    return T.fault("race: " + A.describe(), E.What->Loc,
                   Twine("nothing orders it after this ") +
                       (E.Writes ? "write" : "read") + " by " +
                       E.Who->describe());
  }

  // An event can go if whatever races with it would race with this one too.
  auto IsCovered = [&](const Event &E) {
    return (A.writes() || !E.Writes) && (!A.IsStrong || E.IsStrong) &&
           happensBefore(E, T);
  };
  if (A.writes() || B.Events.size() == B.Events.capacity())
    erase_if(B.Events, IsCovered);
  Event Now{&T,         &T.instruction(), Times[indexOf(T)].Epoch,
            A.writes(), A.IsStrong,       Stored};
  B.Events.insert(A.writes() ? B.Events.begin() : B.Events.end(), Now);
}

void SharedChecker::markWritten(uint64_t Address, uint64_t Size) {
  for (Byte &B : Bytes.at(Address, Size))
    B.IsWritten = true;
}

/// The bytes that \p T is about to write, if it is at a store of them all.
static Bytes storedBy(const Thread &T, const Access &A) {
  const Instruction &I = T.instruction();
  if (I.Op != Opcode::St ||
      any_of(I.operand(1).Elements,
             [](const Operand &Op) { return Op.is(OperandKind::Sink); }))
    return Bytes(A.Stored);
  return T.bytes(I.operand(1));
}

void SharedChecker::check(Thread &T, const Access &A) {
  if (A.IsStrong && A.reads())
    hear(&T, A.Where.generic());

  if (A.Where.Space == StateSpace::Shared) {
    sim::Bytes Stored = storedBy(T, A);
    for (auto [Offset, B] : enumerate(Bytes.at(A.Where.Address, A.Size))) {
      if (Opts.CheckUnwritten && A.reads() && !B.IsWritten)
        return T.fault("unwritten shared memory: " + A.describe());
      B.IsWritten |= A.writes();
      if (Opts.CheckRaces)
        checkRace(T, A, B,
                  Offset < Stored.size() ? std::optional(Stored[Offset])
                                         : std::nullopt);
    }
  }

  if (A.IsStrong && A.writes())
    signal(T, A.Where.generic());
}

} // namespace ptx2ir::sim
