//===- JsonFile.h - A list of findings that grows on disk -----------------===//

#ifndef PTX2IR_LIB_CHECK_JSONFILE_H
#define PTX2IR_LIB_CHECK_JSONFILE_H

#include "llvm/Support/JSON.h"

namespace ptx2ir::check {

/// `{"findings": [...], "count": N}`. In a regular file the end is written
/// after each finding, and the next goes over it.
class JsonFile {
public:
  static llvm::Expected<std::unique_ptr<JsonFile>> create(std::string Path);
  JsonFile(std::string Path, std::error_code &Failure);
  ~JsonFile() { OS.clear_error(); }

  void add(llvm::json::Object Finding);
  /// Nothing may be added after it.
  llvm::Error finish();

private:
  void writeEnd();
  void keepWhole();
  static llvm::Error fail(llvm::StringRef Path, std::error_code Failure);

  const std::string Path;
  llvm::raw_fd_ostream OS;
  const bool CanGoBack;
  size_t Count = 0;
};

} // namespace ptx2ir::check

#endif // PTX2IR_LIB_CHECK_JSONFILE_H
