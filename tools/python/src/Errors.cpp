//===- Errors.cpp - The library's errors as Python's exceptions -----------===//

#include "Errors.h"

#include "ptx2ir/Launcher/LoadedModule.h"

using namespace llvm;

namespace ptx2ir::python {

static nb::object findClass(const char *Name) {
  return nb::module_::import_("ptx2ir._errors").attr(Name);
}

nb::str toStr(StringRef Text) {
  return nb::steal<nb::str>(
      PyUnicode_DecodeUTF8(Text.data(), Text.size(), "backslashreplace"));
}

nb::list toList(ArrayRef<Message> Messages) {
  nb::object Class = findClass("Message");
  nb::list List;
  for (const Message &M : Messages)
    List.append(Class(toStr(getName(M.Level)), toStr(M.Text), toStr(M.File),
                      M.Line, M.Column, toStr(getName(M.Kind)),
                      toStr(M.Kernel)));
  return List;
}

[[noreturn]] static void raiseObject(const nb::object &Exception) {
  PyErr_SetObject(Exception.type().ptr(), Exception.ptr());
  nb::raise_python_error();
}

void raise(nb::handle Class, const Twine &Text) {
  raiseObject(Class(toStr(Text.str())));
}

void raise(Error E, nb::handle Otherwise) {
  if (!E.isA<MessageError>())
    raise(Otherwise, toString(std::move(E)));
  nb::object Class = findClass(E.isA<LaunchError>() ? "KernelFault" : "Error");
  std::vector<Message> Messages = toMessages(std::move(E));
  raiseObject(
      Class(toStr(StringRef(MessageError(Messages).message()).rtrim('\n')),
            toList(Messages)));
}

} // namespace ptx2ir::python
