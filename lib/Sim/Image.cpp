//===- Image.cpp - Descriptions of images, and queries of them ------------===//

#include "Image.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

template <typename Structure>
static bool readGlobal(Thread &T, uint64_t Address, Structure &To) {
  const uint8_t *From = T.access({{StateSpace::Global, Address}, sizeof To}, 8);
  if (From)
    std::memcpy(&To, From, sizeof To);
  return From != nullptr;
}

static bool readDescription(Thread &T, uint64_t Handle,
                            ptx2ir_extended_image &Whole) {
  ptx2ir_image &Image = Whole.image;
  if (!readGlobal(T, Handle, Image) ||
      (Image.faces & PTX2IR_IMAGE_EXTENDED && !readGlobal(T, Handle, Whole)))
    return false;
  Image.faces &= ~PTX2IR_IMAGE_EXTENDED;
  if (!is_contained(Image.extent, 0U) && Whole.level_count <= 32 &&
      is_contained({1U, 2U, 4U}, Image.channels) &&
      is_contained({1U, 2U, 4U}, Image.channel_bytes))
    return true;
  T.fault("the handle is not of a texture or surface");
  return false;
}

static bool applySampler(Thread &T, uint64_t Handle, ptx2ir_image &Image) {
  ptx2ir_extended_image Sampler = {};
  if (!readDescription(T, Handle, Sampler))
    return false;
  if (Sampler.force_unnormalized_coords)
    Image.normalized_coords = 0;
  Image.linear_filter = Sampler.image.linear_filter;
  copy(Sampler.image.address_mode, Image.address_mode);
  copy(Sampler.image.border, Image.border);
  return true;
}

std::optional<Lookup> readLookup(Thread &T, const Operand &Op) {
  Lookup L;
  if (!readDescription(T, T.bits(Op.Elements[0]), L.Whole) ||
      (Op.Elements.size() == 3 &&
       !applySampler(T, T.bits(Op.Elements[2]), L.Whole.image)))
    return std::nullopt;
  if (Op.Elements.size() == 1)
    return L;
  if (!L.Whole.image.data) {
    T.fault("no image is bound to this texture or surface");
    return std::nullopt;
  }

  Modifier Geometry = T.instruction().modifier(ModifierGroup::Geometry);
  ArrayRef<Operand> Given = Op.Elements[1].Elements;
  if (is_contained({Modifier::GeomA1d, Modifier::GeomA2d, Modifier::Acube},
                   Geometry))
    L.Layer = T.bits(Given.consume_front());
  // A vector of four has padding.
  unsigned Count = Geometry == Modifier::GeomA2d ? 2 : 3;
  for (const Operand &Coordinate : Given.take_front(Count))
    L.Coordinates.push_back(T.bits(Coordinate));
  return L;
}

std::optional<ptx2ir_image>
readLevel(Thread &T, const ptx2ir_extended_image &Whole, uint32_t N) {
  ptx2ir_image Image = Whole.image;
  if (!Whole.level_count)
    return Image;
  N = std::min(N, Whole.level_count - 1);
  ptx2ir_image_level Level;
  if (!readGlobal(T, Whole.levels + N * sizeof Level, Level))
    return std::nullopt;
  Image.data = Level.data;
  Image.row_bytes = Level.row_bytes;
  for (uint32_t &Extent : Image.extent)
    Extent = std::max(Extent >> N, 1U);
  return Image;
}

Pointer locate(const ptx2ir_image &Image, Place At) {
  return {StateSpace::Global,
          Image.data + (At[2] * Image.extent[1] + At[1]) * Image.row_bytes +
              At[0]};
}

/// From the ISA's table of OpenCL's channel data types.
static uint32_t dataTypeOf(const ptx2ir_image &Image) {
  auto BySize = [&](uint32_t Byte, uint32_t Half, uint32_t Word) {
    return Image.channel_bytes == 1   ? Byte
           : Image.channel_bytes == 2 ? Half
                                      : Word;
  };
  switch (Image.channel_kind) {
  case PTX2IR_CHANNEL_UNSIGNED:
    return BySize(0x10DA, 0x10DB, 0x10DC);
  case PTX2IR_CHANNEL_SIGNED:
    return BySize(0x10D7, 0x10D8, 0x10D9);
  case PTX2IR_CHANNEL_FLOAT:
    return BySize(0, 0x10DD, 0x10DE);
  case PTX2IR_CHANNEL_SNORM:
    return BySize(0x10D0, 0x10D1, 0);
  default:
    return BySize(0x10D2, 0x10D3, 0);
  }
}

static void query(Thread &T, const Instruction &I) {
  std::optional<Lookup> Found = readLookup(T, I.operand(1));
  if (!Found)
    return;
  using enum Modifier;
  std::optional<ptx2ir_image> Image =
      I.has(Level) ? readLevel(T, Found->Whole, T.bits(2)) : Found->Whole.image;
  if (!Image)
    return;
  if (I.has(Level) && T.bits(2) >= std::max(Found->Whole.level_count, 1U))
    return T.result(0);
  uint32_t Order = Image->channels == 1   ? 0x10B0
                   : Image->channels == 2 ? 0x10B2
                                          : 0x10B5;
  for (auto [Query, Answer] :
       {std::pair(Width, Image->extent[0]),
        {Height, Image->extent[1]},
        {Depth, Image->extent[2]},
        {ChannelDataType, dataTypeOf(*Image)},
        {ChannelOrder, Order},
        {ArraySize, Image->layers},
        {NormalizedCoords, Image->normalized_coords},
        {ForceUnnormalizedCoords, Found->Whole.force_unnormalized_coords},
        {NumMipmapLevels, Found->Whole.level_count},
        {NumSamples, 0},
        {MemoryLayout, 0},
        {FilterMode, Image->linear_filter},
        {AddrMode0, Image->address_mode[0]},
        {AddrMode1, Image->address_mode[1]},
        {AddrMode2, Image->address_mode[2]}})
    if (I.has(Query))
      T.result(Answer);
}

static void istypep(Thread &T, const Instruction &I) {
  ptx2ir_extended_image Whole = {};
  if (!T.bits(1) || !readDescription(T, T.bits(1), Whole))
    return T.result(0);
  if (I.has(Modifier::Samplerref))
    return T.result(Whole.kind == PTX2IR_IMAGE_SAMPLER);
  uint32_t Wanted =
      I.has(Modifier::Texref) ? PTX2IR_IMAGE_TEXTURE : PTX2IR_IMAGE_SURFACE;
  T.result(Whole.kind == Wanted || !Whole.kind);
}

Semantics imageSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::Tex:
    return tex;
  case Opcode::Tld4:
    return tld4;
  case Opcode::Txq:
  case Opcode::Suq:
    return query;
  case Opcode::Istypep:
    return istypep;
  case Opcode::Suld:
    return suld;
  case Opcode::Sust:
    return sust;
  case Opcode::Sured:
    return sured;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
