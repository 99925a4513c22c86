//===- Printer.cpp - A listing of the checked module ----------------------===//

#include "ptx2ir/Sema/Printer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::ptx {

namespace {
class BodyPrinter {
public:
  BodyPrinter(raw_ostream &OS, const Function &F) : OS(OS), F(F) {}

  void print(const Instruction &I);
  void printBody();

private:
  void printName(StringRef Name, unsigned Number);
  void print(const Operand &Op);
  void printAll(StringRef Brackets, ArrayRef<Operand> Elements);
  void printOffset(int64_t Offset);
  void printLabel(uint32_t Target);

  raw_ostream &OS;
  const Function &F;
  /// Of the names of registers and labels. Only printBody() counts them.
  StringMap<unsigned> Counts;
};
} // namespace

void BodyPrinter::printName(StringRef Name, unsigned Number) {
  OS << Name;
  if (Counts.lookup(Name) > 1)
    OS << '#' << Number;
}

void BodyPrinter::printAll(StringRef Brackets, ArrayRef<Operand> Elements) {
  OS << Brackets.front();
  interleaveComma(Elements, OS, [&](const Operand &Op) { print(Op); });
  OS << Brackets.back();
}

void BodyPrinter::printOffset(int64_t Offset) {
  if (Offset)
    OS << (Offset > 0 ? "+" : "") << Offset;
}

void BodyPrinter::printLabel(uint32_t Target) {
  auto Found = partition_point(
      F.Labels, [=](const Label &L) { return L.Target < Target; });
  assert(Found != F.Labels.end() && Found->Target == Target);
  printName(Found->Name, Target);
}

void BodyPrinter::print(const Operand &Op) {
  if (Op.Negated)
    OS << (Op.Ty == Type::Pred ? '!' : '-');
  switch (Op.Kind) {
  case OperandKind::Absent:
  case OperandKind::Sink:
    OS << '_';
    break;
  case OperandKind::Register:
    printName(F.Registers[Op.Reg].Name, Op.Reg);
    break;
  case OperandKind::Immediate:
    if (isSigned(Op.Ty))
      OS << SignExtend64(Op.Bits, bitWidth(Op.Ty));
    else
      OS << formatv(Op.Bits < 4096 && !isFloat(Op.Ty) ? "{0}" : "{0:x}",
                    Op.Bits);
    break;
  case OperandKind::Special:
    OS << join(split(spelling(Op.Special), '#'), utostr(Op.Index));
    break;
  case OperandKind::Variable:
    OS << Op.Var->Name;
    printOffset(Op.Offset);
    break;
  case OperandKind::Function:
    OS << Op.Func->Name;
    break;
  case OperandKind::Address:
    OS << '[';
    print(Op.base());
    printOffset(Op.Offset);
    OS << ']';
    break;
  case OperandKind::Vector:
    printAll("{}", Op.Elements);
    break;
  case OperandKind::Image:
  case OperandKind::Tensor:
    printAll("[]", Op.Elements);
    break;
  case OperandKind::Label:
    printLabel(Op.Target);
    break;
  case OperandKind::List:
    printAll("()", Op.Elements);
    break;
  }
  if (Op.Select.Count)
    OS << (Op.Select.Bits == 8 ? ".b" : ".h");
  for (unsigned Digit :
       reverse(ArrayRef(Op.Select.Index).take_front(Op.Select.Count)))
    OS << Digit;
}

void BodyPrinter::print(const Instruction &I) {
  if (I.Guard) {
    OS << '@';
    print(*I.Guard);
    OS << ' ';
  }
  OS << I.Name;
  // The name of one that Sema added is only its opcode.
  if (I.Text.empty()) {
    auto PrintWords = [&](auto Words) {
      for (auto Word : Words)
        OS << '.' << spelling(Word);
    };
    PrintWords(I.Modifiers);
    PrintWords(I.Spaces);
    PrintWords(I.Types);
  }
  ListSeparator Comma(",");
  for (const Operand &Op :
       make_filter_range(I.Operands, std::mem_fn(&Operand::isPresent))) {
    OS << Comma << ' ';
    print(Op);
    if (I.SecondDestination && &Op == I.Operands.data()) {
      OS << '|';
      print(*I.SecondDestination);
    }
  }
}

void print(raw_ostream &OS, const Instruction &I, const Function &F) {
  BodyPrinter(OS, F).print(I);
}

static void print(raw_ostream &OS, const Variable &V) {
  OS << formatv("{0}.{1} .align {2} .b8 {3}[{4}]",
                V.IsDefined ? "" : ".extern ", spelling(V.Space), V.Align,
                V.Name, V.Size);
  if (!V.Initializer.empty())
    OS << " = " << toHex(V.Initializer, /*LowerCase=*/true);
  for (const Relocation &R : V.Relocations)
    OS << formatv(", at {0}: {1}+{2}", R.Offset,
                  R.Var ? R.Var->Name : R.Func->Name, R.Addend);
  OS << ";\n";
}

void BodyPrinter::printBody() {
  for (const Register &R : F.Registers)
    ++Counts[R.Name];
  for (const Label &L : F.Labels)
    ++Counts[L.Name];
  OS << "\n{\n";
  for (auto [Id, R] : enumerate(F.Registers)) {
    OS << "  .reg ." << spelling(R.Ty) << ' ';
    printName(R.Name, Id);
    OS << ";\n";
  }
  for (const Variable &V : F.Variables)
    if (V.Role == VariableRole::Data || V.Role == VariableRole::CallArgument)
      ptx::print(OS << "  ", V);
  ArrayRef Labels = F.Labels;
  for (auto [Index, I] : enumerate(F.Body)) {
    while (!Labels.empty() && Labels.front().Target == Index) {
      printName(Labels.consume_front().Name, Index);
      OS << ":\n";
    }
    OS << "  ";
    print(I);
    OS << ";\n";
  }
  OS << "}\n";
}

static void print(raw_ostream &OS, ArrayRef<Parameter> Parameters) {
  OS << '(';
  interleaveComma(Parameters, OS, [&](const Parameter &P) {
    OS << (P.InRegister ? ".reg ." : ".param .");
    if (P.IsArray)
      OS << "b8 " << P.Name << '[' << P.Size << ']';
    else
      OS << spelling(P.Ty) << ' ' << P.Name;
  });
  OS << ')';
}

void print(raw_ostream &OS, const Function &F) {
  OS << (F.IsKernel ? ".entry " : ".func ");
  if (!F.Sig.Results.empty()) {
    print(OS, F.Sig.Results);
    OS << ' ';
  }
  OS << F.Name;
  print(OS, F.Sig.Parameters);
  if (F.Body.empty())
    OS << ";\n";
  else
    BodyPrinter(OS, F).printBody();
}

void print(raw_ostream &OS, const Module &M) {
  OS << formatv(".version {0}.{1}\n.target {2}\n", M.Version / 10,
                M.Version % 10, M.Target);
  for (const Variable &V : M.Variables)
    print(OS, V);
  for (const Function &F : M.Functions)
    print(OS << '\n', F);
}

} // namespace ptx2ir::ptx
