//===- Texture.cpp - tex and tld4 -----------------------------------------===//
//
// A filtered lookup is a sum over planes: the two slices of a volume, in each
// of two levels of a mipmap. In a plane it blends the four corners of a square.
// Both are loops, so that the long code that fetches a texel is there once, and
// a lookup with no filter goes round each of them once. docs/textures.md has
// the arithmetic.
//
//===----------------------------------------------------------------------===//

#include "Image.h"
#include "Numbers.h"
#include "ptx2ir/Builtins/Builtins.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

/// Runs \p Body for an index from \p First down to 0. It maps the values of one
/// turn to those of the next, and the last of them are returned.
static Values countDown(Emitter &E, Value *First, Values State,
                        function_ref<Values(Value *, ArrayRef<Value *>)> Body) {
  IRBuilderBase &B = E.B;
  BasicBlock *Before = B.GetInsertBlock(), *Loop = E.Fn.createBlock("sample");
  B.CreateBr(Loop);
  B.SetInsertPoint(Loop);
  State.push_back(First);
  for (Value *&V : State) {
    PHINode *Phi = B.CreatePHI(V->getType(), 2);
    Phi->addIncoming(std::exchange(V, Phi), Before);
  }
  auto *Index = cast<PHINode>(State.pop_back_val());
  Values Next = Body(Index, State);
  for (auto [Phi, V] : zip_equal(State, Next))
    cast<PHINode>(Phi)->addIncoming(V, B.GetInsertBlock());
  Index->addIncoming(B.CreateSub(Index, B.getInt32(1)), B.GetInsertBlock());
  BasicBlock *After = E.Fn.createBlock("sampled");
  B.CreateCondBr(B.CreateIsNull(Index), After, Loop);
  B.SetInsertPoint(After);
  return Next;
}

namespace {
/// The two texels on each axis that a lookup lies between, in one level. A
/// corner is one of each, numbered with a bit for each axis.
struct Footprint {
  ImageLevel Level;
  Values First;
  /// How far it is from the first to the second, in 256ths.
  Values Fractions;
};

struct Texel {
  Values Channels;
  /// For each channel, a float whose exponent sets the precision of a blend.
  Values Scales;
};

class Lookup {
public:
  explicit Lookup(Emitter &E);

  Values fetchAtIndex();
  Values sample();
  Values gather(unsigned Channel);

private:
  Value *integer(StringRef Routine, ArrayRef<Value *> Args) {
    return createBuiltin(B, "texture." + Routine, B.getInt32Ty(), Args);
  }
  Value *real(StringRef Routine, ArrayRef<Value *> Args) {
    return createBuiltin(B, "texture." + Routine, B.getFloatTy(), Args);
  }
  Value *asFloat(Value *Bits) { return B.CreateBitCast(Bits, B.getFloatTy()); }

  void readOffsets();
  void projectOnCube();
  Value *getGradientLevel();
  Value *chooseLevel();
  Footprint place(const ImageLevel &Level, Value *IsLinear);
  Texel read(const ImageLevel &Level, Values Index, Value *IsOutside,
             ArrayRef<Value *> Outside);
  Texel fetch(const Footprint &Around, Value *Corner);
  Values unfiltered(ArrayRef<Value *> Channels);
  Values blendPlane(const Footprint &Around, Value *Z, Value *LevelWeight,
                    Value *IsBlended, ArrayRef<Value *> Sums);

  Emitter &E;
  IRBuilderBase &B;
  Image Texture, Sampler;
  bool IsCube;
  /// The layer or face, or null.
  Value *Slice = nullptr;
  /// Whether the layer that was asked for is past the last, which then serves.
  Value *LacksLayer = B.getFalse();
  /// How many coordinates were given, beside any layer.
  unsigned Axes;
  /// The coordinates in the image or on the cube's face.
  Values At;
  /// Of a cube: the length of the direction along the face's axis.
  Value *Major = nullptr;
  Values Offsets, Modes;
  /// The kind of each channel.
  Values Kinds;
};
} // namespace

