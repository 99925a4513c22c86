//===- CompilationTest.cpp - The library that tools are built on ----------===//

#include "ptx2ir/Support/Meter.h"
#include "ptx2ir/ptx2ir.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/FileSystem.h"

#include "gmock/gmock.h"

#include <csignal>
#include <future>

using namespace llvm;
using namespace ptx2ir;
using testing::HasSubstr;
using testing::Not;

constexpr char Header[] = ".version 8.0 .target sm_80 .address_size 64\n";

/// `k` gathers on line 8, and has a sum that ptxas would fuse on line 10.
constexpr char Kernels[] = R"(.version 8.0 .target sm_80 .address_size 64
.visible .entry k(.param .u64 out) {
  .reg .b64 a, b; .reg .f32 f, g; .reg .b32 r;
  ld.param.u64 a, [out]; mov.u32 r, %tid.x;
  mad.wide.u32 a, r, 8, a;
  ld.global.u64 b, [a];
  st.global.u32 [a+4], 12345;
  ld.global.f32 f, [b];
  mul.f32 g, f, f;
  add.f32 g, g, f;
  st.global.f32 [a], g;
}
.visible .entry other() { ret; })";

static Compilation readText(StringRef Text, StringRef Name = "k.ptx") {
  return cantFail(Compilation::read(MemoryBufferRef(Text, Name)));
}

static CompileOptions
with(std::initializer_list<std::pair<StringRef, StringRef>> Settings) {
  CompileOptions Options;
  for (auto [Name, Value] : Settings)
    cantFail(Options.set(Name, Value));
  return Options;
}

/// The text of \p E, which must be the request's fault.
static std::string refusal(Error E) {
  EXPECT_TRUE(E.isA<OptionError>());
  return toString(std::move(E));
}

static StoreInst &findConstantStore(Module &M) {
  return cast<StoreInst>(
      *find_if(instructions(*M.getFunction("k")), [](const Instruction &I) {
        return isa<StoreInst>(I) && isa<ConstantInt>(I.getOperand(0));
      }));
}

TEST(Compilation, ErrorsAreValues) {
  std::string A = Header + std::string(".visible .func f() { ret; }"),
              B = Header + std::string("\n  .visible .func f() { ret; }");
  std::vector<Message> Heard;
  Expected<Compilation> C = Compilation::read(
      {{A, "a.ptx"}, {B, "b.ptx"}},
      {.Handler = [&](const Message &M) { Heard.push_back(M); }});
  ASSERT_TRUE(C.errorIsA<MessageError>());
  EXPECT_EQ(toMessages(C.takeError()), Heard);
  ASSERT_EQ(Heard.size(), 2U);
  EXPECT_EQ(
      std::tie(Heard[0].Level, Heard[0].File, Heard[0].Line, Heard[0].Column),
      std::tuple(Message::Error, "b.ptx", 3U, 18U));
  EXPECT_EQ(std::tie(Heard[1].Level, Heard[1].File, Heard[1].Line),
            std::tuple(Message::Note, "a.ptx", 2U));
}

TEST(Compilation, ReadsOnlyTheChosenKernels) {
  std::string Text = Kernels + std::string(".entry bad() { frobnicate; }");
  MemoryBufferRef Input(Text, "k.ptx");
  EXPECT_THAT(toString(Compilation::read(Input).takeError()),
              HasSubstr("frobnicate"));
  Compilation C = cantFail(Compilation::read(Input, {{"other"}}));
  EXPECT_THAT(cantFail(C.compile()),
              AllOf(HasSubstr("@other_kernel"), Not(HasSubstr("@k_kernel"))));
}

