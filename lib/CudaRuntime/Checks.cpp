//===- Checks.cpp - What PTX2IR_CHECK asks for ----------------------------===//

#include "Checks.h"
#include "Api.h"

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
