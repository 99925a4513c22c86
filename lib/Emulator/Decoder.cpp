//===- Decoder.cpp - From machine code to what it does --------------------===//

#include "Decoder.h"
#include "Wave.h"

#include "ptx2ir/Emulator/Emulator.h"

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace ptx2ir::emu {

static const Target &getTarget(const Triple &TT) {
  static const Target *AMDGPU = [&] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    std::string Problem;
    return TargetRegistry::lookupTarget(TT, Problem);
  }();
  return *AMDGPU;
}

struct Decoder::Disassembler {
  explicit Disassembler(const Kernel &K)
      : Features(Backend.createMCSubtargetInfo(
            TT, K.Processor,
            K.has(amdhsa::KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32)
                ? "+wavefrontsize32"
                : "+wavefrontsize64")) {}

  Triple TT{"amdgcn-amd-amdhsa"};
  const Target &Backend = getTarget(TT);
  std::unique_ptr<MCSubtargetInfo> Features;
  std::unique_ptr<MCRegisterInfo> Registers{Backend.createMCRegInfo(TT)};
  std::unique_ptr<MCAsmInfo> Syntax{
      Backend.createMCAsmInfo(*Registers, TT, MCTargetOptions())};
  std::unique_ptr<MCInstrInfo> Opcodes{Backend.createMCInstrInfo()};
  MCContext Context{TT, Syntax.get(), Registers.get(), Features.get()};
  std::unique_ptr<MCDisassembler> Reader{
      Backend.createMCDisassembler(*Features, Context)};
  std::unique_ptr<MCInstPrinter> Printer{
      Backend.createMCInstPrinter(TT, 0, *Syntax, *Opcodes, *Registers)};
};

Decoder::Decoder(const Kernel &K, GlobalMemory &Memory)
    : K(K), Memory(Memory), MC(std::make_unique<Disassembler>(K)),
      Machine(*MC->Features, K) {}

Decoder::~Decoder() = default;

static Action bind(MutableArrayRef<Statement> Statements) {
  if (Statements.size() == 1)
    for (auto *Family : {bindControl, bindCrossLane, bindMatrix,
                         bindMemoryAccess, bindScalarALU})
      if (Action Execute = Family(Statements.front()))
        return Execute;
  return bindVectorALU(Statements);
}

Expected<Instruction> Decoder::decode(uint64_t Address) {
  constexpr unsigned MaxBytes = 20;
  unsigned Available = MaxBytes;
  while (Available && !Memory.find(Address, Available))
    Available -= 4;
  MCInst Inst;
  uint64_t Size;
  if (!Available ||
      MC->Reader->getInstruction(Inst, Size,
                                 {Memory.find(Address, Available), Available},
                                 Address, nulls()) != MCDisassembler::Success)
    return make_error<Fault>(
        formatv("kernel {0} jumps to {1:x}, which holds no instruction", K.Name,
                Address));

  std::string Printed;
  raw_string_ostream OS(Printed);
  MC->Printer->printInst(&Inst, Address, "", *MC->Features, OS);
  StringRef Text = StringRef(Printed).trim();
  // A dual instruction is two, side by side.
  SmallVector<Statement, 2> Statements;
  for (StringRef Part : split(Text, "::"))
    Statements.emplace_back(Part, Machine);
  if (any_of(Statements, std::mem_fn(&Statement::isOutOfRange)))
    return make_error<Fault>(
        formatv("kernel {0} uses a register that its descriptor lacks: {1}",
                K.Name, Text));

  Action Execute = bind(Statements);
  if (!Execute || !all_of(Statements, std::mem_fn(&Statement::isUnderstood)))
    return createStringError(formatv(
        "the emulator lacks the {0} instruction '{1}'", K.Processor, Text));
  if (auto It = K.TrapReasons.find(Address); It != K.TrapReasons.end())
    Execute = [&Reason = It->second, Rest = std::move(Execute)](Wave &W) {
      W.TrapReason = Reason;
      Rest(W);
    };
  return Instruction{Text.str(), unsigned(Size), std::move(Execute)};
}

Expected<const Instruction &> Decoder::fetch(uint64_t Address) {
  // This also keeps out the keys that a DenseMap reserves.
  if (Address % 4 || int64_t(Address) < 0)
    return make_error<Fault>(
        formatv("kernel {0} jumps to {1:x}", K.Name, Address));
  std::unique_ptr<Instruction> &Known = Decoded[Address];
  if (!Known) {
    Expected<Instruction> New = decode(Address);
    if (!New)
      return New.takeError();
    Known = std::make_unique<Instruction>(std::move(*New));
  }
  return *Known;
}

} // namespace ptx2ir::emu
