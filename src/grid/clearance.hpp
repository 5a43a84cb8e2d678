#pragma once

#include <vector>

#include "grid/bit_plane.hpp"

namespace clew {

/// The cells that an agent with a radius covers.
class Disc {
 public:
  /// Cut to what can matter on `floor`.
  Disc(double radius, const BitPlane& floor);

  /// Equal for radii that cover the same cells.
  static std::int64_t squared_reach(double radius);

  /// How many rows it reaches above and below its centre.
  [[nodiscard]] int rows() const { return static_cast<int>(half_widths_.size()) - 1; }
  [[nodiscard]] int half_width(int row) const { return half_widths_[row]; }

  /// The bits of `row` where the disc covers no wall, for the words in `words`.
  [[nodiscard]] std::vector<Word> clear_cells(const BitPlane& floor, int row, Span words) const;

 private:
  std::vector<int> half_widths_;
};

}  // namespace clew
