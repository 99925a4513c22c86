//===- OpenBlas.h - The system's BLAS, and the threads that call it -------===//
//
// OpenBLAS's threads and OpenMP's both spin for a while after their work, so a
// program that alternates products and kernels would have each pool slow the
// other down. Work is therefore divided here, among the threads that also run
// kernels, and OpenBLAS does each part on the thread that calls it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_BLAS_OPENBLAS_H
#define PTX2IR_LIB_BLAS_OPENBLAS_H

#include "Matrix.h"

#include <string_view>
#include <tuple>

namespace ptx2ir::blas {

/// Says on standard error why it fails. Linking OpenBLAS instead would start
/// its threads before main() could block any signal, and would let another BLAS
/// in the program take the place of its routines.
bool loadOpenBlas();

/// Runs work that may call OpenBLAS. If the process is ending, this abandons it
/// and never returns.
void perform(const Work &Body);

/// Calls \p Body with each index below \p Count, in any order. \p Cost is about
/// the number of operations in all of them.
void parallelFor(int64_t Count, double Cost,
                 const std::function<void(int64_t)> &Body);

inline int64_t divideUp(int64_t Total, int64_t Part) {
  return (Total + Part - 1) / Part;
}

/// Whether OpenBLAS's integers can hold these.
template <typename... Ts> bool fitInt(Ts... Values) {
  return (... && (Values == int(Values)));
}

namespace fortran {
void *find(cudaDataType Type, std::string_view Name);

template <size_t Size> struct Name {
  constexpr Name(const char (&Literal)[Size]) {
    std::copy_n(Literal, Size, Text);
  }
  char Text[Size];
};

inline char lower(cublasOperation_t Op) { return "NTC"[Op]; }
inline char lower(cublasFillMode_t Fill) { return "LU"[Fill]; }
inline char lower(cublasSideMode_t Side) { return "LR"[Side]; }
inline char lower(cublasDiagType_t Diagonal) { return "NU"[Diagonal]; }
inline int lower(int64_t Integer) { return Integer; }
template <typename T> T lower(T Other) { return Other; }

template <typename T> const void *reference(const T &Value) { return &Value; }
template <typename T> const void *reference(T *Array) { return Array; }

template <typename T> auto lengthOf(T) { return std::tuple(); }
inline auto lengthOf(char) { return std::tuple(size_t(1)); }

template <typename... Ts> void call(void *Routine, Ts... Arguments) {
  std::apply(
      [&](auto... All) {
        reinterpret_cast<void (*)(decltype(All)...)>(Routine)(All...);
      },
      std::tuple_cat(std::tuple(reference(Arguments)...),
                     lengthOf(Arguments)...));
}
} // namespace fortran

/// Calls a subroutine of BLAS or LAPACK, such as sgemm for <float, "gemm">. In
/// Fortran's convention one call suits all four types: each argument goes by
/// reference, and the lengths of the letters follow them.
template <typename T, fortran::Name Name, typename... Ts>
void callBlas(Ts... Arguments) {
  static void *const Routine = fortran::find(TypeOf<T>, Name.Text);
  fortran::call(Routine, fortran::lower(Arguments)...);
}

} // namespace ptx2ir::blas

#endif // PTX2IR_LIB_BLAS_OPENBLAS_H
