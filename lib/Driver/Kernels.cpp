//===- Kernels.cpp - Kernels as users name them ---------------------------===//

#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Sema/Walk.h"
#include "ptx2ir/Support/Suggest.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace ptx2ir;

using KernelList = SmallVector<const ptx::Function *>;

static std::string takeString(char *Allocated) {
  std::string Text = Allocated ? Allocated : "";
  std::free(Allocated);
  return Text;
}

static std::string withoutSpaces(std::string Text) {
  erase(Text, ' ');
  return Text;
}

constexpr unsigned SpellingCount = 6;

/// The ways to name \p Kernel, from the most exact to the least.
static std::array<std::string, SpellingCount>
getSpellings(const ptx::Function &Kernel) {
  ItaniumPartialDemangler Parts;
  if (Parts.partialDemangle(Kernel.Name.c_str()) || !Parts.isFunction())
    return {Kernel.Name};
  std::string Name = takeString(Parts.getFunctionName(nullptr, nullptr));
  std::string Base = takeString(Parts.getFunctionBaseName(nullptr, nullptr));
  std::string Scope =
      takeString(Parts.getFunctionDeclContextName(nullptr, nullptr));
  return {Kernel.Name,
          demangle(Kernel.Name),
          Name + takeString(Parts.getFunctionParameters(nullptr, nullptr)),
          Name,
          Scope + "::" + Base,
          Base};
}

static Error failWithList(const Twine &Message, const KernelList &Kernels) {
  constexpr size_t MaxListed = 20;
  std::string Text = Message.str();
  for (const ptx::Function *Kernel : ArrayRef(Kernels).take_front(MaxListed)) {
    Text += "\n  " + Kernel->Name;
    if (std::string Readable = demangle(Kernel->Name); Readable != Kernel->Name)
      Text += "  " + Readable;
  }
  if (Kernels.size() > MaxListed)
    Text += "\n  and " + utostr(Kernels.size() - MaxListed) + " more";
  return createStringError(Text);
}

static Error failWithSuggestion(StringRef Name, const KernelList &Kernels) {
  std::vector<std::string> Spellings;
  for (const ptx::Function *Kernel : Kernels)
    append_range(Spellings, getSpellings(*Kernel));
  erase(Spellings, "");
  std::string Problem = "no kernel is named '" + Name.str() + "'";
  std::string Advice = suggest(Name, to_vector_of<StringRef>(Spellings));
  return Advice.empty() ? failWithList(Problem + "; the kernels are:", Kernels)
                        : createStringError(Problem + Advice);
}

Expected<const ptx::Function *> ptx2ir::findKernel(const ptx::Module &M,
                                                   StringRef Name) {
  KernelList Kernels;
  for (const ptx::Function &Kernel : kernelsOf(M)) {
    if (Kernel.Name == Name)
      return &Kernel;
    Kernels.push_back(&Kernel);
  }
  if (Kernels.empty())
    return createStringError("the input has no kernel");
  if (Name.empty()) {
    if (Kernels.size() == 1)
      return Kernels.front();
    return failWithList("choose a kernel with --kernel:", Kernels);
  }

  std::string Wanted = withoutSpaces(Name.str());
  std::array<KernelList, SpellingCount> Matches;
  for (const ptx::Function *Kernel : Kernels)
    for (auto [Spelling, List] : zip(getSpellings(*Kernel), Matches))
      if (!Spelling.empty() && withoutSpaces(Spelling) == Wanted)
        List.push_back(Kernel);
  for (const KernelList &List : Matches) {
    if (List.size() == 1)
      return List.front();
    if (!List.empty())
      return failWithList("'" + Name + "' could be any of:", List);
  }
  return failWithSuggestion(Name, Kernels);
}

std::vector<const ptx::Function *>
ptx2ir::selectKernels(const ptx::Module &M, ArrayRef<std::string> Names) {
  std::vector<const ptx::Function *> Kernels;
  for (const std::string &Name : Names)
    if (errorToBool(findKernel(M, Name).moveInto(Kernels.emplace_back())))
      return {};
  return Kernels;
}

std::string ptx2ir::describeSignature(const ptx::Function &Kernel) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << Kernel.Name << '(';
  interleaveComma(Kernel.Sig.Parameters, OS, [&](const ptx::Parameter &P) {
    if (P.IsArray)
      OS << ".b8 " << P.Name << '[' << P.Size << ']';
    else
      OS << '.' << spelling(P.Ty) << ' ' << P.Name;
  });
  OS << ')';
  return Text;
}
