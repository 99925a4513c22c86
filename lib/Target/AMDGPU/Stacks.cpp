//===- Stacks.cpp - Stacks whose size has no bound ------------------------===//
//
// With recursion or `alloca`, LLVM's descriptor asks for the frames that it can
// count and leaves the rest to the runtime. HIP then gives the greater of that
// and hipLimitStackSize, not the sum, so there may be nothing to spare. Nor
// does the hardware notice a stack that runs into another wave's.
//
// So such a kernel gets a call, never made, of a function with a large frame,
// which LLVM does count; and each function that it calls checks that it fits.
//
// A wave has one stack pointer, and a lane that restored it would free what the
// others still use. So `alloca` gets a pointer for each thread instead.
// Device/Stack.cpp has the layout.
//
//===----------------------------------------------------------------------===//

#include "DeviceRoutines.h"
#include "Passes.h"

#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// Beyond each function's variables, a kernel gets these bytes and this many
/// more of the largest recursive function's.
static constexpr uint64_t SpareBytes = 8 << 10, SpareFrames = 16;
/// Every chip gives a lane nearly 128 KiB, and the rest is for spills.
static constexpr uint64_t MostBytes = 120 << 10;

static bool movesStackPointer(const Instruction &I) {
  if (const auto *Memory = dyn_cast<AllocaInst>(&I))
    return !Memory->isStaticAlloca();
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && is_contained({Intrinsic::stacksave, Intrinsic::stackrestore},
                              Call->getIntrinsicID());
}

/// LLVM takes the stack for unbounded unless each callee has the mark.
static void markNonRecursive(Module &M) {
  CallGraph Graph(M);
  for (auto SCC = scc_begin(&Graph); !SCC.isAtEnd(); ++SCC)
    if (Function *F = SCC->front()->getFunction();
        F && !F->isDeclaration() && !SCC.hasCycle())
      F->setDoesNotRecurse();
}

static FunctionSet findUnbounded(Module &M) {
  markNonRecursive(M);
  return findCallers(M, [](const Function &F) {
    return !F.isDeclaration() &&
           (!F.doesNotRecurse() || any_of(instructions(F), movesStackPointer));
  });
}

/// The calls in \p F of the module's own functions.
static SmallVector<CallInst *> collectCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (Function *Callee = Call->getCalledFunction();
          Callee && !Callee->isDeclaration())
        Calls.push_back(Call);
  return Calls;
}

/// Returns the functions that are to check their frames: the \p Unbounded, and
/// copies of all others that they call, since any kernel may call the original.
static SmallVector<Function *> separateCallees(Module &M,
                                               const FunctionSet &Unbounded) {
  SmallVector<Function *> Checked;
  for (Function &F : M)
    if (Unbounded.contains(&F))
      Checked.push_back(&F);
  DenseMap<Function *, Function *> Copies;
  for (unsigned Next = 0; Next < Checked.size(); ++Next)
    for (CallInst *Call : collectCalls(*Checked[Next])) {
      Function *Callee = Call->getCalledFunction();
      if (Unbounded.contains(Callee))
        continue;
      Function *&Copy = Copies[Callee];
      if (!Copy) {
        ValueToValueMapTy Map;
        Copy = Checked.emplace_back(CloneFunction(Callee, Map));
        Copy->setLinkage(GlobalValue::InternalLinkage);
        // The check reads memory, and may trap.
        Copy->setMemoryEffects(MemoryEffects::unknown());
        Copy->removeFnAttr(Attribute::Speculatable);
        Copy->removeFnAttr(Attribute::WillReturn);
      }
      Call->setCalledFunction(Copy);
    }
  return Checked;
}

static uint64_t sumVariables(const Function &F) {
  uint64_t Bytes = 0;
  for (const Instruction &I : F.getEntryBlock())
    if (const auto *Memory = dyn_cast<AllocaInst>(&I))
      Bytes += Memory->getAllocationSize(F.getDataLayout())
                   .value_or(TypeSize::getZero());
  return Bytes;
}

/// The bytes that \p Kernel is to have beyond its own frame.
static uint64_t chooseReserve(Function &Kernel) {
  SmallSetVector<Function *, 8> Reached;
  Reached.insert(&Kernel);
  for (unsigned Next = 0; Next < Reached.size(); ++Next)
    for (CallInst *Call : collectCalls(*Reached[Next]))
      Reached.insert(Call->getCalledFunction());
  uint64_t Total = SpareBytes, Largest = 0;
  for (Function *F : Reached) {
    Total += sumVariables(*F);
    if (!F->doesNotRecurse())
      Largest = std::max(Largest, sumVariables(*F));
  }
  Total = std::min(Total + SpareFrames * Largest, MostBytes);
  return std::max(Total - std::min(Total, sumVariables(Kernel)), SpareBytes);
}

