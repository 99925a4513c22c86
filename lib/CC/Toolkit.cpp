//===- Toolkit.cpp - The folder that passes for a CUDA toolkit ------------===//

#include "Toolkit.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace ptx2ir::cc {

static std::string libraryFlag(const Installation &Installed) {
  return "\"-L" + Installed.toolkit() + "/lib\"";
}

void describeToolkit(const Options &Opts, const Installation &Installed) {
  std::string Top = Installed.toolkit();
  errs() << "#$ _HERE_=" << Top << "/bin\n#$ TOP=" << Top
         << "\n#$ NVVMIR_LIBRARY_DIR=" << Top
         << "/nvvm/libdevice\n#$ INCLUDES=\"-I" << Top << "/include\"\n";
  if (sys::fs::exists(Top + "/include/cccl"))
    errs() << "#$ SYSTEM_INCLUDES=\"-isystem\" \"" << Top
           << "/include/cccl\"\n";
  // CMake takes the default architecture from the words "-arch compute_".
  errs() << "#$ LIBRARIES=" << libraryFlag(Installed)
         << "\n#$ DEVICE_CODE=-arch compute_" << Opts.Architecture << '\n';
}

void describeLink(StringRef Host, const Installation &Installed) {
  sys::printArg(errs() << "#$ ", Host, /*Quote=*/false);
  errs() << " OBJECTS " << libraryFlag(Installed)
         << " -lcudadevrt -lcudart_static"
         << (sys::path::filename(Host).contains("++") ? "" : " -lstdc++ -lm")
         << '\n';
}

bool isNvidiaLibrary(StringRef File, const Installation &Installed) {
  if (size_t At = File.find(".so."); At != StringRef::npos)
    File = File.take_front(At + 3);
  // These two come apart from the toolkit.
  StringRef Stem = sys::path::stem(File);
  Stem.consume_back("_static");
  return Stem == "libcudnn" || Stem == "libnccl" ||
         sys::fs::is_regular_file(Installed.toolkit() + "/lib/" + File);
}

} // namespace ptx2ir::cc
