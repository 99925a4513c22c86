//===- ChecksTest.cpp - PTX2IR_CHECK on programs that have no kernels -----===//
//
// The runtime reads the variable once, so each case is a process of its own.
//
//===----------------------------------------------------------------------===//

#include "CudaTest.h"

#include <atomic>
#include <cstdlib>
#include <fstream>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>

using testing::ExitedWithCode;

namespace {

constexpr size_t Size = 64;

void succeed(int Code) {
  if (Code)
    std::fprintf(stderr, "a call has failed with %d\n", Code);
}

/// Some memory, and two streams that nothing orders.
struct Scene {
  Scene() {
    succeed(cudaMalloc(&Memory, Size));
    succeed(cudaStreamCreateWithFlags(&A, cudaStreamNonBlocking));
    succeed(cudaStreamCreateWithFlags(&B, cudaStreamNonBlocking));
    succeed(cudaEventCreate(&Event));
  }
  ~Scene() { succeed(cudaFree(Memory)); }

  /// Each fill has another value.
  void fill(cudaStream_t S) { fill(S, Memory); }
  void fill(cudaStream_t S, void *Start) {
    succeed(cudaMemsetAsync(Start, ++Value, Size, S));
  }
  void order(cudaStream_t Earlier, cudaStream_t Later) const {
    succeed(cudaEventRecord(Event, Earlier));
    succeed(cudaStreamWaitEvent(Later, Event));
  }
  template <typename Function> cudaGraphExec_t capture(Function Body) const {
    cudaGraph_t Graph;
    cudaGraphExec_t Executable;
    succeed(cudaStreamBeginCapture(A, cudaStreamCaptureModeGlobal));
    Body();
    succeed(cudaStreamEndCapture(A, &Graph));
    succeed(cudaGraphInstantiate(&Executable, Graph));
    return Executable;
  }
  template <typename Function> void launchCaptured(Function Body) const {
    succeed(cudaGraphLaunch(capture(Body), A));
  }

  void *Memory = nullptr;
  cudaStream_t A = nullptr, B = nullptr;
  cudaEvent_t Event = nullptr;
  int Value = 0;
};

void touch(void *Memory) { *static_cast<volatile char *>(Memory) = 1; }

/// Lets the work end, in a way that promises nothing.
void linger() { std::this_thread::sleep_for(std::chrono::milliseconds(10)); }

class ChecksDeathTest : public testing::Test {
protected:
  ChecksDeathTest() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }

  static void expectExit(const char *Checks, const std::function<void()> &Body,
                         const std::function<bool(int)> &Status,
                         const std::string &Pattern) {
    auto Run = [&] {
      setenv("PTX2IR_CHECK", Checks, true);
      Body();
      std::exit(0);
    };
    EXPECT_EXIT(Run(), Status, Pattern);
  }

  /// \p Body gets no report if it is mended, and otherwise one.
  static void expectTwins(const std::string &Finding,
                          void (*Body)(Scene &, bool IsMended)) {
    auto Both = [&] {
      for (bool IsMended : {true, false}) {
        Scene S;
        Body(S, IsMended);
        if (IsMended && !cudaDeviceSynchronize())
          std::fputs("mended\n", stderr);
      }
    };
    expectExit("all", Both, ExitedWithCode(3),
               "^mended\n[^\n]*error: " + Finding + ".*found 1 error\n$");
  }
};

//===----------------------------------------------------------------------===//
// The order of work
//===----------------------------------------------------------------------===//

TEST_F(ChecksDeathTest, WorkThatHasEndedIsNotOrderedByThat) {
  expectTwins("race: write.* a fill on stream.*a fill on stream.*allocated",
              [](Scene &S, bool IsMended) {
                S.fill(S.A);
                linger();
                if (IsMended)
                  S.order(S.A, S.B);
                S.fill(S.B);
              });
}

TEST_F(ChecksDeathTest, AnEventHasOnlyWhatCameBeforeIt) {
  expectTwins("race", [](Scene &S, bool IsMended) {
    if (IsMended)
      S.fill(S.A);
    succeed(cudaEventRecord(S.Event, S.A));
    if (!IsMended)
      S.fill(S.A);
    succeed(cudaEventSynchronize(S.Event));
    S.fill(S.B);
  });
}

TEST_F(ChecksDeathTest, TheHostKnowsOnlyWhatItHasAskedAbout) {
  expectTwins("race", [](Scene &S, bool IsMended) {
    S.fill(S.A);
    linger();
    std::thread([&] {
      while (cudaStreamQuery(IsMended ? S.A : S.B) == cudaErrorNotReady)
        linger();
    }).join();
    S.fill(S.B);
  });
}

