//===- ModuleTest.cpp - Loading, linking and launching PTX ----------------===//

#include "CudaTest.h"

#include <gmock/gmock.h>

#include <array>

using testing::HasSubstr;

static const std::string Head =
    ".version 7.8\n.target sm_80\n.address_size 64\n";

/// `scale` multiplies a word by a byte and by a constant, and counts its calls.
static const std::string Scale = Head + R"(
.const .u32 factor = 3;
.global .u32 calls;
.entry scale(.param .u8 by, .param .u64 data) .maxntid 96 {
  .reg .u32 a, b, c;
  .reg .u64 p;
  .shared .b8 tile[40000];
  ld.param.u8 a, [by];
  ld.param.u64 p, [data];
  ld.const.u32 b, [factor];
  ld.global.u32 c, [p];
  mul.lo.u32 a, a, b;
  mul.lo.u32 a, a, c;
  st.volatile.shared.u32 [tile], a;
  st.global.u32 [p], a;
  red.global.add.u32 [calls], 1;
}
.entry nothing() {}
)";

/// Its variable has a name that the translator might use itself.
static const std::string Caller = Head + R"(
.extern .func (.param .u32 r) answer();
.extern .global .u32 module;
.entry ask(.param .u64 data) {
  .reg .u32 a;
  .reg .u64 p;
  .param .u32 r;
  call (r), answer, ();
  ld.param.u32 a, [r];
  ld.param.u64 p, [data];
  st.global.u32 [p], a;
  st.global.u32 [module], 1;
}
)";

static const std::string Callee =
    Head + ".visible .global .u32 module;\n"
           ".visible .func (.param .u32 r) answer() { st.param.u32 [r], 42; }";

namespace {
class ModuleTest : public CudaTest {
protected:
  void SetUp() override {
    setenv("PTX2IR_CACHE", "off", /*overwrite=*/true);
    CudaTest::SetUp();
    ASSERT_OK(cuMemAlloc(&Data, 4));
    ASSERT_OK(cuMemsetD32(Data, 1, 1));
  }

  CUfunction load(const void *Image, const char *Name) {
    CUfunction Function = nullptr;
    EXPECT_OK(cuModuleLoadData(&Module, Image));
    EXPECT_OK(cuModuleGetFunction(&Function, Module, Name));
    return Function;
  }

  static CUresult launch(CUfunction F, void **Arguments, void **Extra = nullptr,
                         unsigned Threads = 1) {
    return cuLaunchKernel(F, 1, 1, 1, Threads, 1, 1, 0, nullptr, Arguments,
                          Extra);
  }

  static unsigned read(CUdeviceptr Address) {
    unsigned Value = 0;
    EXPECT_OK(cuMemcpyDtoH(&Value, Address, sizeof Value));
    return Value;
  }

  /// The code of loading \p Image, with its messages in Log.
  CUresult tryToLoad(const std::string &Image) {
    CUjit_option Options[] = {CU_JIT_ERROR_LOG_BUFFER,
                              CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *Values[] = {Log, reinterpret_cast<void *>(sizeof Log)};
    return cuModuleLoadDataEx(&Module, Image.c_str(), 2, Options, Values);
  }

  CUmodule Module = nullptr;
  CUdeviceptr Data = 0;
  char Log[200] = "";
};
} // namespace

TEST_F(ModuleTest, LaunchesWithArgumentsOrWithABuffer) {
  CUfunction F = load(Scale.c_str(), "scale");
  struct {
    uint8_t By;
    CUdeviceptr Data;
  } Buffer = {5, Data};
  size_t Size = sizeof Buffer;
  void *Arguments[] = {&Buffer.By, &Buffer.Data};
  void *Extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &Buffer,
                   CU_LAUNCH_PARAM_BUFFER_SIZE, &Size, CU_LAUNCH_PARAM_END};
  ASSERT_OK(launch(F, Arguments));
  ASSERT_OK(launch(F, nullptr, Extra));
  EXPECT_EQ(read(Data), 15U * 15);

