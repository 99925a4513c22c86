//===- NeutralFile.cpp - Neutral IR that stands without its PTX -----------===//
//
// NVPTX's output takes the place of the PTX, and so needs its `.target` and the
// linkage of its symbols, which mean nothing elsewhere. A file holds these as
// pairs of strings: `!{!"target", !"sm_80"}`, `!{!"weak", !"name"}`.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Driver/NeutralFile.h"
#include "ptx2ir/Driver/ReadIR.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/Verifier.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ptx2ir;

static constexpr StringLiteral SourceNote = "ptx.source";
static constexpr std::pair<ptx::Linkage, StringLiteral> Linkages[] = {
    {ptx::Linkage::Internal, "internal"},
    {ptx::Linkage::Weak, "weak"},
    {ptx::Linkage::Common, "common"}};

/// In neutral IR an image's handle is the address of a `ptx2ir_image`, and a
/// launch never overlaps the one before. Neither holds on a GPU.
static bool isLoweredForCPUs(const ptx::Instruction &I) {
  using enum ptx::Opcode;
  return is_contained(
      {Tex, Tld4, Txq, Suld, Sust, Sured, Suq, Istypep, Griddepcontrol}, I.Op);
}

void ptx2ir::recordSource(const ptx::Module &Source, Module &Neutral) {
  LLVMContext &Context = Neutral.getContext();
  NamedMDNode *Note = Neutral.getOrInsertNamedMetadata(SourceNote);
  auto Add = [&](StringRef Key, StringRef Text) {
    Note->addOperand(MDNode::get(
        Context, {MDString::get(Context, Key), MDString::get(Context, Text)}));
  };
  auto AddLinkage = [&](ptx::Linkage Link, StringRef Name) {
    for (auto [Known, Key] : Linkages)
      if (Link == Known && Neutral.getNamedValue(Name))
        Add(Key, Name);
  };
  Add("target", Source.Target);
  Add("version", utostr(Source.Version));
  for (const ptx::Variable &Var : Source.Variables) {
    AddLinkage(Var.Link, Var.Name);
    if (Var.IsManaged)
      Add("managed", Var.Name);
  }
  for (const ptx::Function &F : Source.Functions) {
    if (F.IsKernel)
      AddLinkage(F.Link, F.Name);
    if (auto I = find_if(F.Body, isLoweredForCPUs); I != F.Body.end())
      Add("not-for-gpus", spelling(I->Op));
  }
}

void ptx2ir::forgetSource(Module &Neutral) {
  if (NamedMDNode *Note = Neutral.getNamedMetadata(SourceNote))
    Note->eraseFromParent();
}

namespace {
/// What `!ptx.source` says. IR that no PTX was behind need not have it.
struct Facts {
  StringRef Target = "sm_80", Version = "78", NotForGPUs;
  DenseSet<std::pair<StringRef, StringRef>> OfSymbols;

  bool read(const Module &M);
  ptx::Linkage getLinkage(StringRef Name) const;
};
} // namespace

bool Facts::read(const Module &M) {
  const NamedMDNode *Note = M.getNamedMetadata(SourceNote);
  if (!Note)
    return true;
  for (const MDNode *Pair : Note->operands()) {
    if (Pair->getNumOperands() != 2 ||
        !all_of(Pair->operands(), [](const Metadata *Operand) {
          return isa_and_present<MDString>(Operand);
        }))
      return false;
    StringRef Key = cast<MDString>(Pair->getOperand(0))->getString();
    StringRef Text = cast<MDString>(Pair->getOperand(1))->getString();
    if (Key == "target")
      Target = Text;
    else if (Key == "version")
      Version = Text;
    else if (Key == "not-for-gpus")
      NotForGPUs = Text;
    else
      OfSymbols.insert({Key, Text});
  }
  return true;
}

ptx::Linkage Facts::getLinkage(StringRef Name) const {
  for (auto [Link, Key] : Linkages)
    if (OfSymbols.contains({Key, Name}))
      return Link;
  return ptx::Linkage::Visible;
}

