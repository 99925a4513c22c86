//===- Relocatable.cpp - Device code that waits for the link --------------===//

#include "Relocatable.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/Archive.h"

using namespace llvm;

namespace ptx2ir::cc {

constexpr StringLiteral RegisterLinkedUnit = "__cudaRegisterLinkedBinary";

/// A name, flags and the text, each ended by a zero, so that `ld -r` may join
/// sections. The flags' first line has ours, and each later one has one of
/// ptxas's.
std::string packRelocatable(const DeviceCode &Unit) {
  const PtxFile &File = Unit.Files[0];
  std::string Flags = Unit.Debug ? "-g" : "";
  Flags += File.Fmad ? " -fmad" : "";
  if (!Unit.PtxasFlags.empty())
    Flags += " -ptxas\n" + join(Unit.PtxasFlags[0], "\n");
  return File.Name + '\0' + Flags + '\0' + File.Text + '\0';
}

static void unpackRelocatable(StringRef Section, DeviceCode &Into) {
  SmallVector<StringRef> Fields;
  Section.split(Fields, '\0');
  for (size_t I = 0; I + 2 < Fields.size(); I += 3) {
    auto [Ours, Rest] = Fields[I + 1].split('\n');
    Into.Files.push_back(
        {Fields[I].str(), Fields[I + 2].str(), Ours.contains("-fmad")});
    Into.Debug |= Ours.contains("-g");
    SmallVector<StringRef> Theirs;
    SplitString(Rest, Theirs, "\n");
    if (Ours.contains("-ptxas"))
      Into.PtxasFlags.emplace_back(Theirs.begin(), Theirs.end());
  }
}

/// Empty if \p Object has none.
static Expected<StringRef> findSection(const object::ObjectFile &Object) {
  for (const object::SectionRef &Section : Object.sections())
    if (expectedToOptional(Section.getName()) == RelocatableSection)
      return Section.getContents();
  return "";
}

/// Parsing a library's every member would be slow. nvcc starts each declaration
/// on a line of its own, with the linkage first and the name on that line.
void RelocatableUnits::findSymbols(StringRef Ptx, Unit &Into) {
  for (StringRef Line : split(Ptx, '\n')) {
    auto [Linkage, Rest] = getToken(Line);
    if (!is_contained<StringRef>({".visible", ".weak", ".common", ".extern"},
                                 Linkage))
      continue;
    // Dynamic shared memory has no definition.
    if (Linkage == ".extern" && Rest.contains(".shared"))
      continue;
    // Skip the directives, their numbers, and a function's results.
    while ((Rest = Rest.ltrim()).starts_with("(") || Rest.starts_with(".") ||
           (!Rest.empty() && isDigit(Rest[0])))
      Rest = Rest[0] == '(' ? Rest.split(')').second
                            : Rest.substr(Rest.find_first_of(" \t("));
    StringRef Name = Rest.take_while(
        [](char C) { return isAlnum(C) || C == '_' || C == '$'; });
    (Linkage == ".extern" ? Into.Undefined : Into.Defined).emplace_back(Name);
    if (Linkage == ".visible")
      Into.Exclusive.emplace_back(Name);
  }
}

Error RelocatableUnits::addObject(const object::ObjectFile &Object,
                                  bool IsMember) {
  Unit New{.IsRequired = !IsMember};
  for (const object::SymbolRef &Symbol : Object.symbols()) {
    StringRef Name = expectedToOptional(Symbol.getName()).value_or("");
    if (!Name.starts_with(RegisterLinkedUnit))
      continue;
    if (expectedToOptional(Symbol.getFlags()).value_or(0) &
        object::SymbolRef::SF_Undefined)
      New.Code.Registrars.emplace_back(Name);
    else
      (IsMember ? CoveredByMembers : Covered).insert(Name);
  }
  if (New.Code.Registrars.empty())
    return Error::success();
  if (Error E = findSection(Object).moveInto(New.Section))
    return E;
  unpackRelocatable(New.Section, New.Code);
  if (New.Code.Files.empty())
    return createStringError("its device code was not compiled by ptx2ir-cc");
  // An archive may be named twice, or hold a copy of an object.
  for (Unit &Old : Units)
    if (Old.Code.Registrars[0] == New.Code.Registrars[0]) {
      Old.IsRequired |= New.IsRequired;
      return Error::success();
    }
  for (const PtxFile &File : New.Code.Files)
    findSymbols(File.Text, New);
  Units.push_back(std::move(New));
  return Error::success();
}

Error RelocatableUnits::add(MemoryBufferRef File, bool IsMember) {
  // What is neither an object nor an archive is for the linker to judge.
  auto Binary = expectedToOptional(object::createBinary(File));
  if (!Binary)
    return Error::success();
  if (auto *Object = dyn_cast<object::ObjectFile>(Binary->get()))
    return Object->isRelocatableObject() ? addObject(*Object, IsMember)
                                         : Error::success();
  auto *Archive = dyn_cast<object::Archive>(Binary->get());
  if (!Archive)
    return Error::success();
  Error Broken = Error::success();
  for (const object::Archive::Child &Member : Archive->children(Broken)) {
    Expected<MemoryBufferRef> Contents = Member.getMemoryBufferRef();
    if (Error E =
            Contents ? add(*Contents, /*IsMember=*/true) : Contents.takeError())
      return joinErrors(std::move(E), std::move(Broken));
  }
  return Broken;
}

Expected<RelocatableUnits> RelocatableUnits::read(const Words &Paths) {
  RelocatableUnits All;
  for (const std::string &Path : Paths) {
    auto File = MemoryBuffer::getFile(Path);
    if (Error E = File ? All.add(**File, /*IsMember=*/false)
                       : errorCodeToError(File.getError()))
      return createFileError(Path, std::move(E));
  }
  // A library may bring its own device link, which is of no use to device code
  // that calls into it. The linker passes over that member if ours comes first.
  if (All.needsCoveredUnit())
    All.CoveredByMembers.clear();
  return All;
}

bool RelocatableUnits::isCovered(const Unit &U) const {
  StringRef Registrar = U.Code.Registrars[0];
  return Covered.contains(Registrar) || CoveredByMembers.contains(Registrar);
}

bool RelocatableUnits::needsCoveredUnit() const {
  DenseSet<StringRef> Inside;
  for (const Unit &U : Units)
    if (isCovered(U))
      Inside.insert_range(U.Defined);
  return any_of(Units, [&](const Unit &U) {
    return !isCovered(U) && any_of(U.Undefined, [&](StringRef Name) {
      return Inside.contains(Name);
    });
  });
}

bool RelocatableUnits::hasMembers() const {
  return any_of(Units,
                [&](const Unit &U) { return !U.IsRequired && !isCovered(U); });
}

/// A linker joins the sections of the objects that it takes.
Error RelocatableUnits::requireMembersOf(const std::string &Path) {
  auto Linked = object::ObjectFile::createObjectFile(Path);
  if (!Linked)
    return Linked.takeError();
  Expected<StringRef> Joined = findSection(*Linked->getBinary());
  if (!Joined)
    return Joined.takeError();
  for (Unit &U : Units)
    U.IsRequired |= Joined->contains(U.Section);
  return Error::success();
}

struct RelocatableUnits::Selection {
  SetVector<const Unit *> Taken;
  DenseSet<StringRef> Defined;
  /// The first unit to define each symbol that only one may.
  DenseMap<StringRef, const Unit *> Owners;

