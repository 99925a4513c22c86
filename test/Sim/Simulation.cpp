//===- Simulation.cpp - Runs a fragment of PTX in the simulator -----------===//

#include "Simulation.h"

#include "ptx2ir/Sema/Reader.h"

using namespace llvm;

namespace ptx2ir::sim {

std::string Simulation::text() const {
  return ".version 8.8 .target sm_100a .address_size 64 " + Declarations +
         " .entry test(.param .u64 to_results, .param .u64 to_global) {"
         ".reg .pred p<5>; .reg .b8 c<5>; .reg .b16 h<5>; .reg .b32 r<5>;"
         ".reg .b64 d<5>, global, slot; .reg .b32 tid, block, result, own;"
         ".shared .align 16 .b32 words[64];"
         "ld.param.u64 global, [to_global]; mov.u32 tid, %tid.x;"
         "mov.u32 block, %ctaid.x; mov.u32 own, words;"
         "mad.lo.u32 own, tid, 4, own;\n" +
         Body + "\nld.param.u64 slot, [to_results];" +
         "mad.lo.u32 tid, block, " + std::to_string(Threads) + ", tid;" +
         "mad.wide.u32 slot, tid, 4, slot; st.global.u32 [slot], result; }";
}

static std::vector<uint32_t> wordsOf(ArrayRef<uint8_t> Bytes) {
  std::vector<uint32_t> Words(Bytes.size() / 4);
  std::memcpy(Words.data(), Bytes.data(), Bytes.size());
  return Words;
}

Outcome Simulation::run() const {
  Outcome O;
  raw_string_ostream Messages(O.Messages), Printed(O.Printed);
  Diagnostics Diags(Messages);
  std::unique_ptr<ptx::Module> M = ptx::readText(text(), "test.ptx", Diags);
  if (!M)
    return O;
  Device GPU(*M, Diags);
  const ptx::Function &Kernel = *M->findFunction("test");
  O.Loaded = GPU.load(Kernel);
  if (!O.Loaded)
    return O;

  uint64_t Results = GPU.allocate(4 * Threads * Blocks, "results");
  uint64_t Global = GPU.allocate(1024, "global");
  Launch L{{Blocks}, {Threads}, DynamicSharedBytes};
  L.Cluster = Cluster;
  for (uint64_t Address : {Results, Global})
    std::memcpy(L.Arguments.emplace_back(8).data(), &Address, 8);
  Options WithOutput = Opts;
  WithOutput.Output = &Printed;
  O.Finished = GPU.launch(Kernel, L, WithOutput);
  O.Results = wordsOf(GPU.buffer(Results));
  O.Global = wordsOf(GPU.buffer(Global));
  return O;
}

} // namespace ptx2ir::sim
