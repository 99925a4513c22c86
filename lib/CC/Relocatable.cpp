//===- Relocatable.cpp - Device code that waits for the link --------------===//

#include "Relocatable.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;

namespace ptx2ir::cc {

constexpr StringLiteral RegisterLinkedUnit = "__cudaRegisterLinkedBinary";

/// A name, flags and the text, each ended by a zero, so that `ld -r` may join
/// sections.
std::string packRelocatable(const PtxFile &File, bool Debug) {
  return File.Name + '\0' + (Debug ? "-g" : "") + (File.Fmad ? " -fmad" : "") +
         '\0' + File.Text + '\0';
}

namespace {
class RelocatableFinder {
public:
  Error add(MemoryBufferRef File);
  DeviceCode finish();

private:
  Error addObject(const object::ObjectFile &Object);

  std::vector<DeviceCode> Objects;
  /// The registrars that an earlier device link defined.
  StringSet<> Defined;
};
} // namespace

static void unpackRelocatable(StringRef Section, DeviceCode &Into) {
  SmallVector<StringRef> Fields;
  Section.split(Fields, '\0');
  for (size_t I = 0; I + 2 < Fields.size(); I += 3) {
    Into.Files.push_back({Fields[I].str(), Fields[I + 2].str(),
                          Fields[I + 1].contains("-fmad")});
    Into.Debug |= Fields[I + 1].contains("-g");
  }
}

Error RelocatableFinder::addObject(const object::ObjectFile &Object) {
  DeviceCode &Code = Objects.emplace_back();
  for (const object::SymbolRef &Symbol : Object.symbols()) {
    StringRef Name = expectedToOptional(Symbol.getName()).value_or("");
    if (!Name.starts_with(RegisterLinkedUnit))
      continue;
    if (expectedToOptional(Symbol.getFlags()).value_or(0) &
        object::SymbolRef::SF_Undefined)
      Code.Registrars.emplace_back(Name);
    else
      Defined.insert(Name);
  }
  for (const object::SectionRef &Section : Object.sections()) {
    if (expectedToOptional(Section.getName()) != RelocatableSection)
      continue;
    Expected<StringRef> Contents = Section.getContents();
    if (!Contents)
      return Contents.takeError();
    unpackRelocatable(*Contents, Code);
  }
  if (Code.Files.empty() && !Code.Registrars.empty())
    return createStringError("its device code was not compiled by ptx2ir-cc");
  return Error::success();
}

Error RelocatableFinder::add(MemoryBufferRef File) {
  // What is neither an object nor an archive is for the linker to judge.
  auto Binary = expectedToOptional(object::createBinary(File));
  if (!Binary)
    return Error::success();
  if (auto *Object = dyn_cast<object::ObjectFile>(Binary->get()))
    return Object->isRelocatableObject() ? addObject(*Object)
                                         : Error::success();
  auto *Archive = dyn_cast<object::Archive>(Binary->get());
  if (!Archive)
    return Error::success();
  Error Broken = Error::success();
  for (const object::Archive::Child &Member : Archive->children(Broken)) {
    Expected<MemoryBufferRef> Contents = Member.getMemoryBufferRef();
    if (Error E = Contents ? add(*Contents) : Contents.takeError())
      return joinErrors(std::move(E), std::move(Broken));
  }
  return Broken;
}

DeviceCode RelocatableFinder::finish() {
  DeviceCode All;
  for (DeviceCode &Code : Objects) {
    // This also drops the second mention of an archive.
    if (Code.Registrars.empty() || !Defined.insert(Code.Registrars[0]).second)
      continue;
    append_range(All.Files, Code.Files);
    append_range(All.Registrars, Code.Registrars);
    All.Debug |= Code.Debug;
  }
  return All;
}

Expected<DeviceCode> findRelocatable(const Words &Paths) {
  RelocatableFinder Finder;
  for (const std::string &Path : Paths) {
    auto File = MemoryBuffer::getFile(Path);
    if (Error E = File ? Finder.add(**File) : errorCodeToError(File.getError()))
      return createFileError(Path, std::move(E));
  }
  return Finder.finish();
}

} // namespace ptx2ir::cc
