//===- Program.cpp - A module whose kernels are translated one by one -----===//

#include "ptx2ir/Jit/Program.h"
#include "ptx2ir/Jit/OwnThread.h"

#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace ptx2ir::jit {

const ptx2ir_module *Program::loadObject(const TargetOptions &Options,
                                         Translator::Kernels Wanted) {
  std::optional<std::string> Object =
      onOwnThread([&] { return Linked->translate(Options, Wanted); });
  if (!Object)
    return nullptr;
  auto Find = [&](const char *Symbol) {
    void *Variable = Exported.lookup(Symbol);
    return Variable ? Variable : FindFunction(Symbol);
  };
  Expected<std::unique_ptr<LoadedObject>> Loaded =
      LoadedObject::load(*Object, Find, /*Debuggable=*/Options.DebugInfo);
  Expected<void *> Table =
      Loaded ? (*Loaded)->lookup(TableName) : Loaded.takeError();
  if (!Table) {
    Linked->error(Table.takeError());
    return nullptr;
  }
  Objects.push_back(std::move(*Loaded));
  return static_cast<const ptx2ir_module *>(*Table);
}

void Program::prepareChecks() {
  // It points into the bundle, and so keeps that alive.
  Checked.reset(new check::Program(Linked->source(), Linked->files()),
                [Bundle = Linked](const check::Program *P) { delete P; });
  Instrument.emplace(InstrumentOptions{*Checked, Checks->followsThreads()});
}

TargetOptions Program::chooseOptions(VariableSharing Sharing) const {
  TargetOptions Options = Linked->options();
  Options.Sharing = Sharing;
  if (Instrument)
    Options.instrumentWith(*Instrument);
  return Options;
}

bool Program::loadCore() {
  const ptx::Module &Source = Linked->source();
  std::vector<const ptx::Function *> Kernels;
  for (const Outline &O : Outlines)
    if (O.UsesFunctionPointers)
      Kernels.push_back(O.Source);
  const ptx2ir_module *Core =
      loadObject(chooseOptions(VariableSharing::Exports), Kernels);
  if (!Core)
    return false;

  for (const ptx2ir_kernel *K : ArrayRef(Core->kernels, Core->kernel_count))
    InCore[K->name] = K;
  StringSet<> Managed;
  for (const ptx::Variable &V : Source.Variables)
    if (V.IsManaged)
      Managed.insert(V.Name);
  for (const ptx2ir_variable &V :
       ArrayRef(Core->variables, Core->variable_count)) {
    Exported[ImportPrefix + std::string(V.name)] = V.address;
    IsManaged.push_back(Managed.contains(V.name));
  }
  is_managed = IsManaged.data();
  auto First = find_if(Source.Variables, [](const ptx::Variable &V) {
    return V.IsDefined && V.Space == ptx::StateSpace::Const;
  });
  if (First != Source.Variables.end()) {
    void *Window = Exported.at(ImportPrefix + First->Name);
    Exported[ImportedConstants] = Window;
  }

  outline = *Core;
  outline.kernels = Descriptors.data();
  outline.kernel_count = Descriptors.size();
  return true;
}

Error Program::read(const Bundle &From, MessageHandler Handler) {
  if (Error E = LinkedBundle::link(From, std::move(Handler)).moveInto(Linked))
    return E;
  std::optional<bool> SeesClusters = From.SeesClusters;
  if (!SeesClusters && Linked->checkLimits(/*AtRunTime=*/true))
    SeesClusters = Linked->check();
  if (!SeesClusters)
    return Linked->diagnostics().takeError();

  if (Checks)
    prepareChecks();
  architecture = Linked->source().SM;
  Outlines = outlineKernels(Linked->source());
  for (Outline &O : Outlines) {
    if (*SeesClusters)
      O.Descriptor.flags |= PTX2IR_KERNEL_SEES_CLUSTER;
    Descriptors.push_back(&O.Descriptor);
    OutlineOf[O.Source] = &O;
  }
  return Error::success();
}

Error Program::load(const Bundle &From, MessageHandler Handler) {
  if (Error E = onOwnThread([&] { return read(From, std::move(Handler)); }))
    return E;
  return loadCore() ? Error::success() : Linked->diagnostics().takeError();
}

const ptx2ir_kernel *Program::translate(const ptx::Function &Kernel,
                                        const TargetOptions &Options) {
  if (outlineOf(Kernel).UsesFunctionPointers)
    return InCore.at(Kernel.Name);
  const ptx2ir_module *Table = loadObject(Options, &Kernel);
  return Table ? Table->kernels[0] : nullptr;
}

} // namespace ptx2ir::jit
