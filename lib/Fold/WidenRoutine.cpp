//===- WidenRoutine.cpp - Warp routines, for a gang -----------------------===//
//
// A warp routine is widened once, however many calls it has. All lanes are on,
// so it needs no mask, and its shuffles are constant permutations.
//
//===----------------------------------------------------------------------===//

#include "Access.h"
#include "Widen.h"

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/RuntimeFunctions.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace ptx2ir::fold {

/// \p V as \p Lane has it, computed with scalars as far back as can be.
static Value *computeForLane(const Site &S, Value *V, unsigned Lane) {
  LaneShape Shape = S.Values.shape(V);
  if (Shape.isUniform())
    return S.Values.scalar(V);
  if (Shape.isConstant())
    return S.B.getInt(Shape.known(Lane).getConstant());
  auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return S.B.CreateExtractElement(S.Values.vector(V), Lane);
  if (getPrimitive(I) != Primitive::Shuffle)
    return S.Values.copy(
        *I, [&](Value *Op) { return computeForLane(S, Op, Lane); });
  APInt Source = S.Values.shape(I->getOperand(2)).known(Lane).getConstant();
  return computeForLane(S, I->getOperand(1), Source.getZExtValue());
}

/// Eight short vectors, in place of a gather or a scatter.
static void widenQuadAccess(const Site &S, Instruction &I) {
  Access Op{S.B, S.Options.Unit, getLoadStoreType(&I),
            getLoadStoreAlignment(&I), S.Mask};
  if (isa<StoreInst>(I))
    Op.Data = S.Values.vector(I.getOperand(0));
  SmallVector<Value *, 8> Bases;
  LaneOffsets Offsets;
  for (unsigned Lane : seq(WarpSize)) {
    if (Lane % QuadSize == 0)
      Bases.push_back(computeForLane(S, getLoadStorePointerOperand(&I), Lane));
    Offsets.push_back(Lane % QuadSize * Op.size());
  }
  S.Values.define(&I, {Op.at(Bases, Offsets)});
}

/// Stores each of \p Results that is \p V, or if that is null, each that is no
/// instruction. LLVM can't tell that this memory is apart from all other, and
/// would keep what is stored late in registers.
static void storeResults(const Site &S, Value *Results, Value *V,
                         Value *Memory) {
  Type *Ty = S.B.widen(Results->getType());
  for (unsigned Index : seq<unsigned>(Ty->getArrayNumElements()))
    if (Value *Result = FindInsertedValue(Results, Index);
        dyn_cast<Instruction>(Result) == V)
      S.B.CreateAlignedStore(S.Values.vector(Result),
                             S.B.CreateConstGEP2_32(Ty, Memory, 0, Index),
                             OperandAlignment);
}

/// The last of \p Parameters points to the results, if there are any.
static void widenBody(const Site &S, Function &Routine,
                      ArrayRef<Value *> Parameters) {
  Value *Results = cast<ReturnInst>(Routine.back().back()).getReturnValue();
  for (Instruction &I : instructions(Routine)) {
    std::optional<Primitive> P = getPrimitive(&I);
    if (isa<InsertValueInst>(I))
      continue;
    if (isa<ReturnInst>(I)) {
      if (Results)
        storeResults(S, Results, nullptr, Parameters.back());
      S.B.CreateRetVoid();
    } else if (auto *Part = dyn_cast<ExtractValueInst>(&I)) {
      auto *Array = cast<Argument>(Part->getAggregateOperand());
      Value *Pointer = S.B.CreateConstGEP2_32(S.B.widen(Array->getType()),
                                              Parameters[Array->getArgNo() - 1],
                                              0, Part->getIndices().front());
      S.Values.define(&I, {S.B.CreateAlignedLoad(S.B.widen(I.getType()),
                                                 Pointer, OperandAlignment)});
    } else if (isQuadAccess(I))
      widenQuadAccess(S, I);
    else if (isa<LoadInst, StoreInst>(I))
      widenAccesses(S, &I);
    else if (P && getEffect(*P) != Effect::Pure)
      widenSync(S, cast<CallInst>(I));
    else
      widenOperation(S, I);
    if (Results && any_of(I.users(), IsaPred<InsertValueInst>))
      storeResults(S, Results, &I, Parameters.back());
  }
}

static bool accessesMemory(Function &Routine) {
  return any_of(instructions(Routine), [](const Instruction &I) {
    return isa<LoadInst, StoreInst>(I) || isRuntimeCall(I);
  });
}

/// Defines the function that \p StandIn stands for. Both have all of \p
/// Routine's parameters but the lane.
static void define(Function &StandIn, Function &Routine, FoldOptions Options) {
  LLVMContext &Context = Routine.getContext();
  Type *Pointer = PointerType::getUnqual(Context);
  SmallVector<Argument *> Own(make_pointer_range(Routine.args()));
  Own.erase(Own.begin() + LaneArgument);
  SmallVector<const Value *> Varying;
  SmallVector<Type *> Types(StandIn.getFunctionType()->params());
  for (auto [Parameter, Ty] : zip_equal(Own, Types))
    if (!Ty->isIntOrPtrTy()) {
      Varying.push_back(Parameter);
      Ty = Pointer;
    }
  if (!Routine.getReturnType()->isVoidTy())
    Types.push_back(Pointer);
  Function *Wide = Function::Create(
      FunctionType::get(Type::getVoidTy(Context), Types, false),
      GlobalValue::InternalLinkage,
      StandIn.getName().substr(StandInPrefix.size()), Routine.getParent());
  Wide->addFnAttr(Attribute::NoInline);

  LaneAnalysis Analysis(Routine, WarpSize, MaxBlockThreads / WarpSize, Varying);
  GangBuilder B(BasicBlock::Create(Context, "", Wide), WarpSize);
  WideValues Values(B, Analysis);
  SmallVector<Value *> Parameters(make_pointer_range(Wide->args()));
  for (auto [Parameter, Given] : zip_first(Own, Parameters))
    if (!is_contained(Varying, Parameter))
      Values.define(Parameter, {Given});
    else if (!Parameter->getType()->isArrayTy())
      Values.define(Parameter,
                    {B.CreateAlignedLoad(B.widen(Parameter->getType()), Given,
                                         OperandAlignment)});
  Options.Note = nullptr;
  widenBody({B, Values, Options, B.allLanes()}, Routine, Parameters);

  StandIn.setDoesNotThrow();
  StandIn.setWillReturn();
  if (accessesMemory(Routine))
    return;
  StandIn.setDoesNotAccessMemory();
  // Two registers for each of a lane's four sums hide the latency of an FMA.
  splitLanes(*Wide, 2 * Options.Unit.RegisterBits / 32);
}

/// Makes \p StandIn pass its operands on, so that a call of it is right as it
/// stands. That is a call of itself, rewritten as any other may be.
static void addBody(Function &StandIn) {
  IRBuilder<> B(BasicBlock::Create(StandIn.getContext(), "", &StandIn));
  Value *Result = B.CreateCall(
      &StandIn, SmallVector<Value *>(make_pointer_range(StandIn.args())));
  B.CreateRet(Result->getType()->isVoidTy() ? nullptr : Result);
  passRoutineOperandsInMemory(StandIn);
}

void widenRoutineCall(const Site &S, CallInst &Call) {
  Function &Routine = *Call.getCalledFunction();
  // Only addresses gain enough from being scalars to be worth a second copy.
  bool KeepsScalars = accessesMemory(Routine);
  std::string Name = (StandInPrefix + "wide." + Routine.getName() + ".").str();
  SmallVector<Value *> Arguments;
  SmallVector<Type *> Types;
  for (auto [Index, Argument] : enumerate(Call.args())) {
    if (Index == LaneArgument)
      continue;
    bool IsScalar =
        Index < LaneArgument || (KeepsScalars && S.Values.isUniform(Argument));
    Arguments.push_back(IsScalar ? S.Values.scalar(Argument)
                                 : S.Values.vector(Argument));
    Types.push_back(Arguments.back()->getType());
    Name += IsScalar ? 's' : 'v';
  }

  Function *StandIn = Routine.getParent()->getFunction(Name);
  if (!StandIn) {
    Type *Result = Call.getType();
    StandIn = Function::Create(
        FunctionType::get(Result->isVoidTy() ? Result : S.B.widen(Result),
                          Types, false),
        GlobalValue::InternalLinkage, Name, Routine.getParent());
    define(*StandIn, Routine, S.Options);
    addBody(*StandIn);
  }
  S.Values.define(&Call, {S.B.CreateCall(StandIn, Arguments)});
}

} // namespace ptx2ir::fold
