//===- ptx2ir-opt.cpp - LLVM's opt, with the project's passes -------------===//
//
// This one reads its command line with LLVM's library, so that it takes all of
// LLVM's options as opt does.
//
//===----------------------------------------------------------------------===//

#include "common/Messages.h"
#include "common/PlainManPage.h"
#include "ptx2ir/Driver/OutputFiles.h"
#include "ptx2ir/Driver/ReadIR.h"
#include "ptx2ir/Passes/Passes.h"
#include "ptx2ir/Sema/Module.h"
#include "ptx2ir/Support/Diagnostics.h"
#include "ptx2ir/Syntax/Input.h"
#include "ptx2ir/Target/Target.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace ptx2ir;

constexpr char Help[] = R"(Runs ptx2ir's passes and LLVM's on LLVM IR.
Usage: ptx2ir-opt --passes=PIPELINE [options] [INPUT]

  --passes=PIPELINE, -p    As for opt
  --print-passes           List the passes
  -o FILE                  Default: standard output
  -S                       Write text, not bitcode
  -f                       Write bitcode even to a terminal
  -disable-output          Write nothing
  -mtriple=TRIPLE          The machine (default: the module's, or none)
  -mcpu=NAME               Its processor, as for ptx2ir --mcpu
  --message-format=json    Print errors as lines of JSON

Among LLVM's options, all of which --help-hidden lists:
  -print-before=NAME -print-after=NAME -print-after-all -print-changed
  -filter-print-funcs=NAME -verify-each -time-passes -debug-pass-manager

Examples:
  ptx2ir -O0 --emit neutral k.ptx | ptx2ir-opt -S --passes=promote-locals
  ptx2ir-opt --passes=expand-nan-rules,instcombine k.ll -o k.bc

Exit codes: 0 done, 1 bad input, 2 wrong command line.
)";

static cl::opt<std::string> Input(cl::Positional, cl::init("-"),
                                  cl::desc("INPUT"));
static cl::opt<std::string> Output("o", cl::init("-"));
static cl::opt<std::string> Pipeline("passes");
static cl::alias ShortPipeline("p", cl::aliasopt(Pipeline));
static cl::opt<bool> PrintPasses("print-passes");
static cl::opt<bool> AsText("S");
static cl::opt<bool> Force("f");
static cl::opt<bool> NoOutput("disable-output");
static cl::opt<std::string> TripleName("mtriple");
static cl::opt<std::string> CPU("mcpu");
static cl::opt<std::string> Format("message-format", cl::init("text"));

static int fail(ExitCode Code, const Twine &Text) {
  return fail("ptx2ir-opt", Code, Text);
}

static void printPasses(PassRunner &Passes) {
  outs() << "ptx2ir's passes:\n";
  for (const RegisteredPass &Pass : getPasses()) {
    outs() << "  " << Pass.Name;
    if (!Pass.Parameters.empty())
      outs() << '<' << Pass.Parameters << '>';
    outs() << formatv("\n      ({0}) {1}\n",
                      Pass.OnModule ? "module" : "function", Pass.Summary);
  }
  Passes.printLLVMPasses(outs());
}

/// The target that the command line or \p M names, or null if neither does.
static Expected<std::unique_ptr<ptx2ir::Target>> chooseTarget(Module &M) {
  ptx2ir::TargetOptions Options;
  Options.Triple = TripleName.empty() ? M.getTargetTriple().str() : TripleName;
  Options.CPU = CPU;
  // NVPTX takes its default chip from the PTX, and here there is none.
  static const ptx::Module NoPTX{.Target = "sm_80"};
  Options.Source = &NoPTX;
  if (Options.Triple.empty() && Options.CPU.empty())
    return nullptr;
  return ptx2ir::Target::create(Options);
}

static int write(const Module &M) {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  if (AsText)
    M.print(OS, nullptr);
  else
    WriteBitcodeToFile(M, OS);
  if (Error E = writeFiles(OutputFile{Output, Bytes}))
    return fail(ExitBadInput, toString(std::move(E)));
  return ExitDone;
}

static int optimize() {
  LLVMContext Context;
  Diagnostics Diags(printMessage);
  std::unique_ptr<ptx2ir::Target> TheTarget;
  PassRunner Passes(Context, getPasses(), Diags);
  if (PrintPasses) {
    printPasses(Passes);
    return ExitDone;
  }
  if (!NoOutput && !AsText && !Force && Output == "-" &&
      sys::Process::StandardOutIsDisplayed())
    return fail(ExitUsage,
                "refusing to write bitcode to a terminal; give -S or -f");

  std::unique_ptr<MemoryBuffer> Bytes = readInput(Input, Diags);
  std::optional<IRFile> File =
      Bytes ? readIR(std::move(Bytes), Context, Diags) : std::nullopt;
  if (!File)
    return ExitBadInput;
  Module *M = File->IR.get();
  if (Error E = chooseTarget(*M).moveInto(TheTarget))
    return fail(TripleName.empty() && CPU.empty() ? ExitBadInput : ExitUsage,
                toString(std::move(E)));
  if (TargetMachine *Machine = TheTarget ? TheTarget->getMachine() : nullptr) {
    Passes.setMachine(Machine);
    M->setTargetTriple(Machine->getTargetTriple());
    if (M->getDataLayoutStr().empty())
      M->setDataLayout(Machine->createDataLayout());
  }

  if (!Pipeline.empty())
    if (Error E = Passes.tryToRun(*M, Pipeline))
      return fail(ExitUsage, toString(std::move(E)) + "; try --print-passes");
  if (Diags.hasErrors())
    return ExitBadInput;
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (verifyModule(*M, &OS))
    return fail(ExitBadInput, "the passes have made the module invalid:\n" +
                                  StringRef(Problems).rtrim());
  return NoOutput ? ExitDone : write(*M);
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  setBugReportMsg("ptx2ir-opt crashed. Please report it, with the input.\n");
  SmallVector<StringRef> Given(Argv + 1, Argv + Argc);
  if (is_contained(Given, "--help-man")) {
    printPlainManPage("ptx2ir-opt", Help, outs());
    return ExitDone;
  }
  if (is_contained(Given, "-h") || is_contained(Given, "-help") ||
      is_contained(Given, "--help")) {
    outs() << Help;
    return ExitDone;
  }
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "ptx2ir-opt " PTX2IR_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  registerPassOptions();
  chooseMessageFormat({Argv + 1, Argv + Argc});
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (!cl::ParseCommandLineOptions(Argc, Argv, "", &OS)) {
    // An option that dislikes its value has said so on standard error itself.
    StringRef Text = StringRef(Problems).rtrim();
    Text.consume_front((sys::path::filename(Argv[0]) + ": ").str());
    return fail(ExitUsage, Text.empty() ? "an option is wrong" : Text);
  }
  if (Format != "text" && Format != "json")
    return fail(ExitUsage, "--message-format: expected text or json");
  return optimize();
}
