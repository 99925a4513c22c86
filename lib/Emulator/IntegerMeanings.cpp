//===- IntegerMeanings.cpp - Arithmetic on integers and bits --------------===//

#include "Meaning.h"

using namespace llvm;

namespace ptx2ir::emu {

using U16 = uint16_t;
using U32 = uint32_t;
using U64 = uint64_t;
using I16 = int16_t;
using I32 = int32_t;
using I64 = int64_t;

template <typename T> constexpr unsigned Width = 8 * sizeof(T);

/// A field that passes the top is filled as a shift fills it.
template <typename T> static T extract(T From, unsigned Start, unsigned Size) {
  From >>= Start % Width<T>;
  if (Size == 0 || Size >= Width<T>)
    return Size ? From : 0;
  return std::is_signed_v<T> ? SignExtend64(From, Size)
                             : From & maskTrailingOnes<U64>(Size);
}

/// The sum of the products of \p A's and \p B's parts of \p Size bits.
static Int128 dot(U32 A, U32 B, unsigned Size, bool SignedA, bool SignedB) {
  auto Part = [&](U32 Word, unsigned Start, bool IsSigned) -> I64 {
    return IsSigned ? I64(extract<I32>(Word, Start, Size))
                    : I64(extract(Word, Start, Size));
  };
  Int128 Sum = 0;
  for (unsigned Start = 0; Start < 32; Start += Size)
    Sum += Part(A, Start, SignedA) * Part(B, Start, SignedB);
  return Sum;
}

template <typename T> static T saturate(I64 Value) {
  return std::clamp<I64>(Value, std::numeric_limits<T>::min(),
                         std::numeric_limits<T>::max());
}

static U32 pack(U16 Low, U16 High) { return U32(High) << 16 | Low; }

template <typename T> static void addArithmetic(MeaningTable &Table) {
  using R = Exact<T>;
  Table.Suffix = Type::of<T>().suffix();
  Table.add("add_# addk_#", [](T A, T B) { return R{Int128(A) + B}; });
  Table.add("sub_#", [](T A, T B) { return R{Int128(A) - B}; });
  Table.add("mul_# mul_lo_# mulk_#", [](T A, T B) { return T(U64(A) * B); });
  Table.add("min_#",
            [](T A, T B) { return Flagged<T>{std::min(A, B), A < B}; });
  Table.add("max_#",
            [](T A, T B) { return Flagged<T>{std::max(A, B), A >= B}; });
  addComparisons<T>(Table,
                    {"cmp_f_#", "cmp_lt_#", "cmp_eq_#", "cmp_le_#", "cmp_gt_#",
                     "cmp_ne_# cmp_lg_#", "cmp_ge_#", "cmp_t_#"});
  Table.add("s_bfe_#", [](T A, U32 Field) {
    return extract(A, Field, Field >> 16 & 127);
  });
  if constexpr (std::is_signed_v<T>) {
    Table.add("ashr_#",
              [](T A, std::conditional_t<Width<T> == 16, U16, U32> N) {
                return T(A >> N % Width<T>);
              });
  } else {
    Table.add("inc_#", [](T A, T Last) { return T(A >= Last ? 0 : A + 1); });
    Table.add("dec_#",
              [](T A, T Last) { return T(!A || A > Last ? Last : A - 1); });
  }
  if constexpr (Width<T> < 64) {
    Table.add("mad_# mad_legacy_#",
              [](T A, T B, T C) { return R{Int128(A) * B + C}; });
    Table.add("min3_#", [](T A, T B, T C) { return std::min({A, B, C}); });
    Table.add("max3_#", [](T A, T B, T C) { return std::max({A, B, C}); });
    Table.add("minmax_#",
              [](T A, T B, T C) { return std::max(std::min(A, B), C); });
    Table.add("maxmin_#",
              [](T A, T B, T C) { return std::min(std::max(A, B), C); });
    Table.add("med3_#", [](T A, T B, T C) {
      return std::clamp(C, std::min(A, B), std::max(A, B));
    });
    Table.add("add_min_#", [](T A, T B, T C) {
      return std::min(saturate<T>(I64(A) + B), C);
    });
    Table.add("add_max_#", [](T A, T B, T C) {
      return std::max(saturate<T>(I64(A) + B), C);
    });
  }
}

/// T is U32 or I32.
template <typename T> static void addProducts(MeaningTable &Table) {
  using Long = std::conditional_t<std::is_signed_v<T>, I64, U64>;
  using Short = std::conditional_t<std::is_signed_v<T>, I16, U16>;
  using R = Exact<T>;
  static constexpr bool IsSigned = std::is_signed_v<T>;
  static constexpr auto Multiply24 = [](T A, T B) {
    return I64(extract(A, 0, 24)) * extract(B, 0, 24);
  };
  Table.Suffix = IsSigned ? "i" : "u";
  Table.add("mul_hi_#32", [](T A, T B) { return T(Long(A) * B >> 32); });
  Table.add("mul_#32_#24", [](T A, T B) { return R{Multiply24(A, B)}; });
  Table.add("mul_hi_#32_#24",
            [](T A, T B) { return T(Multiply24(A, B) >> 32); });
  Table.add("mad_#32_#24",
            [](T A, T B, T C) { return R{Multiply24(A, B) + C}; });
  Table.add("mad_#32_#16",
            [](Short A, Short B, T C) { return R{I64(A) * B + C}; });
  // The flag is the result's 65th bit.
  Table.add("mad_#64_#32", [](T A, T B, Long C) {
    Int128 Sum = Int128(A) * B + C;
    return Flagged<Long>{Long(Sum), bool(Sum >> 64 & 1)};
  });
  Table.add("dot2_#32_#16 dot2c_#32_#16", [](U32 A, U32 B, T C) {
    return R{dot(A, B, 16, IsSigned, IsSigned) + C};
  });
  Table.add("dot4_#32_#8 dot4c_#32_#8", [](U32 A, U32 B, T C) {
    return R{dot(A, B, 8, IsSigned, IsSigned) + C};
  });
  Table.add("dot8_#32_#4 dot8c_#32_#4", [](U32 A, U32 B, T C) {
    return R{dot(A, B, 4, IsSigned, IsSigned) + C};
  });
  Table.add("v_bfe_#32", [](T A, U32 Start, U32 Size) {
    return extract(A, Start, Size % 32);
  });
  Table.add("cvt_pk_#16_#32", [](T A, T B) {
    return pack(saturate<Short>(A), saturate<Short>(B));
  });
}

template <typename T> static U32 leadingZeros(T A) {
  return A ? countl_zero(A) : -1;
}

template <typename T> static void addBitwise(MeaningTable &Table) {
  using Amount = std::conditional_t<Width<T> == 16, U16, U32>;
  static constexpr auto Bit = [](U32 N) { return T(1) << N % Width<T>; };
  Table.Suffix = std::to_string(Width<T>);
  Table.add("mov_b# movk_i# movrels_b# movreld_b# accvgpr_read_b# "
            "accvgpr_write_b# accvgpr_mov_b#",
            [](T A) { return A; });
  Table.add("cndmask_b#", [](T A, T B, bool Second) { return Second ? B : A; });
  Table.add("cselect_b# cmov_b# cmovk_i#",
            [](T A, T B, bool First) { return First ? A : B; });
  Table.add("not_b#", [](T A) { return T(~A); });
  Table.add("and_b#", [](T A, T B) { return T(A & B); });
  Table.add("or_b#", [](T A, T B) { return T(A | B); });
  Table.add("xor_b#", [](T A, T B) { return T(A ^ B); });
  Table.add("nand_b#", [](T A, T B) { return T(~(A & B)); });
  Table.add("nor_b#", [](T A, T B) { return T(~(A | B)); });
  Table.add("xnor_b#", [](T A, T B) { return T(~(A ^ B)); });
  Table.add("andn1_b# and_not0_b#", [](T A, T B) { return T(~A & B); });
  Table.add("andn2_b# and_not1_b#", [](T A, T B) { return T(A & ~B); });
  Table.add("orn1_b# or_not0_b#", [](T A, T B) { return T(~A | B); });
  Table.add("orn2_b# or_not1_b#", [](T A, T B) { return T(A | ~B); });
  Table.add("bitop3_b#", [](T A, T B, T C, Setting Truth) {
    T Result = 0;
    for (unsigned Row : seq(8))
      if (unsigned(Truth) >> Row & 1)
        Result |= (Row & 4 ? A : ~A) & (Row & 2 ? B : ~B) & (Row & 1 ? C : ~C);
    return Result;
  });
  Table.add("bitop2_b#", [](T A, T B, Setting Truth) {
    T Result = 0;
    for (unsigned Row : {0, 2, 4, 6})
      if (unsigned(Truth) >> Row & 1)
        Result |= (Row & 4 ? A : ~A) & (Row & 2 ? B : ~B);
    return Result;
  });
  Table.add("lshl_b#", [](T A, Amount N) { return T(A << N % Width<T>); });
  Table.add("lshr_b#", [](T A, Amount N) { return T(A >> N % Width<T>); });
  if constexpr (Width<T> > 16) {
    Table.add("bfm_b#", [](U32 Size, U32 Start) {
      return T((Bit(Size) - 1) * Bit(Start));
    });
    Table.add("brev_b# bfrev_b#", [](T A) { return reverseBits(A); });
    Table.add("bitset0_b#", [](U32 N, T A) { return A & ~Bit(N); });
    Table.add("bitset1_b#", [](U32 N, T A) { return A | Bit(N); });
    Table.add("bitcmp0_b#", [](T A, U32 N) { return !(A & Bit(N)); });
    Table.add("bitcmp1_b#", [](T A, U32 N) { return bool(A & Bit(N)); });
    Table.add("bcnt0_i32_b#", [](T A) { return U32(popcount(T(~A))); });
    Table.add("bcnt1_i32_b#", [](T A) { return U32(popcount(A)); });
    Table.add("ctz_i32_b# ff1_i32_b# ffbl_b#",
              [](T A) { return U32(A ? countr_zero(A) : -1); });
    Table.add("clz_i32_u# flbit_i32_b# ffbh_u#",
              [](T A) { return leadingZeros(A); });
    Table.add(Width<T> == 32 ? "cls_i32 flbit_i32 ffbh_i32"
                             : "cls_i32_i64 flbit_i32_i64",
              [](T A) { return leadingZeros(A & Bit(-1) ? ~A : A); });
  }
}

static U32 permuteBytes(U32 High, U32 Low, U32 Selectors) {
  U64 Pool = Make_64(High, Low);
  U32 Result = 0;
  for (unsigned Start : {0, 8, 16, 24}) {
    U32 Pick = extract(Selectors, Start, 8);
    // 8 to 11 spread the sign of a 16-bit part.
    uint8_t Byte = Pick < 8    ? Pool >> 8 * Pick
                   : Pick < 12 ? extract<I64>(Pool, 16 * (Pick - 8) + 15, 1)
                               : -(Pick > 12);
    Result |= U32(Byte) << Start;
  }
  return Result;
}

static void addWordOperations(MeaningTable &Table) {
  using R = Exact<U32>;
  Table.add("addc_u32 add_ci_u32",
            [](U32 A, U32 B, bool Carry) { return R{I64(A) + B + Carry}; });
  Table.add("subb_u32 sub_ci_u32",
            [](U32 A, U32 B, bool Borrow) { return R{I64(A) - B - Borrow}; });
  Table.add("abs_i32", [](I32 A) { return U32(std::abs(I64(A))); });
  Table.add("absdiff_i32",
            [](U32 A, U32 B) { return U32(std::abs(I64(I32(A - B)))); });
  Table.add("sad_u32",
            [](U32 A, U32 B, U32 C) { return R{std::abs(I64(A) - B) + C}; });
  Table.add("add3_u32", [](U32 A, U32 B, U32 C) { return A + B + C; });
  Table.add("or3_b32", [](U32 A, U32 B, U32 C) { return A | B | C; });
  Table.add("xor3_b32", [](U32 A, U32 B, U32 C) { return A ^ B ^ C; });
  Table.add("and_or_b32", [](U32 A, U32 B, U32 C) { return (A & B) | C; });
  Table.add("xad_u32", [](U32 A, U32 B, U32 C) { return (A ^ B) + C; });
  Table.add("add_lshl_u32",
            [](U32 A, U32 B, U32 N) { return (A + B) << N % 32; });
  Table.add("lshl_add_u32",
            [](U32 A, U32 N, U32 B) { return (A << N % 32) + B; });
  Table.add("lshl_add_u64",
            [](U64 A, U32 N, U64 B) { return (A << N % 8) + B; });
  Table.add("lshl_or_b32", [](U32 A, U32 N, U32 B) { return A << N % 32 | B; });
  for (unsigned N : seq_inclusive(1, 4)) {
    Table.Suffix = std::to_string(N);
    Table.add(
        "lshl#_add_u32",
        [](U32 A, U32 B, Setting By) {
          return R{(I64(A) << unsigned(By)) + B};
        },
        N);
  }
  Table.add("bfi_b32",
            [](U32 Mask, U32 A, U32 B) { return (Mask & A) | (~Mask & B); });
  Table.add("alignbit_b32",
            [](U32 A, U32 B, U32 N) { return U32(Make_64(A, B) >> N % 32); });
  Table.add("alignbyte_b32", [](U32 A, U32 B, U32 N) {
    return U32(Make_64(A, B) >> N % 4 * 8);
  });
  Table.add("perm_b32",
            [](U32 A, U32 B, U32 Picks) { return permuteBytes(A, B, Picks); });
  Table.add("bcnt_u32_b32", [](U32 A, U32 B) { return popcount(A) + B; });
  Table.add("sext_i32_i8", [](U32 A) { return I32(int8_t(A)); });
  Table.add("sext_i32_i16 cvt_i32_i16", [](I16 A) { return I32(A); });
  Table.add("cvt_u32_u16", [](U16 A) { return U32(A); });
  Table.add("pack_ll_b32_b16", [](U32 A, U32 B) { return pack(A, B); });
  Table.add("pack_lh_b32_b16", [](U32 A, U32 B) { return pack(A, B >> 16); });
  Table.add("pack_hl_b32_b16", [](U32 A, U32 B) { return pack(A >> 16, B); });
  Table.add("pack_hh_b32_b16",
            [](U32 A, U32 B) { return pack(A >> 16, B >> 16); });
  Table.add("sat_pk_u8_i16", [](U32 A) {
    return U16(saturate<uint8_t>(I16(A >> 16)) << 8 |
               saturate<uint8_t>(I16(A)));
  });
  Table.add("ashr_pk_i8_i32", [](I32 A, I32 B, U32 N) {
    return U16(uint8_t(saturate<int8_t>(B >> N % 32)) << 8 |
               uint8_t(saturate<int8_t>(A >> N % 32)));
  });
  Table.add("ashr_pk_u8_i32", [](I32 A, I32 B, U32 N) {
    return U16(saturate<uint8_t>(B >> N % 32) << 8 |
               saturate<uint8_t>(A >> N % 32));
  });
  Table.add("dot4_i32_iu8", [](U32 A, U32 B, I32 C, Setting Signs) {
    return Exact<I32>{dot(A, B, 8, unsigned(Signs) & 1, unsigned(Signs) & 2) +
                      C};
  });
}

void addIntegerMeanings(MeaningTable &Table) {
  addArithmetic<U16>(Table);
  addArithmetic<I16>(Table);
  addArithmetic<U32>(Table);
  addArithmetic<I32>(Table);
  addArithmetic<U64>(Table);
  addArithmetic<I64>(Table);
  addProducts<U32>(Table);
  addProducts<I32>(Table);
  addBitwise<U16>(Table);
  addBitwise<U32>(Table);
  addBitwise<U64>(Table);
  addWordOperations(Table);
}

} // namespace ptx2ir::emu