static bool hasSampler(const Operand &Op) { return Op.Elements.size() == 3; }

/// A texture is its own sampler, unless the instruction names one.
static const Operand &getSampler(const Operand &Op) {
  return Op.Elements[hasSampler(Op) ? 2 : 0];
}

Lookup::Lookup(Emitter &E)
    : E(E), B(E.B), Texture(E, E.I.operand(1).Elements[0]),
      Sampler(E, getSampler(E.I.operand(1))),
      IsCube(E.has(Modifier::Cube) || E.has(Modifier::Acube)) {
  ImageCoordinates Coordinates(E, E.I.operand(1));
  At = Coordinates.At;
  Axes = At.size();
  if (Coordinates.Layer) {
    Slice = B.CreateBinaryIntrinsic(
        Intrinsic::umin, Coordinates.Layer,
        B.CreateSub(Texture.layerCount(), B.getInt32(1)));
    LacksLayer = B.CreateICmpNE(Slice, Coordinates.Layer);
  }
  if (IsCube)
    projectOnCube();
  // The hardware has no lines, only planes that are one texel high.
  if (E.has(Modifier::Geom1d) && E.I.type(1) == ptx::Type::F32)
    At.push_back(B.getInt32(0));
  readOffsets();
  for (unsigned Axis : seq(At.size()))
    Modes.push_back(Sampler.addressMode(Axis));
  Value *Kind = Texture.channelKind(), *Count = Texture.channels();
  for (unsigned C : seq(4))
    Kinds.push_back(integer("channelKind", {B.getInt32(C), Count, Kind}));
  E.allow({Modifier::Base});
}

void Lookup::projectOnCube() {
  Values Direction;
  for (Value *X : At)
    Direction.push_back(asFloat(X));
  Major = real("majorLength", Direction);
  Value *Scale = createBuiltin(B, "approx.ftz.rcp", B.getFloatTy(), Major);
  for (Value *&X : Direction)
    X = B.CreateFMul(X, Scale);
  Value *Face = integer("cubeFace", Direction);
  Slice = Slice ? B.CreateAdd(B.CreateMul(Slice, B.getInt32(6)), Face) : Face;
  At = {real("cubeColumn", Direction), real("cubeRow", Direction)};
}

/// The hardware takes the offsets as bit fields of one word. That of a line is
/// the whole word, so its upper bits are an offset in y.
void Lookup::readOffsets() {
  Offsets.assign(At.size(), B.getInt32(0));
  unsigned Place = 2 + E.has(Modifier::Level) + 2 * E.has(Modifier::Grad);
  ArrayRef<Operand> Parts = E.I.operand(Place).Elements;
  if (Parts.empty())
    return;
  Type *Field = B.getIntNTy(E.I.Op == Opcode::Tld4 ? 6 : 4);
  for (auto [Axis, Offset] : enumerate(Offsets)) {
    Value *Bits = Axis < Parts.size() ? E.read(Parts[Axis])
                                      : B.CreateLShr(E.read(Parts[0]), 4);
    Offset = B.CreateSExt(B.CreateTrunc(Bits, Field), B.getInt32Ty());
  }
}

Value *Lookup::getGradientLevel() {
  Value *Span =
      IsCube ? B.CreateFAdd(Major, Major) : ConstantFP::get(B.getFloatTy(), 1);
  Values Steps;
  for (unsigned Index : {2, 3})
    for (unsigned Axis : seq(3)) {
      if (Axis >= Axes) {
        Steps.push_back(ConstantFP::getZero(B.getFloatTy()));
        continue;
      }
      Value *Step = asFloat(E.read(E.I.operand(Index).Elements[Axis]));
      Steps.push_back(
          real("inTexels", {Step, Texture.extent(IsCube ? 0 : Axis), Span}));
    }
  return integer("gradientLevel", Steps);
}

