//===- KernelCompiler.cpp - One neutral kernel's entries on a CPU ---------===//
//
// Folded code is far better when it knows how %tid runs across a warp, so a
// kernel is compiled for the usual block shapes, and the launch picks one.
//
//===----------------------------------------------------------------------===//

#include "KernelCompiler.h"
#include "../Targets.h"
#include "Machines.h"

#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Runtime/abi.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace ptx2ir::cpu {

static bool readsRow(const Function &Kernel) {
  return any_of(instructions(Kernel), [](const Instruction &I) {
    return getPrimitive(&I) == Primitive::TidY;
  });
}

/// Whether \p Kernel is small enough to fold for unusual block shapes too.
static bool affordsAnyShape(const Function &Kernel) {
  // A kernel that is bounded to whole warps is seldom launched with less.
  std::optional<Dim3> Bound = getLaunchBounds(Kernel).MaxBlock;
  bool Unlikely = Bound && Bound->X % WarpSize == 0 && !readsRow(Kernel);
  return Kernel.getInstructionCount() <= (Unlikely ? 200 : 1000);
}

namespace {
class KernelCompiler {
public:
  KernelCompiler(Function &Kernel, const ModuleContext &Context)
      : Kernel(Kernel), M(*Kernel.getParent()), Context(Context),
        Result{Kernel.getName().str(), Context.Variables.layOutKernel(Kernel),
               getLaunchBounds(Kernel)} {}

  CompiledKernel compile();

private:
  SmallVector<BlockShape, 3> chooseShapes() const;
  Function *createFunction(ArrayRef<Type *> Parameters, const Twine &Name);
  Function *copyKernel(ArrayRef<Type *> Parameters, const Twine &Suffix);
  Function *createEntry(Function &Block, const BlockShape &Shape);
  Error addFolded(const BlockShape &Shape, unsigned Lanes);
  Error addFolded(const BlockShape &Shape);
  void addPerThread(const BlockShape &Shape);
  void note(const Instruction &I, StringRef What);

  Function &Kernel;
  Module &M;
  const ModuleContext &Context;
  CompiledKernel Result;
  SetVector<std::string, std::vector<std::string>, StringSet<>> Notes;
};
} // namespace

SmallVector<BlockShape, 3> KernelCompiler::chooseShapes() const {
  const LaunchBounds &Bounds = Result.Bounds;
  BlockShape Any;
  if (Bounds.MaxBlock)
    Any.MaxThreads =
        std::min<uint64_t>(Bounds.MaxBlock->volume(), Any.MaxThreads);
  // A block that breaks the kernel's bounds must find no variant.
  std::optional<Dim3> Only =
      Bounds.RequiredBlock ? Bounds.RequiredBlock : Context.Options.Block;
  if (Only && Only->volume() && Only->volume() <= Any.MaxThreads)
    return {BlockShape::exactly(*Only)};
  if (Context.Options.OptLevel == 0 || Any.MaxThreads < WarpSize)
    return {Any};

  BlockShape Rows = Any;
  Rows.WidthMultiple = Rows.ThreadsMultiple = WarpSize;
  if (!readsRow(Kernel))
    return {Rows, Any};
  BlockShape HalfRows = {{16, 0, 1}, 16, WarpSize, Any.MaxThreads};
  return {Rows, HalfRows, Any};
}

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
        Entry.setName(deriveName(Kernel, ".block"));
        Argument *TheBlock = Entry.getArg(0);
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

void KernelCompiler::note(const Instruction &I, StringRef What) {
  if (const DILocation *Loc = I.getDebugLoc(); Loc && Loc->getLine())
    Notes.insert(formatv("{0}:{1}:{2}: note: {3}", Loc->getFilename(),
                         Loc->getLine(), Loc->getColumn(), What));
}

Error KernelCompiler::addFolded(const BlockShape &Shape, unsigned Lanes) {
  IRBuilder<> B(M.getContext());
  auto Note = [&](const Instruction &I, StringRef What) { note(I, What); };
  FoldOptions Options;
  Options.Unit = describeVectorUnit(Context.Machine);
  Options.Lanes = Lanes;
  Options.MaxThreads = Shape.MaxThreads;
  Options.FullGangs = Shape.ThreadsMultiple % Options.Lanes == 0;
  Options.Lockstep = assumesLockstep(Kernel);
  Options.Tiled = readsRow(Kernel);
  Options.Specialize = Context.Options.OptLevel >= 2;
  if (Context.Options.Remarks && Result.Variants.empty())
    Options.Note = Note;

  Function *Thread =
      copyKernel({B.getPtrTy(), B.getInt32Ty(), B.getInt32Ty()}, ".lane");
  Environment Env{*Thread, Context.Variables, &Result.Layout, Shape, Lanes};
  Expected<Function *> Block = compileFolded(Env, Options, Context.Passes);
  if (!Block)
    return Block.takeError();
  Function *Entry = Context.Passes.step(
      "cpu-create-entry", **Block, [&] { return createEntry(**Block, Shape); });
  Result.Variants.push_back({Entry, true, Shape});
  return Error::success();
}

Error KernelCompiler::addFolded(const BlockShape &Shape) {
  if (any_of(instructions(Kernel), [&](const Instruction &I) {
        return isa<CallInst>(I) && !isWarpRoutine(&I) &&
               Context.Blocking.mayBlock(cast<CallInst>(I));
      }))
    return createStringError(
        "a function that can't be inlined synchronizes or exits");

  // A branch that is the same for each warp may still part a larger gang.
  unsigned Lanes = chooseLanes(Kernel, describeVectorUnit(Context.Machine));
  if (Lanes != WarpSize && Shape.ThreadsMultiple % Lanes == 0 &&
      !errorToBool(addFolded(Shape, Lanes)))
    return Error::success();
  return addFolded(Shape, WarpSize);
}

void KernelCompiler::addPerThread(const BlockShape &Shape) {
  Function *Entry =
      copyKernel(PointerType::getUnqual(M.getContext()), ".thread");
  compilePerThread({*Entry, Context.Variables, &Result.Layout, Shape}, Context);
  Result.Variants.push_back({Entry, false, Shape});
}

CompiledKernel KernelCompiler::compile() {
  SmallVector<BlockShape, 3> Shapes = chooseShapes();
  std::string Reason;
  for (const BlockShape &Shape : Shapes) {
    if (Context.Options.Simt == SimtMode::Thread)
      Reason = "--simt thread";
    else if (Shapes.size() > 1 && &Shape == &Shapes.back() &&
             !affordsAnyShape(Kernel))
      Reason = "it is large";
    else if (Error E = addFolded(Shape))
      Reason = toString(std::move(E));
    if (!Reason.empty()) {
      addPerThread(Shapes.back());
      break;
    }
  }

  if (raw_ostream *OS = Context.Options.Remarks) {
    bool Folded = Result.Variants.front().Folded;
    *OS << "remark: kernel " << Result.Name << ": "
        << (Folded ? "folded" : "per thread: " + Reason) << '\n';
    if (Folded && !Reason.empty())
      *OS << "note: unusual block shapes run per thread: " << Reason << '\n';
    for (const std::string &Note : Notes)
      *OS << Note << '\n';
  }
  return std::move(Result);
}

CompiledKernel compileKernel(Function &Kernel, const ModuleContext &Context) {
  return KernelCompiler(Kernel, Context).compile();
}

} // namespace ptx2ir::cpu
