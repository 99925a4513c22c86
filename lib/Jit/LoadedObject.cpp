//===- LoadedObject.cpp - Object code linked into this process ------------===//

#include "ptx2ir/Jit/LoadedObject.h"
#include "ObjectMemory.h"

#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/Debugging/ELFDebugObjectPlugin.h"
#include "llvm/ExecutionEngine/Orc/ExecutionUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/ExecutionEngine/Orc/ObjectLinkingLayer.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace llvm::orc;
using namespace ptx2ir;

static Error defineGivenSymbols(LLJIT &JIT, StringRef Object,
                                LoadedObject::SymbolFinder Find) {
  auto File = object::ObjectFile::createObjectFile({Object, "object"});
  if (!File)
    return File.takeError();
  SymbolMap Given;
  for (const object::SymbolRef &Symbol : (*File)->symbols()) {
    StringRef Name = expectedToOptional(Symbol.getName()).value_or("");
    if (expectedToOptional(Symbol.getFlags()).value_or(0) &
        object::SymbolRef::SF_Undefined)
      if (void *Address = Find(Name.str().c_str()))
        Given[JIT.mangleAndIntern(Name)] =
            ExecutorSymbolDef::fromPtr(Address, JITSymbolFlags::Exported);
  }
  return JIT.getMainJITDylib().define(absoluteSymbols(std::move(Given)));
}

/// Whether code generation may introduce a call of \p Symbol: the memory
/// routines, libm's exact functions, wide atomics, and compiler-rt's helpers.
static bool isSupportRoutine(const SymbolStringPtr &Symbol) {
  return Regex("^(mem(cpy|move|set|cmp)|bcmp|"
               "(fma|sqrt|floor|ceil|trunc|round|roundeven|l?l?rint|nearbyint|"
               "fmin|fmax|fmod|ldexp|frexp)f?|"
               "__(atomic|sync|aarch64)_.*|"
               "__[a-z]+(qi|hi|si|di|ti|hf|bf|sf|df|tf)[234]?)$")
      .match(*Symbol);
}

static void exposeSupportRoutines(LLJIT &JIT) {
  // Null is the process itself. A library that is missing matters only to code
  // that calls it, and linking that code then says so.
  const char *const Libraries[] = {nullptr, "libgcc_s.so.1", "libatomic.so.1"};
  for (const char *Library : Libraries)
    if (auto Generator = expectedToOptional(DynamicLibrarySearchGenerator::Load(
            Library, JIT.getDataLayout().getGlobalPrefix(), isSupportRoutine)))
      JIT.getMainJITDylib().addGenerator(std::move(*Generator));
}

static Error tellDebuggers(LLJIT &JIT) {
  Error Problem = Error::success();
  auto Plugin = std::make_shared<ELFDebugObjectPlugin>(
      JIT.getExecutionSession(), /*RequireDebugSections=*/true,
      /*AutoRegisterCode=*/true, Problem);
  if (!Problem)
    cast<ObjectLinkingLayer>(JIT.getObjLinkingLayer()).addPlugin(Plugin);
  return Problem;
}

LoadedObject::LoadedObject() = default;
LoadedObject::~LoadedObject() = default;

Expected<std::unique_ptr<LoadedObject>>
LoadedObject::load(StringRef Object, SymbolFinder Find, bool Debuggable) {
  std::unique_ptr<LoadedObject> Loaded(new LoadedObject);
  auto *Mark =
      reinterpret_cast<ObjectMemory::CodeMarker *>(Find("ptx2ir_mark_code"));
  auto CreateLinker =
      [Mark](ExecutionSession &Session) -> std::unique_ptr<ObjectLayer> {
    return std::make_unique<ObjectLinkingLayer>(
        Session, std::make_unique<ObjectMemory>(Mark));
  };
  if (Error E = LLJITBuilder()
                    .setObjectLinkingLayerCreator(CreateLinker)
                    .setLinkProcessSymbolsByDefault(false)
                    .setPlatformSetUp(setUpInactivePlatform)
                    .create()
                    .moveInto(Loaded->JIT))
    return E;
  LLJIT &JIT = *Loaded->JIT;
  JIT.getExecutionSession().setErrorReporter(
      [&Text = Loaded->LinkErrors](Error E) {
        Text += toString(std::move(E));
      });
  if (Error E = defineGivenSymbols(JIT, Object, Find))
    return E;
  if (Debuggable)
    if (Error E = tellDebuggers(JIT))
      return E;
  exposeSupportRoutines(JIT);
  if (Error E = JIT.addObjectFile(MemoryBuffer::getMemBufferCopy(Object)))
    return E;
  return Loaded;
}

Expected<void *> LoadedObject::lookup(StringRef Symbol) {
  Expected<ExecutorAddr> Address = JIT->lookup(Symbol);
  if (Address)
    return Address->toPtr<void *>();
  std::string Message = toString(Address.takeError());
  return createStringError(LinkErrors.empty() ? Message : LinkErrors);
}
