//===- CutFunctions.cpp - Keeping huge functions quick to compile ---------===//
//
// Much of LLVM takes time by the square of a function's size, or worse. So the
// blocks of a huge function are put in order and dealt out to *pieces*, which
// are functions. A branch to another piece is a tail call that says where to
// enter it, and so any control flow can be cut anywhere. The values that cross
// a cut wait in *slots*, on the stack of the original function.
//
// LLVM's CodeExtractor won't do. Its regions have one entry, and all that
// crosses passes through their caller, which is then huge too.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "ptx2ir/IR/CodeSize.h"
#include "ptx2ir/IR/PassRunner.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace ptx2ir::cpu {

/// A cut costs some dozens of instructions each time that it is crossed, which
/// is lost in a piece of this size. LLVM's time for one is still linear.
static constexpr unsigned DefaultPieceSize = 3000;
/// In pieces. Up to the first a loop stays whole, as it may be hot and carry
/// many values. Up to the second a function does.
static constexpr unsigned MaxLoopPieces = 3, MaxFunctionPieces = 4;
/// What a loop adds to the size. Scalar evolution is slow in a row of many.
static constexpr unsigned LoopSize = 50;

using Piece = SmallVector<BasicBlock *, 0>;

namespace {
/// Decides which blocks go together. They come in reverse post-order, with each
/// loop's together, so that only a loop that is cut leads to an earlier piece.
class Dealer {
public:
  Dealer(Function &F, uint64_t PieceSize);

  uint64_t size() const { return Sizes.lookup(nullptr); }
  SmallVector<Piece, 0> deal();

private:
  void add(BasicBlock *BB);
  void addWhole(Loop &L);
  void addBody(const Loop *L);
  bool startsPiece();

  uint64_t PieceSize, Filled = 0;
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

  void demotePhis(BasicBlock &BB);
  unsigned getEntrance(BasicBlock *BB);
  void redirect(Function &From);
  void callFrom(BasicBlock &Entry, BasicBlock *Start);
  void passThroughSlot(Value &V, const DominatorTree *Dominators);

  Function &F;
  IRBuilder<> B;
  SmallVector<Function *> Functions;
  AllocaInst *Slots = nullptr;
  uint64_t SlotBytes = 0;
  DenseMap<BasicBlock *, unsigned> Entrances;
};
} // namespace

