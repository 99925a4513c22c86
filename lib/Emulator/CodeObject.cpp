//===- CodeObject.cpp - Loading a kernel ----------------------------------===//
//
// This plays the loader, by "ELF Code Object" in LLVM's AMDGPUUsage.
//
//===----------------------------------------------------------------------===//

#include "CodeObject.h"

#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace llvm::object;

namespace ptx2ir::emu {

static constexpr uint64_t PageSize = 4096;

/// Returns the address of the file's address 0.
static Expected<uint64_t> mapSegments(const ELF64LEFile &File,
                                      GlobalMemory &Memory) {
  Expected<ELF64LE::PhdrRange> Segments = File.program_headers();
  if (!Segments)
    return Segments.takeError();
  uint64_t End = 0;
  for (const ELF64LE::Phdr &Segment : *Segments)
    End = std::max<uint64_t>(End, Segment.p_vaddr + Segment.p_memsz);
  uint64_t Base = Memory.reserve(End);
  for (const ELF64LE::Phdr &Segment : *Segments) {
    if (Segment.p_type != ELF::PT_LOAD)
      continue;
    Expected<ArrayRef<uint8_t>> Contents = File.getSegmentContents(Segment);
    if (!Contents)
      return Contents.takeError();
    uint64_t Lead = Segment.p_vaddr % PageSize;
    MutableArrayRef<uint8_t> Pages = Memory.map(
        Base + Segment.p_vaddr - Lead,
        alignTo(Lead + Segment.p_memsz, PageSize), Segment.p_flags & ELF::PF_W);
    copy(*Contents, Pages.begin() + Lead);
  }
  return Base;
}

static Error relocate(const ELFRelocationRef &Relocation, uint64_t Base,
                      GlobalMemory &Memory) {
  Expected<int64_t> Addend = Relocation.getAddend();
  if (!Addend)
    return Addend.takeError();
  uint64_t Value = Base + *Addend;
  if (Relocation.getType() == ELF::R_AMDGPU_ABS64) {
    Expected<uint64_t> Symbol = Relocation.getSymbol()->getValue();
    if (!Symbol)
      return Symbol.takeError();
    if (!*Symbol)
      return createStringError("the code object has an undefined symbol");
    Value += *Symbol;
  } else if (Relocation.getType() != ELF::R_AMDGPU_RELATIVE64) {
    return createStringError("the emulator lacks relocations of type " +
                             Twine(Relocation.getType()));
  }
  uint8_t *Place = Memory.find(Base + Relocation.getOffset(), sizeof Value);
  if (!Place)
    return createStringError("a relocation lies outside the code object");
  support::endian::write64le(Place, Value);
  return Error::success();
}

static Error readMetadata(const ELF64LEFile &File, msgpack::Document &Into) {
  for (const ELF64LE::Phdr &Segment : cantFail(File.program_headers())) {
    if (Segment.p_type != ELF::PT_NOTE)
      continue;
    Error Problem = Error::success();
    StringRef Blob;
    for (ELF64LE::Note Note : File.notes(Segment, Problem))
      if (Note.getType() == ELF::NT_AMDGPU_METADATA)
        Blob = Note.getDescAsStringRef(Segment.p_align);
    if (Problem)
      return Problem;
    if (!Blob.empty() && Into.readFromBlob(Blob, /*Multi=*/false))
      return Error::success();
  }
  return createStringError("the code object has no metadata");
}

/// Returns the name of the descriptor's symbol, or "" if there is no such
/// kernel.
static StringRef describe(Kernel &K, msgpack::Document &Metadata) {
  constexpr bool Convert = true;
  for (msgpack::DocNode &Node :
       Metadata.getRoot().getMap(Convert)["amdhsa.kernels"].getArray(Convert)) {
    msgpack::MapDocNode &Fields = Node.getMap();
    if (Fields[".name"].getString() != K.Name)
      continue;
    for (msgpack::DocNode &Argument : Fields[".args"].getArray(Convert)) {
      msgpack::MapDocNode &Of = Argument.getMap();
      StringRef Kind = Of[".value_kind"].getString();
      (Kind.starts_with("hidden_") ? K.Hidden : K.Explicit)
          .push_back(
              {Kind.str(), Of[".offset"].getUInt(), Of[".size"].getUInt()});
    }
    K.MaxGroupSize = Fields[".max_flat_workgroup_size"].getUInt();
    return Fields[".symbol"].getString();
  }
  return "";
}

static Expected<uint64_t> findSymbol(const ELF64LEObjectFile &Object,
                                     StringRef Name) {
  for (ELFSymbolRef Symbol : Object.getDynamicSymbolIterators())
    if (expectedToOptional(Symbol.getName()) == Name)
      return Symbol.getValue();
  return createStringError("the code object lacks the symbol " + Name);
}

static void findTrapReasons(const ELF64LEObjectFile &Object, Kernel &K) {
  for (ELFSymbolRef Symbol : Object.symbols()) {
    StringRef Name = expectedToOptional(Symbol.getName()).value_or("");
    if (std::optional<uint64_t> Offset = expectedToOptional(Symbol.getValue());
        Offset && Name.starts_with("trap "))
      K.TrapReasons[K.Base + *Offset] = Name.split(": ").second;
  }
}

Expected<Kernel> loadKernel(StringRef CodeObject, StringRef Name,
                            GlobalMemory &Memory) {
  Expected<ELF64LEObjectFile> Object =
      ELF64LEObjectFile::create(MemoryBufferRef(CodeObject, "code object"));
  if (!Object)
    return Object.takeError();
  if (Object->getArch() != Triple::amdgcn)
    return createStringError("the code object is not for an AMD GPU");
  const ELF64LEFile &File = Object->getELFFile();

  Kernel K = {Name.str(), Object->tryGetCPUName()->str()};
  if (Error E = mapSegments(File, Memory).moveInto(K.Base))
    return E;
  for (SectionRef Section :
       cast<ObjectFile>(*Object).dynamic_relocation_sections())
    for (ELFRelocationRef Relocation : Section.relocations())
      if (Error E = relocate(Relocation, K.Base, Memory))
        return E;

  msgpack::Document Metadata;
  if (Error E = readMetadata(File, Metadata))
    return E;
  StringRef Symbol = describe(K, Metadata);
  if (Symbol.empty())
    return createStringError("the code object has no kernel " + Name);
  Expected<uint64_t> Offset = findSymbol(*Object, Symbol);
  if (!Offset)
    return Offset.takeError();
  const uint8_t *Descriptor =
      Memory.find(K.Base + *Offset, sizeof K.Descriptor);
  if (!Descriptor)
    return createStringError(Symbol + " lies outside the code object");
  std::memcpy(&K.Descriptor, Descriptor, sizeof K.Descriptor);
  K.Entry = K.Base + *Offset + K.Descriptor.kernel_code_entry_byte_offset;
  findTrapReasons(*Object, K);
  return K;
}

} // namespace ptx2ir::emu
