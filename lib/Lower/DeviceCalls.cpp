//===- DeviceCalls.cpp - Calls from a kernel to the CUDA runtime ----------===//

#include "DeviceCalls.h"
#include "ptx2ir/Runtime/abi.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

namespace {
struct DeviceCall {
  StringLiteral Name, Sizes;
};
} // namespace

static constexpr DeviceCall DeviceCalls[] = {
#define DEVICE_CALL(Id, Name, Sizes) {Name, Sizes},
#include "ptx2ir/Runtime/DeviceCalls.def"
};

/// As in DeviceCalls.def.
static std::string describeSizes(const ptx::Signature &Sig) {
  auto Sizes = [](ArrayRef<ptx::Parameter> List) {
    return join(
        map_range(List, [](const ptx::Parameter &P) { return utostr(P.Size); }),
        ",");
  };
  return Sizes(Sig.Results) + "(" + Sizes(Sig.Parameters) + ")";
}

Value *lower::callDeviceRuntime(Emitter &E, const ptx::Function &Callee,
                                ArrayRef<Value *> Arguments, Type *Result) {
  if (Callee.IsDefined)
    return nullptr;
  StringRef Name = Callee.Name;
  // In a kernel, stream 0 means the same under --default-stream per-thread.
  Name.consume_back("_ptsz");
  const DeviceCall *Found = find_if(DeviceCalls, [&](const DeviceCall &C) {
    return C.Name == Name && C.Sizes == describeSizes(Callee.Sig);
  });
  if (Found == std::end(DeviceCalls))
    return nullptr;

  if (!E.Fn.Shared.Options.HasDeviceRuntime)
    E.Fn.Shared.Diags.error(E.I.Loc,
                            "'" + Callee.Name +
                                "' is in CUDA's device runtime, which only "
                                "programs from ptx2ir-cc have");

  SmallVector<Value *> Operands = {E.B.getInt32(Found - DeviceCalls)};
  for (Value *Argument : Arguments) {
    if (auto *Words = dyn_cast<ArrayType>(Argument->getType()))
      for (unsigned I : seq(Words->getNumElements()))
        Operands.push_back(E.B.CreateExtractValue(Argument, I));
    else
      Operands.push_back(E.B.CreateZExt(Argument, E.B.getInt64Ty()));
  }
  Operands.resize(1 + PTX2IR_DEVICE_CALL_WORDS, E.B.getInt64(0));
  Value *Call = E.primitive(Primitive::DeviceCall, Operands);
  return Result->isVoidTy() ? Call : E.B.CreateTrunc(Call, Result);
}
