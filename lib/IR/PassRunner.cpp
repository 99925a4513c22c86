//===- PassRunner.cpp - The one set-up of LLVM's pass manager -------------===//

#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Instrumentation/AddressSanitizer.h"

using namespace llvm;
using namespace ptx2ir;

static bool VerifyEach = false, DebugPassManager = false, HasOptions = false;

void ptx2ir::registerPassOptions() {
  // These are not global, as a program that embeds us may have the same names.
  static cl::opt<bool, true> Verify("verify-each", cl::location(VerifyEach),
                                    cl::desc("Verify after each pass"));
  static cl::opt<bool, true> Debug("debug-pass-manager",
                                   cl::location(DebugPassManager),
                                   cl::desc("Name each pass as it runs"));
}

Error ptx2ir::parseLLVMOptions(ArrayRef<std::string> Options) {
  if (Options.empty())
    return Error::success();
  registerPassOptions();
  HasOptions = true;
  SmallVector<const char *> Arguments = {"-mllvm"};
  for (const std::string &Option : Options)
    Arguments.push_back(Option.c_str());
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (cl::ParseCommandLineOptions(Arguments.size(), Arguments.data(), "", &OS))
    return Error::success();
  // An option that dislikes its value has said so on standard error itself.
  return createStringError(Problems.empty() ? "-mllvm: an option is wrong"
                                            : StringRef(Problems).rtrim());
}

bool ptx2ir::hasLLVMOptions() { return HasOptions; }

bool PassRunner::isVerifying() {
#ifdef NDEBUG
  return VerifyEach;
#else
  return true;
#endif
}

bool PassContext::has(StringRef Flag) const {
  return is_contained(split(Parameters, ';'), Flag);
}

unsigned PassContext::get(StringRef Number, unsigned Default) const {
  for (StringRef Parameter : split(Parameters, ';'))
    if (auto [Key, Value] = Parameter.split('='); Key == Number)
      Value.getAsInteger(10, Default);
  return Default;
}

/// If \p Text names \p Pass, with parameters that it takes, returns those.
static std::optional<StringRef> match(const RegisteredPass &Pass,
                                      StringRef Text) {
  if (!Text.consume_front(Pass.Name))
    return std::nullopt;
  if (Text.empty())
    return Text;
  if (!Text.consume_front("<") || !Text.consume_back(">"))
    return std::nullopt;
  for (StringRef Parameter : split(Text, ';')) {
    auto [Key, Value] = Parameter.split('=');
    unsigned Number = 0;
    std::string Form =
        Value.getAsInteger(10, Number) ? Parameter.str() : (Key + "=N").str();
    if (Value == "N" || !is_contained(split(Pass.Parameters, ';'), Form))
      return std::nullopt;
  }
  return Text;
}

namespace {
/// A machine with divergent lanes and a generic address space.
class NeutralTTI final : public TargetTransformInfoImplCRTPBase<NeutralTTI> {
public:
  explicit NeutralTTI(const DataLayout &DL)
      : TargetTransformInfoImplCRTPBase(DL) {}

  bool hasBranchDivergence(const Function *) const override { return true; }
  unsigned getFlatAddressSpace() const override {
    return AddressSpace::Generic;
  }
  bool hasVolatileVariant(Instruction *, unsigned) const override {
    return true;
  }
};

/// All that the instrumentation asks of a pass.
struct Step {
  StringRef Name;

  StringRef name() const { return Name; }
  static bool isRequired() { return true; }
};

/// LLVM knows a pass by its class, and all of ours share this one. So it has a
/// name that the instrumentation passes over, and runs a step that it sees.
template <typename Unit>
struct TablePassAdaptor : PassInfoMixin<TablePassAdaptor<Unit>> {
  explicit TablePassAdaptor(std::function<void(Unit &)> Body)
      : Body(std::move(Body)) {}

  PreservedAnalyses run(Unit &IR, AnalysisManager<Unit> &) {
    Body(IR);
    return PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }

