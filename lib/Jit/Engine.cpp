//===- Engine.cpp - The library that the CUDA runtime loads ---------------===//

#include "Engine.h"
#include "ptx2ir/Jit/OwnThread.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::jit;

namespace {
/// A program whose messages wait for the log of the call that they are from.
struct LoggedProgram final : Program {
  using Program::Program;
  void flush(ptx2ir_sink To) { write(To, std::exchange(Messages, {})); }

  std::string Messages;
  raw_string_ostream Log{Messages};
};
} // namespace

ptx2ir_program *jit::loadProgram(const char *Image, const char *Name,
                                 Program::FunctionFinder Find,
                                 std::optional<check::Checks> Checks,
                                 ptx2ir_sink Log) {
  auto P = std::make_unique<LoggedProgram>(Find, Checks);
  std::optional<Bundle> Given = Bundle::unpack(Image, Name, P->Log);
  bool Loaded = Given && !errorToBool(P->load(*Given, printTo(P->Log)));
  P->flush(Log);
  return Loaded ? P.release() : nullptr;
}

static ptx2ir_program *load(const char *Image, const char *Name,
                            Program::FunctionFinder Find, ptx2ir_sink Log) {
  return loadProgram(Image, Name, Find, std::nullopt, Log);
}

static const ptx2ir_kernel *translate(ptx2ir_program *Handle, uint32_t Kernel,
                                      ptx2ir_dim3 Block, ptx2ir_sink Log) {
  auto &P = *static_cast<LoggedProgram *>(Handle);
  TargetOptions Options = P.kernelOptions();
  if (Block.x)
    Options.Block = Dim3{Block.x, Block.y, Block.z};
  const ptx2ir_kernel *Code = P.translate(P.kernel(Kernel), Options);
  P.flush(Log);
  return Code;
}

static void unload(ptx2ir_program *Handle) {
  delete static_cast<LoggedProgram *>(Handle);
}

static std::optional<std::string> join(ArrayRef<const char *> Images,
                                       ArrayRef<const char *> Names,
                                       raw_ostream &Log) {
  Bundle All;
  for (auto [Image, Name] : zip_equal(Images, Names)) {
    std::optional<Bundle> Part = Bundle::unpack(Image, Name, Log);
    if (!Part)
      return std::nullopt;
    append_range(All.Files, Part->Files);
  }
  if (std::unique_ptr<LinkedBundle> Linked = LinkedBundle::link(All, Log);
      Linked && Linked->checkLimits(/*AtRunTime=*/true))
    All.SeesClusters = Linked->check();
  return All.SeesClusters ? std::optional(All.pack()) : std::nullopt;
}

static int link(const char *const *Images, const char *const *Names,
                size_t Count, ptx2ir_sink Result, ptx2ir_sink Log) {
  std::string Messages;
  raw_string_ostream OS(Messages);
  std::optional<std::string> Image =
      onOwnThread([&] { return join({Images, Count}, {Names, Count}, OS); });
  write(Log, Messages);
  if (Image)
    write(Result, *Image);
  return Image.has_value();
}

static int read(const char *Image, const char *Name, ptx2ir_sink Log) {
  std::string Messages;
  raw_string_ostream OS(Messages);
  bool IsValid = onOwnThread([&] {
    std::optional<Bundle> Given = Bundle::unpack(Image, Name, OS);
    return Given && LinkedBundle::link(*Given, OS);
  });
  // Linking will repeat any warnings.
  if (!IsValid)
    write(Log, Messages);
  return IsValid;
}

// NOLINTNEXTLINE(readability-identifier-naming): it is PTX2IR_ENGINE_SYMBOL.
extern "C" const ptx2ir_engine ptx2ir_engine_table = {
    load, translate, unload, link, read, &CheckTable};
