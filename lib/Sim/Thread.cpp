//===- Thread.cpp - One thread's call stack and place in the program ------===//

#include "Thread.h"

#include "Block.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// For local memory and the registers of callers together. A GPU has 512 KiB.
/// What a thread has for recursion and `alloca`.
constexpr uint64_t SpareStack = 4 << 20;

Dim3 coordinatesOf(uint64_t Linear, Dim3 Extent) {
  return {uint32_t(Linear % Extent.X), uint32_t(Linear / Extent.X % Extent.Y),
          uint32_t(Linear / Extent.X / Extent.Y)};
}

std::string toString(Dim3 Coordinates) {
  return formatv("({0},{1},{2})", Coordinates.X, Coordinates.Y, Coordinates.Z);
}

Thread::Thread(Warp &Parent, unsigned Lane) : Parent(Parent), Lane(Lane) {
  const Program &Code = grid().Code;
  const Routine &Kernel = *Code.routine(Code.kernel());
  Top.Current = Kernel.Source.Body.data();
  enter(Kernel);
}

Block &Thread::block() const { return Parent.Parent; }
Cluster &Thread::cluster() const { return block().Home; }
Grid &Thread::grid() const { return block().Parent; }
unsigned Thread::linearIndex() const { return Parent.Index * WarpSize + Lane; }

std::string Thread::describe() const {
  return block().describe() + " thread " +
         toString(coordinatesOf(linearIndex(), grid().Config.Block));
}

void Thread::fault(const Twine &Message, SMLoc NoteLoc,
                   const Twine &Note) const {
  if (!grid().fault(instruction().Loc, Message + ", in " + describe(), this))
    return;
  DeviceState &Dev = grid().Dev;
  SmallVector<std::string> Lines;
  for (const SourcePosition *P = &instruction().Position; P; P = P->InlinedAt)
    if (P->Line)
      Lines.push_back(Dev.Source.Files[P->File] + ":" + utostr(P->Line));
  if (!Lines.empty())
    Dev.Diags.note(instruction().Loc,
                   "compiled from " + join(Lines, ", inlined at "));
  constexpr size_t MaxCallersShown = 8;
  for (const Frame &F : reverse(ArrayRef(Callers).take_back(MaxCallersShown)))
    Dev.Diags.note(F.Current->Loc, "called from here");
  if (NoteLoc.isValid())
    Dev.Diags.note(NoteLoc, Note);
}

std::vector<const Instruction *> Thread::calls() const {
  std::vector<const Instruction *> Calls;
  for (const Frame &F : reverse(Callers))
    Calls.push_back(F.Current);
  return Calls;
}

std::optional<uint64_t> Thread::allocateStack(uint64_t Size, uint64_t Align) {
  uint64_t Address = alignTo(Stack.size(), Align);
  uint64_t Saved =
      Callers.size() * sizeof(Frame) + Top.FirstRegister * sizeof(uint64_t);
  uint64_t Limit =
      std::min(grid().Code.frameBytes() + SpareStack, KernelParameterBase / 2);
  if (Size > Limit || Address + Size + Saved > Limit) {
    fault("stack overflow");
    return std::nullopt;
  }
  Stack.resize(Address + Size);
  return Address;
}

void Thread::restoreStack(uint64_t Pointer) {
  if (Pointer < Top.Base + Top.Code->FrameSize || Pointer > Stack.size())
    return fault(formatv("{0:x} is not a saved stack pointer", Pointer));
  Stack.resize(Pointer);
}

void Thread::jump(uint32_t Target) {
  const Rank &To = Top.Code->Ranks[Target];
  uint32_t Outer = Top.Code->Ranks[counter()].OuterLatch;
  Top.Place = To.Own > Top.Place ? To.Own : Outer ? Outer : To.Latch;
  Top.Current = &Top.Code->Source.Body[Target];
}

bool Thread::enter(const Routine &Code) {
  uint64_t StackPointer = Stack.size();
  std::optional<uint64_t> Base = allocateStack(Code.FrameSize, Code.FrameAlign);
  if (!Base)
    return false;
  if (Top.Code)
    Callers.push_back(Top);
  Top = {&Code,
         Code.Source.Body.data(),
         Code.Ranks[0].Own,
         Registers.size(),
         *Base,
         StackPointer};
  Registers.resize(Registers.size() + Code.registerWords());
  return true;
}

