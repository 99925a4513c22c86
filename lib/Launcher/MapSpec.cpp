//===- MapSpec.cpp - A tensor map in words and numbers --------------------===//

#include "ptx2ir/Launcher/MapSpec.h"

#include "ptx2ir/Runtime/tensors.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir;

// Each list is in the order of its enumeration.
constexpr StringRef TypeNames[] = {"u8",       "u16",   "u32",       "s32",
                                   "u64",      "s64",   "f16",       "f32",
                                   "f32.ftz",  "f64",   "bf16",      "tf32",
                                   "tf32.ftz", "b4x16", "b4x16_p64", "b6x16"};
constexpr StringRef SwizzleNames[] = {
    "none",       "32", "64", "128", "128.atom32", "128.atom32.flip",
    "128.atom64", "96"};

template <typename Enum>
static Error pick(StringRef Name, ArrayRef<StringRef> Names, Enum &Choice) {
  const StringRef *Found = find(Names, Name);
  if (Found == Names.end())
    return createStringError("'" + Name + "' is not one of " +
                             join(Names, ", "));
  Choice = Enum(Found - Names.begin());
  return Error::success();
}

Error MapSpec::choose(StringRef Name, StringRef Value) {
  if (Name == "type")
    return pick(Value, TypeNames, Type.emplace());
  if (Name == "swizzle")
    return pick(Value, SwizzleNames, Choices.swizzle);
  if (Name == "interleave")
    return pick(Value, {"none", "16", "32"}, Choices.interleave);
  if (Name == "fill")
    return pick(Value, {"zero", "nan"}, Choices.fill);
  if (Name == "mode")
    return pick(Value, {"tile", "im2col", "im2col.w"}, Choices.kind);
  return createStringError("a tensor map has no field '" + Name + "'");
}

static Error parseField(MapSpec &Spec, StringRef Field) {
  auto [Name, Value] = Field.split('=');
  auto *List = StringSwitch<std::vector<int64_t> *>(Name)
                   .Case("shape", &Spec.Shape)
                   .Case("strides", &Spec.Strides)
                   .Case("box", &Spec.Box)
                   .Case("steps", &Spec.Steps)
                   .Case("lower", &Spec.Lower)
                   .Case("upper", &Spec.Upper)
                   .Default(nullptr);
  if (!List)
    return Spec.choose(Name, Value);
  List->clear();
  for (StringRef Number : split(Value, 'x'))
    if (Number.getAsInteger(10, *List->emplace(List->begin())))
      return createStringError("expected numbers like 4x8 in '" + Field + "'");
  return Error::success();
}

Expected<MapSpec> MapSpec::parse(StringRef Text) {
  MapSpec Spec{Text.str()};
  for (StringRef Field : split(Text, ','))
    if (Error E = parseField(Spec, Field))
      return E;
  if (Spec.Box.empty())
    return createStringError("a tensor map needs the field 'box'");
  return Spec;
}

/// A type that no map has is moved as unsigned, if there is one of its size.
static std::optional<ptx2ir_tensor_type>
findType(const MapSpec::Tensor &Buffer) {
  for (const std::string &Name :
       {Buffer.TypeName.str(), "u" + utostr(8 * Buffer.ElementSize)})
    if (const auto *It = find(TypeNames, Name); It != std::end(TypeNames))
      return ptx2ir_tensor_type(It - TypeNames);
  return std::nullopt;
}

/// An empty \p List leaves the defaults.
template <typename T>
static Error fill(T *Field, size_t Count, ArrayRef<int64_t> List,
                  StringRef Name) {
  if (!List.empty() && List.size() != Count)
    return createStringError(formatv("the length of '{0}' is {1}, and not {2}",
                                     Name, List.size(), Count));
  for (int64_t Value : List) {
    if (!std::in_range<T>(Value))
      return createStringError(
          formatv("{0} is out of range for '{1}'", Value, Name));
    *Field++ = Value;
  }
  return Error::success();
}

static uint64_t getRowBytes(const ptx2ir_tensor_map_config &C) {
  return divideCeil(C.dims[0] * ptx2ir_step_bits(&C), 8);
}

static Error fillLists(ptx2ir_tensor_map_config &C, const MapSpec &Spec) {
  if (Error E = fill(C.dims, C.rank, Spec.Shape, "shape"))
    return E;
  for (unsigned I = 0; I + 1 < C.rank; ++I)
    C.strides[I] =
        I ? SaturatingMultiply(C.strides[I - 1], C.dims[I]) : getRowBytes(C);
  if (Error E = fill(C.strides, C.rank - 1, Spec.Strides, "strides"))
    return E;
  bool IsTiled = C.kind == PTX2IR_MAP_TILED;
  if (Error E = fill(C.box, IsTiled ? C.rank : 2, Spec.Box, "box"))
    return E;
  if (is_contained(Spec.Steps, 0))
    return createStringError("each element stride must be 1 to 8");
  if (Error E = fill(C.element_strides, C.rank, Spec.Steps, "steps"))
    return E;
  size_t Corners = IsTiled || C.rank < 3         ? 0
                   : C.kind == PTX2IR_MAP_IM2COL ? C.rank - 2
                                                 : 1;
  if (Error E = fill(C.lower_corner, Corners, Spec.Lower, "lower"))
    return E;
  return fill(C.upper_corner, Corners, Spec.Upper, "upper");
}

Expected<ptx2ir_tensor_map> MapSpec::encode(const Tensor &Buffer) const {
  ptx2ir_tensor_map_config C = Choices;
  C.address = Buffer.Address;
  std::optional<ptx2ir_tensor_type> Ty = Type ? Type : findType(Buffer);
  if (!Ty)
    return createStringError("no map has the buffer's type; give 'type'");
  C.type = *Ty;
  C.rank = Shape.empty() ? Buffer.Shape.size() : Shape.size();
  if (C.rank < 1 || C.rank > PTX2IR_MAX_RANK)
    return createStringError("the rank must be 1 to 5");
  if (Shape.empty() && ptx2ir_step_bits(&C) != 8 * Buffer.ElementSize)
    return createStringError("its elements and the buffer's differ in size; "
                             "give 'shape'");
  if (Shape.empty())
    copy(reverse(Buffer.Shape), C.dims);
  if (Error E = fillLists(C, *this))
    return E;

  ptx2ir_tensor_map Map;
  if (const char *Rule = ptx2ir_encode_tensor_map(&Map, &C))
    return createStringError(Twine(Rule));
  uint64_t End = getRowBytes(C);
  for (unsigned I = 1; I != C.rank; ++I)
    End = SaturatingMultiplyAdd(C.dims[I] - 1, C.strides[I - 1], End);
  if (End > Buffer.Size)
    return createStringError(
        formatv("the tensor takes {0} bytes, but the buffer has {1}", End,
                Buffer.Size));
  return Map;
}
