#pragma once

#include <span>
#include <vector>

#include "grid/region_map.hpp"

namespace clew {

/// Of the cells that can be reached from `starts`, all that are nearest to a goal in a straight
/// line. The starts are floor, and there is at least one.
std::vector<Cell> closest_cells(const RegionMap& regions, std::span<const Cell> starts,
                                std::span<const Cell> goals);

/// The labels of these cells' regions, sorted.
std::vector<std::int32_t> labels_of(const RegionMap& regions, std::span<const Cell> cells);

}  // namespace clew
