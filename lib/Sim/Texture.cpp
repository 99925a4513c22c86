//===- Texture.cpp - tex and tld4 -----------------------------------------===//
//
// The ISA leaves sampling to "Texture Fetching" in the CUDA Programming Guide,
// which leaves the arithmetic open. docs/textures.md has what was measured.
//
//===----------------------------------------------------------------------===//

#include "Image.h"
#include "Numbers.h"

#include "ptx2ir/Builtins/Approx.h"

#include <cmath>

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

namespace {
using Texel = std::array<uint32_t, 4>;

/// Where a texture is sampled: between the texels at Low and the next on each
/// axis, Fraction 256ths of the way along.
struct Sample {
  Place Low = {}, Fraction = {};
  unsigned Axes = 0;
};

/// One channel of a texture, whose values are the bits in memory, extended to
/// 32, or a float's.
class Channel {
public:
  Channel(const ptx2ir_image &Image, unsigned Index)
      : Kind(Image.channel_kind), Width(8 * Image.channel_bytes) {
    bool IsAlpha = Index == 3 || (Index == 1 && Image.channels == 2);
    if (Kind == PTX2IR_CHANNEL_SRGB && IsAlpha)
      Kind = PTX2IR_CHANNEL_UNORM;
  }

  /// The result that \p Bits stand for, before any limit of -1 or sRGB curve.
  uint32_t widen(const APInt &Bits) const;
  /// What a lookup with no filter makes of a widened value, and what tld4 does.
  uint32_t point(uint32_t Bits) const;
  uint32_t gather(uint32_t Bits) const;
  /// The sum of widened values times their weights.
  double weigh(ArrayRef<std::pair<uint32_t, int64_t>> Terms) const;
  /// The result for such a sum, whose weights come to 256.
  uint32_t finish(double Sum) const;

private:
  bool isNormalized() const {
    return Kind == PTX2IR_CHANNEL_UNORM || Kind == PTX2IR_CHANNEL_SNORM;
  }
  bool isHalf() const { return Kind == PTX2IR_CHANNEL_FLOAT && Width == 16; }
  float greatestCode() const {
    return float(maxUIntN(Width - (Kind == PTX2IR_CHANNEL_SNORM)));
  }

  uint32_t Kind;
  unsigned Width;
};
} // namespace

static float asFloat(uint32_t Bits) { return bit_cast<float>(Bits); }
static uint32_t asBits(float X) { return bit_cast<uint32_t>(X); }
static float flushed(float X) {
  return std::fpclassify(X) == FP_SUBNORMAL ? std::copysign(0.0F, X) : X;
}

//===----------------------------------------------------------------------===//
// Formats
//===----------------------------------------------------------------------===//

static double curveOfSRGB(unsigned Code) {
  double X = Code / 255.0;
  return X <= 0.04045 ? X / 12.92 : std::pow((X + 0.055) / 1.055, 2.4);
}

/// A linear value, and the exponent that it shares with its seven neighbours.
static std::pair<double, int> decodeSRGB(uint32_t Bits) {
  float X = asFloat(Bits);
  unsigned Code = X > 0 ? std::lround(std::min(X, 1.0F) * 255.0) : 0;
  int Exponent = std::max(std::ilogb(curveOfSRGB(Code | 7)), -8);
  double Steps = std::round(std::ldexp(curveOfSRGB(Code), 7 - Exponent));
  // The hardware's table leaves the curve in two places.
  Steps += Code == 10 ? 1 : Code == 15 ? -1 : 0;
  return {std::ldexp(Steps, Exponent - 7), Exponent};
}

uint32_t Channel::widen(const APInt &Bits) const {
  if (Kind == PTX2IR_CHANNEL_SIGNED)
    return Bits.getSExtValue();
  if (Kind == PTX2IR_CHANNEL_SNORM)
    return asBits(float(Bits.getSExtValue()) / greatestCode());
  uint32_t Raw = Bits.getZExtValue();
  if (Kind == PTX2IR_CHANNEL_UNORM || Kind == PTX2IR_CHANNEL_SRGB)
    return asBits(float(Raw) / greatestCode());
  if (!isHalf())
    return Raw;
  APFloat Half = decode(Type::F16, Bits);
  return Half.isNaN() ? Raw >> 15 << 31 | 0x7f800000 | (Raw & 0x3ff) << 13
                      : asBits(Half.convertToFloat());
}

