//===- FloatMeanings.cpp - Floating-point arithmetic ----------------------===//
//
// Where the hardware only approximates, the result here is the host's, which is
// closer. The host also picks the NaN that arithmetic gives.
//
//===----------------------------------------------------------------------===//

#include "Meaning.h"

#include "llvm/ADT/APFloat.h"

#include <cmath>

using namespace llvm;

namespace ptx2ir::emu {

template <typename T> static const fltSemantics &semantics() {
  return sizeof(T) == 2   ? APFloat::IEEEhalf()
         : sizeof(T) == 4 ? APFloat::IEEEsingle()
                          : APFloat::IEEEdouble();
}

template <typename T> static APFloat describe(T A) {
  return APFloat(semantics<T>(), APInt(8 * sizeof(T), toBits(A)));
}

template <typename T>
static T narrow(APFloat A,
                RoundingMode Rounding = APFloat::rmNearestTiesToEven) {
  bool IsInexact;
  A.convert(semantics<T>(), Rounding, &IsInexact);
  return fromBits<T>(A.bitcastToAPInt().getZExtValue());
}

/// Holds T, and for halves the exact result of a fused multiply-add too.
template <typename T>
using Host = std::conditional_t<sizeof(T) == 4, float, double>;

template <typename T> static bool isNaN(T A) { return std::isnan(Host<T>(A)); }
template <typename T> static bool isSignaling(T A) {
  return isNaN(A) && describe(A).isSignaling();
}
template <typename T> static T quiet(T A) {
  return narrow<T>(describe(A).makeQuiet());
}

/// Some operations on floats flush subnormals whatever the mode is.
template <typename T> static T flush(T A) {
  if constexpr (sizeof(T) == 4)
    if (std::fpclassify(A) == FP_SUBNORMAL)
      return std::copysign(0.0F, A);
  return A;
}

template <typename T> static T approximate(double (*Function)(double), T A) {
  return flush(T(Function(flush(A))));
}

/// Which NaN operands a minimum or a maximum gives rather than ignores.
enum class Keeps { Signaling, None, All };

template <typename T> static T choose(T A, T B, bool Greatest, Setting NaNs) {
  for (T Each : {A, B})
    if (Keeps(NaNs) == Keeps::All
            ? isNaN(Each)
            : Keeps(NaNs) == Keeps::Signaling && isSignaling(Each))
      return quiet(Each);
  if (isNaN(A) || isNaN(B))
    return !isNaN(B) ? B : isNaN(A) ? quiet(A) : A;
  bool IsLess = A < B || (A == B && std::signbit(Host<T>(A)));
  return IsLess == Greatest ? B : A;
}
template <typename T> static T min(T A, T B, Setting NaNs) {
  return choose(A, B, false, NaNs);
}
template <typename T> static T max(T A, T B, Setting NaNs) {
  return choose(A, B, true, NaNs);
}

template <typename T> static void addMinMax(MeaningTable &Table) {
  const struct {
    Keeps NaNs;
    std::string Min, Max, End;
  } Families[] = {{Keeps::Signaling, "min", "max", "_#"},
                  {Keeps::None, "min", "max", "_num_#"},
                  {Keeps::All, "minimum", "maximum", "_#"}};
  for (const auto &[NaNs, Min, Max, End] : Families) {
    auto Add = [&](const std::string &Name, auto Function) {
      Table.add(Name + End, Function, unsigned(NaNs));
    };
    Add(Min, [](T A, T B, Setting S) { return min(A, B, S); });
    Add(Max, [](T A, T B, Setting S) { return max(A, B, S); });
    Add(Min + "3",
        [](T A, T B, T C, Setting S) { return min(min(A, B, S), C, S); });
    Add(Max + "3",
        [](T A, T B, T C, Setting S) { return max(max(A, B, S), C, S); });
    Add(Min + Max,
        [](T A, T B, T C, Setting S) { return max(min(A, B, S), C, S); });
    Add(Max + Min,
        [](T A, T B, T C, Setting S) { return min(max(A, B, S), C, S); });
    if (NaNs == Keeps::All)
      continue;
    Add("med3", [](T A, T B, T C, Setting S) {
      if (isNaN(A) || isNaN(B) || isNaN(C))
        return min(min(A, B, S), C, S);
      T Top = max(max(A, B, S), C, S);
      return Top == A ? max(B, C, S) : max(A, Top == B ? C : B, S);
    });
  }
}

//===----------------------------------------------------------------------===//
// Division
//
// It is Newton's method between three helpers. AMD's pseudocode gives their
// cases, but its factors don't cancel as printed; these are the ones that do.
//===----------------------------------------------------------------------===//

template <typename T> constexpr int DivisionScale = sizeof(T) == 4 ? 64 : 128;

template <typename T> static int exponentField(T A) {
  constexpr int Fraction = std::numeric_limits<T>::digits - 1;
  return toBits(std::abs(A)) >> Fraction;
}

/// \p X is the numerator or the denominator. The flag says that only one of the
/// two is scaled.
template <typename T> static Flagged<T> scaleForDivision(T X, T Den, T Num) {
  using Limits = std::numeric_limits<T>;
  constexpr int Scale = DivisionScale<T>, Far = sizeof(T) == 4 ? 96 : 768;
  auto Only = [&](T Which, int By) {
    return Flagged<T>{X == Which ? std::ldexp(X, By) : X, true};
  };
  auto Both = [&](int By) { return Flagged<T>{std::ldexp(X, By), false}; };
  if (Den == 0 || Num == 0)
    return {Limits::quiet_NaN(), false};
  if (exponentField(Num) - exponentField(Den) >= Far)
    return Only(Den, Scale);
  if (exponentField(Den) == 0)
    return Both(Scale);
  bool IsTiny = std::abs(Num / Den) <= Limits::min();
  if (std::abs(1 / Den) < Limits::min())
    return IsTiny ? Only(Den, -Scale) : Both(-Scale);
  if (IsTiny)
    return Only(Num, Scale);
  return Both(exponentField(Num) <= Limits::digits ? Scale : 0);
}

/// The last step, which undoes the scaling before it rounds.
template <typename T> static T finishDivision(T A, T B, T C, bool IsScaled) {
  if (!IsScaled)
    return std::fma(A, B, C);
  auto Widen = [](T X) {
    APFloat Wide(X);
    bool IsInexact;
    Wide.convert(APFloat::IEEEquad(), APFloat::rmNearestTiesToEven, &IsInexact);
    return Wide;
  };
  APFloat Sum = Widen(A);
  // Rounding to odd keeps the second rounding right.
  if (Sum.fusedMultiplyAdd(Widen(B), Widen(C), APFloat::rmTowardZero) &
      APFloat::opInexact)
    Sum = APFloat(APFloat::IEEEquad(), Sum.bitcastToAPInt() | 1);
  int By = std::abs(C) >= 1 ? DivisionScale<T> : -DivisionScale<T>;
  return narrow<T>(scalbn(Sum, By, APFloat::rmNearestTiesToEven));
}

template <typename T> static T fixQuotient(T Quotient, T Den, T Num) {
  double Q = Quotient, D = Den, N = Num;
  if (!std::isfinite(D) || !std::isfinite(N) || D == 0 || N == 0)
    return N / D;
  // Newton's method goes wrong only when the quotient is out of range.
  bool Underflows = std::ilogb(N) - std::ilogb(D) <
                    APFloat::semanticsMinExponent(semantics<T>()) -
                        int(APFloat::semanticsPrecision(semantics<T>()));
  double Size = Underflows ? 0 : std::isfinite(Q) ? std::abs(Q) : INFINITY;
  return std::signbit(D) == std::signbit(N) ? Size : -Size;
}

//===----------------------------------------------------------------------===//
// The tables
//===----------------------------------------------------------------------===//

template <typename T> static void addArithmetic(MeaningTable &Table) {
  using H = Host<T>;
  using Exponent = std::conditional_t<sizeof(T) == 2, int16_t, int32_t>;
  using Mask = std::make_unsigned_t<Exponent>;
  Table.Suffix = Type::of<T>().suffix();
  Table.add("add_#", [](T A, T B) { return T(H(A) + H(B)); });
  Table.add("sub_#", [](T A, T B) { return T(H(A) - H(B)); });
  Table.add("mul_#", [](T A, T B) { return T(H(A) * H(B)); });
  Table.add("fma_# fmac_# fmaak_# fmamk_#",
            [](T A, T B, T C) { return T(std::fma(H(A), H(B), H(C))); });
  Table.add("trunc_#", [](T A) { return T(std::trunc(H(A))); });
  Table.add("floor_#", [](T A) { return T(std::floor(H(A))); });
  Table.add("ceil_#", [](T A) { return T(std::ceil(H(A))); });
  Table.add("rndne_#", [](T A) { return T(std::nearbyint(H(A))); });
  Table.add("ldexp_#", [](T A, Exponent N) { return T(std::ldexp(H(A), N)); });
  Table.add("frexp_mant_#", [](T A) {
    int N;
    return T(std::frexp(H(A), &N));
  });
  Table.add(sizeof(T) == 2 ? "frexp_exp_i16_#" : "frexp_exp_i32_#", [](T A) {
    return Exponent(std::isfinite(H(A)) && A != 0 ? std::ilogb(H(A)) + 1 : 0);
  });
  Table.add("rcp_# rcp_iflag_#",
            [](T A) { return approximate([](double X) { return 1 / X; }, A); });
  Table.add("rsq_#", [](T A) {
    return approximate([](double X) { return 1 / std::sqrt(X); }, A);
  });
  Table.add("sqrt_#", [](T A) { return approximate(std::sqrt, A); });
  Table.add("exp_#", [](T A) { return approximate(std::exp2, A); });
  Table.add("log_#", [](T A) { return approximate(std::log2, A); });
  Table.add("div_fixup_#",
            [](T Q, T Den, T Num) { return fixQuotient(Q, Den, Num); });
  if constexpr (sizeof(T) > 2) {
    Table.add("div_scale_#",
              [](T X, T Den, T Num) { return scaleForDivision(X, Den, Num); });
    Table.add("div_fmas_#", [](T A, T B, T C, bool IsScaled) {
      return finishDivision(A, B, C, IsScaled);
    });
  }
  // LLVM numbers the classes as AMD does.
  Table.add("cmp_class_#", [](T A, Mask Classes) {
    return bool(unsigned(describe(A).classify()) & Classes);
  });
  addComparisons<T>(Table,
                    {"cmp_f_#", "cmp_lt_#", "cmp_eq_#", "cmp_le_#", "cmp_gt_#",
                     "cmp_lg_#", "cmp_ge_#", "cmp_o_#", "cmp_u_#", "cmp_nge_#",
                     "cmp_nlg_#", "cmp_ngt_#", "cmp_nle_#", "cmp_neq_#",
                     "cmp_nlt_#", "cmp_t_# cmp_tru_#"});
  addMinMax<T>(Table);
}

template <typename Float, typename Integer>
static void addIntegerConversions(MeaningTable &Table) {
  std::string F = Type::of<Float>().suffix(), I = Type::of<Integer>().suffix();
  Table.add("cvt_" + F + "_" + I, [](Integer A) { return Float(A); });
  Table.add("cvt_" + I + "_" + F, [](Float A) {
    using Limits = std::numeric_limits<Integer>;
    return Integer(
        isNaN(A) ? 0 : std::clamp<double>(A, Limits::min(), Limits::max()));
  });
}

static uint32_t pack(Half Low, Half High) {
  return toBits(High) << 16 | toBits(Low);
}

static uint32_t toBrainFloat(float A) {
  APFloat Value(A);
  bool IsInexact;
  Value.convert(APFloat::BFloat(), APFloat::rmNearestTiesToEven, &IsInexact);
  return Value.bitcastToAPInt().getZExtValue();
}

static void addConversions(MeaningTable &Table) {
  addIntegerConversions<Half, int16_t>(Table);
  addIntegerConversions<Half, uint16_t>(Table);
  addIntegerConversions<float, int32_t>(Table);
  addIntegerConversions<float, uint32_t>(Table);
  addIntegerConversions<double, int32_t>(Table);
  addIntegerConversions<double, uint32_t>(Table);
  Table.add("cvt_f16_f32", [](float A) { return Half(A); });
  Table.add("cvt_f32_f16", [](Half A) { return float(A); });
  Table.add("cvt_hi_f32_f16",
            [](uint32_t A) { return float(fromBits<Half>(A >> 16)); });
  Table.add("cvt_f32_f64", [](double A) { return float(A); });
  Table.add("cvt_f64_f32", [](float A) { return double(A); });
  for (unsigned Byte : seq(4)) {
    Table.Suffix = std::to_string(Byte);
    Table.add(
        "cvt_f32_ubyte#",
        [](uint32_t A, Setting N) {
          return float(uint8_t(A >> 8 * unsigned(N)));
        },
        Byte);
  }
  Table.add("pack_b32_f16", [](Half A, Half B) { return pack(A, B); });
  Table.add("cvt_pk_f16_f32", [](float A, float B) { return pack(A, B); });
  Table.add("cvt_pkrtz_f16_f32 cvt_pk_rtz_f16_f32", [](float A, float B) {
    return pack(narrow<Half>(APFloat(A), APFloat::rmTowardZero),
                narrow<Half>(APFloat(B), APFloat::rmTowardZero));
  });
  Table.add("cvt_pk_bf16_f32", [](float A, float B) {
    return toBrainFloat(B) << 16 | toBrainFloat(A);
  });
}

void addFloatMeanings(MeaningTable &Table) {
  addArithmetic<Half>(Table);
  addArithmetic<float>(Table);
  addArithmetic<double>(Table);
  addConversions(Table);
  Table.add("mad_f32 mac_f32 madak_f32 madmk_f32",
            [](float A, float B, float C) {
              return flush(flush(flush(A) * flush(B)) + flush(C));
            });
  // Any source of these may be widened from 16 bits first.
  Table.add("fma_mix_f32 fma_mix_f32_bf16",
            [](float A, float B, float C) { return std::fma(A, B, C); });
  Table.add("fma_mixlo_f16 fma_mixhi_f16",
            [](float A, float B, float C) { return Half(std::fma(A, B, C)); });
}

} // namespace ptx2ir::emu
