//===- CopyBatch.cpp - Many tensor copies in one launch -------------------===//

#include "CopyBatch.h"
#include "Tensor.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <random>

using namespace llvm;

namespace ptx2ir::test {

void TensorMapTest::SetUp() {
  StringRef Name = GetParam().Info->Name;
  if (Name == "hip" || Name.starts_with("amdgpu"))
    GTEST_SKIP() << "AMD GPUs have no tensor copies";
  BackendTest::SetUp();
}

Outcome TensorMapTest::run(StringRef Module, const KernelLaunch &Launch,
                           StringRef Target) {
  Messages.clear();
  std::string Text = formatv(".version 9.0\n.target {0}\n.address_size 64\n{1}",
                             Target, Module);
  return runText(GetParam(), Text, Launch, Result, Messages);
}

Bytes makeElements(ptx2ir_tensor_type Type, size_t Size, unsigned Seed) {
  unsigned Bits = std::max(bitsOf(Type), 8U);
  uint64_t Sign = uint64_t(1) << (Bits - 1);
  uint64_t Infinity = Type == PTX2IR_TENSOR_F16    ? 0x7c00
                      : Type == PTX2IR_TENSOR_BF16 ? 0x7f80
                      : Type == PTX2IR_TENSOR_F64  ? 0x7ff0000000000000
                                                   : 0x7f800000;
  uint64_t Normal = Infinity & -Infinity;
  // The last two are ties between numbers of tf32.
  uint64_t Edges[] = {0,
                      1,
                      2,
                      Sign - 1,
                      Infinity,
                      Infinity - 1,
                      Infinity + 1,
                      Normal,
                      Normal + 1,
                      Normal - 1,
                      0x3f801000,
                      0x3f803000};
  std::mt19937_64 Random(Seed);
  Bytes Data(Size);
  for (size_t At = 0; At != Size; At += Bits / 8) {
    uint64_t Value = Random();
    if (Bits > 8 && Random() % 2)
      Value = Edges[Random() % std::size(Edges)] | (Value & Sign);
    std::memcpy(&Data[At], &Value, Bits / 8);
  }
  return Data;
}

namespace {
/// What a block reads of its copy. The kernel has the words after the map in
/// `%w0` and up.
struct alignas(128) Job {
  ptx2ir_tensor_map Map;
  uint32_t Form, Tensor, Tile, TileBytes, Start, Expected, IsMadeOnDevice;
  int32_t At[5];
  uint32_t Offsets[3];
  uint32_t Rank, Type, Interleave, Swizzle, Atomicity, Fill;
  uint32_t Box[5], Dims[5], Steps[5], Strides[4];
};

class Batch {
public:
  explicit Batch(ArrayRef<TensorCopy> Copies);

  std::string makeKernel(bool IsHopper) const;
  KernelLaunch makeLaunch() const;

  std::vector<const TensorCopy *> Copies;
  std::vector<Job> Jobs;
  Bytes Tensors, Tiles, ExpectedTensors, ExpectedTiles;

private:
  void add(const TensorCopy &C, bool IsMadeOnDevice);

