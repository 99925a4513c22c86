//===- LDSBarriers.h - Barriers that are kept in LDS ----------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_LDSBARRIERS_H
#define PTX2IR_LIB_TARGET_AMDGPU_LDSBARRIERS_H

#include "WaveBuilder.h"

namespace ptx2ir::amdgpu {

llvm::GlobalVariable *createLDSVariable(llvm::Module &M, llvm::Type *Ty,
                                        const llvm::Twine &Name);

class LDSBarriers {
public:
  /// Makes \p Kernel start by clearing the barriers with numbers below \p Ids.
  /// If one \p MayBeForAll, each wave also ends by saying that it has.
  LDSBarriers(llvm::Function &Kernel, WaveBuilder &B, unsigned Ids,
              bool MayBeForAll);

  /// All but the predicate is the same for the whole wave.
  struct Arrival {
    llvm::Value *Id, *Warps;
    /// Whether those are all of the block's, so that it needs none that exits.
    llvm::Value *IsForAll;
    bool Waits;
    /// Null unless the barrier counts.
    llvm::Value *Predicate;
  };
  /// Makes the running warps arrive. Returns how many threads gave true, or
  /// null if the predicate is.
  llvm::Value *meet(const Arrival &A);

private:
  llvm::Value *waveIndex();
  llvm::Value *waveBit();
  llvm::Value *load(llvm::Type *Ty, llvm::Value *Pointer);
  void store(llvm::Value *V, llvm::Value *Pointer);
  void inFirstLane(llvm::function_ref<void()> Emit);
  void sleepWhile(const llvm::Twine &Name,
                  llvm::function_ref<llvm::Value *()> Test);
  void announceExit();

  llvm::Value *getMailbox(llvm::Value *Wave);
  void deliver(llvm::Value *Word);
  llvm::Value *update(const Arrival &A, llvm::Value *Pointer, llvm::Value *Old,
                      llvm::Value *New, llvm::Value *IsComplete);
  llvm::Value *describe(const Arrival &A);
  void arrive(const Arrival &A, llvm::Value *Pointer, llvm::Value *Change);
  void wait(const Arrival &A, llvm::Value *Pointer);

  llvm::Function &Kernel;
  WaveBuilder &B;
  llvm::SyncScope::ID Scope;
  llvm::GlobalVariable *Words;
  /// These two are null if the kernel has no use for them.
  llvm::GlobalVariable *Exited = nullptr, *Mailboxes = nullptr;
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_LDSBARRIERS_H
