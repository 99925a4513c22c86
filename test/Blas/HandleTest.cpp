//===- HandleTest.cpp - Settings, copies, streams and graphs --------------===//

#include "BlasTest.h"

#include <cfenv>
#include <csignal>
#include <semaphore>

using namespace ptx2ir::test;

namespace {

struct HandleTest : BlasTest {
  void SetUp() override {
    BlasTest::SetUp();
    ASSERT_OK(cudaStreamCreateWithFlags(&Stream, cudaStreamNonBlocking));
    ASSERT_OK(cublasSetStream(Handle, Stream));
  }
  void TearDown() override {
    ASSERT_OK(cudaStreamDestroy(Stream));
    BlasTest::TearDown();
  }

  cudaStream_t Stream = nullptr;
};

TEST_F(HandleTest, KeepsValidSettings) {
  cudaStream_t Kept;
  ASSERT_OK(cublasGetStream(Handle, &Kept));
  EXPECT_EQ(Kept, Stream);
  cublasMath_t Mode;
  ASSERT_OK(cublasSetMathMode(Handle, CUBLAS_TF32_TENSOR_OP_MATH));
  EXPECT_EQ(cublasSetSmCountTarget(Handle, -1), CUBLAS_STATUS_INVALID_VALUE);
  ASSERT_OK(cublasGetMathMode(Handle, &Mode));
  EXPECT_EQ(Mode, CUBLAS_TF32_TENSOR_OP_MATH);
  EXPECT_EQ(cublasGetMathMode(nullptr, &Mode), CUBLAS_STATUS_NOT_INITIALIZED);
  EXPECT_EQ(cublasSetWorkspace(Handle, (void *)128, 1024),
            CUBLAS_STATUS_INVALID_VALUE);
  int Version;
  ASSERT_OK(cublasGetVersion(Handle, &Version));
  EXPECT_EQ(Version, CUBLAS_VERSION);
  EXPECT_STREQ(cublasGetStatusName(CUBLAS_STATUS_NOT_SUPPORTED),
               "CUBLAS_STATUS_NOT_SUPPORTED");
}

TEST_F(HandleTest, CopiesWithStrides) {
  Array A(CUDA_R_32F, 2, 3);
  const float Values[] = {0, 1, 2, 3, 4, 5};
  ASSERT_OK(cublasSetMatrix(2, 3, 4, Values, 2, A, A.Leading));
  EXPECT_TRUE(A.holds([](int R, int C, int) { return R + 2 * C; }));
  std::vector<float> Back(7, 9);
  ASSERT_OK(cublasGetVectorAsync(3, 4, A, A.Leading, Back.data(), 2, Stream));
  ASSERT_OK(cudaStreamSynchronize(Stream));
  ASSERT_OK(cublasGetVector(2, 4, A, 1, &Back[5], 1));
  EXPECT_EQ(Back, (std::vector<float>{0, 9, 2, 9, 4, 0, 1}));
  EXPECT_EQ(cublasSetVector(2, 4, Values, 0, A, 1),
            CUBLAS_STATUS_INVALID_VALUE);
}

TEST_F(HandleTest, ScalarsAreReadInStreamOrder) {
  Array X(CUDA_R_32F, 2), Sum(CUDA_R_32F, 1);
  X.fill(constant(1));
  std::binary_semaphore Gate(0);
  ASSERT_OK(cudaLaunchHostFunc(
      Stream, [](void *G) { static_cast<decltype(&Gate)>(G)->acquire(); },
      &Gate));
  float Alpha = 3;
  EXPECT_FALSE(cublasSscal(Handle, 2, &Alpha, X, 1));
  Alpha = 0;
  EXPECT_FALSE(cublasSetPointerMode(Handle, CUBLAS_POINTER_MODE_DEVICE));
  EXPECT_FALSE(cublasSasum(Handle, 2, X, 1, Sum));
  EXPECT_FALSE(cublasSscal(Handle, 2, Sum, X, 1));
  EXPECT_EQ(X(), 1.0);
  Gate.release();
  EXPECT_TRUE(X.holds(constant(18)));
}

TEST_F(HandleTest, WorkIsCapturedAndOutlivesItsGraph) {
  Array X = Array::scalar(CUDA_R_32F, 1);
  auto Capture = [&](float Alpha) {
    cudaGraph_t Graph = nullptr;
    EXPECT_FALSE(cudaStreamBeginCapture(Stream, cudaStreamCaptureModeGlobal));
    EXPECT_FALSE(cublasSscal(Handle, 1, &Alpha, X, 1));
    EXPECT_FALSE(cudaStreamEndCapture(Stream, &Graph));
    return Graph;
  };
  cudaGraphExec_t Executable;
  cudaGraph_t Graph = Capture(2);
  EXPECT_TRUE(X.holds(constant(1)));
  ASSERT_OK(cudaGraphInstantiate(&Executable, Graph, 0));
  ASSERT_OK(cudaGraphDestroy(Graph));
  ASSERT_OK(cudaGraphLaunch(Executable, Stream));
  ASSERT_OK(cudaGraphLaunch(Executable, Stream));

  cudaGraphExecUpdateResultInfo Info;
  ASSERT_OK(cudaGraphExecUpdate(Executable, Graph = Capture(5), &Info));
  ASSERT_OK(cudaGraphDestroy(Graph));
  ASSERT_OK(cudaGraphLaunch(Executable, Stream));
  ASSERT_OK(cudaGraphExecDestroy(Executable));
  EXPECT_TRUE(X.holds(constant(20)));
}

/// Any other thread that took the signal would end the process.
TEST_F(HandleTest, ThreadsLeaveSignalsToTheProgram) {
  Array X(CUDA_R_32F, 1 << 17);
  float Sum;
  ASSERT_OK(cublasSasum(Handle, X.Rows, X, 1, &Sum));
  sigset_t Set, Old;
  sigemptyset(&Set);
  sigaddset(&Set, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Set, &Old);
  kill(getpid(), SIGTERM);
  EXPECT_EQ(sigwaitinfo(&Set, nullptr), SIGTERM);
  pthread_sigmask(SIG_SETMASK, &Old, nullptr);
}

/// Runs in a new process, whose threads start with the setting.
void addWhileRoundingUp() {
  std::fesetround(FE_UPWARD);
  cublasHandle_t Handle;
  std::vector<float> X(1 << 17, 1);
  float Tiny = 1e-20;
  if (cublasCreate(&Handle) ||
      cublasSaxpy(Handle, X.size(), &Tiny, X.data(), 1, X.data(), 1) ||
      cudaDeviceSynchronize())
    std::exit(2);
  std::exit(X != std::vector<float>(X.size(), 1));
}

TEST(HandleDeathTest, TheProgramsRoundingDoesNotApply) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(addWhileRoundingUp(), testing::ExitedWithCode(0), "");
}

} // namespace
