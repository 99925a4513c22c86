//===- CutFunctions.cpp - Keeping huge functions quick to compile ---------===//
//
// Much of LLVM takes time by the square of a function's size, or worse. So the
// blocks of a huge function are put in order and dealt out to *pieces*, which
// are functions. A branch to another piece is a tail call that says where to
// enter it, and so any control flow can be cut anywhere. The values that cross
// a cut wait in *slots*. Those and the variables are on the stack of the
// original function.
//
// LLVM's CodeExtractor won't do. Its regions have one entry, and all that
// crosses passes through their caller, which is then huge too.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "ptx2ir/Fold/Tuning.h"
#include "ptx2ir/IR/CodeSize.h"
#include "ptx2ir/IR/PassRunner.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace ptx2ir::cpu {

/// In pieces. Up to the first a loop stays whole, as it may be hot and carry
/// many values. Up to the second a function does: it compiles no slower, and
/// runs up to a tenth faster.
static constexpr unsigned MaxLoopPieces = 3, MaxFunctionPieces = 16;
/// What a loop adds to the size. Scalar evolution is slow in a row of many.
static constexpr unsigned LoopSize = 150;
/// What each block counts for, if that comes to more. The register allocator's
/// time goes by the blocks that a value is live across.
static constexpr unsigned BlockSize = 64;

enum PieceArgument { SlotsArgument, VariablesArgument, EntranceArgument };

using Piece = SmallVector<BasicBlock *, 0>;

namespace {
/// Decides which blocks go together. They come in reverse post-order, with each
/// loop's together, so that only a loop that is cut leads to an earlier piece.
class Dealer {
public:
  Dealer(Function &F, uint64_t PieceSize);

  /// Of the loop \p L, or else of the function.
  uint64_t size(const Loop *L = nullptr) const {
    return std::max<uint64_t>(Sizes.lookup(L),
                              BlockSize * (L ? L->getNumBlocks() : BlockCount));
  }
  SmallVector<Piece, 0> deal();

private:
  void add(BasicBlock *BB);
  void addWhole(Loop &L);
  void addBody(const Loop *L);
  void makeRoom();

  uint64_t PieceSize, BlockCount, Filled = 0;
  DominatorTree Dominators;
  LoopInfo Loops;
  /// For each loop, and for null: its own blocks and its inner loops' headers.
  DenseMap<const Loop *, SmallVector<BasicBlock *>> Bodies;
  DenseMap<const Loop *, uint64_t> Sizes;
  SmallVector<Piece, 0> Pieces;
};

class Cutter {
public:
  explicit Cutter(Function &F) : F(F), B(F.getContext()) {}

  void cut(ArrayRef<Piece> Pieces);

private:
  Function *createPiece(const Piece &Blocks);
  uint64_t createSlot(Type *T);
  Align getAlignment(Type *T) const;
  Value *locate(uint64_t Slot);
  void store(Value *V, uint64_t Slot);
  Value *load(Type *T, uint64_t Slot);

  void packVariables();
  void demotePhis(BasicBlock &BB);
  unsigned getEntrance(BasicBlock *BB);
  void redirect(Function &From);
  void callFrom(BasicBlock &Entry, BasicBlock *Start);
  uint64_t getSlot(Value *V);
  void loadOperands(BasicBlock &BB, const DominatorTree &Dominators);

  Function &F;
  IRBuilder<> B;
  SmallVector<Function *> Functions;
  AllocaInst *Variables = nullptr, *Slots = nullptr;
  uint64_t SlotBytes = 0;
  DenseMap<BasicBlock *, unsigned> Entrances;
  DenseMap<Value *, uint64_t> ValueSlots;
};
} // namespace

Dealer::Dealer(Function &F, uint64_t PieceSize)
    : PieceSize(PieceSize), BlockCount(F.size()), Dominators(F),
      Loops(Dominators) {
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F)) {
    const Loop *L = Loops[BB];
    Bodies[L].push_back(BB);
    Sizes[L] += estimateSize(*BB);
    if (Loops.isLoopHeader(BB))
      Bodies[L->getParentLoop()].push_back(BB);
  }
  SmallVector<Loop *, 4> OuterFirst = Loops.getLoopsInPreorder();
  for (const Loop *L : reverse(OuterFirst)) {
    uint64_t Size = Sizes[L] += LoopSize;
    Sizes[L->getParentLoop()] += Size;
  }
}

