//===- Tensor.cpp - What the tests of tensor instructions share -----------===//

#include "Tensor.h"
#include "Pack.h"

#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using llvm::APFloat;
using llvm::ArrayRef;
using llvm::formatv;
using llvm::StringRef;
using namespace ptx2ir::ptx;

namespace ptx2ir::test {

static const llvm::fltSemantics &formatOf(Type Ty) {
  switch (Ty) {
  case Type::F64:
    return APFloat::IEEEdouble();
  case Type::F16:
    return APFloat::IEEEhalf();
  case Type::BF16:
    return APFloat::BFloat();
  case Type::E4M3:
  case Type::UE4M3:
    return APFloat::Float8E4M3FN();
  case Type::E5M2:
    return APFloat::Float8E5M2();
  case Type::E3M2:
    return APFloat::Float6E3M2FN();
  case Type::E2M3:
    return APFloat::Float6E2M3FN();
  case Type::E2M1:
    return APFloat::Float4E2M1FN();
  default:
    return APFloat::IEEEsingle();
  }
}

unsigned codeBits(Type Ty) {
  return Ty == Type::E3M2 || Ty == Type::E2M3 ? 6 : bitWidth(Ty);
}

double decode(Type Ty, uint64_t Code) {
  if (!isFloat(Ty))
    return double(isSigned(Ty) ? llvm::SignExtend64(Code, bitWidth(Ty))
                               : int64_t(Code));
  if (Ty == Type::UE8M0)
    return std::ldexp(1, int(Code) - 127);
  if (Ty == Type::TF32)
    Code &= ~0x1fffU;
  return APFloat(formatOf(Ty), {codeBits(Ty), Code}).convertToDouble();
}

uint64_t encode(Type Ty, double Value) {
  if (!isFloat(Ty))
    return int64_t(Value) & llvm::maskTrailingOnes<uint64_t>(bitWidth(Ty));
  if (Ty == Type::UE8M0)
    return std::isnan(Value) ? 0xff : std::ilogb(Value) + 127;
  APFloat X(Value);
  bool IsInexact = false;
  X.convert(formatOf(Ty), APFloat::rmNearestTiesToEven, &IsInexact);
  EXPECT_FALSE(IsInexact && !X.isNaN())
      << Value << " is no " << spelling(Ty).str();
  return X.bitcastToAPInt().getZExtValue();
}

Bytes pack(Type Ty, ArrayRef<uint64_t> Elements) {
  unsigned Bits = bitWidth(Ty);
  Bytes Data(Elements.size() * Bits / 8);
  for (auto [Index, Element] : llvm::enumerate(Elements))
    for (unsigned Bit = 0; Bit < Bits; Bit += 8)
      Data[(Index * Bits + Bit) / 8] |= Element >> Bit << Index * Bits % 8;
  return Data;
}

TermMap repeat(unsigned First, unsigned Count, double A, double B) {
  TermMap Terms;
  for (unsigned K : llvm::seq(First, First + Count))
    Terms[K] = {A, B};
  return Terms;
}

std::array<Type, 4> operandTypes(const Form &Product) {
  ArrayRef<Type> T = Product.Types;
  if (T.size() == 2)
    return {T[0], Type::F16, Type::F16, T[1]};
  return {T[0], T[1], T[2], T[3]};
}

std::string executeOnRegisters(const Form &F, unsigned Selector) {
  std::string Before, After;
  std::string Text = printInstruction(F, [&](unsigned Index, unsigned Element) {
    const OperandForm &Op = F.Operands[Index];
    if (Op.Kind == OperandKind::Immediate)
      return std::to_string(Selector);
    std::string Name = formatv("%x{0}_{1}", Index, Element);
    unsigned Size = byteSize(Op.Ty);
    Before += formatv(".reg .b{0} {1};\n", 8 * Size, Name);
    std::string &Side = Op.IsDestination ? After : Before;
    Side += formatv("mad.wide.u32 %at, %i, {0}, %p{1};\n",
                    std::max(Op.Count, 1U) * Size, Index);
    Side += formatv(Op.IsDestination ? "st.b{0} [%at+{1}], {2};\n"
                                     : "ld.b{0} {2}, [%at+{1}];\n",
                    8 * Size, Element * Size, Name);
    return Name;
  });
  return Before + Text + "\n" + After;
}

Outcome runText(const Configuration &Config, StringRef Text,
                const KernelLaunch &Launch, LaunchResult &Result,
                std::string &Messages) {
  llvm::raw_string_ostream OS(Messages);
  Diagnostics Diags(OS);
  std::unique_ptr<ptx::Module> Source = readText(Text, "test.ptx", Diags);
  if (!Source)
    return Outcome::Refused;
  BackendContext Context{*Source, *Source->findFunction("k"), Diags,
                         Config.Options};
  Outcome End = Config.Info->Create(Context)->run(Launch, Result);
  if (End == Outcome::Done && Config.Name == "sim" && Source->SM <= TensorSM) {
    StringRef Test =
        testing::UnitTest::GetInstance()->current_test_info()->name();
    meetGpus({"tensor/" + Test.split('/').first.str(), Context, Launch});
  }
  return End;
}

Outcome runText(const Configuration &Config, StringRef Text,
                const KernelLaunch &Launch, Bytes &Output,
                std::string &Messages) {
  LaunchResult Result;
  Outcome End = runText(Config, Text, Launch, Result, Messages);
  if (End == Outcome::Done)
    Output = std::move(Result.Outputs.front());
  return End;
}

std::string wrapInKernel(StringRef Target, StringRef Body, size_t Pointers,
                         StringRef Directives) {
  std::string Parameters, Loads;
  for (size_t N : llvm::seq(Pointers)) {
    Parameters += formatv("{0}.param .u64 p{1}", N ? ", " : "", N);
    Loads += formatv("ld.param.u64 %p{0}, [p{0}];\n", N);
  }
  return formatv(R"(.version 9.0
.target {0}
.address_size 64
.entry k({1}) {2} {{
.reg .b64 %p<8>, %at; .reg .b32 %i, %w, %lane;
mov.u32 %w, %ctaid.x; mov.u32 %lane, %tid.x; mad.lo.u32 %i, %w, 32, %lane;
shr.u32 %w, %i, 5; and.b32 %lane, %i, 31;
{3}{4}}
)",
                 Target, Parameters, Directives, Loads, Body);
}

Bytes runWarps(const Configuration &Config, StringRef Target, StringRef Body,
               unsigned Warps, size_t OutputBytes, ArrayRef<Bytes> Inputs) {
  KernelLaunch Launch{{Warps}, {WarpSize}};
  Launch.Arguments.push_back({KernelArgument::Output, Bytes(OutputBytes)});
  for (const Bytes &Input : Inputs)
    Launch.Arguments.push_back({KernelArgument::Input, Input});
  std::string Text = wrapInKernel(Target, Body, Launch.Arguments.size());
  Bytes Output;
  std::string Messages;
  if (runText(Config, Text, Launch, Output, Messages) != Outcome::Done)
    ADD_FAILURE() << Messages;
  return Output;
}

std::vector<Configuration> getMatrixCoreConfigurations() {
  std::vector<Configuration> All;
  for (std::string Chip : {"gfx1100", "gfx1201", "gfx90a", "gfx942"})
    All.push_back({Chip + "_relaxed",
                   findBackend("amdgpu-emu"),
                   {.Target = {.CPU = Chip, .Relaxed = true}}});
  return All;
}

std::vector<Configuration> chooseConfigurations(ArrayRef<StringRef> Usual) {
  return isLongMode() ? getConfigurations() : findConfigurations(Usual);
}

} // namespace ptx2ir::test
