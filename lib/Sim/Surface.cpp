//===- Surface.cpp - suld, sust and sured ---------------------------------===//

#include "Image.h"
#include "Numbers.h"

#include <cmath>

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// The \p Size bytes that \p L names, or nothing if the access is dropped or
/// has faulted.
static std::optional<Access> surfaceAccess(Thread &T, const Lookup &L,
                                           int64_t Size, AccessKind Kind) {
  const Instruction &I = T.instruction();
  const ptx2ir_image &Image = L.Whole.image;
  int64_t Row = int64_t(Image.extent[0]) * Image.channels * Image.channel_bytes;
  Place At = {0, 0, L.Layer};
  for (auto [X, Bits] : zip(At, L.Coordinates))
    X = int32_t(Bits);
  if (I.has(Modifier::B))
    At[0] = divideFloorSigned(At[0], Size);
  Place Limit = {Row / Size, Image.extent[1],
                 I.has(Modifier::Geom3d)
                     ? Image.extent[2]
                     : std::max(Image.layers, 1U) * Image.faces};
  for (auto [X, Count] : zip_equal(At, Limit)) {
    if (I.has(Modifier::Clamp) && Count)
      X = std::clamp<int64_t>(X, 0, Count - 1);
    if (X >= 0 && X < Count)
      continue;
    if (I.has(Modifier::Trap))
      T.fault("trap: the surface access is out of bounds");
    return std::nullopt;
  }
  At[0] *= Size;
  return Access{locate(Image, At), uint64_t(Size), Kind,
                /*IsStrong=*/Kind == AccessKind::Update};
}

void suld(Thread &T, const Instruction &I) {
  std::optional<Lookup> L = readLookup(T, I.operand(1));
  if (!L)
    return;
  Bytes Value(size_t(byteSize(I.type())) * I.VectorWidth);
  if (std::optional<Access> A =
          surfaceAccess(T, *L, Value.size(), AccessKind::Read))
    if (const uint8_t *From = T.access(*A, 1))
      Value.assign(From, From + A->Size);
  T.writeBytes(I.operand(0), Value);
}

static APInt toHalf(const APInt &Bits) {
  APFloat X = decode(Type::F32, Bits);
  if (!X.isNaN())
    return convert(X, APFloat::IEEEhalf(), RoundingMode::TowardZero)
        .bitcastToAPInt();
  uint64_t Payload = Bits.extractBitsAsZExtValue(10, 13);
  return APInt(16, X.isNegative() << 15 | 0x7c00 | (Payload ? Payload : 0x200));
}

static APInt toChannel(const APInt &Bits, unsigned Width, uint32_t Kind) {
  if (Width == 32)
    return Bits;
  if (Kind == PTX2IR_CHANNEL_UNSIGNED)
    return Bits.truncUSat(Width);
  if (Kind == PTX2IR_CHANNEL_SIGNED)
    return Bits.truncSSat(Width);
  if (Kind == PTX2IR_CHANNEL_FLOAT)
    return toHalf(Bits);
  bool IsSigned = Kind == PTX2IR_CHANNEL_SNORM;
  float X = Bits.bitsToFloat();
  X = std::isnan(X) ? 0 : std::clamp(X, IsSigned ? -1.0F : 0.0F, 1.0F);
  return APInt(Width, std::lrint(X * float(maxUIntN(Width - IsSigned))),
               IsSigned);
}

static Bytes toTexel(Thread &T, const ptx2ir_image &Image,
                     const Operand &Source) {
  Bytes Given = T.bytes(Source);
  Given.resize(16);
  size_t Size = Image.channel_bytes;
  Bytes Texel(Size * Image.channels);
  for (size_t C : seq(Image.channels)) {
    APInt Bits(32, 0);
    LoadIntFromMemory(Bits, &Given[4 * C], 4);
    StoreIntToMemory(toChannel(Bits, 8 * Size, Image.channel_kind),
                     &Texel[Size * C], Size);
  }
  return Texel;
}

void sust(Thread &T, const Instruction &I) {
  std::optional<Lookup> L = readLookup(T, I.operand(0));
  if (!L)
    return;
  Bytes Value = I.has(Modifier::P) ? toTexel(T, L->Whole.image, I.operand(1))
                                   : T.bytes(I.operand(1));
  if (std::optional<Access> A =
          surfaceAccess(T, *L, Value.size(), AccessKind::Write)) {
    A->Stored = Value;
    if (uint8_t *To = T.access(*A, 1))
      T.store(*A, To, Value);
  }
}

void sured(Thread &T, const Instruction &I) {
  std::optional<Lookup> L = readLookup(T, I.operand(0));
  unsigned Size = byteSize(I.type());
  std::optional<Access> A =
      L ? surfaceAccess(T, *L, Size, AccessKind::Update) : std::nullopt;
  uint8_t *Location = A ? T.access(*A, Size) : nullptr;
  if (!Location)
    return;
  bool IsSigned = I.has(Modifier::P)
                      ? L->Whole.image.channel_kind == PTX2IR_CHANNEL_SIGNED
                      : isSigned(I.type());
  APInt Old(8 * Size, 0);
  LoadIntFromMemory(Old, Location, Size);
  Bytes New(Size);
  StoreIntToMemory(reduceIntegers(I.modifier(ModifierGroup::Operation),
                                  IsSigned, Old, T.operand(1)),
                   New.data(), Size);
  T.store(*A, Location, New);
}

} // namespace ptx2ir::sim
