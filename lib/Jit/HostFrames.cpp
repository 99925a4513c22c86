//===- HostFrames.cpp - Naming the places of a host's backtrace -----------===//

#include "HostFrames.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/DebugInfo/Symbolize/Symbolize.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <link.h>

using namespace llvm;
using namespace ptx2ir;
using check::Frame;

namespace {
/// A frame before it has been made presentable.
struct RawFrame {
  DILineInfo Info;
  /// The name of the program's or library's file, and the address in that.
  std::string Object;
  uint64_t Offset;

  StringRef symbol() const {
    return Info.FunctionName == DILineInfo::BadString ? StringRef()
                                                      : Info.FunctionName;
  }
};

class HostSymbolizer {
public:
  explicit HostSymbolizer(ArrayRef<StringRef> ApiNames)
      : Api(from_range, ApiNames) {}

  std::vector<Frame> operator()(const check::Backtrace &Trace);

private:
  void lookUp(uintptr_t ReturnAddress, std::vector<RawFrame> &Frames);
  bool isRuntime(const RawFrame &F) const;

  StringSet<> Api;
  symbolize::LLVMSymbolizer Symbols{{.Demangle = false}};
};
} // namespace

/// The file that has the code at \p Address, or "", and the address in that.
/// dladdr() would wait for a library's constructor, which may be waiting for
/// us.
static std::pair<std::string, uint64_t> findObject(uintptr_t Address) {
  using Place = std::pair<std::string, uint64_t>;
  auto Visit = [](dl_phdr_info *Object, size_t, void *Data) -> int {
    auto &[Path, At] = *static_cast<Place *>(Data);
    for (const auto &Segment : ArrayRef(Object->dlpi_phdr, Object->dlpi_phnum))
      if (Segment.p_type == PT_LOAD &&
          At - Object->dlpi_addr - Segment.p_vaddr < Segment.p_memsz) {
        Path = *Object->dlpi_name ? Object->dlpi_name
                                  : sys::fs::getMainExecutable("", nullptr);
        At -= Object->dlpi_addr;
        return true;
      }
    return false;
  };
  Place Found = {"", Address};
  dl_iterate_phdr(Visit, &Found);
  return Found;
}

void HostSymbolizer::lookUp(uintptr_t ReturnAddress,
                            std::vector<RawFrame> &Frames) {
  auto [Path, Offset] = findObject(ReturnAddress - 1);
  StringRef Name = sys::path::filename(Path);
  // What these do, as in memcpy() or before main(), is no news.
  static constexpr StringLiteral System[] = {"libc.so", "libstdc++.so",
                                             "ld-linux"};
  if (Name.empty() || any_of(System, [&](StringRef Prefix) {
        return Name.starts_with(Prefix);
      }))
    return;
  RawFrame Raw = {{}, Name.str(), Offset};
  std::optional<DIInliningInfo> Inlined = expectedToOptional(
      Symbols.symbolizeInlinedCode(Path, object::SectionedAddress{Raw.Offset}));
  if (!Inlined || !Inlined->getNumberOfFrames())
    return Frames.push_back(Raw);
  for (uint32_t Index : seq(Inlined->getNumberOfFrames())) {
    Raw.Info = Inlined->getFrame(Index);
    Frames.push_back(Raw);
  }
}

/// The runtime may be part of the program, where only its names tell it apart.
/// A lambda has that of the function that it is in.
bool HostSymbolizer::isRuntime(const RawFrame &F) const {
  if (StringRef(F.Object).starts_with("libptx2ir-"))
    return true;
  std::string Name = demangle(F.symbol());
  SmallVector<StringRef> Words;
  SplitString(Name, Words, " :<>(),*&");
  return any_of(Words, [&](StringRef Word) {
    if (!Word.consume_back("_ptsz"))
      Word.consume_back("_ptds");
    return Word == "ptx2ir" || Api.contains(Word.split("_v").first);
  });
}

/// What the compiler puts between `<<<...>>>` and the runtime.
static bool isStub(const RawFrame &F) {
  return F.symbol().contains("__device_stub_") ||
         F.symbol().contains("__cudaLaunchKernel");
}

/// nvcc's stub has in its name that of the host's function for the kernel.
static bool isCallerOfStub(const RawFrame &F, const RawFrame &Stub) {
  return F.symbol().starts_with("_Z") &&
         Stub.symbol().contains(F.symbol().drop_front());
}

/// A function without its parameters, as those of templates can fill a screen.
static Frame present(const RawFrame &F) {
  constexpr size_t MaxLength = 120;
  std::string Function = check::shortNameOf(F.symbol());
  if (Function.size() > MaxLength)
    Function.replace(MaxLength, std::string::npos, "...");
  // nvcc rewrites the lines that it gives the host's compiler, so their columns
  // are not the user's.
  if (F.Info.Line)
    return {Function, F.Info.FileName, F.Info.Line};
  return {Function, formatv("{0}+{1:x}", F.Object, F.Offset)};
}

/// Without debug information, only its name says that code is a header's.
static bool isLibraryCode(const Frame &F) {
  static constexpr StringLiteral Namespaces[] = {"std", "__gnu_cxx", "thrust",
                                                 "cub", "cuda"};
  auto [Outermost, Rest] = StringRef(F.Function).split("::");
  return !Rest.empty() && is_contained(Namespaces, Outermost);
}

std::vector<Frame> HostSymbolizer::operator()(const check::Backtrace &Trace) {
  std::vector<RawFrame> All;
  for (uintptr_t Address : Trace)
    lookUp(Address, All);

  // A thread of the runtime's has the program's frames only in a host function.
  ArrayRef<RawFrame> Frames = All;
  auto IsRuntime = [&](const RawFrame &F) { return isRuntime(F); };
  if (Frames.empty() || !IsRuntime(Frames.front())) {
    Frames = Frames.take_until(IsRuntime);
  } else {
    Frames = Frames.drop_front(find_if(reverse(Frames), IsRuntime).base() -
                               Frames.begin());
  }
  for (const RawFrame *Inner = nullptr; !Frames.empty();
       Inner = &Frames.consume_front())
    if (!isStub(Frames[0]) && !(Inner && isCallerOfStub(Frames[0], *Inner)))
      break;

  constexpr size_t MaxShown = 5;
  std::vector<Frame> Result;
  for (const RawFrame &F : Frames) {
    if (Frame Shown = present(F);
        F.symbol() != "_start" && !isLibraryCode(Shown))
      Result.push_back(std::move(Shown));
    if (F.symbol() == "main" || Result.size() == MaxShown)
      break;
  }
  return Result;
}

check::Symbolizer jit::makeHostSymbolizer(ArrayRef<StringRef> ApiNames) {
  return [Shared = std::make_shared<HostSymbolizer>(ApiNames)](
             const check::Backtrace &Trace) { return (*Shared)(Trace); };
}
