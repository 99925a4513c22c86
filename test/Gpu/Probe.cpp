//===- Probe.cpp - A batch whose results only a GPU can settle ------------===//

#include "Probe.h"
#include "Execute.h"
#include "Pack.h"

#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace ptx2ir::forms {

void Probes::SetUp() {
  if (!test::mayMeetGpus())
    GTEST_SKIP() << "no GPU has given expected values";
}

void Probes::TearDown() {
  if (!HasMetGpu && !IsSkipped() && !HasFailure())
    GTEST_SKIP() << "no GPU has run these probes as they are now";
}

bool isWanted(const Twine &Name) {
  return Regex(setting("PTX2IR_PROBE_FILTER", ".")).match(Name.str());
}

void Probes::probe(const Twine &Name, const Batch &B,
                   const ProbeOptions &Options) {
  if (!isWanted(Name))
    return;
  std::string Text = B.text();
  KernelLaunch Launch = B.launch();
  if (Options.Image) {
    Text.insert(Text.find(") {", Text.find(".entry")), ", .param .u64 image");
    Launch.Arguments.push_back(*Options.Image);
  }
  Diagnostics Diags(Options.Faults ? nulls() : errs());
  std::unique_ptr<ptx::Module> M = ptx::readText(Text, Name.str(), Diags);
  ASSERT_TRUE(M) << Name.str();
  BackendContext Context{*M, *M->findFunction("trials"), Diags};
  Context.Options.Target.Fmad = Options.Fmad;
  HasMetGpu |= test::meetGpus({Name.str(), Context, Launch, Options.Reference,
                               Options.Image.has_value(), Options.Faults});
}

void addTrial(Batch &B, StringRef Text, StringRef Variant, bool HidesNaNs) {
  B.beginTrial(Variant);
  std::map<char, std::string> Words = {{'T', Variant.str()}};
  std::string Filled, Hiding;
  while (Text.contains('$')) {
    auto [Before, Rest] = Text.split('$');
    char Letter = Rest.front();
    Text = Rest.drop_front();
    StringRef TypeName = Variant.substr(Variant.rfind('.') + 1);
    if (Letter != 'T' && Text.consume_front(":")) {
      TypeName = Text.take_while(isAlnum);
      Text = Text.drop_front(TypeName.size());
    }
    std::string &Word = Words[Letter];
    if (Word.empty()) {
      std::optional<ptx::Type> Ty = ptx::findType(TypeName);
      ASSERT_TRUE(Ty) << "no type is called " << TypeName.str();
      Word = Letter == 'p'   ? B.input(ptx::Type::Pred, 0)
             : Letter <= 'e' ? B.input(*Ty, Letter - 'a')
                             : B.fresh(bitWidth(*Ty));
      if (HidesNaNs && Letter >= 'r' && Ty == ptx::Type::F64)
        Hiding += formatv(" min.f64 {0}, {0}, 0d7ff0000000000000;", Word);
    }
    Filled += Before.str() + Word;
  }
  B.test(Filled + Text.str() + Hiding);
  for (const auto &[Letter, Word] : Words)
    if (Letter >= 'r')
      B.output(Word);
}

} // namespace ptx2ir::forms
