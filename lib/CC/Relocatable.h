//===- Relocatable.h - Device code that waits for the link ----------------===//
//
// With -rdc, translation waits for the link, and meanwhile the PTX is in a
// section of the object.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CC_RELOCATABLE_H
#define PTX2IR_LIB_CC_RELOCATABLE_H

#include "DeviceCode.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Object/ObjectFile.h"

namespace ptx2ir::cc {

constexpr char RelocatableSection[] = ".ptx2ir.rdc";

/// The contents of RelocatableSection. \p Unit has one file.
std::string packRelocatable(const DeviceCode &Unit);

/// The device code in objects and archives that no device link has covered.
/// That of an object is required. That of an archive's member is required only
/// if the host's link takes the member, or other device code needs it.
class RelocatableUnits {
public:
  static llvm::Expected<RelocatableUnits> read(const Words &Paths);

  /// Whether any unit is from an archive.
  bool hasMembers() const;
  /// Requires the members that went into the linked file at \p Path.
  llvm::Error requireMembersOf(const std::string &Path);

  DeviceCode selectRequired() const;
  /// Also takes every other member that can be linked with those before it.
  DeviceCode selectAllThatLink() const;

private:
  struct Unit {
    std::string Section;
    DeviceCode Code;
    bool IsRequired;
    /// The symbols of its PTX. Defined includes Exclusive, which aren't weak.
    Words Defined, Exclusive, Undefined;
  };
  struct Selection;

  llvm::Error add(llvm::MemoryBufferRef File, bool IsMember);
  llvm::Error addObject(const llvm::object::ObjectFile &Object, bool IsMember);
  static void findSymbols(llvm::StringRef Ptx, Unit &Into);
  bool isCovered(const Unit &U) const;
  bool needsCoveredUnit() const;
  Selection required() const;
  bool takeProviders(Selection &S, size_t From) const;

  std::vector<Unit> Units;
  /// The registrars that earlier device links defined, in objects and members.
  llvm::StringSet<> Covered, CoveredByMembers;
};

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_RELOCATABLE_H
