//===- Translate.cpp - From a checked module to a target's code -----------===//

#include "ptx2ir/Driver/Translate.h"
#include "CodeGen.h"
#include "ptx2ir/Downgrade/Downgrade.h"
#include "ptx2ir/Driver/NeutralFile.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Instrument/Instrument.h"
#include "ptx2ir/Lower/Lower.h"
#include "ptx2ir/Lower/Natives.h"
#include "ptx2ir/Passes/Passes.h"
#include "ptx2ir/Support/Diagnostics.h"
#include "ptx2ir/Support/Meter.h"
#include "ptx2ir/Transforms/PinnedLoads.h"
#include "ptx2ir/Transforms/Pipeline.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace ptx2ir;

Translator::Translator(const ptx::Module &Source, const TargetOptions &Given,
                       Diagnostics &Diags)
    : Source(Source), Options(Given), Diags(Diags) {
  Options.Source = &Source;
  if (!Options.TensorSM)
    Options.TensorSM = Source.SM;
}

Expected<Translator> Translator::create(const ptx::Module &Source,
                                        const TargetOptions &Options,
                                        Diagnostics &Diags) {
  Translator Result(Source, Options, Diags);
  if (Error E = Target::create(Result.Options).moveInto(Result.TheTarget))
    return E;
  return Result;
}

bool Translator::isForGPU() const {
  const TargetMachine *Machine = TheTarget->getMachine();
  return Machine && Machine->getTargetTriple().isGPU();
}

void Translator::forgoNames(LLVMContext &Context) const {
  // LLVM's options may print the IR, and AMD's objects name the parameters.
  Context.setDiscardValueNames(!hasLLVMOptions() && !isForGPU());
}

/// Leaves the pairs alone if \p KeepsPairs, since ptxas will see them.
Fusions Translator::chooseFusions(const ptx::Function &F, bool KeepsPairs) {
  bool Fuses = Options.Fmad && !Options.Unfused.contains(&F);
  bool Explains = Options.wantsRemarks() && !Options.Relaxed;
  if (Fuses ? KeepsPairs : !Explains)
    return {};
  Fusions Found = findFusions(F);
  auto Note = [&](RemarkKind Kind, SMLoc Loc, const Twine &Text) {
    Message &M =
        Notes.emplace_back(Diags.makeMessage(Message::Remark, Loc, Text));
    M.Kind = Kind;
    M.Kernel = F.Name;
  };
  if (!Fuses) {
    if (!Found.Sums.empty())
      Note(RemarkKind::Fusible, Found.Sums.front().first->Loc,
           formatv("this rounds twice, but by default ptxas would fuse it with "
                   "its multiply, as --fmad=true does ({0} in {1})",
                   Found.Sums.size(), F.Name));
    return {};
  }
  if (Explains)
    for (auto [Product, Doubt] : Found.Unsettled)
      Note(RemarkKind::UnsettledFusion, Product->Loc,
           formatv("this product is not fused, but ptxas might fuse it: {0}",
                   Doubt));
  return Found;
}

LowerOptions Translator::getLowerOptions() {
  return {.Relaxed = Options.Relaxed,
          .TensorSM = Options.TensorSM,
          .DebugInfo = Options.DebugInfo,
          .Lines = Options.Instrument ? &Lines : nullptr,
          .DescribesImages = !isForGPU(),
          .HasRuntime = TheTarget->hasRuntime(),
          .HasDeviceRuntime = !Options.ModuleTable.empty(),
          .Sharing = Options.Sharing,
          .FindNative = TheTarget->getNativeFinder()};
}

/// Unless \p ForTarget, what depends on the target is left as natives.
std::unique_ptr<Module> Translator::lower(Kernels Wanted, LLVMContext &Context,
                                          bool ForTarget) {
  startPhase(Options.Progress, "lowering");
  Notes.clear();
  Lines.clear();
  LowerOptions How = getLowerOptions();
  How.Kernels = Wanted.vec();
  bool KeepsPairs = ForTarget && How.FindNative;
  How.ChooseFusions = [&](const ptx::Function &F) {
    return chooseFusions(F, KeepsPairs);
  };
  if (!ForTarget) {
    How.IsForAnyTarget = true;
    How.HasRuntime = false;
    How.FindNative =
        std::bind_front(&NativeChoice::findForAnyTarget, NativeChoice(Source));
  }
  return lowerModule(Source, Context, How, Diags);
}

