//===- Primitives.h - Creating and recognizing primitives -----------------===//

#ifndef PTX2IR_IR_PRIMITIVES_H
#define PTX2IR_IR_PRIMITIVES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace llvm {
class CallInst;
class Function;
class IRBuilderBase;
class Type;
class Value;
} // namespace llvm

namespace ptx2ir {

enum class Primitive {
#define PRIMITIVE(Id, ...) Id,
#include "ptx2ir/IR/Primitives.def"
};

/// What the optimizer must assume of a primitive.
enum class Effect {
  Pure,          ///< A function of its operands and the thread.
  Opaque,        ///< Changes state that the program can't address.
  System,        ///< May touch any memory.
  NoReturn,      ///< As System, and never returns.
  Collective,    ///< As Opaque, and convergent.
  Synchronizing, ///< As System, and convergent.
};

/// The threads whose arrival a primitive needs. An arrival at a barrier that
/// doesn't wait counts too, as others wait for it.
enum class WaitsFor {
  Nobody,
  Members, ///< The lanes of its warp in the mask that is operand 0.
  Block,   ///< Those at one of the block's barriers.
  Cluster, ///< Those of the whole cluster.
};

/// How a result differs between the lanes of a warp that call together.
enum class Variance {
  NoResult,
  ByLane,
  Uniform,
  AsOperand0, ///< Uniform if that operand is.
  AsOperand2,
  AsOperands, ///< Uniform if all operands are.
};

/// What a primitive itself does to memory that the program can address. Effect
/// may say more, since other threads run while it waits.
enum class MemoryUse {
  None,
  Reads,
  Polls, ///< Reads afresh what other threads write, so a loop may wait on it.
  Writes,
  Updates, ///< Reads and writes.
};

/// The last operand of Primitive::Reduce.
enum class ReduceOp {
#define REDUCE_OP(Id, Name) Id,
#include "ptx2ir/Runtime/ReduceOps.def"
};

/// The operation of Primitive::BulkReduce. Min and Max are signed, or on
/// floats.
enum class BulkOp { Add, Min, Max, UMin, UMax, And, Or, Xor, Inc, Dec };

/// The bits of the last operand of most operations on an mbarrier.
namespace MbarrierFlag {
enum : unsigned {
  Relaxed = 1,      ///< It neither releases nor acquires.
  ClusterScope = 2, ///< Otherwise the scope is the block.
  Drop = 4,         ///< Later phases expect that many fewer arrivals.
  NoComplete = 8,   ///< The state holds the pending count.
};
} // namespace MbarrierFlag

/// With its prefix "ptx.", and without the types that it is overloaded on.
llvm::StringRef getName(Primitive P);
Effect getEffect(Primitive P);
WaitsFor getWaitsFor(Primitive P);
Variance getVariance(Primitive P);
MemoryUse getMemoryUse(Primitive P);

/// Whether only the CPUs' runtime has \p P.
bool isServed(Primitive P);

inline bool readsMemory(Primitive P) {
  return getMemoryUse(P) != MemoryUse::None &&
         getMemoryUse(P) != MemoryUse::Writes;
}
inline bool writesMemory(Primitive P) {
  return getMemoryUse(P) == MemoryUse::Writes ||
         getMemoryUse(P) == MemoryUse::Updates;
}

/// Whom \p V waits for. That is nobody unless it calls a primitive.
WaitsFor getWaitsFor(const llvm::Value *V);

/// Whether \p Call of a primitive gives the same to all lanes of a warp.
bool hasUniformResult(
    const llvm::CallInst &Call,
    llvm::function_ref<bool(const llvm::Value *Operand)> IsUniform);

/// The primitive for axis 0, 1 or 2 of the register whose first is \p X.
inline Primitive onAxis(Primitive X, unsigned Axis) {
  return Primitive(unsigned(X) + Axis);
}

/// Calls \p P, declaring it first if need be.
llvm::CallInst *createPrimitive(llvm::IRBuilderBase &B, Primitive P,
                                llvm::ArrayRef<llvm::Value *> Args = {});

/// For IR that createPrimitive() has not made: whether \p Call of a primitive
/// agrees with the table, and a way to give its declaration the table's effect.
bool matchesSignature(const llvm::CallInst &Call);
void resetPrimitiveAttributes(llvm::Function &Declaration);

/// The primitive that \p V declares or calls, if any.
std::optional<Primitive> getPrimitive(const llvm::Value *V);

/// Every call of a primitive in \p F, in program order.
llvm::SmallVector<std::pair<llvm::CallInst *, Primitive>>
collectPrimitiveCalls(llvm::Function &F);

/// Calls a stand-in for the PTX instruction \p Name: see Lower/Natives.h.
llvm::CallInst *createNative(llvm::IRBuilderBase &B, llvm::StringRef Name,
                             Effect E, llvm::ArrayRef<llvm::Type *> Results,
                             llvm::ArrayRef<llvm::Value *> Args);

/// A stand-in for no instruction. It gives \p V, but only after all that comes
/// before it and has effects.
llvm::CallInst *createPin(llvm::IRBuilderBase &B, llvm::Value *V);
constexpr llvm::StringLiteral PinName = "pin";

/// The instruction whose stand-in \p V declares or calls, or else "".
llvm::StringRef getNativeName(const llvm::Value *V);

} // namespace ptx2ir

#endif // PTX2IR_IR_PRIMITIVES_H
