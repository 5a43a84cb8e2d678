// Walks of an exact length. Where steps can be reversed, stepping there and back adds two to any
// walk, so all that matters is the shortest walk of the right parity.

#include <stdexcept>

#include "base/message.hpp"
#include "clew/searcher.hpp"
#include "kernels/general/trace.hpp"
#include "query/route.hpp"
#include "query/step_table.hpp"

namespace clew {
namespace {

constexpr std::int64_t kMostSteps = std::numeric_limits<std::int64_t>::max();

/// What padding a walk supports.
constexpr Traits kPaddingSupports =
    Trait::kDiagonals | Trait::kOtherDiagonal | Trait::kCutsCorners | Trait::kBarredSteps;

void check_steps(std::int64_t steps) {
  if (steps < 0) throw std::invalid_argument(message("steps must be at least 0, not ", steps));
}

std::optional<Move> any_move(const Movement& movement, Cell from) {
  for (const Move move : movement.moves()) {
    if (movement.allows(from, move)) return move;
  }
  return std::nullopt;
}

/// The route with one of its steps made in two, if there is room for that anywhere.
std::optional<Route> split_a_step(const Movement& movement, const Route& route) {
  Cell cell = route.start;
  for (auto run = route.runs.begin(); run != route.runs.end(); ++run) {
    const auto length = static_cast<int>(run->length);
    for (int done = 0; done < length; ++done, cell = cell + offset(run->move)) {
      for (const Move first : kAllMoves) {
        const Cell rest = offset(run->move) - offset(first);
        const Move second = move_along(rest);
        if (offset(second) != rest || !movement.allows(cell, first) ||
            !movement.allows(cell + offset(first), second)) {
          continue;
        }
        std::vector<Run> runs(route.runs.begin(), run);
        append_run(runs, run->move, done);
        append_run(runs, first, 1);
        append_run(runs, second, 1);
        append_run(runs, run->move, length - done - 1);
        for (++run; run != route.runs.end(); ++run)
          append_run(runs, run->move, static_cast<int>(run->length));
        return make_route(movement, route.start, std::move(runs));
      }
    }
  }
  return std::nullopt;
}

/// The shortest walk whose parity differs from that of the shortest route.
std::optional<Route> other_parity(Workspace& workspace, const Movement& movement,
                                  const Route& shortest) {
  if (!movement.has(Trait::kDiagonals)) return std::nullopt;
  if (std::optional<Route> longer = split_a_step(movement, shortest)) return longer;
  const int layer = shortest.steps % 2 == 0 ? 1 : 0;
  const SearchQuery query = {.movement = movement,
                             .sources = {&shortest.start, 1},
                             .goals = {&shortest.end, 1},
                             .layers = Layers::kParity,
                             .goal_layer = layer};
  return search(workspace, query, [&](const auto& distances) -> std::optional<Route> {
    if (distances(shortest.end, layer) == kWall) return std::nullopt;
    std::vector<Run> runs;
    trace_back(movement, Layers::kParity, distances, shortest.end, layer, Ties::kKeepHeading, runs);
    reverse_runs(runs);
    return make_route(movement, shortest.start, std::move(runs));
  });
}

/// Without diagonals every step changes a cell's colour on a chessboard, so a walk can end wherever
/// the distance is short enough and has the right parity.
std::vector<Cell> ends_by_distance(Workspace& workspace, const Movement& movement,
                                   std::span<const Cell> starts, std::int64_t steps) {
  const auto colour = [](Cell cell) { return (cell.row + cell.col) % 2; };
  std::vector<Cell> ends;
  for (const int start_colour : {0, 1}) {
    std::vector<Cell> sources;
    std::ranges::copy_if(starts, std::back_inserter(sources),
                         [&](Cell cell) { return colour(cell) == start_colour; });
    std::vector<Cell> cells =
        cells_within(workspace, movement, sources, static_cast<double>(steps));
    std::erase_if(cells, [&](Cell cell) { return (colour(cell) ^ start_colour) != steps % 2; });
    std::vector<Cell> merged(ends.size() + cells.size());
    std::ranges::merge(ends, cells, merged.begin());
    ends = std::move(merged);
  }
  return ends;
}

}  // namespace

Walk Searcher::walk(const Grid& grid, Cell start, Cell goal, std::int64_t steps,
                    const Rules& rules) {
  check_steps(steps);
  const GridMovement priced(grid, rules);
  const Movement movement = priced->counting_steps();
  Route shortest =
      find_route(*workspace_, movement, {&start, 1}, {&goal, 1}, {}, prepared_index(movement));
  const auto refuse = [&](Status status, std::optional<std::int64_t> next = std::nullopt) {
    return Walk{
        .status = status, .steps = steps, .route = no_route(status, rules), .next_possible = next};
  };
  if (!shortest.found()) return refuse(shortest.status);
  if (steps < shortest.steps) return refuse(Status::kTooFewSteps, shortest.steps);
  const std::optional<Move> way_out = any_move(movement, start);
  if (steps > 0 && !way_out) return refuse(Status::kNoRoom);
  if (steps > shortest.steps && !movement.traits().are_among(kPaddingSupports)) {
    StepTable table(movement, {&start, 1}, steps);
    if (!table.has(goal, steps))
      return refuse(Status::kWrongParity, table.next_possible(goal, steps));
    shortest = make_route(movement, start, table.trace(goal, steps));
  }

  if ((steps - shortest.steps) % 2 != 0) {
    std::optional<Route> other = other_parity(*workspace_, movement, shortest);
    if (!other || other->steps > steps) {
      return refuse(Status::kWrongParity,
                    steps < kMostSteps ? std::optional(steps + 1) : std::nullopt);
    }
    shortest = std::move(*other);
  }
  return {.status = Status::kFound,
          .steps = steps,
          .padding = shortest.runs.empty() ? way_out.value_or(Move::kLeft) : shortest.runs[0].move,
          .repeats = (steps - shortest.steps) / 2,
          .route = std::move(shortest)};
}

std::vector<Cell> Searcher::reach_in_steps(const Grid& grid, std::span<const Cell> starts,
                                           std::int64_t steps, const Rules& rules) {
  check_steps(steps);
  const GridMovement priced(grid, rules);
  const Movement movement = priced->counting_steps();
  const OpenEnds open(movement.terrain().floor(), starts);
  if (!movement.traits().are_among(kPaddingSupports))
    return StepTable(movement, open.cells(), steps).cells(steps);
  std::vector<Cell> cells;
  std::ranges::copy_if(open.cells(), std::back_inserter(cells),
                       [&](Cell cell) { return steps == 0 || any_move(movement, cell); });
  if (!movement.has(Trait::kDiagonals))
    return ends_by_distance(*workspace_, movement, cells, steps);
  return cells_within(*workspace_, movement, cells, static_cast<double>(steps), Layers::kParity,
                      static_cast<int>(steps % 2));
}

}  // namespace clew