TEST(Compilation, AFailedStageLeavesItUsable) {
  std::string Text = Header + std::string(".entry %k() { ret; }");
  Compilation C = readText(Text);
  Text.assign(Text.size(), '?');
  for (int Round = 0; Round != 60; ++Round) {
    std::vector<Message> Said =
        toMessages(C.check(with({{"target", "nvptx64"}})));
    ASSERT_EQ(Said.size(), 1U);
    ASSERT_EQ(Said[0].SourceLine, ".entry %k() { ret; }");
  }
  EXPECT_EQ(toString(C.check()), "");
}

TEST(Compilation, RefusesWrongOptions) {
  Compilation C = readText(Kernels);
  auto Refusal = [&](const CompileOptions &Options) {
    return refusal(C.compile(Options).takeError());
  };
  EXPECT_THAT(Refusal({{.Triple = "vax"}}), HasSubstr("unknown target"));
  EXPECT_THAT(Refusal({{.OptLevel = 4}}), HasSubstr("from 0 to 3"));
  EXPECT_THAT(Refusal({{.TensorSM = 60}}), HasSubstr("sm_70 or later"));
  EXPECT_THAT(Refusal({{.Block = Dim3{1, 0, 1}}}), HasSubstr("at least one"));
  EXPECT_THAT(Refusal({{.Block = Dim3{33, 32, 1}}}), HasSubstr("at most 1024"));
  EXPECT_THAT(Refusal({{.LLVMVersion = 3}}), HasSubstr("--llvm-version"));
  EXPECT_THAT(Refusal(with({{"llvm-version", "18"}, {"emit", "obj"}})),
              HasSubstr("only to --emit ll"));
  EXPECT_THAT(Refusal({.Kernels = {"othre"}}), HasSubstr("mean 'other'"));
  EXPECT_THAT(refusal(CompileOptions().set("relaxd", "true")),
              HasSubstr("mean 'relaxed'"));
  EXPECT_THAT(refusal(Compilation::read({}).takeError()),
              HasSubstr("no input"));
}

TEST(Compilation, TranslatesNeutralIRThatWasChanged) {
  Compilation C = readText(Kernels);
  LLVMContext Context;
  std::unique_ptr<Module> Neutral = cantFail(C.toNeutral(Context));
  StoreInst &Store = findConstantStore(*Neutral);
  Store.setOperand(0, IRBuilder<>(Context).getInt32(54321));
  for (auto [Target, Emit, Number] :
       {std::tuple("x86_64-linux-gnu", "ll", "54321"),
        {"generic", "ll", "54321"},
        {"nvptx64", "asm", "54321"},
        {"amdgcn-amd-amdhsa", "asm", "0xd431"}}) {
    CompileOptions Options = with({{"target", Target}, {"emit", Emit}});
    std::unique_ptr<Module> M = cantFail(C.toTarget(*Neutral, Options));
    EXPECT_THAT(cantFail(C.emit(*M, Options)), HasSubstr(Number)) << Target;
  }
  EXPECT_THAT(cantFail(C.emit(*Neutral, with({{"emit", "header"}}))),
              HasSubstr("k_launch("));

  // Remarks still point into the PTX.
  cantFail(C.toTarget(*Neutral, with({{"remarks", "true"}})));
  EXPECT_THAT(C.takeMessages(), Contains(testing::Truly([](const Message &M) {
                return M.Kind == RemarkKind::Gather && M.File == "k.ptx" &&
                       M.Line == 8;
              })));

  IRBuilder<>(&Store).CreateRetVoid();
  EXPECT_THAT(toString(C.toTarget(*Neutral).takeError()), HasSubstr("error: "));
  EXPECT_THAT(
      toString(C.emit(*Neutral, with({{"emit", "neutral"}})).takeError()),
      HasSubstr("invalid IR"));
}