/// Takes \p File's IR, less what none of \p Wanted needs.
static std::unique_ptr<Module>
takeKernels(NeutralFile &File, Translator::Kernels Wanted, Diagnostics &Diags) {
  Module &M = *File.IR;
  if (Wanted.empty())
    return std::move(File.IR);
  for (const ptx::Function &Kernel : File.Outline->Functions)
    if (Kernel.IsKernel && !is_contained(Wanted, &Kernel))
      M.getFunction(Kernel.Name)->eraseFromParent();
  // Only what is internal can be found dead.
  SmallVector<WeakVH> Exported;
  for (GlobalVariable &V : M.globals())
    if (V.hasExternalLinkage() && !V.isDeclaration()) {
      Exported.emplace_back(&V);
      V.setLinkage(GlobalValue::InternalLinkage);
    }
  PassRunner(M.getContext(), {}, Diags).run(M, "globaldce");
  for (Value *V : Exported)
    if (auto *Kept = cast_or_null<GlobalVariable>(V)) {
      Kept->setLinkage(GlobalValue::ExternalLinkage);
      Kept->setDSOLocal(false);
    }
  return std::move(File.IR);
}

/// Keeps a user's passes from undoing the order that lockstep gives accesses.
static void pinAccesses(Module &M) {
  if (none_of(M, assumesLockstep))
    return;
  for (Function &F : M.getFunctionDefs())
    for (Instruction *Place : findLockstepFences(F)) {
      IRBuilder<> B(Place);
      createNative(B, PinName, Effect::System, {}, {});
    }
}

void Translator::optimize(Module &M, PassRunner &Passes) const {
  startPhase(Options.Progress, "optimizing neutral IR");
  Passes.verify(M, "verify-neutral");
  optimizeNeutral(M, Options.OptLevel, Passes);
  Passes.verify(M, "verify-neutral");
}

std::unique_ptr<Module> Translator::toNeutral(Kernels Wanted,
                                              LLVMContext &Context) {
  std::unique_ptr<Module> M = lower(Wanted, Context, /*ForTarget=*/false);
  if (!M)
    return nullptr;
  PassRunner Passes(Context, getPasses(), Diags);
  optimize(*M, Passes);
  Passes.step("pin-accesses", *M, [&] { pinAccesses(*M); });
  Passes.run(*M, "tidy-names");
  recordSource(Source, {Options.Relaxed, Options.TensorSM}, *M);
  return M;
}

std::unique_ptr<Module> Translator::toNeutral(Kernels Wanted,
                                              NeutralFile &File) {
  std::unique_ptr<Module> M = takeKernels(File, Wanted, Diags);
  PassRunner Passes(M->getContext(), getPasses(), Diags);
  optimize(*M, Passes);
  Passes.run(*M, "tidy-names");
  return M;
}

std::unique_ptr<Module> Translator::translate(Kernels Wanted,
                                              LLVMContext &Context) {
  return finish(lower(Wanted, Context, /*ForTarget=*/true));
}

std::unique_ptr<Module> Translator::translate(Kernels Wanted,
                                              NeutralFile &File) {
  startPhase(Options.Progress, "lowering");
  forgetSource(*File.IR);
  std::unique_ptr<Module> M = takeKernels(File, Wanted, Diags);
  LowerOptions How = getLowerOptions();
  How.Relaxed |= File.Rules.Relaxed;
  How.TensorSM = File.Rules.TensorSM;
  bool IsExpanded =
      PassRunner(M->getContext(), {}, Diags).step("expand-natives", *M, [&] {
        return expandNatives(*M, Source.SM, How, Diags);
      });
  return IsExpanded ? finish(std::move(M)) : nullptr;
}

std::unique_ptr<Module> Translator::finish(std::unique_ptr<Module> M) {
  if (!M)
    return nullptr;
  PassRunner Passes(M->getContext(), getPasses(), Diags);
  TheTarget->prepare(*M, Passes);
  if (Options.Instrument) {
    exposePointers(*M, Passes);
    Passes.step("instrument", *M,
                [&] { instrument(*M, Lines, *Options.Instrument); });
  }
  optimize(*M, Passes);
  unsigned EarlierErrors = Diags.errorCount();
  startPhase(Options.Progress, "adapting");
  TheTarget->adapt(*M, Passes);
  startPhase(Options.Progress, "verifying");
  if (Diags.errorCount() != EarlierErrors)
    return nullptr;
  Passes.run(*M, "strip-hints,tidy-names");
  for (Message &Note : std::exchange(Notes, {}))
    Diags.add(std::move(Note), Options.Remarks);

  std::string Problems;
  raw_string_ostream OS(Problems);
  if (!verifyModule(*M, &OS))
    return M;
  Diags.error({}, "internal error: the translation is invalid:\n" + Problems);
  return nullptr;
}