/// The level of detail, in 256ths.
Value *Lookup::chooseLevel() {
  Value *Level = B.getInt32(0);
  if (E.has(Modifier::Grad)) {
    Level = getGradientLevel();
  } else if (E.has(Modifier::Level)) {
    Value *Bits = E.read(2);
    Level = integer("givenLevel", E.I.type(1) == ptx::Type::F32
                                      ? asFloat(Bits)
                                      : B.CreateSIToFP(Bits, B.getFloatTy()));
  }
  if (E.has(Modifier::Grad) || E.has(Modifier::Level))
    Level = B.CreateAdd(Level, Texture.levelBias());
  return integer("limitLevel", {Level, Texture.minLevel(), Texture.maxLevel(),
                                Texture.lastLevel(), Texture.blendsLevels()});
}

Footprint Lookup::place(const ImageLevel &Level, Value *IsLinear) {
  Value *IsNormalized = IsCube ? B.getInt32(1) : Texture.isNormalized();
  if (!IsCube && hasSampler(E.I.operand(1)))
    IsNormalized =
        B.CreateAnd(IsNormalized, B.CreateNot(Sampler.forcesUnnormalized()));
  Footprint Around = {Level};
  Value *Steps = real("positionSteps", Level.Extent);
  for (auto [X, Extent, Offset, Mode] : zip(At, Level.Extent, Offsets, Modes)) {
    Value *Position =
        createBuiltin(B, "texture.position", B.getDoubleTy(),
                      {asFloat(X), Extent, Steps, IsNormalized, Mode});
    Value *First =
        B.CreateAdd(integer("firstTexel", {Position, IsLinear}), Offset);
    Around.First.push_back(First);
    Around.Fractions.push_back(B.CreateMul(
        integer("fraction", {Position, First, Extent, Mode}), IsLinear));
  }
  return Around;
}

/// The texel at \p Index, which is in the image even if \p IsOutside.
Texel Lookup::read(const ImageLevel &Level, Values Index, Value *IsOutside,
                   ArrayRef<Value *> Outside) {
  Index[0] = B.CreateMul(Index[0], Texture.texelBytes());
  Value *Start = Level.address(B, Index, Slice), *Zero = B.getInt32(0);
  Value *Bytes = Texture.channelBytes(), *Kind = Texture.channelKind();
  Values Channels;
  for (unsigned C : seq(4)) {
    Value *Exists =
        C ? B.CreateICmpULT(B.getInt32(C), Texture.channels()) : B.getTrue();
    Value *Skip =
        B.CreateSelect(Exists, B.CreateMul(Bytes, B.getInt32(C)), Zero);
    Value *Address = B.CreateAdd(Start, B.CreateZExt(Skip, B.getInt64Ty()));
    // Reading the aligned word round the channel lets one load serve any size.
    LoadInst *Word = B.CreateAlignedLoad(
        B.getInt32Ty(), toGlobalPointer(B, B.CreateAnd(Address, ~3ULL)),
        Align(4));
    Word->setNoSanitizeMetadata();
    Value *Shift =
        B.CreateShl(B.CreateAnd(B.CreateTrunc(Address, B.getInt32Ty()), 3), 3);
    Value *Inside = integer("decode", {B.CreateLShr(Word, Shift), Bytes, Kind});
    Channels.push_back(B.CreateSelect(
        Exists, B.CreateSelect(IsOutside, Outside[C], Inside), Zero));
  }

  Values Both = Channels;
  append_range(Both, Channels);
  Value *IsSRGB = B.CreateICmpEQ(Kind, B.getInt32(PTX2IR_CHANNEL_SRGB));
  Both = computeIf(E, IsSRGB, Both, [&] {
    Values Linear = Both;
    for (unsigned C : seq(3)) {
      Linear[C] = integer("linearize", {Channels[C], Kinds[C]});
      Linear[4 + C] = integer("blockScale", Channels[C]);
    }
    return Linear;
  });
  return {Values(ArrayRef(Both).take_front(4)),
          Values(ArrayRef(Both).take_back(4))};
}

