#pragma once

#include <optional>
#include <vector>

#include "index/corners.hpp"

namespace clew {

/// A contraction hierarchy. Corners are removed one by one, and shortcuts keep the distances
/// between the rest; a shortest route then climbs to its latest-removed corner and descends.
struct Hierarchy {
  static constexpr std::uint32_t kLeg = (1U << 24) - 1;  ///< Above every corner's number.

  struct Arc {
    Length length;
    std::uint32_t to;
    std::uint32_t via : 24;  ///< For a shortcut the corner it passes, which has arcs to both ends.
    std::uint32_t leaves : 8;  ///< A bit for each move that may be its first.
  };

  std::vector<Cell> cells;             ///< By corner number, as are the arcs.
  std::vector<std::vector<Arc>> arcs;  ///< To corners that were removed later.
  std::vector<std::uint32_t> order;    ///< Of removal.
};

/// The work allowed for each leg. Game maps need a twentieth of it, and a quarter of the cells
/// scattered as walls most of it; sparser scatter would need many times more.
inline constexpr std::uint64_t kStepsPerLeg = 2400;

/// Gives nothing if the map suits no hierarchy, which shows in the work that it takes.
std::optional<Hierarchy> contract(const BitPlane& floor, const CornerSet& corners, int moves);

}  // namespace clew
