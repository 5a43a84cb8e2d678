#include "query/step_table.hpp"

#include <stdexcept>

#include "base/heartbeat.hpp"
#include "base/message.hpp"
#include "clew/walk.hpp"

namespace clew {

StepTable::StepTable(const Movement& movement, std::span<const Cell> starts, std::int64_t steps)
    : movement_(movement), words_(movement.terrain().floor().cell_count() / kWordBits + 1) {
  const BitPlane& floor = movement.terrain().floor();
  if (steps > most_steps()) {
    throw std::length_error(message("with one-way steps, a walk on this map may have at most ",
                                    most_steps(), " steps, not ", steps));
  }
  for (const Move move : movement.moves()) exits_[static_cast<std::size_t>(move)].resize(words_);
  for (int row = 0; row < floor.rows(); ++row) {
    floor.row(row).for_each_run({0, floor.cols()}, [&](Span run) {
      for (Cell cell = {row, run.left}; cell.col < run.right; ++cell.col)
        for_each_bit(movement.steps_from(cell), [&](int move) {
          set_bit(exits_[move].data(), static_cast<std::int64_t>(floor.index(cell)), true);
        });
    });
    heartbeat(floor.cols());
  }
  sets_ = Buffer<Word>::zeroed(words_);
  for (const Cell start : starts)
    set_bit(sets_.data(), static_cast<std::int64_t>(floor.index(start)), true);
  extend_to(steps);
}

std::int64_t StepTable::most_steps() const {
  return std::min(
      kMaxOneWaySteps,
      kMaxOneWayCellSteps / static_cast<std::int64_t>(movement_.terrain().floor().cell_count()));
}

void StepTable::extend_to(std::int64_t steps) {
  const auto words = static_cast<std::ptrdiff_t>(words_);
  for (; count_ <= steps && !repeats_; ++count_) {
    sets_.reserve((count_ + 1) * words_);
    Word* const next = &sets_[count_ * words_];
    const Word* const last = next - words;
    std::fill_n(next, words, 0);
    for (const Move move : movement_.moves()) {
      const std::ptrdiff_t shift =
          std::ptrdiff_t{offset(move).row} * movement_.terrain().floor().cols() + offset(move).col;
      for (std::ptrdiff_t word = 0; word < words; ++word) {
        // No step leaves the map, so bits that are set have a word to go to.
        const Word moving = last[word] & exits_[static_cast<std::size_t>(move)][word];
        const Word low = moving << (shift & 63);
        const Word high = std::rotl(moving, static_cast<int>(shift & 63)) ^ low;
        if (low != 0) next[word + (shift >> 6)] |= low;
        if (high != 0) next[word + (shift >> 6) + 1] |= high;
      }
    }
    repeats_ = count_ > 1 && std::equal(next, next + words, last - words);
    heartbeat(words_);
  }
}

const Word* StepTable::set_after(std::int64_t steps) const {
  assert(steps < count_ || repeats_);
  return &sets_[(steps < count_ ? steps : count_ - 2 + (steps - count_) % 2) * words_];
}

bool StepTable::has(Cell cell, std::int64_t steps) const {
  const std::size_t at = movement_.terrain().floor().index(cell);
  return (set_after(steps)[at / kWordBits] >> at % kWordBits & 1) != 0;
}

std::vector<Cell> StepTable::cells(std::int64_t steps) const {
  const std::size_t cols = movement_.terrain().floor().cols();
  std::vector<Cell> cells;
  for (std::size_t word = 0; word < words_; ++word) {
    for_each_bit(set_after(steps)[word], [&](int bit) {
      const std::size_t at = word * kWordBits + bit;
      cells.push_back({static_cast<int>(at / cols), static_cast<int>(at % cols)});
    });
  }
  return cells;
}

std::vector<Run> StepTable::trace(Cell goal, std::int64_t steps) const {
  std::vector<Run> runs;
  for (Cell cell = goal; steps-- > 0; heartbeat(2)) {
    const auto leads_back = [&](Move move) {
      return movement_.allows_back(cell, move) && has(cell + offset(move), steps);
    };
    const Move move = *std::ranges::find_if(movement_.moves(), leads_back);
    append_run(runs, move, 1);
    cell = cell + offset(move);
  }
  reverse_runs(runs);
  return runs;
}

std::optional<std::int64_t> StepTable::next_possible(Cell goal, std::int64_t steps) {
  for (std::int64_t more = steps + 1;
       more <= most_steps() && (!repeats_ || more <= std::max(steps, count_) + 2); ++more) {
    extend_to(more);
    if (has(goal, more)) return more;
  }
  return std::nullopt;
}

}  // namespace clew
