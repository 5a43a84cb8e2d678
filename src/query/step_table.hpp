#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "moves/movement.hpp"

namespace clew {

/// Where a walk can be after each number of steps, as a set of cells for each. It needs no step to
/// be reversible, but takes time and memory for every step until the sets repeat.
class StepTable {
 public:
  /// Throws std::length_error if `steps` is beyond the limits for this map.
  StepTable(const Movement& movement, std::span<const Cell> starts, std::int64_t steps);

  /// For any number of steps up to that.
  [[nodiscard]] bool has(Cell cell, std::int64_t steps) const;
  [[nodiscard]] std::vector<Cell> cells(std::int64_t steps) const;

  /// A walk of that many steps to a cell that the table has.
  [[nodiscard]] std::vector<Run> trace(Cell goal, std::int64_t steps) const;

  /// The least number of steps above `steps` that ends at `goal`, if that is within the limits.
  std::optional<std::int64_t> next_possible(Cell goal, std::int64_t steps);

 private:
  using Set = std::vector<Word>;  ///< A bit for each cell, in reading order.

  /// Adds sets until the table has `steps`, or they repeat.
  void extend_to(std::int64_t steps);
  [[nodiscard]] const Word* set_after(std::int64_t steps) const;
  [[nodiscard]] std::int64_t most_steps() const;

  const Movement& movement_;
  std::size_t words_;
  std::array<Set, 8> exits_;  ///< By move: the cells from which it can be made.
  Buffer<Word> sets_;
  std::int64_t count_ = 1;
  bool repeats_ = false;  ///< The last set is the same as that of two steps before.
};

}  // namespace clew
