#pragma once

#include <limits>

#include "index/corners.hpp"

namespace clew {

/// Between two corners some shortest route runs from corner to corner, in legs where every route
/// of that shape is free of walls and other corners. These legs are the graph's edges.
class CornerGraph {
 public:
  CornerGraph(const BitPlane& floor, const CornerSet& corners, int moves)
      : floor_(floor), moves_(moves), plain_(floor) {
    for (int row = 0; row < floor.rows(); ++row) {
      for (int word = 0; word < floor.row_words(); ++word)
        plain_.words(row)[word] ^= corners.plane().words(row)[word];
    }
    plain_columns_ = plain_.transposed();
  }

  /// Calls `visit(corner)` for each corner that is one leg from `cell`.
  template <class Visit>
  CLEW_INLINE void for_each_leg(Cell cell, Visit visit) const {
    constexpr int kFar = std::numeric_limits<int>::max();
    const int left = look<0, -1>(cell, kFar, visit);
    const int right = look<0, 1>(cell, kFar, visit);
    const int up = look<-1, 0>(cell, kFar, visit);
    const int down = look<1, 0>(cell, kFar, visit);
    if (moves_ == 4) {
      fan_along<-1>(cell, up, left, right, visit);
      fan_along<1>(cell, down, left, right, visit);
      return;
    }
    fan_diagonally<-1, -1>(cell, up, left, visit);
    fan_diagonally<-1, 1>(cell, up, right, visit);
    fan_diagonally<1, -1>(cell, down, left, visit);
    fan_diagonally<1, 1>(cell, down, right, visit);
  }

 private:
  /// Counts the plain cells in one direction, up to `limit`, and visits a corner that ends them.
  template <int kDown, int kRight, class Visit>
  CLEW_INLINE int look(Cell from, int limit, Visit& visit) const {
    const BitRow line = kDown == 0 ? plain_.row(from.row) : plain_columns_.row(from.col);
    const int at = kDown == 0 ? from.col : from.row;
    int count = 0;
    for (int ones = BitRow::kWindow; ones >= BitRow::kWindow;
         count += std::min(ones, BitRow::kWindow)) {
      if (count >= limit) return limit;
      ones = kDown + kRight > 0 ? std::countr_one(line.from(at + count + 1))
                                : std::countl_one(line.until(at - count - 1));
    }
    if (count >= limit) return limit;
    const Cell stop = from + Cell{kDown, kRight} * (count + 1);
    if (floor_[stop]) visit(stop);
    return count;
  }

  /// Each line sees no farther than the one before it: what lies beyond is behind a corner.
  template <int kDown, class Visit>
  CLEW_INLINE void fan_along(Cell cell, int rows, int left, int right, Visit& visit) const {
    for (; rows > 0 && left + right > 0; --rows) {
      cell.row += kDown;
      left = look<0, -1>(cell, left, visit);
      right = look<0, 1>(cell, right, visit);
    }
  }

  template <int kDown, int kRight, class Visit>
  CLEW_INLINE void fan_diagonally(Cell cell, int along, int across, Visit& visit) const {
    while (
        may_pass(Corners::kNever, floor_[cell + Cell{kDown, 0}], floor_[cell + Cell{0, kRight}])) {
      cell = cell + Cell{kDown, kRight};
      if (!plain_[cell]) {
        if (floor_[cell]) visit(cell);
        return;
      }
      along = look<kDown, 0>(cell, along, visit);
      across = look<0, kRight>(cell, across, visit);
    }
  }

  const BitPlane& floor_;
  int moves_;
  BitPlane plain_;  ///< Floor that is not a corner.
  BitPlane plain_columns_;
};

}  // namespace clew
