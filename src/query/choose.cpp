#include "query/choose.hpp"

#include "kernels/general/fewest_turns.hpp"
#include "kernels/general/trace.hpp"
#include "query/closest.hpp"
#include "query/map_sample.hpp"

namespace clew {
namespace {

Outcome find_with_4_moves(Workspace& workspace, const Terrain& terrain,
                          std::span<const Cell> starts, std::span<const Cell> goals) {
  const BitPlane& floor = terrain.floor();
  const Texture texture(floor, starts[0], goals[0]);
  const auto wants = [&](Kernel kernel, bool suits) {
    return workspace.forced == Kernel::kAuto ? suits : workspace.forced == kernel;
  };
  Outcome outcome = Outcome::kGaveUp;
  if (starts.size() == 1 && goals.size() == 1) {
    const bool is_intricate = texture.is_intricate();
    if (wants(Kernel::kDetours, is_intricate ? texture.is_mostly_floor() : texture.is_speckled())) {
      const int most_layers = workspace.forced != Kernel::kAuto ? std::numeric_limits<int>::max()
                              : is_intricate ? 8 + manhattan(goals[0] - starts[0]) / 7
                                             : 2;
      outcome = workspace.detours.find(floor, starts[0], goals[0], most_layers, workspace.way);
    }
    if (outcome == Outcome::kGaveUp && wants(Kernel::kBeams, !is_intricate))
      outcome = workspace.beam_route.find(floor, starts[0], goals[0], workspace.way);
  }
  if (outcome != Outcome::kGaveUp) return outcome;
  return wants(Kernel::kFlood, texture.is_narrow())
             ? workspace.flood.find(floor, starts, goals, workspace.way)
             : workspace.wave.find(terrain.tiles(), starts, goals, workspace.way);
}

bool share_a_cell(std::span<const Cell> starts, std::span<const Cell> goals, Cell& shared) {
  if (starts.size() == 1 && goals.size() == 1) return (shared = starts[0]) == goals[0];
  std::vector<Cell> sorted(goals.begin(), goals.end());
  std::ranges::sort(sorted);
  return std::ranges::any_of(
      starts, [&](Cell start) { return std::ranges::binary_search(sorted, shared = start); });
}

bool share_a_region(const RegionMap& regions, std::span<const Cell> starts,
                    std::span<const Cell> goals) {
  if (starts.size() == 1 && goals.size() == 1)
    return regions.label(starts[0]) == regions.label(goals[0]);
  const std::vector<std::int32_t> labels = labels_of(regions, starts);
  return std::ranges::any_of(
      goals, [&](Cell goal) { return std::ranges::binary_search(labels, regions.label(goal)); });
}

Outcome find_cheapest(Workspace& workspace, const SpreadQuery& query, bool fewest_turns) {
  return workspace.spread(query, [&](const auto& distances) {
    const Cell goal = std::ranges::min(query.goals, {}, std::cref(distances));
    if (distances(goal) == kWall || distances(goal) > query.limit) return Outcome::kNoRoute;
    Way& way = workspace.way;
    on_best_cpu([&, prices = query.prices](auto) CLEW_INLINE_LAMBDA {
      if (fewest_turns) {
        trace_fewest_turns(prices, distances, query.goals, distances(goal), workspace.marks, way);
      } else {
        way.start = trace_back(prices, distances, goal, true, way.runs);
        reverse_runs(way.runs);
      }
    });
    return Outcome::kFound;
  });
}

Outcome find_with_8_moves(Workspace& workspace, const Prices& prices, std::span<const Cell> starts,
                          std::span<const Cell> goals) {
  const Rules& rules = prices.rules();
  const bool may_jump = starts.size() == 1 && goals.size() == 1 && rules.corners == Corners::kNever;
  const auto jump = [&] {
    return workspace.jump.find(prices.terrain().jump_planes(), rules.diagonal, starts[0], goals[0],
                               workspace.way);
  };
  const auto suits_sweeps = [&] {
    const int distance = manhattan(goals[0] - starts[0]);
    return distance > 110 &&
           Texture(prices.terrain().floor(), starts[0], goals[0]).is_scattered(distance);
  };
  if (may_jump &&
      (workspace.forced == Kernel::kAuto ? !suits_sweeps() : workspace.forced != Kernel::kSweeps))
    return jump();

  // Whole lengths give the sweeps twice the lanes, but are exact only up to a limit.
  if (rules.diagonal == Rules{}.diagonal &&
      manhattan(goals[0] - starts[0]) < Prices::kLongestWholeRoute * 3 / 4) {
    const SpreadQuery query = {prices.in_whole_lengths(), starts, goals, false,
                               Prices::kLongestWholeRoute * Prices::kWholeStraight};
    if (find_cheapest(workspace, query, false) == Outcome::kFound) return Outcome::kFound;
  }
  return may_jump ? jump() : Outcome::kGaveUp;
}

/// The kernels for maps where all floor costs the same.
Outcome find_shortest(Workspace& workspace, const Prices& prices, std::span<const Cell> starts,
                      std::span<const Cell> goals) {
  const bool is_single = starts.size() == 1 && goals.size() == 1;
  if (const Index* index = is_single && workspace.uses_index ? index_for(prices) : nullptr) {
    return index->find(starts[0], goals[0], workspace.index, workspace.way.runs)
               ? Outcome::kFound
               : Outcome::kNoRoute;
  }
  if (has_diagonals(prices) || (prices.rules().moves == 8 && workspace.forced != Kernel::kAuto))
    return find_with_8_moves(workspace, prices, starts, goals);
  if (workspace.forced == Kernel::kSweeps) return Outcome::kGaveUp;
  return find_with_4_moves(workspace, prices.terrain(), starts, goals);
}

template <class Out>
void spread_into(Workspace& workspace, const SpreadQuery& query, std::span<Out> out) {
  const BitPlane& floor = query.prices.terrain().floor();
  workspace.spread(query, [&]<class T>(const DistancePlane<T>& distances) {
    constexpr Out kNever = std::is_integral_v<Out> ? std::numeric_limits<Out>::max()
                                                   : std::numeric_limits<Out>::infinity();
    const auto limit = static_cast<T>(query.limit);
    on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
      Out* filled = out.data();
      distances.for_each_touched([&](int row, Span cols) CLEW_INLINE_LAMBDA {
        Out* const line = &out[floor.index({row, cols.left})];
        const std::ptrdiff_t first = distances.shape().index({row, cols.left});
        std::fill(std::exchange(filled, line + cols.size()), line, kNever);
        for (int i = 0; i < cols.size(); ++i) {
          const T distance = distances.at(first + i);
          line[i] = distance <= limit ? static_cast<Out>(distance) : kNever;
        }
      });
      std::fill(filled, out.data() + out.size(), kNever);
    });
  });
}

}  // namespace

