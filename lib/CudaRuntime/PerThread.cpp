//===- PerThread.cpp - The calls of `--default-stream per-thread` ---------===//
//
// Under that option, CUDA's headers add a suffix to each function that uses a
// stream. It is the plain function, with another meaning for stream 0.
//
//===----------------------------------------------------------------------===//

#include "Queue.h"
#include "Undeclared.h"

#include <tuple>

using namespace ptx2ir::cuda;

template <typename Code, typename... Types>
static std::tuple<Types...> typesOf(Code (*)(Types...));
template <typename Code, typename... Types>
static Code resultOf(Code (*)(Types...));

template <typename Code, typename... Types>
static Code callPerThread(Code (*Function)(Types...), Types... Arguments) {
  setDefaultStream(cudaStreamPerThread);
  Code Result = Function(Arguments...);
  setDefaultStream(cudaStreamLegacy);
  return Result;
}

#define EACH1(Item, Name) Item(Name, 0)
#define EACH2(Item, Name) EACH1(Item, Name), Item(Name, 1)
#define EACH3(Item, Name) EACH2(Item, Name), Item(Name, 2)
#define EACH4(Item, Name) EACH3(Item, Name), Item(Name, 3)
#define EACH5(Item, Name) EACH4(Item, Name), Item(Name, 4)
#define EACH6(Item, Name) EACH5(Item, Name), Item(Name, 5)
#define EACH7(Item, Name) EACH6(Item, Name), Item(Name, 6)
#define EACH8(Item, Name) EACH7(Item, Name), Item(Name, 7)
#define EACH9(Item, Name) EACH8(Item, Name), Item(Name, 8)
#define EACH10(Item, Name) EACH9(Item, Name), Item(Name, 9)
#define EACH11(Item, Name) EACH10(Item, Name), Item(Name, 10)
#define PARAMETER(Name, I) std::tuple_element_t<I, decltype(typesOf(Name))> A##I
#define ARGUMENT(Name, I) A##I

/// A wrong count of parameters doesn't compile.
#define TWIN(Symbol, Suffix, Count)                                            \
  extern "C" decltype(resultOf(Symbol)) Symbol##_##Suffix(                     \
      EACH##Count(PARAMETER, Symbol)) {                                        \
    return callPerThread(Symbol, EACH##Count(ARGUMENT, Symbol));               \
  }

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
// This step lets the headers turn a name into that of its latest version.
#define STREAMED(Name, Suffix, Count) TWIN(Name, Suffix, Count)
#include "Functions.def"

extern "C" decltype(cudaLaunchKernel) __cudaLaunchKernel;
TWIN(__cudaLaunchKernel, ptsz, 6)
