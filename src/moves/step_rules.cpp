#include "moves/step_rules.hpp"

#include "base/heartbeat.hpp"
#include "grid/compass.hpp"

namespace clew {
namespace {

Word steps_on_floor(const BitPlane& floor, Corners corners, int row, int word, Move move) {
  const Cell step = offset(move);
  const Word ends = floor.words(row)[word] & floor.beside(row, word, step);
  if (!is_diagonal(move) || corners == Corners::kAlways) return ends;
  return ends & may_pass(corners, floor.beside(row, word, {step.row, 0}),
                         floor.beside(row, word, {0, step.col}));
}

Word barred_by_rules(const Terrain& terrain, const Rules& rules, int row, int word, Move move) {
  Word barred = 0;
  for (const StepRule* rule : kStepRules) {
    if (rule->traits(terrain, rules).has(Trait::kBarredSteps))
      barred |= rule->bars(terrain, rules, row, word, move);
  }
  return barred;
}

}  // namespace

Word open_steps(const Terrain& terrain, const Rules& rules, int row, int word, Move move) {
  return steps_on_floor(terrain.floor(), rules.corners, row, word, move) &
         ~barred_by_rules(terrain, rules, row, word, move);
}

BarredSteps::BarredSteps(const Terrain& terrain, const Rules& rules)
    : rules_(rules), shape_(terrain.floor()), bits_(Buffer<std::uint16_t>::zeroed(shape_.size())) {
  const BitPlane& floor = terrain.floor();
  for (int row = 0; row < floor.rows(); ++row) {
    for (int word = 0; word < floor.row_words(); ++word) mark(terrain, row, word, ~Word{0});
    heartbeat(floor.cols() / 2 + 1);
  }
}

const BarredSteps& BarredSteps::of(const Terrain& terrain, const Rules& rules) {
  const int key = rules.moves == 4 ? -1 : static_cast<int>(rules.corners);
  return terrain.layouts().get<BarredSteps>(
      key, [&] { return std::make_shared<BarredSteps>(terrain, rules); });
}

/// Only steps between floor cells are marked, so a bit is never set beyond the map.
void BarredSteps::mark(const Terrain& terrain, int row, int word, Word cells) {
  for (const Move move : std::span(kAllMoves).first(rules_.moves)) {
    const Word barred = cells & steps_on_floor(terrain.floor(), rules_.corners, row, word, move) &
                        barred_by_rules(terrain, rules_, row, word, move);
    for_each_bit(barred, [&](int bit) {
      const Cell from = {row, word * kWordBits + bit};
      bits_[shape_.index(from)] |= bit_of(move);
      bits_[shape_.index(from + offset(move))] |= bit_of(opposite(move)) << 8U;
    });
  }
}

bool BarredSteps::follow(const Edit& edit) {
  for (const Cell changed : edit.cells) {
    const auto [first, last] = Box{changed, changed}.grown({1, 1}, edit.terrain.floor().box());
    for (Cell cell = first; cell.row <= last.row;
         cell = cell.col < last.col ? cell + Cell{0, 1} : Cell{cell.row + 1, first.col}) {
      bits_[shape_.index(cell)] &= 0xFF00U;
      for (const Move move : kAllMoves)
        bits_[shape_.index(cell + offset(move))] &= ~(bit_of(opposite(move)) << 8U);
      mark(edit.terrain, cell.row, cell.col / kWordBits, Word{1} << cell.col % kWordBits);
    }
  }
  return !edit.cells.empty();
}

}  // namespace clew
