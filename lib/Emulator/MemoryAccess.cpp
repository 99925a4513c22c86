//===- MemoryAccess.cpp - Loads, stores and atomics -----------------------===//
//
// A mnemonic is read word by word, as generations spell the same ones anew:
// ds_read2st64_b32 became ds_load_2addr_stride64_b32.
//
//===----------------------------------------------------------------------===//

#include "Addressing.h"
#include "Meaning.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace ptx2ir::emu {

namespace {
class Words {
public:
  explicit Words(StringRef Mnemonic) : Left(split(Mnemonic, '_')) {}

  /// Removes one of \p Spellings, if it is there.
  bool take(ArrayRef<StringRef> Spellings) {
    auto *Found = find_if(
        Left, [&](StringRef Word) { return is_contained(Spellings, Word); });
    if (Found != Left.end())
      return Left.erase(Found), true;
    return false;
  }
  StringRef takeFirst() {
    StringRef First = Left.empty() ? "" : Left.front();
    take(First);
    return First;
  }
  bool empty() const { return Left.empty(); }

private:
  SmallVector<StringRef> Left;
};

/// What a lane loads or stores.
struct Format {
  unsigned Size = 0;
  bool IsSigned = false;
};

/// A load or a store, at one address or two.
struct Transfer {
  struct Part {
    Operand Data;
    unsigned Skip;
  };
  Addressing Mode;
  Format Shape;
  SmallVector<Part, 2> Parts;
  /// All that a load writes.
  Operand Result;

  void load(Wave &W) const;
  void store(Wave &W) const;
};

struct Atomic {
  Addressing Mode;
  unsigned Size;
  /// Null to exchange.
  const Meaning *Combine;
  /// With Expected, it exchanges only if memory holds that.
  Operand Result, Data, Expected;

  void operator()(Wave &W) const;
};
} // namespace

static Format parseFormat(StringRef Word) {
  unsigned Number = 0;
  if (Word.consume_front("dwordx"))
    return {to_integer(Word, Number) ? 4 * Number : 0};
  if (!Word.empty() && to_integer(Word.drop_front(), Number))
    return {StringRef("biu").contains(Word[0]) ? Number / 8 : 0,
            Word[0] == 'i'};
  return {StringSwitch<unsigned>(Word)
              .Cases({"byte", "ubyte", "sbyte"}, 1)
              .Cases({"short", "ushort", "sshort"}, 2)
              .Case("dword", 4)
              .Default(0),
          Word == "sbyte" || Word == "sshort"};
}

static uint32_t readWord(const uint8_t *From, Format Shape) {
  uint32_t Word = 0;
  unsigned Size = std::min(Shape.Size, 4U);
  std::memcpy(&Word, From, Size);
  return Shape.IsSigned ? SignExtend32(Word, 8 * Size) : Word;
}

void Transfer::load(Wave &W) const {
  Accesses Lanes(W, Mode, /*IsWrite=*/false);
  for (const auto &[Data, Skip] : Parts) {
    uint32_t *Registers = W.vectors(Data, Lanes.order()).data();
    unsigned Start = Data.IsHigh ? 16 : 0;
    uint32_t Kept = Data.IsHalf ? ~(0xffffU << Start) : 0;
    forEachLane(W.exec(), [&](unsigned Lane) {
      const uint8_t *From = Lanes.find(Lane, Skip, Shape.Size);
      for (unsigned Index = 0; From && Index < Data.Count; ++Index) {
        uint32_t &Word = Registers[Index * W.Size + Lane];
        Word = (Word & Kept) |
               (readWord(From + 4 * Index, Shape) << Start & ~Kept);
      }
    });
  }
  Lanes.issue(Result);
}

void Transfer::store(Wave &W) const {
  Accesses Lanes(W, Mode, /*IsWrite=*/true);
  for (const auto &[Data, Skip] : Parts) {
    const uint32_t *Registers = W.vectors(Data).data();
    forEachLane(W.exec(), [&](unsigned Lane) {
      SmallVector<uint32_t, 4> Value;
      for (unsigned Index : seq(Data.Count))
        Value.push_back(Registers[Index * W.Size + Lane] >> 16 * Data.IsHigh);
      if (uint8_t *To = Lanes.find(Lane, Skip, Shape.Size))
        Lanes.store(To, Value.data(), Shape.Size);
    });
  }
  Lanes.issue({});
}

