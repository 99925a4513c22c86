//===- LanePattern.h - Which lane a DPP source is read from ---------------===//

#ifndef PTX2IR_LIB_EMULATOR_LANEPATTERN_H
#define PTX2IR_LIB_EMULATOR_LANEPATTERN_H

#include "Wave.h"

namespace ptx2ir::emu {

class LanePattern {
public:
  /// Takes the DPP modifiers of \p S, if it has any.
  static std::optional<LanePattern> take(Statement &S);

  /// Moves \p Values between lanes, and returns those that get a result.
  LaneMask apply(LaneValues &Values, LaneMask Active) const;

private:
  /// Negative where there is no such lane.
  std::array<int8_t, MaxLanes> From;
  LaneMask Enabled = 0;
  /// Whether a lane with nothing to read gets 0, rather than no result.
  bool ReadsZero = false;
  bool ReadsInactiveLanes = false;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_LANEPATTERN_H