uint32_t Channel::point(uint32_t Bits) const {
  if (Kind == PTX2IR_CHANNEL_SRGB)
    return asBits(float(decodeSRGB(Bits).first));
  return Kind == PTX2IR_CHANNEL_SNORM && asFloat(Bits) < -1 ? asBits(-1) : Bits;
}

uint32_t Channel::gather(uint32_t Bits) const {
  if ((Kind == PTX2IR_CHANNEL_SNORM && Width == 8) ||
      (Kind == PTX2IR_CHANNEL_FLOAT && std::isnan(asFloat(Bits))))
    return finish(weigh({{Bits, 256}}));
  return Kind == PTX2IR_CHANNEL_FLOAT ? asBits(flushed(asFloat(Bits)))
                                      : point(Bits);
}

double Channel::weigh(ArrayRef<std::pair<uint32_t, int64_t>> Terms) const {
  SmallVector<double, 4> Values;
  int Exponent = -127;
  for (auto [Bits, Weight] : Terms) {
    double X = flushed(asFloat(Bits));
    int Own = std::isnormal(X) ? std::ilogb(X) : -127;
    if (Kind == PTX2IR_CHANNEL_SRGB)
      std::tie(X, Own) = decodeSRGB(Bits);
    Values.push_back(X);
    if (Weight != 0)
      Exponent = std::max(Exponent, Own);
  }
  int Last = Exponent - (Kind == PTX2IR_CHANNEL_SRGB ? 7 : isHalf() ? 14 : 27);
  double Sum = -0.0;
  for (auto [X, Term] : zip_equal(Values, Terms))
    if (Term.second != 0 || !std::isfinite(X))
      Sum +=
          double(std::max<int64_t>(Term.second, 1)) *
          (isNormalized() ? std::round(X * greatestCode())
                          : std::ldexp(std::trunc(std::ldexp(X, -Last)), Last));
  return Sum;
}

uint32_t Channel::finish(double Sum) const {
  if (std::isnan(Sum))
    return isHalf() ? 0x7fffe000 : 0x7fffffff;
  if (Kind == PTX2IR_CHANNEL_UNORM)
    return asBits(
        float(std::floor(((Width == 8 ? 257 : 1) * Sum + 128) / 256)) / 65535);
  if (Kind == PTX2IR_CHANNEL_SNORM) {
    double Wide =
        Width == 8
            ? Sum + std::floor((257 * std::floor(Sum / 16) + 1024) / 2048)
            : std::floor((Sum + 128) / 256);
    return asBits(float(std::max(Wide, -32767.0)) / 32767);
  }
  double X = Sum / 256;
  if (!std::isnormal(X))
    return asBits(float(X));
  int Last = isHalf() || Kind == PTX2IR_CHANNEL_SRGB
                 ? std::max(std::ilogb(X), -14) - 10
                 : std::ilogb(X) - 23;
  X = std::ldexp(std::round(std::ldexp(X, -Last)), Last);
  return asBits(float(std::abs(X) < 0x1p-126 ? std::copysign(0.0, X) : X));
}

//===----------------------------------------------------------------------===//
// Coordinates
//===----------------------------------------------------------------------===//

static bool isCube(const Instruction &I) {
  return I.has(Modifier::Cube) || I.has(Modifier::Acube);
}

static double roundDown(double X, int FractionBits) {
  return std::ldexp(std::floor(std::ldexp(X, FractionBits)), -FractionBits);
}

static unsigned majorAxis(ArrayRef<uint32_t> Direction) {
  auto Size = [&](unsigned Axis) { return std::abs(asFloat(Direction[Axis])); };
  return Size(2) >= Size(0) && Size(2) >= Size(1) ? 2
         : Size(1) >= Size(0)                     ? 1
                                                  : 0;
}

/// Turns the direction \p C into a place on a face, and returns that face.
static unsigned projectOnCube(SmallVectorImpl<uint32_t> &C) {
  float Scale = approx::ftz::rcp(std::abs(asFloat(C[majorAxis(C)])));
  for (uint32_t &Bits : C)
    Bits = asBits(asFloat(Bits) * Scale);
  float X = asFloat(C[0]), Y = asFloat(C[1]), Z = asFloat(C[2]);
  unsigned Axis = majorAxis(C);
  unsigned Face = 2 * Axis + (asFloat(C[Axis]) < 0);
  const float Minors[6][2] = {{-Z, -Y}, {Z, -Y}, {X, Z},
                              {X, -Z},  {X, -Y}, {-X, -Y}};
  C.clear();
  for (float Minor : Minors[Face])
    C.push_back(
        asBits(float((roundDown(std::clamp(Minor, -1.0F, 1.0F), 23) + 1) / 2)));
  return Face;
}

