#include "batch/workers.hpp"
#include "clew/batch.hpp"
#include "clew/interrupt.hpp"
#include "query/route.hpp"
#include "query/tuning.hpp"

namespace clew {
namespace {

/// The cells of a list that are floor, and their places in it.
struct OpenCells {
  OpenCells(const BitPlane& floor, std::span<const Cell> all) {
    for (std::size_t i = 0; i < all.size(); ++i) {
      floor.check_contains(all[i]);
      if (!floor[all[i]]) continue;
      cells.push_back(all[i]);
      places.push_back(i);
    }
  }

  std::vector<Cell> cells;
  std::vector<std::size_t> places;
};

class Matrix {
 public:
  Matrix(const Movement& movement, std::span<const Cell> starts, std::span<const Cell> goals,
         const BatchOptions& options)
      : movement_(movement),
        starts_(movement.terrain().floor(), starts),
        goals_(movement.terrain().floor(), goals),
        width_(goals.size()),
        costs_(starts.size() * goals.size(), kWall),
        workers_(options.threads) {}

  std::vector<double> fill(IndexUse use) && {
    const bool backwards = goals_.cells.size() < starts_.cells.size();
    const auto fewer = static_cast<double>((backwards ? goals_ : starts_).cells.size());
    const auto more = static_cast<double>((backwards ? starts_ : goals_).cells.size());
    if (fewer == 0) return std::move(costs_);
    BatchIndex index(movement_, use);
    index.build_if_required();
    const double search_work = work_of_a_search();
    const double pair_work =
        index.get() == nullptr && has_fast_routes(movement_) ? probe(search_work) : kWall;
    const double indexed = more * (tuning::kIndexedRouteWork + tuning::kIndexedPairWork * fewer);
    index.build_if_it_repays(fewer * std::min(search_work, more * pair_work) - indexed,
                             tuning::kIndexMargin);
    if (index.get() != nullptr && indexed < fewer * search_work) {
      look_up(*index.get());
    } else {
      search_from_each(backwards, more * pair_work < search_work ? search_work : 0);
    }
    return std::move(costs_);
  }

 private:
  /// A search to all the ends covers about the square of the distance across them.
  [[nodiscard]] double work_of_a_search() const {
    Box box = {starts_.cells[0], starts_.cells[0]};
    for (const OpenCells* ends : {&starts_, &goals_}) {
      for (const Cell cell : ends->cells) box = box.with({cell, cell});
    }
    const double across = manhattan(box.last - box.first) + 2 * PaddedShape::kTileSide;
    return tuning::field_work(movement_) *
           std::min(across * across / static_cast<double>(movement_.terrain().floor_count()), 1.0);
  }

  /// Fills in one pair, and returns the work that its route took.
  Work find_pair(Workspace& workspace, std::size_t start, std::size_t goal) {
    const Work before = workspace.meter.total();
    const Route route = find_route(workspace, movement_, {&starts_.cells[start], 1},
                                   {&goals_.cells[goal], 1}, {}, nullptr);
    cost(start, goal) = route.cost;
    // The work of a failure depends on when the regions became known.
    return kWorkAPair + (route.found() ? workspace.meter.total() - before : 0);
  }

  /// The mean work of a few pairs, for a small share of one search.
  double probe(double search_work) {
    const Box pairs = {
        {0, 0},
        {static_cast<int>(starts_.cells.size()) - 1, static_cast<int>(goals_.cells.size()) - 1}};
    double work = 0;
    int count = 0;
    if (pairs.area() == 1) return 0;
    workers_.run(1, 1, [&](Workspace& workspace, std::size_t) {
      while (count < std::min<std::int64_t>(pairs.area() / 4 + 1, 8) && 4 * work <= search_work) {
        const Cell pair = pairs.sample(++count);
        work += static_cast<double>(find_pair(workspace, pair.row, pair.col));
      }
    });
    return work / count;
  }

  double& cost(std::size_t start, std::size_t goal) {
    return costs_[starts_.places[start] * width_ + goals_.places[goal]];
  }

  void look_up(const Index& index) {
    std::vector<Index::Target> targets(goals_.cells.size());
    workers_.run(targets.size(), 32, [&](Workspace& workspace, std::size_t goal) {
      targets[goal] = index.make_target(goals_.cells[goal], workspace.index);
    });
    workers_.run(starts_.cells.size(), 1, [&](Workspace& workspace, std::size_t start) {
      std::vector<std::optional<StepCount>> row(targets.size());
      index.count_steps(starts_.cells[start], targets, workspace.index, row);
      for (std::size_t goal = 0; goal < row.size(); ++goal) {
        if (const auto& steps = row[goal])
          cost(start, goal) = movement_.price_of_steps(steps->straight, steps->diagonal);
      }
    });
  }

  /// From each start, or with `backwards` from each goal: routes for as long as they stay within
  /// `budget`, and then one search to all the other ends.
  void search_from_each(bool backwards, double budget) {
    const Movement outwards = backwards ? movement_.reversed() : movement_;
    const std::vector<Cell>& sources = (backwards ? goals_ : starts_).cells;
    const std::span<const Cell> ends = (backwards ? starts_ : goals_).cells;
    workers_.run(sources.size(), 1, [&](Workspace& workspace, std::size_t source) {
      std::size_t end = 0;
      for (Work work = 0; end < ends.size() && static_cast<double>(work) < budget; ++end)
        work += backwards ? find_pair(workspace, end, source) : find_pair(workspace, source, end);
      if (end == ends.size()) return;
      search(workspace,
             {outwards, {&sources[source], 1}, ends.subspan(end), /*to_every_goal=*/true},
             [&](const auto& distances) {
               for (; end < ends.size(); ++end)
                 (backwards ? cost(end, source) : cost(source, end)) =
                     movement_.in_units(distances(ends[end]));
             });
    });
  }

  static constexpr Work kWorkAPair = 16;

  const Movement& movement_;
  OpenCells starts_;
  OpenCells goals_;
  std::size_t width_;
  std::vector<double> costs_;
  Workers workers_;
};

}  // namespace

std::vector<double> distance_matrix(const Grid& grid, std::span<const Cell> starts,
                                    std::span<const Cell> goals, const BatchOptions& options) {
  const Interruptible stop(options.poll);
  const GridMovement movement(grid, options.route.rules);
  return Matrix(*movement, starts, goals, options).fill(options.index);
}

}  // namespace clew
