#pragma once

#include <cstdint>
#include <span>

#include "grid/bit_plane.hpp"

namespace clew {

/// Labels the connected areas of a plane. It keeps one label for each run of floor, and finds a
/// cell's run by counting the runs that start before it.
class RegionMap {
 public:
  RegionMap(BitPlane floor, bool join_corners);

  [[nodiscard]] const BitPlane& floor() const { return floor_; }
  [[nodiscard]] std::int32_t count() const { return count_; }

  /// From 1 in reading order; 0 for a wall.
  [[nodiscard]] std::int32_t label(Cell cell) const {
    return floor_[cell] ? labels_[run_of(cell)] : 0;
  }

  void copy_labels(std::span<std::int32_t> out) const;

 private:
  [[nodiscard]] CLEW_INLINE Word run_starts(int row, int word) const {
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
  void join_with_row_above(int row, int shift);

  BitPlane floor_;
  Buffer<std::int32_t> runs_before_;  ///< For each word of the plane.
  Buffer<std::int32_t> labels_;       ///< For each run; while building, an earlier run of its area.
  std::int32_t count_ = 0;
};

}  // namespace clew
