//===- PrintFunctionPage.cpp - Writes docs/cuda-functions.md --------------===//

#include <cstdio>
#include <set>
#include <string>
#include <vector>

namespace {
struct Area {
  std::string Title;
  std::set<std::string> Runtime, Driver;

  void add(const std::string &Name) {
    (Name.starts_with("cuda") ? Runtime : Driver)
        .insert(Name.substr(0, Name.find('_')));
  }
};
} // namespace

static std::string join(const std::set<std::string> &Names) {
  std::string Text;
  for (const std::string &Name : Names)
    Text += (Text.empty() ? " `" : ", `") + Name + "`";
  return Text;
}

int main() {
  std::vector<Area> Areas;
  // The page is the same whichever headers are installed.
#define CUDA_VERSION 99999
#define AREA(Title) Areas.push_back({Title});
#define FUNCTION(Name) Areas.back().add(#Name);
#define STREAMED(Name, Suffix, Count) FUNCTION(Name)
#include "Functions.def"

  std::puts(R"(# CUDA's functions

[The CUDA runtime](cuda-runtime.md) has these functions, less any that are newer than the headers it was built against. Any other is an
undefined symbol when a program is linked. This page is generated from [Functions.def](../lib/CudaRuntime/Functions.def) by the build's
target `update-function-page`.

| area | runtime API | driver API |
| --- | --- | --- |)");
  for (const Area &A : Areas)
    std::printf("| %s |%s |%s |\n", A.Title.c_str(), join(A.Runtime).c_str(),
                join(A.Driver).c_str());
}
