//===- Calls.h - What the functions of the C API share --------------------===//

#ifndef PTX2IR_LIB_CAPI_CALLS_H
#define PTX2IR_LIB_CAPI_CALLS_H

#include "ptx2ir/Driver/Compilation.h"
#include "ptx2ir/library.h"

#include <cstring>
#include <mutex>

// NOLINTNEXTLINE(readability-identifier-naming): the header is C.
struct ptx2ir_program {
  explicit ptx2ir_program(ptx2ir::Compilation Checked);

  ptx2ir::Compilation Input;
  /// Is held while Input translates.
  std::mutex Lock;
  std::vector<ptx2ir_kernel_info> Kernels;
  std::vector<std::vector<ptx2ir_parameter_info>> Parameters;
  /// What those two point to.
  std::deque<std::string> Texts;
};

namespace ptx2ir::capi {

using Messages = std::vector<Message>;

/// Runs \p Body, and leaves for ptx2ir_get_message() the messages that it
/// collects, and then those of its error.
ptx2ir_result call(llvm::function_ref<llvm::Error(Messages &)> Body);

/// An error that gives PTX2IR_BAD_REQUEST.
inline llvm::Error refuse(const llvm::Twine &Text) {
  return llvm::make_error<OptionError>(Text);
}
inline llvm::Error refuse(llvm::Error E) {
  return refuse(toString(std::move(E)));
}

/// Fails if any of \p Arguments, each with its name, is null.
llvm::Error
require(std::initializer_list<std::pair<const char *, const void *>> Arguments);

/// Sets a result, if the caller has given a place for it.
template <typename T> void give(T *Place, std::type_identity_t<T> Value) {
  if (Place)
    *Place = Value;
}

/// Copies a structure, which may be null or from an earlier release. \p Least
/// is its size in the first.
template <typename T>
llvm::Error readSized(llvm::StringRef Name, const T *Given, size_t Least,
                      T &Into) {
  Into = {};
  if (!Given)
    return llvm::Error::success();
  if (Given->size < Least || Given->size > sizeof(T))
    return refuse(Name + "->size is " + llvm::Twine(Given->size) +
                  ", but this library takes " + llvm::Twine(sizeof(T)));
  std::memcpy(&Into, Given, Given->size);
  return llvm::Error::success();
}

llvm::Expected<CompileOptions> readOptions(const ptx2ir_options *Given);

/// Nothing if all three are zero, which asks for the default.
inline std::optional<Dim3> readExtent(ptx2ir_dim3 Given) {
  if (!Given.x && !Given.y && !Given.z)
    return std::nullopt;
  return Dim3{Given.x, Given.y, Given.z};
}

} // namespace ptx2ir::capi

#endif // PTX2IR_LIB_CAPI_CALLS_H
