//===- Mazes.cpp - Making up a chain of branches --------------------------===//
//
// A GPU's code generator must make any control flow structured, and rebuild the
// flow of values through it. A maze is a few blocks that branch to each other,
// and do little but give a few registers values that are already at hand.
//
//===----------------------------------------------------------------------===//

#include "Generator.h"

using llvm::SmallVector;
using namespace ptx2ir::ptx;

namespace ptx2ir::chains {

namespace {
class MazeGenerator final : public Generator {
public:
  explicit MazeGenerator(uint64_t Seed) : Generator(Seed) {}

  Chain run();

private:
  Value operand(Type Ty) override;
  Value compute(const Value &Latest, bool KeepsType) override;
  void assign();
  void test(const Value &Condition);
  void jump(llvm::StringRef Label);

  /// What the blocks write, and what is loaded before them.
  SmallVector<Value> Registers, Flags, Words, Pairs;
};
} // namespace

Value MazeGenerator::operand(Type) {
  return Random.pick(Random.percent(50) ? Registers : Words);
}

Value MazeGenerator::compute(const Value &Latest, bool) {
  emit(Random.pick({"mov.b32 {0}, {1};", "mov.b32 {0}, {3};",
                    "mov.b64 {{{0}, _}, {2};", "cvt.u32.u64 {0}, {2};",
                    "mov.b64 {{_, {0}}, {2};", "neg.f32 {0}, {1};",
                    "mad.lo.u32 {0}, {0}, 3, {1};"}),
       Latest.Name, operand(Latest.Ty).Name, Random.pick(Pairs).Name,
       Random.below(3));
  return Latest;
}

void MazeGenerator::test(const Value &Condition) {
  Value Tested = Random.pick(Random.percent(30) ? Registers : Words);
  emit("and.b32 %x, {0}, {1}; setp.{2}.b32 {3}, %x, 0;", Tested.Name,
       1U << Random.below(Random.pick({2, 32})), Random.pick({"eq", "ne"}),
       Condition.Name);
}

void MazeGenerator::assign() {
  if (Random.percent(20))
    return test(Random.pick(Flags));
  Value Written = compute(Random.pick(Registers), /*KeepsType=*/true);
  // A store keeps the block from becoming a select.
  if (Random.percent(40))
    store(Random.percent(50) ? Written : Random.pick(Words));
}

void MazeGenerator::jump(llvm::StringRef Label) {
  bool IsNew = Random.percent(75);
  Value Condition = IsNew ? declare(Type::Pred) : Random.pick(Flags);
  if (IsNew)
    test(Condition);
  emit("@{0} bra {1};", Condition.Name, Label);
}

Chain MazeGenerator::run() {
  for (unsigned Count = 1 + Random.below(3); Count; --Count) {
    Words.append({load(Type::B32), load(Type::B32)});
    Pairs.push_back(load(Type::B64));
    Registers.push_back(Random.percent(50) ? load(Type::B32)
                                           : constant(Type::B32, 0));
    test(Flags.emplace_back(declare(Type::Pred)));
  }
  // Each jump backwards uses some up.
  Value Fuel = constant(Type::B32, 4), Spent = declare(Type::Pred);
  unsigned BackPercent = Random.pick({0, 25, 40});

  SmallVector<std::string> Labels(4 + Random.below(7));
  for (std::string &Label : Labels)
    Label = makeLabel();
  for (unsigned Block : llvm::seq(Labels.size() - 1)) {
    auto Later = [&] {
      return Labels[Block + 1 + Random.below(Labels.size() - Block - 1)];
    };
    emit("{0}:", Labels[Block]);
    for (unsigned Count = Random.below(3); Count; --Count)
      assign();
    if (Random.percent(BackPercent)) {
      emit("sub.s32 {0}, {0}, 1; setp.lt.s32 {1}, {0}, 0; @{1} bra {2};",
           Fuel.Name, Spent.Name, Later());
      jump(Labels[Random.below(Block + 1)]);
    } else if (Random.percent(65)) {
      jump(Later());
    } else if (Block) {
      emit("bra {0};", Later());
    }
  }
  emit("{0}:", Labels.back());
  for (const Value &Register : Registers)
    store(Register);
  // LLVM drops a vote on what it takes for uniform.
  Value Last = Flags.back();
  if (Random.percent(30))
    emit("vote.sync.{0}.pred {1}, {1}, -1;", Random.pick({"any", "all"}),
         Last.Name);
  store(Last);
  return std::move(Result);
}

Chain generateMaze(uint64_t Seed) { return MazeGenerator(Seed).run(); }

} // namespace ptx2ir::chains
