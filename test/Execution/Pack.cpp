//===- Pack.cpp - The tests' launches, and what GPUs make of them ---------===//
//
// docs/testing.md describes the files.
//
//===----------------------------------------------------------------------===//

#include "Pack.h"
#include "ptx2ir/Driver/OutputFiles.h"
#include "ptx2ir/Harness/Cuda.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CRC.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <fstream>
#include <gtest/gtest.h>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::test;

namespace {
struct Measurement {
  std::string Gpu, Digest;
};
} // namespace

/// By the name of the launch.
static StringMap<std::vector<Measurement>> readMeasurements() {
  StringMap<std::vector<Measurement>> All;
  const char *Folder = std::getenv("PTX2IR_GPU_EXPECTED");
  std::error_code EC;
  for (sys::fs::directory_iterator
           It(Folder ? Folder : PTX2IR_SOURCE_DIR "/test/Gpu/expected", EC),
       End;
       It != End && !EC; It.increment(EC)) {
    std::ifstream File(It->path());
    std::string Gpu, Name, Digest;
    for (std::getline(File, Gpu); File >> Name >> Digest;)
      All[Name].push_back({Gpu, Digest});
  }
  return All;
}

static const StringMap<std::vector<Measurement>> &getMeasurements() {
  static const auto All = readMeasurements();
  return All;
}

/// The output buffers and then the sorted lines, as ptx-cuda-run joins them.
static std::string predict(const GpuLaunch &L, bool Fmad) {
  std::string Output, Printed;
  raw_string_ostream Stream(Printed);
  BackendContext Context = L.Context;
  Context.Options.Output = &Stream;
  Context.Options.Target.Fmad = Fmad;
  Context.Options.Target.TensorSM = TensorSM;
  LaunchResult Result;
  Outcome End = L.Reference->Create(Context)->run(L.Launch, Result);
  EXPECT_EQ(End, L.Faults ? Outcome::Faulted : Outcome::Done) << L.Name;
  if (End == Outcome::Faulted)
    return "faulted";
  for (const Bytes &Buffer : Result.Outputs)
    Output += toStringRef(Buffer);
  SmallVector<StringRef> Lines;
  StringRef(Printed).split(Lines, '\n');
  if (Lines.back().empty())
    Lines.pop_back();
  sort(Lines);
  for (StringRef Line : Lines)
    Output += (Line + "\n").str();
  return Output;
}

bool test::mayMeetGpus() {
  return std::getenv("PTX2IR_PACK") || !getMeasurements().empty();
}

bool test::meetGpus(const GpuLaunch &L) {
  if (!mayMeetGpus())
    return false;
  auto Files = describeCudaLaunch(L.Context, L.Launch);
  if (L.EndsWithImage)
    Files.back().second += "image\n";
  Files.emplace_back("given.ptx", getOriginalPtx(L.Context));
  std::string Name =
      formatv("{0}-{1:x-8}", L.Name,
              uint32_t(xxh3_64bits(join(make_second_range(Files), ""))));

  const char *Pack = std::getenv("PTX2IR_PACK");
  if (!Pack && !getMeasurements().contains(Name))
    return false;
  // The driver's compiler can't be kept from fusing.
  std::string Output = predict(L, /*Fmad=*/true);
  if (!Pack) {
    std::string Digest =
        formatv("{0:x-8}", crc32(arrayRefFromStringRef(Output)));
    for (const Measurement &M : getMeasurements().at(Name))
      EXPECT_EQ(Digest, M.Digest) << Name << " differs from " << M.Gpu;
    return true;
  }

  Files.emplace_back("given.expected", Output);
  if (std::optional<std::string> Translated = translateToPtx(L.Context)) {
    Files.emplace_back("translated.ptx", *Translated);
    Files.emplace_back("translated.expected", L.Context.Options.Target.Fmad
                                                  ? Output
                                                  : predict(L, /*Fmad=*/false));
  }
  std::string Folder = formatv("{0}/{1}/", Pack, Name);
  EXPECT_FALSE(sys::fs::create_directories(Folder));
  for (const auto &[File, Contents] : Files)
    EXPECT_EQ(toString(writeFiles(OutputFile{Folder + File, Contents})), "");
  return true;
}
