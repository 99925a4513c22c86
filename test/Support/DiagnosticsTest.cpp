//===- DiagnosticsTest.cpp - Messages as values, text and JSON ------------===//

#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/Support/JSON.h"

#include "gmock/gmock.h"

using namespace llvm;
using namespace ptx2ir;

/// The place of byte \p Offset of a new input.
static SMLoc addInput(Diagnostics &Diags, StringRef Text, size_t Offset,
                      StringRef Name = "a.ptx") {
  auto Buffer = MemoryBuffer::getMemBufferCopy(Text, Name);
  SMLoc Loc = SMLoc::getFromPointer(Buffer->getBufferStart() + Offset);
  Diags.sources().AddNewSourceBuffer(std::move(Buffer), {});
  return Loc;
}

TEST(Diagnostics, KeepsWhatItPrints) {
  constexpr char Expected[] =
      "a.ptx:2:4: error: bad\n\tb cd\n\t  ^\nnote: why\n";
  std::string Printed;
  raw_string_ostream OS(Printed);
  Diagnostics Diags(OS);
  Diags.error(addInput(Diags, "a\n\tb cd\n", 5), "bad");
  Diags.note({}, "why");
  EXPECT_EQ(Printed, Expected);
  EXPECT_THAT(Diags.messages(),
              testing::ElementsAre(
                  Message{Message::Error, "a.ptx", 2, 4, "bad", "\tb cd", 3},
                  Message{.Level = Message::Note, .Text = "why"}));
  EXPECT_EQ(toString(Diags.takeError()), Expected);
}

TEST(Diagnostics, TakingTheMessagesRestoresTheLimits) {
  Diagnostics Diags;
  for (int Round = 0; Round != 2; ++Round) {
    for (int I = 0; I != 60; ++I) {
      Diags.error({}, "bad");
      Diags.note({}, "why");
    }
    EXPECT_EQ(Diags.errorCount(), 60U);
    std::vector<Message> Kept = Diags.takeMessages();
    ASSERT_EQ(Kept.size(), 101U);
    EXPECT_THAT(Kept.back().Text, testing::HasSubstr("too many errors"));
    EXPECT_FALSE(Diags.hasErrors());
  }
}

TEST(Diagnostics, KeepsOnlyAPartOfAHugeLine) {
  Diagnostics Diags;
  std::string Half(1 << 20, 'x');
  Diags.error(addInput(Diags, Half + "!" + Half, Half.size()), "bad");
  const Message &M = Diags.messages().front();
  EXPECT_EQ(M.Column, Half.size() + 1);
  EXPECT_LT(M.SourceLine.size(), 10000U);
  EXPECT_EQ(M.SourceLine.at(M.Caret), '!');
}

TEST(Diagnostics, AnyBytesGiveOneLineOfJSON) {
  Diagnostics Diags;
  Diags.warning(addInput(Diags, StringRef("\"\\\0\xff", 4), 1, "\xc3.ptx"),
                "a\nb");
  std::string Line;
  raw_string_ostream OS(Line);
  Diags.messages().front().printJSON(OS);
  EXPECT_EQ(Line.find('\n'), Line.size() - 1);
  EXPECT_EQ(cantFail(json::parse(Line)), cantFail(json::parse(R"({
    "level": "warning", "file": "\ufffd.ptx", "line": 1, "column": 2,
    "message": "a\nb", "source": "\"\\\u0000\ufffd"})")));
}

TEST(Diagnostics, AnyErrorGivesMessages) {
  Message Located = {Message::Error, "a.ptx", 1, 2, "first"};
  EXPECT_THAT(
      toMessages(joinErrors(make_error<MessageError>(std::vector{Located}),
                            createStringError("second"))),
      testing::ElementsAre(Located, Message{.Text = "second"}));
}