Expected<std::string> Translator::emit(Module &M, CodeFormat Format) {
  if (Format == CodeFormat::Object)
    return generateObject(M, TheTarget->getMachine(), Options);
  startPhase(Options.Progress, "writing");
  if (Format == CodeFormat::Assembly)
    return generateCode(M, TheTarget->getMachine(),
                        CodeGenFileType::AssemblyFile);
  if (Format == CodeFormat::Text && Options.LLVMVersion &&
      Options.LLVMVersion < LLVM_VERSION_MAJOR)
    if (Error E = downgrade(M, TheTarget->getMachine(), Options.LLVMVersion))
      return E;
  if (Format == CodeFormat::Text)
    return printModule(M);
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  WriteBitcodeToFile(M, OS);
  return Bytes;
}

Cache::Key Translator::getKey(Kernels Wanted) const {
  Cache::Key Key;
  const SourceMgr &Inputs = Diags.sources();
  Key.add(Inputs.getNumBuffers());
  for (unsigned ID : seq(Inputs.getNumBuffers())) {
    const MemoryBuffer &Input = *Inputs.getMemoryBuffer(ID + 1);
    Key.add(Input.getBufferIdentifier()).add(Input.getBuffer());
  }
  Key.add(Wanted.size());
  for (const ptx::Function *Kernel : Wanted)
    Key.add(Kernel->Name);

  // A new option won't compile until it has a place here.
  const auto &[Triple, CPU, OptLevel, DebugInfo, Relaxed, Fmad, Unfused,
               TensorSM, Simt, Block, LLVMVersion, SanitizeAddress, Instrument,
               ModuleTable, Sharing, RemarkStream, Progress, Threads,
               SourceModule, Explain] = Options;
  Key.add(Triple).add(CPU).add(OptLevel).add(DebugInfo).add(Relaxed).add(Fmad);
  for (const ptx::Function &F : Source.Functions)
    Key.add(Unfused.contains(&F));
  Key.add(TensorSM).add(to_underlying(Simt)).add(Block.has_value());
  if (Block)
    Key.add(Block->X).add(Block->Y).add(Block->Z);
  Key.add(LLVMVersion).add(SanitizeAddress).add(ModuleTable);
  Key.add(Instrument != nullptr).add(Instrument && Instrument->ReportsAll);
  Key.add(to_underlying(Sharing)).add(Options.wantsRemarks());

  // The options may leave these to the host.
  if (const TargetMachine *Machine = TheTarget->getMachine())
    Key.add(Machine->getTargetTriple().str())
        .add(Machine->getTargetCPU())
        .add(Machine->getTargetFeatureString());
  if (SmallString<128> Folder; DebugInfo && !sys::fs::current_path(Folder))
    Key.add(Folder);
  return Key;
}

/// Each field is its size and its bytes, since JSON would lose any that are not
/// UTF-8.
static std::string packMessages(ArrayRef<Message> Messages) {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  for (const Message &M : Messages) {
    OS << formatv("{0} {1} {2} {3} {4} ", unsigned(M.Level), unsigned(M.Kind),
                  M.Line, M.Column, M.Caret);
    for (const std::string &Field :
         {M.File, M.Text, M.SourceLine, M.Kernel, M.Reason})
      OS << Field.size() << ' ' << Field;
  }
  return Bytes;
}

static std::vector<Message> unpackMessages(StringRef Bytes) {
  auto Number = [&] {
    unsigned Value = 0;
    Bytes.consumeInteger(10, Value);
    Bytes = Bytes.substr(1);
    return Value;
  };
  std::vector<Message> Messages;
  while (!Bytes.empty()) {
    Message &M = Messages.emplace_back();
    M.Level = Message::Severity(Number());
    M.Kind = RemarkKind(Number());
    for (unsigned *Field : {&M.Line, &M.Column, &M.Caret})
      *Field = Number();
    for (std::string *Field :
         {&M.File, &M.Text, &M.SourceLine, &M.Kernel, &M.Reason}) {
      unsigned Size = Number();
      *Field = Bytes.take_front(Size);
      Bytes = Bytes.substr(Size);
    }
  }
  return Messages;
}

std::optional<std::string>
Translator::cached(const Cache &Store, Kernels Wanted, const Twine &Product,
                   function_ref<std::optional<std::string>()> Make) {
  // A hit must say all that a miss does, and what LLVM's options print is not
  // recorded.
  if (!Store.isOn() || hasLLVMOptions())
    return Make();
  Cache::Key Key = getKey(Wanted).add(Product);
  if (std::optional<Cache::Entry> Found = Store.find(Key)) {
    for (const Message &M : unpackMessages(Found->Remarks))
      Diags.add(M, M.Level == Message::Remark ? Options.Remarks : nullptr);
    return std::move(Found->Code);
  }
  size_t Earlier = Diags.messages().size();
  std::optional<std::string> Code = Make();
  if (Code)
    Store.insert(Key,
                 {*Code, packMessages(Diags.messages().drop_front(Earlier))});
  return Code;
}
