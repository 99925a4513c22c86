//===- ReadIR.cpp - LLVM IR as input --------------------------------------===//
//
// LLVM's usual readers abort on an invalid module that has debug information,
// as they verify it in order to upgrade that. So this takes their parts.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Driver/ReadIR.h"
#include "CodeGen.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/LLParser.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;
using namespace ptx2ir;

static bool isBitcode(StringRef Bytes) {
  return identify_magic(Bytes) == file_magic::bitcode;
}

bool ptx2ir::isIR(StringRef Bytes) {
  StringRef Text = Bytes.ltrim();
  return isBitcode(Bytes) ||
         any_of(std::array{";", "source_filename ", "target ", "define ",
                           "declare "},
                [&](StringRef Start) { return Text.starts_with(Start); });
}

/// Errors can then show the line that they are about.
static Expected<std::string> disassemble(MemoryBufferRef Bitcode) {
  LLVMContext Context;
  std::unique_ptr<Module> M;
  if (Error E = getLazyBitcodeModule(Bitcode, Context).moveInto(M))
    return E;
  for (Function &F : *M)
    if (Error E = F.materialize())
      return E;
  return printModule(*M);
}

/// \p Parsed knows where definitions and instructions are, but not the rest.
static void findPlaces(IRFile &File, const AsmParserContext &Parsed,
                       StringRef Text) {
  SmallVector<StringRef> Lines(split(Text, '\n'));
  for (StringRef Line : Lines) {
    if (!Line.starts_with("@") && !Line.starts_with("declare "))
      continue;
    StringRef Name = Line.split('@').second.take_until(
        [](char C) { return C == '(' || C == '=' || isSpace(C); });
    File.Places[File.IR->getNamedValue(Name.trim('"'))] =
        SMLoc::getFromPointer(Line.data());
  }
  File.Places.erase(nullptr);

  auto Add = [&](const Value &V, std::optional<FileLocRange> Range) {
    if (Range && Range->Start.Line < Lines.size())
      File.Places[&V] = SMLoc::getFromPointer(
          Lines[Range->Start.Line].substr(Range->Start.Col).data());
  };
  for (const Function &F : *File.IR) {
    Add(F, Parsed.getFunctionLocation(&F));
    for (const Instruction &I : instructions(F))
      Add(I, Parsed.getInstructionLocation(&I));
  }
  // An intrinsic may be called with no declaration.
  for (const Function &F : *File.IR)
    if (!F.use_empty())
      File.Places.try_emplace(&F, File.locate(F.user_back()));
}

/// LLVM's verifier says where a problem is only by printing the instructions,
/// the one at fault last.
static const Value *findCulprit(const Function &F, StringRef Problems) {
  SmallVector<StringRef> Lines(drop_begin(split(Problems, '\n')));
  Lines.erase(find_if(Lines, [](StringRef L) { return !L.starts_with(" "); }),
              Lines.end());
  ModuleSlotTracker Slots(F.getParent());
  for (const Instruction &I : instructions(F)) {
    std::string Text;
    raw_string_ostream OS(Text);
    I.print(OS, Slots);
    if (!Lines.empty() && Text == Lines.back())
      return &I;
  }
  return &F;
}

static bool verify(const IRFile &File, Diagnostics &Diags) {
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (!verifyModule(*File.IR, &OS))
    return true;
  std::string OfModule = std::exchange(Problems, "");
  const Value *At = nullptr;
  for (const Function &F : File.IR->getFunctionDefs())
    if (!At && verifyFunction(F, &OS))
      At = findCulprit(F, Problems);
  Diags.error(File.locate(At),
              "invalid IR: " +
                  StringRef(At ? Problems : OfModule).split('\n').first);
  return false;
}

std::optional<IRFile> ptx2ir::readIR(std::unique_ptr<MemoryBuffer> Input,
                                     LLVMContext &Context, Diagnostics &Diags) {
  std::string Name = Input->getBufferIdentifier().str();
  if (isBitcode(Input->getBuffer())) {
    Expected<std::string> Text = disassemble(*Input);
    if (!Text) {
      Diags.error({}, "cannot read the bitcode in '" + Name +
                          "': " + toString(Text.takeError()));
      return std::nullopt;
    }
    Input = MemoryBuffer::getMemBufferCopy(*Text, Name);
  }
  StringRef Text = Input->getBuffer();
  Diags.sources().AddNewSourceBuffer(std::move(Input), {});

  IRFile File;
  File.IR = std::make_unique<Module>(Name, Context);
  File.Start = SMLoc::getFromPointer(Text.data());
  SMDiagnostic Problem;
  AsmParserContext Parsed;
  if (LLParser(Text, Diags.sources(), Problem, File.IR.get(), nullptr, Context,
               nullptr, &Parsed)
          .Run(/*UpgradeDebugInfo=*/false)) {
    Diags.error(Problem.getLoc(), Problem.getMessage());
    return std::nullopt;
  }
  findPlaces(File, Parsed, Text);
  if (!verify(File, Diags))
    return std::nullopt;
  for (Function &F : *File.IR)
    if (getPrimitive(&F))
      resetPrimitiveAttributes(F);
  return File;
}
