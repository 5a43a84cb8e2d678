#include "clew/searcher.hpp"

#include "query/route.hpp"

namespace clew {

Searcher::Searcher() : workspace_(std::make_unique<Workspace>()) {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

Route Searcher::route(const Grid& grid, Cell start, Cell goal, const RouteOptions& options) {
  return nearest(grid, {&start, 1}, {&goal, 1}, options);
}

Route Searcher::nearest(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                        const RouteOptions& options) {
  const GridMovement movement(grid, options.rules);
  return find_route(*workspace_, *movement, starts, goals, options, prepared_index(*movement));
}

std::vector<Cell> Searcher::reach_within(const Grid& grid, std::span<const Cell> starts,
                                         double limit, const Rules& rules) {
  check_limit(limit);
  const GridMovement movement(grid, rules);
  return cells_within(*workspace_, *movement, OpenEnds(movement->terrain().floor(), starts).cells(),
                      limit);
}

}  // namespace clew
