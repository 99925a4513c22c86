//===- FunctionLowering.cpp - One function's blocks, guards and frame -----===//

#include "FunctionLowering.h"
#include "DebugLines.h"
#include "Families/Families.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

unsigned ModuleState::genericShared() const {
  return SM >= 90 ? AddressSpace::SharedCluster : AddressSpace::Shared;
}

FunctionLowering::FunctionLowering(const ptx::Function &Source, Function &F,
                                   const ModuleState &Shared)
    : Source(Source), Shared(Shared), F(F), B(F.getContext()),
      // A function may be called again while its registers are live.
      Regs(Source, F, B,
           Source.IsKernel && !Shared.Options.FindNative ? Homes(Source)
                                                         : Homes()) {}

BasicBlock *FunctionLowering::createBlock(const Twine &Role) {
  StringRef Label = B.GetInsertBlock()->getName().split('.').first;
  return BasicBlock::Create(F.getContext(), Label + "." + Role, &F);
}

Value *FunctionLowering::getVariable(const ptx::Variable &Var, SMLoc Use) {
  if (Var.Space == StateSpace::Local || Var.Space == StateSpace::Param)
    return Frame[Var.Id];
  return Shared.Syms.get(Var, Use);
}

//===----------------------------------------------------------------------===//
// Parameters and results
//===----------------------------------------------------------------------===//

Value *FunctionLowering::loadPassed(const ptx::Variable &Var, Type *Ty) {
  Value *Base = Frame[Var.Id];
  if (goesByAddress(Var.Size))
    return B.CreatePtrToInt(Base, Ty);
  if (!Ty->isArrayTy())
    return B.CreateLoad(Ty, Base);
  Value *Words = PoisonValue::get(Ty);
  for (unsigned I : seq(Ty->getArrayNumElements())) {
    Value *Pointer = B.CreatePtrAdd(Base, B.getInt32(8 * I));
    Words =
        B.CreateInsertValue(Words, B.CreateLoad(B.getInt64Ty(), Pointer), I);
  }
  return Words;
}

void FunctionLowering::copyWords(Value *To, Value *From, uint64_t Bytes) {
  BasicBlock *Before = B.GetInsertBlock(), *Loop = createBlock("copy"),
             *After = createBlock("copied");
  B.CreateBr(Loop);
  B.SetInsertPoint(Loop);
  PHINode *Offset = B.CreatePHI(B.getInt32Ty(), 2);
  Value *Word = B.CreateLoad(B.getInt64Ty(), B.CreatePtrAdd(From, Offset));
  B.CreateStore(Word, B.CreatePtrAdd(To, Offset));
  Value *Next = B.CreateAdd(Offset, B.getInt32(8));
  Offset->addIncoming(B.getInt32(0), Before);
  Offset->addIncoming(Next, Loop);
  B.CreateCondBr(B.CreateICmpULT(Next, B.getInt32(Bytes)), Loop, After);
  B.SetInsertPoint(After);
}

void FunctionLowering::storePassed(const ptx::Variable &Var, Value *V) {
  Value *Base = Frame[Var.Id];
  if (goesByAddress(Var.Size))
    return copyWords(Base, B.CreateIntToPtr(V, Base->getType()), Var.Size);
  if (!V->getType()->isArrayTy()) {
    B.CreateStore(V, Base);
    return;
  }
  for (unsigned I : seq(V->getType()->getArrayNumElements()))
    B.CreateStore(B.CreateExtractValue(V, I),
                  B.CreatePtrAdd(Base, B.getInt32(8 * I)));
}

Value *FunctionLowering::toPassed(Value *Bits, Type *Ty) {
  Bits = toInteger(B, Bits);
  if (!Ty->isArrayTy())
    return B.CreateZExtOrTrunc(Bits, Ty);
  Value *Words = PoisonValue::get(Ty);
  for (auto [I, Word] : enumerate(unpack(B, Bits, Ty->getArrayNumElements())))
    Words = B.CreateInsertValue(Words, Word, I);
  return Words;
}

Value *FunctionLowering::fromPassed(Value *V, unsigned Width) {
  if (!V->getType()->isArrayTy())
    return B.CreateZExtOrTrunc(V, B.getIntNTy(Width));
  SmallVector<Value *> Words;
  for (unsigned I : seq(V->getType()->getArrayNumElements()))
    Words.push_back(B.CreateExtractValue(V, I));
  return pack(B, Words);
}

void FunctionLowering::createFrame() {
  for (const ptx::Variable &Var : Source.Variables) {
    AllocaInst *Memory = nullptr;
    if (Var.Role != ptx::VariableRole::KernelParameter) {
      // What is passed is copied in whole words.
      uint64_t Size = alignTo(Var.Size, 8);
      Memory = B.CreateAlloca(ArrayType::get(B.getInt8Ty(), Size), nullptr);
      nameAfterSource(*Memory, Var.Name);
      Memory->setAlignment(getAlignment(Var));
    }
    Frame.push_back(Memory);
  }

  Argument *Room = F.arg_begin() + Source.Sig.Parameters.size();
  for (const ptx::Parameter &Result : Source.Sig.Results)
    if (goesByAddress(Result.Size))
      Frame[Result.Var->Id] =
          B.CreateIntToPtr(Room++, Frame[Result.Var->Id]->getType());

  for (auto [Arg, Param] : zip(F.args(), Source.Sig.Parameters)) {
    Arg.setName(Param.Name.ltrim('%'));
    if (Source.IsKernel)
      Frame[Param.Var->Id] = &Arg;
    else if (Param.InRegister)
      Regs.write(Param.Reg, fromPassed(&Arg, Regs.width(Param.Reg)));
    else
      storePassed(*Param.Var, &Arg);
  }
}

