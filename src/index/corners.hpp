#pragma once

#include <cstdint>
#include <vector>

#include "grid/compass.hpp"
#include "moves/whole_lengths.hpp"

namespace clew {

/// Lengths in whole units, whose sums compare exactly as the true lengths do. No arc or label is
/// kLongest or longer.
using Length = std::uint64_t;
inline constexpr Length kStraightUnits = whole_lengths_below(1 << 25).straight;
inline constexpr Length kDiagonalUnits = whole_lengths_below(1 << 25).diagonal;
inline constexpr Length kLongest = Length{1} << 45;

CLEW_INLINE Length leg_length(Cell delta, int moves) {
  return open_distance(delta, kStraightUnits, moves == 8 ? kDiagonalUnits : 2 * kStraightUnits);
}

/// The floor cells diagonally beside a wall's convex corner, numbered in reading order. Every
/// jump point is one.
class CornerSet {
 public:
  CornerSet() = default;
  explicit CornerSet(const BitPlane& floor);

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] const BitPlane& plane() const { return plane_; }
  [[nodiscard]] std::vector<Cell> cells() const;
  [[nodiscard]] std::size_t bytes() const {
    return plane_.word_count() * sizeof(Word) + before_.span().size_bytes();
  }

  [[nodiscard]] CLEW_INLINE std::uint32_t number(Cell corner) const {
    const int word = corner.col >> 6;
    return before_[plane_.row_start(corner.row) + word] +
           std::popcount(plane_.words(corner.row)[word] & low_bits(corner.col & 63));
  }

 private:
  std::uint32_t size_ = 0;
  BitPlane plane_;
  Buffer<std::uint32_t> before_;  ///< For each word, the corners that precede it.
};

}  // namespace clew
