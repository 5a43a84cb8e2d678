#include "batch/workers.hpp"
#include "clew/batch.hpp"
#include "query/choose.hpp"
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
        workers_(options) {}

  std::vector<double> fill(IndexUse use) && {
    constexpr std::size_t kFewEnds = 24;
    const auto [fewer, more] = std::minmax({starts_.cells.size(), goals_.cells.size()});
    if (fewer == 0) return std::move(costs_);
    const bool is_small = more < kFewEnds && is_indexable(movement_);
    const double gain = is_small ? 0
                                 : static_cast<double>(fewer) * field_effort(movement_) -
                                       static_cast<double>(more) *
                                           (kIndexedRouteEffort + 8 * static_cast<double>(fewer));
    if (use == IndexUse::kOn || (use == IndexUse::kAuto && repays_index(gain)))
      build_index(movement_);

    if (const Index* index = use == IndexUse::kOff || gain < 0 ? nullptr : index_for(movement_)) {
      look_up(*index);
    } else if (is_small) {
      search_pairs();
    } else {
      spread(goals_.cells.size() < starts_.cells.size());
    }
    return std::move(costs_);
  }

 private:
  [[nodiscard]] bool repays_index(double gain) const {
    return is_indexable(movement_) && index_for(movement_) == nullptr &&
           gain > least_index_effort(movement_) &&
           gain > kIndexMargin *
                      Index::expected_effort(movement_.terrain().floor(), movement_.rules().moves);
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

  void search_pairs() {
    workers_.run(starts_.cells.size(), 1, [&](Workspace& workspace, std::size_t start) {
      for (std::size_t goal = 0; goal < goals_.cells.size(); ++goal) {
        cost(start, goal) = find_route(workspace, movement_, {&starts_.cells[start], 1},
                                       {&goals_.cells[goal], 1}, {})
                                .cost;
      }
    });
  }

  /// One search from each start, or with `backwards` from each goal.
  void spread(bool backwards) {
    const Movement outwards(movement_.terrain(), movement_.rules(), backwards);
    const std::vector<Cell>& sources = (backwards ? goals_ : starts_).cells;
    const std::vector<Cell>& ends = (backwards ? starts_ : goals_).cells;
    workers_.run(sources.size(), 1, [&](Workspace& workspace, std::size_t source) {
      workspace.spread({outwards, {&sources[source], 1}, ends, true}, [&](const auto& distances) {
        for (std::size_t end = 0; end < ends.size(); ++end) {
          (backwards ? cost(end, source) : cost(source, end)) =
              movement_.in_units(distances(ends[end]));
        }
      });
    });
  }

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
  const TerrainFor terrain(grid, options.route.rules);
  const Movement movement(*terrain, options.route.rules);
  return Matrix(movement, starts, goals, options).fill(options.index);
}

}  // namespace clew