/// Null if the facts make no sense.
static std::unique_ptr<ptx::Module> outline(const IRFile &File,
                                            const Facts &Known) {
  auto Source = std::make_unique<ptx::Module>();
  Source->Target = Known.Target;
  StringRef Number = Known.Target.rtrim("af");
  if (!Number.consume_front("sm_") || Number.getAsInteger(10, Source->SM) ||
      Known.Version.getAsInteger(10, Source->Version))
    return nullptr;
  for (const GlobalVariable &V : File.IR->globals()) {
    if (V.hasLocalLinkage() || V.getAddressSpace() == AddressSpace::Shared)
      continue;
    Source->Variables.push_back(
        {.Name = V.getName().str(),
         .Id = unsigned(Source->Variables.size()),
         .Space = V.getAddressSpace() == AddressSpace::Const
                      ? ptx::StateSpace::Const
                      : ptx::StateSpace::Global,
         .Link = Known.getLinkage(V.getName()),
         .IsManaged = Known.OfSymbols.contains({"managed", V.getName()}),
         .Loc = File.locate(&V)});
  }
  for (const Function &Kernel : make_filter_range(*File.IR, isKernel))
    Source->Functions.push_back({.Name = Kernel.getName().str(),
                                 .Id = unsigned(Source->Functions.size()),
                                 .IsKernel = true,
                                 .IsDefined = true,
                                 .Link = Known.getLinkage(Kernel.getName()),
                                 .Loc = File.locate(&Kernel)});
  return Source;
}

/// Later phases find an instruction by its debug location.
static void locateInFile(IRFile &File, const SourceMgr &Sources) {
  Module &M = *File.IR;
  StripDebugInfo(M);
  M.setModuleFlag(Module::Warning, "Debug Info Version",
                  uint32_t(DEBUG_METADATA_VERSION));
  DIBuilder Builder(M);
  DIFile *Text = Builder.createFile(M.getModuleIdentifier(), "");
  Builder.createCompileUnit(dwarf::DW_LANG_C_plus_plus, Text, "ptx2ir",
                            /*isOptimized=*/false, /*Flags=*/"", /*RV=*/0,
                            /*SplitName=*/"", DICompileUnit::LineTablesOnly);
  for (Function &F : M.getFunctionDefs()) {
    unsigned Start = Sources.FindLineNumber(File.locate(&F));
    F.setSubprogram(Builder.createFunction(
        Text, F.getName(), /*LinkageName=*/"", Text, Start,
        Builder.createSubroutineType(Builder.getOrCreateTypeArray({})), Start,
        DINode::FlagZero, DISubprogram::SPFlagDefinition));
    for (Instruction &I : instructions(F)) {
      auto [Line, Column] = Sources.getLineAndColumn(File.locate(&I));
      I.setDebugLoc(
          DILocation::get(M.getContext(), Line, Column, F.getSubprogram()));
    }
  }
  Builder.finalize();
}

std::optional<NeutralFile>
ptx2ir::readNeutral(std::unique_ptr<MemoryBuffer> Input, LLVMContext &Context,
                    bool KeepDebugInfo, Diagnostics &Diags) {
  unsigned EarlierErrors = Diags.errorCount();
  std::optional<IRFile> File = readIR(std::move(Input), Context, Diags);
  if (!File)
    return std::nullopt;
  Module &M = *File->IR;
  findNonNeutral(M, [&](const Value *At, const Twine &Rule) {
    Diags.error(File->locate(At), Rule);
  });
  if (M.getDataLayoutStr() != NeutralDataLayout)
    Diags.note({},
               "this is LLVM IR, but not from '--emit neutral'; make PTX of "
               "it with 'llc -mtriple=nvptx64-nvidia-cuda'");
  for (const Function &F : M)
    if (!getNativeName(&F).empty() || getPrimitive(&F) == Primitive::Machine)
      Diags.error(File->locate(&F), "this stands for an instruction of one "
                                    "target; make the file again from its PTX");
  if (Diags.errorCount() != EarlierErrors)
    return std::nullopt;

  Facts Known;
  std::unique_ptr<ptx::Module> Outline =
      Known.read(M) ? outline(*File, Known) : nullptr;
  if (!Outline) {
    Diags.error(File->Start, "'!" + SourceNote + "' is malformed");
    return std::nullopt;
  }
  if (!KeepDebugInfo || M.debug_compile_units().empty())
    locateInFile(*File, Diags.sources());
  return NeutralFile{std::move(File->IR), std::move(Outline),
                     Known.NotForGPUs.str(), File->Start};
}
