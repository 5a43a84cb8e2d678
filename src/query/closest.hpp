#pragma once

#include <span>

#include "query/choose.hpp"

namespace clew {

/// For a query that has no path, and whose goals may be walls. Leaves in `workspace.path` a
/// cheapest path to a cell that is as near to a goal, in a straight line, as can be reached.
void find_closest(Workspace& workspace, const Movement& movement, PathQuery query);

/// The squared distance, in a straight line, to the nearest goal.
std::int64_t squared_gap(Cell cell, std::span<const Cell> goals);

/// If not, there is no route.
bool share_a_region(const RegionMap& regions, std::span<const Cell> starts,
                    std::span<const Cell> goals);

}  // namespace clew