/// Starts a piece if the last is full.
void Dealer::makeRoom() {
  if (Pieces.empty() || Filled >= PieceSize ||
      Pieces.back().size() * BlockSize >= 2 * PieceSize) {
    Pieces.emplace_back();
    Filled = 0;
  }
}

void Dealer::add(BasicBlock *BB) {
  makeRoom();
  Pieces.back().push_back(BB);
  SmallVector<Instruction *> Cuts;
  for (Instruction &I : *BB) {
    if (Filled >= PieceSize && !isa<PHINode>(I) && !I.isTerminator()) {
      Cuts.push_back(&I);
      Filled = 0;
    }
    Filled += estimateSize(I);
  }
  // From the end, which makes each split cheap.
  Pieces.resize(Pieces.size() + Cuts.size());
  for (auto [I, Rest] : zip(reverse(Cuts), reverse(Pieces)))
    Rest.push_back(BB->splitBasicBlock(I, "cut"));
}

void Dealer::addWhole(Loop &L) {
  makeRoom();
  // The phis where a piece is entered go through memory.
  Pieces.back().push_back(InsertPreheaderForLoop(&L, nullptr, nullptr, nullptr,
                                                 /*PreserveLCSSA=*/false));
  append_range(Pieces.back(), L.blocks());
  Filled += Sizes[&L];
}

void Dealer::addBody(const Loop *L) {
  for (BasicBlock *BB : Bodies.at(L)) {
    if (Loop *Inner = Loops.getLoopFor(BB); Inner == L)
      add(BB);
    else if (size(Inner) <= MaxLoopPieces * PieceSize)
      addWhole(*Inner);
    else
      addBody(Inner);
  }
}

SmallVector<Piece, 0> Dealer::deal() {
  // A value that outlives a loop is then stored once, after the loop.
  for (Loop *L : Loops)
    formLCSSARecursively(*L, Dominators, &Loops, nullptr);
  addBody(nullptr);
  return std::move(Pieces);
}

Function *Cutter::createPiece(const Piece &Blocks) {
  Function *New = Function::Create(
      FunctionType::get(B.getVoidTy(),
                        {B.getPtrTy(), B.getPtrTy(), B.getInt32Ty()}, false),
      GlobalValue::InternalLinkage,
      F.getName() + ".piece" + Twine(Functions.size()), F.getParent());
  AttrBuilder Attributes(F.getContext(), F.getAttributes().getFnAttrs());
  Attributes.removeAttribute(Attribute::Memory)
      .removeAttribute(Attribute::AlwaysInline)
      .removeAttribute(Attribute::NoRecurse)
      .addAttribute(Attribute::NoInline);
  New->addFnAttrs(Attributes);
  // These let LICM take the loads of slots out of loops.
  New->addParamAttr(SlotsArgument, Attribute::NoAlias);
  New->addParamAttr(SlotsArgument, Attribute::getWithCaptureInfo(
                                       F.getContext(), CaptureInfo::none()));

  BasicBlock *Entry = BasicBlock::Create(F.getContext(), "entry", New);
  B.SetInsertPoint(BasicBlock::Create(F.getContext(), "nowhere", New));
  B.CreateUnreachable();
  SwitchInst::Create(New->getArg(EntranceArgument), B.GetInsertBlock(), 0,
                     Entry);
  for (BasicBlock *BB : Blocks)
    New->splice(New->end(), &F, BB->getIterator());
  return New;
}

Align Cutter::getAlignment(Type *T) const {
  return std::min(F.getDataLayout().getPrefTypeAlign(T), Slots->getAlign());
}

uint64_t Cutter::createSlot(Type *T) {
  uint64_t Slot = alignTo(SlotBytes, getAlignment(T));
  SlotBytes = Slot + F.getDataLayout().getTypeAllocSize(T);
  return Slot;
}

Value *Cutter::locate(uint64_t Slot) {
  Function *Here = B.GetInsertBlock()->getParent();
  return B.CreateInBoundsPtrAdd(Here == &F ? cast<Value>(Slots)
                                           : Here->getArg(SlotsArgument),
                                B.getInt64(Slot));
}

void Cutter::store(Value *V, uint64_t Slot) {
  B.CreateAlignedStore(V, locate(Slot), getAlignment(V->getType()));
}

