//===- Layout.h - Where variables live in flat memory ---------------------===//

#ifndef PTX2IR_LIB_TARGET_FLAT_LAYOUT_H
#define PTX2IR_LIB_TARGET_FLAT_LAYOUT_H

#include "ConstantLayout.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Module.h"

namespace ptx2ir::flat {

/// The part of the layout that belongs to one kernel.
struct KernelLayout {
  struct Parameter {
    uint32_t Offset, Size;
  };
  llvm::SmallVector<Parameter> Parameters;
  uint32_t ParameterBytes = 0;

  llvm::DenseMap<const llvm::GlobalVariable *, uint32_t> SharedOffsets;
  /// If there are red zones between the shared variables, their places.
  std::optional<llvm::SmallVector<Parameter>> CheckedShared;
  /// Of the program's variables that the kernel's own body uses, unpadded.
  uint32_t DeclaredSharedBytes = 0;
  /// Also the offset of dynamic shared memory.
  uint32_t SharedBytes = 0;
};

/// A global or constant variable of the program, as the host sees it.
struct HostVariable {
  std::string Name;
  llvm::Constant *Address;
  uint64_t Size;
};

struct LayoutOptions {
  /// Keep shared variables apart, so that an overrun can be seen.
  bool RedZones = false;
  /// A block's shared variables lie in the window of its cluster.
  bool InClusters = false;
  /// See VariableSharing::Imports.
  bool Imports = false;
  /// Keep global variables apart too. AddressSanitizer does that by itself.
  bool PadsGlobals = false;
};

/// Gives each variable of a neutral module its place. Global ones move to the
/// flat address space, constant ones become the fields of one structure, and
/// shared ones become offsets.
class Layout {
public:
  /// No constant expression in \p M's functions may use a variable.
  Layout(llvm::Module &M, LayoutOptions Options);

  bool isInClusters() const { return Options.InClusters; }
  /// The most that any Primitive::WarpMemory asks for.
  uint32_t warpMemoryBytes() const { return WarpMemoryBytes; }
  const llvm::DataLayout &neutral() const { return Neutral; }
  /// Null if there are no constant variables.
  llvm::GlobalVariable *constantWindow() const { return ConstantWindow; }
  uint32_t constantBytes() const { return Constants.Bytes; }
  std::vector<HostVariable> hostVariables() const;

  KernelLayout layOutKernel(llvm::Function &Kernel) const;
  /// The address of \p V within its space, or within its block's part of that,
  /// as an integer; or null for dynamic shared memory outside a kernel.
  /// \p Kernel may be null.
  llvm::Constant *addressOf(const llvm::GlobalVariable &V,
                            const KernelLayout *Kernel) const;
  /// The i64 that holds the address of \p V, if code can't reach that directly.
  llvm::GlobalVariable *farAddressOf(const llvm::GlobalVariable &V) const {
    return FarAddresses.lookup(&V);
  }

  /// Removes the neutral variables, once nothing uses them.
  void eraseOriginals();

private:
  /// The translator's own tables are local, and never are.
  bool isImported(const llvm::GlobalVariable &V) const {
    return Options.Imports && !V.hasLocalLinkage();
  }
  void readPrimitives(const llvm::Module &M);
  void place(const llvm::GlobalVariable &V, KernelLayout &Into) const;
  void createConstantWindow(llvm::Module &M);
  void chooseFarVariables(llvm::Module &M);
  llvm::Constant *rewrite(llvm::Constant *C) const;
  llvm::Constant *contentsOf(llvm::GlobalVariable &V) const;
  llvm::Constant *flatten(llvm::Constant *Pointer) const;

  LayoutOptions Options;
  /// Of large shared variables, and of dynamic shared memory.
  llvm::Align TileAlignment;
  uint32_t WarpMemoryBytes = 0;
  llvm::DataLayout Neutral;
  llvm::SmallVector<llvm::GlobalVariable *> Originals;
  llvm::DenseMap<const llvm::GlobalVariable *, llvm::GlobalVariable *> Globals,
      FarAddresses;
  ConstantLayout Constants;
  llvm::GlobalVariable *ConstantWindow = nullptr;
  /// The shared variables that functions use have one offset in all kernels.
  KernelLayout Common;
};

} // namespace ptx2ir::flat

#endif // PTX2IR_LIB_TARGET_FLAT_LAYOUT_H
