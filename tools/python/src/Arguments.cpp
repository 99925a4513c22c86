//===- Arguments.cpp - Python's values as a kernel's parameters -----------===//

#include "Arguments.h"
#include "Pointers.h"

#include "llvm/ADT/APFloat.h"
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

void Arguments::packInteger(const Slot &To, nb::handle Value) {
  if (!is_contained({NumberKind::Unknown, NumberKind::Integer},
                    For.findKind(To.Index)))
    return packFloat(To, Value);
  if (To.takesBytes())
    throw needsBytes(To.Param);
  // nvcc declares an `int` as unsigned, so only a signed type is believed.
  unsigned Bits = 8 * To.Param.Size;
  int64_t Signed;
  uint64_t Word;
  bool Fits;
  if (nb::try_cast(Value, Signed) && Signed < 0) {
    Word = Signed;
    Fits = isIntN(Bits, Signed);
  } else {
    Fits = nb::try_cast(Value, Word) &&
           isUIntN(Bits - isSigned(To.Param.Ty), Word);
  }
  if (!Fits)
    throw BadArgument{
        PyExc_ValueError,
        formatv("is out of range for parameter {0}", To.Param.Name)};
  To.store("an integer", bytesOf(Word).take_front(To.Param.Size));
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
  bool IsInteger = PyIndex_Check(Object.ptr());
  bool IsNumber = IsInteger || nb::hasattr(Object, "__float__");
  // Compilers declare a 16-bit float as an integer.
  bool KeepsBits = isUntyped(To.Param) || (To.Param.Size <= 2 && !IsInteger);
  if (!IsNumber || (KeepsBits && Value.ElementSize == To.Param.Size &&
                    (!IsInteger || To.takesBytes())))
    To.store("a value", Value.extent());
  else if (IsInteger)
    packInteger(To, Object);
  else
    packFloat(To, Object);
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
  if (PyFloat_Check(Value.ptr()))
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