void Atomic::operator()(Wave &W) const {
  Accesses Lanes(W, Mode, /*IsWrite=*/true);
  LaneValues Given = W.read(Data), Wanted = W.read(Expected), Old = {};
  forEachLane(W.exec(), [&](unsigned Lane) {
    uint8_t *Place = Lanes.find(Lane, 0, Size, Size);
    if (!Place)
      return;
    std::memcpy(&Old[Lane], Place, Size);
    uint64_t New = Given[Lane];
    if (Combine)
      New = Combine->Compute({Old[Lane], New}, /*Clamp=*/false).Value;
    if (!Expected.isRegister() || Old[Lane] == Wanted[Lane])
      Lanes.store(Place, &New, Size);
  });
  if (Result.isRegister())
    W.write(Result, Old, W.exec(), Lanes.order());
  Lanes.issue(Result);
}

/// There are no caches, so there is nothing for these to choose.
static void takeCachePolicy(Statement &S) {
  for (StringRef Name :
       {"glc", "slc", "dlc", "scc", "sc0", "sc1", "nt", "nv", "th", "scope"})
    S.take(Name);
}

/// The vector address is operand \p At, and the scalar ones start at \p Rest.
static Addressing takeAddress(Statement &S, Segment Kind, unsigned At,
                              unsigned Rest, unsigned Size) {
  Addressing Mode = {Kind, S[At]};
  if (Kind == Segment::Buffer) {
    Mode.Resource = S[Rest++];
    S.take("offen");
  }
  if (Kind != Segment::DS)
    Mode.Scalar = S[Rest];
  Mode.Offset = S.takeNumber("offset").value_or(0);
  if (S.takeFlag("scale_offset"))
    Mode.Scale = Size;
  takeCachePolicy(S);
  return Mode;
}

static Action bindTransfer(Statement &S, Segment Kind, bool IsStore,
                           bool IsPair, bool IsStrided, Words Rest) {
  IsPair |= Rest.take({"2addr"});
  IsStrided |= Rest.take({"stride64"});
  bool IsHalf = Rest.take({"d16"}), IsHigh = Rest.take({"hi"});
  Format Shape = parseFormat(Rest.takeFirst());
  if (!Shape.Size || !Rest.empty())
    return nullptr;

  unsigned DataAt = IsStore && Kind != Segment::Buffer;
  Transfer T = {takeAddress(S, Kind, !DataAt, 2, Shape.Size), Shape};
  Operand Data = S[DataAt];
  Data.IsHalf = IsHalf || (IsStore && Shape.Size <= 2);
  Data.IsHigh = IsHigh;
  T.Result = Data;
  if (!IsPair)
    T.Parts.push_back({Data, 0});
  unsigned Stride = Shape.Size * (IsStrided ? 64 : 1), Count = Shape.Size / 4;
  for (unsigned Index : seq(IsPair ? 2 : 0))
    T.Parts.push_back(
        {IsStore ? S[1 + Index] : Data.slice(Index * Count, Count),
         unsigned(Stride *
                  S.takeNumber(Index ? "offset1" : "offset0").value_or(0))});
  return [T, IsStore](Wave &W) { IsStore ? T.store(W) : T.load(W); };
}

