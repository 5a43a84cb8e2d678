#include "search/choose.hpp"

#include "search/closest.hpp"
#include "search/fewest_turns.hpp"
#include "search/trace.hpp"

namespace clew {
namespace {

/// A look at a few places on the map, which is all that choosing needs.
class Texture {
 public:
  void sample(const BitPlane& plane, Cell near) {
    const int left =
        std::max(std::min(near.col - BitRow::kWindow / 2, plane.cols() - BitRow::kWindow), 0);
    const int width = std::min(BitRow::kWindow, plane.cols());
    const Word here = plane.row(near.row).from(left) & low_bits(width);
    cells_ += width;
    floor_ += std::popcount(here);
    for (const int side : {-1, 1}) {
      // A run whose neighbouring row has two doors into it is a junction.
      const Word doors = here & plane.row(near.row + side).from(left);
      const Word runs_with_doors = (here + doors) & ~here;
      forks_ += std::popcount(doors & ~(doors << 1)) - std::popcount(runs_with_doors);
    }
    runs_ += std::popcount(here & ~(here << 1));
  }

  /// Whether beams would spend their time at junctions rather than crossing floor.
  [[nodiscard]] bool is_intricate() const { return forks_ * 24 > floor_; }
  [[nodiscard]] bool has_short_runs() const { return runs_ * 6 > floor_; }
  [[nodiscard]] bool is_mostly_floor() const { return floor_ * 10 > cells_ * 7; }

 private:
  int cells_ = 0;
  int floor_ = 0;
  int forks_ = 0;
  int runs_ = 0;
};

/// Samples along the line between two cells. Odd strides keep clear of a maze's own rhythm.
Texture texture_between(const BitPlane& floor, Cell from, Cell to) {
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    const int shift = std::clamp(
        static_cast<int>(std::bit_width(static_cast<unsigned>(manhattan(to - from)))) - 3, 1, 5);
    Texture texture;
    for (int i = 0; i < 1 << shift; ++i) {
      const Cell along = (to - from) * (2 * i + 1);
      const int row = from.row + (along.row >> (shift + 1)) + i % 5 - 2;
      texture.sample(floor,
                     {std::clamp(row, 0, floor.rows() - 1), from.col + (along.col >> (shift + 1))});
    }
    return texture;
  });
}

