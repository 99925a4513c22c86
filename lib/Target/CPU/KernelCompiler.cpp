//===- KernelCompiler.cpp - One neutral kernel's entries on a CPU ---------===//

#include "KernelCompiler.h"
#include "../Targets.h"
#include "Machines.h"
#include "Variants.h"

#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Runtime/abi.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace ptx2ir::cpu {

namespace {
class KernelCompiler {
public:
  KernelCompiler(Function &Kernel, const ModuleContext &Context)
      : Kernel(Kernel), M(*Kernel.getParent()), Context(Context),
        Result{Kernel.getName().str(), Context.Variables.layOutKernel(Kernel),
               getLaunchBounds(Kernel)} {}

  CompiledKernel compile();

private:
  Function *createFunction(ArrayRef<Type *> Parameters, const Twine &Name);
  Function *copyKernel(ArrayRef<Type *> Parameters, const Twine &Suffix);
  Function *createEntry(Function &Block, const BlockShape &Shape);
  Error addFolded(const Choice &C);
  Error addFolded(const VariantPlan &Plan);
  void addPerThread(const BlockShape &Shape);
  void note(const Instruction &I, RemarkKind Kind, StringRef What);
  void explain(const std::string &Reason);

  Function &Kernel;
  Module &M;
  const ModuleContext &Context;
  CompiledKernel Result;
  std::vector<Message> Notes;
  /// Unrolling and inlining give many instructions one place.
  StringSet<> Noted;
};
} // namespace

Function *KernelCompiler::createFunction(ArrayRef<Type *> Parameters,
                                         const Twine &Name) {
  return Function::Create(
      FunctionType::get(Type::getVoidTy(M.getContext()), Parameters, false),
      GlobalValue::InternalLinkage, Name, M);
}

Function *KernelCompiler::copyKernel(ArrayRef<Type *> Parameters,
                                     const Twine &Suffix) {
  Function *Copy = createFunction(Parameters, deriveName(Kernel, Suffix));
  ValueToValueMapTy Map;
  for (auto [Old, Place] : zip_equal(Kernel.args(), Result.Layout.Parameters))
    Map[&Old] = ConstantExpr::getIntToPtr(
        ConstantInt::get(Type::getInt32Ty(M.getContext()), Place.Offset),
        Old.getType());
  SmallVector<ReturnInst *> Returns;
  CloneFunctionInto(Copy, &Kernel, Map,
                    CloneFunctionChangeType::LocalChangesOnly, Returns);
  Copy->setAttributes({});
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->addFnAttr(Attribute::NullPointerIsValid);
  describeMachineIn(*Copy, Context.Machine);
  return Copy;
}

/// Replaces \p Block with a function that finds its own thread count.
Function *KernelCompiler::createEntry(Function &Block,
                                      const BlockShape &Shape) {
  return changeParameters(
      Block, Block.getArg(0)->getType(), [&](Function &Entry) {
        Entry.setName(deriveName(Kernel, ".block." + Shape.name()));
        Argument *TheBlock = Entry.getArg(0);
        TheBlock->setName("block");
        TheBlock->addAttr(Attribute::NoAlias);
        TheBlock->addAttr(
            Attribute::getWithAlignment(M.getContext(), Align(8)));
        Entry.addDereferenceableParamAttr(0, sizeof(ptx2ir_block));

        IRBuilder<> B(&Entry.getEntryBlock().front());
        Environment Env{Entry, Context.Variables, &Result.Layout, Shape,
                        WarpSize};
        Block.getArg(0)->replaceAllUsesWith(TheBlock);
        Block.getArg(1)->replaceAllUsesWith(Env.threadCount(B));
      });
}

void KernelCompiler::note(const Instruction &I, RemarkKind Kind,
                          StringRef What) {
  const DILocation *Loc = I.getDebugLoc();
  if (!Loc || !Loc->getLine())
    return;
  Message Note = {.File = Loc->getFilename().str(),
                  .Line = Loc->getLine(),
                  .Column = Loc->getColumn(),
                  .Text = What.str(),
                  .Kind = Kind};
  if (Noted
          .insert(formatv("{0}:{1}:{2}:{3}", Note.File, Note.Line, Note.Column,
                          What)
                      .str())
          .second)
    Notes.push_back(std::move(Note));
}