TEST(Compilation, EmitsOnlyTheIRThatTheOptionsDescribe) {
  Compilation C = readText(Kernels);
  LLVMContext Context;
  std::unique_ptr<Module> Neutral = cantFail(C.toNeutral(Context)),
                          ForGPU = cantFail(C.toTarget(
                              Context, with({{"target", "nvptx64"}})));
  auto Refusal = [&](Module &M, StringRef Emit) {
    return refusal(C.emit(M, with({{"emit", Emit}})).takeError());
  };
  EXPECT_THAT(Refusal(*Neutral, "obj"), HasSubstr("toTarget()"));
  EXPECT_THAT(Refusal(*ForGPU, "obj"), HasSubstr("is not for"));
  EXPECT_THAT(Refusal(*ForGPU, "header"), HasSubstr("toNeutral()"));
  Neutral->getFunction("k")->eraseFromParent();
  Neutral->getFunction("other")->setName("k");
  EXPECT_THAT(Refusal(*Neutral, "header"), HasSubstr("parameters of its PTX"));
}

TEST(Compilation, NeutralInputServesManyStages) {
  for (StringRef Emit : {"neutral", "neutral-bc"}) {
    Compilation C =
        readText(cantFail(readText(Kernels).compile(with({{"emit", Emit}}))));
    EXPECT_TRUE(C.isNeutral());
    EXPECT_THAT(cantFail(C.compile({.Kernels = {"other"}})),
                Not(HasSubstr("12345")));
    EXPECT_THAT(cantFail(C.compile()), HasSubstr("12345"));
    EXPECT_THAT(refusal(C.check({{.Fmad = true}})), HasSubstr("only to PTX"));
  }
}

TEST(Compilation, RemarksAreValuesEvenFromTheCache) {
  SmallString<128> Folder;
  ASSERT_FALSE(sys::fs::createUniqueDirectory("remarks", Folder));
  CompileOptions Options = {{.Explain = true}, {"k"}};
  Options.Store = Cache(Folder);
  std::vector<Message> Rounds[2];
  for (auto [Round, Remarks] : enumerate(Rounds)) {
    std::string Streamed, Phases;
    raw_string_ostream Stream(Streamed), Report(Phases);
    Meter Progress(nullptr);
    Options.Target.Remarks = &Stream;
    Options.Target.Progress = &Progress;
    Compilation C = readText(Kernels, "\xff 1.ptx");
    cantFail(C.compile(Options));
    Remarks = C.takeMessages();
    Progress.report(Report);
    EXPECT_EQ(StringRef(Phases).contains("lowering"), Round == 0);
    EXPECT_THAT(Streamed,
                AllOf(testing::StartsWith("remark: kernel k: folded\n"),
                      HasSubstr("\n\xff 1.ptx:8:3: note: a gather\n")));
  }
  EXPECT_FALSE(sys::fs::remove_directories(Folder));
  EXPECT_EQ(Rounds[0], Rounds[1]);
  std::vector<std::pair<RemarkKind, unsigned>> Kinds;
  for (const Message &M : Rounds[1]) {
    EXPECT_EQ(std::tie(M.Level, M.Kernel), std::tuple(Message::Remark, "k"));
    Kinds.emplace_back(M.Kind, M.Line);
  }
  EXPECT_THAT(Kinds, testing::IsSupersetOf({std::pair(RemarkKind::Folded, 0U),
                                            {RemarkKind::Gather, 8U},
                                            {RemarkKind::Fusible, 10U}}));
}

TEST(Compilation, TwoRunAtOnceAndLeaveSignalsAlone) {
  auto Compile = [] {
    Compilation C = readText(Kernels);
    std::string All;
    for (StringRef Target : {"amdgcn-amd-amdhsa", "riscv64", "x86_64"})
      All += cantFail(C.compile(with({{"target", Target}, {"emit", "obj"}})));
    return All;
  };
  auto Before = std::signal(SIGINT, SIG_DFL);
  std::future<std::string> Other = std::async(std::launch::async, Compile);
  std::string Own = Compile();
  EXPECT_TRUE(Other.get() == Own);
  EXPECT_EQ(std::signal(SIGINT, Before), SIG_DFL);
}
