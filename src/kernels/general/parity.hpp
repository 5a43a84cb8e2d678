#pragma once

#include <array>
#include <optional>
#include <span>

#include "kernels/general/cell_marks.hpp"
#include "moves/movement.hpp"

namespace clew {

/// Breadth-first search over cells and the parity of the step count. It finds the shortest even
/// and the shortest odd walk to each cell, which 8 moves make different questions.
class ParitySearch {
 public:
  ParitySearch(const Movement& movement, CellMarks& marks, std::span<const Cell> starts);

  /// Takes one more step; false if that reached nothing new.
  bool advance();

  [[nodiscard]] std::int64_t steps() const { return steps_; }

  /// Whether a walk with the parity of `steps` has reached `cell`.
  [[nodiscard]] bool has_reached(Cell cell, std::int64_t steps) const {
    return (marks_[cell] >> shift(steps) & kReached) != 0;
  }

  /// The walk to a cell that the last step reached.
  [[nodiscard]] std::vector<Run> trace(Cell cell) const;

 private:
  /// Each parity has four bits: this one, and the move that entered the cell.
  static constexpr unsigned kReached = 8;
  static unsigned shift(std::int64_t steps) { return steps % 2 == 0 ? 0 : 4; }

  const Movement& movement_;
  CellMarks& marks_;
  std::vector<Cell> front_;
  std::vector<Cell> next_;
  std::int64_t steps_ = 0;
};

}  // namespace clew
