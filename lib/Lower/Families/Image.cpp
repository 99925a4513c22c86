//===- Image.cpp - Descriptions of images, and queries of them ------------===//

#include "Image.h"
#include "Families.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

Value *lower::toGlobalPointer(IRBuilderBase &B, Value *Address) {
  return B.CreateIntToPtr(Address, B.getPtrTy(AddressSpace::Global));
}

Values lower::computeIf(Emitter &E, Value *Condition, Values Otherwise,
                        function_ref<Values()> Emit) {
  BasicBlock *Before = E.B.GetInsertBlock(), *Inside = nullptr;
  Values Results;
  E.when(Condition, [&] {
    Results = Emit();
    Inside = E.B.GetInsertBlock();
  });
  for (auto [Result, Default] : zip_equal(Results, Otherwise)) {
    PHINode *Phi = E.B.CreatePHI(Result->getType(), 2);
    Phi->addIncoming(std::exchange(Result, Phi), Inside);
    Phi->addIncoming(Default, Before);
  }
  return Results;
}

ImageCoordinates::ImageCoordinates(Emitter &E, const Operand &Op) {
  using enum Modifier;
  Modifier Geometry = E.modifier(ModifierGroup::Geometry);
  ArrayRef<Operand> Given = Op.Elements[1].Elements;
  if (is_contained({GeomA1d, GeomA2d, Acube}, Geometry))
    Layer = E.read(Given.consume_front());
  for (const Operand &X : Given.take_front(Geometry == GeomA2d ? 2 : 3))
    At.push_back(E.read(X));
}

Value *ImageLevel::address(IRBuilderBase &B, ArrayRef<Value *> At,
                           Value *Slice) const {
  auto Wide = [&](Value *V) { return B.CreateZExt(V, B.getInt64Ty()); };
  Value *Row = At.size() > 1 ? Wide(At[1]) : B.getInt64(0);
  if (Value *Z = At.size() > 2 ? At[2] : Slice)
    Row = B.CreateAdd(Row, B.CreateMul(Wide(Z), Wide(Extent[1])));
  Value *Start = B.CreateMul(Row, RowBytes);
  return B.CreateAdd(Data, B.CreateAdd(Start, Wide(At[0])));
}

Image::Image(Emitter &E, const Operand &Handle)
    : B(E.B), Base(toGlobalPointer(B, E.read(Handle))) {
  if (!E.Fn.Shared.Options.DescribesImages)
    E.refuse("this target has no such texture or surface access");
}

Value *Image::load(Value *From, size_t Offset, unsigned Bits) const {
  Value *Pointer = B.CreateConstGEP1_64(B.getInt8Ty(), From, Offset);
  return B.CreateAlignedLoad(B.getIntNTy(Bits), Pointer, Align(Bits / 8));
}

/// A plain image may end where the extension would begin, so its first field is
/// read instead.
Value *Image::loadExtended(size_t Offset, unsigned Bits) const {
  static_assert(PTX2IR_IMAGE_EXTENDED == 1U << 31);
  Value *IsExtended = B.CreateIsNeg(load(Base, offsetof(ptx2ir_image, faces)));
  Value *Skip = B.CreateSelect(IsExtended, B.getInt64(Offset), B.getInt64(0));
  Value *Found = load(B.CreatePtrAdd(Base, Skip), 0, Bits);
  return B.CreateSelect(IsExtended, Found, B.getIntN(Bits, 0));
}

Value *Image::faces() const {
  return B.CreateAnd(load(Base, offsetof(ptx2ir_image, faces)),
                     ~PTX2IR_IMAGE_EXTENDED);
}

Value *Image::layerCount() const {
  return B.CreateBinaryIntrinsic(Intrinsic::umax, layers(), B.getInt32(1));
}

Value *Image::lastLevel() const {
  return B.CreateBinaryIntrinsic(Intrinsic::usub_sat, levelCount(),
                                 B.getInt32(1));
}

ImageLevel Image::baseLevel() const {
  return {load(Base, offsetof(ptx2ir_image, data), 64),
          load(Base, offsetof(ptx2ir_image, row_bytes), 64),
          {extent(0), extent(1), extent(2)}};
}

