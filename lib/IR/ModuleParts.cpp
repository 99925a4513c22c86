//===- ModuleParts.cpp - Working on one module with several threads -------===//

#include "ptx2ir/IR/ModuleParts.h"
#include "ptx2ir/IR/CodeSize.h"
#include "ptx2ir/IR/PassRunner.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/ThreadPool.h"

using namespace llvm;
using namespace ptx2ir;

/// Each part reads all of the module but the other parts' bodies.
static constexpr uint64_t MaxParts = 128;

ModuleParts::ModuleParts(Module &M, uint64_t PartSize) : M(M), Sizes(1) {
  for (GlobalValue &V : M.global_values()) {
    if (!V.hasLocalLinkage())
      continue;
    if (!V.hasName())
      V.setName("ptx2ir.local");
    Locals[V.getName()] = V.getLinkage();
    V.setLinkage(GlobalValue::ExternalLinkage);
    V.setVisibility(GlobalValue::HiddenVisibility);
  }

  // Those with `optnone` go last, and if they are many, by themselves.
  SmallVector<std::pair<const Function *, uint64_t>> Functions;
  for (bool OptNone : {false, true})
    for (const Function &F : M.getFunctionDefs())
      if (F.hasOptNone() == OptNone)
        Functions.emplace_back(&F, estimateSize(F));
  PartSize =
      std::max(PartSize, sum_of(make_second_range(Functions)) / MaxParts);
  uint64_t MinSize = PartSize / 4;
  bool OptNone = false;
  for (auto [F, Size] : Functions) {
    bool Differs = std::exchange(OptNone, F->hasOptNone()) != F->hasOptNone();
    if (Sizes.back() >= (Differs ? MinSize : PartSize))
      Sizes.push_back(0);
    // A comdat may hold variables too.
    size_t Index = Owners[F->getName()] = F->hasComdat() ? 0 : size() - 1;
    Sizes[Index] += Size;
  }
  if (size() > 1 && Sizes.back() < MinSize) {
    Sizes.pop_back();
    for (size_t &Index : make_second_range(Owners))
      Index = std::min(Index, size() - 1);
  }
}

ModuleParts::~ModuleParts() {
  for (const auto &[Name, Linkage] : Locals)
    if (GlobalValue *V = M.getNamedValue(Name))
      V->setLinkage(Linkage);
}

static std::string writeBitcode(const Module &M) {
  std::string Bitcode;
  raw_string_ostream OS(Bitcode);
  WriteBitcodeToFile(M, OS);
  return Bitcode;
}

/// Makes each variable that isn't local a declaration.
static void declareVariables(Module &M) {
  M.setModuleInlineAsm("");
  for (GlobalVariable &V : make_early_inc_range(M.globals())) {
    if (V.hasAppendingLinkage()) {
      V.eraseFromParent();
    } else if (!V.hasLocalLinkage() && !V.isDeclaration()) {
      V.setInitializer(nullptr);
      V.setLinkage(GlobalValue::ExternalLinkage);
      V.setComdat(nullptr);
    }
  }
}

Expected<std::vector<std::string>> ModuleParts::forEach(
    unsigned Threads,
    function_ref<Expected<std::string>(Module &, size_t Index)> Work) const {
  std::string Bitcode = writeBitcode(M);
  auto Run = [&](size_t Index) -> Expected<std::string> {
    LLVMContext Context;
    Expected<std::unique_ptr<Module>> Part = getLazyBitcodeModule(
        MemoryBufferRef(Bitcode, M.getModuleIdentifier()), Context);
    if (!Part)
      return Part.takeError();
    for (Function &F : (*Part)->getFunctionDefs())
      if (Owners.at(F.getName()) != Index) {
        F.deleteBody();
        F.setComdat(nullptr);
      }
    if (Error E = (*Part)->materializeAll())
      return E;
    return Work(**Part, Index);
  };

  // The largest go first, so that the threads end together.
  auto Order = to_vector(seq(size()));
  sort(Order, [&](size_t X, size_t Y) { return Sizes[X] > Sizes[Y]; });
  std::vector<std::string> Results(size()), Problems(size());
  DefaultThreadPool Pool(hardware_concurrency(hasLLVMOptions() ? 1 : Threads));
  for (size_t Index : Order)
    Pool.async([&, Index] {
      Problems[Index] = toString(Run(Index).moveInto(Results[Index]));
    });
  Pool.wait();
  for (const std::string &Problem : Problems)
    if (!Problem.empty())
      return createStringError(Problem);
  return Results;
}

Expected<std::vector<std::string>>
ModuleParts::map(unsigned Threads,
                 function_ref<Expected<std::string>(Module &)> Work) const {
  return forEach(Threads, [&](Module &Part, size_t Index) {
    if (Index != 0)
      declareVariables(Part);
    return Work(Part);
  });
}

Error ModuleParts::transform(unsigned Threads,
                             function_ref<Error(Module &)> Work) {
  Expected<std::vector<std::string>> Parts =
      forEach(Threads, [&](Module &Part, size_t) -> Expected<std::string> {
        // A change to a variable, such as to its alignment, would be lost.
        for (GlobalVariable &V : Part.globals())
          if (V.hasExternalLinkage() && !V.isDeclaration())
            V.setLinkage(GlobalValue::AvailableExternallyLinkage);
        if (Error E = Work(Part))
          return E;
        declareVariables(Part);
        for (NamedMDNode &Node : make_early_inc_range(Part.named_metadata()))
          Node.eraseFromParent();
        return writeBitcode(Part);
      });
  if (!Parts)
    return Parts.takeError();
  for (Function &F : M.getFunctionDefs())
    F.deleteBody();
  Linker Whole(M);
  for (const std::string &Bitcode : *Parts) {
    Expected<std::unique_ptr<Module>> Part =
        parseBitcodeFile(MemoryBufferRef(Bitcode, "part"), M.getContext());
    if (!Part)
      return Part.takeError();
    if (Whole.linkInModule(std::move(*Part)))
      return createStringError("the parts of a module don't link");
  }
  return Error::success();
}
