#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "grid/layouts.hpp"

namespace clew {

/// Labels the connected areas of a plane. It keeps one label for each run of floor, and finds a
/// cell's run by counting the runs that start before it.
class RegionMap {
 public:
  /// For each cell of a word, whether it is joined to its neighbour `step` away, which is to its
  /// left or in the row above. Both are floor.
  using Joins = std::function<Word(int row, int word, Cell step)>;

  /// Without `joins`, all floor that touches is joined.
  RegionMap(BitPlane floor, bool join_corners, const Joins& joins = {});

  [[nodiscard]] static bool follow(const Edit& edit) { return !edit.moves_walls; }

  [[nodiscard]] const BitPlane& floor() const { return floor_; }
  [[nodiscard]] std::int32_t count() const { return count_; }

  /// From 1 in reading order; 0 for a wall.
  [[nodiscard]] std::int32_t label(Cell cell) const {
    return floor_[cell] ? labels_[run_of(cell)] : 0;
  }

  /// Calls `visit(run, label)` for each run of a row.
  template <class Visit>
  void for_each_run(int row, Visit visit) const {
    const std::int32_t* label = labels_.data() + runs_before_[floor_.row_start(row)];
    floor_.row(row).for_each_run({0, floor_.cols()}, [&](Span run) {
      while (starts_.rows() > 0) {
        const int next = starts_.row(row).next_set(run.left + 1, run.right);
        if (next >= run.right) break;
        visit(Span{std::exchange(run.left, next), next}, *label++);
      }
      visit(run, *label++);
    });
  }

  void copy_labels(std::span<std::int32_t> out) const;

 private:
  [[nodiscard]] CLEW_INLINE Word run_starts(int row, int word) const {
    if (starts_.rows() > 0) return starts_.words(row)[word];
    const Word* const bits = floor_.words(row) + word;
    return bits[0] & ~left_neighbours(bits);
  }

  [[nodiscard]] CLEW_INLINE std::int32_t run_of(Cell cell) const {
    const int word = cell.col / kWordBits;
    return runs_before_[floor_.row_start(cell.row) + word] - 1 +
           std::popcount(run_starts(cell.row, word) << (63 - cell.col % kWordBits));
  }

  std::int32_t count_runs();
  void join(std::int32_t one, std::int32_t other);
  void join_with_row_above(int row, int shift, const Joins& joins);

  BitPlane floor_;
  BitPlane starts_;                   ///< Where runs start, if not only after walls.
  Buffer<std::int32_t> runs_before_;  ///< For each word of the plane.
  Buffer<std::int32_t> labels_;       ///< For each run; while building, an earlier run of its area.
  std::int32_t count_ = 0;
};

}  // namespace clew
