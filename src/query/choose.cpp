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
  const MapSample sample(floor, starts[0], goals[0]);
  const auto wants = [&](Kernel kernel, bool suits) {
    return workspace.forced == Kernel::kAuto ? suits : workspace.forced == kernel;
  };
  Outcome outcome = Outcome::kGaveUp;
  if (starts.size() == 1 && goals.size() == 1) {
    const bool is_intricate = sample.is_intricate();
    if (wants(Kernel::kHadlock, is_intricate ? sample.is_mostly_floor() : sample.is_speckled())) {
      const int most_layers = workspace.forced != Kernel::kAuto ? std::numeric_limits<int>::max()
                              : is_intricate ? 8 + manhattan(goals[0] - starts[0]) / 7
                                             : 2;
      outcome = workspace.detours.find(floor, starts[0], goals[0], most_layers, workspace.path);
    }
    if (outcome == Outcome::kGaveUp && wants(Kernel::kBeams, !is_intricate))
      outcome = workspace.beam_route.find(floor, starts[0], goals[0], workspace.path);
  }
  if (outcome != Outcome::kGaveUp) return outcome;
  return wants(Kernel::kCorridorBfs, sample.is_narrow())
             ? workspace.flood.find(floor, starts, goals, workspace.path)
             : workspace.wave.find(terrain.tiles(), starts, goals, workspace.path);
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

Outcome find_cheapest(Workspace& workspace, const SearchQuery& query, bool fewest_turns) {
  return workspace.spread(query, [&](const auto& distances) {
    const Cell goal = std::ranges::min(query.goals, {}, std::cref(distances));
    if (distances(goal) == kWall || distances(goal) > query.limit) return Outcome::kNoRoute;
    Path& path = workspace.path;
    on_best_cpu([&, movement = query.movement](auto) CLEW_INLINE_LAMBDA {
      if (fewest_turns) {
        trace_fewest_turns(movement, distances, query.goals, distances(goal), workspace.marks,
                           path);
      } else {
        path.start = trace_back(movement, distances, goal, true, path.runs);
        reverse_runs(path.runs);
      }
    });
    return Outcome::kFound;
  });
}

Outcome find_with_8_moves(Workspace& workspace, const Movement& movement,
                          std::span<const Cell> starts, std::span<const Cell> goals) {
  const Rules& rules = movement.rules();
  const bool may_jump = starts.size() == 1 && goals.size() == 1 && rules.corners == Corners::kNever;
  const auto jump = [&] {
    return workspace.jump.find(movement.terrain().jump_planes(), rules.diagonal, starts[0],
                               goals[0], workspace.path);
  };
  const auto suits_sweeps = [&] {
    const int distance = manhattan(goals[0] - starts[0]);
    return distance > 110 &&
           MapSample(movement.terrain().floor(), starts[0], goals[0]).is_scattered(distance);
  };
  if (may_jump &&
      (workspace.forced == Kernel::kAuto ? !suits_sweeps() : workspace.forced != Kernel::kSweeps))
    return jump();

  // Whole lengths give the sweeps twice the lanes, but are exact only up to a limit.
  if (rules.diagonal == Rules{}.diagonal &&
      manhattan(goals[0] - starts[0]) < Movement::kLongestWholeRoute * 3 / 4) {
    const SearchQuery query = {movement.in_whole_lengths(), starts, goals, false,
                               Movement::kLongestWholeRoute * Movement::kWholeStraight};
    if (find_cheapest(workspace, query, false) == Outcome::kFound) return Outcome::kFound;
  }
  return may_jump ? jump() : Outcome::kGaveUp;
}

/// The kernels for maps where all floor costs the same.
Outcome find_shortest(Workspace& workspace, const Movement& movement, std::span<const Cell> starts,
                      std::span<const Cell> goals) {
  const bool is_single = starts.size() == 1 && goals.size() == 1;
  if (const Index* index = is_single && workspace.uses_index ? index_for(movement) : nullptr) {
    return index->find(starts[0], goals[0], workspace.index, workspace.path.runs)
               ? Outcome::kFound
               : Outcome::kNoRoute;
  }
  if (has_diagonals(movement) || (movement.rules().moves == 8 && workspace.forced != Kernel::kAuto))
    return find_with_8_moves(workspace, movement, starts, goals);
  if (workspace.forced == Kernel::kSweeps) return Outcome::kGaveUp;
  return find_with_4_moves(workspace, movement.terrain(), starts, goals);
}