/// A function with a frame of \p Bytes that no optimization shrinks. It also
/// has memory of unknown size, as only then does HIP heed hipLimitStackSize.
static Function *createReserve(Module &M, uint64_t Bytes) {
  IRBuilder<> B(M.getContext());
  Function *Reserve =
      Function::Create(FunctionType::get(B.getVoidTy(), /*isVarArg=*/false),
                       GlobalValue::InternalLinkage, "ptx.stack.reserve", M);
  Reserve->addFnAttr(Attribute::NoInline);
  Reserve->setDoesNotThrow();
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", Reserve));
  auto Hide = [&](Value *Memory) {
    auto *Ty = FunctionType::get(B.getInt32Ty(), Memory->getType(), false);
    return B.CreateCall(InlineAsm::get(Ty, "", "=s,v", /*hasSideEffects=*/true),
                        Memory);
  };
  Value *Unknown = Hide(B.CreateAlloca(ArrayType::get(B.getInt8Ty(), Bytes)));
  Hide(B.CreateAlloca(B.getInt8Ty(), Unknown));
  B.CreateRetVoid();
  return Reserve;
}

static void lowerStackOperation(Instruction &I) {
  IRBuilder<> B(&I);
  Type *I32 = B.getInt32Ty();
  if (I.getType()->isVoidTy()) {
    callDeviceRoutine(B, "stack.restore", B.getVoidTy(),
                      B.CreatePtrToInt(I.getOperand(0), I32));
  } else if (auto *Memory = dyn_cast<AllocaInst>(&I)) {
    Value *Count = B.CreateZExtOrTrunc(Memory->getArraySize(), B.getInt64Ty());
    Value *Bytes =
        B.CreateMul(Count, B.getInt64(I.getDataLayout().getTypeAllocSize(
                               Memory->getAllocatedType())));
    Value *Address =
        callDeviceRoutine(B, "stack.allocate", I32,
                          {Bytes, B.getInt32(Memory->getAlign().value())});
    I.replaceAllUsesWith(B.CreateIntToPtr(Address, I.getType()));
  } else {
    Value *Saved = callDeviceRoutine(B, "stack.save", I32);
    I.replaceAllUsesWith(B.CreateIntToPtr(Saved, I.getType()));
  }
  I.eraseFromParent();
}

static void guardStack(Function &F) {
  bool IsKernel = F.getCallingConv() == CallingConv::AMDGPU_KERNEL;
  SmallVector<Instruction *> Operations(make_pointer_range(
      make_filter_range(instructions(F), movesStackPointer)));
  // What follows may split the entry block, and a fixed frame must stay in it.
  BasicBlock &Entry = F.getEntryBlock();
  Instruction *Start = &*Entry.getFirstNonPHIOrDbgOrAlloca();
  for (Instruction &I :
       make_early_inc_range(make_range(Start->getIterator(), Entry.end())))
    if (isa<AllocaInst>(I) && !movesStackPointer(I))
      I.moveBefore(Start->getIterator());

  IRBuilder<> B(Start);
  if (IsKernel) {
    Value *Never =
        B.CreateIsNull(callDeviceRoutine(B, "stack.start", B.getInt32Ty()));
    B.SetInsertPoint(
        SplitBlockAndInsertIfThen(Never, Start, /*Unreachable=*/false));
    B.CreateCall(createReserve(*F.getParent(), chooseReserve(F)));
    B.SetInsertPoint(Start);
  }
  callDeviceRoutine(B, "stack.check", B.getVoidTy());
  if (!IsKernel && !Operations.empty()) {
    Value *Saved = callDeviceRoutine(B, "stack.save", B.getInt32Ty());
    for (BasicBlock &BB : F)
      if (isa<ReturnInst>(BB.getTerminator())) {
        B.SetInsertPoint(BB.getTerminator());
        callDeviceRoutine(B, "stack.restore", B.getVoidTy(), Saved);
      }
  }
  for (Instruction *I : Operations)
    lowerStackOperation(*I);
}

void boundStacks(Module &M) {
  for (Function *F : separateCallees(M, findUnbounded(M)))
    guardStack(*F);
  linkDeviceRoutines(M);
}

} // namespace ptx2ir::amdgpu
