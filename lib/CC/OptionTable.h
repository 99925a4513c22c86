//===- OptionTable.h - Every option, and what it does ---------------------===//

#ifndef PTX2IR_LIB_CC_OPTIONTABLE_H
#define PTX2IR_LIB_CC_OPTIONTABLE_H

#include "ptx2ir/CC/Options.h"

namespace ptx2ir::cc {

/// A virtual architecture, such as 90 and "90a".
struct GpuModel {
  unsigned Version;
  std::string Name;
};

/// The options so far, and what has a meaning only once all have been read.
struct CommandLine : Options {
  /// What is still to be read, last first.
  Words Pending;
  unsigned OptionsFiles = 0;
  std::string Language;
  /// From --device-arch, the last -arch, and each -gencode.
  std::optional<GpuModel> Device, Named;
  std::vector<GpuModel> Generated;
  /// Whether the last -arch leaves the choice to us, as `native` does.
  bool AnyArchitecture = false;
  bool ForwardsToCompiler = false, ForwardsToLinker = false;
  std::string Problem;

  /// Only the first complaint is kept.
  void complain(const llvm::Twine &Message);
  void addHostFlag(llvm::StringRef Flag);
};

struct OptionInfo;

/// One occurrence of an option.
struct Argument {
  const OptionInfo &Option;
  /// The name as it was written.
  llvm::StringRef Spelling;
  llvm::StringRef Value;
};

struct OptionInfo {
  enum Syntax {
    Flag,
    /// `NAME VALUE` or `NAME=VALUE`.
    Value,
    /// Also with nothing between the short name and the value, as in `-lm`.
    Joined,
    /// The same if the value is a number, so that `-mavx2` is not `-m`.
    Number
  };

  /// With their dashes. One may be empty.
  llvm::StringRef Long, Short;
  Syntax Form;
  void (*Apply)(CommandLine &, const Argument &);
  /// The values that it takes, with `|` between. Empty means any.
  llvm::StringRef Choices;
};

llvm::ArrayRef<OptionInfo> optionTable();

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_OPTIONTABLE_H
