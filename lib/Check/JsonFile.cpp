//===- JsonFile.cpp - A list of findings that grows on disk ---------------===//

#include "JsonFile.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::check {

JsonFile::JsonFile(std::string Path, std::error_code &Failure)
    : Path(std::move(Path)), OS(this->Path, Failure),
      CanGoBack(this->Path != "-" && !Failure && OS.isRegularFile()) {}

Error JsonFile::fail(StringRef Path, std::error_code Failure) {
  return createStringError("cannot write '" + Path + "': " + Failure.message());
}

Expected<std::unique_ptr<JsonFile>> JsonFile::create(std::string Path) {
  std::error_code Failure;
  auto File = std::make_unique<JsonFile>(Path, Failure);
  if (Failure)
    return fail(Path, Failure);
  File->OS << "{\"findings\": [";
  File->keepWhole();
  return File;
}

void JsonFile::writeEnd() { OS << "\n], \"count\": " << Count << "}\n"; }

void JsonFile::keepWhole() {
  if (!CanGoBack)
    return;
  uint64_t End = OS.tell();
  writeEnd();
  OS.seek(End);
}

void JsonFile::add(json::Object Finding) {
  OS << (Count++ ? ",\n" : "\n")
     << formatv("{0:2}", json::Value(std::move(Finding)));
  keepWhole();
}

Error JsonFile::finish() {
  writeEnd();
  OS.flush();
  return OS.has_error() ? fail(Path, OS.error()) : Error::success();
}

} // namespace ptx2ir::check