template <class Out>
void spread_into(Workspace& workspace, const SearchQuery& query, std::span<Out> out) {
  const BitPlane& floor = query.movement.terrain().floor();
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

bool has_diagonals(const Movement& movement) {
  const Rules& rules = movement.rules();
  return rules.moves == 8 &&
         (rules.corners != Corners::kNever || movement.terrain().has_open_square());
}

bool is_indexable(const Movement& movement) {
  const Rules& rules = movement.rules();
  return movement.is_uniform() && (rules.moves == 4 || (rules.corners == Corners::kNever &&
                                                        rules.diagonal == Rules{}.diagonal));
}

const Index* index_for(const Movement& movement, IndexFor use) {
  const Index* const index = movement.terrain().index(movement.rules().moves).peek();
  if (index == nullptr || !index->is_usable() || !is_indexable(movement)) return nullptr;
  return use == IndexFor::kTotals || index->is_adopted() ? index : nullptr;
}

const Index* build_index(const Movement& movement, IndexFor use) {
  if (!is_indexable(movement)) return nullptr;
  const int moves = movement.rules().moves;
  const auto& index = movement.terrain().index(moves).get(
      [&] { return std::make_shared<const Index>(movement.terrain().jump_planes(), moves); });
  if (use == IndexFor::kRoutes) index->adopt();
  return index_for(movement, use);
}

bool find_way(Workspace& workspace, const Movement& movement, std::span<const Cell> starts,
              std::span<const Cell> goals, bool fewest_turns) {
  Path& path = workspace.path;
  path.runs.clear();
  if (share_a_cell(starts, goals, path.start)) return true;
  const RegionMap* const regions =
      movement.terrain().known_regions(joins_corners(movement.rules()));
  if (regions != nullptr && !share_a_region(*regions, starts, goals)) return false;

  const std::uint64_t effort_before = path.effort;
  Outcome outcome = Outcome::kGaveUp;
  if (movement.is_uniform() && workspace.forced != Kernel::kHeap) {
    outcome = find_shortest(workspace, movement, starts, goals);
  }
  // Only a straight line has fewer turns than one, and between two cells straighten() finds that.
  if (fewest_turns && outcome == Outcome::kFound &&
      path.runs.size() > (starts.size() + goals.size() == 2 ? 2 : 1)) {
    path.runs.clear();
    outcome = Outcome::kGaveUp;
  }
  if (outcome == Outcome::kGaveUp)
    outcome = find_cheapest(workspace, {movement, starts, goals}, fewest_turns);
  if (outcome == Outcome::kNoRoute) movement.terrain().note_failure(path.effort - effort_before);
  return outcome == Outcome::kFound;
}

/// With the kernels for 4 moves and no costs. False if none suits.
static bool fill_by_steps(Workspace& workspace, const SearchQuery& query,
                          std::span<std::int32_t> out) {
  const BitPlane& floor = query.movement.terrain().floor();
  const bool is_unlimited = query.limit >= query.movement.ceiling();
  Kernel kernel = query.movement.has_costs() ? Kernel::kSweeps : workspace.forced;
  if (kernel == Kernel::kAuto) {
    const MapSample sample(floor, {0, 0}, {floor.rows() - 1, floor.cols() - 1});
    kernel = !sample.is_intricate() && is_unlimited ? Kernel::kBeams
             : sample.is_narrow()                   ? Kernel::kCorridorBfs
                                                    : Kernel::kSweeps;
  }
  if (kernel == Kernel::kCorridorBfs || (kernel == Kernel::kBeams && is_unlimited)) {
    on_best_cpu(
        [&](auto)
            CLEW_INLINE_LAMBDA { std::ranges::fill(out, std::numeric_limits<std::int32_t>::max()); });
    if (kernel == Kernel::kCorridorBfs) {
      workspace.flood.fill(floor, query.sources, static_cast<std::int32_t>(query.limit),
                           out.data());
      return true;
    }
    return workspace.beam_field.fill(floor, query.sources, out.data());
  }
  return false;
}

void fill_field(Workspace& workspace, const SearchQuery& query, std::span<std::int32_t> out) {
  if (!fill_by_steps(workspace, query, out)) spread_into(workspace, query, out);
}

void fill_field(Workspace& workspace, const SearchQuery& query, std::span<double> out) {
  // Whole distances are found in the upper half of the memory, and widened from the front.
  auto* const upper = reinterpret_cast<std::int32_t*>(out.data()) + out.size();
  if (!query.movement.fit_32_bits() || !fill_by_steps(workspace, query, {upper, out.size()}))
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
