//===- Kernel.cpp - A loaded module's kernel, as Python calls it ----------===//

#include "Kernel.h"
#include "Arguments.h"
#include "Pointers.h"

#include "ptx2ir/Check/Selection.h"
#include "ptx2ir/Driver/Kernels.h"

#include "llvm/Support/FormatVariadic.h"

#include <mutex>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

using namespace llvm;
using namespace nanobind::literals;

namespace ptx2ir::python {

NumberKind Kernel::findKind(size_t Parameter) {
  if (Kinds.empty())
    for (const ptx::Parameter &P : Source.Sig.Parameters)
      Kinds.push_back(findNumberKind(Source, P));
  return Kinds[Parameter];
}

PointerUse Kernel::findUse(size_t Parameter) {
  if (Uses.empty())
    Uses = take(withoutGIL([&] { return Module->findPointerUses(Source); }));
  return Uses[Parameter];
}

std::string Kernel::withSignature(const Twine &Problem) const {
  return (Problem + "\n  " + describeSignature(Source)).str();
}

static Dim3 toExtent(const Kernel &K, StringRef Name, nb::handle Given) {
  uint32_t Extent[] = {1, 1, 1};
  auto Read = [&](nb::handle Value, uint32_t &Into) {
    bool IsInteger = PyIndex_Check(Value.ptr());
    if (!IsInteger || !nb::try_cast(Value, Into) || Into == 0)
      K.refuse(IsInteger ? PyExc_ValueError : PyExc_TypeError,
               formatv("{0} must be one to three positive integers of 32 bits, "
                       "and not {1}",
                       Name, nb::repr(Given).c_str()));
  };
  bool IsSequence = PyTuple_Check(Given.ptr()) || PyList_Check(Given.ptr());
  if (size_t Count = IsSequence ? nb::len(Given) : 0; Count && Count <= 3)
    for (size_t Axis = 0; Axis != Count; ++Axis)
      Read(nb::object(Given[Axis]), Extent[Axis]);
  else
    Read(Given, Extent[0]);
  return {Extent[0], Extent[1], Extent[2]};
}

namespace {
/// What a launch needs of the interpreter while that runs other threads.
class Interpreter {
public:
  /// From any thread, without the GIL.
  void print(StringRef Text) {
    std::scoped_lock Lock(Printing);
    Printed += Text;
  }

  /// Runs the handlers of any signals, and says whether one has raised.
  bool poll() {
    sleepIfEnded([&] {
      PyGILState_STATE State = PyGILState_Ensure();
      catchUp();
      PyGILState_Release(State);
    });
    return Raised.has_value();
  }

  void finish() {
    catchUp();
    if (Raised)
      throw std::move(*Raised);
  }

private:
  /// `sys.stdout` is not file descriptor 1 in a notebook, or under pytest.
  void catchUp() {
    // Other host threads then can't print faster than the stream takes it.
    std::scoped_lock Lock(Printing);
    std::string Text = std::exchange(Printed, {});
    try {
      if (!Text.empty())
        nb::builtins()["print"](toStr(Text), "end"_a = "", "flush"_a = true);
      if (PyErr_CheckSignals())
        nb::raise_python_error();
    } catch (nb::python_error &E) {
      if (!Raised)
        Raised.emplace(std::move(E));
    }
  }

  std::mutex Printing;
  std::string Printed;
  std::optional<nb::python_error> Raised;
};
} // namespace

static void run(const Kernel &K, const Arguments &Args, LaunchOptions Options) {
  Interpreter Python;
  auto Print = [&](StringRef Text) { Python.print(Text); };
  auto Poll = [&] { return Python.poll(); };
  Options.Print = Print;
  Options.ShouldStop = Poll;
  Error Result = withoutGIL(
      [&] { return K.Module->launch(K.Source, Args.values(), Options); });
  try {
    Python.finish();
  } catch (const nb::python_error &) {
    consumeError(std::move(Result));
    throw;
  }
  Result = handleErrors(
      std::move(Result), [&](std::unique_ptr<LaunchError> E) -> Error {
        if (E->Kind != LaunchError::Refused)
          return Error(std::move(E));
        return createStringError(K.withSignature(E->messages().front().Text));
      });
  if (Result)
    raise(std::move(Result));
}

static void call(Kernel &K, nb::handle Grid, nb::handle Block,
                 const nb::args &Given, int64_t Shared, nb::handle Cluster,
                 bool IsCooperative, std::string_view Backend,
                 std::optional<std::string_view> Checks, unsigned Threads,
                 nb::handle MoreBuffers) {
  if (!isUInt<32>(Shared))
    K.refuse(PyExc_ValueError, "shared=" + Twine(Shared) + " is out of range");
  LaunchOptions Options = {.Grid = toExtent(K, "grid", Grid),
                           .Block = toExtent(K, "block", Block),
                           .SharedBytes = uint32_t(Shared),
                           .IsCooperative = IsCooperative,
                           .On = take(parseExecutor(Backend)),
                           .Threads = Threads};
  if (!Cluster.is_none())
    Options.Cluster = toExtent(K, "cluster", Cluster);
  if (Checks)
    Options.Checks = take(check::parseChecks(*Checks));
  Arguments Args(K, Given);
  if (!Options.needsBuffers())
    return run(K, Args, Options);

  std::vector<HostBuffer> Buffers = Args.buffers();
  std::vector<std::shared_ptr<const Array>> Held;
  for (nb::handle Object : MoreBuffers) {
    std::string Name = formatv("buffers[{0}]", Held.size());
    if (PyDict_Check(MoreBuffers.ptr())) {
      Name = nb::str(Object).c_str();
      Held.push_back(findArray(nb::object(MoreBuffers[Object])));
    } else {
      Held.push_back(findArray(Object));
    }
    Buffers.push_back({Held.back()->extent(), std::move(Name)});
  }
  Options.Buffers = Buffers;
  run(K, Args, Options);
}

void bindKernel(nb::module_ &M) {
  nb::class_<Kernel>(M, "Kernel")
      .def("__call__", call, "grid"_a.none(), "block"_a.none(), "args"_a,
           "shared"_a = 0, "cluster"_a = nb::none(), "cooperative"_a = false,
           "backend"_a = "cpu", "check"_a = nb::none(), "threads"_a = 0,
           "buffers"_a = nb::tuple())
      .def_prop_ro("name", [](const Kernel &K) { return K.Source.Name; })
      .def_prop_ro("signature",
                   [](const Kernel &K) { return describeSignature(K.Source); })
      .def_prop_ro("max_threads",
                   [](const Kernel &K) {
                     return K.Module->describe(K.Source).max_threads;
                   })
      .def_prop_ro("static_shared",
                   [](const Kernel &K) {
                     return K.Module->describe(K.Source).declared_shared_bytes;
                   })
      .def("__repr__", [](const Kernel &K) {
        return "<ptx2ir.Kernel " + describeSignature(K.Source) + ">";
      });
}

} // namespace ptx2ir::python
