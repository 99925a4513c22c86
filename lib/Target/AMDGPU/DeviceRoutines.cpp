//===- DeviceRoutines.cpp - Calling and linking the code in Device/ -------===//

#include "DeviceRoutines.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

static constexpr StringLiteral Prefix = "ptx.device.";

alignas(4) static constexpr unsigned char Bitcode[] = {
#include "Device.inc"
};

CallInst *callDeviceRoutine(IRBuilderBase &B, StringRef Name, Type *Result,
                            ArrayRef<Value *> Args) {
  SmallVector<Type *> Params(map_range(Args, std::mem_fn(&Value::getType)));
  FunctionCallee Callee = B.GetInsertBlock()->getModule()->getOrInsertFunction(
      (Prefix + Name).str(), FunctionType::get(Result, Params, false));
  return B.CreateCall(Callee, Args);
}

bool callsDeviceRoutine(const Instruction &I, StringRef Name) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->getCalledOperand()->getName() == (Prefix + Name).str();
}

/// Drops what Clang said of the machine that it compiled \p Routine for.
static void dropMachineAttributes(Function &Routine) {
  AttributeMask Mask;
  for (Attribute A : Routine.getAttributes().getFnAttrs())
    if (A.isStringAttribute())
      Mask.addAttribute(A);
  Routine.removeFnAttrs(Mask);
}

void linkDeviceRoutines(Module &M) {
  if (none_of(M, [](const Function &F) {
        return F.isDeclaration() && F.getName().starts_with(Prefix);
      }))
    return;
  std::unique_ptr<Module> Library = cantFail(parseBitcodeFile(
      {toStringRef(ArrayRef(Bitcode)), "device"}, M.getContext()));
  Library->setTargetTriple(M.getTargetTriple());
  Library->setDataLayout(M.getDataLayout());
  while (!Library->named_metadata_empty())
    Library->eraseNamedMetadata(&*Library->named_metadata_begin());
  for (Function &Routine : Library->getFunctionDefs())
    dropMachineAttributes(Routine);

  auto Internalize = [](Module &M, const StringSet<> &Linked) {
    for (StringRef Name : Linked.keys())
      M.getNamedValue(Name)->setLinkage(GlobalValue::InternalLinkage);
  };
  if (Linker::linkModules(M, std::move(Library), Linker::LinkOnlyNeeded,
                          Internalize))
    reportFatalInternalError("cannot link the device routines");
}

} // namespace ptx2ir::amdgpu
