#include <climits>

#include "grid/outliers.hpp"
#include "kernels/general/fewest_turns.hpp"
#include "kernels/general/trace.hpp"
#include "query/choose.hpp"
#include "query/closest.hpp"
#include "query/map_sample.hpp"
#include "query/route.hpp"

namespace clew {
namespace {

/// The length of a path, whatever its cells cost.
double length_of(const Movement& movement, const Path& path) {
  std::array<std::int64_t, 2> steps = {};
  for (const Run run : path.runs) steps[is_diagonal(run.move) ? 1 : 0] += run.length;
  return static_cast<double>(steps[0]) + static_cast<double>(steps[1]) * movement.diagonal();
}

/// At both ends, since some kernels search from the goal.
void watch_for_a_pocket(Workspace& workspace, const Movement& movement,
                        std::span<const Cell> starts, std::span<const Cell> goals) {
  workspace.goal_pocket.begin(movement, /*is_backwards=*/true, goals, starts);
  workspace.start_pocket.begin(movement, /*is_backwards=*/false, starts, goals);
  workspace.meter.begin([&workspace](Work done) {
    const std::size_t cells = tuning::kFirstPocketCells + done / tuning::kWorkAPocketCell;
    return workspace.goal_pocket.is_shut(cells) || workspace.start_pocket.is_shut(cells);
  });
}

Outcome find_by_general_search(Workspace& workspace, const SearchQuery& query, bool fewest_turns) {
  return with_distances(workspace, query, [&](const auto& distances) {
    const Cell goal = std::ranges::min(query.goals, {}, [&](Cell cell) { return distances(cell); });
    if (distances(goal) == kWall || distances(goal) > query.limit) return Outcome::kNoRoute;
    Path& path = workspace.path;
    path.runs.clear();
    if (fewest_turns) {
      on_best_cpu([&, movement = query.movement](auto) CLEW_INLINE_LAMBDA {
        trace_fewest_turns(movement, distances, query.goals, distances(goal), workspace.marks,
                           path);
      });
    } else {
      path.start = trace_back(query.movement, Layers::kOne, distances, goal, 0, Ties::kKeepHeading,
                              path.runs);
      reverse_runs(path.runs);
    }
    return Outcome::kFound;
  });
}

/// Shortest paths, where all floor costs the same, by whichever special kernel suits.
class ShortestPath {
 public:
  ShortestPath(Workspace& workspace, const Movement& movement, const Index* index)
      : workspace_(workspace),
        movement_(movement),
        floor_(movement.terrain().floor()),
        index_(index) {
    assert(!movement.has(Trait::kCosts));
  }

  /// It may leave out paths that are longer than `limit`.
  Outcome find(std::span<const Cell> starts, std::span<const Cell> goals, double limit = kWall) {
    if (workspace_.forced == Kernel::kHeap) return Outcome::kGaveUp;
    const std::size_t pairs = starts.size() * goals.size();
    Outcome outcome = pairs == 1 ? between(starts[0], goals[0], limit)
                      : pairs <= tuning::kMostPairs && has_fast_routes(movement_)
                          ? pair_by_pair(starts, goals, limit)
                          : Outcome::kGaveUp;
    if (outcome != Outcome::kGaveUp) return outcome;
    if (pairs > 1) watch(starts, goals);
    return movement_.has(Trait::kDiagonals) ? by_whole_lengths(starts, goals)
                                            : breadth_first(starts, goals);
  }

 private:
  void watch(std::span<const Cell> starts, std::span<const Cell> goals) {
    watch_for_a_pocket(workspace_, movement_, starts, goals);
  }

  /// Whether to run a kernel, which is then given its budget and an empty path.
  bool tries(Kernel kernel, Traits supported, bool suits, double budget = HUGE_VAL) {
    if (!movement_.traits().are_among(supported) || workspace_.meter.is_settled() ||
        !(workspace_.forced == Kernel::kAuto ? suits : workspace_.forced == kernel))
      return false;
    workspace_.answered = kernel;
    workspace_.path.runs.clear();
    workspace_.meter.allow(workspace_.forced == kernel || budget == HUGE_VAL
                               ? Meter::kUnlimited
                               : static_cast<Work>(budget + tuning::kLeastBudget));
    return true;
  }

