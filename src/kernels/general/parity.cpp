#include "kernels/general/parity.hpp"

namespace clew {

ParitySearch::ParitySearch(const Movement& movement, CellMarks& marks, std::span<const Cell> starts)
    : movement_(movement), marks_(marks), front_(starts.begin(), starts.end()) {
  marks_.begin(movement.terrain().floor());
  for (const Cell start : starts) marks_.add(start, kReached);
}

bool ParitySearch::advance() {
  ++steps_;
  next_.clear();
  for (const Cell cell : front_) {
#pragma GCC unroll 8
    for (const Move move : kAllMoves) {
      if (is_diagonal(move) && movement_.rules().moves == 4) break;
      const Cell next = cell + offset(move);
      if (!movement_.allow(cell, move) || has_reached(next, steps_)) continue;
      marks_.add(next, (kReached | static_cast<unsigned>(move)) << shift(steps_));
      next_.push_back(next);
    }
  }
  front_.swap(next_);
  return !front_.empty();
}

std::vector<Run> ParitySearch::trace(Cell cell) const {
  std::vector<Run> runs;
  for (std::int64_t steps = steps_; steps > 0; --steps) {
    const Move back = opposite(static_cast<Move>(marks_[cell] >> shift(steps) & (kReached - 1)));
    append_run(runs, back, 1);
    cell = cell + offset(back);
  }
  reverse_runs(runs);
  return runs;
}

}  // namespace clew
