//===- Pointers.cpp - Arguments that wrap an array ------------------------===//

#include "Pointers.h"

#include "ptx2ir/Launcher/MapSpec.h"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

using namespace llvm;
using namespace nanobind::literals;

namespace ptx2ir::python {

std::shared_ptr<const Array> findArray(nb::handle Object) {
  if (nb::isinstance<Pointer>(Object))
    return nb::cast<const Pointer &>(Object).Target;
  if (nb::isinstance<TensorMap>(Object))
    return nb::cast<const TensorMap &>(Object).Target;
  try {
    if (std::optional<Array> Found = Array::from(Object))
      return std::make_shared<Array>(std::move(*Found));
  } catch (const BadArgument &Bad) {
    raise(Bad.Class, "the array " + Bad.Problem);
  }
  raise(PyExc_TypeError,
        Twine("expected an array, and not ") + nb::inst_name(Object).c_str());
}

/// Such as "bf16" for the `dtype` "torch.bfloat16". A tensor map's reductions
/// and its fill depend on that.
static std::string nameElements(const Array &Tensor) {
  nb::str Type(nb::getattr(Tensor.Owner, "dtype", nb::none()));
  StringRef Name = Type.c_str();
  Name = Name.substr(Name.rfind('.') + 1);
  for (auto [Long, Short] :
       {std::pair{"float", "f"}, {"bfloat", "bf"}, {"int", "s"}})
    if (Name.consume_front(Long))
      return Short + Name.str();
  return "";
}

using Numbers = std::optional<std::vector<int64_t>>;

static std::vector<int64_t> innermostFirst(ArrayRef<int64_t> Given) {
  return {Given.rbegin(), Given.rend()};
}

static void makeTensorMap(TensorMap *Self, nb::handle Tensor,
                          const std::vector<int64_t> &Box, const Numbers &Shape,
                          const Numbers &Strides, const Numbers &Steps,
                          const Numbers &Lower, const Numbers &Upper,
                          nb::handle Type, nb::handle Swizzle,
                          nb::handle Interleave, nb::handle Fill,
                          nb::handle Mode) {
  MapSpec Spec;
  Spec.Box = innermostFirst(Box);
  for (auto [Given, List] : {std::pair{&Shape, &Spec.Shape},
                             {&Strides, &Spec.Strides},
                             {&Steps, &Spec.Steps},
                             {&Lower, &Spec.Lower},
                             {&Upper, &Spec.Upper}})
    if (*Given)
      *List = innermostFirst(**Given);
  for (auto [Field, Given] : {std::pair{"type", Type},
                              {"swizzle", Swizzle},
                              {"interleave", Interleave},
                              {"fill", Fill},
                              {"mode", Mode}})
    if (!Given.is_none() && !Given.equal(nb::int_(0)))
      if (Error E = Spec.choose(Field, nb::str(Given).c_str()))
        raise(std::move(E));

  std::shared_ptr<const Array> Target = findArray(Tensor);
  // Unless the caller lays the tensor out, it is the array as that is laid out.
  if (!Shape && !Strides && !Target->Shape.empty()) {
    if (Target->Shape.back() != 1 &&
        Target->Strides.back() != int64_t(Target->ElementSize))
      raise(PyExc_ValueError, "the array's last axis must be contiguous");
    Spec.Strides = innermostFirst(ArrayRef(Target->Strides).drop_back());
  }
  std::string TypeName = nameElements(*Target);
  // A Pointer vouches for the memory beyond it, as on a GPU.
  bool IsUnbounded = nb::isinstance<Pointer>(Tensor) && Shape;
  ptx2ir_tensor_map Map = take(Spec.encode(
      {.TypeName = TypeName,
       .ElementSize = Target->ElementSize,
       .Shape = {Target->Shape.begin(), Target->Shape.end()},
       .Size = IsUnbounded ? UINT64_MAX
                           : uint64_t(Target->extent().end() - Target->Data),
       .Address = Target->Data}));
  new (Self) TensorMap{std::move(Target),
                       std::bit_cast<decltype(TensorMap::Bytes)>(Map)};
}

void bindPointers(nb::module_ &M) {
  nb::class_<Pointer>(M, "Pointer")
      .def(
          "__init__",
          [](Pointer *Self, nb::handle Target) {
            new (Self) Pointer{findArray(Target)};
          },
          "array"_a)
      .def_static(
          "at",
          [](uintptr_t Address, size_t Size, nb::object Owner) {
            return Pointer{std::make_shared<Array>(
                Array::at(Address, Size, std::move(Owner)))};
          },
          "address"_a, "size"_a, "owner"_a = nb::none())
      .def_prop_ro("address", [](const Pointer &Self) {
        return uintptr_t(Self.Target->Data);
      });

  auto Optional = [](const char *Name) { return nb::arg(Name) = nb::none(); };
  nb::class_<TensorMap>(M, "TensorMap")
      .def("__init__", makeTensorMap, "array"_a, "box"_a, nb::kw_only(),
           Optional("shape"), Optional("strides"), Optional("steps"),
           Optional("lower"), Optional("upper"), Optional("type"),
           Optional("swizzle"), Optional("interleave"), Optional("fill"),
           Optional("mode"))
      .def("__bytes__", [](const TensorMap &Self) {
        return nb::bytes(Self.Bytes.data(), Self.Bytes.size());
      });
}

} // namespace ptx2ir::python