  [[nodiscard]] double floor_count() const {
    return static_cast<double>(movement_.terrain().floor_count());
  }

  Outcome between(Cell start, Cell goal, double limit) {
    Path& path = workspace_.path;
    path.start = start;
    if (index_ != nullptr && movement_.traits().are_among(Index::kSupports)) {
      workspace_.answered = Kernel::kIndex;
      path.runs.clear();
      return index_->find(start, goal, workspace_.index, path.runs) ? Outcome::kFound
                                                                    : Outcome::kNoRoute;
    }
    ends_ = {start, goal};
    watch(std::span(ends_).first(1), std::span(ends_).last(1));
    const bool may_jump =
        movement_.has(Trait::kDiagonals) ||
        (workspace_.forced == Kernel::kJumpPoints && movement_.rules().moves == 8);
    const Outcome outcome =
        may_jump ? with_diagonals(start, goal, limit) : without_diagonals(start, goal, limit);
    return workspace_.meter.is_settled() ? Outcome::kNoRoute : outcome;
  }

  Outcome without_diagonals(Cell start, Cell goal, double limit) {
    const MapSample& sample = sample_.emplace(floor_, start, goal);
    const auto most_steps = static_cast<std::int64_t>(std::min(limit, floor_count()));
    const double distance = manhattan(goal - start);
    const bool is_strip =
        distance > tuning::kWidthsOfAStrip * std::min(floor_.rows(), floor_.cols());
    Outcome outcome = Outcome::kGaveUp;
    if (tries(Kernel::kHadlock, Hadlock::kSupports,
              sample.is_intricate() ? sample.is_mostly_floor() && !is_strip : sample.is_speckled(),
              tuning::kHadlockWorkACell * std::min(distance * distance, floor_count()))) {
      const int most_layers = workspace_.forced == Kernel::kAuto && !sample.is_intricate()
                                  ? tuning::kDetoursAmongSpecks
                                  : INT_MAX;
      outcome = workspace_.hadlock.find(floor_, start, goal, most_steps, most_layers,
                                        workspace_.meter, workspace_.path);
    }
    if (outcome == Outcome::kGaveUp &&
        tries(Kernel::kBeams, BeamRoute::kSupports, !sample.is_intricate(),
              tuning::kBeamWorkACell * floor_count()))
      outcome = workspace_.beam_route.find(floor_, start, goal, most_steps, workspace_.meter,
                                           workspace_.path);
    return outcome;
  }

  Outcome with_diagonals(Cell start, Cell goal, double limit) {
    const int distance = manhattan(goal - start);
    const bool suits_sweeps =
        distance > tuning::kDistanceForSweeps &&
        MapSample(floor_, start, goal)
            .is_scattered(has_whole_sweeps(start, goal) ? distance : distance / 2);
    if (!tries(Kernel::kJumpPoints, JumpPointSearch::kSupports, !suits_sweeps,
               tuning::kJumpWorkACell * floor_count()))
      return Outcome::kGaveUp;
    return workspace_.jump_points.find(JumpPlanes::of(movement_.terrain()),
                                       movement_.rules().diagonal, start, goal, limit,
                                       workspace_.meter, workspace_.path);
  }

  /// Whole lengths give the sweeps twice the lanes, but are exact only up to a limit.
  [[nodiscard]] bool has_whole_sweeps(Cell start, Cell goal) const {
    return movement_.has(Trait::kOtherDiagonal)
               ? movement_.without_costs().fits_32_bits()
               : manhattan(goal - start) < Movement::kLongestWhole * 3 / 4;
  }

  Outcome by_whole_lengths(std::span<const Cell> starts, std::span<const Cell> goals) {
    if (movement_.has(Trait::kOtherDiagonal) || !has_whole_sweeps(starts[0], goals[0]))
      return Outcome::kGaveUp;
    const SearchQuery query = {.movement = movement_.in_whole_lengths(),
                               .sources = starts,
                               .goals = goals,
                               .limit = Movement::kLongestWhole * Movement::kWholeLengths.straight};
    const Outcome outcome = find_by_general_search(workspace_, query, /*fewest_turns=*/false);
    if (outcome == Outcome::kFound || workspace_.meter.is_settled()) return outcome;
    // Either there is no route or it is too long, and regions tell which faster than a second
    // search.
    const bool was_long = workspace_.meter.since_begin() > floor_.word_count();
    return was_long && !share_a_region(*movement_.regions(), starts, goals) ? Outcome::kNoRoute
                                                                            : Outcome::kGaveUp;
  }