  std::function<void(Unit &)> Body;
};

/// What depends on the machine.
struct Managers {
  Managers(TargetMachine *Machine, PassInstrumentationCallbacks &Callbacks)
      : Builder(Machine, {}, std::nullopt, &Callbacks) {
    TargetLibraryInfoImpl NoLibrary(Machine ? Machine->getTargetTriple()
                                            : Triple());
    NoLibrary.disableAllFunctions();
    Functions.registerPass([&] { return TargetLibraryAnalysis(NoLibrary); });
    if (!Machine)
      Functions.registerPass([] {
        return TargetIRAnalysis([](const Function &F) {
          return TargetTransformInfo(
              std::make_unique<NeutralTTI>(F.getDataLayout()));
        });
      });
    Builder.registerLoopAnalyses(Loops);
    Builder.registerFunctionAnalyses(Functions);
    Builder.registerCGSCCAnalyses(SCCs);
    Builder.registerModuleAnalyses(Modules);
    Builder.crossRegisterProxies(Loops, Functions, SCCs, Modules);
  }

  template <typename Unit>
  Error run(Unit &IR, AnalysisManager<Unit> &Analyses, StringRef Pipeline) {
    PassManager<Unit> Passes;
    if (Error E = Builder.parsePassPipeline(Passes, Pipeline))
      return E;
    // The caller may be a pass, whose changes the manager hasn't heard of yet.
    Analyses.clear();
    Passes.run(IR, Analyses);
    Analyses.clear();
    return Error::success();
  }

  PassBuilder Builder;
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager SCCs;
  ModuleAnalysisManager Modules;
};
} // namespace

struct PassRunner::State {
  State(PassRunner &Runner, LLVMContext &Context,
        ArrayRef<RegisteredPass> Table, Diagnostics &Diags)
      : Runner(Runner), Table(Table), Diags(Diags),
        Instrumentations(Context, DebugPassManager, VerifyEach) {
    Instrumentations.registerCallbacks(Callbacks);
  }

  template <typename Unit>
  TablePassAdaptor<Unit> adapt(StringLiteral Name, StringRef Parameters,
                               Error (*Body)(Unit &, const PassContext &));
  template <typename Unit> bool parse(StringRef Text, PassManager<Unit> &Into);

  void fail(const Function &F, Error E) {
    Diags.error(locate(Diags, F),
                "in '" + F.getName() + "': " + toString(std::move(E)));
    Failed.insert(&F);
  }
  void fail(const Module &M, Error E) {
    Diags.error({}, toString(std::move(E)));
    Failed.insert(&M);
  }
  bool hasFailed(const Function &F) const {
    return Failed.contains(&F) || Failed.contains(F.getParent());
  }
  bool hasFailed(const Module &) const { return !Failed.empty(); }

  template <typename Unit> void begin(StringLiteral Name, const Unit &IR) {
    Callbacks.addClassToPassName(Name, Name);
    PassInstrumentation(&Callbacks).runBeforePass(Step{Name}, IR);
  }
  template <typename Unit> void end(StringRef Name, const Unit *IR) {
    PassInstrumentation After(&Callbacks);
    if (IR)
      After.runAfterPass(Step{Name}, *IR, PreservedAnalyses::none());
    else
      After.runAfterPassInvalidated<Unit>(Step{Name},
                                          PreservedAnalyses::none());
  }

  PassRunner &Runner;
  ArrayRef<RegisteredPass> Table;
  Diagnostics &Diags;
  PassInstrumentationCallbacks Callbacks;
  StandardInstrumentations Instrumentations;
  TargetMachine *Machine = nullptr;
  std::optional<Managers> LLVM;
  /// The functions and modules that a pass has refused. Our later passes count
  /// on the earlier ones, so they leave these alone.
  SmallPtrSet<const void *, 4> Failed;
};

template <typename Unit>
TablePassAdaptor<Unit>
PassRunner::State::adapt(StringLiteral Name, StringRef Parameters,
                         Error (*Body)(Unit &, const PassContext &)) {
  return TablePassAdaptor<Unit>([=, this](Unit &IR) {
    if (hasFailed(IR))
      return;
    if (Error E = Runner.step(Name, IR,
                              [&] { return Body(IR, {Runner, Parameters}); }))
      fail(IR, std::move(E));
  });
}

