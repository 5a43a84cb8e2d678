#include "query/closest.hpp"

#include <cmath>

namespace clew {
namespace {

std::int64_t squared(Cell delta) {
  return std::int64_t{delta.row} * delta.row + std::int64_t{delta.col} * delta.col;
}

}  // namespace

std::vector<std::int32_t> labels_of(const RegionMap& regions, std::span<const Cell> cells) {
  std::vector<std::int32_t> labels;
  for (const Cell cell : cells) labels.push_back(regions.label(cell));
  std::ranges::sort(labels);
  return labels;
}

std::vector<Cell> closest_cells(const RegionMap& regions, std::span<const Cell> starts,
                                std::span<const Cell> goals) {
  const BitPlane& floor = regions.floor();
  const std::vector<std::int32_t> reachable = labels_of(regions, starts);
  std::int64_t best = squared(goals[0] - starts[0]);
  std::vector<Cell> closest;
  const auto scan = [&](Cell goal, int row) {
    const std::int64_t spare = best - squared({row - goal.row, 0});
    if (row < 0 || row >= floor.rows() || spare < 0) return;
    const auto width = static_cast<int>(std::sqrt(static_cast<double>(spare)));
    const Span cols = {std::max(goal.col - width, 0), std::min(goal.col + width + 1, floor.cols())};
    floor.row(row).for_each_run(cols, [&](Span run) {
      const Cell cell = {row, run.clamp(goal.col)};
      const std::int64_t gap = squared(cell - goal);
      if (gap > best || !std::ranges::binary_search(reachable, regions.label(cell))) return;
      if (gap < best) closest.clear();
      best = gap;
      closest.push_back(cell);
    });
  };
  for (const Cell goal : goals) {
    for (int away = 0; away < floor.rows() && squared({away, 0}) <= best; ++away) {
      scan(goal, goal.row - away);
      if (away > 0) scan(goal, goal.row + away);
    }
  }
  return closest;
}

}  // namespace clew
