//===- RandomTest.cpp - Random programs on each back end ------------------===//
//
// The kernels aim at Fold: nested and irreducible control flow, calls,
// addresses that wrap, local and shared memory, barriers, atomics, collectives
// with partial masks, and NaNs, in blocks of many shapes. Each instruction
// carries its meaning in C++. The host runs that, removes any instruction that
// races or is otherwise undefined, and gives the bytes that every back end must
// match. The seed also picks the options.
//
//   PTX2IR_RANDOM_SEEDS     SEED or FIRST-LAST. Default: 1-48, or 1-1000 with
//                           PTX2IR_LONG_TESTS.
//   PTX2IR_RANDOM_BACKENDS  Default: cpu,cpu-thread,sim,amdgpu-emu
//   PTX2IR_RANDOM_REDUCE    Cuts a failing program down while it still fails.
//
//===----------------------------------------------------------------------===//

#include "Campaign.h"
#include "Program.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::random;
using namespace ptx2ir::test;

namespace {

/// One program on one back end. The PTX is on disk while it runs, so that it
/// outlives a crash.
class Trial {
public:
  Trial(const BackendInfo &Info, uint64_t Seed)
      : Config(configure(Info, Seed)),
        Stem(formatv(PTX2IR_BINARY_DIR "/test/Random/{0}-{1}", Seed,
                     Info.Name)) {}

  /// Returns what went wrong, if anything.
  std::string run(const Program &P, const Bytes &Expected);
  /// Cuts \p P down for as long as it fails, and leaves it in a file.
  std::string save(Program P);

  Outcome ending() const { return Ending; }
  bool wasFolded() const { return StringRef(Remarks).contains(": folded"); }

private:
  std::string describeCommand(const Program &P) const;

  Configuration Config;
  std::string Stem, Remarks;
  Outcome Ending = Outcome::Done;
};

std::string Trial::describeCommand(const Program &P) const {
  return formatv("ptx-run {0}.ptx {1} --grid {2} --block {3},{4},{5} in:{0}.in "
                 "out:{0}.out:{6} u32:{7:$[ u32:]}",
                 Stem, describeOptions(Config), P.Blocks, P.Block.X, P.Block.Y,
                 P.Block.Z, P.Blocks * OutputBytesPerBlock,
                 iterator_range(P.Parameters));
}

std::string Trial::run(const Program &P, const Bytes &Expected) {
  writeFile(Stem + ".ptx", "// " + describeCommand(P) + "\n" + P.str());
  writeFile(Stem + ".in", toStringRef(P.InputData));
  Remarks.clear();
  raw_string_ostream RemarkStream(Remarks);
  Configuration Remarking = Config;
  Remarking.Options.Target.Remarks = &RemarkStream;
  Runner R(Remarking, Stem + ".ptx");
  Ending = R.run(P.launch());

  std::string Problem = R.Messages;
  if (Ending == Outcome::Done)
    Problem = sameBytes(R.Result.Outputs[1], Expected).message();
  if (Problem.empty() || Ending == Outcome::Unavailable)
    for (const char *Extension : {".ptx", ".in"})
      EXPECT_FALSE(sys::fs::remove(Stem + Extension));
  return Problem;
}

std::string Trial::save(Program P) {
  Outcome Original = Ending;
  // Removes what it can of Count instructions, keeping the labels.
  auto TryWithout = [&](size_t F, size_t End, size_t Count) {
    Program Smaller = P;
    for (size_t At : reverse(seq(End - std::min(End, Count), End)))
      if (!std::holds_alternative<Label>(P.Functions[F].Code[At].Meaning))
        erase(Smaller, {F, At});
    std::variant<Bytes, Place> Result = evaluate(Smaller);
    if (auto *Expected = std::get_if<Bytes>(&Result);
        Expected && Smaller.str() != P.str() &&
        !run(Smaller, *Expected).empty() && Ending == Original)
      P = std::move(Smaller);
  };
  if (std::getenv("PTX2IR_RANDOM_REDUCE"))
    for (size_t Count : {32, 8, 1, 1})
      for (size_t F : reverse(seq(P.Functions.size())))
        for (size_t End = P.Functions[F].Code.size(); End;
             End -= std::min(End, Count))
          TryWithout(F, End, Count);
  return run(P, std::get<Bytes>(evaluate(P))) + "\n" + describeCommand(P);
}

Verdict judge(const BackendInfo &Info, uint64_t Seed, const Program &P,
              const Bytes &Expected) {
  Trial Attempt(Info, Seed);
  std::string Problem = Attempt.run(P, Expected);
  bool WasFolded = Attempt.wasFolded();
  if (Attempt.ending() == Outcome::Unavailable)
    return {Verdict::Unavailable};
  if (Problem.empty())
    return {Verdict::Right, WasFolded};
  // To AMDGPU, a loop that a volatile read steers may look like a lock, and
  // only a whole wave can end from within a call.
  for (StringRef Refusal : {"error: this loop waits on memory",
                            "can't be inlined is not supported on AMDGPU"})
    if (StringRef(Problem).contains(Refusal))
      return {Verdict::Refused};
  return {Attempt.ending() == Outcome::Done ? Verdict::Wrong : Verdict::Faulted,
          WasFolded, Attempt.save(P)};
}

TEST(RandomPrograms, MatchTheHost) {
  Campaign{.Prefix = "PTX2IR_RANDOM",
           .Seeds = isLongMode() ? "1-1000" : "1-48",
           .Backends = "cpu,cpu-thread,sim,amdgpu-emu",
           .MinFolded = 0.85,
           .MaxRefused = 0.05}
      .run([](uint64_t Seed) {
        Program P = generate(Seed);
        Bytes Expected = repair(P);
        return [=](const BackendInfo &Info) {
          return judge(Info, Seed, P, Expected);
        };
      });
}

} // namespace
