//===- Array.cpp - The memory of another library's array ------------------===//

#include "Array.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace nanobind::literals;

namespace ptx2ir::python {

void Array::readBuffer() {
  auto View = std::make_unique<Py_buffer>();
  // NumPy has no format for the types of ml_dtypes, but still gives the bytes.
  if (PyObject_GetBuffer(Owner.ptr(), View.get(), PyBUF_RECORDS_RO)) {
    PyErr_Clear();
    if (PyObject_GetBuffer(Owner.ptr(), View.get(), PyBUF_STRIDED_RO))
      throw BadArgument{PyExc_ValueError,
                        std::string("gives no memory: ") +
                            nb::str(nb::python_error().value()).c_str()};
  }
  Buffer.reset(View.release());
  Data = static_cast<uint8_t *>(Buffer->buf);
  ElementSize = Buffer->itemsize;
  IsReadOnly = Buffer->readonly;
  Shape.assign(Buffer->shape, Buffer->shape + Buffer->ndim);
  // ctypes gives no strides, even when it is asked for them.
  Strides.resize(Shape.size());
  for (int64_t Step = ElementSize, I = Buffer->ndim; I--; Step *= Shape[I])
    Strides[I] = Buffer->strides ? Buffer->strides[I] : Step;

  StringRef Format = Buffer->format ? Buffer->format : "";
  if (Format.starts_with('>') || Format.starts_with('!'))
    throw BadArgument{PyExc_ValueError, "is big-endian"};
  Format = Format.ltrim("@=<^");
  if (Format == "O")
    throw BadArgument{PyExc_TypeError, "holds Python objects"};
  IsBoolean = Format == "?";
  if (Format.size() == 1 && isPowerOf2_64(ElementSize))
    Alignment = ElementSize;
}

static bool isHostMemory(int Device) {
  return is_contained({nb::device::cpu::value, nb::device::cuda_host::value,
                       nb::device::rocm_host::value},
                      Device);
}

static bool isComplex(nb::dlpack::dtype Type) {
  return Type.code == uint8_t(nb::dlpack::dtype_code::Complex);
}

static BadArgument onAnotherDevice() {
  return {PyExc_ValueError, "is on another device than the CPU"};
}

namespace {
/// The start of DLPack's table of C functions, as far as we need it.
struct ExchangeTable {
  uint32_t Major, Minor;
  const void *Older, *Allocate;
  int (*Export)(void *Object, void **Tensor);
};
} // namespace

/// Calling `__dlpack__` costs PyTorch several microseconds, which a type's
/// table avoids. If this gives nothing, that method knows why.
static bool importByTable(nb::handle From, nb::ndarray<> &Into) {
  nb::object Capsule =
      nb::getattr(From.type(), "__dlpack_c_exchange_api__", nb::none());
  constexpr char Name[] = "dlpack_exchange_api";
  if (!PyCapsule_IsValid(Capsule.ptr(), Name))
    return false;
  const auto *Table =
      static_cast<ExchangeTable *>(PyCapsule_GetPointer(Capsule.ptr(), Name));
  void *Tensor;
  if (Table->Major != 1 || Table->Export(From.ptr(), &Tensor)) {
    PyErr_Clear();
    return false;
  }
  // The table overlooks a complex tensor that is yet to be conjugated.
  return nb::try_cast(nb::capsule(Tensor, "dltensor_versioned"), Into,
                      /*convert=*/false) &&
         Into.data() && !isComplex(Into.dtype());
}

static nb::object exportTensor(nb::object From) {
  if (!isHostMemory(nb::cast<int>(From.attr("__dlpack_device__")()[0])))
    throw onAnotherDevice();
  // PyTorch exports no tensor that autograd follows.
  if (nb::getattr(From, "requires_grad", nb::none()).is(nb::bool_(true)))
    From = From.attr("detach")();
  nb::object Export = From.attr("__dlpack__");
  try {
    return Export("max_version"_a = nb::make_tuple(1, 0));
  } catch (const nb::python_error &E) {
    // That is how the standard has an exporter say that it predates versions.
    if (!E.matches(PyExc_TypeError))
      throw;
    return Export();
  }
}

void Array::importTensor() {
  nb::ndarray<> Writable;
  if (!importByTable(Owner, Writable)) {
    nb::object Capsule = exportTensor(Owner);
    IsReadOnly = !nb::try_cast(Capsule, Writable, /*convert=*/false);
    if (IsReadOnly && !nb::try_cast(Capsule, Tensor, /*convert=*/false))
      throw BadArgument{PyExc_TypeError, "gives no valid DLPack capsule"};
  }
  if (!IsReadOnly)
    Tensor = nb::ndarray<nb::ro>(Writable);
}

void Array::readDLPack() {
  try {
    importTensor();
  } catch (const nb::python_error &E) {
    if (!E.matches(PyExc_Exception))
      throw;
    throw BadArgument{PyExc_ValueError,
                      std::string("gives no memory on the CPU device: ") +
                          nb::str(E.value()).c_str()};
  }
  if (!isHostMemory(Tensor.device_type()))
    throw onAnotherDevice();

  nb::dlpack::dtype Type = Tensor.dtype();
  if (Type.bits * Type.lanes % 8)
    throw BadArgument{PyExc_TypeError, "has elements that are not whole bytes"};
  Data = static_cast<uint8_t *>(const_cast<void *>(Tensor.data()));
  ElementSize = Type.bits * Type.lanes / 8;
  Alignment = std::max(Type.bits / (isComplex(Type) ? 16 : 8), 1);
  for (size_t Axis = 0; Axis != Tensor.ndim(); ++Axis) {
    Shape.push_back(Tensor.shape(Axis));
    Strides.push_back(Tensor.stride(Axis) * ElementSize);
  }
}

std::optional<Array> Array::from(nb::handle Object) {
  Array Result;
  Result.Owner = nb::borrow(Object);
  if (PyObject_CheckBuffer(Object.ptr()))
    Result.readBuffer();
  else if (nb::hasattr(Object, "__dlpack__"))
    Result.readDLPack();
  else if (nb::hasattr(Object, "__cuda_array_interface__"))
    throw onAnotherDevice();
  else
    return std::nullopt;
  return Result;
}

Array Array::at(uintptr_t Address, size_t Size, nb::object Owner) {
  Array Result;
  Result.Data = reinterpret_cast<uint8_t *>(Address);
  Result.Shape.push_back(Size);
  Result.Strides.push_back(1);
  Result.Owner = std::move(Owner);
  return Result;
}

MutableArrayRef<uint8_t> Array::extent() const {
  if (is_contained(Shape, 0))
    return {Data, size_t(0)};
  int64_t Low = 0, High = ElementSize;
  for (auto [Length, Stride] : zip_equal(Shape, Strides))
    (Stride < 0 ? Low : High) += (Length - 1) * Stride;
  return {Data + Low, Data + High};
}

bool Array::isContiguous() const {
  int64_t Wanted = ElementSize;
  for (auto [Length, Stride] : reverse(zip_equal(Shape, Strides)))
    if (Stride != std::exchange(Wanted, Wanted * Length) && Length != 1)
      return is_contained(Shape, 0);
  return true;
}

} // namespace ptx2ir::python
