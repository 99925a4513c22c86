//===- Bundle.cpp - Files of PTX, and how to translate them ---------------===//
//
// A packed bundle is its magic word, a line of JSON with the options and the
// size of each file, and then the text of the files.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Jit/Bundle.h"
#include "ptx2ir/Jit/OwnThread.h"
#include "ptx2ir/Sema/Reader.h"
#include "ptx2ir/Transforms/Expansions.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace ptx2ir::jit {

static constexpr StringLiteral Magic = "ptx2ir-bundle ";

std::string Bundle::pack() const {
  json::Array Entries;
  for (const PtxFile &File : Files)
    Entries.push_back(json::Object{{"name", json::isUTF8(File.Name)
                                                ? File.Name
                                                : json::fixUTF8(File.Name)},
                                   {"size", File.Text.size()},
                                   {"fmad", File.Fmad}});
  json::Value Head = json::Object{{"files", std::move(Entries)},
                                  {"clusters", SeesClusters},
                                  {"cpu", Target.CPU},
                                  {"opt", Target.OptLevel},
                                  {"debug", Target.DebugInfo},
                                  {"relaxed", Target.Relaxed},
                                  {"tensor", Target.TensorSM},
                                  {"fold", Target.Simt == SimtMode::Fold},
                                  {"remarks", Target.wantsRemarks()}};
  std::string Image = formatv("{0}{1}\n", Magic, Head);
  for (const PtxFile &File : Files)
    Image += File.Text;
  return Image;
}

namespace {
struct FileEntry {
  std::string Name;
  uint64_t Size;
  bool Fmad;
};

struct Head {
  std::vector<FileEntry> Files;
  std::optional<bool> SeesClusters;
  std::string CPU;
  int OptLevel, TensorSM;
  bool DebugInfo, Relaxed, Folds, Remarks;
};

bool fromJSON(const json::Value &Value, FileEntry &Into, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("name", Into.Name) &&
         Fields.map("size", Into.Size) && Fields.map("fmad", Into.Fmad);
}

bool fromJSON(const json::Value &Value, Head &Into, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("files", Into.Files) &&
         Fields.map("clusters", Into.SeesClusters) &&
         Fields.map("cpu", Into.CPU) && Fields.map("opt", Into.OptLevel) &&
         Fields.map("debug", Into.DebugInfo) &&
         Fields.map("relaxed", Into.Relaxed) &&
         Fields.map("tensor", Into.TensorSM) &&
         Fields.map("fold", Into.Folds) && Fields.map("remarks", Into.Remarks);
}
} // namespace

std::optional<Bundle> Bundle::unpack(StringRef Image, StringRef Name,
                                     raw_ostream &Log) {
  // A GPU's driver compiles PTX with ptxas's defaults, and so fuses.
  if (!Image.consume_front(Magic))
    return Bundle{{{Name.str(), Image.str(), /*Fmad=*/true}}};
  auto Refuse = [&](const Twine &Reason) {
    Diagnostics(Log).error({}, "'" + Name + "': " + Reason);
    return std::nullopt;
  };
  auto [Line, Texts] = Image.split('\n');
  Expected<Head> H = json::parse<Head>(Line, "bundle");
  if (!H)
    return Refuse(toString(H.takeError()));
  Bundle Result = {
      .Target = {.CPU = H->CPU,
                 .OptLevel = std::min(unsigned(H->OptLevel), 3U),
                 .DebugInfo = H->DebugInfo,
                 .Relaxed = H->Relaxed,
                 .TensorSM = unsigned(H->TensorSM),
                 .Simt = H->Folds ? SimtMode::Fold : SimtMode::Thread,
                 .Remarks = H->Remarks ? &Log : nullptr},
      .SeesClusters = H->SeesClusters};
  for (FileEntry &File : H->Files) {
    if (File.Size > Texts.size())
      return Refuse("it is cut short");
    Result.Files.push_back(
        {std::move(File.Name), Texts.take_front(File.Size).str(), File.Fmad});
    Texts = Texts.drop_front(File.Size);
  }
  if (Result.Files.empty())
    return Refuse("it holds no PTX");
  return Result;
}

