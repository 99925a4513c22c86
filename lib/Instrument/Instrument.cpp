//===- Instrument.cpp - Making neutral IR report to the checks ------------===//

#include "Instrumenter.h"

#include "ptx2ir/Check/Block.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/VariableUses.h"
#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Runtime/mbarrier.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace ptx2ir;
using check::AccessKind;
using check::Event;
using check::GroupKind;

Instrumenter::Instrumenter(Module &M, ArrayRef<const ptx::Instruction *> Lines,
                           const InstrumentOptions &Options)
    : M(M), Lines(Lines), Options(Options), B(M.getContext()) {
  for (const ptx::Variable &V : Options.Code.Source.Variables)
    if (!V.isDynamicShared())
      VariableIds[V.Name] = V.Id;
}

const ptx::Instruction *Instrumenter::sourceOf(const Instruction &I) const {
  const DILocation *Loc = I.getDebugLoc();
  return Loc && Loc->getLine() && !Loc->getColumn() ? Lines[Loc->getLine() - 1]
                                                    : nullptr;
}

/// The accesses of any other instruction are to the translator's own memory, or
/// to an image.
static bool hasAddress(const ptx::Instruction *I) {
  return I && any_of(I->Operands, [](const ptx::Operand &Op) {
           return Op.is(ptx::OperandKind::Address);
         });
}

Value *Instrumenter::toWord(Value *V) {
  if (!V->getType()->isPointerTy())
    return B.CreateZExt(V, B.getInt64Ty());
  return B.CreatePtrToInt(B.CreateAddrSpaceCast(V, B.getPtrTy()),
                          B.getInt64Ty());
}

Value *Instrumenter::event(Event What, ArrayRef<Value *> Operands) {
  SmallVector<Value *, 6> All(6, B.getInt64(0));
  All[0] = B.getInt32(to_underlying(What));
  for (auto [Index, V] : enumerate(Operands))
    All[Index + 1] = toWord(V);
  return createPrimitive(B, Primitive::CheckEvent, All);
}

check::Access Instrumenter::describe(AccessKind Kind, uint32_t Size) const {
  check::Access A = check::describeAccess(*Source, Kind, Size);
  A.Site = Options.Code.siteOf(*Source);
  return A;
}

Value *Instrumenter::encode(check::Access A) {
  return B.getInt64(bit_cast<uint64_t>(A));
}

//===----------------------------------------------------------------------===//
// Variables, for the pointers whose own isn't known
//===----------------------------------------------------------------------===//

void Instrumenter::declareLocal(AllocaInst &Array) {
  B.SetInsertPoint(Array.getParent(),
                   Array.isStaticAlloca()
                       ? Array.getParent()->getFirstNonPHIOrDbgOrAlloca()
                       : std::next(Array.getIterator()));
  event(Event::LocalVariable, {&Array, describeVariable(&Array)->Size});
}

