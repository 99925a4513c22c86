//===- Lanes.cpp - The steps around a floating-point operation ------------===//

#include "Lanes.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

Lanes lower::readSources(Emitter &E) {
  Lanes Sources(laneCount(E.I.type()));
  for (unsigned Index = 1; E.I.operand(Index).isPresent(); ++Index)
    for (auto [Lane, Number] : zip_equal(Sources, readNumbers(E, Index)))
      Lane.push_back(Number);
  return Sources;
}

/// \p Sources in the order in which their NaNs come through.
static Values byNaNPriority(const Emitter &E, Numbers Sources) {
  Values Ordered(Sources);
  if (E.I.Op != Opcode::Div)
    std::rotate(Ordered.begin(), Ordered.begin() + 1, Ordered.end());
  return Ordered;
}

/// Takes the \p Result for one lane of \p Sources to the instruction's format.
static Value *finish(Emitter &E, Value *Result, Numbers Sources, Encoding How) {
  IRBuilderBase &B = E.B;
  ptx::Type Ty = getLaneType(E);
  if (E.has(Modifier::Ftz))
    Result = flush(B, Result, Ty);
  return applyNaNRule(E, encode(B, applyClamps(E, Result), Ty, How),
                      byNaNPriority(E, Sources));
}

void lower::lowerLanes(Emitter &E, function_ref<Value *(Numbers)> Compute,
                       Encoding How) {
  lowerLanes(E, readSources(E), Compute, How);
}

void lower::lowerLanes(Emitter &E, const Lanes &Sources,
                       function_ref<Value *(Numbers)> Compute, Encoding How) {
  Values Results;
  for (Numbers Lane : Sources)
    Results.push_back(finish(E, Compute(Lane), Lane, How));
  E.writeResult(pack(E.B, Results));
}