TEST_F(ChecksDeathTest, TheLegacyStreamWaitsForBlockingOnes) {
  expectTwins("race", [](Scene &S, bool IsMended) {
    cudaStream_t Other;
    succeed(cudaStreamCreate(&Other));
    S.fill(IsMended ? cudaStreamPerThread : S.A);
    linger();
    succeed(cudaEventRecord(S.Event, Other));
    S.fill(cudaStreamLegacy);
    if (IsMended)
      S.fill(Other);
  });
}

TEST_F(ChecksDeathTest, OnlyCallsThatReachTheHostBlockIt) {
  expectTwins("race.*a copy on the default stream",
              [](Scene &S, bool IsMended) {
                Scene Other;
                char Host[Size] = {};
                succeed(cudaMemcpy(S.Memory, IsMended ? Host : Other.Memory,
                                   Size, cudaMemcpyDefault));
                S.fill(S.A);
              });
}

TEST_F(ChecksDeathTest, ALargeAsynchronousCopyPromisesNoWait) {
  expectTwins("race", [](Scene &S, bool IsMended) {
    std::vector<char> Host(1 << 20);
    void *Large;
    succeed(cudaMalloc(&Large, Host.size()));
    succeed(cudaMemcpyAsync(Large, Host.data(), Host.size(), cudaMemcpyDefault,
                            S.A));
    S.fill(IsMended ? S.A : S.B, Large);
    succeed(cudaFree(Large));
  });
}

TEST_F(ChecksDeathTest, StoresOfOneValueDoNotRace) {
  expectTwins("race", [](Scene &S, bool IsMended) {
    S.fill(S.A);
    S.Value -= IsMended;
    S.fill(S.B);
  });
}

TEST_F(ChecksDeathTest, AHostFunctionMayTellTheHost) {
  expectTwins("race", [](Scene &S, bool IsMended) {
    std::atomic<bool> HasRun = false;
    auto Tell = [](void *Flag) {
      *static_cast<std::atomic<bool> *>(Flag) = true;
    };
    S.fill(S.A);
    succeed(cudaLaunchHostFunc(IsMended ? S.A : S.B, Tell, &HasRun));
    while (!HasRun)
      linger();
    S.fill(S.B);
  });
}

TEST_F(ChecksDeathTest, WaitingForAValueOrders) {
  expectTwins("race", [](Scene &S, bool IsMended) {
    Scene Flag;
    if (IsMended)
      succeed(cuStreamWaitValue32(S.B, toAddress(Flag.Memory), 7, 0));
    S.fill(S.B);
    S.fill(S.A);
    succeed(cuStreamWriteValue32(S.A, toAddress(Flag.Memory), 7, 0));
  });
}

TEST_F(ChecksDeathTest, BranchesOfAGraphRace) {
  expectTwins("race.*in a graph", [](Scene &S, bool IsMended) {
    S.launchCaptured([&] {
      S.order(S.A, S.B);
      S.fill(S.A);
      if (IsMended)
        S.order(S.A, S.B);
      S.fill(S.B);
      S.order(S.B, S.A);
    });
  });
}

TEST_F(ChecksDeathTest, AConditionalBodyIsOrderedAsItsNode) {
  expectTwins("race", [](Scene &S, bool IsMended) {
    cudaGraph_t Graph;
    cudaGraphExec_t Executable;
    cudaGraphNodeParams If = {cudaGraphNodeTypeConditional};
    cudaGraphNode_t Node;
    succeed(cudaGraphCreate(&Graph, 0));
    succeed(cudaGraphConditionalHandleCreate(&If.conditional.handle, Graph, 1,
                                             cudaGraphCondAssignDefault));
    If.conditional.size = 1;
#if CUDART_VERSION >= 13000
    succeed(cudaGraphAddNode(&Node, Graph, nullptr, nullptr, 0, &If));
#else
    succeed(cudaGraphAddNode(&Node, Graph, nullptr, 0, &If));
#endif
    cudaMemsetParams Fill = {S.Memory, 0, 99, 1, Size, 1};
    succeed(cudaGraphAddMemsetNode(&Node, *If.conditional.phGraph_out, nullptr,
                                   0, &Fill));
    succeed(cudaGraphInstantiate(&Executable, Graph));
    S.fill(S.A);
    succeed(cudaGraphLaunch(Executable, S.A));
    linger();
    S.fill(IsMended ? S.A : S.B);
  });
}

