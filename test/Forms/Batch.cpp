//===- Batch.cpp - A generated kernel that tries many forms ---------------===//

#include "Batch.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace ptx2ir::forms {

Batch::Batch(const BatchOptions &Options)
    : Options(Options), Chance(Options.Seed), On(Options.Threads, true) {
  for (unsigned I = 0; I != BlobBytes; ++I)
    Blob.push_back(Chance());
  // The threads that have the edge values, or all values, always take part.
  unsigned First =
      Options.Threads > ExhaustiveThreads ? ExhaustiveThreads : EdgeThreads;
  if (Options.Where != Placement::Straight && Options.WholeWarps)
    for (unsigned T = 0; T < Options.Threads; ++T)
      On[T] = T / WarpSize % 7 != 5;
  else if (Options.Where != Placement::Straight)
    for (unsigned T = First; T < Options.Threads; ++T)
      On[T] = T / BlockThreads % 2 && T % 8 ? On[T - 1] : !oneIn(4);
  prepare("mov.pred %on, " + input("on", 1, [&](unsigned T) { return On[T]; }) +
          ";");
}

std::string Batch::declareRegister(unsigned Bits) {
  std::string Name = "%v" + utostr(RegisterBits.size());
  RegisterBits[Name] = Bits;
  Prologue += formatv("  .reg .{0} {1};\n",
                      Bits == 1 ? "pred" : "b" + utostr(Bits), Name);
  return Name;
}

std::string Batch::input(const Twine &Key, unsigned Bits,
                         function_ref<uint64_t(unsigned)> Value) {
  std::string &Name = Inputs[(Key + "/" + Twine(Bits)).str()];
  if (!Name.empty())
    return Name;
  Name = declareRegister(Bits);
  unsigned Size = Bits == 1 ? 4 : Bits / 8;
  std::string Address = formatv("[%in{0}+{1}]", Size, Input.size());
  if (Bits == 1)
    Prologue += formatv("  ld.global.b32 %x, {0}; setp.ne.b32 {1}, %x, 0;\n",
                        Address, Name);
  else
    Prologue += formatv("  ld.global.b{0} {1}, {2};\n", Bits, Name, Address);
  for (unsigned Thread = 0; Thread != Options.Threads; ++Thread) {
    uint64_t V = Columns[Name].emplace_back(Value(Thread));
    for (unsigned Byte = 0; Byte != Size; ++Byte)
      Input.push_back(V >> 8 * Byte);
  }
  return Name;
}

std::string Batch::input(ptx::Type Ty, unsigned Position, unsigned Bits) {
  unsigned Width = bitWidth(Ty);
  if (Width == 128) {
    std::string Low = input(ptx::Type::B64, Position);
    std::string High = input(ptx::Type::U64, Position),
                Name = declareRegister(128);
    Prologue += formatv("  mov.b128 {0}, {{{1}, {2}};\n", Name, Low, High);
    return Name;
  }
  Column Values;
  return input(spelling(Ty) + "." + Twine(Position), Bits ? Bits : Width,
               [&](unsigned Thread) {
                 if (Values.empty())
                   Values =
                       makeColumn(Ty, Position, Options.Threads,
                                  Options.Seed + xxh3_64bits(spelling(Ty)));
                 // What lies above the type in a wider register must not count.
                 return Values[Thread] | (Bits > Width ? Chance() << Width : 0);
               });
}

uint64_t Batch::noise(unsigned Bytes) {
  auto [It, IsNew] = Noise.try_emplace(Bytes, Input.size());
  if (IsNew)
    std::generate_n(std::back_inserter(Input), Bytes * Options.Threads,
                    std::ref(Chance));
  return It->second;
}

std::string Batch::fresh(unsigned Bits) {
  std::string Name = declareRegister(Bits);
  if (Bits == 1)
    emit("mov.pred {0}, 0;", Name);
  else if (Bits == 8)
    emit("cvt.u8.u32 {0}, 90;", Name);
  else if (Bits == 128)
    emit("mov.b128 {0}, {{90, 90};", Name);
  else
    emit("mov.b{0} {1}, 90;", Bits, Name);
  return Name;
}

void Batch::declare(StringRef Text) {
  if (!StringRef(Declarations).contains(Text))
    Declarations += (Text + "\n").str();
}

void Batch::prepare(StringRef Text) {
  if (!StringRef(Prologue).contains(Text))
    Prologue += ("  " + Text + "\n").str();
}

void Batch::beginTrial(StringRef Name) {
  Trials.push_back({"  // " + Name.str() + "\n"});
}

