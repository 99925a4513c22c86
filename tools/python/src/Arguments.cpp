//===- Arguments.cpp - Python's values as a kernel's parameters -----------===//

#include "Arguments.h"
#include "Pointers.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::python {

template <typename T> static ArrayRef<uint8_t> bytesOf(const T &Value) {
  return {reinterpret_cast<const uint8_t *>(&Value), sizeof(Value)};
}

void Arguments::Slot::store(StringRef What, ArrayRef<uint8_t> Value) const {
  if (Value.size() != Param.Size)
    throw BadArgument{PyExc_TypeError,
                      formatv("is {0} of {1} bytes, but parameter {2} has {3}",
                              What, Value.size(), Param.Name, Param.Size)};
  copy(Value, Bytes);
}

void Arguments::Slot::storeAddress(const void *Address) const {
  if (Param.Ty == ptx::Type::F64 && !Param.IsArray)
    throw BadArgument{
        PyExc_TypeError,
        formatv("is a pointer, but parameter {0} is a float", Param.Name)};
  store("a pointer", bytesOf(Address));
}

static bool isUntyped(const ptx::Parameter &Param) {
  return Param.IsArray || kindOf(Param.Ty) == ptx::TypeKind::Bits;
}

static BadArgument needsBytes(const ptx::Parameter &Param) {
  return {PyExc_TypeError,
          formatv("is a number, but parameter {0} takes {1} bytes, such as "
                  "those of a NumPy scalar or a ctypes structure",
                  Param.Name, Param.Size)};
}

static bool isFloat(NumberKind Kind) {
  return Kind != NumberKind::Unknown && Kind != NumberKind::Integer;
}

static APSInt toInteger(nb::handle Value) {
  if (int64_t Small; nb::try_cast(Value, Small))
    return APSInt::get(Small);
  // Python refuses to write a huge number in decimal.
  nb::str Hex(nb::int_(Value).attr("__format__")("x"));
  StringRef Digits = Hex.c_str();
  return APSInt(APInt(4 * Digits.size() + 1, Digits, 16), /*isUnsigned=*/false);
}

void Arguments::packInteger(const Slot &To, nb::handle Value) {
  NumberKind Kind = For.findKind(To.Index);
  if (isFloat(Kind))
    return packFloat(To, Value);
  if (To.takesBytes() && Kind == NumberKind::Unknown)
    throw needsBytes(To.Param);
  // nvcc declares an `int` as unsigned, so only a signed type is believed.
  unsigned Bits = 8 * To.Param.Size;
  APSInt Number = toInteger(Value);
  if (Number.isNegative() ? !Number.isSignedIntN(Bits)
                          : !Number.isIntN(Bits - isSigned(To.Param.Ty)))
    throw BadArgument{
        PyExc_ValueError,
        formatv("is out of range for parameter {0}", To.Param.Name)};
  StoreIntToMemory(Number.extOrTrunc(Bits), To.Bytes, To.Param.Size);
}

void Arguments::packFloat(const Slot &To, nb::handle Value) {
  NumberKind Kind = For.findKind(To.Index);
  if (Kind == NumberKind::Integer)
    throw BadArgument{
        PyExc_TypeError,
        formatv("is a float, but parameter {0} is an integer", To.Param.Name)};
  if (Kind == NumberKind::Unknown && (To.takesBytes() || To.Param.Size < 4))
    throw needsBytes(To.Param);
  double Wide;
  if (!nb::try_cast(Value, Wide))
    throw BadArgument{PyExc_ValueError, "is out of range for a float"};
  if (To.Param.Size == 8)
    return To.store("a float", bytesOf(Wide));
  if (To.Param.Size == 4)
    return To.store("a float", bytesOf(float(Wide)));
  APFloat Narrow(Wide);
  bool IsInexact;
  Narrow.convert(Kind == NumberKind::Half ? APFloat::IEEEhalf()
                                          : APFloat::BFloat(),
                 APFloat::rmNearestTiesToEven, &IsInexact);
  To.store("a float",
           bytesOf(uint16_t(Narrow.bitcastToAPInt().getZExtValue())));
}

/// A scalar of NumPy or ctypes has a type of its own, which settles what PTX
/// leaves open.
void Arguments::packScalar(const Slot &To, const Array &Value) {
  nb::handle Object = Value.Owner;
  bool IsInteger = PyIndex_Check(Object.ptr()) || Value.IsBoolean;
  bool IsNumber = nb::hasattr(Object, "__float__");
  auto KeepsBits = [&] {
    if (IsInteger)
      return To.takesBytes();
    // Compilers declare a 16-bit float as an integer, and there are two kinds.
    return To.Param.Size <= 2 ? !isFloat(For.findKind(To.Index))
                              : isUntyped(To.Param);
  };
  if (!IsNumber || (Value.ElementSize == To.Param.Size && KeepsBits()))
    To.store("a value", Value.extent());
  else if (IsInteger)
    packInteger(To, nb::int_(Object));
  else
    packFloat(To, Object);
}

