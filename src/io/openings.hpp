#pragma once

#include <vector>

#include "grid/bit_plane.hpp"

namespace clew {

struct Openings {
  std::vector<std::vector<Cell>> gaps;  ///< The cells of each, in reading order.
  BitPlane inside;                      ///< The floor, less the margin around the outer wall.
};

/// Finds the gaps in a maze's outer wall, which may be round, or drawn by hand.
Openings find_openings(const BitPlane& floor);

}  // namespace clew
