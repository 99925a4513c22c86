//===- ReportTest.cpp - Reports about the host, and picking kernels -------===//

#include "ptx2ir/Check/Report.h"
#include "ptx2ir/Check/Selection.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/JSON.h"

#include "gmock/gmock.h"

#include <thread>

using namespace llvm;
using namespace ptx2ir::check;

namespace {

/// An address stands for that line of a function that a header's has called.
std::vector<Frame> symbolize(const Backtrace &Trace) {
  return {{"wrapper", "/usr/local/cuda/include/cuda_runtime.h", 7},
          {"main", "absent.cu", unsigned(Trace.front())}};
}

Actor copyAt(unsigned Line, std::string Stream) {
  return {std::make_shared<Task>(
      Task{{.Name = "a copy", .Stream = std::move(Stream), .From = {Line}}})};
}

Finding raceBetween(unsigned First, unsigned Second) {
  return {Check::Race,
          "race",
          "race: write",
          copyAt(First, "stream 1"),
          copyAt(Second, "stream 2"),
          "it meets this read"};
}

TEST(CheckReport, ShowsBothSidesAndTheAllocation) {
  std::string Text;
  raw_string_ostream OS(Text);
  Report R(OS, symbolize);
  Finding F = raceBetween(30, 20);
  F.Memory = std::make_shared<Region>(
      RegionInfo{.Size = 4, .Allocator = Actor{.From = {10}}});
  F.Memory->Freer.From = {15};
  F.Memory->IsFreed = true;
  R.add(F);
  cantFail(R.finish());
  EXPECT_EQ(
      Text,
      "absent.cu:30: error: race: write, in a copy on stream 1, in 'main'\n"
      "absent.cu:20: note: it meets this read by a copy on stream 2, in "
      "'main'\n"
      "absent.cu:15: note: the memory was freed here, in 'main'\n"
      "absent.cu:10: note: the memory was allocated here, in 'main'\n"
      "ptx2ir: the checks found 1 error\n");
}

TEST(CheckReport, FoldsALibrarysFrames) {
  std::string Text;
  raw_string_ostream OS(Text);
  Report R(OS, [](const Backtrace &) {
    std::string Header = "/usr/local/cuda/include/thrust/absent.h";
    return std::vector<Frame>{
        {"visit", "absent.cu", 1},
        {"inner", Header, 2},
        {"each<a<" + std::string(200, 'b') + ">, c>", Header, 3},
        {"main", "absent.cu", 4}};
  });
  R.add({.Message = "wrong", .Who = {.From = {1}}});
  EXPECT_EQ(Text, "absent.cu:1: error: wrong, in 'visit'\n"
                  "/usr/local/cuda/include/thrust/absent.h:3: note: called "
                  "from here, through other headers, in 'each<...>'\n"
                  "absent.cu:4: note: called from here, in 'main'\n");
}

TEST(CheckReport, ShowsEachPairOfPlacesOnce) {
  Report R(nulls(), symbolize);
  auto AddAll = [&] {
    for (unsigned Pair = 0; Pair != 100; ++Pair)
      R.add(raceBetween(1 + Pair / 10, 1 + Pair % 10));
  };
  std::thread Other(AddAll);
  AddAll();
  Other.join();
  EXPECT_EQ(R.count(), 55U);
}

TEST(CheckReport, JsonIsWholeAfterEachFinding) {
  SmallString<128> Path;
  ASSERT_FALSE(sys::fs::createTemporaryFile("findings", "json", Path));
  FileRemover Remover(Path);
  Report R(nulls(), symbolize);
  cantFail(R.writeJsonTo(Path));
  for (unsigned Count = 0; Count != 3; ++Count) {
    json::Value File =
        cantFail(json::parse((*MemoryBuffer::getFile(Path))->getBuffer()));
    EXPECT_EQ(File.getAsObject()->getArray("findings")->size(), Count);
    Finding F = raceBetween(1, 1 + Count);
    F.Message = "\"\\\n\xff";
    R.add(F);
  }
}

TEST(CheckSelection, PatternsTryEachSpelling) {
  // void ns::scale<float, 4>(float*)
  constexpr StringLiteral Name = "_ZN2ns5scaleIfLi4EEEvPT_";
  auto Includes = [&](StringRef Picked, StringRef Skipped = "") {
    return cantFail(KernelFilter::parse(Picked, Skipped)).includes(Name);
  };
  for (const char *Picked : {"", "scale", "_ZN2ns*", "ns::*4>", "(float*)",
                             "a<1, 2>, scale<float, 4>", "*{sum,scale}*"})
    EXPECT_TRUE(Includes(Picked)) << Picked;
  for (const char *Picked : {"sum", "scale*", "scale<float, 8>"})
    EXPECT_FALSE(Includes(Picked)) << Picked;
  EXPECT_FALSE(Includes("scale", "float"));
  for (const char *Bad : {"a,,b", "a,", "[z-a]", "f<1,g"})
    EXPECT_THAT(toString(KernelFilter::parse("", Bad).takeError()),
                testing::StartsWith("bad kernel pattern"));
}

} // namespace
