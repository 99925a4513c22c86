//===- Meaning.h - What an operation computes, for one lane ---------------===//
//
// A meaning is a plain function, whose signature gives its operands' types. The
// scalar, vector, packed, dual and atomic forms of an operation all share it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_EMULATOR_MEANING_H
#define PTX2IR_LIB_EMULATOR_MEANING_H

#include "Statement.h"

#include "llvm/ADT/StringMap.h"

namespace ptx2ir::emu {

using Half = _Float16;
__extension__ using Int128 = __int128;

/// An integer result before it is wrapped or clamped to T. Its flag says that
/// it doesn't fit: that is the carry, the borrow or the overflow.
template <typename T> struct Exact {
  Int128 Value;
};
/// A result with a flag of its own.
template <typename T> struct Flagged {
  T Value;
  bool Flag;
};
/// An argument that the instruction's name or a modifier gives.
enum class Setting : unsigned {};

struct Type {
  /// A Flag is a lane's bit of a mask, or SCC.
  enum KindType : uint8_t { Unsigned, Signed, Float, Flag, Fixed } Kind;
  uint8_t Bits;

  template <typename T> static constexpr Type of() {
    if (std::is_same_v<T, bool>)
      return {Flag, 1};
    if (std::is_same_v<T, Setting>)
      return {Fixed, 32};
    if (std::is_integral_v<T>)
      return {std::is_signed_v<T> ? Signed : Unsigned, 8 * sizeof(T)};
    return {Float, 8 * sizeof(T)};
  }
  /// The end of a mnemonic, such as "i32".
  std::string suffix() const { return "uif"[Kind] + std::to_string(Bits); }
  /// \p Op, with a constant turned into this type's bits.
  Operand convert(Operand Op) const;
};

template <typename T> T fromBits(uint64_t Bits) {
  T Value;
  std::memcpy(&Value, &Bits, sizeof Value);
  return Value;
}
template <typename T> uint64_t toBits(T Value) {
  uint64_t Bits = 0;
  std::memcpy(&Bits, &Value, sizeof Value);
  return Bits;
}

struct Meaning {
  static constexpr unsigned MaxArguments = 4;
  using Arguments = std::array<uint64_t, MaxArguments>;

  Flagged<uint64_t> (*Compute)(const Arguments &, bool Clamp);
  Type Result;
  llvm::SmallVector<Type, MaxArguments> Parameters;
  bool CanClamp;
  /// Its Setting, if the name gives it.
  unsigned Default;
};

namespace detail {
template <typename T> struct Returned {
  using Plain = T;
  static constexpr bool CanClamp = Type::of<T>().Kind == Type::Float;
  static Flagged<uint64_t> finish(T Value, bool Clamp) {
    if (Clamp)
      Value = Value > T(1) ? T(1) : Value > T(0) ? Value : T(0);
    return {toBits(Value), Value != T(0)};
  }
};
template <typename T> struct Returned<Exact<T>> {
  using Plain = T;
  static constexpr bool CanClamp = true;
  static Flagged<uint64_t> finish(Exact<T> Wide, bool Clamp) {
    Int128 Fitted =
        std::clamp<Int128>(Wide.Value, std::numeric_limits<T>::min(),
                           std::numeric_limits<T>::max());
    return {toBits(T(Clamp ? Fitted : Wide.Value)), Fitted != Wide.Value};
  }
};
template <typename T> struct Returned<Flagged<T>> {
  using Plain = T;
  static constexpr bool CanClamp = false;
  static Flagged<uint64_t> finish(Flagged<T> Both, bool) {
    return {toBits(Both.Value), Both.Flag};
  }
};

template <typename Lambda, typename R, typename... Ts>
Meaning describe(R (Lambda::*)(Ts...) const, unsigned Default) {
  auto Compute = [](const Meaning::Arguments &Bits, bool Clamp) {
    const uint64_t *Next = Bits.data();
    // Braces evaluate from left to right.
    std::tuple<Ts...> Values{fromBits<Ts>(*Next++)...};
    return Returned<R>::finish(std::apply(Lambda(), Values), Clamp);
  };
  return {Compute,
          Type::of<typename Returned<R>::Plain>(),
          {Type::of<Ts>()...},
          Returned<R>::CanClamp,
          Default};
}
} // namespace detail

/// Meanings by mnemonic, without `s_` or `v_` unless the two differ. Unless a
/// meaning says otherwise, its flag tells that the result is not zero.
class MeaningTable {
public:
  /// \p Names are separated by spaces. In each, `#` stands for \p Suffix.
  template <typename Lambda>
  void add(llvm::StringRef Names, Lambda, unsigned Default = 0) {
    insert(Names, detail::describe(&Lambda::operator(), Default));
  }
  const Meaning *find(const llvm::Twine &Name) const;

  std::string Suffix;

private:
  void insert(llvm::StringRef Names, const Meaning &M);

  llvm::StringMap<Meaning> Meanings;
};

void addIntegerMeanings(MeaningTable &Table);
void addFloatMeanings(MeaningTable &Table);
const MeaningTable &getMeanings();

/// The bits of a comparison's Setting: the outcomes for which it is true.
enum Relation : unsigned { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

/// Adds the comparisons of T, given in the order of their Settings from 0.
template <typename T>
void addComparisons(MeaningTable &Table,
                    llvm::ArrayRef<llvm::StringRef> Names) {
  for (auto [Relations, Name] : llvm::enumerate(Names))
    Table.add(
        Name,
        [](T A, T B, Setting Wanted) -> bool {
          return unsigned(Wanted) & (A < B    ? Less
                                     : A == B ? Equal
                                     : A > B  ? Greater
                                              : Unordered);
        },
        Relations);
}

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_MEANING_H
