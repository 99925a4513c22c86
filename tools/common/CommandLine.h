//===- CommandLine.h - What the tools' command lines share ----------------===//

#ifndef PTX2IR_TOOLS_COMMON_COMMANDLINE_H
#define PTX2IR_TOOLS_COMMON_COMMANDLINE_H

#include "common/ManPage.h"
#include "common/Messages.h"
#include "ptx2ir/Driver/Options.h"
#include "ptx2ir/IR/PassRunner.h"

#include "llvm/Config/llvm-config.h"

#include <CLI/CLI.hpp>
#include <csignal>

namespace ptx2ir {

/// Prints \p E, and returns \p Code.
inline int fail(const CLI::App &App, ExitCode Code, llvm::Error E) {
  return fail(App.get_name(), Code, toString(std::move(E)));
}

/// The arguments as CLI11 wants them, last first. It knows no long option with
/// one dash, so `-mllvm X` becomes `--mllvm=X`.
inline std::vector<std::string> respell(llvm::ArrayRef<char *> Arguments) {
  std::vector<std::string> Result;
  for (llvm::StringRef Argument : Arguments) {
    if (!Result.empty() && Result.back() == "--mllvm")
      Result.back() += "=" + Argument.str();
    else
      Result.push_back((Argument.split('=').first == "-mllvm" ? "-" : "") +
                       Argument.str());
  }
  std::ranges::reverse(Result);
  return Result;
}

/// Returns the exit code if the program should end now.
inline std::optional<int> parseCommandLine(CLI::App &App, int Argc,
                                           char **Argv) {
  // A file that outgrows `ulimit -f` is a failed write, not a crash.
  std::signal(SIGXFSZ, SIG_IGN);
  chooseMessageFormat({Argv + 1, Argv + Argc});
  App.add_option("--message-format",
                 "For errors and remarks: text (default), or lines of JSON")
      ->type_name("text|json")
      ->check(CLI::IsMember({"text", "json"}).description(""))
      ->take_last();
  App.set_version_flag("--version", App.get_name() +
                                        " " PTX2IR_VERSION
                                        " (LLVM " LLVM_VERSION_STRING ")");
  if (Argc == 2 && llvm::StringRef(Argv[1]) == "--help-man") {
    printManPage(App, llvm::outs());
    return ExitDone;
  }
  try {
    App.parse(respell({Argv + 1, Argv + Argc}));
    return std::nullopt;
  } catch (const CLI::Success &Request) {
    return App.exit(Request);
  } catch (const CLI::ParseError &E) {
    return fail(App.get_name(), ExitUsage,
                llvm::Twine(E.what()) + "; try --help");
  }
}

/// Adds an option whose value goes to \p Parse.
inline CLI::Option *
addParsedOption(CLI::App &App, const std::string &Name,
                std::function<llvm::Error(llvm::StringRef)> Parse,
                const std::string &Help) {
  CLI::callback_t Take = [Parse =
                              std::move(Parse)](const CLI::results_t &Given) {
    if (llvm::Error E = Parse(Given.front()))
      throw CLI::ValidationError(toString(std::move(E)));
    return true;
  };
  return App.add_option(Name, Take, Help);
}

/// Adds an option that reads X[,Y[,Z]] into a Dim3, or an optional one.
template <typename T>
CLI::Option *addExtentOption(CLI::App &App, const std::string &Name, T &Into,
                             const std::string &Help) {
  auto Parse = [=, &Into](llvm::StringRef Value) {
    Dim3 Extent;
    llvm::Error E = parseExtent(Name, Value, Extent);
    Into = Extent;
    return E;
  };
  return addParsedOption(App, Name, Parse, Help)->type_name("X[,Y[,Z]]");
}

/// Adds an option that reads a decimal number from \p Min to \p Max.
inline CLI::Option *addNumberOption(CLI::App &App, const std::string &Name,
                                    unsigned &Into, unsigned Min, unsigned Max,
                                    const std::string &Help) {
  auto Parse = [=, &Into](llvm::StringRef Value) {
    return parseNumber(Name, Value, Min, Max, Into);
  };
  return addParsedOption(App, Name, Parse, Help)->type_name("N");
}

/// Adds \p Flag, which stands for the option \p Name of setOption().
inline CLI::Option *addTargetOption(CLI::App &App, TargetOptions &Options,
                                    const std::string &Flag,
                                    llvm::StringLiteral Name,
                                    const std::string &ValueName,
                                    const std::string &Help) {
  auto Parse = [=, &Options](llvm::StringRef Value) {
    return setOption(Options, Name, Value);
  };
  return addParsedOption(App, Flag, Parse, Help)->type_name(ValueName);
}

inline void addTranslationOptions(CLI::App &App, TargetOptions &Options) {
  addTargetOption(App, Options, "--mcpu", "mcpu", "NAME",
                  "The processor to compile for");
  addTargetOption(App, Options, "-O", "opt", "N",
                  "Optimization level, -O0 to -O3 (default: -O2)")
      ->take_last();
  addTargetOption(App, Options, "--llvm-version", "llvm-version", "N",
                  "Make text IR that clang-N reads");
  addTargetOption(App, Options, "--fmad", "fmad", "true|false",
                  "Fuse multiplies with adds where ptxas does (default: false)")
      ->take_last();
  App.add_flag("--relaxed", Options.Relaxed, "Trade bit-exactness for speed");
  addTargetOption(App, Options, "--tensor-cores", "tensor-cores", "sm_NN",
                  "Round matrix products as this GPU does (default: .target)");
  App.add_flag("--remarks", Options.Explain,
               "Say how each kernel was compiled, on standard error");
  CLI::callback_t SetLLVMOptions = [](const CLI::results_t &Given) {
    if (llvm::Error E = parseLLVMOptions(Given))
      throw CLI::ValidationError(toString(std::move(E)));
    return true;
  };
  App.add_option("--mllvm", SetLLVMOptions,
                 "Or -mllvm: an option for LLVM, such as -print-after-all")
      ->type_name("OPTION")
      ->take_all();
}

} // namespace ptx2ir

#endif // PTX2IR_TOOLS_COMMON_COMMANDLINE_H
