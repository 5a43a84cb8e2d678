#pragma once

#include <cstdint>
#include <numbers>

namespace clew {

/// When a diagonal step may pass the two cells beside it.
enum class Corners : std::uint8_t {
  kNever,    ///< Both must be floor.
  kOneWall,  ///< One may be a wall.
  kAlways,   ///< Both may be walls.
};

/// What a step's length is multiplied by.
enum class Pricing : std::uint8_t {
  kEntered,  ///< The cost of the cell entered.
  kMean,     ///< The mean cost of both cells.
};

/// How an agent moves. Every call that takes rules throws std::invalid_argument for bad ones.
struct Rules {
  int moves = 4;  ///< 4 or 8.
  Corners corners = Corners::kNever;
  double diagonal = std::numbers::sqrt2;  ///< The length of a diagonal step, from 1 to 2.
  Pricing pricing = Pricing::kEntered;
  double radius = 0;  ///< Cells this close to a wall, centre to centre, are blocked.

  /// The side of a cell, such as a ROS map's resolution. The radius, limits, and the costs of all
  /// answers are in its unit.
  double cell_size = 1;
};

}  // namespace clew
