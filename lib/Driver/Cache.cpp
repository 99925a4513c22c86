//===- Cache.cpp - Compiled code that outlasts the process ----------------===//
//
// An entry is one file: a checksum, the size of the remarks, the remarks and
// the code. It is renamed into place, so readers need no lock. LLVM's own
// FileCache won't do, as it has no checksum and aborts on a full disk.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Driver/Cache.h"
#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <fcntl.h>
#include <link.h>
#include <sys/stat.h>

using namespace llvm;
using namespace ptx2ir;

/// Each insertion lists the folder, which takes milliseconds for so many files.
static constexpr uint64_t MaxBytes = 1 << 30, MaxEntries = 4096;
static constexpr std::chrono::days MaxIdle(30);

/// The build ID among the notes from \p At to \p End, if any.
static StringRef findBuildID(const char *At, const char *End) {
  while (At + sizeof(ElfW(Nhdr)) <= End) {
    const auto *Note = reinterpret_cast<const ElfW(Nhdr) *>(At);
    StringRef Name(At + sizeof *Note, Note->n_namesz);
    const char *Contents = Name.data() + alignTo(Name.size(), 4);
    if (Note->n_type == NT_GNU_BUILD_ID && Name.starts_with("GNU"))
      return {Contents, Note->n_descsz};
    At = Contents + alignTo(Note->n_descsz, 4);
  }
  return {};
}

/// The build ID of the program or library that holds \p Address. It is read in
/// memory, since a newer build may have taken the file's place.
static StringRef getBuildID(const void *Address) {
  struct Query {
    const void *Address;
    StringRef ID;
  } Q = {Address};
  dl_iterate_phdr(
      [](dl_phdr_info *Object, size_t, void *Data) -> int {
        Query &Q = *static_cast<Query *>(Data);
        bool Holds = false;
        StringRef ID;
        for (const auto &Segment :
             ArrayRef(Object->dlpi_phdr, Object->dlpi_phnum)) {
          // NOLINTNEXTLINE(performance-no-int-to-ptr)
          const auto *Start = reinterpret_cast<const char *>(Object->dlpi_addr +
                                                             Segment.p_vaddr);
          const char *End = Start + Segment.p_memsz;
          if (Segment.p_type == PT_LOAD)
            Holds |= Start <= Q.Address && Q.Address < End;
          else if (Segment.p_type == PT_NOTE && ID.empty())
            ID = findBuildID(Start, End);
        }
        if (Holds)
          Q.ID = ID;
        return Holds;
      },
      &Q);
  return Q.ID;
}

static std::array<StringRef, 2> getBuildIDs() {
  return {getBuildID(&MaxBytes), getBuildID(&nulls())};
}

Cache::Key::Key() {
  for (StringRef ID : getBuildIDs())
    add(ID);
}

Cache::Key &Cache::Key::add(const Twine &Field) {
  SmallString<64> Storage;
  StringRef Bytes = Field.toStringRef(Storage);
  Hash.update(utostr(Bytes.size()) + ':');
  Hash.update(Bytes);
  return *this;
}

Cache::Cache(StringRef Folder) {
  if (!is_contained(getBuildIDs(), ""))
    this->Folder = Folder;
}

static std::string getSetting() {
  return sys::Process::GetEnv("PTX2IR_CACHE").value_or("");
}

Cache Cache::ifNamed() {
  return getSetting() == "off" ? Cache() : Cache(getSetting());
}

Cache Cache::unlessOff() {
  if (!getSetting().empty())
    return ifNamed();
  // An empty or relative XDG_CACHE_HOME is to be ignored.
  SmallString<128> Folder;
  if (!sys::path::cache_directory(Folder) || !sys::path::is_absolute(Folder)) {
    if (!sys::path::home_directory(Folder) || Folder.empty())
      return {};
    sys::path::append(Folder, ".cache");
  }
  sys::path::append(Folder, "ptx2ir");
  return Cache(Folder);
}

std::string Cache::getPath(const Key &K) const {
  // pruneCache() removes only the files that have this prefix.
  return Folder + "/llvmcache-" + toHex(BLAKE3(K.Hash).final(), true);
}

/// It covers the file's name too, so that no entry can pass for another.
static std::string getChecksum(StringRef Path, StringRef Contents) {
  BLAKE3 Hash;
  Hash.update(sys::path::filename(Path));
  Hash.update(Contents);
  return toHex(Hash.final(), true);
}

std::optional<Cache::Entry> Cache::find(const Key &K) const {
  std::string Path = getPath(K);
  if (!isOn() || !sys::fs::is_regular_file(Path))
    return std::nullopt;
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/true,
                                    /*IsVolatile=*/true);
  if (!File)
    return std::nullopt;
  auto [Checksum, Contents] = (*File)->getBuffer().split(' ');
  auto [Size, Rest] = Contents.split('\n');
  size_t Split = 0;
  if (Checksum != getChecksum(Path, Contents) || !to_integer(Size, Split))
    return std::nullopt;
  // Pruning goes by the time of access, which file systems seldom keep.
  utimensat(AT_FDCWD, Path.c_str(), nullptr, 0);
  return Entry{Rest.substr(Split).str(), Rest.take_front(Split).str()};
}

void Cache::insert(const Key &K, const Entry &E) const {
  // Whoever can write an entry can have it run.
  if (!isOn() || sys::fs::create_directories(Folder, /*IgnoreExisting=*/true,
                                             sys::fs::owner_all))
    return;
  std::string Path = getPath(K);
  std::string Contents = utostr(E.Remarks.size()) + '\n' + E.Remarks + E.Code;
  Contents.insert(0, getChecksum(Path, Contents) + ' ');
  // At a launch, the process and its signal handlers are the user's program's.
  consumeError(
      writeFiles(OutputFile{Path, Contents}, /*CleanUpOnSignal=*/false));

  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = MaxIdle;
  Policy.MaxSizeBytes = MaxBytes;
  Policy.MaxSizeFiles = MaxEntries;
  pruneCache(Folder, Policy);
}
