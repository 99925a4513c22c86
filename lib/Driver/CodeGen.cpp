//===- CodeGen.cpp - From a target's IR to its machine code ---------------===//

#include "CodeGen.h"

#include "ptx2ir/Driver/Workspace.h"
#include "ptx2ir/IR/ModuleParts.h"
#include "ptx2ir/Support/Meter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/ObjCopy/ConfigManager.h"
#include "llvm/ObjCopy/ObjCopy.h"
#include "llvm/Object/Binary.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace ptx2ir;

namespace {
/// Keeps the code generator's errors, on which LLVM's own handler would exit.
struct ErrorCollector : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (Info.getSeverity() != DS_Error)
      return Previous->handleDiagnostics(Info);
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer << "\n");
    return true;
  }

  std::unique_ptr<DiagnosticHandler> Previous;
  std::string Text;
};
} // namespace

std::string ptx2ir::printModule(Module &M) {
  // LLVM prints this as a comment, which a carriage return would end.
  std::string Identifier = M.getModuleIdentifier();
  M.setModuleIdentifier(join(split(Identifier, '\r'), "\\0D"));
  std::string Text;
  raw_string_ostream(Text) << M;
  M.setModuleIdentifier(Identifier);
  return Text;
}

/// ptxas ends a string at any quote, even after a backslash.
static void writeFileDirective(raw_ostream &OS, StringRef Line) {
  for (size_t Size; !Line.empty(); Line = Line.substr(Size)) {
    Size = Line.front() == '\\' ? 2 : 1;
    OS << (Line.starts_with("\\\"") ? "\\042" : Line.take_front(Size));
  }
}

/// Respells the names that LLVM writes for a GPU in a way that its assembler
/// can't read.
static std::string repairNames(StringRef Assembly, const Triple &TT) {
  std::string Text;
  raw_string_ostream OS(Text);
  ListSeparator Newline("\n");
  for (StringRef Line : split(Assembly, '\n')) {
    OS << Newline;
    if (TT.isNVPTX() && Line.starts_with("\t.file"))
      writeFileDirective(OS, Line);
    else if (Line.consume_front("\t.amdhsa_kernel %"))
      OS << "\t.amdhsa_kernel \"%" << Line << '"';
    else
      OS << Line;
  }
  return Text;
}

/// As TargetMachine::addPassesToEmitFile(), which returns true on failure.
static bool addCodeGenPasses(TargetMachine &Machine,
                             legacy::PassManager &Passes, raw_pwrite_stream &OS,
                             CodeGenFileType Type) {
  if (!Machine.getTargetTriple().isX86())
    return Machine.addPassesToEmitFile(Passes, OS, nullptr, Type);
  // These two only reorder what an x86 will reorder again, and take time by the
  // square of a block's length.
  TargetPassConfig *Config = Machine.createPassConfig(Passes);
  Config->disablePass(&MachineCombinerID);
  Config->disablePass(&PostRASchedulerID);
  Config->setDisableVerify(true);
  auto *Info = new MachineModuleInfoWrapperPass(&Machine);
  Passes.add(Config);
  Passes.add(Info);
  if (Config->addISelPasses())
    return true;
  Config->addMachinePasses();
  Config->setInitialized();
  if (Machine.addAsmPrinter(Passes, OS, nullptr, Type,
                            Info->getMMI().getContext()))
    return true;
  Passes.add(createFreeMachineFunctionPass());
  return false;
}