Value *Cutter::load(Type *T, uint64_t Slot) {
  return B.CreateAlignedLoad(T, locate(Slot), getAlignment(T));
}

void Cutter::demotePhis(BasicBlock &BB) {
  SmallVector<std::pair<PHINode *, uint64_t>> Phis;
  for (PHINode &Phi : BB.phis())
    Phis.emplace_back(&Phi, createSlot(Phi.getType()));
  B.SetInsertPoint(BB.getFirstInsertionPt());
  for (auto [Phi, Slot] : Phis)
    Phi->replaceAllUsesWith(load(Phi->getType(), Slot));
  for (auto [Phi, Slot] : Phis) {
    for (auto [V, From] : zip_equal(Phi->incoming_values(), Phi->blocks())) {
      B.SetInsertPoint(From->getTerminator());
      if (!isa<UndefValue>(V))
        store(V, Slot);
    }
    Phi->eraseFromParent();
  }
}

/// The number by which \p BB's piece knows it.
unsigned Cutter::getEntrance(BasicBlock *BB) {
  auto &Switch = cast<SwitchInst>(BB->getParent()->getEntryBlock().back());
  auto [Entrance, IsNew] = Entrances.try_emplace(BB, Switch.getNumCases());
  if (IsNew) {
    demotePhis(*BB);
    Switch.addCase(B.getInt32(Entrance->second), BB);
  }
  return Entrance->second;
}

/// Turns the branches that leave \p From into calls.
void Cutter::redirect(Function &From) {
  SmallSetVector<BasicBlock *, 8> Targets;
  for (BasicBlock &BB : From)
    for (BasicBlock *Next : successors(&BB))
      if (Next->getParent() != &From)
        Targets.insert(Next);
  for (BasicBlock *Target : Targets) {
    Value *Entrance = B.getInt32(getEntrance(Target));
    B.SetInsertPoint(BasicBlock::Create(F.getContext(), "leave", &From));
    B.CreateCall(
         Target->getParent(),
         {From.getArg(SlotsArgument), From.getArg(VariablesArgument), Entrance})
        ->setTailCallKind(CallInst::TCK_MustTail);
    B.CreateRetVoid();
    Target->replaceUsesWithIf(B.GetInsertBlock(), [&](Use &U) {
      return cast<Instruction>(U.getUser())->getFunction() == &From;
    });
  }
}

/// Ends the original function's one block, and has it return for the pieces.
void Cutter::callFrom(BasicBlock &Entry, BasicBlock *Start) {
  Value *Entrance = B.getInt32(getEntrance(Start));
  B.SetInsertPoint(&Entry);
  B.CreateCall(Start->getParent(), {Slots, Variables, Entrance});
  Type *Result = F.getReturnType();
  if (Result->isVoidTy()) {
    B.CreateRetVoid();
    return;
  }
  uint64_t Slot = createSlot(Result);
  B.CreateRet(load(Result, Slot));
  for (Function *Part : Functions)
    for (BasicBlock &BB : *Part)
      if (auto *Return = dyn_cast<ReturnInst>(BB.getTerminator())) {
        B.SetInsertPoint(Return);
        store(Return->getReturnValue(), Slot);
        B.CreateRetVoid();
        Return->eraseFromParent();
      }
}

/// The slot that has the latest value of \p V.
uint64_t Cutter::getSlot(Value *V) {
  auto [Slot, IsNew] = ValueSlots.try_emplace(V);
  if (IsNew) {
    IRBuilderBase::InsertPointGuard Guard(B);
    B.SetInsertPoint(isa<Argument>(V)
                         ? std::next(Slots->getIterator())
                         : *cast<Instruction>(V)->getInsertionPointAfterDef());
    store(V, Slot->second = createSlot(V->getType()));
  }
  return Slot->second;
}