/// The normalized \p X in texels. The hardware scales it in fixed point.
static double scaleToTexels(float X, const ptx2ir_image &Image, unsigned Axis) {
  auto [Width, Height, Depth] = Image.extent;
  int Bits = 21;
  for (uint32_t Limit : {8192, 65536})
    Bits += std::max({Width, Height, 4 * Depth}) > Limit;
  uint32_t Mode = Image.address_mode[Axis];
  if (Mode == PTX2IR_ADDRESS_WRAP || Mode == PTX2IR_ADDRESS_MIRROR)
    X = std::isinf(X) ? 0 : std::fmod(X, 2.0F);
  return roundDown(X, Bits) * Image.extent[Axis];
}

static int64_t offsetOn(Thread &T, unsigned Axis) {
  const Instruction &I = T.instruction();
  ArrayRef<Operand> Offsets = I.operand(I.has(Modifier::Grad)    ? 4
                                        : I.has(Modifier::Level) ? 3
                                                                 : 2)
                                  .Elements;
  if (Offsets.empty())
    return 0;
  if (I.has(Modifier::Geom1d))
    return SignExtend64<4>(T.bits(Offsets[0]) >> 4 * Axis);
  return SignExtend64(T.bits(Offsets[Axis]), I.Op == Opcode::Tld4 ? 6 : 4);
}

/// \p Image is the level that \p L is to be found in.
static Sample place(Thread &T, const Lookup &L, const ptx2ir_image &Image,
                    bool IsLinear) {
  const Instruction &I = T.instruction();
  Sample S;
  S.Low[2] = std::min(L.Layer, std::max(Image.layers, 1U) - 1);
  SmallVector<uint32_t, 3> Coordinates = L.Coordinates;
  if (isCube(I))
    S.Low[2] = 6 * S.Low[2] + projectOnCube(Coordinates);
  if (I.has(Modifier::Geom1d) && I.type(1) == Type::F32)
    Coordinates.push_back(0);
  S.Axes = Coordinates.size();

  for (auto [Axis, Bits] : enumerate(Coordinates)) {
    if (I.type(1) == Type::S32) {
      S.Low[Axis] = int32_t(Bits) + offsetOn(T, Axis);
      continue;
    }
    int64_t Extent = Image.extent[Axis];
    float X = std::isnan(asFloat(Bits)) ? 0 : flushed(asFloat(Bits));
    double U = isCube(I) || Image.normalized_coords
                   ? scaleToTexels(X, Image, Axis)
                   : X;
    U = std::clamp(U, -0x1p30, 0x1p30);
    int64_t Fixed = IsLinear ? int64_t(std::floor(U * 256 + 0.5)) - 128
                             : int64_t(std::floor(U)) * 256;
    Fixed += 256 * offsetOn(T, Axis);
    if (I.Op == Opcode::Tex && Image.address_mode[Axis] == PTX2IR_ADDRESS_CLAMP)
      Fixed = std::clamp<int64_t>(Fixed, 0, 256 * (Extent - 1));
    S.Low[Axis] = Fixed >> 8;
    S.Fraction[Axis] = Fixed & 255;
  }
  return S;
}

/// Moves \p Index into the image, or returns false if it is on the border.
static bool applyMode(int64_t &Index, int64_t Extent, uint32_t Mode) {
  if (Mode != PTX2IR_ADDRESS_WRAP && Mode != PTX2IR_ADDRESS_MIRROR) {
    int64_t Given = Index;
    Index = std::clamp<int64_t>(Index, 0, Extent - 1);
    return Index == Given || Mode != PTX2IR_ADDRESS_BORDER;
  }
  bool IsOddCopy = divideFloorSigned(Index, Extent) & 1;
  Index = mod(Index, Extent);
  if (IsOddCopy && Mode == PTX2IR_ADDRESS_MIRROR)
    Index = Extent - 1 - Index;
  return true;
}

