//===- PrintTest.cpp - printf as AMD machine code -------------------------===//

#include "Runner.h"

#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Driver/Workspace.h"
#include "ptx2ir/Emulator/Emulator.h"
#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>
#include <gmock/gmock.h>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::test;

namespace {

constexpr const char *Kernel =
    PTX2IR_SOURCE_DIR "/test/Target/AMDGPU/Inputs/print.ptx";

/// One call of printf, as 256 bytes. They start with the addresses of the
/// format and of the values, and end with a bit for each word that is an
/// address, which the kernel makes absolute. Strings are stored from the back.
class Call {
public:
  template <typename... Types>
  Call(const char *Text, int32_t Count, const char *Format, Types... Values)
      : Text(Text), Count(Count) {
    add(Format);
    addAddress(sizeof...(Values) ? 16 : 0);
    (add(Values), ...);
    EXPECT_LE(Front, Back);
    std::memcpy(&Record[PointersAt], &Pointers, sizeof(Pointers));
  }

  std::string Text;
  int32_t Count;
  Bytes Record = Bytes(256, 0xcc);

private:
  template <typename T> void add(T Value) {
    Front = alignTo(Front, sizeof(Value));
    std::memcpy(&Record[Front], &Value, sizeof(Value));
    Front += sizeof(Value);
  }
  void add(const char *String) {
    if (!String)
      return addAddress(0);
    size_t Size = std::strlen(String) + 1;
    std::memcpy(&Record[Back -= Size], String, Size);
    addAddress(Back);
  }
  void addAddress(uint64_t Offset) {
    add(Offset);
    Pointers |= uint32_t(Offset != 0) << (Front / 8 - 1);
  }

  static constexpr size_t PointersAt = 252;
  size_t Front = 0, Back = PointersAt;
  uint32_t Pointers = 0;
};

/// Their number has no factor in common with the kernel's 12 ways to print.
std::vector<Call> getCalls() {
  const char *Null = nullptr;
  return {{"", -1, Null},
          {"", -2, "no values for %d\n"},
          {"", 0, ""},
          {"1234567\n", 0, "1234567\n"},
          {"123456\n", 0, "123456\n"},
          // With their zeros, these fill one packet, and a word more.
          {"abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrst\n", 0,
           "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrst\n"},
          {"abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstu\n", 0,
           "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstu\n"},
          {"-1 4294967295 ffffffff -5000000000 37777777777\n", 5,
           "%d %u %x %lld %o\n", -1, -1, -1, -5000000000LL, -1},
          {"-1 255 -32768 FFFF 18446744073709551615 -2\n", 6,
           "%hhd %hhu %hi %hX %zu %ld\n", 0x1ff, -1, 0x18000, -1, -1LL, -2LL},
          {"[+0042] [42   ] [ 42] [0x2a] [  007]\n", 5,
           "[%+05d] [%---5d] [% d] [%#x] [%5.3d]\n", 42, 42, 42, 42, 7},
          {"[   5] [6   ] [1.50] [1.500000]\n", 8,
           "[%*d] [%*d] [%.*f] [%.*f]\n", 4, 5, -4, 6, 2, 1.5, -1, 1.5},
          {"1.250000e+02 1E-10 0x1.8p+0 -inf 2.5 -0\n", 6,
           "%e %G %a %f %.1Lf %.f\n", 125.0, 1e-10, 1.5, -HUGE_VAL, 2.5, -0.0},
          {"A % [  B] 0x1234 (nil)\n", 5, "%c %c [%3.0c] %.9p %p\n", 0x141,
           int('%'), int('B'), 0x1234LL, 0LL},
          {"[          ab] 1 [abc] 2 [ab   ] 3\n", 6,
           "[%12s] %d [%.3s] %d [%-5s] %d\n", "ab", 1, "abcdefghijklmnop", 2,
           "ab", 3},
          {"[a   ] [] [long] 4\n", 6, "[%*.*s] [%.0s] [%2ls] %d\n", -4, 1,
           "abc", "x", "long", 4},
          {"100%d %s%% (null) (nu 9\n", 5, "%s %s %s %.3s %d\n", "100%d",
           "%s%%", Null, Null, 9},
          {"% %n %y %5% 8 %l\n", 1, "%% %n %y %5%% %d %l\n", 8},
          {"\xc3\xa9 \xff\n", 1, "\xc3\xa9 %s\n", "\xff"},
          {"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n", 16,
           "%d %d %d %d %d %d %d %d %d %d %d %d %d %d %d %d\n", 1, 2, 3, 4, 5,
           6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}};
}

/// A launch whose threads take turns at the calls, and what it must give.
struct Trial {
  Trial() {
    std::vector<Call> Calls = getCalls();
    for (unsigned Thread : seq(Grid.X * Block.X)) {
      const Call &C = Calls[Thread % Calls.size()];
      append_range(Records, C.Record);
      Counts.push_back(C.Count);
      Text += C.Text;
    }
  }