/// Whether it is also an integer, as `torch.tensor(5)` is.
static bool holdsOneInteger(const Array &Value) {
  if (!Value.Shape.empty())
    return false;
  bool IsInteger = nb::steal(PyNumber_Index(Value.Owner.ptr())).is_valid();
  PyErr_Clear();
  return IsInteger;
}

void Arguments::packArray(const Slot &To, Array Value) {
  if (!Value.isContiguous())
    throw BadArgument{
        PyExc_ValueError,
        "is not contiguous in C order; if the kernel knows its strides, pass "
        "ptx2ir.Pointer(array)"};
  if (To.takesBytes() ||
      (To.Param.Size != 8 && PyBytes_Check(Value.Owner.ptr())))
    return To.store("a value", Value.extent());
  To.storeAddress(Value.Data);
  if (holdsOneInteger(Value) && !For.findUse(To.Index).IsAccessed)
    throw BadArgument{PyExc_TypeError,
                      "has no axes, and may be meant as a number; pass "
                      "int(array) or ptx2ir.Pointer(array)"};

  // Most arrays are writable and well aligned, and so need no look at the code.
  auto Address = uintptr_t(Value.Data);
  PointerUse Use;
  if (Value.IsReadOnly || Address % 16)
    Use = For.findUse(To.Index);
  uint64_t Alignment = std::max<uint64_t>(
      {Value.Alignment, To.Param.PointeeAlign, Use.Alignment});
  MutableArrayRef<uint8_t> Extent = Value.extent();
  if (Address % Alignment && !Extent.empty())
    throw BadArgument{PyExc_ValueError,
                      formatv("is at {0:x}, but must be aligned to {1} bytes",
                              Address, Alignment)};
  if (Value.IsReadOnly && Use.IsWritten)
    throw BadArgument{PyExc_ValueError,
                      "is read-only, but the kernel stores to it"};
  Extents.emplace_back(To.Index, Extent);
  Arrays.push_back(std::move(Value));
}

void Arguments::pack(const Slot &To, nb::handle Value) {
  if (PyLong_Check(Value.ptr()))
    return packInteger(To, Value);
  // NumPy's float64 is a float too, but can also give a structure its bytes.
  if (PyFloat_Check(Value.ptr()) &&
      !(To.takesBytes() && PyObject_CheckBuffer(Value.ptr())))
    return packFloat(To, Value);
  if (Value.is_none())
    return To.storeAddress(nullptr);
  if (nb::isinstance<Pointer>(Value)) {
    const Array &Target = *nb::cast<const Pointer &>(Value).Target;
    Extents.emplace_back(To.Index, Target.extent());
    return To.storeAddress(Target.Data);
  }
  if (nb::isinstance<TensorMap>(Value)) {
    const auto &Map = nb::cast<const TensorMap &>(Value);
    Extents.emplace_back(To.Index, Map.Target->extent());
    return To.store("a tensor map", Map.Bytes);
  }
  if (std::optional<Array> Found = Array::from(Value)) {
    if (Found->Shape.empty() && !nb::hasattr(Value, "__dlpack__"))
      return packScalar(To, *Found);
    return packArray(To, std::move(*Found));
  }
  if (PyIndex_Check(Value.ptr()))
    return packInteger(To, Value);
  throw BadArgument{PyExc_TypeError,
                    formatv("is of type {0}, and neither a number nor an array",
                            nb::inst_name(Value).c_str())};
}

Arguments::Arguments(Kernel &For, const nb::args &Given) : For(For) {
  ArrayRef<ptx::Parameter> Params = For.Source.Sig.Parameters;
  if (Given.size() != Params.size())
    For.refuse(
        PyExc_TypeError,
        formatv(
            "wrong number of arguments: {0} given, but the kernel takes {1}",
            Given.size(), Params.size()));
  Storage.resize(sum_of(
      map_range(Params, [](const ptx::Parameter &P) { return P.Size; })));
  uint8_t *Next = Storage.data();
  for (auto [I, Param] : enumerate(Params)) {
    try {
      pack({I, Param, Next}, Given[I]);
    } catch (const BadArgument &Bad) {
      For.refuse(Bad.Class, "argument " + Twine(I + 1) + " " + Bad.Problem);
    }
    Values.push_back(std::exchange(Next, Next + Param.Size));
  }
}

std::vector<HostBuffer> Arguments::buffers() const {
  std::vector<HostBuffer> Buffers;
  for (auto [Index, Bytes] : Extents)
    Buffers.push_back({Bytes, formatv("argument {0}", Index + 1)});
  return Buffers;
}

} // namespace ptx2ir::python