  std::vector<std::string> Forms;
};
} // namespace

constexpr unsigned JobWords = offsetof(Job, Strides[4]) / 4 - 32;
#define WORD(Field, Index)                                                     \
  ("%w" + utostr(offsetof(Job, Field) / 4 - 32 + (Index)))

static std::string printCopy(const TensorCopy &C) {
  std::vector<std::string> At, Offsets;
  for (size_t I : seq(C.At.size()))
    At.push_back(WORD(At, I));
  for (size_t I : seq(C.Offsets.size()))
    Offsets.push_back("%h" + utostr(I));
  std::string Tensor = "[%job, {" + join(At, ", ") + "}]";
  if (!C.loads())
    return C.name() + " " + Tensor + ", [%box];";
  return C.name() + " [%box], " + Tensor + ", [barrier]" +
         (Offsets.empty() ? ";" : ", {" + join(Offsets, ", ") + "};");
}

/// Fills `scratch` with the job's map, one field at a time.
static std::string printReplacements(bool IsHopper) {
  auto Replace = [](StringRef Field, const Twine &Operands) {
    return formatv(
               "tensormap.replace.tile.{0}.shared::cta.b1024 [scratch], {1};\n",
               Field, Operands)
        .str();
  };
  std::string Text = Replace("global_address.b64", "%tensor") +
                     Replace("rank.b32", WORD(Rank, 0));
  for (unsigned I : seq(5)) {
    Text += Replace("box_dim.b32", utostr(I) + ", " + WORD(Box, I)) +
            Replace("global_dim.b32", utostr(I) + ", " + WORD(Dims, I)) +
            Replace("element_stride.b32", utostr(I) + ", " + WORD(Steps, I));
    if (I != 4)
      Text += "cvt.u64.u32 %at, " + WORD(Strides, I) + ";\n" +
              Replace("global_stride.b64", utostr(I) + ", %at");
  }
  // These take only constants.
  auto Choose = [&](StringRef Field, const std::string &Word, unsigned Count) {
    for (unsigned I : seq(Count))
      Text += formatv("setp.eq.u32 %p, {0}, {1}; @%p {2}", Word, I,
                      Replace(Field, utostr(I)));
  };
  Choose("elemtype.b32", WORD(Type, 0), IsHopper ? 13 : 16);
  Choose("interleave_layout.b32", WORD(Interleave, 0), 3);
  Choose("swizzle_mode.b32", WORD(Swizzle, 0), IsHopper ? 4 : 5);
  Choose("swizzle_atomicity.b32", WORD(Atomicity, 0), IsHopper ? 0 : 4);
  Choose("fill_mode.b32", WORD(Fill, 0), 2);
  return Text;
}

std::string Batch::makeKernel(bool IsHopper) const {
  std::string Loads, Copy;
  for (unsigned I : seq(JobWords))
    Loads += formatv("ld.global.u32 %w{0}, [%job+{1}];\n", I, 128 + 4 * I);
  for (unsigned I : seq(3))
    Loads += formatv("cvt.u16.u32 %h{0}, {1};\n", I, WORD(Offsets, I));
  for (auto [I, Form] : enumerate(Forms))
    Copy += formatv("setp.eq.u32 %p, %w0, {0}; @%p {1}\n", I, Form);
  return formatv(R"(
.entry k(.param .u64 jobs, .param .u64 tensors, .param .u64 tiles) {{
  .shared .align 1024 .b8 tile[24576];
  .shared .align 128 .b8 scratch[128];
  .shared .b64 barrier;
  .reg .pred %p, %follows; .reg .b16 %h<3>; .reg .b32 %w<{0}>, %t, %i, %box, %x<4>;
  .reg .b64 %job, %tensor, %tile, %at;
  mov.u32 %t, %tid.x; mov.u32 %i, %ctaid.x; setp.ne.u32 %follows, %t, 0;
  ld.param.u64 %job, [jobs]; mad.wide.u32 %job, %i, {1}, %job;
  {2}
  ld.param.u64 %tensor, [tensors]; mad.wide.u32 %tensor, %w1, 1, %tensor;
  ld.param.u64 %tile, [tiles]; mad.wide.u32 %tile, %w2, 1, %tile;

  shl.b32 %i, %t, 4;
fill:
  mad.wide.u32 %at, %i, 1, %tile; mov.u32 %box, tile; add.u32 %box, %box, %i;
  ld.global.v4.u32 {{%x0, %x1, %x2, %x3}, [%at];
  st.shared.v4.u32 [%box], {{%x0, %x1, %x2, %x3};
  add.u32 %i, %i, 512; setp.lt.u32 %p, %i, %w3; @%p bra fill;

  setp.ne.u32 %p, %w6, 0; @%p bra make;
  @!%follows tensormap.replace.tile.global_address.global.b1024.b64 [%job], %tensor;
  fence.proxy.tensormap::generic.release.gpu;
  bra made;
make:
  mov.u32 %box, scratch; mad.lo.u32 %box, %t, 4, %box; st.shared.u32 [%box], 0;
  bar.warp.sync -1;
  @%follows bra publish;
  {3}
publish:
  tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%job], [scratch], 128;
made:
  @!%follows mbarrier.init.shared.b64 [barrier], 1;
  fence.proxy.async;
  bar.sync 0;

  @%follows bra wait;
  fence.proxy.tensormap::generic.acquire.gpu [%job], 128;
  prefetch.tensormap [%job];
  mov.u32 %box, tile; add.u32 %box, %box, %w4;
  mbarrier.arrive.expect_tx.shared.b64 _, [barrier], %w5;
  {4}
  cp.async.bulk.commit_group;
  cp.async.bulk.wait_group 0;
wait:
  mbarrier.try_wait.parity.shared.b64 %p, [barrier], 0; @!%p bra wait;
  bar.sync 0;

  shl.b32 %i, %t, 4;
dump:
  mad.wide.u32 %at, %i, 1, %tile; mov.u32 %box, tile; add.u32 %box, %box, %i;
  ld.shared.v4.u32 {{%x0, %x1, %x2, %x3}, [%box];
  st.global.v4.u32 [%at], {{%x0, %x1, %x2, %x3};
  add.u32 %i, %i, 512; setp.lt.u32 %p, %i, %w3; @%p bra dump;
})",
                 JobWords, sizeof(Job), Loads, printReplacements(IsHopper),
                 Copy);
}

/// In the terms of tensormap.replace.
static void setFields(Job &J, const MapConfig &M) {
  constexpr uint32_t Modes[] = {0, 1, 2, 3, 3, 3, 3, 4},
                     Atomicities[] = {0, 0, 0, 0, 1, 2, 3, 0};
  J.Rank = M.rank - 1;
  J.Type = M.type;
  J.Interleave = M.interleave;
  J.Swizzle = Modes[M.swizzle];
  J.Atomicity = Atomicities[M.swizzle];
  J.Fill = M.fill;
  for (unsigned I : seq(5)) {
    J.Box[I] = I < M.rank ? M.box[I] : 1;
    J.Dims[I] = I < M.rank ? M.dims[I] : 1;
  }
  copy(M.element_strides, J.Steps);
  copy(M.strides, J.Strides);
}

void Batch::add(const TensorCopy &C, bool IsMadeOnDevice) {
  std::string Form = printCopy(C);
  if (!is_contained(Forms, Form))
    Forms.push_back(Form);
  Bytes Tensor = makeElements(C.Map.type, C.tensorBytes(), 2 * Jobs.size());
  Bytes Tile = makeElements(C.Map.type, C.tileBytes(), 2 * Jobs.size() + 1);
  Job J = {.Form = uint32_t(find(Forms, Form) - Forms.begin()),
           .Tensor = uint32_t(Tensors.size()),
           .Tile = uint32_t(Tiles.size()),
           .TileBytes = uint32_t(Tile.size()),
           .Start = C.Start,
           .IsMadeOnDevice = IsMadeOnDevice};
  copy(C.At, J.At);
  copy(C.Offsets, J.Offsets);
  if (IsMadeOnDevice)
    setFields(J, C.Map);
  else
    std::memcpy(&J.Map, encodeMap(C.Map).data(), sizeof(J.Map));

  append_range(Tensors, Tensor);
  append_range(Tiles, Tile);
  uint32_t Moved = C.apply(Tensor, Tile);
  J.Expected = C.loads() ? Moved : 0;
  append_range(ExpectedTensors, Tensor);
  append_range(ExpectedTiles, Tile);
  Jobs.push_back(J);
  Copies.push_back(&C);
}

Batch::Batch(ArrayRef<TensorCopy> Copies) {
  for (const TensorCopy &C : Copies) {
    add(C, /*IsMadeOnDevice=*/false);
    if (C.Map.kind == PTX2IR_MAP_TILED)
      add(C, /*IsMadeOnDevice=*/true);
  }
}

KernelLaunch Batch::makeLaunch() const {
  return {.Grid = {unsigned(Jobs.size())},
          .Block = {32},
          .Arguments = {{KernelArgument::Input, toBytes(Jobs)},
                        {KernelArgument::Output, Tensors},
                        {KernelArgument::Output, Tiles}}};
}

static bool suitsHopper(const TensorCopy &C) {
  return (C.Mode == "tile" || C.Mode == "im2col") &&
         C.Map.type < PTX2IR_TENSOR_B4 && C.Map.swizzle <= PTX2IR_SWIZZLE_128B;
}

void TensorMapTest::check(ArrayRef<TensorCopy> Copies) {
  checkFor("sm_103a", Copies);
  if (GetParam().Name != "sim")
    return;
  // These launches meet GPUs, where one fault would spoil a whole batch.
  std::map<std::tuple<bool, int, int>, std::vector<TensorCopy>> Kinds;
  for (const TensorCopy &C : make_filter_range(Copies, suitsHopper))
    Kinds[{C.loads(), C.Map.interleave, C.Map.type}].push_back(C);
  for (const auto &[Kind, Some] : Kinds)
    checkFor("sm_90a", Some);
}

void TensorMapTest::checkFor(StringRef Target, ArrayRef<TensorCopy> Copies) {
  Batch B(Copies);
  ASSERT_EQ(run(B.makeKernel(Target == "sm_90a"), B.makeLaunch(), Target),
            Outcome::Done)
      << Messages;
  for (auto [J, C] : zip_equal(B.Jobs, B.Copies)) {
    const MapConfig &M = C->Map;
    SCOPED_TRACE(formatv("{0} at {1}: type {2}, swizzle {3}, interleave {4}, "
                         "made on the {5}",
                         C->name(), iterator_range(C->At), int(M.type),
                         int(M.swizzle), int(M.interleave),
                         J.IsMadeOnDevice ? "device" : "host")
                     .str());
    auto Part = [](ArrayRef<uint8_t> Whole, size_t Start, size_t Size) {
      return Whole.slice(Start, Size).vec();
    };
    ASSERT_TRUE(sameBytes(Part(Result.Outputs[1], J.Tensor, C->tensorBytes()),
                          Part(B.ExpectedTensors, J.Tensor, C->tensorBytes())));
    ASSERT_TRUE(sameBytes(Part(Result.Outputs[2], J.Tile, J.TileBytes),
                          Part(B.ExpectedTiles, J.Tile, J.TileBytes)));
  }
}

} // namespace ptx2ir::test
