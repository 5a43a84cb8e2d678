#include "query/closest.hpp"

#include <cmath>

namespace clew {
namespace {

std::int64_t squared(std::int64_t length) { return length * length; }

std::vector<std::int32_t> sorted_labels(const RegionMap& regions, std::span<const Cell> cells) {
  std::vector<std::int32_t> labels(cells.size());
  std::ranges::transform(cells, labels.begin(), [&](Cell cell) { return regions.label(cell); });
  std::ranges::sort(labels);
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  return labels;
}

/// Looks among the runs of `floor` for whose cells `is_reachable` holds.
template <class IsReachable>
class ClosestFinder {
 public:
  ClosestFinder(const BitPlane& floor, IsReachable is_reachable, Workspace& workspace)
      : floor_(floor),
        is_reachable_(is_reachable),
        meter_(workspace.meter),
        pocket_(workspace.start_pocket),
        reach_(floor.box()) {}

  std::vector<Cell> find(const Movement& movement, std::span<const Cell> starts,
                         std::span<const Cell> goals) && {
    best_ = squared_gap(starts[0], goals);
    meter_.begin();
    const auto scans_within = [&](Work budget) {
      meter_.allow(budget + 256);
      return std::ranges::all_of(goals, [&](Cell goal) { return scan_around(goal); });
    };
    if (!scans_within(floor_.cell_count() / 1024)) {
      pocket_.begin(movement, /*is_backwards=*/false, starts, {});
      if (pocket_.is_shut(floor_.cell_count() / 64)) reach_ = pocket_.box();
      if (!scans_within(floor_.cell_count() / 8)) transform(goals);
    }
    std::ranges::sort(closest_);
    closest_.erase(std::unique(closest_.begin(), closest_.end()), closest_.end());
    return std::move(closest_);
  }

 private:
  /// Offers the cell of each run in `cols` that is nearest to a goal.
  Work scan(int row, Span cols, Cell goal) {
    Work runs = 0;
    floor_.row(row).for_each_run(cols, [&](Span run) {
      const Cell cell = {row, run.clamp(goal.col)};
      const std::int64_t gap = squared(cell.row - goal.row) + squared(cell.col - goal.col);
      ++runs;
      if (gap > best_ || !is_reachable_(cell)) return;
      if (gap < std::exchange(best_, gap)) closest_.clear();
      closest_.push_back(cell);
    });
    return runs + cols.size() / 256 + 1;
  }

  /// The rows within the best distance so far. Returns false when the budget is spent.
  bool scan_around(Cell goal) {
    const auto& [first, last] = reach_;
    const Cell gap = reach_.gap_to({goal, goal});
    const int farthest = std::max(goal.row - first.row, last.row - goal.row);
    for (int away = gap.row; away <= farthest && squared(away) + squared(gap.col) <= best_;
         ++away) {
      const auto width = static_cast<int>(std::sqrt(static_cast<double>(best_ - squared(away))));
      const Span cols = {std::max(goal.col - width, first.col),
                         std::min(goal.col + width, last.col) + 1};
      Work work = goal.row - away >= first.row ? scan(goal.row - away, cols, goal) : 0;
      if (away > 0 && goal.row + away <= last.row) work += scan(goal.row + away, cols, goal);
      if (!meter_.spend(work)) return false;
    }
    return true;
  }

  /// Meijster's distance transform: in each row, the columns' nearest goals part it into stretches.
  void transform(std::span<const Cell> given) {
    std::vector<Cell> goals(given.begin(), given.end());
    std::ranges::sort(goals, {}, [](Cell cell) { return std::pair(cell.col, cell.row); });
    goals.erase(std::unique(goals.begin(), goals.end()), goals.end());
    std::vector<const Cell*> nearest;  // Of each column that has a goal.
    for (const Cell& goal : goals) {
      if (nearest.empty() || nearest.back()->col != goal.col) nearest.push_back(&goal);
    }
    meter_.allow(Meter::kUnlimited);
    std::vector<std::pair<Cell, std::int64_t>>
        stretches;  // Each goal, and the first column that it serves.
    for (int row = 0; row < floor_.rows() && meter_.spend(nearest.size() + 1); ++row) {
      stretches.clear();
      for (const Cell*& goal : nearest) {
        while (goal != &goals.back() && goal[1].col == goal->col &&
               std::abs(goal[1].row - row) <= std::abs(goal->row - row))
          ++goal;
        if (squared(goal->row - row) <= best_) add_stretch(stretches, *goal, row);
      }
      for (std::size_t i = 0; i < stretches.size(); ++i) {
        const auto right =
            static_cast<int>(i + 1 < stretches.size() ? stretches[i + 1].second : floor_.cols());
        meter_.add(scan(row, {static_cast<int>(stretches[i].second), right}, stretches[i].first));
      }
    }
  }