/// Thread 0 runs first.
void Instrumenter::declareShared(Function &Kernel) {
  SmallVector<GlobalVariable *> Used;
  for (GlobalVariable &V : M.globals())
    if (V.getAddressSpace() == AddressSpace::Shared &&
        any_of(V.users(), [&](User *U) {
          auto *I = dyn_cast<Instruction>(U);
          return !I || I->getFunction() == &Kernel ||
                 !isKernel(*I->getFunction());
        }))
      Used.push_back(&V);
  if (Used.empty())
    return;
  B.SetInsertPoint(Kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  Value *Any = B.getInt32(0);
  for (unsigned Axis : seq(3))
    Any = B.CreateOr(createPrimitive(B, onAxis(Primitive::TidX, Axis)), Any);
  Value *IsFirst = B.CreateIsNull(Any);
  B.SetInsertPoint(SplitBlockAndInsertIfThen(IsFirst, B.GetInsertPoint(),
                                             /*Unreachable=*/false));
  for (GlobalVariable *V : Used) {
    Variable Described = *describeVariable(V);
    event(Event::SharedVariable, {V, Described.Size, B.getInt32(Described.Id)});
  }
}

//===----------------------------------------------------------------------===//
// Primitives
//===----------------------------------------------------------------------===//

void Instrumenter::visitMbarrier(CallInst &Call, Primitive P) {
  Value *Word = Call.getArgOperand(0), *Stored = nullptr;
  AccessKind Kind = AccessKind::Update;
  std::optional<Event> Then = Event::ArriveAtMbarrier;
  if (P == Primitive::MbarrierInit) {
    Value *Count = toWord(Call.getArgOperand(1));
    Stored = B.CreateOr(B.CreateShl(Count, PTX2IR_MBARRIER_EXPECTED), Count);
    Kind = AccessKind::Write;
    Then = Event::InitMbarrier;
  } else if (P == Primitive::MbarrierExpect) {
    Then.reset();
  } else if (P == Primitive::CopyArrive) {
    Then = Event::TrackCopies;
  } else if (getMemoryUse(P) == MemoryUse::Polls) {
    Kind = AccessKind::Read;
    Then = Event::TestMbarrier;
  }
  guard(Call, Word, describe(Kind, sizeof(uint64_t)), Stored);
  if (!Then || !Options.ReportsAll)
    return;
  bool IsTest = Then == Event::TestMbarrier;
  B.SetInsertPoint(IsTest ? Call.getNextNode() : &Call);
  Value *IsHopeless =
      event(*Then, {Word, IsTest ? cast<Value>(&Call) : B.getFalse()});
  if (!IsTest)
    return;
  Value *Stops = B.CreateIsNotNull(IsHopeless);
  B.SetInsertPoint(SplitBlockAndInsertIfThen(Stops, B.GetInsertPoint(),
                                             /*Unreachable=*/true));
  createPrimitive(B, Primitive::Trap);
}

void Instrumenter::visitCopy(CallInst &Call, Primitive P) {
  auto Arg = [&](unsigned Index) { return Call.getArgOperand(Index); };
  if (P == Primitive::Copy) {
    uint32_t Size = cast<ConstantInt>(Arg(2))->getZExtValue();
    Value *Write = encode(describe(AccessKind::Write, Size));
    return predicate(Call, B.CreateIsNotNull(event(
                               Event::Copy, {Arg(0), Write, Arg(1), Arg(3)})));
  }
  bool Reduces = P == Primitive::BulkReduce || P == Primitive::BulkReduceSignal;
  bool Signals =
      P == Primitive::BulkCopySignal || P == Primitive::BulkReduceSignal;
  Value *Write =
      encode(describe(Reduces ? AccessKind::Update : AccessKind::Write, 0));
  Value *IsValid = B.CreateIsNotNull(
      event(Event::BulkCopy,
            {Arg(0), Write, Arg(1), Arg(2), Signals ? Arg(3) : B.getFalse()}));
  Value *Bytes = Arg(2);
  Call.setArgOperand(2, B.CreateSelect(IsValid, Bytes, B.getInt32(0)));
  if (!Signals)
    return;
  // The bytes of a copy that is skipped still come, so that nobody hangs.
  B.SetInsertPoint(Call.getNextNode());
  Value *Missing = B.CreateSelect(IsValid, B.getInt32(0), Bytes);
  createPrimitive(B, Primitive::MbarrierComplete,
                  {Arg(3), Missing, B.getInt32(0)});
  guard(Call, Arg(3), describe(AccessKind::Update, sizeof(uint64_t)), nullptr);
}

void Instrumenter::visitSynchronization(CallInst &Call, Primitive P) {
  auto Kind = [&] {
    bool IsBulk = P == Primitive::BulkCommit || P == Primitive::BulkWait;
    return B.getInt32(unsigned(IsBulk ? GroupKind::Bulk : GroupKind::Plain));
  };
  if (P == Primitive::CopyCommit || P == Primitive::BulkCommit) {
    event(Event::CommitGroup, Kind());
  } else if (P == Primitive::CopyWait || P == Primitive::BulkWait) {
    event(Event::WaitForGroups, {Kind(), Call.getArgOperand(0)});
  } else if (P == Primitive::WgmmaIsDone) {
    B.SetInsertPoint(Call.getNextNode());
    event(Event::ProductsAreDone, &Call);
  } else if (getWaitsFor(P) == WaitsFor::Members) {
    Value *Given = Call.getArgOperand(0);
    Value *Members = event(Event::Members, {site(), Given});
    if (Given != B.getInt32(~0U))
      Call.setArgOperand(0, B.CreateTrunc(Members, B.getInt32Ty()));
  } else if (getWaitsFor(P) != WaitsFor::Nobody) {
    bool OfBlock = getWaitsFor(P) == WaitsFor::Block;
    event(Event::Barrier, {site(), Call.getArgOperand(OfBlock ? 2 : 0)});
  }
}

void Instrumenter::visitPrimitive(CallInst &Call, Primitive P) {
  switch (P) {
  case Primitive::MbarrierInit:
  case Primitive::MbarrierExpect:
  case Primitive::MbarrierComplete:
  case Primitive::MbarrierArrive:
  case Primitive::MbarrierTest:
  case Primitive::MbarrierTestParity:
  case Primitive::CopyArrive:
    return visitMbarrier(Call, P);
  case Primitive::Copy:
  case Primitive::BulkCopy:
  case Primitive::BulkCopySignal:
  case Primitive::BulkReduce:
  case Primitive::BulkReduceSignal:
    return visitCopy(Call, P);
  case Primitive::Malloc:
    B.SetInsertPoint(Call.getNextNode());
    event(Event::Malloc, {site(), &Call, Call.getArgOperand(0)});
    return;
  case Primitive::Free:
    event(Event::Free, {site(), Call.getArgOperand(0)});
    return;
  default:
    if (isServed(P) && writesMemory(P))
      event(Event::At, site());
    else if (Options.ReportsAll)
      visitSynchronization(Call, P);
  }
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

void Instrumenter::visit(Instruction &I) {
  Source = sourceOf(I);
  if (!Source)
    return;
  B.SetInsertPoint(&I);
  if (std::optional<Primitive> P = getPrimitive(&I)) {
    visitPrimitive(cast<CallInst>(I), *P);
  } else if (isWarpRoutine(&I)) {
    event(Event::At, site());
  } else if (isa<FenceInst>(I)) {
    if (Options.ReportsAll)
      event(Event::Fence, B.getInt32(unsigned(check::describeFence(*Source))));
  } else if (hasAddress(Source) &&
             isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I)) {
    visitAccess(I);
  }
}

/// A routine serves many sites. Its instructions take the place of the call.
void Instrumenter::inlineMatrixMoves(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (isWarpRoutine(&I) && hasAddress(sourceOf(I)))
      Calls.push_back(cast<CallInst>(&I));
  for (CallInst *Call : reverse(Calls)) {
    InlineFunctionInfo Unused;
    InlineFunction(*Call, Unused);
  }
}

void Instrumenter::run(Function &F) {
  KnownBounds = nullptr;
  inlineMatrixMoves(F);
  SpacesOfAtomics.clear();
  for (Instruction &I : instructions(F))
    if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
      SpacesOfAtomics.insert(
          I.getOperand(0)->getType()->getPointerAddressSpace());
  // Splitting a block is cheap only near its end.
  SmallVector<Instruction *> All(make_pointer_range(instructions(F)));
  for (Instruction *I : reverse(All))
    if (!isa<AllocaInst>(I))
      visit(*I);
  B.SetCurrentDebugLocation({});
  for (Instruction *I : All)
    if (auto *Array = dyn_cast<AllocaInst>(I))
      declareLocal(*Array);
  if (isKernel(F))
    declareShared(F);
}

void ptx2ir::instrument(Module &M, ArrayRef<const ptx::Instruction *> Lines,
                        const InstrumentOptions &Options) {
  exposeVariableUses(M);
  Instrumenter Adder(M, Lines, Options);
  for (Function &F : M.getFunctionDefs())
    Adder.run(F);
}
