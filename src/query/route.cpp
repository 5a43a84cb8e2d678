#include "query/route.hpp"

#include <stdexcept>

#include "base/message.hpp"
#include "query/closest.hpp"

namespace clew {
namespace {

/// The single run from `start` to `goal`, if they are in line and nothing is between them.
std::optional<Run> clear_line(const Movement& movement, Cell start, Cell goal) {
  const Cell delta = goal - start;
  const int length = std::max(std::abs(delta.row), std::abs(delta.col));
  const Move move = move_along(delta);
  if (length == 0 || offset(move) * length != delta) return std::nullopt;
  if (!movement.allows_run(start, move, length)) return std::nullopt;
  return Run{move, static_cast<std::uint32_t>(length)};
}

}  // namespace

[[gnu::flatten]] double price_of(const Movement& movement, Cell start, std::span<const Run> runs) {
  double cost = 0;
  for (const Run run : runs) {
    for (unsigned step = 0; step < run.length; ++step, start = start + offset(run.move))
      cost += movement.price(start, run.move);
  }
  return cost;
}

OpenEnds::OpenEnds(const BitPlane& floor, std::span<const Cell> ends) : cells_(ends) {
  if (ends.empty()) throw std::invalid_argument("the list of starts, goals or sources is empty");
  for (const Cell cell : ends) floor.check_contains(cell);
  const auto is_floor = [&](Cell cell) { return floor[cell]; };
  if (std::ranges::all_of(ends, is_floor)) return;
  std::ranges::copy_if(ends, std::back_inserter(filtered_), is_floor);
  cells_ = filtered_;
}

void check_limit(double limit) {
  if (limit >= 0) return;
  throw std::invalid_argument(message("a limit on the cost must be at least 0, not ", limit));
}

Route no_route(Status status, const Rules& rules) {
  return {.status = status, .eight_way = rules.moves == 8};
}

Route make_route(const Movement& movement, Cell start, std::vector<Run> runs) {
  Route route = no_route(Status::kFound, movement.rules());
  route.start = start;
  const std::uint32_t diagonals = on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    Cell end = start;
    std::uint32_t steps = 0;
    std::uint32_t slanted = 0;
    for (const Run& packed : runs) {
      const auto bits = std::bit_cast<std::uint32_t>(packed);  // Bit fields are not vectorised.
      const auto move = static_cast<Move>(bits & 7U);
      const std::uint32_t length = bits >> 8;
      end = end + offset(move) * static_cast<int>(length);
      steps += length;
      slanted += is_diagonal(move) ? length : 0;
    }
    route.end = end;
    route.steps = steps;
    return slanted;
  });
  route.cost = movement.has(Trait::kCosts)
                   ? movement.in_units(price_of(movement, start, runs))
                   : movement.price_of_steps(route.steps - diagonals, diagonals);
  route.runs = std::move(runs);
  return route;
}

void straighten(const Movement& movement, Route& route) {
  if (route.runs.size() < 2) return;
  const std::optional<Run> line = clear_line(movement, route.start, route.end);
  if (!line) return;
  Route straight = make_route(movement, route.start, {*line});
  if (straight.cost <= route.cost * (1 + movement.slack())) route = std::move(straight);
}

std::vector<Cell> cells_within(Workspace& workspace, const Movement& movement,
                               std::span<const Cell> sources, double limit, Layers layers,
                               int layer) {
  const SearchQuery query = {
      .movement = movement, .sources = sources, .limit = movement.widen(limit), .layers = layers};
  std::vector<Cell> cells;
  search(workspace, query, [&](const auto& distances) {
    distances.for_each_touched([&](int row, Span cols) {
      std::size_t count = cells.size();
      cells.resize(count + cols.size());
      for (int col = cols.left; col < cols.right; ++col) {
        cells[count] = {row, col};
        count += static_cast<std::size_t>(distances({row, col}, layer) <= query.limit);
      }
      cells.resize(count);
    });
  });
  return cells;
}

Route find_route(Workspace& workspace, const Movement& movement, std::span<const Cell> starts,
                 std::span<const Cell> goals, const RouteOptions& options, const Index* index) {
  const Terrain& terrain = movement.terrain();
  const OpenEnds open_starts(terrain.floor(), starts);
  const OpenEnds open_goals(terrain.floor(), goals);
  if (open_starts.empty()) return no_route(Status::kStartBlocked, movement.rules());
  constexpr Traits kLineSupports = Trait::kDiagonals | Trait::kOtherDiagonal | Trait::kCutsCorners |
                                   Trait::kBarredSteps | Trait::kOneWay;
  workspace.answered = Kernel::kShortcut;
  if (movement.traits().are_among(kLineSupports) && starts.size() == 1 && goals.size() == 1) {
    if (const auto line = clear_line(movement, starts[0], goals[0]))
      return make_route(movement, starts[0], {*line});
  }

  const bool found = !open_goals.empty() && find_path(workspace, movement,
                                                      {open_starts.cells(), open_goals.cells(),
                                                       options.fewest_turns, index});
  if (!found) {
    if (!options.closest)
      return no_route(open_goals.empty() ? Status::kGoalBlocked : Status::kUnreachable,
                      movement.rules());
    find_closest(workspace, movement, {open_starts.cells(), goals, options.fewest_turns, index});
  }
  // A huge route takes the scratch list with it, so that it is never in memory twice.
  constexpr std::size_t kManyRuns = 1 << 16;
  std::vector<Run>& runs = workspace.path.runs;
  Route route = make_route(movement, workspace.path.start,
                           runs.size() > kManyRuns ? std::exchange(runs, {}) : std::vector(runs));
  straighten(movement, route);
  if (!found) route.status = Status::kPartial;
  return route;
}

}  // namespace clew