  /// These take time in proportion to the cells that they reach, so they need no budget.
  Outcome breadth_first(std::span<const Cell> starts, std::span<const Cell> goals) {
    if (workspace_.forced == Kernel::kSweeps ||
        !movement_.traits().are_among(CorridorBfs::kSupports))
      return Outcome::kGaveUp;
    if (!sample_) sample_.emplace(floor_, starts[0], goals[0]);
    workspace_.meter.begin();  // They search from both ends, so they find a pocket themselves.
    if (tries(Kernel::kCorridorBfs, CorridorBfs::kSupports, sample_->is_narrow()))
      return workspace_.corridor_bfs.find(floor_, starts, goals, workspace_.meter, workspace_.path);
    if (tries(Kernel::kBitboardBfs, BitboardBfs::kSupports, true))
      return workspace_.bitboard_bfs.find(TilePlane::of(movement_.terrain()), starts, goals,
                                          workspace_.meter, workspace_.path);
    return Outcome::kGaveUp;
  }

  /// The nearest pairs go first, and each later one needs to look only for something shorter.
  Outcome pair_by_pair(std::span<const Cell> starts, std::span<const Cell> goals, double limit) {
    std::vector<std::tuple<double, Cell, Cell>> pairs;
    for (const Cell start : starts) {
      for (const Cell goal : goals)
        pairs.emplace_back(open_distance(goal - start, 1.0, movement_.diagonal()), start, goal);
    }
    std::ranges::sort(pairs);
    const Work budget_end =
        workspace_.meter.total() + static_cast<Work>(tuning::field_work(movement_));
    std::optional<Path> best;
    for (const auto& [least, start, goal] : pairs) {
      if (best ? least >= limit : least > limit) break;
      const Outcome outcome =
          workspace_.meter.total() > budget_end ? Outcome::kGaveUp : between(start, goal, limit);
      if (outcome == Outcome::kGaveUp) return outcome;
      const double length =
          outcome == Outcome::kFound ? length_of(movement_, workspace_.path) : kWall;
      if (best ? length < limit : length < kWall)
        std::tie(best, limit) = std::pair(workspace_.path, std::min(length, limit));
    }
    if (best) workspace_.path = std::move(*best);
    return best ? Outcome::kFound : Outcome::kNoRoute;
  }