/// The widened texel that is one further than \p S on the axes of the mask
/// \p Corner.
static Texel fetch(Thread &T, const ptx2ir_image &Image, const Sample &S,
                   unsigned Corner) {
  Texel Result = {};
  Place At = S.Low;
  for (unsigned Axis : seq(S.Axes)) {
    At[Axis] += Corner >> Axis & 1;
    if (!applyMode(At[Axis], Image.extent[Axis], Image.address_mode[Axis])) {
      std::copy_n(Image.border, Image.channels, Result.begin());
      return Result;
    }
  }
  size_t Size = Image.channel_bytes;
  At[0] *= int64_t(Size * Image.channels);
  const uint8_t *From =
      T.access({locate(Image, At), Size * Image.channels}, Size);
  for (unsigned C = 0; From && C != Image.channels; ++C) {
    APInt Bits(8 * Size, 0);
    LoadIntFromMemory(Bits, From + C * Size, Size);
    Result[C] = Channel(Image, C).widen(Bits);
  }
  return Result;
}

//===----------------------------------------------------------------------===//
// Levels of detail
//===----------------------------------------------------------------------===//

/// The first ten bits of \p X, or 0 for a NaN.
static float shorten(float X) {
  return std::isnan(X) ? 0 : asFloat(asBits(X) >> 14 << 14);
}

static float lengthOf(std::array<float, 3> Step) {
  for (float &X : Step)
    X = std::abs(shorten(X));
  sort(Step);
  return Step[2] + Step[1] * (11.0F / 32) + Step[0] / 4;
}

static double levelOfGradients(Thread &T, const Lookup &L) {
  const Instruction &I = T.instruction();
  std::array<float, 3> DX = {}, DY = {}, Sum = {}, Difference = {};
  for (unsigned Axis : seq(L.Coordinates.size())) {
    auto Scale = float(L.Whole.image.extent[isCube(I) ? 0 : Axis]);
    if (isCube(I))
      Scale /= 2 * std::abs(asFloat(L.Coordinates[majorAxis(L.Coordinates)]));
    auto InTexels = [&](unsigned N) {
      float Given = asFloat(T.bits(I.operand(N).Elements[Axis]));
      return shorten(shorten(Given) * Scale);
    };
    DX[Axis] = InTexels(2);
    DY[Axis] = InTexels(3);
    Sum[Axis] = DX[Axis] + DY[Axis];
    Difference[Axis] = DX[Axis] - DY[Axis];
  }
  float Longest =
      std::max({lengthOf(DX), lengthOf(DY), lengthOf(Sum) * (11.0F / 16),
                lengthOf(Difference) * (11.0F / 16)});
  // A table has about the logarithm of the middle of each of 256 steps.
  uint32_t Bits = asBits(std::max(Longest, 0x1p-126F));
  unsigned Step = Bits >> 15 & 255;
  double Entry = std::floor(256 * std::log2(1 + (Step + 0.5) / 256) + 0.4695);
  return int(Bits >> 23) - 127 + (Step ? std::min(Entry, 255.0) / 256 : 0);
}

/// In 256ths.
static int64_t chooseLevel(Thread &T, const Lookup &L) {
  const Instruction &I = T.instruction();
  const ptx2ir_extended_image &Whole = L.Whole;
  if (!Whole.level_count)
    return 0;
  int64_t Level = 0;
  if (I.has(Modifier::Level) || I.has(Modifier::Grad)) {
    double Given = I.has(Modifier::Grad)    ? levelOfGradients(T, L)
                   : I.type(1) == Type::S32 ? double(T.extended(2))
                                            : asFloat(T.bits(2));
    if (!std::isnan(Given))
      Level = int64_t(std::clamp(256 * Given, -0x1p26, 0x1p26));
    Level += Whole.level_bias;
  }
  Level = std::min<int64_t>(std::max<int64_t>(Level, Whole.min_level),
                            Whole.max_level);
  Level = std::clamp<int64_t>(Level, 0, 256 * int64_t(Whole.level_count - 1));
  return Whole.linear_levels ? Level : (Level + 128) / 256 * 256;
}

//===----------------------------------------------------------------------===//
// Lookups
//===----------------------------------------------------------------------===//