void FunctionLowering::createReturn() {
  SmallVector<Value *> Results;
  for (const ptx::Parameter &Result : Source.Sig.Results) {
    Type *Ty = getPassedType(Result, F.getContext());
    if (!goesByAddress(Result.Size))
      Results.push_back(Result.InRegister ? toPassed(Regs.read(Result.Reg), Ty)
                                          : loadPassed(*Result.Var, Ty));
  }
  if (Results.empty())
    B.CreateRetVoid();
  else if (Results.size() == 1)
    B.CreateRet(Results.front());
  else
    B.CreateAggregateRet(Results.data(), Results.size());
}

//===----------------------------------------------------------------------===//
// Instructions and their guards
//===----------------------------------------------------------------------===//

void FunctionLowering::lowerPure(Emitter &E, Lowering Lower) {
  Value *Guard = E.I.Guard ? E.read(*E.I.Guard) : nullptr;
  Lower(E);
  for (auto [Id, V] : E.writes()) {
    Value *Old = Guard ? B.CreateBitCast(Regs.read(Id), V->getType()) : nullptr;
    Regs.write(Id, Guard ? B.CreateSelect(Guard, V, Old) : V);
  }
}

void FunctionLowering::lowerWithEffects(Emitter &E, Lowering Lower) {
  // A guarded `bra` is a conditional branch by itself.
  if (!E.I.Guard || E.I.Op == Opcode::Bra) {
    Lower(E);
    for (auto [Id, V] : E.writes())
      Regs.write(Id, V);
    return;
  }

  BasicBlock *Skipping = B.GetInsertBlock();
  BasicBlock *Guarded = createBlock("guarded");
  BasicBlock *After = createBlock("after");
  B.CreateCondBr(E.read(*E.I.Guard), Guarded, After);
  B.SetInsertPoint(Guarded);
  Lower(E);

  BasicBlock *Done = B.GetInsertBlock();
  if (!Done->getTerminator()) {
    for (auto [Id, V] : E.writes()) {
      if (Regs.homes().find(Id)) {
        Regs.write(Id, V);
        continue;
      }
      Value *Old = Regs.read(Id);
      PHINode *Phi = PHINode::Create(Old->getType(), 2, "", After);
      Phi->setDebugLoc(B.getCurrentDebugLocation());
      Phi->addIncoming(B.CreateBitCast(V, Old->getType()), Done);
      Phi->addIncoming(Old, Skipping);
      Regs.write(Id, Phi);
    }
    B.CreateBr(After);
  }
  B.SetInsertPoint(After);
}

static Lowering findIn(ArrayRef<Family> Families, const ptx::Instruction &I) {
  for (Family Find : Families)
    if (Lowering Lower = Find(I))
      return Lower;
  return nullptr;
}

void FunctionLowering::lower(const ptx::Instruction &I) {
  if (I.Op == Opcode::Bra || I.Op == Opcode::BrxIdx)
    Regs.spill(B.GetInsertBlock());

  Emitter E(*this, I);
  if (Fused.Products.contains(&I))
    Factors[&I] = readFactors(E);
  if (Shared.Options.FindNative && !Fused.Sums.contains(&I))
    if (std::optional<Effect> Native = Shared.Options.FindNative(I))
      return Native == Effect::Pure ? lowerPure(E, lowerNative)
                                    : lowerWithEffects(E, lowerNative);
  if (Fused.Sums.contains(&I))
    lowerPure(E, lowerFusedSum);
  else if (Lowering Lower = findIn(PureFamilies, I))
    lowerPure(E, Lower);
  else if (Lowering Lower = findIn(FamiliesWithEffects, I))
    lowerWithEffects(E, Lower);
  else
    return E.refuse();
  E.refuseUnusedModifiers();
}

void FunctionLowering::createLabels() {
  Labels.resize(Source.Body.size());
  for (const ptx::Instruction &I : Source.Body)
    for (const Operand &Op : I.labels())
      if (!Labels[Op.Target])
        Labels[Op.Target] = BasicBlock::Create(F.getContext());
  // Of several in one place, the later ones tend to be for a debugger.
  for (const ptx::Label &Label : Source.Labels)
    if (BasicBlock *Block = Labels[Label.Target])
      nameAfterSource(*Block, Label.Name);
}

void FunctionLowering::run(DebugLines &Lines) {
  Lines.describe(Source, F);
  DISubprogram *Scope = F.getSubprogram();
  B.SetInsertPoint(BasicBlock::Create(F.getContext(), "entry", &F));
  B.SetCurrentDebugLocation(
      DILocation::get(F.getContext(), Scope->getLine(), 1, Scope));
  if (Shared.Options.ChooseFusions)
    Fused = Shared.Options.ChooseFusions(Source);
  createLabels();
  createFrame();

  for (auto [I, Label] : zip_equal(Source.Body, Labels)) {
    BasicBlock *Last = B.GetInsertBlock();
    if (Label || Last->getTerminator()) {
      BasicBlock *Next = Label ? Label : BasicBlock::Create(F.getContext());
      Next->insertInto(&F);
      if (!Last->getTerminator()) {
        Regs.spill(Last);
        B.CreateBr(Next);
      }
      B.SetInsertPoint(Next);
      Regs.enterLabel(Next);
    }
    if (auto *Numbered = Shared.Options.Lines) {
      Numbered->push_back(&I);
      B.SetCurrentDebugLocation(
          DILocation::get(F.getContext(), Numbered->size(), 0, Scope));
    } else {
      B.SetCurrentDebugLocation(Lines.locate(I, Source, F));
    }
    lower(I);
  }
  Regs.finish();
}
