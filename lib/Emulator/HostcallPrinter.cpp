//===- HostcallPrinter.cpp - The printf service of HIP's runtime ----------===//
//
// This follows ROCm's rocclr/device/devhcmessages.hpp and devhcprintf.cpp. What
// they leave undefined is a fault here. So is %s, whose place in the message
// they get wrong if it has a width or a precision.
//
//===----------------------------------------------------------------------===//

#include "HostcallPrinter.h"

#include "ptx2ir/Emulator/Emulator.h"

#include <cstdio>

using namespace llvm;

namespace ptx2ir::emu {

static Error malformed(const Twine &What) {
  return make_error<Fault>("a message to HIP's printf has " + What);
}

/// Returns false if the C library fails.
template <typename... Types>
static bool append(std::string &Text, const std::string &Spec, Types... Args) {
  int Size = std::snprintf(nullptr, 0, Spec.c_str(), Args...);
  if (Size < 0)
    return false;
  size_t Start = Text.size();
  Text.resize(Start + Size);
  std::snprintf(&Text[Start], Size + 1, Spec.c_str(), Args...);
  return true;
}

/// \p Words has one for each star in \p Spec, and then the value.
static bool convert(std::string &Text, const std::string &Spec,
                    ArrayRef<uint64_t> Words) {
  auto WithValue = [&](auto Value) {
    if (Words.size() == 3)
      return append(Text, Spec, int(Words[0]), int(Words[1]), Value);
    return Words.size() == 2 ? append(Text, Spec, int(Words[0]), Value)
                             : append(Text, Spec, Value);
  };
  if (StringRef("fFeEgGaA").contains(Spec.back()))
    return WithValue(bit_cast<double>(Words.back()));
  return WithValue(Words.back());
}

/// Returns the number of characters, or -1 if a conversion fails.
Expected<int> HostcallPrinter::print(ArrayRef<uint64_t> Message) {
  if (Message.empty() || Message.front() > 1)
    return malformed("no stream");
  bool IsError = Message.consume_front();
  StringRef Bytes(reinterpret_cast<const char *>(Message.data()),
                  Message.size() * sizeof(uint64_t));
  StringRef Format = Bytes.split('\0').first;
  if (Format.size() == Bytes.size())
    return malformed("a format with no end");
  Message = Message.drop_front(Format.size() / sizeof(uint64_t) + 1);

  std::string Text;
  bool Succeeds = true;
  while (Succeeds && !Format.empty()) {
    if (Format.front() != '%' || Format.starts_with("%%")) {
      Text += Format.front();
      Format = Format.drop_front(Format.front() == '%' ? 2 : 1);
      continue;
    }
    size_t Last = Format.find_first_not_of("-+ #0123456789.*hl", 1);
    if (Last == StringRef::npos ||
        !StringRef("diouxXcpfFeEgGaA").contains(Format[Last]))
      return malformed("the conversion '" + Format + "'");
    StringRef Spec = Format.take_front(Last + 1);
    size_t Count = Spec.count('*') + 1;
    if (Count > 3 || Count > Message.size())
      return malformed("no values for '" + Spec + "'");
    Succeeds = convert(Text, Spec.str(), Message.take_front(Count));
    Format = Format.drop_front(Spec.size());
    Message = Message.drop_front(Count);
  }
  if (Succeeds && !Message.empty())
    return malformed("values to spare");
  if (IsError)
    Errors += Text;
  else
    Output << Text;
  return Succeeds ? int(Text.size()) : -1;
}

Error HostcallPrinter::take(HostcallSlot &Slot) {
  constexpr uint64_t Begin = 1, End = 2, Reserved = 0x1c;
  uint64_t Descriptor = Slot[0], Id = Descriptor >> 8;
  if (Descriptor & Begin) {
    Messages.try_emplace(Id = NextId++);
    Slot[0] = Id << 8 | (Descriptor & 0xff & ~Begin);
  }
  auto Message = Messages.find(Id);
  if (Message == Messages.end() || Descriptor & Reserved)
    return malformed("a bad descriptor");
  append_range(Message->second, ArrayRef(Slot).slice(1, Descriptor >> 5 & 7));
  if (!(Descriptor & End))
    return Error::success();
  Error E = print(Message->second).moveInto(Slot[0]);
  Messages.erase(Message);
  return E;
}

} // namespace ptx2ir::emu
