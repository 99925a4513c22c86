//===- Semantics.h - How each instruction is executed ---------------------===//
//
// Each family of instructions has a file, which follows the ISA's chapter and
// ends in a function that picks the routine for an instruction.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SIM_SEMANTICS_H
#define PTX2IR_LIB_SIM_SEMANTICS_H

#include "Names.h"

#include "ptx2ir/Support/Dim3.h"

#include "llvm/ADT/APInt.h"

#include <compare>

namespace ptx2ir::sim {

class Thread;
class Warp;

/// A bit for each lane of a warp.
using LaneMask = uint32_t;

constexpr LaneMask laneBit(unsigned Lane) { return LaneMask(1) << Lane; }

/// Executes an instruction for one thread.
using ThreadRoutine = void (*)(Thread &, const Instruction &);
/// Executes an instruction for the lanes that have met at it. They may have met
/// at several like ones, so each finds its operands in Thread::instruction().
using WarpRoutine = void (*)(Warp &, LaneMask, const Instruction &);
/// Whether the lanes that have met at an instruction can go on with it.
using WarpCondition = bool (*)(Warp &, const Instruction &);

struct Semantics {
  enum class Kind : uint8_t {
    Unsupported,
    /// PerThread runs, and the thread goes on to the next instruction.
    Sequential,
    /// PerThread runs, and decides where the thread goes.
    Control,
    /// PerWarp runs for the lanes that are active together.
    Converged,
    /// PerWarp runs when the lanes of the member mask have arrived or exited.
    Synchronized,
  };

  Kind How = Kind::Unsupported;
  ThreadRoutine PerThread = nullptr;
  WarpRoutine PerWarp = nullptr;
  /// The member mask of a Synchronized instruction, or null for the whole warp.
  const ptx::Operand *MemberMask = nullptr;
  /// What else it waits for, if anything. Whoever brings that about calls
  /// Warp::completeCollectives().
  WarpCondition IsReady = nullptr;

  Semantics() = default;
  Semantics(ThreadRoutine Routine)
      : How(Kind::Sequential), PerThread(Routine) {}

  static Semantics control(ThreadRoutine Routine);
  static Semantics converged(WarpRoutine Routine);
  static Semantics synchronized(WarpRoutine Routine,
                                const ptx::Operand *MemberMask);
  static Semantics blocking(WarpRoutine Routine, WarpCondition IsReady);

  explicit operator bool() const { return How != Kind::Unsupported; }
};

/// Asks each of the families below.
Semantics semanticsOf(const Instruction &I);

Semantics integerSemantics(const Instruction &I);
Semantics bitSemantics(const Instruction &I);
Semantics floatSemantics(const Instruction &I);
Semantics comparisonSemantics(const Instruction &I);
Semantics conversionSemantics(const Instruction &I);
Semantics movementSemantics(const Instruction &I);
Semantics atomicSemantics(const Instruction &I);
Semantics asyncCopySemantics(const Instruction &I);
Semantics mbarrierSemantics(const Instruction &I);
Semantics tensorCopySemantics(const Instruction &I);
Semantics tensorMapSemantics(const Instruction &I);
Semantics clusterSemantics(const Instruction &I);
Semantics controlSemantics(const Instruction &I);
Semantics collectiveSemantics(const Instruction &I);
Semantics matrixMoveSemantics(const Instruction &I);
Semantics matrixProductSemantics(const Instruction &I);
Semantics wgmmaSemantics(const Instruction &I);
Semantics tensorAllocationSemantics(const Instruction &I);
Semantics tensorMoveSemantics(const Instruction &I);
Semantics tensorProductSemantics(const Instruction &I);
Semantics imageSemantics(const Instruction &I);
Semantics videoSemantics(const Instruction &I);

/// Executes a call to one of the functions that the PTX ABI provides.
void callSystem(Thread &T, const Function &Callee);

inline void doNothing(Thread &, const Instruction &) {}

/// Whether the comparison \p Operator holds of two values in this \p Order.
bool satisfies(std::partial_ordering Order, ptx::Modifier Operator);
/// One step of an integer `atom`, `red` or `redux`.
llvm::APInt reduceIntegers(ptx::Modifier Operation, bool IsSigned,
                           const llvm::APInt &R, const llvm::APInt &S);
/// Reduces each \p Ty in \p Operand into that of \p Value, as \p I says.
void reduceElements(const Instruction &I, Type Ty, ptx::StateSpace Space,
                    bool Flushes, llvm::MutableArrayRef<uint8_t> Value,
                    llvm::ArrayRef<uint8_t> Operand);

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_SEMANTICS_H