  Workspace& workspace_;
  const Movement& movement_;
  const BitPlane& floor_;
  const Index* index_;
  std::array<Cell, 2> ends_;
  std::optional<MapSample> sample_;
};

/// Whether making the outliers walls bars a diagonal step that only passes beside one.
bool bars_passing_steps(const Movement& whole, const Movement& rest,
                        std::span<const Cell> outliers) {
  return whole.has(Trait::kDiagonals) && std::ranges::any_of(outliers, [&](Cell cell) {
           return std::ranges::any_of(whole.moves().subspan(4), [&](Move move) {
             const Cell from = cell - Cell{offset(move).row, 0};
             const BitPlane& floor = rest.terrain().floor();
             return floor[from] && floor[from + offset(move)] && whole.allows(from, move) &&
                    !rest.allows(from, move);
           });
         });
}

/// A map that is plain but for a few dear cells. A shortest path that meets none of them is a
/// cheapest. Otherwise, any path through one pays a surcharge, so it remains to look for a cheaper
/// way round.
Outcome find_past_dear_cells(Workspace& workspace, const Movement& movement,
                             const PathQuery& query) {
  constexpr Traits kSupports = Trait::kCosts | Trait::kDiagonals | Trait::kOtherDiagonal;
  const Outliers* const dear =
      movement.traits().are_among(kSupports) ? Outliers::of(movement.terrain()) : nullptr;
  if (dear == nullptr || dear->cheap_count() > 0 || !dear->leave_uniform_costs())
    return Outcome::kGaveUp;
  const Movement plain = movement.without_costs();
  if (const Outcome outcome =
          ShortestPath(workspace, plain, nullptr).find(query.starts, query.goals);
      outcome != Outcome::kFound)
    return outcome;
  const double length = length_of(plain, workspace.path);
  const double surcharge =
      price_of(movement, workspace.path.start, workspace.path.runs) / dear->usual_lowest() - length;
  const double rounding = length * 1e-12;
  if (surcharge <= rounding) return Outcome::kFound;

  const Movement round = plain.on(dear->rest(movement.terrain()));
  const auto is_usual = [&](Cell cell) { return round.terrain().floor()[cell]; };
  if (!std::ranges::all_of(query.starts, is_usual) || !std::ranges::all_of(query.goals, is_usual))
    return Outcome::kGaveUp;
  const Path through = workspace.path;
  const double least_surcharge = dear->lowest() / dear->usual_lowest() - 1;
  const Outcome outcome = ShortestPath(workspace, round, nullptr)
                              .find(query.starts, query.goals, length + least_surcharge);
  const double detour =
      outcome == Outcome::kFound ? length_of(round, workspace.path) - length : kWall;
  if (detour <= rounding) return Outcome::kFound;
  if (outcome == Outcome::kGaveUp || bars_passing_steps(plain, round, dear->cells()))
    return Outcome::kGaveUp;
  if (detour <= least_surcharge) return Outcome::kFound;
  workspace.path = through;
  return surcharge <= least_surcharge + rounding ? Outcome::kFound : Outcome::kGaveUp;
}

std::optional<Cell> shared_cell(std::span<const Cell> starts, std::span<const Cell> goals) {
  const auto [few, many] =
      starts.size() < goals.size() ? std::pair(starts, goals) : std::pair(goals, starts);
  if (few.size() == 1)
    return std::ranges::find(many, few[0]) == many.end() ? std::nullopt : std::optional(few[0]);
  std::vector<Cell> sorted(few.begin(), few.end());
  std::ranges::sort(sorted);
  const auto found = std::ranges::find_if(
      many, [&](Cell cell) { return std::ranges::binary_search(sorted, cell); });
  return found == many.end() ? std::nullopt : std::optional(*found);
}

/// Once failed searches have cost about as much as labelling the regions does, this labels them.
const RegionMap* regions_worth_having(const Workspace& workspace, const Movement& movement) {
  const Terrain& terrain = movement.terrain();
  const bool is_due = workspace.failed_revision == terrain.revision() &&
                      workspace.failed_work > terrain.floor().word_count();
  return is_due ? movement.regions().get() : movement.known_regions();
}

}  // namespace

bool find_path(Workspace& workspace, const Movement& movement, const PathQuery& query) {
  const auto& [starts, goals, fewest_turns, index] = query;
  Path& path = workspace.path;
  workspace.answered = Kernel::kShortcut;
  if (const std::optional<Cell> shared = shared_cell(starts, goals)) {
    path.start = *shared;
    path.runs.clear();
    return true;
  }
  const RegionMap* const regions = regions_worth_having(workspace, movement);
  if (regions != nullptr && !share_a_region(*regions, starts, goals)) return false;

  const Work before = workspace.meter.total();
  Outcome outcome = movement.has(Trait::kCosts)
                        ? find_past_dear_cells(workspace, movement, query)
                        : ShortestPath(workspace, movement, index).find(starts, goals);
  // Only a straight line has fewer turns than one, and between two cells straighten() finds that.
  const bool may_have_fewer_turns = fewest_turns && outcome == Outcome::kFound &&
                                    path.runs.size() > (starts.size() + goals.size() == 2 ? 2 : 1);
  if (outcome == Outcome::kGaveUp || may_have_fewer_turns) {
    watch_for_a_pocket(workspace, movement, starts, goals);
    outcome = find_by_general_search(
        workspace,
        {movement.has(Trait::kCosts) ? movement : movement.without_costs(), starts, goals},
        fewest_turns);
  }
  if (outcome == Outcome::kFound) return true;
  if (std::exchange(workspace.failed_revision, movement.terrain().revision()) !=
      movement.terrain().revision())
    workspace.failed_work = 0;
  workspace.failed_work += workspace.meter.total() - before;
  return false;
}

}  // namespace clew