  /// Returns false if \p U defines a symbol for the second time.
  bool take(const Unit &U) {
    Taken.insert(&U);
    Defined.insert_range(U.Defined);
    bool Fits = true;
    for (const std::string &Name : U.Exclusive)
      Fits &= Owners.try_emplace(Name, &U).first->second == &U;
    return Fits;
  }

  DeviceCode code() const {
    DeviceCode All;
    for (const Unit *U : Taken) {
      append_range(All.Files, U->Code.Files);
      append_range(All.Registrars, U->Code.Registrars);
      append_range(All.PtxasFlags, U->Code.PtxasFlags);
      All.Debug |= U->Code.Debug;
    }
    return All;
  }
};

/// Whether \p Name is left for the runtime to define. If that has no such
/// function, the translator says so.
static bool isReserved(StringRef Name) {
  return Name.starts_with("__") || Name.starts_with("cuda") ||
         is_contained<StringRef>({"vprintf", "malloc", "free"}, Name);
}

/// Takes the members that define what the units of \p S need, starting at the
/// one with index \p From. Returns whether each symbol has one definition.
bool RelocatableUnits::takeProviders(Selection &S, size_t From) const {
  bool Links = true;
  for (size_t I = From; I < S.Taken.size(); ++I)
    for (const std::string &Name : S.Taken[I]->Undefined) {
      if (S.Defined.contains(Name))
        continue;
      auto Provider = find_if(Units, [&](const Unit &U) {
        return !isCovered(U) && is_contained(U.Defined, Name);
      });
      Links &= Provider == Units.end() ? isReserved(Name) : S.take(*Provider);
    }
  return Links;
}

/// If these don't link, the translator reports why, and where.
RelocatableUnits::Selection RelocatableUnits::required() const {
  Selection S;
  for (const Unit &U : Units)
    if (U.IsRequired && !isCovered(U))
      S.take(U);
  takeProviders(S, 0);
  return S;
}

DeviceCode RelocatableUnits::selectRequired() const {
  return required().code();
}

DeviceCode RelocatableUnits::selectAllThatLink() const {
  Selection S = required();
  for (const Unit &U : Units) {
    if (isCovered(U) || S.Taken.contains(&U))
      continue;
    Selection Larger = S;
    if (Larger.take(U) && takeProviders(Larger, S.Taken.size()))
      S = std::move(Larger);
  }
  return S.code();
}

} // namespace ptx2ir::cc