  void check(StringRef Printed, const Bytes &Returned) const {
    auto SortLines = [](StringRef Lines) {
      std::multiset<std::string> Sorted;
      for (StringRef Line : split(Lines, '\n'))
        Sorted.emplace(Line);
      return Sorted;
    };
    EXPECT_THAT(SortLines(Printed), testing::ContainerEq(SortLines(Text)));
    EXPECT_TRUE(sameBytes(Returned, toBytes(Counts)));
  }

  const Dim3 Grid = {3}, Block = {77};
  Bytes Records;
  std::vector<int32_t> Counts;
  std::string Text;
};

TEST(Print, GivesTheSameOnACpu) {
  Trial T;
  Runner R(findConfigurations({"cpu"}).front(), Kernel);
  ASSERT_EQ(R.run({.Grid = T.Grid,
                   .Block = T.Block,
                   .Arguments = {{KernelArgument::Input, T.Records},
                                 {KernelArgument::Output,
                                  Bytes(4 * T.Counts.size())}}}),
            Outcome::Done)
      << R.Messages;
  T.check(R.Printed, R.Result.Outputs[1]);
}

struct Build {
  std::string Name, Chip;
  unsigned OptLevel = 2;
  bool ByClang = false;

  friend std::ostream &operator<<(std::ostream &OS, const Build &B) {
    return OS << B.Name;
  }
};

Expected<std::string> compile(const Build &B) {
  Diagnostics Diags(errs());
  std::unique_ptr<ptx::Module> Source =
      ptx::readFiles(std::string(Kernel), Diags);
  Translator Compiler = cantFail(Translator::create(
      *Source,
      {.Triple = "amdgcn-amd-amdhsa", .CPU = B.Chip, .OptLevel = B.OptLevel},
      Diags));
  LLVMContext Context;
  std::unique_ptr<Module> M = Compiler.translate({}, Context);
  if (!M)
    return createStringError("the kernel is refused");
  if (!B.ByClang)
    return Compiler.emit(*M, CodeFormat::Object);

  Workspace Files;
  std::string IR = cantFail(
      Files.write("print.ll", cantFail(Compiler.emit(*M, CodeFormat::Text))));
  if (Error E =
          Files
              .build("print.hsaco", {PTX2IR_CLANG, "--target=amdgcn-amd-amdhsa",
                                     "-mcpu=" + B.Chip, "-nogpulib", "-O3", IR})
              .takeError())
    return E;
  return Files.read("print.hsaco");
}

class PrintOn : public testing::TestWithParam<Build> {};

TEST_P(PrintOn, ServesBothKindsOfBuffer) {
  Expected<std::string> Object = compile(GetParam());
  ASSERT_TRUE(bool(Object)) << toString(Object.takeError());
  for (auto Layout :
       {emu::HostcallLayout::Stacks, emu::HostcallLayout::Phases}) {
    Trial T;
    Bytes Returned(4 * T.Counts.size());
    std::string Printed;
    raw_string_ostream OS(Printed);
    Expected<uint64_t> Run =
        emu::run(*Object, "print",
                 {.Grid = T.Grid,
                  .Group = T.Block,
                  .Arguments = {emu::Buffer{T.Records}, emu::Buffer{Returned}},
                  .Output = &OS,
                  .Hostcalls = Layout});
    ASSERT_TRUE(bool(Run)) << toString(Run.takeError());
    T.check(Printed, Returned);
  }
}

INSTANTIATE_FOR(PrintOn, (std::vector<Build>{
                             {"gfx1100", "gfx1100"},
                             {"gfx1201", "gfx1201"},
                             {"gfx90a", "gfx90a"},
                             {"gfx942", "gfx942:xnack+"},
                             {"gfx11_generic", "gfx11-generic"},
                             {"gfx1100_O0", "gfx1100", 0},
                             {"gfx1201_clang", "gfx1201", 2, true},
                             {"gfx942_clang", "gfx942:xnack-", 2, true}}));

} // namespace
