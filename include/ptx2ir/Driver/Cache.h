//===- Cache.h - Compiled code that outlasts the process ------------------===//

#ifndef PTX2IR_DRIVER_CACHE_H
#define PTX2IR_DRIVER_CACHE_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/BLAKE3.h"

#include <optional>

namespace ptx2ir {

/// A folder of bounded size that any number of processes may share. Nothing
/// fails: what can't be read is not found, and what can't be written is lost.
class Cache {
public:
  /// A hash of this build of ptx2ir and LLVM, and of all that is added.
  class Key {
  public:
    Key();
    /// Where one field ends and the next begins is part of the hash.
    Key &add(const llvm::Twine &Field);
    Key &add(uint64_t Field) { return add(llvm::Twine(Field)); }

  private:
    friend Cache;
    llvm::BLAKE3 Hash;
  };

  struct Entry {
    std::string Code, Remarks;
  };

  /// A cache that is off.
  Cache() = default;
  explicit Cache(llvm::StringRef Folder);
  /// What PTX2IR_CACHE says. If it says nothing, the first is off, and the
  /// second is in the user's cache folder.
  static Cache ifNamed();
  static Cache unlessOff();

  bool isOn() const { return !Folder.empty(); }
  std::optional<Entry> find(const Key &K) const;
  void insert(const Key &K, const Entry &E) const;

private:
  std::string getPath(const Key &K) const;

  std::string Folder;
};

} // namespace ptx2ir

#endif // PTX2IR_DRIVER_CACHE_H
