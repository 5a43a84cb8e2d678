#pragma once

// What the searcher's questions have in common, before and after the search.

#include <span>
#include <vector>

#include "clew/route.hpp"
#include "query/choose.hpp"

namespace clew {

/// The cells of `ends` that are floor. Throws if there are no ends, or one is outside the map.
class OpenEnds {
 public:
  OpenEnds(const BitPlane& floor, std::span<const Cell> ends);
  OpenEnds(const OpenEnds&) = delete;
  OpenEnds& operator=(const OpenEnds&) = delete;
  ~OpenEnds() = default;

  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] bool empty() const { return cells_.empty(); }

 private:
  std::vector<Cell> filtered_;
  std::span<const Cell> cells_;
};

/// Throws std::invalid_argument unless a limit on costs is at least 0.
void check_limit(double limit);

/// A route without a way.
Route no_route(Status status, const Rules& rules);

/// What these steps cost, in cells.
double price_of(const Movement& movement, Cell start, std::span<const Run> runs);

/// A found route, priced in the direction of travel. Its steps must be allowed.
Route make_route(const Movement& movement, Cell start, std::vector<Run> runs);

/// Replaces a route by the straight line between its ends, if that is clear and no dearer.
void straighten(const Movement& movement, Route& route);

/// The cells that cost at most `limit` to get to from the sources, which are floor; in `layer`.
std::vector<Cell> cells_within(Workspace& workspace, const Movement& movement,
                               std::span<const Cell> sources, double limit,
                               Layers layers = Layers::kOne, int layer = 0);

/// Searcher::nearest on the terrain and rules of `prices`.
Route find_route(Workspace& workspace, const Movement& movement, std::span<const Cell> starts,
                 std::span<const Cell> goals, const RouteOptions& options, const Index* index);

}  // namespace clew