void Batch::test(StringRef Instruction) {
  emit("{0}{1}", Options.Where == Placement::Guard ? "@%on " : "", Instruction);
}

std::string Batch::cell(unsigned Bytes) {
  Trials.back().Outputs.push_back({OutputBytes, Bytes});
  OutputBytes += Bytes * Options.Threads;
  return formatv("%out{0}+{1}", Bytes, Trials.back().Outputs.back().Offset);
}

void Batch::output(StringRef Register) {
  unsigned Bits = RegisterBits.lookup(Register);
  if (Bits == 1)
    emit("selp.b32 %x, 1, 0, {0}; st.global.b8 [{1}], %x;", Register, cell(1));
  else
    emit("st.global.b{0} [{1}], {2};", Bits, cell(Bits / 8), Register);
}

std::string Batch::text() const {
  std::string Text = formatv(
      R"(.version {5}
.target {4}
.address_size 64
.const .align 32 .b8 table[] = {{{0}};
{1}
.entry trials(.param .u64 in, .param .u64 out, .param .align 32 .b8 blob[{2}]){6} {{
  .reg .b32 %t, %i, %x;
  .reg .b64 %in<129>, %out<129>;
  .reg .pred %on;
  ld.param.u64 %in0, [in]; cvta.to.global.u64 %in0, %in0;
  ld.param.u64 %out0, [out]; cvta.to.global.u64 %out0, %out0;
  mov.u32 %t, %tid.x; mov.u32 %x, %ctaid.x; mad.lo.u32 %i, %x, {3}, %t;
)",
      join(map_range(Blob, [](uint8_t Byte) { return utostr(Byte); }), ","),
      Declarations, BlobBytes, blockThreads(), Options.Target, Options.Version,
      Options.Uniform ? " .reqntid 1" : "");
  for (unsigned Size = 1; Size <= 128; Size *= 2)
    Text += formatv("  mad.wide.u32 %in{0}, %i, {0}, %in0;"
                    " mad.wide.u32 %out{0}, %i, {0}, %out0;\n",
                    Size);
  Text += Prologue;
  if (Options.Where == Placement::Branch)
    Text += "  @!%on bra done;\n";
  for (const Trial &T : Trials)
    Text += T.Text;
  // Without this, the lanes that branch would simply have exited.
  return Text +
         formatv("done:\n  st.global.b32 [%out4+{0}], %i;\n}\n", OutputBytes)
             .str();
}

KernelLaunch Batch::launch() const {
  return {.Grid = {Options.Threads / blockThreads()},
          .Block = {blockThreads()},
          .Arguments = {{KernelArgument::Input, Input},
                        {KernelArgument::Output,
                         Bytes(OutputBytes + 4 * Options.Threads)},
                        {KernelArgument::Value, Blob}},
          .Cluster =
              Options.InClusters ? std::optional(Dim3{1}) : std::nullopt};
}

std::string Batch::describeInputs(const Trial &T, unsigned Thread) const {
  SmallVector<StringRef> Words;
  SplitString(T.Text, Words, " \n,;{}[]!-.|");
  std::string Text;
  for (StringRef Word : Words)
    if (auto It = Columns.find(Word); It != Columns.end())
      Text += formatv(" {0}={1:x}", Word, It->second[Thread]);
  return Text;
}

std::vector<std::string> Batch::compare(const Bytes &Expected,
                                        const Bytes &Actual) const {
  std::vector<std::string> Reports;
  for (const Trial &T : Trials)
    for (auto [Index, Out] : enumerate(T.Outputs)) {
      auto Start = Expected.begin() + Out.Offset;
      auto End = Start + Out.Bytes * Options.Threads;
      auto At = std::mismatch(Start, End, Actual.begin() + Out.Offset).first;
      if (At == End)
        continue;
      unsigned Thread = (At - Start) / Out.Bytes;
      auto Show = [&](ArrayRef<uint8_t> Data) {
        Data = Data.slice(Out.Offset + Thread * Out.Bytes, Out.Bytes);
        return toHex(to_vector(reverse(Data)), /*LowerCase=*/true);
      };
      Reports.push_back(formatv("{0}  output {1} of thread {2} is 0x{3}, but "
                                "0x{4} was expected;{5}\n",
                                T.Text, Index, Thread, Show(Actual),
                                Show(Expected), describeInputs(T, Thread)));
      break;
    }
  if (Reports.empty() && Expected != Actual)
    Reports.push_back("the stores after the trials differ\n");
  return Reports;
}

} // namespace ptx2ir::forms