/// Loads what \p BB uses but is no longer dominated by, just before it is first
/// needed.
void Cutter::loadOperands(BasicBlock &BB, const DominatorTree &Dominators) {
  SmallDenseMap<Value *, Value *, 16> Loaded;
  auto Serve = [&](Use &U) {
    auto *I = dyn_cast<Instruction>(U.get());
    if (I ? I->getFunction() == BB.getParent() &&
                Dominators.dominates(I->getParent(), &BB)
          : !isa<Argument>(U) || cast<Argument>(U)->getParent() != &F)
      return;
    Value *&Copy = Loaded[U];
    if (!Copy)
      Copy = load(U->getType(), getSlot(U));
    U.set(Copy);
  };
  for (Instruction &I : make_range(BB.getFirstNonPHIIt(), BB.end())) {
    B.SetInsertPoint(&I);
    for_each(I.operands(), Serve);
  }
  for (BasicBlock *Next : successors(&BB))
    for (PHINode &Phi : Next->phis())
      for (Use &U : Phi.incoming_values())
        if (Phi.getIncomingBlock(U) == &BB)
          Serve(U);
}

/// Makes each alloca a part of one, so that its address needs no slot.
void Cutter::packVariables() {
  SmallVector<AllocaInst *> Arrays;
  for (Function *Part : Functions)
    for (Instruction &I : make_early_inc_range(instructions(Part))) {
      if (I.isLifetimeStartOrEnd())
        I.eraseFromParent();
      else if (auto *Array = dyn_cast<AllocaInst>(&I))
        Arrays.push_back(Array);
    }
  uint64_t Bytes = 0;
  for (AllocaInst *Array : Arrays) {
    Variables->setAlignment(std::max(Variables->getAlign(), Array->getAlign()));
    Bytes = alignTo(Bytes, Array->getAlign());
    SmallDenseMap<Function *, Value *> Addresses;
    for (Use &U : make_early_inc_range(Array->uses())) {
      Function *Part = cast<Instruction>(U.getUser())->getFunction();
      Value *&Address = Addresses[Part];
      B.SetInsertPoint(Part->getEntryBlock().getTerminator());
      if (!Address)
        Address = B.CreateInBoundsPtrAdd(Part->getArg(VariablesArgument),
                                         B.getInt64(Bytes));
      U.set(Address);
    }
    Bytes += *Array->getAllocationSize(F.getDataLayout());
    Array->eraseFromParent();
  }
  Variables->setAllocatedType(ArrayType::get(B.getInt8Ty(), Bytes));
}

void Cutter::cut(ArrayRef<Piece> Pieces) {
  BasicBlock *Start = &F.getEntryBlock();
  BasicBlock *Entry = BasicBlock::Create(F.getContext(), "", &F, Start);
  B.SetInsertPoint(Entry);
  Variables = B.CreateAlloca(B.getInt8Ty(), nullptr, "variables");
  Slots = B.CreateAlloca(B.getInt8Ty(), nullptr, "slots");
  Slots->setAlignment(Align(64));

  for (const Piece &Blocks : Pieces)
    Functions.push_back(createPiece(Blocks));
  packVariables();
  callFrom(*Entry, Start);
  for (Function *Part : Functions)
    redirect(*Part);
  for (Function *Part : Functions) {
    DominatorTree Dominators(*Part);
    for (BasicBlock &BB : *Part)
      loadOperands(BB, Dominators);
  }
  Slots->setAllocatedType(ArrayType::get(B.getInt8Ty(), SlotBytes));
  for (Function *Part : Functions)
    Part->addDereferenceableParamAttr(SlotsArgument, SlotBytes);
}

/// Whether \p I still works once it is in a piece, whose stack goes when it is
/// left, and whose caller waits.
static bool canMove(const Instruction &I) {
  if (const auto *Array = dyn_cast<AllocaInst>(&I))
    return Array->isStaticAlloca();
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return !Call->isMustTailCall() &&
           Call->getIntrinsicID() != Intrinsic::stacksave;
  return !I.isTerminator() ||
         isa<BranchInst, SwitchInst, ReturnInst, UnreachableInst>(I);
}

void cutHugeFunctions(Module &M, const PassContext &Context) {
  uint64_t PieceSize = std::max(tuning().PieceSize, 1U);
  uint64_t MaxSize = Context.get("over", MaxFunctionPieces) * PieceSize;
  for (Function *F : to_vector(make_pointer_range(M.getFunctionDefs()))) {
    // A debugger should see one frame.
    if (F->getSubprogram() || !all_of(instructions(F), canMove))
      continue;
    EliminateUnreachableBlocks(*F);
    if (Dealer Blocks(*F, PieceSize); Blocks.size() > MaxSize)
      Cutter(*F).cut(Blocks.deal());
  }
}

} // namespace ptx2ir::cpu