Outcome find_with_4_moves(Workspace& workspace, const Terrain& terrain, Cell start, Cell goal) {
  const BitPlane& floor = terrain.floor();
  Kernel kernel = workspace.forced;
  int most_layers = std::numeric_limits<int>::max();
  if (kernel == Kernel::kAuto) {
    const Texture texture = texture_between(floor, start, goal);
    kernel = !texture.is_intricate()     ? Kernel::kBeams
             : texture.is_mostly_floor() ? Kernel::kDetours
                                         : Kernel::kWave;
    most_layers = 8 + manhattan(goal - start) / 12;
  }
  if (kernel == Kernel::kBeams) return workspace.beam_route.find(floor, start, goal, workspace.way);
  if (kernel == Kernel::kDetours)
    return workspace.detours.find(floor, start, goal, most_layers, workspace.way);
  return Outcome::kGaveUp;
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

/// The kernels for maps where all floor costs the same.
Outcome find_shortest(Workspace& workspace, const Prices& prices, std::span<const Cell> starts,
                      std::span<const Cell> goals) {
  const Terrain& terrain = prices.terrain();
  const Rules& rules = prices.rules();
  const bool is_single = starts.size() == 1 && goals.size() == 1;
  if (const Index* index = is_single && workspace.uses_index ? index_for(prices) : nullptr) {
    return index->find(starts[0], goals[0], workspace.index, workspace.way.runs)
               ? Outcome::kFound
               : Outcome::kNoRoute;
  }
  if (rules.moves == 8) {
    if (rules.corners != Corners::kNever) return Outcome::kGaveUp;
    if (terrain.jump_planes().has_open_square() || workspace.forced == Kernel::kJump) {
      return is_single ? workspace.jump.find(terrain.jump_planes(), rules.diagonal, starts[0],
                                             goals[0], workspace.way)
                       : Outcome::kGaveUp;
    }
  }
  const Outcome outcome =
      is_single ? find_with_4_moves(workspace, terrain, starts[0], goals[0]) : Outcome::kGaveUp;
  return outcome != Outcome::kGaveUp
             ? outcome
             : workspace.wave.find(terrain.tiles(), starts, goals, workspace.way);
}

Outcome find_cheapest(Workspace& workspace, const SpreadQuery& query, bool fewest_turns) {
  return workspace.spread(query, [&](const auto& distances) {
    const Cell goal = std::ranges::min(query.goals, {}, std::cref(distances));
    if (distances(goal) == kWall) return Outcome::kNoRoute;
    Way& way = workspace.way;
    if (fewest_turns) {
      trace_fewest_turns(query.prices, distances, query.goals, distances(goal), workspace.marks,
                         way);
    } else {
      way.start = trace_back(query.prices, distances, goal, true, way.runs);
      reverse_runs(way.runs);
    }
    return Outcome::kFound;
  });
}

bool is_general(Kernel kernel) { return kernel == Kernel::kHeap || kernel == Kernel::kSweeps; }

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

bool is_indexable(const Prices& prices) {
  const Rules& rules = prices.rules();
  return prices.is_uniform() && (rules.moves == 4 || (rules.corners == Corners::kNever &&
                                                      rules.diagonal == Rules{}.diagonal));
}

const Index* index_for(const Prices& prices) {
  const Index* const index = prices.terrain().index(prices.rules().moves).peek();
  return index != nullptr && index->is_usable() && is_indexable(prices) ? index : nullptr;
}

const Index* build_index(const Prices& prices) {
  if (!is_indexable(prices)) return nullptr;
  const int moves = prices.rules().moves;
  prices.terrain().index(moves).get(
      [&] { return std::make_shared<const Index>(prices.terrain().jump_planes(), moves); });
  return index_for(prices);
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
  if (prices.is_uniform() && !fewest_turns && !is_general(workspace.forced)) {
    outcome = find_shortest(workspace, prices, starts, goals);
  }
  if (outcome == Outcome::kGaveUp)
    outcome = find_cheapest(workspace, {prices, starts, goals}, fewest_turns);
  if (outcome == Outcome::kNoRoute) prices.terrain().note_failure(way.effort - effort_before);
  return outcome == Outcome::kFound;
}

void fill_field(Workspace& workspace, const SpreadQuery& query, std::span<std::int32_t> out) {
  if (query.prices.has_costs() || is_general(workspace.forced)) {
    spread_into(workspace, query, out);
    return;
  }
  constexpr std::int32_t kNever = std::numeric_limits<std::int32_t>::max();
  const Terrain& terrain = query.prices.terrain();
  const BitPlane& floor = terrain.floor();
  const auto clear = [&] { on_best_cpu([&](auto) CLEW_INLINE_LAMBDA { std::ranges::fill(out, kNever); }); };
  clear();
  const auto suits_beams = [&] {
    const Texture texture = texture_between(floor, {0, 0}, {floor.rows() - 1, floor.cols() - 1});
    return !texture.is_intricate() && !texture.has_short_runs();
  };
  if (query.limit >= query.prices.ceiling() &&
      (workspace.forced == Kernel::kAuto ? suits_beams() : workspace.forced == Kernel::kBeams)) {
    if (workspace.beam_field.fill(floor, query.sources, out.data())) return;
    clear();
  }
  workspace.wave.fill(terrain.tiles(), query.sources, static_cast<std::int32_t>(query.limit),
                      floor.cols(), out.data());
}

void fill_field(Workspace& workspace, const SpreadQuery& query, std::span<double> out) {
  spread_into(workspace, query, out);
}

}  // namespace clew
