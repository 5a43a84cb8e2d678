#pragma once

#include <vector>

#include "grid/bit_plane.hpp"

namespace clew {

/// A maze's outer wall, which may be round, or drawn by hand.
struct Outline {
  std::vector<std::vector<Cell>> gaps;  ///< The cells of each, in reading order.
  BitPlane outside;                     ///< The margin, with any titles and labels in it.
  bool has_labels = false;
  bool encloses = false;  ///< It is wall for the most part, and open only at its gaps.
};

Outline find_outline(const BitPlane& floor);

/// A quick test: false unless one edge of the map is as bare as a margin is.
bool may_have_margin(const BitPlane& floor);

}  // namespace clew
