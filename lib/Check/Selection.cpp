//===- Selection.cpp - Which checks, and of which kernels -----------------===//

#include "ptx2ir/Check/Selection.h"

#include "Party.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace ptx2ir::check {

/// In the order of Check.
static constexpr std::pair<StringLiteral, bool Checks::*> Names[] = {
    {"memory", &Checks::Memory},
    {"race", &Checks::Race},
    {"sync", &Checks::Sync},
    {"init", &Checks::Init},
    {"leak", &Checks::Leak}};

StringRef nameOf(Check C) { return Names[to_underlying(C)].first; }

Expected<Checks> parseChecks(StringRef List, ArrayRef<StringRef> Others) {
  SmallVector<StringRef> Known(make_first_range(Names));
  append_range(Known, Others);
  Checks Wanted;
  SmallVector<StringRef> Words;
  List.split(Words, ',');
  for (StringRef Word : Words) {
    Word = Word.trim();
    if (Word != "all" && !is_contained(Known, Word))
      return createStringError("there is no check '" + Word + "'; there are " +
                               join(Known, ", ") + " and all");
    for (auto [Name, Field] : Names)
      Wanted.*Field |= Word == Name || Word == "all";
  }
  return Wanted;
}

/// The length of the first pattern of \p List, unless it leaves a bracket open.
static std::optional<size_t> findEnd(StringRef List) {
  unsigned Depth = 0;
  for (auto [Index, C] : enumerate(List)) {
    if (C == ',' && Depth == 0)
      return Index;
    if (StringRef("(<[{").contains(C))
      ++Depth;
    else if (StringRef(")>]}").contains(C) && Depth)
      --Depth;
  }
  // Without a comma, `sum<float` can only be one pattern.
  if (Depth && List.contains(','))
    return std::nullopt;
  return List.size();
}

Error KernelFilter::parseList(StringRef List, std::vector<Pattern> &Into) {
  auto Fail = [List](const Twine &Why) {
    return createStringError("bad kernel pattern in '" + List + "': " + Why);
  };
  for (bool IsLast = List.empty(); !IsLast;) {
    std::optional<size_t> End = findEnd(List);
    if (!End)
      return Fail("a bracket is not closed");
    auto Text = std::make_shared<std::string>(List.take_front(*End).trim());
    if (Text->empty())
      return Fail("one is empty");
    constexpr size_t MaxAlternatives = 1024;
    Expected<GlobPattern> Glob = GlobPattern::create(*Text, MaxAlternatives);
    if (!Glob)
      return Fail(toString(Glob.takeError()));
    Into.push_back({std::move(Text), std::move(*Glob)});
    IsLast = *End == List.size();
    List = List.substr(*End + 1);
  }
  return Error::success();
}

Expected<KernelFilter> KernelFilter::parse(StringRef Picked,
                                           StringRef Skipped) {
  KernelFilter Filter;
  if (Error E = parseList(Picked, Filter.Picked))
    return E;
  if (Error E = parseList(Skipped, Filter.Skipped))
    return E;
  return Filter;
}

bool KernelFilter::includes(StringRef MangledName) const {
  if (Picked.empty() && Skipped.empty())
    return true;
  std::string Spellings[] = {MangledName.str(), demangle(MangledName),
                             shortNameOf(MangledName)};
  auto Matches = [&](const Pattern &P) {
    return any_of(Spellings, [&](StringRef Name) {
      return Name.contains(*P.Text) || P.Glob.match(Name);
    });
  };
  return (Picked.empty() || any_of(Picked, Matches)) &&
         none_of(Skipped, Matches);
}

} // namespace ptx2ir::check