Expected<std::string> ptx2ir::generateCode(Module &M, TargetMachine *Machine,
                                           CodeGenFileType Type) {
  SmallString<0> Bytes;
  raw_svector_ostream OS(Bytes);
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
  bool IsObject = Type == CodeGenFileType::ObjectFile;
  if (!Machine || (IsObject && M.getTargetTriple().isNVPTX()) ||
      addCodeGenPasses(*Machine, Passes, OS, Type))
    return createStringError(Twine("this target has no ") +
                             (IsObject ? "object code" : "assembly"));

  LLVMContext &Context = M.getContext();
  auto Owner = std::make_unique<ErrorCollector>();
  ErrorCollector &Collector = *Owner;
  Collector.Previous = Context.getDiagnosticHandler();
  Context.setDiagnosticHandler(std::move(Owner));
  Passes.run(M);
  std::string Errors = std::move(Collector.Text);
  Context.setDiagnosticHandler(std::exchange(Collector.Previous, nullptr));
  if (!Errors.empty())
    return createStringError("code generation failed:" + Errors);
  if (!IsObject && M.getTargetTriple().isGPU())
    return repairNames(Bytes, M.getTargetTriple());
  return std::string(Bytes);
}

static Expected<std::string> link(ArrayRef<std::string> Objects,
                                  ArrayRef<std::string> Flags) {
  std::vector<std::string> Command(1);
  if (Error E = findLinker().moveInto(Command.front()))
    return E;
  append_range(Command, Flags);
  // The process and its signal handlers may be those of a library's user.
  Workspace Files(/*CleanUpOnSignal=*/false);
  for (auto [Index, Object] : enumerate(Objects))
    if (Error E = Files.write(utostr(Index) + ".o", Object)
                      .moveInto(Command.emplace_back()))
      return E;
  if (Error E = Files.build("linked", Command).takeError())
    return E;
  return Files.read("linked");
}

static Expected<std::string> localize(StringRef Object,
                                      const ModuleParts &Parts) {
  objcopy::ConfigManager Config;
  for (StringRef Name : Parts.locals())
    cantFail(Config.Common.SymbolsToLocalize.addMatcher(
        objcopy::NameOrPattern::create(Name, objcopy::MatchStyle::Literal,
                                       [](Error E) { return E; })));
  auto Binary = object::createBinary(MemoryBufferRef(Object, "linked"));
  if (!Binary)
    return Binary.takeError();
  std::string Result;
  raw_string_ostream OS(Result);
  if (Error E = objcopy::executeObjcopyOnBinary(Config, **Binary, OS))
    return E;
  return Result;
}

static Expected<std::string>
generateInParts(const ModuleParts &Parts,
                const ptx2ir::TargetOptions &Options) {
  Expected<std::vector<std::string>> Objects =
      Parts.map(Options.Threads, [&](Module &Part) {
        // A code generator, too, belongs to one thread.
        auto TheTarget = cantFail(ptx2ir::Target::create(Options));
        TargetMachine *Machine = TheTarget->getMachine();
        // The attribute alone leaves the slow register allocator on.
        if (all_of(Part.getFunctionDefs(), std::mem_fn(&Function::hasOptNone)))
          Machine->setOptLevel(CodeGenOptLevel::None);
        Expected<std::string> Object =
            generateCode(Part, Machine, CodeGenFileType::ObjectFile);
        stepPhase(Options.Progress);
        return Object;
      });
  if (!Objects)
    return Objects.takeError();
  Expected<std::string> Linked = link(*Objects, {"--relocatable"});
  return Linked ? localize(*Linked, Parts) : std::move(Linked);
}

Expected<std::string> ptx2ir::generateObject(Module &M, TargetMachine *Machine,
                                             const TargetOptions &Options) {
  // This takes several times as long as starting the linker.
  constexpr uint64_t PartSize = 6000;
  const Triple &TT = M.getTargetTriple();
  if (Machine && !TT.isGPU() && TT.isOSBinFormatELF() &&
      !errorToBool(findLinker().takeError()))
    if (ModuleParts Parts(M, PartSize); Parts.size() > 1) {
      startPhase(Options.Progress, "generating code", Parts.size());
      return generateInParts(Parts, Options);
    }

  startPhase(Options.Progress, "generating code");
  Expected<std::string> Object =
      generateCode(M, Machine, CodeGenFileType::ObjectFile);
  // What an AMD runtime loads is a shared object.
  if (Object && M.getTargetTriple().isAMDGCN())
    return link(*Object, {"-shared", "--no-undefined"});
  return Object;
}
