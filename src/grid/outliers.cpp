#include "grid/outliers.hpp"

#include "base/heartbeat.hpp"

namespace clew {
namespace {

/// On smaller maps, nothing that outliers slow down takes long enough to matter.
constexpr std::size_t kLeastCells = 4096;

/// A cost is usual within this factor of the samples, unless those are all the same.
constexpr double kSpread = 64;

CostRange usual_costs(const Terrain& terrain) {
  constexpr std::size_t kSamples = 48;
  std::vector<double> costs;
  for (std::uint32_t i = 1; i <= 8 * kSamples && costs.size() < kSamples; ++i) {
    const double cost = terrain.cost(terrain.floor().box().sample(i));
    if (cost != kWall) costs.push_back(cost);
  }
  if (costs.size() < 8) return terrain.costs().range();
  std::ranges::sort(costs);
  const double lowest = costs[1];  // A sample may be an outlier itself.
  const double highest = costs[costs.size() - 2];
  const bool whole =
      std::ranges::count_if(costs, [](double cost) { return cost != std::trunc(cost); }) < 2;
  if (lowest == highest) return {lowest, highest, lowest == std::trunc(lowest)};
  return {whole ? std::max(lowest / kSpread, 1.0) : lowest / kSpread, highest * kSpread, whole};
}

std::size_t most_outliers(const Terrain& terrain) { return terrain.floor().cell_count() / 256; }

}  // namespace

bool Outliers::is_outlier(double cost) const {
  return cost != kWall && (cost < usual_.lowest || cost > usual_.highest ||
                           (usual_.whole && cost != std::trunc(cost)));
}

Outliers::Outliers(const Terrain& terrain) : usual_(usual_costs(terrain)) {
  const CostPlane& costs = terrain.costs();
  const auto holds_none = [&](const CostRange& range) {
    return range.lowest >= usual_.lowest && range.highest <= usual_.highest &&
           (range.whole || !usual_.whole);
  };
  if (holds_none(costs.range())) return;
  for (std::size_t chunk = 0; chunk < costs.chunks().size() && !are_too_many_; ++chunk) {
    if (holds_none(costs.chunks()[chunk])) continue;
    costs.for_each_in_chunk(chunk, [&](Cell cell, double cost) {
      if (is_outlier(cost)) cells_.push_back(cell);
    });
    are_too_many_ = cells_.size() > most_outliers(terrain);
    heartbeat(CostPlane::kChunk / 4);
  }
  if (are_too_many_) cells_ = {};
  count(terrain);
}

void Outliers::count(const Terrain& terrain) {
  usual_lowest_ = lowest_ = kWall;
  cheap_count_ = 0;
  if (cells_.empty()) return;
  const CostPlane& costs = terrain.costs();
  for (std::size_t chunk = 0; chunk < costs.chunks().size() && usual_lowest_ > usual_.lowest;
       ++chunk) {
    if (const double lowest = costs.chunks()[chunk].lowest; !is_outlier(lowest)) {
      usual_lowest_ = std::min(usual_lowest_, lowest);
      continue;
    }
    costs.for_each_in_chunk(chunk, [&](Cell, double cost) {
      usual_lowest_ = is_outlier(cost) ? usual_lowest_ : std::min(usual_lowest_, cost);
    });
  }
  for (const Cell cell : cells_) {
    lowest_ = std::min(lowest_, costs[cell]);
    cheap_count_ += costs[cell] < usual_lowest_ ? 1 : 0;
  }
}

const Outliers* Outliers::of(const Terrain& terrain) {
  if (terrain.costs().empty() || terrain.floor().cell_count() < kLeastCells) return nullptr;
  const auto& found =
      terrain.layouts().get<Outliers>(0, [&] { return std::make_shared<Outliers>(terrain); });
  return found.cells_.empty() ? nullptr : &found;
}

const Terrain& Outliers::rest(const Terrain& terrain) const {
  return *rest_.get([&] {
    BitPlane floor = terrain.floor();
    for (const Cell cell : cells_) floor.set(cell, false);
    // A plain rest needs no look at its costs.
    if (usual_.lowest == 1 && usual_.highest == 1)
      return std::make_shared<Terrain>(std::move(floor), CostPlane(), terrain.thin_walls());
    return terrain.within(std::move(floor));
  });
}

bool Outliers::follow(const Edit& edit) {
  const Terrain& terrain = edit.terrain;
  // Without a rest to keep, looking again costs no more than patching.
  Terrain* const rest = rest_.peek();
  if (rest == nullptr || edit.cells.empty() || terrain.costs().empty() ||
      usual_costs(terrain) != usual_)
    return false;
  for (const Cell cell : edit.cells) {
    const auto place = std::ranges::lower_bound(cells_, cell);
    const bool was_listed = place != cells_.end() && *place == cell;
    const bool is_listed = is_outlier(terrain.cost(cell));
    if (is_listed && !was_listed) cells_.insert(place, cell);
    if (was_listed && !is_listed) cells_.erase(place);
    rest->copy_cell(terrain, cell, !is_listed);
  }
  rest->finish_edit();
  count(terrain);
  return cells_.size() <= most_outliers(terrain);
}

}  // namespace clew