Texel Lookup::fetch(const Footprint &Around, Value *Corner) {
  Values Index;
  Value *OnBorder = B.getFalse();
  for (auto [Axis, First] : enumerate(Around.First)) {
    Value *Step = B.CreateAnd(B.CreateLShr(Corner, Axis), 1);
    Value *X = integer("address", {B.CreateAdd(First, Step),
                                   Around.Level.Extent[Axis], Modes[Axis]});
    OnBorder = B.CreateOr(OnBorder, B.CreateIsNeg(X));
    Index.push_back(B.CreateBinaryIntrinsic(Intrinsic::smax, X, B.getInt32(0)));
  }
  return read(Around.Level, Index, OnBorder,
              {Sampler.border(0), Sampler.border(1), Sampler.border(2),
               Sampler.border(3)});
}

Values Lookup::unfiltered(ArrayRef<Value *> Channels) {
  Values Results;
  for (auto [Bits, Kind] : zip_equal(Channels, Kinds))
    Results.push_back(integer("unfiltered", {Bits, Kind}));
  return Results;
}

/// Integer coordinates know no filter, address mode or border.
Values Lookup::fetchAtIndex() {
  Value *Zero = B.getInt32(0), *IsOutside = LacksLayer;
  ImageLevel Level = E.has(Modifier::Level) || E.has(Modifier::Grad)
                         ? Texture.level(B.CreateLShr(chooseLevel(), 8))
                         : Texture.baseLevel();
  Values Index;
  for (auto [X, Offset, Extent] : zip(At, Offsets, Level.Extent)) {
    Value *Moved = B.CreateAdd(X, Offset);
    Value *IsBeyond = B.CreateICmpUGE(Moved, Extent);
    IsOutside = B.CreateOr(IsOutside, IsBeyond);
    Index.push_back(B.CreateSelect(IsBeyond, Zero, Moved));
  }
  return unfiltered(read(Level, Index, IsOutside, Values(4, Zero)).Channels);
}

/// Gives the four \p Sums with slice \p Z of a level added,
/// and then the four channels of its first corner.
Values Lookup::blendPlane(const Footprint &Around, Value *Z, Value *LevelWeight,
                          Value *IsBlended, ArrayRef<Value *> Sums) {
  Value *Zero = B.getInt32(0);
  Values Fractions = Around.Fractions;
  Fractions.resize(3, Zero);
  Value *Share = integer("planeWeight", {LevelWeight, Z, Fractions[2]});
  auto Weigh = [&](Value *Corner) {
    return integer("cornerWeight", {Corner, Share, Fractions[0], Fractions[1]});
  };
  auto IsRead = [&](unsigned Corner) {
    return integer("isRead",
                   {B.CreateOr(B.CreateShl(Z, 2), Corner), LevelWeight,
                    Fractions[0], Fractions[1], Fractions[2]});
  };
  // The state is each channel's greatest scale so far, and then a queue of the
  // corners' channels, with the latest first.
  unsigned Corners = At.size() > 1 ? 4 : 2;
  Value *Last = B.CreateMul(Sampler.isLinear(), B.getInt32(Corners - 1));
  Values State =
      countDown(E, Last, Values(4 + 4 * Corners, Zero),
                [&](Value *Corner, ArrayRef<Value *> Before) {
                  auto [Channels, Scales] =
                      fetch(Around, B.CreateOr(Corner, B.CreateShl(Z, 2)));
                  Value *Weight = Weigh(Corner);
                  Values Next;
                  for (auto [Scale, Peak] : zip(Scales, Before))
                    Next.push_back(integer("raisePeak", {Peak, Scale, Weight}));
                  append_range(Next, Channels);
                  append_range(Next, Before.drop_front(4).drop_back(4));
                  return Next;
                });

  Values Results =
      computeIf(E, B.CreateIsNotNull(IsBlended), Values(Sums), [&] {
        Value *Bytes = Texture.channelBytes();
        Values Added;
        for (unsigned C : seq(4)) {
          Value *Plane = ConstantFP::getNegativeZero(B.getDoubleTy());
          for (unsigned Corner : seq(Corners))
            Plane = B.CreateFAdd(
                Plane, createBuiltin(B, "texture.term", B.getDoubleTy(),
                                     {State[4 + 4 * Corner + C],
                                      Weigh(B.getInt32(Corner)), IsRead(Corner),
                                      State[C], Bytes, Kinds[C]}));
          Added.push_back(B.CreateFAdd(Sums[C], Plane));
        }
        return Added;
      });
  append_range(Results, ArrayRef(State).slice(4, 4));
  return Results;
}

