#include <cmath>

#include "base/heartbeat.hpp"
#include "index/corner_graph.hpp"
#include "index/index.hpp"

namespace clew {
namespace {

/// Beyond these, an index would take gigabytes.
constexpr std::size_t kMostCorners = 1 << 22;
constexpr std::size_t kMostCells = 1 << 28;

/// Labels take 10 bytes an entry; with more than this many, they stop short of the lowest corners.
constexpr std::size_t kMostLabelEntries = 800'000;

/// Adds the moves from `corner` along one of its arcs.
void unpack(const Hierarchy& hierarchy, int moves, std::uint32_t corner, const Hierarchy::Arc& arc,
            std::vector<Run>& runs) {
  struct Stop {
    std::uint32_t corner;
    std::uint32_t via;
  };
  std::vector<Stop> ahead = {{arc.to, arc.via}};
  while (!ahead.empty()) {
    const auto [next, via] = ahead.back();
    if (via == Hierarchy::kLeg) {
      append_leg(runs, hierarchy.cells[next] - hierarchy.cells[corner], moves);
      corner = next;
      ahead.pop_back();
      continue;
    }
    const auto& around = hierarchy.arcs[via];
    ahead.back().via = std::ranges::find(around, next, &Hierarchy::Arc::to)->via;
    ahead.push_back({via, std::ranges::find(around, corner, &Hierarchy::Arc::to)->via});
  }
}

/// Islands of wall less areas of floor, by Euler's formula.
std::int64_t count_islands(const BitPlane& floor) {
  std::int64_t islands = 0;
  for (const Word* word = floor.words(0); word < floor.words(floor.rows()); ++word) {
    const Word* const below = word + floor.stride();
    const Word beside = *word & right_neighbours(word);
    islands += std::popcount(beside) + std::popcount(*word & *below) - std::popcount(*word) -
               std::popcount(beside & *below & right_neighbours(below));
  }
  return islands;
}

}  // namespace

// Fitted to the benchmark maps: the fan table costs by the cell, the hierarchy by the leg, and
// more than that where islands give routes many ways round, the more so if they are far apart.
double Index::expected_effort(const BitPlane& floor, int moves) {
  constexpr std::size_t kSamples = 128;
  const CornerSet corners(floor);
  if (corners.size() > kMostCorners || floor.cell_count() > kMostCells) return HUGE_VAL;
  const std::vector<Cell> cells = corners.cells();
  const CornerGraph graph(floor, corners, moves);
  const std::size_t stride = cells.size() / kSamples + 1;
  double legs = 0;
  for (std::size_t corner = 0; corner < cells.size(); corner += stride) {
    graph.for_each_leg(cells[corner], [&](Cell) { legs += static_cast<double>(stride); });
  }
  const auto islands = static_cast<double>(std::max<std::int64_t>(count_islands(floor), 0));
  const auto count = static_cast<double>(cells.size());
  const double openness =
      islands > 0.19 * count ? std::max(legs / count / (moves == 8 ? 3.6 : 2.8), 1.0) : 1;
  const double ways_round = 28 * islands * std::sqrt(islands) * openness * openness * openness;
  const double failing = legs * kStepsPerLeg / 6;
  return 1.8 * static_cast<double>(floor.cell_count()) + 44 * legs +
         (ways_round > failing ? 3 * failing : ways_round);
}

Index::Index(const JumpPlanes& planes, int moves)
    : planes_(planes), moves_(moves), corners_(planes.floor()) {
  if (corners_.size() > kMostCorners || planes.floor().cell_count() > kMostCells) return;
  const std::optional<Hierarchy> hierarchy = contract(planes.floor(), corners_, moves);
  if (!hierarchy) return;
  ranks_.resize(corners_.size());
  for (auto corner = hierarchy->order.rbegin(); corner != hierarchy->order.rend(); ++corner) {
    ranks_[*corner] = static_cast<std::uint32_t>(cells_.size());
    cells_.push_back(hierarchy->cells[*corner]);
  }
  labels_ =
      HubLabels(*hierarchy, ranks_, std::max<std::size_t>(kMostLabelEntries, 8 * cells_.size()));
  fans_ = FanTable(planes, moves);
  write_arcs(*hierarchy);
}

void Index::write_arcs(const Hierarchy& hierarchy) {
  std::vector<Run> runs;
  std::vector<std::uint32_t> kept_as;
  for (std::uint32_t rank = 0; rank < cells_.size(); ++rank) {
    const std::uint32_t corner = hierarchy.order[cells_.size() - 1 - rank];
    const auto first = static_cast<std::uint32_t>(arcs_.size());
    first_arcs_.push_back(first);
    const auto keep = [&](const Hierarchy::Arc& arc) {
      arcs_.push_back({arc.length, ranks_[arc.to], static_cast<std::uint32_t>(runs_.size())});
      runs.clear();
      unpack(hierarchy, moves_, corner, arc, runs);
      heartbeat(runs.size() + 4);
      runs_.insert(runs_.end(), runs.begin(), runs.end());
      return static_cast<std::uint32_t>(arcs_.size()) - first;
    };
    if (rank >= labels_.size()) {
      std::ranges::for_each(hierarchy.arcs[corner], keep);
      continue;
    }
    // Nobody searches from a labelled corner, so it needs only the arcs that its label names.
    kept_as.assign(hierarchy.arcs[corner].size(), 0);
    for (std::uint16_t& arc : labels_.first_arcs(rank)) {
      if (kept_as[arc] == 0) kept_as[arc] = keep(hierarchy.arcs[corner][arc]);
      arc = static_cast<std::uint16_t>(kept_as[arc] - 1);
    }
  }
  first_arcs_.push_back(static_cast<std::uint32_t>(arcs_.size()));
  arcs_.push_back({0, 0, static_cast<std::uint32_t>(runs_.size())});
  arcs_.shrink_to_fit();
  runs_.shrink_to_fit();
}

std::size_t Index::bytes() const {
  const auto size = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
  return corners_.bytes() + fans_.bytes() + labels_.bytes() +
         size(ranks_, cells_, first_arcs_, arcs_, runs_);
}

}  // namespace clew