bool has_diagonals(const Prices& prices) {
  const Rules& rules = prices.rules();
  return rules.moves == 8 &&
         (rules.corners != Corners::kNever || prices.terrain().has_open_square());
}

bool is_indexable(const Prices& prices) {
  const Rules& rules = prices.rules();
  return prices.is_uniform() && (rules.moves == 4 || (rules.corners == Corners::kNever &&
                                                      rules.diagonal == Rules{}.diagonal));
}

const Index* index_for(const Prices& prices, IndexFor use) {
  const Index* const index = prices.terrain().index(prices.rules().moves).peek();
  if (index == nullptr || !index->is_usable() || !is_indexable(prices)) return nullptr;
  return use == IndexFor::kTotals || index->is_adopted() ? index : nullptr;
}

const Index* build_index(const Prices& prices, IndexFor use) {
  if (!is_indexable(prices)) return nullptr;
  const int moves = prices.rules().moves;
  const auto& index = prices.terrain().index(moves).get(
      [&] { return std::make_shared<const Index>(prices.terrain().jump_planes(), moves); });
  if (use == IndexFor::kRoutes) index->adopt();
  return index_for(prices, use);
}

bool find_way(Workspace& workspace, const Prices& prices, std::span<const Cell> starts,
              std::span<const Cell> goals, bool fewest_turns) {
  Way& way = workspace.way;
  way.runs.clear();
  if (share_a_cell(starts, goals, way.start)) return true;
  const RegionMap* const regions = prices.terrain().known_regions(joins_corners(prices.rules()));
  if (regions != nullptr && !share_a_region(*regions, starts, goals)) return false;

  const std::uint64_t effort_before = way.effort;
  Outcome outcome = Outcome::kGaveUp;
  if (prices.is_uniform() && workspace.forced != Kernel::kHeap) {
    outcome = find_shortest(workspace, prices, starts, goals);
  }
  // Only a straight line has fewer turns than one, and between two cells straighten() finds that.
  if (fewest_turns && outcome == Outcome::kFound &&
      way.runs.size() > (starts.size() + goals.size() == 2 ? 2 : 1)) {
    way.runs.clear();
    outcome = Outcome::kGaveUp;
  }
  if (outcome == Outcome::kGaveUp)
    outcome = find_cheapest(workspace, {prices, starts, goals}, fewest_turns);
  if (outcome == Outcome::kNoRoute) prices.terrain().note_failure(way.effort - effort_before);
  return outcome == Outcome::kFound;
}