  void add_stretch(std::vector<std::pair<Cell, std::int64_t>>& stretches, Cell goal,
                   int row) const {
    const auto height = [&](Cell cell) { return squared(cell.col) + squared(cell.row - row); };
    for (; !stretches.empty(); stretches.pop_back()) {
      const auto& [last, from] = stretches.back();
      const std::int64_t lead = height(goal) - height(last);
      const std::int64_t first = lead < 0 ? 0 : lead / (2 * std::int64_t{goal.col - last.col}) + 1;
      if (first >= floor_.cols()) return;
      if (first > from) {
        stretches.emplace_back(goal, first);
        return;
      }
    }
    stretches.emplace_back(goal, 0);
  }

  const BitPlane& floor_;
  IsReachable is_reachable_;
  Meter& meter_;
  Pocket& pocket_;
  Box reach_;  ///< Holds all that can be reached.
  std::int64_t best_ = 0;
  std::vector<Cell> closest_;
};

}  // namespace

std::int64_t squared_gap(Cell cell, std::span<const Cell> goals) {
  std::int64_t least = INT64_MAX;
  for (const Cell goal : goals)
    least = std::min(least, squared(goal.row - cell.row) + squared(goal.col - cell.col));
  return least;
}

bool share_a_region(const RegionMap& regions, std::span<const Cell> starts,
                    std::span<const Cell> goals) {
  if (starts.size() == 1 && goals.size() == 1)
    return regions.label(starts[0]) == regions.label(goals[0]);
  const std::vector<std::int32_t> labels = sorted_labels(regions, starts);
  return std::ranges::any_of(
      goals, [&](Cell goal) { return std::ranges::binary_search(labels, regions.label(goal)); });
}

void find_closest(Workspace& workspace, const Movement& movement, PathQuery query) {
  const BitPlane& floor = movement.terrain().floor();
  const std::span<const Cell> goals = query.goals;
  const auto finds_among = [&](const BitPlane& cells, auto is_reachable) {
    const std::vector<Cell> closest =
        ClosestFinder(cells, is_reachable, workspace).find(movement, query.starts, goals);
    query.goals = closest;
    return find_path(workspace, movement, query);
  };
  // Where these hold, all of a run of floor can be reached if any of its region can.
  constexpr Traits kRegionsSupport =
      Trait::kDiagonals | Trait::kOtherDiagonal | Trait::kCutsCorners | Trait::kCosts;
  if (movement.traits().are_among(kRegionsSupport)) {
    const std::shared_ptr<const RegionMap> regions = movement.regions();
    const std::vector<std::int32_t> labels = sorted_labels(*regions, query.starts);
    finds_among(
        floor, [&](Cell cell) { return std::ranges::binary_search(labels, regions->label(cell)); });
    return;
  }
  // Goals in walls mostly have floor beside them that can be reached.
  const auto is_any = [](Cell) { return true; };
  if (std::ranges::none_of(goals, [&](Cell goal) { return floor[goal]; }) &&
      finds_among(floor, is_any))
    return;
  BitPlane reached(floor.rows(), floor.cols());
  search(workspace, {movement.counting_steps(), query.starts}, [&](const auto& distances) {
    distances.for_each_touched([&](int row, Span cols) {
      for (int col = cols.left; col < cols.right; ++col)
        reached.set({row, col}, distances({row, col}) != kWall);
    });
  });
  finds_among(reached, is_any);
}

}  // namespace clew