TEST_F(ChecksDeathTest, AUseFollowsAStreamsAllocation) {
  expectTwins("race: nothing orders the allocation",
              [](Scene &S, bool IsMended) {
                void *Memory;
                succeed(cudaMallocAsync(&Memory, Size, S.A));
                if (IsMended)
                  S.order(S.A, S.B);
                S.fill(S.B, Memory);
                succeed(cudaFree(Memory));
              });
}

TEST_F(ChecksDeathTest, AStreamsFreeFollowsAllUses) {
  expectTwins("race.* a free on stream", [](Scene &S, bool IsMended) {
    void *Memory;
    succeed(cudaMallocAsync(&Memory, Size, S.A));
    S.order(S.A, S.B);
    S.fill(S.A, Memory);
    succeed(cudaFreeAsync(Memory, IsMended ? S.A : S.B));
  });
}

TEST_F(ChecksDeathTest, MemoryDoesNotGrowWithTheWork) {
  auto Body = [] {
    Scene S;
    auto PeakAfter = [&](int Rounds) {
      for (int Round = 1; Round <= Rounds; ++Round) {
        // The host never hears of this one.
        S.fill(S.A);
        void *Memory;
        succeed(cudaMallocAsync(&Memory, Size, S.B));
        succeed(cudaFreeAsync(Memory, S.B));
        if (Round % 100 == 0)
          succeed(cudaStreamSynchronize(S.B));
      }
      rusage Usage;
      getrusage(RUSAGE_SELF, &Usage);
      return Usage.ru_maxrss;
    };
    long Early = PeakAfter(9000);
    if (long Growth = PeakAfter(9000) - Early; Growth > 5000)
      std::fprintf(stderr, "it has grown by %ld KiB", Growth);
  };
  expectExit("all", Body, ExitedWithCode(0), "^$");
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

void touchEitherMemory(Scene &S, bool IsMended) {
  char *Shared;
  succeed(cudaMallocManaged(reinterpret_cast<void **>(&Shared), Size));
  S.fill(S.A);
  succeed(cudaStreamSynchronize(S.A));
  touch((IsMended ? Shared : static_cast<char *>(S.Memory)) + 5);
  succeed(cudaFree(Shared));
}

TEST_F(ChecksDeathTest, TheHostMayNotTouchDeviceMemory) {
  expectTwins("host code touches.*offset 5 in device memory",
              touchEitherMemory);
}

TEST_F(ChecksDeathTest, ThatNeedsNoProtectionKey) {
  auto Body = [] {
    while (pkey_alloc(0, 0) >= 0) {
    }
    for (bool IsMended : {true, false}) {
      Scene S;
      touchEitherMemory(S, IsMended);
    }
  };
  expectExit("memory", Body, ExitedWithCode(3), "offset 5.*found 1 error\n");
}

TEST_F(ChecksDeathTest, AHostFunctionIsHostCode) {
  expectTwins("host code touches", [](Scene &S, bool IsMended) {
    succeed(cudaLaunchHostFunc(S.A, touch, IsMended ? &S.Value : S.Memory));
  });
}

TEST_F(ChecksDeathTest, TheHostMayNotTouchWhatItHasFreed) {
  expectTwins("use after free: host code", [](Scene &, bool IsMended) {
    // Enough of them for their addresses to be used again.
    constexpr size_t Large = 64 << 20;
    void *Memory = nullptr;
    for (int Round = 0; Round < 20; ++Round) {
      succeed(cudaMallocManaged(&Memory, Large));
      touch(Memory);
      succeed(cudaFree(Memory));
    }
    if (!IsMended)
      touch(Memory);
  });
}

TEST_F(ChecksDeathTest, AGraphMayOutliveItsMemory) {
  expectTwins("use after free: write.* a fill", [](Scene &S, bool IsMended) {
    void *Memory;
    succeed(cudaMalloc(&Memory, Size));
    cudaGraphExec_t Executable = S.capture([&] { S.fill(S.A, Memory); });
    if (IsMended)
      succeed(cudaGraphLaunch(Executable, S.A));
    succeed(cudaFree(Memory));
    if (!IsMended)
      succeed(cudaGraphLaunch(Executable, S.A));
  });
}

TEST_F(ChecksDeathTest, MappingsThatTouchAreOneRegion) {
  expectTwins(
      "race.* mapped memory, which has 4194304", [](Scene &S, bool IsMended) {
        constexpr size_t Part = 2 << 20;
        const CUmemAllocationProp Kind = {
            CU_MEM_ALLOCATION_TYPE_PINNED, {}, {CU_MEM_LOCATION_TYPE_DEVICE}};
        const CUmemAccessDesc Access = {Kind.location,
                                        CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
        CUmemGenericAllocationHandle Block;
        CUdeviceptr Start;
        succeed(cuMemCreate(&Block, 3 * Part, &Kind, 0));
        succeed(cuMemAddressReserve(&Start, 3 * Part, 0, 0, 0));
        for (size_t Offset : {2 * Part, size_t(0), Part}) {
          succeed(cuMemMap(Start + Offset, Part, Offset, Block, 0));
          succeed(cuMemSetAccess(Start + Offset, Part, &Access, 1));
        }
        succeed(cuMemUnmap(Start, Part));
        for (cudaStream_t In : {S.A, IsMended ? S.A : S.B})
          S.fill(In, toPointer(Start + 2 * Part - Size / 2));
        succeed(cuMemUnmap(Start + Part, 2 * Part));
      });
}

//===----------------------------------------------------------------------===//
// Leaks, and the end
//===----------------------------------------------------------------------===//

void leaveOneOfEachKind() {
  static char Own[55];
  void *Memory;
  cudaArray_t Array;
  cudaChannelFormatDesc Bytes = {8, 0, 0, 0, cudaChannelFormatKindUnsigned};
  succeed(cudaMalloc(&Memory, 11));
  succeed(cudaMallocManaged(&Memory, 22));
  succeed(cudaMallocHost(&Memory, 33));
  succeed(cudaMallocAsync(&Memory, 44, nullptr));
  succeed(cudaHostRegister(Own, sizeof Own, 0));
  succeed(cudaMallocArray(&Array, &Bytes, 66));
}

// compute-sanitizer 13.0 reports the same six on an H200, in both cases.
TEST_F(ChecksDeathTest, EachKindOfMemoryLeaks) {
  expectExit("leak", leaveOneOfEachKind, ExitedWithCode(3), "found 6 errors");
  auto AndReset = [] {
    leaveOneOfEachKind();
    succeed(cudaDeviceReset());
  };
  expectExit("leak", AndReset, ExitedWithCode(3), "found 6 errors");
  expectExit("memory,race", AndReset, ExitedWithCode(0), "^$");
}

TEST_F(ChecksDeathTest, AGraphsMemoryLeaks) {
  expectTwins("leak: 64 bytes", [](Scene &S, bool IsMended) {
    S.launchCaptured([&] {
      void *Memory;
      succeed(cudaMallocAsync(&Memory, Size, S.A));
      S.fill(S.A, Memory);
      if (IsMended)
        succeed(cudaFreeAsync(Memory, S.A));
    });
  });
}

TEST_F(ChecksDeathTest, TheProgramMayFreeAsItExits) {
  auto Body = [] {
    static void *Memory;
    std::atexit([] { succeed(cudaFree(Memory)); });
    succeed(cudaMalloc(&Memory, Size));
    // What a child inherits is not its own.
    if (int Status = 0; !fork())
      std::quick_exit(0);
    else if (wait(&Status); Status)
      std::fputs("the child has failed", stderr);
    std::exit(7);
  };
  expectExit("all", Body, ExitedWithCode(7), "^$");
}

TEST_F(ChecksDeathTest, AFindingOutweighsACrash) {
  for (int Signal : {SIGABRT, SIGSEGV}) {
    auto Crash = [&](bool HasFinding) {
      Scene S;
      if (HasFinding)
        touch(S.Memory);
      Signal == SIGABRT ? std::abort() : touch(nullptr);
    };
    expectExit(
        "all", [&] { Crash(true); }, ExitedWithCode(3),
        "crashed.*found 1 error");
    expectExit(
        "all", [&] { Crash(false); }, testing::KilledBySignal(Signal), "^$");
  }
}

TEST_F(ChecksDeathTest, WrongSettingsEndTheProgram) {
  auto Start = [] { cudaFree(nullptr); };
  expectExit("strict,races", Start, ExitedWithCode(2), "no check 'races'");
  for (auto [Name, Value] : {std::pair("PTX2IR_CHECK_SKIP", "["),
                             {"PTX2IR_CHECK_JSON", "/dev/null/findings"}}) {
    auto Body = [&] {
      setenv(Name, Value, true);
      Start();
    };
    expectExit("all", Body, ExitedWithCode(2), Name);
  }
}

TEST_F(ChecksDeathTest, StrictnessAloneLoadsNothing) {
  auto Body = [] {
    Scene S;
    touch(S.Memory);
    std::ifstream Mappings("/proc/self/maps");
    for (std::string Line; std::getline(Mappings, Line);)
      if (Line.find("libptx2ir-jit") != std::string::npos)
        std::exit(1);
  };
  expectExit("strict", Body, ExitedWithCode(0), "^$");
}

} // namespace