Values Lookup::sample() {
  Value *Zero = B.getInt32(0), *IsLinear = Sampler.isLinear();
  Value *Level = chooseLevel(), *BlendsLevels = Texture.blendsLevels();
  Value *IsBlended = B.CreateOr(IsLinear, BlendsLevels);

  // A plane's number has a bit for the level, above one for any second slice.
  Value *SliceBits = At.size() == 3 ? IsLinear : Zero;
  Value *Last = B.CreateOr(B.CreateShl(BlendsLevels, SliceBits), SliceBits);
  Values State(4, ConstantFP::getNegativeZero(B.getDoubleTy()));
  State.append(4, Zero);
  State =
      countDown(E, Last, State, [&](Value *Plane, ArrayRef<Value *> Before) {
        Value *Step = B.CreateLShr(Plane, SliceBits);
        Value *Z = B.CreateAnd(Plane, SliceBits);
        Footprint Around = place(
            Texture.level(B.CreateAdd(B.CreateLShr(Level, 8), Step)), IsLinear);
        Value *Upper = B.CreateAnd(Level, 255);
        Value *Weight = B.CreateSelect(
            B.CreateIsNull(Step), B.CreateSub(B.getInt32(256), Upper), Upper);
        return blendPlane(Around, Z, Weight, IsBlended, Before.take_front(4));
      });

  Values Nearest = unfiltered(ArrayRef(State).take_back(4));
  return computeIf(E, B.CreateIsNotNull(IsBlended), Nearest, [&] {
    Value *Bytes = Texture.channelBytes();
    Values Blends;
    for (auto [Sum, Kind] : zip(State, Kinds))
      Blends.push_back(integer("finishBlend", {Sum, Bytes, Kind}));
    return Blends;
  });
}

/// Counter-clockwise from the lower left.
Values Lookup::gather(unsigned Channel) {
  Value *One = B.getInt32(1);
  Footprint Around = place(Texture.baseLevel(), One);
  Values Results;
  for (unsigned Corner : {2, 3, 1, 0}) {
    Texel Found = fetch(Around, B.getInt32(Corner));
    Results.push_back(
        integer("gathered", {Found.Channels[Channel], Texture.channelBytes(),
                             Kinds[Channel]}));
  }
  return Results;
}

/// A value to compare with is ignored, as CUDA has no depth textures.
static void writeTexel(Emitter &E, Values Results) {
  IRBuilderBase &B = E.B;
  if (elementType(E.I.type()) == ptx::Type::F16)
    for (Value *&X : Results)
      X = applyNaNRule(
          E, encode(B, B.CreateBitCast(X, B.getFloatTy()), ptx::Type::F16));
  ArrayRef<Operand> Destinations = E.I.operand(0).Elements;
  size_t Each = Results.size() / Destinations.size();
  for (auto [Index, Op] : enumerate(Destinations))
    E.write(Op, pack(B, ArrayRef(Results).slice(Index * Each, Each)));
  // All memory is resident.
  E.writeSecondResult(B.getTrue());
}

void lower::lowerTex(Emitter &E) {
  Lookup L(E);
  writeTexel(E, E.I.type(1) == ptx::Type::S32 ? L.fetchAtIndex() : L.sample());
}

void lower::lowerTld4(Emitter &E) {
  E.allow({Modifier::R});
  unsigned Channel =
      E.has(Modifier::G) + 2 * E.has(Modifier::B) + 3 * E.has(Modifier::A);
  writeTexel(E, Lookup(E).gather(Channel));
}
