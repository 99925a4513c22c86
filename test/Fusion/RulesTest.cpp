//===- RulesTest.cpp - Each rule of --fmad=true, on every back end --------===//
//
// %a and %b are just over 1, so that the last term of their product is lost in
// rounding. In f32, (1 + 2^-12)^2 - 1 is 2^-11 + 2^-24 if it is fused, and
// otherwise 2^-11.
//
//===----------------------------------------------------------------------===//

#include "Campaign.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::test;

namespace {

struct Format {
  StringRef Name;
  unsigned Width;
  uint64_t NearOne, One, Fused, Rounded;
};
constexpr Format F16 = {"f16", 16, 0x3c10, 0x3c00, 0x2808, 0x2800};
constexpr Format F16x2 = {"f16x2",    32,         0x3c103c10,
                          0x3c003c00, 0x28082808, 0x28002800};
constexpr Format BF16 = {"bf16", 16, 0x3f88, 0x3f80, 0x3e04, 0x3e00};
constexpr Format F32 = {"f32",      32,         0x3f800800,
                        0x3f800000, 0x3a000400, 0x3a000000};
constexpr Format F32x2 = {"f32x2",
                          64,
                          0x3f8008003f800800,
                          0x3f8000003f800000,
                          0x3a0004003a000400,
                          0x3a0000003a000000};
constexpr Format F64 = {"f64",
                        64,
                        0x3ff0000002000000,
                        0x3ff0000000000000,
                        0x3e50000001000000,
                        0x3e50000000000000};

struct Rule {
  const Format &In;
  /// Leaves its result in %r. `T` is the type, `keep %x` stores a register, and
  /// %yes and %no are predicates.
  StringRef Code;
  uint64_t Result;
  /// If not, a GPU may give something else, at least for a translation.
  bool IsSettled = true;
};

Rule fused(const Format &In, StringRef Code) { return {In, Code, In.Fused}; }
Rule rounded(const Format &In, StringRef Code) {
  return {In, Code, In.Rounded};
}
Rule unsettled(const Format &In, StringRef Code) {
  return {In, Code, In.Rounded, false};
}

/// What is left of a product when its rounded self is taken away.
constexpr uint64_t Residue = 0x33800000, Sign = 0x80000000;

const Rule Rules[] = {
    fused(F32, "mul.T %p, %a, %b; sub.T %r, %p, %one;"),
    fused(F64, "mul.T %p, %a, %b; sub.T %r, %p, %one;"),
    fused(F16, "mul.T %p, %a, %b; sub.T %r, %p, %one;"),
    fused(F16x2, "mul.T %p, %a, %b; sub.T %r, %p, %one;"),
    fused(BF16, "mul.T %p, %a, %b; sub.T %r, %p, %one;"),
    fused(F32x2, "mul.T %p, %a, %b; sub.T %r, %p, %one;"),
    {F32, "mul.T %p, %a, %b; sub.T %r, %one, %p;", F32.Fused | Sign},
    fused(F32, "mul.T %p, %a, %b; neg.T %q, %one; add.sat.T %r, %q, %p;"),
    fused(F32, "mul.ftz.T %p, %a, %b; sub.ftz.T %r, %p, %one;"),
    fused(F32, "mul.T %p, %a, %b; add.T %q, %p, %a; keep %q;"
               "sub.T %r, %p, %one;"),

    // Registers that change on the way, and labels that nothing names.
    fused(F32, "mul.T %a, %a, %b; mov.b32 %b, 0; unused: sub.T %r, %a, %one;"),
    fused(F32, "mul.T %p, %a, %b; sub.T %r, %p, %one; mov.b32 %p, %a;"
               "keep %p;"),
    fused(F32, "mul.T %p, %a, %b; sub.T %r, %p, %one; @%yes bra on;"
               "keep %a; on: mov.b32 %p, %a; keep %p;"),

    // Copies and negations.
    fused(F32, "mul.T %p, %a, %b; mov.b32 %q, %p; sub.T %r, %q, %one;"),
    fused(F32, "mul.T %p, %a, %b; neg.T %p, %p; neg.T %q, %one;"
               "sub.T %r, %q, %p;"),
    fused(F64, "mul.T %p, %a, %b; neg.T %p, %p; neg.T %q, %one;"
               "sub.T %r, %q, %p;"),
    fused(F16, "mul.T %p, %a, %b; mov.b16 %q, %p; sub.T %r, %q, %one;"),
    fused(F64, "mul.T %p, %a, %b; cvt.T.T %q, %p; sub.T %r, %q, %one;"),
    fused(F32, "mul.ftz.T %p, %a, %b; neg.T %q, %p; neg.T %p, %q;"
               "sub.ftz.T %r, %p, %one;"),
    rounded(F32, "mul.ftz.T %p, %a, %b; neg.T %q, %p; neg.ftz.T %p, %q;"
                 "sub.ftz.T %r, %p, %one;"),
    rounded(F32, "mul.T %p, %a, %b; neg.T %q, %p; keep %q;"
                 "sub.T %r, %p, %one;"),

    // Other uses count only if they are live.
    rounded(F32, "mul.T %p, %a, %b; keep %p; sub.T %r, %p, %one;"),
    rounded(F32, "mul.T %p, %a, %b; add.T %q, %p, %p; keep %q;"
                 "sub.T %r, %p, %one;"),
    rounded(F32, "mul.T %p, %a, %b; add.rn.T %q, %p, %a; keep %q;"
                 "sub.T %r, %p, %one;"),
    rounded(F32, "mul.T %p, %a, %b; sub.T %r, %p, %one; @%no bra on; keep %p;"
                 "on:"),
    fused(F32, "mul.T %p, %a, %b; max.T %q, %p, %a; abs.T %q, %q;"
               "sub.T %r, %p, %one;"),
    fused(F32, "again: mul.T %p, %a, %b; max.T %q, %q, %p; sub.T %r, %p, %one;"
               "keep %r; @%no bra again;"),

    // Modifiers.
    rounded(F32, "mul.rn.T %p, %a, %b; sub.T %r, %p, %one;"),
    rounded(F64, "mul.T %p, %a, %b; sub.rn.T %r, %p, %one;"),
    rounded(F32, "mul.ftz.T %p, %a, %b; sub.T %r, %p, %one;"),
    rounded(F32, "mul.T %p, %a, %b; sub.ftz.T %r, %p, %one;"),
    {F32, "mul.sat.T %p, %a, %b; sub.T %r, %p, %one;", 0},
    fused(F32x2, "mul.rn.T %p, %a, %b; sub.T %r, %p, %one;"),
    fused(F32x2, "mul.rz.T %p, %a, %b; sub.rz.T %r, %p, %one;"),
    rounded(F32x2, "mul.rz.T %p, %a, %b; sub.rn.T %r, %p, %one;"),

    // Two products.
    {F32, "mul.T %p, %a, %b; mul.T %q, %a, %a; sub.T %r, %p, %q;", Residue},
    {F32, "mul.T %q, %a, %a; mul.T %p, %a, %b; sub.T %r, %p, %q;", Residue},
    {F32, "mul.T %p, %a, %b; mul.T %q, %a, %a; keep %p; sub.T %r, %p, %q;",
     Residue | Sign},
    {F32,
     "mul.T %p, %a, %b; mul.T %q, %a, %a; sub.T %r, %p, %q;"
     "add.T %p, %p, %one; keep %p;",
     Residue | Sign},
    rounded(F32, "mul.T %p, %a, %b; mul.T %q, %a, %a; add.T %q, %p, %q;"
                 "keep %q; sub.T %r, %p, %one;"),
    {F32,
     "mul.T %p, %a, %b; mul.T %q, %a, %a; sub.T %r, %p, %q;"
     "add.T %p, %p, %q; keep %p;",
     Residue},
    // A product that is passed over was still fused into the sums before.
    fused(F32, "mul.T %p, %a, %b; mul.T %q, %a, %a; sub.T %r, %p, %one;"
               "add.T %a, %p, %q; keep %a; sub.T %a, %p, %q; keep %a;"),
    rounded(F32,
            "mul.T %p, %a, %b; mul.T %q, %a, %a; add.T %a, %p, %q; keep %a;"
            "sub.T %r, %p, %one; sub.T %a, %p, %q; keep %a;"),

    // Guards and hidden branches.
    {F32, "mul.T %p, %a, %b; @%yes sub.T %r, %p, %one;", F32.Fused, false},
    unsettled(F32, "@%yes mul.T %p, %a, %b; sub.T %r, %p, %one;"),
    unsettled(F32, "mul.T %p, %a, %b; @%no mov.b32 %p, %a;"
                   "sub.T %r, %p, %one;"),
    unsettled(F32, "mul.T %p, %a, %b; @%yes keep %a; sub.T %r, %p, %one;"),
    rounded(F32, "mul.T %p, %a, %b; div.rn.T %q, %a, %b; keep %q;"
                 "sub.T %r, %p, %one;"),
    fused(F32, "mul.T %p, %a, %b; sqrt.approx.T %q, %a; keep %q;"
               "sub.T %r, %p, %one;"),

    // Quotients. 1/3 rounds to (1 + 2^-25) / 3.
    {F32, "mul.T %a, %one, 3.0; div.full.T %p, %a, 3.0; sub.T %r, %p, %one;",
     0x33000000},
    {F32,
     "mul.T %a, %one, 3.0; mov.f32 %q, 3.0; div.approx.T %p, %a, %q;"
     "sub.T %r, %p, %one;",
     0x33000000},
    {F32, "mul.T %a, %one, 3.0; div.rn.T %p, %a, 3.0; sub.T %r, %p, %one;", 0},
    // The quotient is 2^-127, which would be flushed.
    {F32,
     "mul.ftz.T %a, %one, 0f00800000; add.T %b, %one, %one; keep %a;"
     "div.approx.ftz.T %p, %a, %b; add.ftz.T %r, %p, %a;",
     0x00c00000},
    {F32,
     "mul.ftz.T %a, %one, 0f00800000; add.T %b, %one, %one; keep %a;"
     "div.full.ftz.T %p, %a, %b; add.ftz.T %r, %p, %a;",
     0x00c00000},

    // A NaN factor comes through as it is, before a NaN addend.
    {F64,
     "or.b64 %b, %b, 0x7ff0000000000000; or.b64 %q, %one, 0xfff8000000000001;"
     "mul.T %p, %a, %b; sub.T %r, %q, %p;",
     0x7ff8000002000000},

    unsettled(F32, "mul.T %p, %a, %b; @%no bra on; keep %a;"
                   "on: sub.T %r, %p, %one;"),
};

std::string replaceAll(StringRef Pattern, StringRef With, std::string Text) {
  for (Regex Finder(Pattern); Finder.match(Text);)
    Text = Finder.sub(With, Text);
  return Text;
}

/// Rule N has three words of the input, and word N of the output.
std::string printKernel() {
  std::string Text = R"(.version 8.7 .target sm_100 .address_size 64
.global .b64 kept;
.entry rules(.param .u64 inputs, .param .u64 outputs) {
  .reg .b64 %in, %out; .reg .pred %yes, %no;
  ld.param.u64 %in, [inputs]; ld.param.u64 %out, [outputs];
  setp.ne.u64 %yes|%no, %in, 0;
)";
  for (auto [N, R] : enumerate(Rules)) {
    std::string Code = replaceAll(
        "keep (%[a-z]+)",
        formatv(R"(st.volatile.global.b{0} [kept], \1)", R.In.Width).str(),
        replaceAll("T", R.In.Name, R.Code.str()));
    Text += formatv(R"({{ .reg .b{0} %a, %b, %one, %p, %q, %r;
  ld.b{0} %a, [%in+{1}]; ld.b{0} %b, [%in+{2}]; ld.b{0} %one, [%in+{3}];
  {4}
  st.b{0} [%out+{5}], %r; }
)",
                    R.In.Width, 24 * N, 24 * N + 8, 24 * N + 16, Code, 8 * N);
  }
  return Text + "}\n";
}