Bytes Thread::argument(const Operand &Op) const {
  if (!Op.is(OperandKind::Variable))
    return bytes(Op);
  Pointer P = addressOf(*Op.Var);
  const uint8_t *From = P.Space == StateSpace::Local
                            ? Stack.data() + P.Address
                            : grid().Parameters.at(P.Address).data();
  return Bytes(From, From + Op.Var->Size);
}

void Thread::setResult(const Operand &Op, ArrayRef<uint8_t> Value) {
  if (Op.is(OperandKind::Variable))
    copy(Value.take_front(Op.Var->Size),
         Stack.data() + addressOf(*Op.Var).Address);
  else
    writeBytes(Op, Value);
}

/// An operand that names the place where a body finds \p P.
static Operand placeOf(const Parameter &P) {
  Operand Op;
  Op.Kind = P.InRegister ? OperandKind::Register : OperandKind::Variable;
  Op.Ty = P.Ty;
  Op.Reg = P.Reg;
  Op.Var = P.Var;
  return Op;
}

void Thread::call(const Routine &Callee) {
  SmallVector<Bytes, 8> Values;
  for (const Operand &Op : instruction().operand(2).Elements)
    Values.push_back(argument(Op));
  if (!enter(Callee))
    return;
  for (auto [P, Value] : zip(Callee.Source.Sig.Parameters, Values))
    setResult(placeOf(P), Value);
}

void Thread::ret() {
  if (Callers.empty())
    return Parent.exit(*this);
  SmallVector<Bytes, 4> Values;
  for (const Parameter &P : Top.Code->Source.Sig.Results)
    Values.push_back(argument(placeOf(P)));
  Registers.resize(Top.FirstRegister);
  Stack.resize(Top.CallerStackPointer);
  Top = Callers.back();
  Callers.pop_back();
  for (auto [Op, Value] : zip(instruction().operand(0).Elements, Values))
    setResult(Op, Value);
  advance();
}

std::strong_ordering Thread::comparePlace(const Thread &Other) const {
  for (size_t Depth = 0;; ++Depth) {
    bool HasCalled = Depth < Callers.size();
    bool OtherHasCalled = Depth < Other.Callers.size();
    const Frame &A = HasCalled ? Callers[Depth] : Top;
    const Frame &B = OtherHasCalled ? Other.Callers[Depth] : Other.Top;
    if (A.Code != B.Code)
      return A.Code->Source.Id <=> B.Code->Source.Id;
    if (A.Place != B.Place)
      return A.Place <=> B.Place;
    if (!HasCalled || !OtherHasCalled)
      return HasCalled <=> OtherHasCalled;
  }
}

Thread::Pace Thread::beginIteration() {
  Top.Place = Top.Code->Ranks[counter()].Own;
  size_t Seen =
      Polled || !HasPaused ? Polled : size_t(hash_combine(Top.Current, Loaded));
  Polled = Loaded = 0;
  HasPaused = false;
  // Polls that saw what they saw before are the usual sign of a wait.
  if (Seen) {
    if (is_contained(EarlierPolls, Seen))
      return Pace::Waits;
    std::shift_right(EarlierPolls.begin(), EarlierPolls.end(), 1);
    EarlierPolls.front() = Seen;
  }
  // Failing that, a loop that changes nothing; and now and then, any loop.
  if (++Iterations % (1 << 7) != 0)
    return Pace::Works;
  size_t State = hashState();
  if (std::exchange(LastState, State) == State)
    return Pace::Waits;
  return Iterations % (1 << 16) ? Pace::Works : Pace::Overdue;
}

hash_code Thread::hashState() const {
  hash_code State =
      hash_combine(Top.Current, Carry, ArrayRef(Registers), ArrayRef(Stack));
  for (const Frame &F : Callers)
    State = hash_combine(State, F.Current);
  return State;
}

} // namespace ptx2ir::sim