Dealer::Dealer(Function &F, uint64_t PieceSize)
    : PieceSize(PieceSize), Dominators(F), Loops(Dominators) {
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

bool Dealer::startsPiece() {
  if (!Pieces.empty() && Filled < PieceSize)
    return false;
  Pieces.emplace_back();
  Filled = 0;
  return true;
}

void Dealer::add(BasicBlock *BB) {
  startsPiece();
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
  startsPiece();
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
    else if (Sizes[Inner] <= MaxLoopPieces * PieceSize)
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

/// Its parameters are the slots and the number of an entrance.
Function *Cutter::createPiece(const Piece &Blocks) {
  Function *New = Function::Create(
      FunctionType::get(B.getVoidTy(), {B.getPtrTy(), B.getInt32Ty()}, false),
      GlobalValue::InternalLinkage,
      F.getName() + ".piece" + Twine(Functions.size()), F.getParent());
  AttrBuilder Attributes(F.getContext(), F.getAttributes().getFnAttrs());
  Attributes.removeAttribute(Attribute::Memory)
      .removeAttribute(Attribute::AlwaysInline)
      .removeAttribute(Attribute::NoRecurse)
      .addAttribute(Attribute::NoInline);
  New->addFnAttrs(Attributes);
  New->addParamAttr(0, Attribute::NoAlias);

  BasicBlock *Entry = BasicBlock::Create(F.getContext(), "entry", New);
  B.SetInsertPoint(BasicBlock::Create(F.getContext(), "nowhere", New));
  B.CreateUnreachable();
  SwitchInst::Create(New->getArg(1), B.GetInsertBlock(), 0, Entry);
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
  return B.CreateInBoundsPtrAdd(
      Here == &F ? cast<Value>(Slots) : Here->getArg(0), B.getInt64(Slot));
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
    B.CreateCall(Target->getParent(), {From.getArg(0), Entrance})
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
  B.CreateCall(Start->getParent(), {Slots, Entrance});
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

/// Serves the uses that \p V no longer dominates, with a load in each block.
/// \p Dominators are those of its function, if that is a piece.
void Cutter::passThroughSlot(Value &V, const DominatorTree *Dominators) {
  auto *Definition = dyn_cast<Instruction>(&V);
  Function *Home = Definition ? Definition->getFunction() : &F;
  SmallMapVector<BasicBlock *, SmallVector<Use *, 2>, 4> Uses;
  auto PlaceOf = [](const Use *U) {
    auto *Phi = dyn_cast<PHINode>(U->getUser());
    return Phi ? Phi->getIncomingBlock(*U)->getTerminator()
               : cast<Instruction>(U->getUser());
  };
  for (Use &U : V.uses())
    if (BasicBlock *BB = PlaceOf(&U)->getParent();
        BB->getParent() != Home ||
        (Dominators && !Dominators->dominates(Definition->getParent(), BB)))
      Uses[BB].push_back(&U);
  if (Uses.empty())
    return;

  uint64_t Slot = createSlot(V.getType());
  B.SetInsertPoint(Dominators ? *Definition->getInsertionPointAfterDef()
                              : std::next(Slots->getIterator()));
  store(&V, Slot);
  for (auto &[BB, InBlock] : Uses) {
    B.SetInsertPoint(PlaceOf(*min_element(InBlock, [&](Use *X, Use *Y) {
      return PlaceOf(X)->comesBefore(PlaceOf(Y));
    })));
    Value *Copy = load(V.getType(), Slot);
    for (Use *U : InBlock)
      U->set(Copy);
  }
}

void Cutter::cut(ArrayRef<Piece> Pieces) {
  BasicBlock *Start = &F.getEntryBlock();
  BasicBlock *Entry = BasicBlock::Create(F.getContext(), "", &F, Start);
  SmallVector<Value *> Outside(make_pointer_range(F.args()));
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (I.isLifetimeStartOrEnd()) {
      I.eraseFromParent();
    } else if (isa<AllocaInst>(I)) {
      I.moveBefore(*Entry, Entry->end());
      Outside.push_back(&I);
    }
  }
  B.SetInsertPoint(Entry);
  Slots = B.CreateAlloca(B.getInt8Ty(), nullptr, "slots");
  Slots->setAlignment(Align(64));

  for (const Piece &Blocks : Pieces)
    Functions.push_back(createPiece(Blocks));
  callFrom(*Entry, Start);
  for (Function *Part : Functions)
    redirect(*Part);
  for (Value *V : Outside)
    passThroughSlot(*V, nullptr);
  for (Function *Part : Functions) {
    DominatorTree Dominators(*Part);
    for (Instruction *I : to_vector(make_pointer_range(instructions(Part))))
      passThroughSlot(*I, &Dominators);
  }
  Slots->setAllocatedType(ArrayType::get(B.getInt8Ty(), SlotBytes));
  for (Function *Part : Functions)
    Part->addDereferenceableParamAttr(0, SlotBytes);
}

/// A debugger should see one frame, and a piece's stack goes when it is left.
static bool canCut(const Function &F) {
  return !F.getSubprogram() &&
         none_of(instructions(F), [](const Instruction &I) {
           if (const auto *Array = dyn_cast<AllocaInst>(&I))
             return !Array->isStaticAlloca();
           if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
             return Call->getIntrinsicID() == Intrinsic::stacksave;
           return I.isTerminator() &&
                  !isa<BranchInst, SwitchInst, ReturnInst, UnreachableInst>(I);
         });
}

void cutHugeFunctions(Module &M, const PassContext &Context) {
  uint64_t PieceSize = Context.get("size", DefaultPieceSize);
  for (Function *F : to_vector(make_pointer_range(M.getFunctionDefs()))) {
    if (!canCut(*F))
      continue;
    EliminateUnreachableBlocks(*F);
    if (Dealer Blocks(*F, PieceSize);
        Blocks.size() > MaxFunctionPieces * PieceSize)
      Cutter(*F).cut(Blocks.deal());
  }
}

} // namespace ptx2ir::cpu
