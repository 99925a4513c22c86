//===- Options.cpp - What to make of a compilation's inputs ---------------===//

#include "ptx2ir/Driver/Options.h"
#include "ptx2ir/Downgrade/Downgrade.h"
#include "ptx2ir/Support/Suggest.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir;

char OptionError::ID;

bool ptx2ir::isBinary(OutputKind Kind) {
  using enum OutputKind;
  return is_contained({Bitcode, Object, NeutralBitcode}, Kind);
}

static Error refuse(StringRef Name, const Twine &Reason) {
  return make_error<OptionError>(Name + ": " + Reason);
}

Error ptx2ir::parseExtent(StringRef Name, StringRef Value, Dim3 &Into) {
  SmallVector<StringRef> Parts(split(Value, ','));
  uint32_t Extent[] = {1, 1, 1};
  bool IsValid = Parts.size() <= 3;
  for (auto [Part, Size] : zip(Parts, Extent))
    IsValid &= !Part.getAsInteger(10, Size) && Size != 0;
  if (!IsValid)
    return refuse(Name, "expected X[,Y[,Z]], each at least 1");
  Into = {Extent[0], Extent[1], Extent[2]};
  return Error::success();
}

Error ptx2ir::parseNumber(StringRef Name, StringRef Value, unsigned Min,
                          unsigned Max, unsigned &Into) {
  unsigned Number = 0;
  if (Value.getAsInteger(10, Number) || Number < Min || Number > Max)
    return refuse(Name, formatv("expected a number from {0} to {1}", Min, Max));
  Into = Number;
  return Error::success();
}

/// \p Words are in the order of the values of \p T.
template <typename T>
static Error parseWord(StringRef Name, StringRef Value,
                       ArrayRef<StringRef> Words, T &Into) {
  const StringRef *Found = find(Words, Value);
  if (Found == Words.end())
    return refuse(Name, Value + " not in {" + join(Words, ",") + "}");
  Into = T(Found - Words.begin());
  return Error::success();
}

template <bool ptx2ir::TargetOptions::*Field>
static Error setFlag(ptx2ir::TargetOptions &Options, StringRef Name,
                     StringRef Value) {
  bool IsOff = false;
  if (Error E = parseWord(Name, Value, {"true", "false"}, IsOff))
    return E;
  Options.*Field = !IsOff;
  return Error::success();
}

template <std::string ptx2ir::TargetOptions::*Field>
static Error setText(ptx2ir::TargetOptions &Options, StringRef,
                     StringRef Value) {
  Options.*Field = Value;
  return Error::success();
}

template <unsigned ptx2ir::TargetOptions::*Field, unsigned Min, unsigned Max>
static Error setNumber(ptx2ir::TargetOptions &Options, StringRef Name,
                       StringRef Value) {
  return parseNumber(Name, Value, Min, Max, Options.*Field);
}

static Error setTensorCores(ptx2ir::TargetOptions &Options, StringRef Name,
                            StringRef Value) {
  unsigned SM = 0;
  if (!Value.consume_front("sm_") || Value.rtrim("af").getAsInteger(10, SM) ||
      SM < 70)
    return refuse(Name, "expected sm_70 or later");
  Options.TensorSM = SM;
  return Error::success();
}

static Error setSimt(ptx2ir::TargetOptions &Options, StringRef Name,
                     StringRef Value) {
  return parseWord(Name, Value, {"fold", "thread"}, Options.Simt);
}

static Error setBlock(ptx2ir::TargetOptions &Options, StringRef Name,
                      StringRef Value) {
  Dim3 Block;
  if (Error E = parseExtent(Name, Value, Block))
    return E;
  Options.Block = Block;
  return Error::success();
}

namespace {
struct Setting {
  StringLiteral Name;
  Error (*Set)(ptx2ir::TargetOptions &, StringRef Flag, StringRef Value);
};
} // namespace

Error ptx2ir::setOption(TargetOptions &Options, StringRef Name,
                        StringRef Value) {
  using O = TargetOptions;
  static constexpr Setting Settings[] = {
      {"target", setText<&O::Triple>},
      {"mcpu", setText<&O::CPU>},
      {"opt", setNumber<&O::OptLevel, 0, 3>},
      {"debug", setFlag<&O::DebugInfo>},
      {"fmad", setFlag<&O::Fmad>},
      {"relaxed", setFlag<&O::Relaxed>},
      {"tensor-cores", setTensorCores},
      {"simt", setSimt},
      {"block", setBlock},
      {"llvm-version",
       setNumber<&O::LLVMVersion, OldestLLVMVersion, LLVM_VERSION_MAJOR>},
      {"remarks", setFlag<&O::Explain>},
      {"jobs", setNumber<&O::Threads, 1, 1024>}};
  SmallVector<StringRef> Known;
  for (const Setting &S : Settings) {
    if (S.Name == Name)
      return S.Set(Options, Name == "opt" ? "-O" : "--" + Name.str(), Value);
    Known.push_back(S.Name);
  }
  return make_error<OptionError>("there is no option '" + Name + "'" +
                                 suggest(Name, Known));
}

Error CompileOptions::set(StringRef Name, StringRef Value) {
  if (Name == "emit")
    return parseWord(
        "--emit", Value,
        {"ll", "bc", "asm", "obj", "header", "neutral", "neutral-bc"}, Emit);
  if (Name != "kernel")
    return setOption(Target, Name, Value);
  Kernels.push_back(Value.str());
  return Error::success();
}

Error CompileOptions::check() const {
  // The fields may have been set directly. For some, 0 asks for the default.
  ptx2ir::TargetOptions Scratch;
  for (auto [Name, Prefix, Value] : {std::tuple("opt", "", Target.OptLevel),
                                     {"tensor-cores", "sm_", Target.TensorSM},
                                     {"llvm-version", "", Target.LLVMVersion},
                                     {"jobs", "", Target.Threads}})
    if (Value)
      if (Error E = setOption(Scratch, Name, Prefix + utostr(Value)))
        return E;
  if (Target.LLVMVersion && Target.LLVMVersion != LLVM_VERSION_MAJOR &&
      Emit != OutputKind::Text && Emit != OutputKind::Header)
    return make_error<OptionError>("--llvm-version applies only to --emit ll");
  if (std::optional<Dim3> Block = Target.Block) {
    auto [Least, Most] = std::minmax({Block->X, Block->Y, Block->Z});
    if (Least == 0)
      return refuse("--block", "a block has at least one thread");
    if (Most > MaxBlockThreads || Block->volume() > MaxBlockThreads)
      return refuse("--block", "a block has at most 1024 threads");
  }
  return Error::success();
}
