//===- CopiesInFlight.cpp - Copies that no thread has waited for ----------===//

#include "CopiesInFlight.h"

#include "Cluster.h"

using namespace llvm;

namespace ptx2ir::sim {

MutableArrayRef<const CopiesInFlight::Copy *>
CopiesInFlight::usersOf(const Access &Part) {
  return (Part.writes() ? Writers : Readers).at(Part.Where.Address, Part.Size);
}

CopiesInFlight::SharedCopy CopiesInFlight::launch(Thread &T,
                                                  ArrayRef<Access> Parts) {
  auto C = std::make_shared<Copy>(
      Copy{&T, &T.instruction(), to_vector<1>(Parts), std::nullopt});
  for (const Access &Part : Parts)
    fill(usersOf(Part), C.get());
  return C;
}

void CopiesInFlight::land(Copy &C) {
  C.HasLanded = true;
  for (const Access &Part : C.Parts)
    for (const Copy *&User : usersOf(Part))
      if (User == &C)
        User = nullptr;
}

void CopiesInFlight::start(Thread &T, ArrayRef<Access> Parts, GroupKind Kind) {
  Queue &Q = Queues[{&T, Kind}];
  Q.Copies.emplace_back(Q.OpenGroup, launch(T, Parts));
  if (check::Block *Checker = T.block().Checker)
    for (const Access &Part : Parts)
      Checker->copyInGroup(T.linearIndex(), Kind,
                           T.grid().Checks->describe(T, Part),
                           Part.Where.Address);
}

void CopiesInFlight::start(Thread &T, ArrayRef<Access> Parts, Phase P) {
  SharedCopy C = launch(T, Parts);
  C->Barrier = P.Barrier;
  Tracked[P.Barrier].emplace_back(P.Number, std::move(C));
  if (check::Block *Checker = T.block().Checker)
    for (const Access &Part : Parts)
      Checker->copyForMbarrier(T.linearIndex(),
                               T.grid().Checks->describe(T, Part),
                               Part.Where.Address, P.Barrier, P.parity());
}

void CopiesInFlight::commit(const Thread &T, GroupKind Kind) {
  ++Queues[{&T, Kind}].OpenGroup;
  if (check::Block *Checker = T.block().Checker)
    Checker->commitGroup(T.linearIndex(), Kind);
}

void CopiesInFlight::waitForGroups(Thread &T, GroupKind Kind,
                                   uint64_t Pending) {
  auto &[OpenGroup, Copies] = Queues[{&T, Kind}];
  for (; !Copies.empty() && Copies.front().first + Pending < OpenGroup;
       Copies.pop_front())
    land(*Copies.front().second);
  if (check::Block *Checker = T.block().Checker)
    Checker->waitForGroups(T.linearIndex(), Kind, Pending);
}

void CopiesInFlight::track(const Thread &T, GroupKind Kind, Phase P) {
  Numbered &Copies = Queues[{&T, Kind}].Copies;
  erase_if(Copies, [](const auto &Entry) { return Entry.second->HasLanded; });
  for (const SharedCopy &C : make_second_range(Copies))
    Tracked[P.Barrier].emplace_back(P.Number, C);
  if (check::Block *Checker = T.block().Checker)
    Checker->trackCopies(T.linearIndex(), P.Barrier, P.parity());
}

void CopiesInFlight::landBefore(Phase Current) {
  Numbered &Copies = Tracked[Current.Barrier];
  for (; !Copies.empty() && Copies.front().first < Current.Number;
       Copies.pop_front())
    land(*Copies.front().second);
}

void CopiesInFlight::check(const Thread &T, const Access &A) const {
  auto CheckAgainst = [&](const SharedTable<const Copy *> &Users,
                          StringRef Role) {
    ArrayRef<const Copy *> Found = Users.lookup(A.Where.Address, A.Size);
    const auto *InTheWay = find_if(Found, [](const Copy *C) { return C; });
    if (InTheWay == Found.end())
      return;
    const Copy &C = **InTheWay;
    std::string Surplus =
        C.Barrier ? describeSurplus(T.cluster(), *C.Barrier) : "";
    T.fault("copy in flight: " + A.describe(), C.What->Loc,
            "nothing has waited for this copy by " + C.Who->describe() + Role +
                Surplus);
  };
  // Pipelines let one copy overwrite another whose data is never used.
  if (!A.IsAsync || !A.writes())
    CheckAgainst(Writers, "");
  if (A.writes())
    CheckAgainst(Readers, ", which reads there");
}

} // namespace ptx2ir::sim