using FusionRules = BackendTest;

TEST_P(FusionRules, Hold) {
  SmallString<64> Path;
  ASSERT_FALSE(sys::fs::createTemporaryFile("rules", "ptx", Path));
  scope_exit Remove([&] { EXPECT_FALSE(sys::fs::remove(Path)); });
  random::writeFile(Path.str().str(), printKernel());

  std::vector<uint64_t> Inputs;
  for (const Rule &R : Rules)
    append_values(Inputs, R.In.NearOne, R.In.NearOne, R.In.One);
  Configuration Config = GetParam();
  Config.Options.Target.Fmad = true;
  Runner Run(Config, Path.str().str());
  KernelLaunch Launch;
  Launch.Arguments = {{KernelArgument::Input, toBytes(Inputs)},
                      {KernelArgument::Output, Bytes(8 * std::size(Rules))}};
  ASSERT_EQ(Run.run(Launch), Outcome::Done) << Run.Messages;

  StringRef Backend = Config.Info->Name;
  bool IsLeftToPtxas = Backend.starts_with("cuda") || Backend == "nvptx-sim";
  // At -O0, LLVM puts a `mov` after each product.
  bool AddsCopies = IsLeftToPtxas && Config.Options.Target.OptLevel == 0;
  auto Applies = [&](const Rule &R) {
    return (R.IsSettled || !IsLeftToPtxas) && (&R.In != &F32x2 || !AddsCopies);
  };
  for (auto [N, R] : enumerate(Rules))
    if (Applies(R))
      EXPECT_EQ(support::endian::read64le(&Run.Result.Outputs[1][8 * N]),
                R.Result)
          << R.In.Name.str() << ": " << R.Code.str();
}

INSTANTIATE_FOR_BACKENDS(FusionRules);

} // namespace
