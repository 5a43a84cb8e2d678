#include "grid/terrain.hpp"
#include "io/openings.hpp"
#include "io/readers.hpp"

namespace clew {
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

Ends between_openings(const Grid& grid) {
  Openings openings = find_openings(grid.terrain().floor());
  if (openings.gaps.size() != 2) {
    std::string found;
    for (std::size_t i = 0; i < std::min<std::size_t>(openings.gaps.size(), 4); ++i)
      found += message(i == 0 ? ", at " : ", ", openings.gaps[i][0]);
    throw fault(Cause::kUnclearEnds,
                "the ends are unclear: there are no markers, and the outer wall has ",
                openings.gaps.size(), openings.gaps.size() == 1 ? " opening" : " openings", found,
                openings.gaps.size() > 4 ? " and more" : "")
        .hint(Hint{{{"start"}, {"goal"}}});
  }
  Grid inside(std::make_shared<Terrain>(std::move(openings.inside)));
  if (grid.has_costs()) {
    std::vector<double> costs(grid.terrain().floor().cell_count());
    grid.copy_costs(costs);
    inside = Grid::from_costs(view(costs.data(), grid.rows(), grid.cols()), inside);
  }
  return {std::move(inside), std::move(openings.gaps[0]), std::move(openings.gaps[1])};
}

}  // namespace

std::vector<Cell> find_starts(const Map& map, std::vector<Cell> starts) {
  take_marker(starts, map.starts, "start");
  if (starts.empty())
    throw fault(Cause::kUnclearEnds, "there is no start, marked A or S").hint({"start"});
  return starts;
}

Ends find_ends(const Map& map, std::vector<Cell> starts, std::vector<Cell> goals,
               Fallback fallback) {
  take_marker(starts, map.starts, "start");
  take_marker(goals, map.goals, "goal");
  if (starts.empty() && goals.empty()) {
    if (fallback == Fallback::kOpenings) return between_openings(map.grid);
    return {map.grid, {{0, 0}}, {{map.grid.rows() - 1, map.grid.cols() - 1}}};
  }
  if (goals.empty())
    throw fault(Cause::kUnclearEnds, "there is a start at ", starts[0],
                " but no goal, marked B, E, G or F")
        .hint({"goal"});
  if (starts.empty())
    throw fault(Cause::kUnclearEnds, "there is a goal at ", goals[0],
                " but no start, marked A or S")
        .hint({"start"});
  return {map.grid, std::move(starts), std::move(goals)};
}

}  // namespace clew
