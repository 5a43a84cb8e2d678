// The ends of a question, and whether a maze's margin is part of the map between them.

#include "base/message.hpp"
#include "clew/batch.hpp"
#include "clew/map.hpp"
#include "clew/searcher.hpp"
#include "grid/terrain.hpp"
#include "io/ends/outline.hpp"

namespace clew {

/// The outline of a map as its file had it. Few questions need it, so the first of them finds it.
class BlankFloor {
 public:
  explicit BlankFloor(Grid grid) : grid_(std::move(grid)) {}

  /// Null unless it is a wall round all else, with a margin.
  [[nodiscard]] const Outline* enclosure() const {
    const auto find = [&] {
      const BitPlane& floor = grid_.terrain().floor();
      Outline outline = may_have_margin(floor) ? find_outline(floor) : Outline{};
      return outline.encloses ? std::make_shared<const Outline>(std::move(outline)) : nullptr;
    };
    return outline_.get(find).get();
  }

 private:
  Grid grid_;
  Lazy<const Outline> outline_;
};

namespace {

void take_marker(std::vector<Cell>& cells, const std::vector<Marker>& markers,
                 const std::string& end) {
  if (!cells.empty() || markers.empty()) return;
  if (markers.size() > 1) {
    throw fault(Cause::kUnclearEnds, "there are two ", end, "s: ", markers[0].place, " and ",
                markers[1].place)
        .hint({end, markers[0].cell})
        .hint({end, markers[1].cell});
  }
  cells.push_back(markers[0].cell);
}

Ends without_margin(Ends ends, const BitPlane& margin) {
  const Grid& whole = ends.grid;
  BitPlane floor = whole.terrain().floor();
  floor.remove(margin);
  ends.grid = Grid(whole.terrain().within(std::move(floor)));
  return ends;
}

Ends between_openings(const Map& map) {
  Outline outline = find_outline(map.grid.terrain().floor());
  const std::size_t count = outline.gaps.size();
  if (count != 2) {
    std::string found;
    for (std::size_t i = 0; i < std::min<std::size_t>(count, 4); ++i)
      found += message(i == 0 ? ", at " : ", ", outline.gaps[i][0]);
    throw fault(Cause::kUnclearEnds,
                "the ends are unclear: there are no markers, and the outer wall has ", count,
                count == 1 ? " opening" : " openings", found, count > 4 ? " and more" : "")
        .hint(Hint{{{"start"}, {"goal"}}});
  }
  Ends ends = {map.grid, std::move(outline.gaps[0]), std::move(outline.gaps[1])};
  return map.keeps_margin ? ends : without_margin(std::move(ends), outline.outside);
}

/// A mark is drawn about an opening rather than exactly on its line, so an end lies in one if it
/// is nearer than that is wide.
const std::vector<Cell>* opening_at(const Outline& outline, Cell end) {
  for (const std::vector<Cell>& gap : outline.gaps) {
    const auto is_within = [&](Cell cell, std::int64_t reach) {
      return std::max(std::abs(cell.row - end.row), std::abs(cell.col - end.col)) < reach;
    };
    if (is_within(gap[0], 2 * std::ssize(gap)) &&
        std::ranges::any_of(gap, [&](Cell cell) { return is_within(cell, std::ssize(gap)); }))
      return &gap;
  }
  return nullptr;
}

/// The outline, if all the ends lie in its openings and the first two in different ones.
const Outline* outline_between(const Map& map, std::span<const Cell> starts,
                               std::span<const Cell> goals) {
  const Outline* const outline =
      map.blank_floor && !map.keeps_margin ? map.blank_floor->enclosure() : nullptr;
  if (outline == nullptr) return nullptr;
  const auto is_in_opening = [&](Cell end) {
    return map.grid.contains(end) && opening_at(*outline, end) != nullptr;
  };
  const bool is_between = std::ranges::all_of(starts, is_in_opening) &&
                          std::ranges::all_of(goals, is_in_opening) &&
                          opening_at(*outline, starts[0]) != opening_at(*outline, goals[0]);
  return is_between ? outline : nullptr;
}

Ends with_given_ends(const Map& map, std::vector<Cell> starts, std::vector<Cell> goals) {
  const Outline* const outline = outline_between(map, starts, goals);
  Ends ends = {map.grid, std::move(starts), std::move(goals)};
  if (outline == nullptr) return ends;
  BitPlane margin = outline->outside;
  for (const auto* cells : {&ends.starts, &ends.goals}) {
    for (const Cell end : *cells) {
      if (!outline->outside[end]) continue;
      // An end just before its opening keeps the way there.
      for (const Cell cell : *opening_at(*outline, end)) {
        for (int row = std::min(end.row, cell.row); row <= std::max(end.row, cell.row); ++row)
          margin.fill(row, {std::min(end.col, cell.col), std::max(end.col, cell.col) + 1}, false);
      }
    }
  }
  return without_margin(std::move(ends), margin);
}

}  // namespace

bool has_labels(const Grid& grid) { return find_outline(grid.terrain().floor()).has_labels; }

void note_blank_floor(Map& map) { map.blank_floor = std::make_shared<const BlankFloor>(map.grid); }

std::vector<Cell> find_starts(const Map& map, std::vector<Cell> starts, Fallback fallback) {
  take_marker(starts, map.starts, "start");
  if (starts.empty() && fallback == Fallback::kCorners) return {{0, 0}};
  if (starts.empty())
    throw fault(Cause::kUnclearEnds, "there is no start, marked A or S").hint({"start"});
  return starts;
}

Ends find_ends(const Map& map, std::vector<Cell> starts, std::vector<Cell> goals,
               Fallback fallback) {
  take_marker(starts, map.starts, "start");
  take_marker(goals, map.goals, "goal");
  if (starts.empty() && goals.empty()) {
    const Cell last = {map.grid.rows() - 1, map.grid.cols() - 1};
    const bool is_walled = map.grid.is_wall({0, 0}) && map.grid.is_wall(last);
    if (fallback == Fallback::kOpenings ||
        (fallback == Fallback::kCornersUnlessWalled && is_walled))
      return between_openings(map);
    return {map.grid, {{0, 0}}, {last}};
  }
  if (goals.empty())
    throw fault(Cause::kUnclearEnds, "there is a start at ", starts[0],
                " but no goal, marked B, E, G or F")
        .hint({"goal"});
  if (starts.empty())
    throw fault(Cause::kUnclearEnds, "there is a goal at ", goals[0],
                " but no start, marked A or S")
        .hint({"start"});
  return with_given_ends(map, std::move(starts), std::move(goals));
}

std::optional<Route> route_between_openings(const Map& map, Cell start, Cell goal,
                                            const RouteOptions& options) {
  if (outline_between(map, {&start, 1}, {&goal, 1}) == nullptr) return std::nullopt;
  return Searcher().route(with_given_ends(map, {start}, {goal}).grid, start, goal, options);
}

std::vector<double> distance_matrix(const Map& map, std::span<const Cell> starts,
                                    std::span<const Cell> goals, const BatchOptions& options) {
  std::vector<double> costs = distance_matrix(map.grid, starts, goals, options);
  for (std::size_t i = 0; i < costs.size() && map.blank_floor; ++i) {
    const auto inside = route_between_openings(map, starts[i / goals.size()],
                                               goals[i % goals.size()], {options.route.rules});
    if (inside) costs[i] = inside->cost;
  }
  return costs;
}

}  // namespace clew
