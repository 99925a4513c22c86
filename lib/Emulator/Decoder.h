//===- Decoder.h - From machine code to what it does ----------------------===//

#ifndef PTX2IR_LIB_EMULATOR_DECODER_H
#define PTX2IR_LIB_EMULATOR_DECODER_H

#include "Instructions.h"

#include "llvm/ADT/DenseMap.h"

namespace ptx2ir::emu {

struct Instruction {
  std::string Text;
  unsigned Size;
  Action Execute;
};

/// Decodes each instruction when it is first reached.
class Decoder {
public:
  Decoder(const Kernel &K, GlobalMemory &Memory);
  ~Decoder();

  const Chip &machine() const { return Machine; }
  llvm::Expected<const Instruction &> fetch(uint64_t Address);

private:
  struct Disassembler;
  llvm::Expected<Instruction> decode(uint64_t Address);

  const Kernel &K;
  GlobalMemory &Memory;
  std::unique_ptr<Disassembler> MC;
  Chip Machine;
  llvm::DenseMap<uint64_t, std::unique_ptr<Instruction>> Decoded;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_DECODER_H
