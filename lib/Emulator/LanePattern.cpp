//===- LanePattern.cpp - Which lane a DPP source is read from -------------===//

#include "LanePattern.h"

using namespace llvm;

namespace ptx2ir::emu {

static constexpr int Row = 16, Nowhere = -1;

static int inRow(int Lane, int Position) {
  return Position >= 0 && Position < Row ? Lane / Row * Row + Position
                                         : Nowhere;
}

/// The modifiers that take a number or nothing. Those for a whole wave exist
/// only where it has 64 lanes.
static constexpr struct {
  StringLiteral Name;
  int (*From)(int Lane, int N);
} Controls[] = {
    {"row_shl", [](int L, int N) { return inRow(L, L % Row + N); }},
    {"row_shr", [](int L, int N) { return inRow(L, L % Row - N); }},
    {"row_ror", [](int L, int N) { return inRow(L, (L + Row - N) % Row); }},
    {"row_mirror", [](int L, int) { return L ^ 15; }},
    {"row_half_mirror", [](int L, int) { return L ^ 7; }},
    {"row_xmask", [](int L, int N) { return L ^ N; }},
    {"row_share", inRow},
    {"row_newbcast", inRow},
    {"row_bcast",
     [](int L, int N) {
       return L <= N ? Nowhere : N == 15 ? L / Row * Row - 1 : N;
     }},
    {"wave_shl", [](int L, int) { return L == 63 ? Nowhere : L + 1; }},
    {"wave_shr", [](int L, int) { return L - 1; }},
    {"wave_rol", [](int L, int) { return (L + 1) % 64; }},
    {"wave_ror", [](int L, int) { return (L + 63) % 64; }}};

std::optional<LanePattern> LanePattern::take(Statement &S) {
  std::optional<LanePattern> Pattern;
  auto Fill = [&](function_ref<int(int)> From) {
    for (auto [Lane, Source] : enumerate(Pattern.emplace().From))
      Source = From(Lane);
  };
  for (StringRef Name : {"quad_perm", "dpp8"}) {
    SmallVector<unsigned> Picks = S.takeList(Name);
    if (int Size = Picks.size()) {
      Fill([&](int Lane) { return Lane / Size * Size + Picks[Lane % Size]; });
      Pattern->ReadsZero = Name == "dpp8";
    }
  }
  for (const auto &Control : Controls) {
    if (std::optional<StringRef> Text = S.take(Control.Name)) {
      int N = 0;
      Text->getAsInteger(10, N);
      Fill([&](int Lane) { return Control.From(Lane, N); });
    }
  }
  if (!Pattern)
    return std::nullopt;

  unsigned Rows = S.takeNumber("row_mask").value_or(15);
  unsigned Banks = S.takeNumber("bank_mask").value_or(15);
  for (unsigned Lane : seq(MaxLanes))
    Pattern->Enabled |= LaneMask(Rows >> Lane / Row & Banks >> Lane / 4 % 4 & 1)
                        << Lane;
  Pattern->ReadsZero |= S.takeFlag("bound_ctrl");
  Pattern->ReadsInactiveLanes = S.takeFlag("fi");
  return Pattern;
}

LaneMask LanePattern::apply(LaneValues &Values, LaneMask Active) const {
  const LaneValues Before = Values;
  LaneMask Written = 0;
  forEachLane(Active & Enabled, [&](unsigned Lane) {
    bool Exists =
        From[Lane] >= 0 && (ReadsInactiveLanes || Active >> From[Lane] & 1);
    Values[Lane] = Exists ? Before[From[Lane]] : 0;
    Written |= LaneMask(Exists || ReadsZero) << Lane;
  });
  return Written;
}

} // namespace ptx2ir::emu