  EXPECT_EQ(launch(F, Arguments, Extra), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(launch(F, nullptr), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(launch(F, Arguments, nullptr, 97), CUDA_ERROR_INVALID_VALUE);
  --Size;
  EXPECT_EQ(launch(F, nullptr, Extra), CUDA_ERROR_INVALID_VALUE);
}

TEST_F(ModuleTest, EveryShapeSeesTheSameVariables) {
  CUfunction F = load(Scale.c_str(), "scale");
  CUdeviceptr Calls, Factor;
  size_t Size;
  ASSERT_OK(cuModuleGetGlobal(&Calls, &Size, Module, "calls"));
  EXPECT_EQ(Size, 4U);
  ASSERT_OK(cuModuleGetGlobal(&Factor, nullptr, Module, "factor"));
  ASSERT_OK(cuMemsetD32(Factor, 7, 1));
  uint8_t By = 1;
  void *Arguments[] = {&By, &Data};
  ASSERT_OK(launch(F, Arguments));
  EXPECT_EQ(read(Data), 7U);
  // More shapes than get code of their own.
  for (unsigned Threads = 2; Threads <= 12; ++Threads)
    ASSERT_OK(launch(F, Arguments, nullptr, Threads));
  EXPECT_EQ(read(Calls), 12U * 13 / 2);
  EXPECT_EQ(cuModuleGetGlobal(&Calls, &Size, Module, "tile"),
            CUDA_ERROR_NOT_FOUND);
}

TEST_F(ModuleTest, RefusesWhatIsTooLargeForItsTarget) {
  auto Shared = [](int Bytes) {
    return Head + ".entry k() { .shared .b8 s[" + std::to_string(Bytes) +
           "]; st.shared.u8 [s], 1; }";
  };
  EXPECT_OK(tryToLoad(Shared(227 << 10)));
  EXPECT_EQ(tryToLoad(Shared(228 << 10)), CUDA_ERROR_INVALID_PTX);
  EXPECT_THAT(Log, HasSubstr("too much shared data"));
  EXPECT_OK(tryToLoad(Head + ".const .b8 a[65536];"
                             ".entry k(.param .b8 p[4352]) {}"));
  EXPECT_EQ(tryToLoad(Head + ".const .b8 a[65536], b;"),
            CUDA_ERROR_INVALID_PTX);
  EXPECT_THAT(Log, HasSubstr("too much constant data"));
  EXPECT_EQ(tryToLoad(Head + ".entry k(.param .b8 p[4353]) {}"),
            CUDA_ERROR_INVALID_PTX);
  EXPECT_THAT(Log, HasSubstr("too much parameter space"));
}

TEST_F(ModuleTest, DescribesItsFunctions) {
  CUfunction F = load(Scale.c_str(), "scale");
  int Value, Grid;
  ASSERT_OK(cuFuncGetAttribute(&Value, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, F));
  EXPECT_EQ(Value, 40000);
  ASSERT_OK(cuFuncGetAttribute(&Value, CU_FUNC_ATTRIBUTE_PTX_VERSION, F));
  EXPECT_EQ(Value, 80);
  ASSERT_OK(cuOccupancyMaxPotentialBlockSize(&Grid, &Value, F, nullptr, 0, 0));
  EXPECT_EQ(Value, 96);
  size_t Offset, Size;
  ASSERT_OK(cuFuncGetParamInfo(F, 1, &Offset, &Size));
  EXPECT_EQ(std::pair(Offset, Size), std::pair(8UL, 8UL));
  EXPECT_EQ(cuFuncGetParamInfo(F, 2, &Offset, &Size), CUDA_ERROR_INVALID_VALUE);

  std::array<CUfunction, 3> All = {};
  ASSERT_OK(cuModuleEnumerateFunctions(All.data(), All.size(), Module));
  const char *Name;
  ASSERT_OK(cuFuncGetName(&Name, All[1]));
  EXPECT_STREQ(Name, "nothing");
  EXPECT_EQ(All[0], F);
  EXPECT_EQ(All[2], nullptr);
  EXPECT_EQ(cuModuleGetFunction(&F, Module, "other"), CUDA_ERROR_NOT_FOUND);
}

TEST_F(ModuleTest, RefusesWhatIsNotGoodPtx) {
  EXPECT_EQ(tryToLoad(Head + ".entry k() { jump; }"), CUDA_ERROR_INVALID_PTX);
  EXPECT_THAT(Log, HasSubstr("module:4:14: error: "));
  EXPECT_EQ(tryToLoad(Caller), CUDA_ERROR_INVALID_PTX);
  EXPECT_THAT(Log, HasSubstr("no input defines the function 'answer'"));
  EXPECT_EQ(tryToLoad(""), CUDA_ERROR_INVALID_PTX);
  EXPECT_EQ(tryToLoad("ptx2ir-bundle {"), CUDA_ERROR_INVALID_PTX);
  EXPECT_EQ(tryToLoad("\177ELF\2\1\1"), CUDA_ERROR_NO_BINARY_FOR_GPU);
  EXPECT_THAT(Log, HasSubstr("cubin"));
  EXPECT_EQ(cuModuleLoad(&Module, "no such file"), CUDA_ERROR_FILE_NOT_FOUND);
}

TEST_F(ModuleTest, Links) {
  CUlinkState Link;
  CUjit_option Options[] = {CU_JIT_ERROR_LOG_BUFFER,
                            CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *Values[] = {Log, reinterpret_cast<void *>(sizeof Log)};
  ASSERT_OK(cuLinkCreate(2, Options, Values, &Link));
  std::string Wrong = Head + ".entry k() { jump; }";
  EXPECT_EQ(cuLinkAddData(Link, CU_JIT_INPUT_PTX, Wrong.data(), Wrong.size(),
                          "wrong", 0, nullptr, nullptr),
            CUDA_ERROR_INVALID_PTX);
  EXPECT_THAT(Log, HasSubstr("wrong:4:14: error: "));
  for (std::string Text : {Caller, Callee})
    ASSERT_OK(cuLinkAddData(Link, CU_JIT_INPUT_PTX, Text.data(), Text.size(),
                            "part", 0, nullptr, nullptr));
  void *Image;
  ASSERT_OK(cuLinkComplete(Link, &Image, nullptr));
  CUfunction F = load(Image, "ask");
  ASSERT_OK(cuLinkDestroy(Link));
  void *Arguments[] = {&Data};
  ASSERT_OK(launch(F, Arguments));
  EXPECT_EQ(read(Data), 42U);
}

/// Programs and users' own caches keep this format.
TEST_F(ModuleTest, ReadsAStoredBundle) {
  std::string Bundle =
      R"(ptx2ir-bundle {"clusters":false,"cpu":"","debug":false,"files":[)"
      R"({"fmad":true,"name":"a.ptx","size":)" +
      std::to_string(Caller.size()) +
      R"(},{"fmad":false,"name":"b.ptx","size":)" +
      std::to_string(Callee.size()) +
      R"(}],"fold":true,"opt":2,"relaxed":false,"remarks":false,"tensor":0})"
      "\n" +
      Caller + Callee;
  void *Arguments[] = {&Data};
  ASSERT_OK(launch(load(Bundle.c_str(), "ask"), Arguments));
  EXPECT_EQ(read(Data), 42U);
  Bundle.pop_back();
  EXPECT_EQ(tryToLoad(Bundle), CUDA_ERROR_INVALID_PTX);
  EXPECT_THAT(Log, HasSubstr("cut short"));
}

TEST_F(ModuleTest, AModuleGoesWithItsContextAndALibraryStays) {
  CUlibrary Library;
  CUkernel Kernel;
  ASSERT_OK(cuLibraryLoadData(&Library, Scale.c_str(), nullptr, nullptr, 0,
                              nullptr, nullptr, 0));
  ASSERT_OK(cuLibraryGetKernel(&Kernel, Library, "nothing"));
  CUfunction F = load(Scale.c_str(), "nothing");
  ASSERT_OK(cudaDeviceReset());
  ASSERT_OK(cudaSetDevice(0));
  EXPECT_EQ(launch(F, nullptr), CUDA_ERROR_INVALID_HANDLE);
  EXPECT_EQ(cuModuleUnload(Module), CUDA_ERROR_INVALID_HANDLE);

  EXPECT_OK(cudaLaunchKernel(Kernel, 1, 1, nullptr, 0, nullptr));
  ASSERT_OK(cuLibraryGetModule(&Module, Library));
  EXPECT_EQ(cuModuleUnload(Module), CUDA_ERROR_NOT_PERMITTED);
  ASSERT_OK(cuLibraryUnload(Library));
  EXPECT_EQ(launch(CUfunction(Kernel), nullptr), CUDA_ERROR_INVALID_HANDLE);
}

TEST_F(ModuleTest, ALaunchRecordsItsEvent) {
  CUfunction F = load(Scale.c_str(), "scale");
  CUstream First, Second;
  CUlaunchAttribute Attribute = {CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT};
  CUevent &Event = Attribute.value.programmaticEvent.event;
  ASSERT_OK(cuEventCreate(&Event, CU_EVENT_DISABLE_TIMING));
  for (CUstream *S : {&First, &Second})
    ASSERT_OK(cuStreamCreate(S, CU_STREAM_NON_BLOCKING));
  ASSERT_OK(cuStreamWaitValue32(First, Data, 2, CU_STREAM_WAIT_VALUE_EQ));
  uint8_t By = 1;
  void *Arguments[] = {&By, &Data};
  CUlaunchConfig Config = {1, 1, 1, 1, 1, 1, 0, First, &Attribute, 1};
  ASSERT_OK(cuLaunchKernelEx(&Config, F, Arguments, nullptr));
  EXPECT_EQ(cuEventQuery(Event), CUDA_ERROR_NOT_READY);
  ASSERT_OK(cuStreamWriteValue32(Second, Data, 2, 0));
  ASSERT_OK(cuEventSynchronize(Event));
  EXPECT_EQ(read(Data), 6U);
}

TEST_F(ModuleTest, KnowsWhichVariablesAreManaged) {
  std::string Text = Head + ".global .u32 plain;\n"
                            ".global .attribute(.managed) .u32 both = 5;";
  CUlibrary Library;
  CUdeviceptr Address;
  ASSERT_OK(cuLibraryLoadData(&Library, Text.c_str(), nullptr, nullptr, 0,
                              nullptr, nullptr, 0));
  EXPECT_EQ(cuLibraryGetManaged(&Address, nullptr, Library, "plain"),
            CUDA_ERROR_NOT_FOUND);
  ASSERT_OK(cuLibraryGetManaged(&Address, nullptr, Library, "both"));
  int IsManaged = 0;
  ASSERT_OK(cuPointerGetAttribute(&IsManaged, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                                  Address));
  EXPECT_TRUE(IsManaged);
  EXPECT_EQ(read(Address), 5U);
  EXPECT_OK(cuLibraryUnload(Library));
}

/// `parent` launches `child` by the programming guide's interface for PTX, and
/// polls until that has stored 7. If the word is 2, the child traps instead.
static const std::string Family = Head + R"(
.extern .func (.param .b64 r) cudaGetParameterBuffer(.param .b64 a, .param .b64 n);
.extern .func (.param .b32 r) cudaLaunchDevice(.param .b64 f, .param .b64 p,
  .param .align 4 .b8 grid[12], .param .align 4 .b8 block[12], .param .b32 bytes,
  .param .b64 stream);
.entry child(.param .u64 data) {
  .reg .u32 a;
  .reg .u64 p;
  .reg .pred q;
  ld.param.u64 p, [data];
  ld.global.u32 a, [p];
  setp.eq.u32 q, a, 2;
  @q trap;
  st.global.u32 [p], 7;
}
.entry parent(.param .u64 data) {
  .reg .u32 a;
  .reg .u64 p, f, buffer;
  .reg .pred q;
  .param .align 4 .b8 one[12];
  ld.param.u64 p, [data];
  call (buffer), cudaGetParameterBuffer, (8, 8);
  st.u64 [buffer], p;
  mov.u64 f, child;
  st.param.u32 [one], 1;
  st.param.u32 [one+4], 1;
  st.param.u32 [one+8], 1;
  call (a), cudaLaunchDevice, (f, buffer, one, one, 0, 0);
poll:
  ld.volatile.global.u32 a, [p];
  setp.ne.u32 q, a, 7;
  @q bra poll;
}
)";

TEST_F(ModuleTest, AFaultEndsAKernelThatWaitsForIt) {
  CUfunction F = load(Family.c_str(), "parent");
  void *Arguments[] = {&Data};
  ASSERT_OK(launch(F, Arguments));
  EXPECT_EQ(read(Data), 7U);
  ASSERT_OK(cuMemsetD32(Data, 2, 1));
  ASSERT_OK(launch(F, Arguments));
  EXPECT_EQ(cuCtxSynchronize(), CUDA_ERROR_LAUNCH_FAILED);
}
