//===- Checks.cpp - What PTX2IR_CHECK asks for ----------------------------===//

#include "Checks.h"
#include "Checking/Exit.h"
#include "Engine.h"

#include <cstdlib>
#include <sstream>

using namespace ptx2ir;
using namespace ptx2ir::cuda;

namespace {
/// The engine knows the names of the checks, and refuses any other word.
struct Wishes {
  Wishes() {
    const char *Setting = std::getenv("PTX2IR_CHECK");
    std::istringstream Words(Setting ? Setting : "");
    for (std::string Word; std::getline(Words >> std::ws, Word, ',');) {
      Word.erase(Word.find_last_not_of(' ') + 1);
      IsStrict |= Word == "strict" || Word == "all";
      NeedsEngine |= Word != "strict";
    }
  }

  bool IsStrict = false, NeedsEngine = false;
};
} // namespace

bool cuda::isChecking() { return global<Wishes>().NeedsEngine; }
bool cuda::isStrict() { return global<Wishes>().IsStrict; }

bool cuda::checksMemory() {
  return isChecking() && checker()->checks_memory(checker());
}

static Checker start() {
  static const char *const ApiNames[] = {
#define FUNCTION(Name) #Name,
#define STREAMED(Name, Suffix, Count) #Name,
#include "Functions.def"
      nullptr};
  const ptx2ir_check_settings Settings = {
      std::getenv("PTX2IR_CHECK"), std::getenv("PTX2IR_CHECK_KERNELS"),
      std::getenv("PTX2IR_CHECK_SKIP"), std::getenv("PTX2IR_CHECK_JSON"),
      ApiNames};
  Checker C;
  withEngine(nullptr, [&](const ptx2ir_engine &Engine, ptx2ir_sink Log) {
    C = {Engine.checks, Engine.checks->start(&Settings, Log)};
    return true;
  });
  // A run that went on without its checks would seem to have passed them.
  if (!C.Functions) {
    writeLog(nullptr, "ptx2ir: error: PTX2IR_CHECK needs the translator\n");
    exitNow(ExitStatus::Failed);
  }
  if (!C.Handle)
    exitNow(ExitStatus::WrongSettings);
  finishChecksAtExit(C);
  return C;
}

const Checker &cuda::checker() {
  static const Checker Started = start();
  return Started;
}