template <typename Unit>
bool PassRunner::State::parse(StringRef Text, PassManager<Unit> &Into) {
  for (const RegisteredPass &Pass : Table) {
    std::optional<StringRef> Parameters = match(Pass, Text);
    if (!Parameters)
      continue;
    if constexpr (std::is_same_v<Unit, Function>) {
      if (!Pass.OnFunction)
        return false;
      Into.addPass(adapt(Pass.Name, *Parameters, Pass.OnFunction));
    } else if (Pass.OnModule) {
      Into.addPass(adapt(Pass.Name, *Parameters, Pass.OnModule));
    } else {
      Into.addPass(createModuleToFunctionPassAdaptor(
          adapt(Pass.Name, *Parameters, Pass.OnFunction)));
    }
    return true;
  }
  return false;
}

PassRunner::PassRunner(LLVMContext &Context, ArrayRef<RegisteredPass> Table,
                       Diagnostics &Diags)
    : S(std::make_unique<State>(*this, Context, Table, Diags)) {
  setMachine(nullptr);
}

PassRunner::~PassRunner() = default;

void PassRunner::setMachine(TargetMachine *Machine) {
  using Nested = ArrayRef<PassBuilder::PipelineElement>;
  S->Machine = Machine;
  PassBuilder &Builder = S->LLVM.emplace(Machine, S->Callbacks).Builder;
  Builder.registerPipelineParsingCallback(
      [this](StringRef Text, FunctionPassManager &Into, Nested Inner) {
        return Inner.empty() && S->parse(Text, Into);
      });
  Builder.registerPipelineParsingCallback(
      [this](StringRef Text, ModulePassManager &Into, Nested Inner) {
        return Inner.empty() && S->parse(Text, Into);
      });
}

TargetMachine *PassRunner::getMachine() const { return S->Machine; }

Diagnostics &PassRunner::getDiagnostics() const { return S->Diags; }

ArrayRef<RegisteredPass> PassRunner::getTable() const { return S->Table; }

// A pipeline of ours that doesn't parse must not pass for an empty one, which
// is what cantFail() would make of it without assertions.
void PassRunner::run(Function &F, StringRef Pipeline) {
  if (Error E = S->LLVM->run(F, S->LLVM->Functions, Pipeline))
    reportFatalInternalError(std::move(E));
}

void PassRunner::run(Module &M, StringRef Pipeline) {
  if (Error E = tryToRun(M, Pipeline))
    reportFatalInternalError(std::move(E));
}

Error PassRunner::tryToRun(Module &M, StringRef Pipeline) {
  return S->LLVM->run(M, S->LLVM->Modules, Pipeline);
}

template <typename Unit>
static void verifyOrAbort(PassRunner &Passes, Unit &IR, StringRef Verifier) {
  if (!PassRunner::isVerifying())
    return;
  unsigned EarlierErrors = Passes.getDiagnostics().errorCount();
  Passes.run(IR, Verifier);
  if (Passes.getDiagnostics().errorCount() != EarlierErrors)
    reportFatalInternalError(Verifier + " has found the IR broken");
}

void PassRunner::verify(Function &F, StringRef Verifier) {
  verifyOrAbort(*this, F, Verifier);
}

void PassRunner::verify(Module &M, StringRef Verifier) {
  verifyOrAbort(*this, M, Verifier);
}

void PassRunner::printLLVMPasses(raw_ostream &OS) {
  S->LLVM->Builder.printPassNames(OS);
}

void PassRunner::beginStep(StringLiteral Name, const Function &F) {
  S->begin(Name, F);
}

void PassRunner::beginStep(StringLiteral Name, const Module &M) {
  S->begin(Name, M);
}

void PassRunner::endStep(StringLiteral Name, const Function *F) {
  S->end(Name, F);
}

void PassRunner::endStep(StringLiteral Name, const Module *M) {
  S->end(Name, M);
}

void PassRunner::sanitizeAddresses(Module &M) {
  AddressSanitizerOptions Options;
  Options.UseAfterReturn = AsanDetectStackUseAfterReturnMode::Never;
  ModulePassManager Passes;
  Passes.addPass(AddressSanitizerPass(Options, /*UseGlobalGC=*/false,
                                      /*UseOdrIndicator=*/false));
  Passes.run(M, S->LLVM->Modules);
  S->LLVM->Modules.clear();
}