/// \p Reason says why some or all blocks run per thread, if any do.
void KernelCompiler::explain(const std::string &Reason) {
  auto Remark = [&](Message M) {
    M.Level = Message::Remark;
    M.Kernel = Result.Name;
    Context.Passes.getDiagnostics().add(std::move(M), Context.Options.Remarks);
  };
  bool Folded = Result.Variants.front().Folded;
  std::string Heading = "kernel " + Result.Name + ": ";
  if (Folded)
    Remark({.Text = Heading + "folded", .Kind = RemarkKind::Folded});
  if (!Reason.empty())
    Remark({.Text = (Folded ? "unusual block shapes run " : Heading) +
                    "per thread: " + Reason,
            .Kind = Folded ? RemarkKind::SomeShapesPerThread
                           : RemarkKind::PerThread,
            .Reason = Reason});
  for_each(Notes, Remark);
}

Error KernelCompiler::addFolded(const Choice &C) {
  const auto &[Shape, Lanes, Rare] = C;
  IRBuilder<> B(M.getContext());
  auto Note = std::bind_front(&KernelCompiler::note, this);
  FoldOptions Options;
  Options.Unit = describeVectorUnit(Context.Machine);
  Options.Lanes = Lanes;
  Options.Padded = Shape.Strip;
  // At worst a row has one thread.
  Options.MaxThreads = Shape.MaxThreads * std::max(Shape.Strip, 1U);
  Options.FullGangs = Options.Padded || Shape.ThreadsMultiple % Lanes == 0;
  Options.Lockstep = assumesLockstep(Kernel);
  Options.Tiled = readsRow(Kernel);
  Options.Rare = Rare;
  Options.Specialize = Context.Options.OptLevel >= 2 && !Options.Rare;
  if (Context.Options.wantsRemarks() && Result.Variants.empty())
    Options.Note = Note;

  Function *Thread =
      copyKernel({B.getPtrTy(), B.getInt32Ty(), B.getInt32Ty()}, ".lane");
  Environment Env{*Thread, Context.Variables, &Result.Layout, Shape, Lanes};
  Expected<Function *> Block = compileFolded(Env, Options, Context.Passes);
  if (!Block)
    return Block.takeError();
  Function *Entry = Context.Passes.step(
      "cpu-create-entry", **Block, [&] { return createEntry(**Block, Shape); });
  if (Options.Rare) {
    Entry->addFnAttr(Attribute::OptimizeNone);
    Entry->addFnAttr(Attribute::NoInline);
  }
  Result.Variants.push_back({Entry, true, Shape});
  return Error::success();
}

/// Fails if some blocks are left with no variant.
Error KernelCompiler::addFolded(const VariantPlan &Plan) {
  if (Context.Options.Simt == SimtMode::Thread)
    return createStringError("--simt thread");
  if (any_of(instructions(Kernel), [&](const Instruction &I) {
        return isa<CallInst>(I) && !isWarpRoutine(&I) &&
               Context.Blocking.mayBlock(cast<CallInst>(I));
      }))
    return createStringError(
        "a function that can't be inlined synchronizes or exits");

  // Only warps can split, so other gangs may fail where those don't.
  bool TryOthers = true;
  auto Add = [&](const Choice &C, const BlockShape &AsWarps) {
    if (TryOthers && (C.Lanes != WarpSize || C.Shape.Strip)) {
      if (!errorToBool(addFolded(C)))
        return Error(Error::success());
      TryOthers = false;
    }
    return addFolded(Choice{AsWarps, WarpSize, C.Rare});
  };
  for (const Choice &C : Plan.Usual)
    if (Error E = Add(C, C.Shape))
      return E;
  return Add(Plan.Rest, Plan.All);
}

void KernelCompiler::addPerThread(const BlockShape &Shape) {
  Function *Entry =
      copyKernel(PointerType::getUnqual(M.getContext()), ".thread");
  Entry->getArg(0)->setName("thread");
  compilePerThread({*Entry, Context.Variables, &Result.Layout, Shape}, Context);
  Result.Variants.push_back({Entry, false, Shape});
}

CompiledKernel KernelCompiler::compile() {
  VariantPlan Plan = planVariants(Kernel, Context.Options,
                                  describeVectorUnit(Context.Machine));
  std::string Reason = toString(addFolded(Plan));
  if (!Reason.empty())
    addPerThread(Plan.All);
  if (Context.Options.wantsRemarks())
    explain(Reason);
  return std::move(Result);
}

CompiledKernel compileKernel(Function &Kernel, const ModuleContext &Context) {
  return KernelCompiler(Kernel, Context).compile();
}

} // namespace ptx2ir::cpu
