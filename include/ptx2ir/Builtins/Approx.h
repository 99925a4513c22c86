//===- Approx.h - The .approx instructions --------------------------------===//
//
// Every target without native ones, and the simulator, share this one
// implementation. It is built both as bitcode and, in the library ptx2irApprox,
// for the host.
//
// The caller applies the NaN rule. The f16 and bf16 forms widen the operand,
// and round the result toward zero, except that 2^16 or more is infinite in
// f16.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_BUILTINS_APPROX_H
#define PTX2IR_BUILTINS_APPROX_H

#include <stdint.h>

/// The hardware's bits. docs/exactness.md says how each is known.
namespace ptx2ir::approx {

/// The forms with `.ftz`. They do their own flushing.
namespace ftz {
float rcp(float X);
float sqrt(float X);
float rsqrt(float X);
float ex2(float X);
float lg2(float X);
/// In f64, only the upper word is read, and the result's lower word is 0. These
/// two make their own NaN.
uint32_t rcpUpperWord(uint32_t X);
uint32_t rsqrtUpperWord(uint32_t X);
} // namespace ftz

float rcp(float X);
float sqrt(float X);
float rsqrt(float X);
float ex2(float X);
float lg2(float X);
/// These two are the same with `.ftz`.
float sin(float X);
float cos(float X);
float tanh(float X);
double rsqrtDouble(double X);

/// A part of the others. With the low 17 bits of \p Index as `High * 512 +
/// Low`, this is their square over 2^19, as the hardware has it: less `Low *
/// Low`, and less each product of a bit of High and one of Low that is under
/// 512.
uint32_t square(uint32_t Index);

} // namespace ptx2ir::approx

/// Quicker on a CPU, and only within the ISA's error bounds. For `.ftz` the
/// caller flushes the operands and the result.
namespace ptx2ir::relaxed {

float rcp(float X);
float sqrt(float X);
float rsqrt(float X);
float ex2(float X);
float lg2(float X);
float sin(float X);
float cos(float X);
float tanh(float X);
/// div.approx
float div(float A, float B);
/// div.full
float divFull(float A, float B);
double rsqrtDouble(double X);
/// These three do their own flushing.
float ex2Flushed(float X);
double rcpUpperWord(double X);
double rsqrtUpperWord(double X);

} // namespace ptx2ir::relaxed

#endif // PTX2IR_BUILTINS_APPROX_H
