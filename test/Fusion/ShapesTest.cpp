//===- ShapesTest.cpp - The compiler and the simulator fuse alike ---------===//
//
// Each has its own reading of the rule. These are random tangles of products,
// sums, copies, guards and branches over a few registers.
//
//===----------------------------------------------------------------------===//

#include "Campaign.h"
#include "Dice.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::random;
using namespace ptx2ir::test;

namespace {

constexpr unsigned Shapes = 100, Threads = 32, Registers = 6, Results = 2;

std::string printOperation(Dice &D, StringRef Ftz) {
  auto Reg = [&] { return "%f" + std::to_string(D.below(Registers)); };
  // A negation or a copy has one source, and the rest two.
  StringRef Name = D.pick<StringRef>(
      {"mul", "mul", "mul", "mul", "mul", "add", "add", "add", "sub", "sub",
       "neg", "mov", "max", "add.rn", "div.approx", "div.full", "div.rn"});
  std::string Text = D.percent(5) ? "@%odd " : "";
  Text += Name;
  if (Name != "mov")
    Text += D.percent(5) ? ".ftz" : Ftz;
  Text += ".f32 " + Reg();
  Text += ", " + Reg();
  if (Name != "neg" && Name != "mov")
    Text += ", " + (D.percent(20) ? "0f40400000" : Reg());
  return Text + ";\n";
}

/// A loop that runs twice, with a branch over part of it.
std::string printShape(Dice &D, unsigned Index) {
  StringRef Ftz = D.percent(30) ? ".ftz" : "";
  std::vector<std::string> Lines(4 + D.below(8));
  for (std::string &Line : Lines)
    Line = printOperation(D, Ftz);
  auto Surround = [&](StringRef Before, StringRef After) {
    unsigned First = D.below(Lines.size());
    Lines[First].insert(0, Before);
    Lines[First + D.below(Lines.size() - First)] += After;
  };
  if (D.percent(25))
    Surround("@%odd bra over;\n", "over:\n");
  if (D.percent(25))
    Surround("again:\n", "not.pred %more, %more; @%more bra again;\n");

  std::string Text = "{ setp.eq.u64 %more, %in, 0;\n";
  for (unsigned N : seq(Registers))
    Text += formatv("ld.f32 %f{0}, [%in+{1}];\n", N, 4 * Threads * N);
  for (const std::string &Line : Lines)
    Text += Line;
  for (unsigned N : seq(Results))
    Text += formatv("st.f32 [%out+{0}], %f{1};\n",
                    4 * Threads * (Index * Results + N), N);
  return Text + "}\n";
}

std::string printKernel(Dice &D) {
  std::string Text = R"(.version 8.0 .target sm_80 .address_size 64
.entry shapes(.param .u64 inputs, .param .u64 outputs) {
.reg .b64 %in, %out; .reg .b32 %t; .reg .f32 %f<6>; .reg .pred %odd, %more;
ld.param.u64 %in, [inputs]; ld.param.u64 %out, [outputs];
mov.u32 %t, %tid.x;
mad.wide.u32 %in, %t, 4, %in; mad.wide.u32 %out, %t, 4, %out;
and.b32 %t, %t, 1; setp.ne.u32 %odd, %t, 0;
)";
  for (unsigned Index : seq(Shapes))
    Text += printShape(D, Index);
  return Text + "}\n";
}

Bytes run(StringRef Backend, bool Fmad, const std::string &Path,
          const std::vector<uint32_t> &Inputs) {
  Configuration Config = findConfigurations(Backend).front();
  Config.Options.Target.Fmad = Fmad;
  Runner R(Config, Path);
  KernelLaunch Launch{.Block = {Threads}};
  Launch.Arguments = {
      {KernelArgument::Input, toBytes(Inputs)},
      {KernelArgument::Output, Bytes(4 * Threads * Shapes * Results)}};
  EXPECT_EQ(R.run(Launch), Outcome::Done) << R.Messages;
  return R.Result.Outputs.at(1);
}

TEST(FusionShapes, AgreeWithTheSimulator) {
  for (uint64_t Seed :
       chooseSeeds("PTX2IR_FUSION", isLongMode() ? "1-200" : "1-4")) {
    Dice D(Seed);
    std::string Path =
        formatv(PTX2IR_BINARY_DIR "/test/Fusion/shapes-{0}.ptx", Seed);
    SCOPED_TRACE(Path);
    writeFile(Path, printKernel(D));
    // Numbers from 1/2 to 2, of either sign.
    std::vector<uint32_t> Inputs(Threads * Registers);
    for (uint32_t &Input : Inputs)
      Input = 0x3f000000 | (D.bits() & 0x80ffffff);

    Bytes Expected = run("sim", true, Path, Inputs);
    ASSERT_NE(Expected, run("sim", false, Path, Inputs));
    ASSERT_TRUE(sameBytes(run("cpu", true, Path, Inputs), Expected));
    EXPECT_FALSE(sys::fs::remove(Path));
  }
}

} // namespace
