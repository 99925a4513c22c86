//===- Header.cpp - A C header for launching kernels ----------------------===//

#include "ptx2ir/Driver/Header.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Sema/Forms.h"
#include "ptx2ir/Sema/Walk.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir;

/// On a CPU, the handle of a texture or a surface is an address.
static bool isAddress(const Use &U) {
  StringRef Name = getNativeName(U.getUser());
  if (Name.empty())
    return isa<IntToPtrInst>(U.getUser());
  std::vector<ptx::Form> Forms = ptx::findForms(Name);
  ptx::Family Fam = Forms.empty() ? ptx::Family() : Forms.front().Fam;
  return Fam == ptx::Family::Texture ||
         (Fam == ptx::Family::Surface && U.getOperandNo() == 0);
}

/// PTX types a pointer as an integer, so this goes by what the kernel does with
/// it. The launch passes the same eight bytes either way.
static bool isUsedAsPointer(const Argument &Param) {
  return any_of(Param.users(), [](const User *Load) {
    return isa<LoadInst>(Load) &&
           (Load->getType()->isPointerTy() || any_of(Load->uses(), isAddress));
  });
}

/// The C type that passes \p P by value, or nothing if it goes by address.
static std::string getValueType(const ptx::Parameter &P,
                                const Argument &Param) {
  if (P.IsArray || P.Size > 8)
    return "";
  if (P.Ty == ptx::Type::F32)
    return "float ";
  if (P.Ty == ptx::Type::F64)
    return "double ";
  if (P.Size == 8 && isUsedAsPointer(Param))
    return "const void *";
  return formatv("{0}int{1}_t ", isSigned(P.Ty) ? "" : "u", 8 * P.Size);
}

/// PTX names may also hold `$` and `%`, or give those of the runtime.
static std::string toIdentifier(StringRef Name) {
  if (is_contained<StringRef>({"ptx2ir", "ptx2ir_check", "ptx2ir_generic"},
                              Name))
    return Name.str() + "_x";
  std::string Identifier;
  for (char C : Name)
    Identifier += isAlnum(C) || C == '_' ? std::string(1, C)
                                         : "_x" + utohexstr(uint8_t(C)) + "_";
  return Identifier;
}

static void declareKernel(raw_ostream &OS, StringRef Name, StringRef Id) {
  auto Declare = [&](StringRef Quote) {
    OS << "extern const ptx2ir_kernel " << Id << "_kernel";
    if (Id != Name)
      OS << " __asm__(\"" << Quote << Name << "_kernel" << Quote << "\")";
    OS << ";\n";
  };
  if (!Name.starts_with('$') && !Name.starts_with('%'))
    return Declare("");
  // GCC pastes a label into assembly, where these would begin a number or a
  // register. To Clang, quotes would be part of the name.
  OS << "#ifdef __clang__\n";
  Declare("");
  OS << "#else\n";
  Declare("\\\"");
  OS << "#endif\n";
}

static void writeKernel(raw_ostream &OS, const ptx::Function &Kernel,
                        StringRef Id, const Function &Lowered) {
  OS << "// " << demangle(Kernel.Name) << "\n";
  declareKernel(OS, Kernel.Name, Id);
  OS << "static inline ptx2ir_status " << Id << "_launch(\n"
     << "    ptx2ir_dim3 grid, ptx2ir_dim3 block, size_t shared_bytes";

  SmallVector<std::string> Addresses;
  for (auto [I, P, Param] : enumerate(Kernel.Sig.Parameters, Lowered.args())) {
    std::string Type = getValueType(P, Param);
    if (Type.empty())
      OS << formatv(",\n    const void *arg{0} /* to {1} bytes */", I, P.Size);
    else
      OS << formatv(",\n    {0}arg{1}", Type, I);
    Addresses.push_back((Type.empty() ? "(void *)arg" : "&arg") + utostr(I));
  }
  OS << ") {\n  void *args[] = {"
     << (Addresses.empty() ? "NULL" : join(Addresses, ", ")) << "};\n"
     << "  return ptx2ir_launch(&" << Id
     << "_kernel, grid, block, shared_bytes, args);\n}\n\n";
}

std::string ptx2ir::makeHeader(const ptx::Module &Source,
                               const Module &Neutral) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "/* Written by ptx2ir. */\n#pragma once\n\n"
        "#include <ptx2ir/runtime.h>\n#include <stdint.h>\n\n"
        "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n";
  auto Kernels = kernelsOf(Source);
  StringSet<> Taken;
  for (const ptx::Function &Kernel : Kernels)
    Taken.insert(Kernel.Name);
  for (const ptx::Function &Kernel : Kernels) {
    std::string Id = toIdentifier(Kernel.Name);
    while (Id != Kernel.Name && !Taken.insert(Id).second)
      Id += "_x";
    if (const Function *Lowered = Neutral.getFunction(Kernel.Name))
      writeKernel(OS, Kernel, Id, *Lowered);
  }
  OS << "#ifdef __cplusplus\n}\n#endif\n";
  return Text;
}