std::unique_ptr<LinkedBundle> LinkedBundle::link(const Bundle &From,
                                                 raw_ostream &Log) {
  return expectedToOptional(link(From, printTo(Log))).value_or(nullptr);
}

Expected<std::unique_ptr<LinkedBundle>>
LinkedBundle::link(const Bundle &From, MessageHandler Handler) {
  std::unique_ptr<LinkedBundle> Linked(new LinkedBundle(std::move(Handler)));
  std::vector<std::unique_ptr<MemoryBuffer>> Buffers;
  for (const PtxFile &File : From.Files)
    Buffers.push_back(MemoryBuffer::getMemBufferCopy(File.Text, File.Name));
  Linked->Source = ptx::readModule(std::move(Buffers), Linked->Diags);
  if (!Linked->Source)
    return Linked->Diags.takeError();

  TargetOptions &Options = Linked->Options = From.Target;
  Options.ModuleTable = TableName;
  Options.Fmad = true;
  const SourceMgr &Inputs = Linked->Diags.sources();
  for (const ptx::Function &F : Linked->Source->Functions)
    if (F.IsDefined &&
        !From.Files[Inputs.FindBufferContainingLoc(F.Body[0].Loc) - 1].Fmad)
      Options.Unfused.insert(&F);
  return Linked;
}

template <typename T> std::optional<T> LinkedBundle::take(Expected<T> Result) {
  if (Result)
    return std::move(*Result);
  error(Result.takeError());
  return std::nullopt;
}

std::optional<std::string>
LinkedBundle::translate(const TargetOptions &With, Translator::Kernels Wanted,
                        const Twine &Product,
                        function_ref<bool(Module &)> Finish) {
  std::optional<Translator> Compiler =
      take(Translator::create(*Source, With, Diags));
  if (!Compiler)
    return std::nullopt;
  return Compiler->cached(Cache::unlessOff(), Wanted, "object " + Product, [&] {
    LLVMContext Context;
    Compiler->forgoNames(Context);
    std::unique_ptr<Module> M = Compiler->translate(Wanted, Context);
    if (M && Finish && !Finish(*M))
      M = nullptr;
    return M ? take(Compiler->emit(*M, CodeFormat::Object)) : std::nullopt;
  });
}

std::optional<std::string>
LinkedBundle::analyze(Translator::Kernels Wanted, const Twine &Product,
                      function_ref<std::string(const Module &)> Examine) {
  TargetOptions Optimized = Options;
  Optimized.OptLevel = 2;
  std::optional<Translator> Compiler =
      take(Translator::create(*Source, Optimized, Diags));
  if (!Compiler)
    return std::nullopt;
  return Compiler->cached(
      Cache::unlessOff(), Wanted, "analysis " + Product, [&] {
        return onOwnThread([&] {
          LLVMContext Context;
          std::unique_ptr<Module> M = Compiler->toNeutral(Wanted, Context);
          return M ? std::optional(Examine(*M)) : std::nullopt;
        });
      });
}

std::optional<bool> LinkedBundle::check() {
  std::optional<Translator> Compiler =
      take(Translator::create(*Source, Options, Diags));
  if (!Compiler)
    return std::nullopt;
  constexpr char Clusters[] = "clusters";
  std::optional<std::string> Verdict = Compiler->cached(
      Cache::unlessOff(), {}, "check", [&]() -> std::optional<std::string> {
        LLVMContext Context;
        if (std::unique_ptr<Module> M = Compiler->check(Context))
          return seesClusters(*M) ? Clusters : "blocks";
        return std::nullopt;
      });
  return Verdict ? std::optional(*Verdict == Clusters) : std::nullopt;
}

std::optional<std::string> LinkedBundle::compile(Module &M) {
  std::optional<Translator> Compiler =
      take(Translator::create(*Source, Options, Diags));
  if (!Compiler)
    return std::nullopt;
  const TargetMachine &Machine = *Compiler->getTarget().getMachine();
  M.setTargetTriple(Machine.getTargetTriple());
  M.setDataLayout(Machine.createDataLayout());
  return take(Compiler->emit(M, CodeFormat::Object));
}

} // namespace ptx2ir::jit