static Action bindAtomic(Statement &S, Segment Kind, StringRef Name,
                         Words Rest) {
  bool IsDS = Kind == Segment::DS;
  bool Returns = IsDS ? Rest.take({"rtn"}) : S[2].Kind == Operand::Vector;
  // Before gfx11, the name has the sign, and `x2` means 64 bits.
  StringRef Suffix = Rest.takeFirst();
  bool IsSigned = Suffix.starts_with('i') || Name == "smin" || Name == "smax";
  if (Name.ends_with("min") || Name.ends_with("max"))
    Name = Name.take_back(3);
  unsigned Size = Suffix.empty()   ? 4
                  : Suffix == "x2" ? 8
                                   : parseFormat(Suffix).Size;
  if (!Size || !Rest.empty())
    return nullptr;

  Atomic A = {{}, Size, nullptr, Returns ? S[0] : Operand(), S[Returns + 1]};
  if (Name == "cmpswap") {
    A.Expected = A.Data.slice(Size / 4, Size / 4);
    A.Data.Count = Size / 4;
  } else if (Name == "cmpstore" || Name == "cmpst") {
    A.Expected = S[Returns + 2];
    if (Name == "cmpst")
      std::swap(A.Data, A.Expected);
  } else if (!is_contained({"swap", "storexchg", "wrxchg"}, Name)) {
    bool IsBitwise = is_contained({"and", "or", "xor"}, Name);
    A.Combine = getMeanings().find(Name +
                                   (IsBitwise  ? "_b"
                                    : IsSigned ? "_i"
                                               : "_u") +
                                   Twine(8 * Size));
    if (!A.Combine || A.Combine->Parameters.size() != 2)
      return nullptr;
  }
  A.Mode = takeAddress(S, Kind, Returns, Returns + 2, Size);
  return A;
}

static Action bindScalarLoad(Statement &S, Format Shape) {
  if (!Shape.Size)
    return nullptr;
  int64_t Offset = S.takeNumber("offset").value_or(0);
  unsigned Scale = S.takeFlag("scale_offset") ? Shape.Size : 1;
  takeCachePolicy(S);
  return [=, To = S[0], Base = S[1], Index = S[2]](Wave &W) {
    // The hardware drops the low bits.
    uint64_t Address =
        alignDown(W.readScalar(Base) + W.readScalar(Index) * Scale + Offset,
                  std::min(Shape.Size, 4U));
    const uint8_t *From = W.GPU.Memory.find(Address, Shape.Size);
    if (!From)
      return W.fault("invalid read of " + Twine(Shape.Size) + " bytes at 0x" +
                     utohexstr(Address, /*LowerCase=*/true) +
                     " in global memory,");
    for (auto [Index, Word] : enumerate(W.scalars(To)))
      Word = readWord(From + 4 * Index, Shape);
    W.InFlight.issue(ScalarLoads, To);
  };
}

static Action bindCacheControl(Statement &S, StringRef Name) {
  takeCachePolicy(S);
  if (Name == "wb" || Name == "wbl2")
    return [](Wave &W) {
      W.WriteBack = W.InFlight.issue(getStoreQueue(W.GPU.machine()));
    };
  if (Name == "gl0" || Name == "gl1")
    return [](Wave &) {};
  return [](Wave &W) { W.InFlight.issue(Loads); };
}

Action bindMemoryAccess(Statement &S) {
  if (StringRef Name = S.Mnemonic; Name.consume_front("s_load_"))
    return bindScalarLoad(S, parseFormat(Name));
  Words Rest(S.Mnemonic);
  auto Kind = StringSwitch<std::optional<Segment>>(Rest.takeFirst())
                  .Case("flat", Segment::Flat)
                  .Case("global", Segment::Global)
                  .Case("scratch", Segment::Scratch)
                  .Case("buffer", Segment::Buffer)
                  .Case("ds", Segment::DS)
                  .Default(std::nullopt);
  if (!Kind)
    return nullptr;

  StringRef Name = Rest.takeFirst();
  if (is_contained({"wb", "wbl2", "wbinvl1", "inv", "invl2", "gl0", "gl1"},
                   Name))
    return bindCacheControl(S, Name);
  if (Name == "atomic" && Kind != Segment::Buffer) {
    Name = Rest.takeFirst();
    return bindAtomic(S, *Kind, Name, Rest);
  }
  bool IsStrided = Name.consume_back("st64"), IsPair = Name.consume_back("2");
  bool IsStore = Name == "store" || Name == "write";
  if (IsStore || Name == "load" || Name == "read")
    return bindTransfer(S, *Kind, IsStore, IsPair, IsStrided, Rest);
  return Kind == Segment::DS && !IsPair ? bindAtomic(S, *Kind, Name, Rest)
                                        : nullptr;
}

} // namespace ptx2ir::emu
