//===- Values.h - Edge and random operands --------------------------------===//

#ifndef PTX2IR_TEST_FORMS_VALUES_H
#define PTX2IR_TEST_FORMS_VALUES_H

#include "ptx2ir/Sema/Vocabulary.h"

#include "llvm/ADT/APFloat.h"

#include <random>
#include <vector>

namespace ptx2ir::forms {

using Random = std::mt19937_64;

/// A value for each thread.
using Column = std::vector<uint64_t>;

/// How many threads it takes to pair each edge value with each other.
constexpr unsigned EdgeCount = 32;
constexpr unsigned EdgeThreads = EdgeCount * EdgeCount;
constexpr unsigned ExhaustiveThreads = 1 << 16;

/// Null for what is best made as an integer.
const llvm::fltSemantics *formatOf(ptx::Type Ty);

/// An edge value of \p Ty, or a random one.
uint64_t pickValue(ptx::Type Ty, Random &R);

/// The operand at \p Position among an instruction's sources. Positions 0 and 1
/// start with every pair of edge values. Later ones are at times related to
/// those before, to provoke ties and cancellation. With enough threads,
/// position 0 takes every value that 16 bits have.
Column makeColumn(ptx::Type Ty, unsigned Position, unsigned Threads,
                  uint64_t Seed);

} // namespace ptx2ir::forms

#endif // PTX2IR_TEST_FORMS_VALUES_H
