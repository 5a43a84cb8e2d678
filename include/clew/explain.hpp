#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "clew/map.hpp"

namespace clew {

inline constexpr int kMaxExplainedCells = 400;

/// Without markers, a walk or a board goes from corner to corner, and a walled maze between its
/// openings. Throws for a map that is too large to explain, whatever its ends.
Fallback explained_ends(const Grid& grid, bool is_walk);

/// Plain breadth-first search with 4 moves, told step by step for a learner; with `steps`, also
/// how the route is padded to that length. Costs play no part. Throws std::length_error for a map
/// of more than kMaxExplainedCells.
std::string explain(const Grid& grid, Cell start, Cell goal,
                    std::optional<std::int64_t> steps = {});

}  // namespace clew