ImageLevel Image::level(Value *N) const {
  N = B.CreateBinaryIntrinsic(Intrinsic::umin, N, lastLevel());
  // An image begins as its only level would.
  Value *Table = loadExtended(offsetof(ptx2ir_extended_image, levels), 64);
  Table = B.CreateSelect(B.CreateIsNull(Table),
                         B.CreatePtrToInt(Base, B.getInt64Ty()), Table);
  Value *Entry =
      B.CreatePtrAdd(toGlobalPointer(B, Table),
                     B.CreateMul(N, B.getInt32(sizeof(ptx2ir_image_level))));
  auto Reduced = [&](unsigned Axis) {
    return B.CreateBinaryIntrinsic(
        Intrinsic::umax, B.CreateLShr(extent(Axis), N), B.getInt32(1));
  };
  return {load(Entry, offsetof(ptx2ir_image_level, data), 64),
          load(Entry, offsetof(ptx2ir_image_level, row_bytes), 64),
          {Reduced(0), Reduced(1), Reduced(2)}};
}

/// OpenCL's numbers run through the sizes of each kind of channel.
static Value *getChannelDataType(IRBuilderBase &B, const Image &Queried) {
  static constexpr std::pair<uint32_t, uint32_t> OfOneByte[] = {
      {PTX2IR_CHANNEL_SNORM, 0x10D0},
      {PTX2IR_CHANNEL_SIGNED, 0x10D7},
      {PTX2IR_CHANNEL_UNSIGNED, 0x10DA},
      {PTX2IR_CHANNEL_FLOAT, 0x10DC}};
  Value *Kind = Queried.channelKind(), *First = B.getInt32(0x10D2);
  for (auto [Known, Number] : OfOneByte)
    First = B.CreateSelect(B.CreateICmpEQ(Kind, B.getInt32(Known)),
                           B.getInt32(Number), First);
  return B.CreateAdd(First, B.CreateLShr(Queried.channelBytes(), 1));
}

static Value *getExtent(Emitter &E, const Image &Queried, unsigned Axis) {
  if (!E.has(Modifier::Level))
    return Queried.baseLevel().Extent[Axis];
  Value *N = E.read(2), *Exists = E.B.CreateICmpULE(N, Queried.lastLevel());
  return E.B.CreateSelect(Exists, Queried.level(N).Extent[Axis],
                          E.B.getInt32(0));
}

static Value *answerQuery(Emitter &E, const Image &Queried) {
  using enum Modifier;
  switch (Modifier Query = E.modifier(ModifierGroup::Query)) {
  case Width:
  case Height:
  case Depth:
    return getExtent(E, Queried, unsigned(Query) - unsigned(Width));
  case AddrMode0:
  case AddrMode1:
  case AddrMode2:
    return Queried.addressMode(unsigned(Query) - unsigned(AddrMode0));
  case ChannelDataType:
    return getChannelDataType(E.B, Queried);
  case ChannelOrder:
    // CL_R, CL_RG and CL_RGBA are 0x10B0, 0x10B2 and 0x10B5.
    return E.B.CreateAdd(
        E.B.getInt32(0x10AF),
        E.B.CreateLShr(E.B.CreateMul(Queried.channels(), E.B.getInt32(3)), 1));
  case ArraySize:
    return Queried.layers();
  case NormalizedCoords:
    return Queried.isNormalized();
  case ForceUnnormalizedCoords:
    return Queried.forcesUnnormalized();
  case FilterMode:
    return Queried.isLinear();
  case NumMipmapLevels:
    return Queried.levelCount();
  case NumSamples:
  case MemoryLayout:
    return E.B.getInt32(0);
  default:
    llvm_unreachable("not a query");
  }
}

static void lowerQuery(Emitter &E) {
  E.writeResult(answerQuery(E, Image(E, E.I.operand(1).Elements[0])));
}

static void lowerIstypep(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Samplerref});
  uint32_t Wanted = E.has(Modifier::Texref)    ? PTX2IR_IMAGE_TEXTURE
                    : E.has(Modifier::Surfref) ? PTX2IR_IMAGE_SURFACE
                                               : PTX2IR_IMAGE_SAMPLER;
  Values Is = computeIf(E, B.CreateIsNotNull(E.read(1)), {B.getFalse()}, [&] {
    Value *Kind = Image(E, E.I.operand(1)).kind();
    Kind = B.CreateSelect(
        B.CreateIsNull(Kind),
        B.getInt32(PTX2IR_IMAGE_TEXTURE | PTX2IR_IMAGE_SURFACE), Kind);
    return Values{B.CreateIsNotNull(B.CreateAnd(Kind, Wanted))};
  });
  E.writeResult(Is.front());
}

Lowering lower::findImage(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::Tex:
    return lowerTex;
  case Opcode::Tld4:
    return lowerTld4;
  case Opcode::Txq:
  case Opcode::Suq:
    return lowerQuery;
  case Opcode::Istypep:
    return lowerIstypep;
  case Opcode::Suld:
    return lowerSuld;
  case Opcode::Sust:
    return lowerSust;
  case Opcode::Sured:
    return lowerSured;
  default:
    return nullptr;
  }
}
