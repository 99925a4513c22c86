//===- Arguments.cpp - Kernel arguments on the command line ---------------===//

#include "Arguments.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <unistd.h>

using namespace llvm;
using namespace ptx2ir;

bool ArgumentSpec::isArgument(StringRef Word) {
  return Word.contains(':') && !sys::fs::exists(Word);
}

static bool isNpy(StringRef Path) { return Path.ends_with_insensitive(".npy"); }
static bool isNpz(StringRef Path) { return Path.ends_with_insensitive(".npz"); }

/// Splits FILE:RESULT. Either may hold colons, so FILE is the first that
/// exists.
static std::pair<StringRef, StringRef> splitPaths(StringRef Both) {
  for (size_t At = Both.find(':'); At != StringRef::npos;
       At = Both.find(':', At + 1))
    if (sys::fs::exists(Both.take_front(At)))
      return {Both.take_front(At), Both.drop_front(At + 1)};
  return Both.split(':');
}

static Error parseInto(ArgumentSpec &Spec, StringRef Word) {
  auto [Kind, Rest] = Word.split(':');
  if (std::optional<ScalarType> Type = ScalarType::fromName(Kind))
    return Type->parse(Rest, Spec.Literal);
  if (Kind == "map" && !Spec.Map) {
    auto [Fields, Buffer] = Rest.split(':');
    if (Error E = MapSpec::parse(Fields).moveInto(Spec.Map))
      return E;
    if (Error E = parseInto(Spec, Buffer))
      return E;
    if (Spec.Kind == KernelArgument::Value)
      return createStringError("expected a buffer after the map's fields");
    return Error::success();
  }
  if (Kind == "bytes") {
    std::string Data;
    if (Rest.size() % 2 || !tryGetFromHex(Rest, Data))
      return createStringError("expected two hexadecimal digits for each byte");
    Spec.Literal.assign(Data.begin(), Data.end());
    return Error::success();
  }

  Spec.Kind = KernelArgument::Input;
  if (Kind == "in" && !Rest.empty()) {
    Spec.Source = Rest;
    return Error::success();
  }
  auto [TypeName, Values] = Rest.split(':');
  if (auto Type = ScalarType::fromName(TypeName); Type && Kind == "list") {
    for (StringRef Value : split(Values, ','))
      if (Error E = Type->parse(Value, Spec.Literal))
        return E;
    Spec.Type = {*Type, {Spec.Literal.size() / Type->Size}};
    return Error::success();
  }

  Spec.Kind = KernelArgument::Output;
  if (auto [Path, Size] = Rest.rsplit(':'); Kind == "out" && !Path.empty()) {
    Spec.Destination = Path;
    return BufferType::parse(Size).moveInto(Spec.Type);
  }
  std::tie(Spec.Source, Spec.Destination) = splitPaths(Rest);
  if (Kind == "inout" && !Spec.Source.empty() && !Spec.Destination.empty())
    return Error::success();
  return createStringError("expected TYPE:VALUE, bytes:HEX, in:FILE, "
                           "list:TYPE:VALUES, out:FILE:BYTES, "
                           "inout:FILE:RESULT or map:FIELDS:BUFFER");
}

Expected<ArgumentSpec> ArgumentSpec::parse(StringRef Word) {
  ArgumentSpec Spec;
  Error E = parseInto(Spec, Word);
  if (!E && isNpz(Spec.Destination))
    E = createStringError("a .npz archive can't be written; name a .npy file");
  if (E)
    return createStringError("argument '" + Word +
                             "': " + toString(std::move(E)));
  return Spec;
}

static Error checkFits(uint64_t Size) {
  if (Size <= uint64_t(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE))
    return Error::success();
  return createStringError("a buffer of " + Twine(Size) +
                           " bytes is larger than this machine's memory");
}

Expected<KernelArgument> ArgumentSpec::loadData() {
  if (Source.empty() && Kind != KernelArgument::Output)
    return KernelArgument{Kind, Literal};
  if (Source.empty()) {
    if (Error E = checkFits(Type.size()))
      return E;
    return KernelArgument{Kind, Bytes(Type.size())};
  }

  auto CannotRead = [&](const Twine &Why) {
    return createStringError("cannot read '" + Source + "': " + Why);
  };
  auto File = MemoryBuffer::getFileOrSTDIN(Source, /*IsText=*/false,
                                           /*RequiresNullTerminator=*/false);
  if (!File)
    return CannotRead(File.getError().message());
  StringRef Data = (*File)->getBuffer();
  if (Error E = checkFits(Data.size()))
    return E;
  if (isNpz(Source) || (isNpy(Source) && Data.starts_with("PK")))
    return CannotRead(
        Twine(isNpz(Source) ? "it is" : "despite its name, it is") +
        " a .npz archive; unzip it, and name one of its .npy files");
  if (!isNpy(Source)) {
    Type = {.Shape = {Data.size()}};
    return KernelArgument{Kind, Bytes(Data.bytes_begin(), Data.bytes_end())};
  }
  KernelArgument Array{Kind};
  if (Error E = readNpy(Data, Array.Data).moveInto(Type))
    return CannotRead(toString(std::move(E)));
  return Array;
}

Expected<KernelArgument> ArgumentSpec::load() {
  Expected<KernelArgument> Argument = loadData();
  if (!Argument || !Map)
    return Argument;
  Expected<ptx2ir_tensor_map> Encoded = Map->encode(
      {Type.Element.name(), Type.Element.Size, Type.Shape, Type.size()});
  if (!Encoded)
    return createStringError("tensor map '" + Map->Text +
                             "': " + toString(Encoded.takeError()));
  const auto *First = reinterpret_cast<const uint8_t *>(&*Encoded);
  Argument->Map.assign(First, First + sizeof(*Encoded));
  return Argument;
}

std::string ArgumentSpec::encode(const Bytes &Result) const {
  if (Destination == "-")
    return printArray(Type, Result);
  std::string Contents = isNpy(Destination) ? makeNpyHeader(Type) : "";
  return Contents.append(toStringRef(Result));
}
