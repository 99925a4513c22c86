//===- ImagesTest.cpp - Probes of textures and surfaces -------------------===//

#include "Probe.h"
#include "Runner.h"
#include "SimulatedImage.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::forms;
using cuda::ArrayShape;
using cuda::Sampler;

namespace {

struct Geometry {
  StringRef Name;
  ArrayShape Shape;
  /// The coordinates, where x, y and z are the axes and l is the layer.
  StringRef Vector;
};

constexpr unsigned Layered = ArrayShape::Layered, Cube = ArrayShape::Cube;
const Geometry Geometries[] = {
    {"1d", {13}, "x"},
    {"2d", {7, 5}, "xy"},
    {"3d", {5, 4, 6}, "xyzz"},
    {"a1d", {.Width = 6, .Depth = 3, .Flags = Layered}, "lx"},
    {"a2d", {.Width = 5, .Height = 4, .Depth = 2, .Flags = Layered}, "lxyy"},
    {"cube", {.Width = 4, .Height = 4, .Depth = 6, .Flags = Cube}, "xyzz"},
    {"acube",
     {.Width = 4, .Height = 4, .Depth = 12, .Flags = Cube | Layered},
     "lxyz"}};

struct Format {
  StringRef Name;
  ArrayShape::FormatType Type;
  unsigned Channels, Flags = 0;
  /// Whether floats have any size, and may be infinite or NaNs.
  bool IsWild = false;
};

const Format Formats[] = {{"f32", ArrayShape::F32, 4},
                          {"wild_f32", ArrayShape::F32, 2, 0, true},
                          {"f16", ArrayShape::F16, 2},
                          {"wild_f16", ArrayShape::F16, 4, 0, true},
                          {"unorm8", ArrayShape::U8, 4},
                          {"snorm8", ArrayShape::S8, 2},
                          {"unorm16", ArrayShape::U16, 1},
                          {"snorm16", ArrayShape::S16, 1},
                          {"srgb", ArrayShape::U8, 4, Sampler::Srgb},
                          {"u32", ArrayShape::U32, 1, Sampler::ReadAsInteger},
                          {"s8", ArrayShape::S8, 2, Sampler::ReadAsInteger}};

/// The simulator, for a kernel whose last argument is an image.
class ImageBackend : public Backend {
public:
  using Backend::Backend;

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
};

Outcome ImageBackend::execute(const KernelLaunch &Launch,
                              LaunchResult &Result) {
  ArrayRef<KernelArgument> Args = Launch.Arguments;
  ArrayRef<uint8_t> File = Args[3].Data;
  cuda::Image Image;
  std::memcpy(static_cast<void *>(&Image), File.data(), sizeof(Image));

  sim::Device Device(Context.Source, Context.Diags);
  if (!Device.load(Context.Kernel))
    return Outcome::Refused;
  uint64_t In = test::place(Device, Args[0].Data);
  uint64_t Out = test::place(Device, Args[1].Data);
  uint64_t Texels = test::place(Device, File.drop_front(sizeof(Image)));
  uint64_t Handle = test::createImage(Device, Image, Texels);
  auto Pass = [](uint64_t Value) { return test::toBytes(std::vector{Value}); };
  if (!Device.launch(Context.Kernel,
                     {Launch.Grid,
                      Launch.Block,
                      0,
                      {Pass(In), Pass(Out), Args[2].Data, Pass(Handle)}},
                     {}))
    return Outcome::Faulted;
  Result.Outputs[1] = Device.buffer(Out).vec();
  if (Args[3].Kind == KernelArgument::Output)
    copy(Device.buffer(Texels),
         &(Result.Outputs[3] = File.vec())[sizeof(Image)]);
  return Outcome::Done;
}

const BackendInfo ImageSimulator = {
    "sim", nullptr, "",
    [](const BackendContext &Context) -> std::unique_ptr<Backend> {
      return std::make_unique<ImageBackend>(Context);
    }};

class Images : public Probes {
protected:
  void probeImage(const Twine &Name, Batch &B, const Format &F,
                  cuda::Image Image);
  void probeTexture(const Geometry &G, const Format &F,
                    Sampler::AddressMode Mode, bool IsNormalized, bool IsLinear,
                    unsigned Levels = 0);
  void probeSurface(const Twine &Name, const Format &F, StringRef Text,
                    StringRef Variant);
};

Batch makeBatch(unsigned Threads) {
  Batch B({.Threads = Threads, .Target = "sm_80", .Version = DriverVersion});
  B.prepare(".reg .b64 %image; ld.param.u64 %image, [image];");
  return B;
}

/// Gives \p Image the format \p F, and random texels.
void Images::probeImage(const Twine &Name, Batch &B, const Format &F,
                        cuda::Image Image) {
  Image.Shape.Format = F.Type;
  Image.Shape.Channels = F.Channels;
  Image.Sampling.Flags |= F.Flags;
  Bytes File = test::toBytes(std::vector{Image});
  bool IsHalf = F.Type == ArrayShape::F16;
  while (File.size() < sizeof(Image) + Image.Shape.size()) {
    uint64_t Bits = B.Chance();
    if (F.IsWild)
      Bits = pickValue(IsHalf ? ptx::Type::F16 : ptx::Type::F32, B.Chance);
    else if (F.Type >= ArrayShape::F16) // From 2 to 32, of either sign.
      Bits =
          IsHalf ? (Bits & 0x8fff) | 0x4000 : (Bits & 0x81ffffff) | 0x40000000;
    for (unsigned Byte = 0; Byte != Image.Shape.channelBytes(); ++Byte)
      File.push_back(Bits >> 8 * Byte);
  }
  bool IsSurface = Image.Shape.Flags & ArrayShape::Surface;
  probe("images/" + Name, B,
        {.Reference = &ImageSimulator,
         .Image = {{IsSurface ? KernelArgument::Output : KernelArgument::Input,
                    File}}});
}

/// From \p Least to \p Most, and often on a step of the weights or a texel's
/// edge.
std::string floats(Batch &B, const Twine &Key, float Least, float Most) {
  return B.input(Key, 32, [&](unsigned) {
    unsigned Steps = B.oneIn(2) ? 1 << 20 : B.oneIn(2) ? 512 : 2;
    uint64_t Step = B.Chance() % uint64_t((Most - Least) * float(Steps));
    return bit_cast<uint32_t>(Least + float(Step) / float(Steps));
  });
}

std::string integers(Batch &B, const Twine &Key, int Least, int Most) {
  return B.input(Key, 32, [&](unsigned) {
    return uint32_t(Least + B.Chance() % (Most - Least + 1));
  });
}

/// A vector with \p Make's register for each axis in \p Letters.
std::string makeVector(Batch &B, StringRef Letters,
                       function_ref<std::string(char)> Make) {
  SmallVector<std::string> Elements;
  for (char Letter : Letters)
    Elements.push_back(Letter == 'l' ? integers(B, "layer", -1, 3)
                                     : Make(Letter));
  return "{" + join(Elements, ", ") + "}";
}

void Images::probeTexture(const Geometry &G, const Format &F,
                          Sampler::AddressMode Mode, bool IsNormalized,
                          bool IsLinear, unsigned Levels) {
  Batch B = makeBatch(4 * Batch::BlockThreads);
  bool IsCube = G.Shape.Flags & Cube,
       IsInteger = F.Flags & Sampler::ReadAsInteger;
  StringRef Type = !IsInteger                 ? "f32"
                   : F.Type == ArrayShape::S8 ? "s32"
                                              : "u32";
  auto Fetch = [&](StringRef Op, StringRef By, StringRef At,
                   const Twine &Rest = "") {
    addTrial(B,
             formatv("{0}.{1}.v4.$T.{2} {{$r, $s, $t, $u}, [%image, {3}]{4};",
                     Op, G.Name, By, At, Rest)
                 .str(),
             Type);
  };
  auto Floats = [&](StringRef Letters, StringRef Key, float Least, float Most) {
    return makeVector(B, Letters, [&](char Axis) {
      return floats(B, Key + Twine(Axis), Least, Most);
    });
  };
  StringRef Axes = G.Vector == "lxyy"   ? "xy"
                   : G.Vector == "lxyz" ? "xyzz"
                                        : G.Vector.ltrim('l');
  std::string At = IsNormalized ? Floats(G.Vector, "at", -1, 2)
                                : Floats(G.Vector, "at", -2, 9);
  Fetch("tex", "f32", At);
  // A direction with no length, or with no finite one, points nowhere.
  if (!IsCube)
    Fetch("tex", "f32", makeVector(B, G.Vector, [&](char Axis) {
            return B.input("edge" + Twine(Axis), 32, [&](unsigned) {
              return pickValue(ptx::Type::F32, B.Chance);
            });
          }));
  Fetch("tex.level", "f32", At, ", " + floats(B, "level", -1, 4));
  std::string Across = Floats(Axes, "dx", -0.5, 0.5),
              Down = Floats(Axes, "dy", -0.5, 0.5);
  // The level is exact only for a gradient like that of Images.Tables.
  if (!Levels)
    Fetch("tex.grad", "f32", At, ", " + Across + ", " + Down);
  // In one dimension, integers are only for linear memory.
  if (!IsCube && G.Name != "1d")
    Fetch("tex", "s32", makeVector(B, G.Vector, [&](char Axis) {
            return integers(B, "texel" + Twine(Axis), -2, 8);
          }));
  if (!IsCube) {
    Fetch("tex", "f32", At, ", " + makeVector(B, Axes, [&](char Axis) {
                              return integers(B, "offset" + Twine(Axis), -8, 7);
                            }));
  }
  cuda::Image Image{
      G.Shape,
      {.Address = {Mode, Mode, Mode},
       .IsLinear = IsLinear && !IsInteger,
       .Flags = IsNormalized ? unsigned(Sampler::Normalized) : 0}};
  if (F.Type >= ArrayShape::F16)
    Image.Sampling.BorderColor = {0.75, -1.5, 2, 7};
  if (G.Name == "2d" && !Levels) {
    Image.Shape.Flags |= ArrayShape::Gather;
    Fetch("tld4.r", "f32", At);
  }
  if (Levels) {
    Image.Shape.Levels = Levels;
    Image.Sampling.Flags |= Sampler::FullTrilinear;
    Image.Sampling.BlendsLevels = Image.Sampling.IsLinear;
    Image.Sampling.LevelBias = Mode == Sampler::Mirror ? 0.3F : 0;
    Image.Sampling.MaxLevel = float(Levels - 1);
  }
  static constexpr const char *Modes[] = {"wrap", "clamp", "mirror", "border"};
  probeImage(formatv("{0}.{1}.{2}{3}{4}{5}", G.Name, F.Name, Modes[Mode],
                     IsNormalized ? ".normalized" : "",
                     IsLinear ? ".linear" : "", Levels ? ".mipmapped" : ""),
             B, F, Image);
}

TEST_F(Images, Formats) {
  for (const Geometry &G : Geometries)
    for (const Format &F : drop_begin(Formats))
      probeTexture(G, F, Sampler::Border, /*IsNormalized=*/true,
                   /*IsLinear=*/true);
}

TEST_F(Images, Modes) {
  for (const Geometry &G : Geometries)
    for (bool IsLinear : {false, true}) {
      for (auto Mode :
           {Sampler::Wrap, Sampler::Clamp, Sampler::Mirror, Sampler::Border})
        probeTexture(G, Formats[0], Mode, /*IsNormalized=*/true, IsLinear);
      for (auto Mode : {Sampler::Clamp, Sampler::Border})
        probeTexture(G, Formats[0], Mode, /*IsNormalized=*/false, IsLinear);
      for (auto Mode : {Sampler::Clamp, Sampler::Mirror})
        probeTexture(G, Formats[0], Mode, /*IsNormalized=*/true, IsLinear,
                     /*Levels=*/3);
    }
}

/// The precision of a normalized coordinate depends on the extent.
TEST_F(Images, Positions) {
  const ArrayShape Shapes[] = {
      {1000},       {8191},       {8193},      {16383},      {16385},
      {40001},      {70001},      {7, 8193},   {2047, 3, 3}, {2049, 3, 3},
      {3, 2049, 3}, {3, 3, 2047}, {3, 3, 2049}};
  for (const ArrayShape &Shape : Shapes) {
    Batch B = makeBatch(4 * Batch::BlockThreads);
    const Geometry &G = Geometries[(Shape.Height != 0) + (Shape.Depth != 0)];
    std::string At = makeVector(B, G.Vector, [&](char Axis) {
      return B.input(Twine(Axis), 32, [&](unsigned) {
        return bit_cast<uint32_t>(float(int32_t(B.Chance())) * 0x1p-30F);
      });
    });
    addTrial(B,
             formatv("tex.{0}.v4.$T.f32 {{$r, $s, $t, $u}, [%image, {1}];",
                     G.Name, At)
                 .str(),
             "f32");
    probeImage(
        formatv("position.{0}.{1}.{2}", Shape.Width, Shape.Height, Shape.Depth),
        B, Formats[6], {Shape, {.IsLinear = 1, .Flags = Sampler::Normalized}});
  }
}

/// Each step of the hardware's logarithms, and most sRGB codes.
TEST_F(Images, Tables) {
  Batch B = makeBatch(4 * Batch::BlockThreads);
  addTrial(
      B,
      "mad.lo.u32 $m, %i, 0x8000, 0x3e000000; mov.f32 $n, 0.3; mov.f32 $o, 0.0;"
      " tex.grad.1d.v4.f32.f32 {$r, $s, $t, $u}, [%image, {$n}], {$m}, {$o};",
      "f32");
  probeImage("gradients", B, Formats[0],
             {{.Width = 8, .Levels = 4},
              {.Flags = Sampler::Normalized | Sampler::FullTrilinear,
               .BlendsLevels = 1,
               .MaxLevel = 3}});

  Batch Codes = makeBatch(8 * Batch::BlockThreads);
  addTrial(Codes,
           "cvt.rn.f32.u32 $m, %i;"
           " tex.1d.v4.f32.f32 {$r, $s, $t, $u}, [%image, {$m}];",
           "f32");
  probeImage("srgb", Codes, Formats[8], {{8 * Batch::BlockThreads}});
}

/// The driver has no other queries.
TEST_F(Images, Queries) {
  auto Ask = [&](StringRef Name, StringRef Text) {
    Batch B = makeBatch(Batch::BlockThreads);
    addTrial(B, Text, "b32");
    cuda::Image Image{Geometries[4].Shape,
                      {.Address = {Sampler::Border},
                       .IsLinear = 1,
                       .Flags = Sampler::Normalized}};
    Image.Shape.Levels = 3;
    probeImage(Name, B, Formats[0], Image);
  };
  for (std::string Query : {"width", "height", "depth"})
    Ask("txq." + Query, "txq." + Query + ".b32 $r, [%image];");
  Ask("txq.level", "txq.level.width.b32 $r, [%image], %t;");
  Ask("istypep",
      "istypep.texref $r:pred, %image; istypep.surfref $s:pred, %image;");
}

/// Each thread has a row of its own, %t.
void Images::probeSurface(const Twine &Name, const Format &F, StringRef Text,
                          StringRef Variant) {
  Batch B = makeBatch(Batch::BlockThreads);
  B.prepare("and.b32 %x, %t, 15; sub.s32 %x, %x, 3;");
  addTrial(B, Text, Variant);
  probeImage(Name + "." + Variant + "." + F.Name, B, F,
             {{.Width = 8,
               .Height = Batch::BlockThreads,
               .Flags = ArrayShape::Surface}});
}

TEST_F(Images, Surfaces) {
  const Format &Words = Formats[9];
  std::string Scale = "shl.b32 %x, %x, 2; ", At = "[%image, {%x, %t}]";
  for (StringRef Bounds : {"clamp", "zero"}) {
    std::string Load = "suld.b.2d.b32.$T $r:b32, " + At + ";";
    probeSurface("suld", Words, Scale + Load, Bounds);
    probeSurface("sust", Words, Scale + "sust.b.2d.b32.$T " + At + ", $a:b32;",
                 Bounds);
    probeSurface("sured", Words,
                 Scale + "sured.b.min.2d.s32.$T " + At + ", $a:s32;", Bounds);
  }
  for (const Format &F : {Formats[0], Formats[2], Words, Formats[10]})
    probeSurface("sust.p", F,
                 "sust.p.2d.v2.b32.$T " + At + ", {$a:f32, $b:f32};", "zero");
  for (StringRef Query : {"width", "height"})
    probeSurface("suq", Words, "suq.$T.b32 $r:b32, [%image];", Query);
}

} // namespace
