//===- Module.h - The checked module --------------------------------------===//
//
// What Sema makes of one or more PTX files: one linked program, with every name
// resolved, every scope flattened and every variable laid out. It points into
// the source text, so it must not outlive the Diagnostics that holds the text.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_SEMA_MODULE_H
#define PTX2IR_SEMA_MODULE_H

#include "ptx2ir/Sema/Instruction.h"
#include "ptx2ir/Support/Dim3.h"

#include "llvm/Support/Allocator.h"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace ptx2ir::ptx {

/// As declared, or Visible for `.extern`. Linking has already picked one
/// definition of each name.
enum class Linkage : uint8_t { Internal, Visible, Weak, Common };

/// An address in a variable's initializer: that of Var or Func, plus Addend.
struct Relocation {
  uint64_t Offset = 0; ///< Where it goes in the variable.
  /// How many bytes go there, starting from byte FirstByte of the address.
  /// `0xFF00(x)` has a Size of 1 and a FirstByte of 1.
  unsigned Size = 8;
  unsigned FirstByte = 0;
  const Variable *Var = nullptr;
  const Function *Func = nullptr;
  int64_t Addend = 0;
  /// `generic(Var)`, rather than the address in Var's own state space.
  bool IsGeneric = false;
};

enum class VariableRole : uint8_t {
  Data,              ///< Anything outside the Param space.
  KernelParameter,   ///< Read-only, and the same for all threads.
  FunctionParameter, ///< This and the next two are private to a thread's call.
  FunctionResult,
  CallArgument, ///< A `.param` in a body: an argument or result of a call.
};

/// `.texref`, `.samplerref` or `.surfref`. In Global, such a variable holds a
/// ptx2ir_extended_image. In Param it holds a handle, which Sema loads.
enum class ReferenceKind : uint8_t { None, Texture, Sampler, Surface };

struct Variable {
  /// For those of Module::Variables, unlike that of any other or any function.
  std::string Name;
  /// Its index in Module::Variables, or for Local and Param in Parent's.
  unsigned Id = 0;
  StateSpace Space = StateSpace::Global;
  VariableRole Role = VariableRole::Data;
  Linkage Link = Linkage::Internal;
  /// The declared type, less any vector width and array bounds.
  Type ElementType = Type::B8;
  uint64_t Size = 0;
  uint64_t Align = 1;
  /// False for an `.extern` that no input defines.
  bool IsDefined = true;
  bool IsManaged = false;
  ReferenceKind Reference = ReferenceKind::None;
  /// Whether a reference is declared with values for its fields.
  bool HasFields = false;
  /// The leading bytes, at most Size of them. The rest of a Global or Const
  /// variable is zero, as are the bytes that Relocations replace.
  std::vector<uint8_t> Initializer;
  std::vector<Relocation> Relocations;
  /// The function that declares it, or null.
  const Function *Parent = nullptr;
  llvm::SMLoc Loc;

  /// All such variables start at the memory whose size the launch gives.
  bool isDynamicShared() const {
    return Space == StateSpace::Shared && !IsDefined;
  }
};

/// A scalar register. Each element of a vector register is one.
struct Register {
  std::string Name; ///< For people: scopes may repeat it.
  Type Ty = Type::B32;
};

/// A parameter or result. A vector in `.reg` is one of these for each element.
struct Parameter {
  llvm::StringRef Name;
  /// The type of a scalar, or of the elements of an array or vector.
  Type Ty = Type::B8;
  bool IsArray = false;
  bool InRegister = false;
  uint64_t Size = 0;
  uint64_t Align = 1;
  /// Where the body finds it: in Reg if InRegister, otherwise in Var. Neither
  /// is set in a prototype or in a function with no body.
  RegisterId Reg = 0;
  const Variable *Var = nullptr;
  /// Declared as `x[]`, and passed as the local address of the argument.
  bool IsUnsized = false;
  /// Declared `.ptr`, and the `.align` after that, or 0 if there is none.
  bool IsPointer = false;
  uint64_t PointeeAlign = 0;
};

struct Signature {
  std::vector<Parameter> Results;
  std::vector<Parameter> Parameters;
  bool NoReturn = false;
};

/// The functions that the PTX ABI provides. Their signatures are checked.
enum class SystemCall : uint8_t { None, Vprintf, AssertFail, Malloc, Free };

struct Label {
  llvm::StringRef Name; ///< For people: scopes may repeat it.
  uint32_t Target = 0;  ///< An index into Function::Body.
  llvm::SMLoc Loc;
};

struct Function {
  /// As written, unless an Internal name had to be told from another input's.
  std::string Name;
  /// Further names from `.alias`. Uses of them refer to this function.
  std::vector<std::string> Aliases;
  unsigned Id = 0; ///< Its index in Module::Functions.
  bool IsKernel = false;
  /// False for a system call, for an `.extern` that no input defines, and for
  /// what the selected kernels do not need.
  bool IsDefined = false;
  /// Whether anything but a direct call refers to it.
  bool IsAddressTaken = false;
  SystemCall System = SystemCall::None;
  Linkage Link = Linkage::Internal;
  Signature Sig;

  std::optional<Dim3> RequiredBlock;   ///< .reqntid
  std::optional<Dim3> MaxBlock;        ///< .maxntid
  unsigned MinBlocksPerSM = 0;         ///< .minnctapersm, or 0
  unsigned MaxRegisters = 0;           ///< .maxnreg, or 0
  std::optional<Dim3> RequiredCluster; ///< .reqnctapercluster
  unsigned MaxClusterBlocks = 0;       ///< .maxclusterrank, or 0
  bool IsExplicitCluster = false;      ///< .explicitcluster

  /// Only those that are used, and those of Sig.
  std::vector<Register> Registers;
  /// Its Local and Param variables, those of Sig included.
  std::deque<Variable> Variables;
  /// If it is defined, this ends in a `ret` with no guard, so control never
  /// runs off the end and every label is the index of an instruction.
  std::vector<Instruction> Body;
  /// In written order, whether or not a branch names them.
  std::vector<Label> Labels;

  llvm::SMLoc Loc;
  SourcePosition Position; ///< Its first `.loc`.
};

/// Addresses have 64 bits. What is neither defined nor used is left out.
struct Module {
  /// The highest `.version` of the inputs: 87 for 8.7. What is older than 3.1
  /// or sm_30 has been restated in their terms, and counts as them.
  unsigned Version = 0;
  /// The highest `.target` of the inputs: "sm_90a" and 90.
  std::string Target;
  unsigned SM = 0;
  /// The paths of all `.file` directives.
  std::vector<std::string> Files;
  /// All Global, Const and Shared variables, wherever they are declared.
  std::deque<Variable> Variables;
  std::deque<Function> Functions;

  /// These hold what the instructions point to.
  std::deque<Signature> Prototypes;
  llvm::BumpPtrAllocator Storage;

  /// The function or kernel called \p Name, or null.
  const Function *findFunction(llvm::StringRef Name) const;
};

} // namespace ptx2ir::ptx

#endif // PTX2IR_SEMA_MODULE_H