/// With the kernels for 4 moves and no costs. False if none suits.
static bool fill_by_steps(Workspace& workspace, const SpreadQuery& query,
                          std::span<std::int32_t> out) {
  const BitPlane& floor = query.prices.terrain().floor();
  const bool is_unlimited = query.limit >= query.prices.ceiling();
  Kernel kernel = query.prices.has_costs() ? Kernel::kSweeps : workspace.forced;
  if (kernel == Kernel::kAuto) {
    const Texture texture(floor, {0, 0}, {floor.rows() - 1, floor.cols() - 1});
    kernel = !texture.is_intricate() && is_unlimited ? Kernel::kBeams
             : texture.is_narrow()                   ? Kernel::kFlood
                                                     : Kernel::kSweeps;
  }
  if (kernel == Kernel::kFlood || (kernel == Kernel::kBeams && is_unlimited)) {
    on_best_cpu(
        [&](auto)
            CLEW_INLINE_LAMBDA { std::ranges::fill(out, std::numeric_limits<std::int32_t>::max()); });
    if (kernel == Kernel::kFlood) {
      workspace.flood.fill(floor, query.sources, static_cast<std::int32_t>(query.limit),
                           out.data());
      return true;
    }
    return workspace.beam_field.fill(floor, query.sources, out.data());
  }
  return false;
}

void fill_field(Workspace& workspace, const SpreadQuery& query, std::span<std::int32_t> out) {
  if (!fill_by_steps(workspace, query, out)) spread_into(workspace, query, out);
}

void fill_field(Workspace& workspace, const SpreadQuery& query, std::span<double> out) {
  // Whole distances are found in the upper half of the memory, and widened from the front.
  auto* const upper = reinterpret_cast<std::int32_t*>(out.data()) + out.size();
  if (!query.prices.fit_32_bits() || !fill_by_steps(workspace, query, {upper, out.size()}))
    return spread_into(workspace, query, out);
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    std::array<std::int32_t, 256> whole;
    for (std::size_t first = 0; first < out.size(); first += whole.size()) {
      const std::size_t count = std::min(whole.size(), out.size() - first);
      std::memcpy(whole.data(), upper + first, count * sizeof(std::int32_t));
      std::transform(whole.begin(), whole.begin() + count, &out[first],
                     [](std::int32_t steps) { return steps == INT32_MAX ? kWall : steps; });
    }
  });
}

}  // namespace clew
