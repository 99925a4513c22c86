//===- Launch.cpp - A launch that a folder describes ----------------------===//

#include "Launch.h"

#include <cstring>
#include <fstream>
#include <sstream>

using namespace ptx2ir;
using namespace ptx2ir::cuda;
using std::filesystem::path;

constexpr size_t TensorMapBytes = 128;

namespace {
struct Argument {
  std::string Kind, Bytes, Map;
  bool IsImage = false;
  DevicePointer Address = 0;
  DeviceImage Object = {};
};

struct Launch {
  std::string Kernel;
  LaunchShape Shape;
  unsigned Repeat = 1;
  std::vector<Argument> Arguments;
};
} // namespace

std::string cuda::readFile(const path &Path) {
  std::ifstream File(Path, std::ios::binary);
  if (std::error_code EC; !File || is_directory(Path, EC))
    throw Failure{ExitBadInput, "cannot read " + Path.string()};
  return {std::istreambuf_iterator<char>(File), {}};
}

void cuda::writeFile(const path &Path, const std::string &Bytes) {
  std::ofstream File(Path, std::ios::binary);
  if (!(File << Bytes).flush())
    throw Failure{ExitBadInput, "cannot write " + Path.string()};
}

static Launch readLaunch(const path &Directory) {
  Launch L;
  path Path = Directory / "launch";
  std::istringstream Words(readFile(Path));
  for (std::string Key; Words >> Key;) {
    if (Key == "kernel") {
      Words >> L.Kernel;
    } else if (Key == "grid" || Key == "block" || Key == "cluster") {
      for (unsigned &Extent : Key == "grid"    ? L.Shape.Grid
                              : Key == "block" ? L.Shape.Block
                                               : L.Shape.Cluster.emplace())
        Words >> Extent;
    } else if (Key == "shared" || Key == "repeat") {
      Words >> (Key == "shared" ? L.Shape.SharedBytes : L.Repeat);
    } else if (Key == "cooperative") {
      L.Shape.IsCooperative = true;
    } else if (Key == "value" || Key == "in" || Key == "inout") {
      std::string Name = std::to_string(L.Arguments.size() + 1) + ".in";
      L.Arguments.push_back({Key, readFile(Directory / Name)});
    } else if (Key == "image" && !L.Arguments.empty()) {
      L.Arguments.back().IsImage = true;
    } else if (Key == "map" && !L.Arguments.empty()) {
      std::string &Map = L.Arguments.back().Map;
      Map = readFile(Directory / (std::to_string(L.Arguments.size()) + ".map"));
      if (Map.size() != TensorMapBytes)
        Words.setstate(std::ios::failbit);
    } else {
      Words.setstate(std::ios::failbit);
    }
    if (!Words)
      throw Failure{ExitBadInput,
                    Path.string() + ": cannot understand '" + Key + "'"};
  }
  if (L.Kernel.empty())
    throw Failure{ExitBadInput, Path.string() + ": no kernel is named"};
  return L;
}

/// Gives the GPU the bytes of \p Arg, and returns where the parameter is.
static void *upload(Driver &GPU, Argument &Arg) {
  if (Arg.Kind == "value")
    return Arg.Bytes.data();
  if (Arg.IsImage) {
    Arg.Object = GPU.createImage(Arg.Bytes, Arg.Kind == "inout");
    return &Arg.Object.Handle;
  }
  if (!Arg.Address)
    Arg.Address = GPU.allocate(Arg.Bytes.size());
  GPU.write(Arg.Address, Arg.Bytes);
  if (Arg.Map.empty())
    return &Arg.Address;
  return std::memcpy(Arg.Map.data(), &Arg.Address, sizeof(Arg.Address));
}

Results cuda::run(Driver &GPU, const path &Ptx) {
  Launch L = readLaunch(Ptx.parent_path());
  std::string Text = readFile(Ptx);
  if (!GPU.isOpen())
    GPU.open(Text);
  GPU.load(Text, L.Kernel);

  std::vector<void *> Args;
  Args.reserve(L.Arguments.size());
  for (Argument &Arg : L.Arguments)
    Args.push_back(upload(GPU, Arg));

  Results R;
  for (unsigned Round = 0; Round < L.Repeat; ++Round) {
    for (Argument &Arg : L.Arguments)
      if (Round != 0 && Arg.Kind == "inout")
        upload(GPU, Arg);
    R.Milliseconds += std::to_string(GPU.launch(L.Shape, Args.data())) + "\n";
  }
  for (size_t Index = 0; Index != L.Arguments.size(); ++Index) {
    const Argument &Arg = L.Arguments[Index];
    if (Arg.Kind != "inout")
      continue;
    if (Arg.IsImage)
      GPU.readSurface(Arg.Object, R.Outputs[Index + 1] = Arg.Bytes);
    else
      R.Outputs[Index + 1] = GPU.read(Arg.Address, Arg.Bytes.size());
  }
  return R;
}
