//===- Tensor.h - What the tests of tensor instructions share -------------===//

#ifndef PTX2IR_TEST_TENSOR_TENSOR_H
#define PTX2IR_TEST_TENSOR_TENSOR_H

#include "Runner.h"

#include "ptx2ir/Sema/Forms.h"

#include "llvm/ADT/Sequence.h"

#include <map>

namespace ptx2ir::test {

/// The bits of \p Value, which \p Ty must hold exactly.
uint64_t encode(ptx::Type Ty, double Value);
double decode(ptx::Type Ty, uint64_t Code);
/// The bits in a code, which for fp6 are fewer than the type's.
unsigned codeBits(ptx::Type Ty);
/// Elements of type \p Ty, one after another.
Bytes pack(ptx::Type Ty, llvm::ArrayRef<uint64_t> Elements);

/// The factors at each k that has any but zeros.
using TermMap = std::map<unsigned, std::pair<double, double>>;

/// The same factors at \p Count values of k, from \p First on.
TermMap repeat(unsigned First, unsigned Count, double A, double B);

/// Every row of A and every column of B is alike, so D has one value.
struct DotProduct {
  const char *What;
  TermMap Terms;
  double C, D;
  /// The first block scales of A and B. The rest are 1.
  std::vector<std::pair<double, double>> Scales;
};

/// The types of D, A, B and C.
std::array<ptx::Type, 4> operandTypes(const ptx::Form &Product);

/// Kernel text for an `mma`. Operand N comes from the buffer that `%pN` points
/// to, or for D goes there, with each thread's registers together.
std::string executeOnRegisters(const ptx::Form &F, unsigned Selector = 0);

/// Runs the kernel `k` of \p Text. The simulator's launches also meet GPUs.
Outcome runText(const Configuration &Config, llvm::StringRef Text,
                const KernelLaunch &Launch, LaunchResult &Result,
                std::string &Messages);
/// The same for a kernel whose first argument is its \p Output.
Outcome runText(const Configuration &Config, llvm::StringRef Text,
                const KernelLaunch &Launch, Bytes &Output,
                std::string &Messages);

/// Runs \p Body in a block of one warp for each of \p Warps, and returns the \p
/// OutputBytes of `%p0`. \p Inputs are `%p1` onward. `%i` numbers the threads,
/// and `%w` the warps.
Bytes runWarps(const Configuration &Config, llvm::StringRef Target,
               llvm::StringRef Body, unsigned Warps, size_t OutputBytes,
               llvm::ArrayRef<Bytes> Inputs);

/// A kernel `k` with that many pointers, as runWarps() has it for \p Body. Its
/// blocks may have several warps.
std::string wrapInKernel(llvm::StringRef Target, llvm::StringRef Body,
                         size_t Pointers, llvm::StringRef Directives = "");

/// The AMD chips with matrix cores, under `--relaxed`.
std::vector<Configuration> getMatrixCoreConfigurations();

/// Every configuration for long tests, and otherwise those that are \p Usual.
std::vector<Configuration>
chooseConfigurations(llvm::ArrayRef<llvm::StringRef> Usual);

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_TENSOR_TENSOR_H