/// Adds to \p Sums the texels round \p S, which have \p Weight between them.
static void accumulate(Thread &T, const ptx2ir_image &Image, const Sample &S,
                       int64_t Weight, MutableArrayRef<double> Sums) {
  auto Part = [](int64_t Whole, int64_t K) { return (Whole * K + 128) / 256; };
  auto [Alpha, Beta, Gamma] = S.Fraction;
  int64_t Front = Part(Weight, 256 - Gamma);
  for (unsigned Z : {1, 0}) {
    int64_t Slice = Z ? Weight - Front : Front;
    int64_t Right = Part(Slice, Alpha), Left = Slice - Right;
    int64_t First = Part(Left, 256 - Beta), Last = Part(Right, Beta);
    const int64_t Weights[] = {First, Right - Last, Left - First, Last};
    SmallVector<std::pair<uint32_t, int64_t>, 4> Terms[4];
    // A texel is read unless a fraction rules it out, even if it has no weight.
    unsigned Reached = (Alpha != 0) | (Beta != 0) << 1 | (Gamma != 0) << 2;
    for (auto [Corner, W] : enumerate(Weights))
      if (Weight != 0 && ((4 * Z + Corner) & ~Reached) == 0)
        for (auto [List, Bits] :
             zip_equal(Terms, fetch(T, Image, S, 4 * Z + Corner)))
          List.emplace_back(Bits, W);
    for (unsigned C : seq(4))
      Sums[C] += Channel(Image, C).weigh(Terms[C]);
  }
}

static Texel blend(Thread &T, const Lookup &L, int64_t Level) {
  double Sums[] = {-0.0, -0.0, -0.0, -0.0};
  for (int64_t Step : {1, 0})
    if (std::optional<ptx2ir_image> Image =
            readLevel(T, L.Whole, Level / 256 + Step))
      accumulate(T, *Image, place(T, L, *Image, Image->linear_filter),
                 Step ? Level % 256 : 256 - Level % 256, Sums);
  Texel Result;
  for (unsigned C : seq(4))
    Result[C] = Channel(L.Whole.image, C).finish(Sums[C]);
  return Result;
}

static Texel pick(Thread &T, const Lookup &L, int64_t Level) {
  const Instruction &I = T.instruction();
  std::optional<ptx2ir_image> Image = readLevel(T, L.Whole, Level / 256);
  if (!Image)
    return {};
  if (I.type(1) == Type::S32) {
    fill(Image->address_mode, PTX2IR_ADDRESS_BORDER);
    fill(Image->border, 0);
    if (L.Layer >= std::max(Image->layers, 1U))
      return {};
  }
  Texel Result = fetch(T, *Image, place(T, L, *Image, /*IsLinear=*/false), 0);
  for (auto [C, Bits] : enumerate(Result))
    Bits = Channel(*Image, C).point(Bits);
  return Result;
}

static void deliver(Thread &T, const Instruction &I, const Texel &Results) {
  bool IsHalf = elementType(I.type()) == Type::F16;
  Bytes All;
  for (uint32_t Bits : Results) {
    if (IsHalf)
      Bits = settleNaN(convert(APFloat(asFloat(Bits)), APFloat::IEEEhalf(),
                               RoundingMode::NearestTiesToEven))
                 .bitcastToAPInt()
                 .getZExtValue();
    for (unsigned Byte : seq(IsHalf ? 2 : 4))
      All.push_back(Bits >> 8 * Byte);
  }
  T.writeBytes(I.operand(0), All);
  T.secondResult(true);
}

void tex(Thread &T, const Instruction &I) {
  std::optional<Lookup> L = readLookup(T, I.operand(1));
  if (!L)
    return;
  bool IsIndexed = I.type(1) == Type::S32;
  bool AsksForLevel = I.has(Modifier::Level) || I.has(Modifier::Grad);
  int64_t Level = IsIndexed && !AsksForLevel ? 0 : chooseLevel(T, *L);
  bool Blends = L->Whole.image.linear_filter || L->Whole.linear_levels;
  deliver(T, I,
          Blends && !IsIndexed ? blend(T, *L, Level) : pick(T, *L, Level));
}

void tld4(Thread &T, const Instruction &I) {
  std::optional<Lookup> L = readLookup(T, I.operand(1));
  if (!L)
    return;
  const ptx2ir_image &Image = L->Whole.image;
  Sample S = place(T, *L, Image, /*IsLinear=*/true);
  unsigned C = I.has(Modifier::R)   ? 0
               : I.has(Modifier::G) ? 1
               : I.has(Modifier::B) ? 2
                                    : 3;
  auto At = [&](unsigned X, unsigned Y) {
    return Channel(Image, C).gather(fetch(T, Image, S, X | Y << 1)[C]);
  };
  // Counter-clockwise from the lower left, where y runs down.
  deliver(T, I, {At(0, 1), At(1, 1), At(1, 0), At(0, 0)});
}

} // namespace ptx2ir::sim
