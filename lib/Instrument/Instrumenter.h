//===- Instrumenter.h - Adding the checks' calls to a module --------------===//

#ifndef PTX2IR_LIB_INSTRUMENT_INSTRUMENTER_H
#define PTX2IR_LIB_INSTRUMENT_INSTRUMENTER_H

#include "ptx2ir/Check/Access.h"
#include "ptx2ir/Check/Events.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Instrument/Instrument.h"

#include "llvm/ADT/SmallSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"

namespace ptx2ir {

class Instrumenter {
public:
  Instrumenter(llvm::Module &M, llvm::ArrayRef<const ptx::Instruction *> Lines,
               const InstrumentOptions &Options);

  void run(llvm::Function &F);

private:
  using Value = llvm::Value;
  using Instruction = llvm::Instruction;
  /// An object that a pointer is known to point into.
  struct Variable {
    Value *Start;
    /// An integer as wide as the pointer.
    Value *Size;
    uint32_t Id = check::NoVariable;
  };

  const ptx::Instruction *sourceOf(const Instruction &I) const;
  void inlineMatrixMoves(llvm::Function &F);
  void declareLocal(llvm::AllocaInst &Array);
  void declareShared(llvm::Function &Kernel);
  void visit(Instruction &I);
  void visitPrimitive(llvm::CallInst &Call, Primitive P);
  void visitMbarrier(llvm::CallInst &Call, Primitive P);
  void visitCopy(llvm::CallInst &Call, Primitive P);
  void visitSynchronization(llvm::CallInst &Call, Primitive P);

  // Accesses.cpp
  void visitAccess(Instruction &I);
  /// Makes \p I depend on its access being valid. \p Stored may be null.
  void guard(Instruction &I, Value *Pointer, check::Access A, Value *Stored);
  std::optional<Variable> describeVariable(Value *Object);
  Value *checkInVariable(Instruction &I, const Variable &V, Value *Pointer,
                         check::Access A, Value *Stored);
  Value *checkBounds(Instruction &I, Value *Pointer, check::Access A);
  Value *askObserver(Value *Pointer, check::Access A, Value *Stored);
  uint8_t slotOf(Value *Pointer, check::Access A);
  /// Gives \p Fast() if \p Condition holds, and else \p Slow(). \p I is next.
  Value *choose(Instruction &I, Value *Condition,
                llvm::function_ref<Value *()> Fast,
                llvm::function_ref<Value *()> Slow);
  /// Runs \p I only if \p Condition holds. Otherwise its result is zero.
  void predicate(Instruction &I, Value *Condition);

  check::Access describe(check::AccessKind Kind, uint32_t Size) const;
  Value *encode(check::Access A);
  Value *site() { return B.getInt64(Options.Code.siteOf(*Source)); }
  /// A pointer's generic address, or any integer, as an i64.
  Value *toWord(Value *V);
  Value *event(check::Event What, llvm::ArrayRef<Value *> Operands);

  llvm::Module &M;
  llvm::ArrayRef<const ptx::Instruction *> Lines;
  const InstrumentOptions &Options;
  llvm::IRBuilder<> B;
  llvm::StringMap<uint32_t> VariableIds;
  /// What the instruction that is being visited came from.
  const ptx::Instruction *Source = nullptr;
  /// Accesses through one pointer are likely to be in one object.
  llvm::DenseMap<const Value *, unsigned> Slots;
  /// The address spaces in which this function has atomics.
  llvm::SmallSet<unsigned, 4> SpacesOfAtomics;
  /// The result of Primitive::CheckBounds in this function, once it is needed.
  Value *KnownBounds = nullptr;
};

} // namespace ptx2ir

#endif // PTX2IR_LIB_INSTRUMENT_INSTRUMENTER_H
