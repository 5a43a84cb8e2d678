#include "clew/batch.hpp"

#include <numeric>
#include <stdexcept>
#include <thread>

#include "base/message.hpp"
#include "batch/workers.hpp"
#include "kernels/general/trace.hpp"
#include "query/choose.hpp"
#include "query/route.hpp"
#include "query/tuning.hpp"

namespace clew {
namespace {

/// Queries, by their place in the portion, that one search from their common end answers.
struct Group {
  bool shares_goal;
  std::vector<std::size_t> members;
};

/// Moves the queries that share an end with at least `least` others from `singles` to `groups`.
void split_off_groups(std::span<const Query> queries, bool by_goal, std::size_t least,
                      std::vector<std::size_t>& singles, std::vector<Group>& groups) {
  constexpr std::ptrdiff_t kLargest = 4096;  // So that other threads get a share of the tracing.
  const auto end_of = [&](std::size_t i) { return by_goal ? queries[i].goal : queries[i].start; };
  std::ranges::sort(singles, {}, [&](std::size_t i) { return std::pair(end_of(i), i); });
  auto kept = singles.begin();
  for (auto first = singles.begin(); first != singles.end();) {
    const auto last = std::find_if(first, first + std::min(singles.end() - first, kLargest),
                                   [&](std::size_t i) { return end_of(i) != end_of(*first); });
    if (std::cmp_less(last - first, least)) {
      for (auto single = first; single != last; ++single) *kept++ = *single;
    } else {
      groups.push_back({by_goal, {first, last}});
    }
    first = last;
  }
  singles.erase(kept, singles.end());
}

std::size_t count_distinct(std::span<const Query> queries, Cell Query::* end) {
  std::vector<Cell> cells;
  for (const Query& query : queries) cells.push_back(query.*end);
  std::ranges::sort(cells);
  return std::unique(cells.begin(), cells.end()) - cells.begin();
}

}  // namespace

class Batch::Runner {
 public:
  using TakeRoute = std::function<void(std::size_t, Route&&)>;
  using TakeTotal = std::function<void(std::size_t, const Total&)>;

  Runner(Grid grid, const BatchOptions& options)
      : grid_(std::move(grid)),
        options_(options),
        terrain_(grid_, options.route.rules),
        movement_(*terrain_, options.route.rules),
        workers_(options) {}

  void expect(std::int64_t queries) { expected_ = queries; }

  /// With `take_total`, the index may skip the moves.
  void run(std::span<const Query> queries, const TakeRoute& take, const TakeTotal& take_total) {
    for (const Query& query : queries) {
      terrain_->floor().check_contains(query.start);
      terrain_->floor().check_contains(query.goal);
    }
    use_ = take_total && !options_.route.closest ? IndexFor::kTotals : IndexFor::kRoutes;
    if (options_.index == IndexUse::kOn && has_fast_kernel()) build_index(movement_);
    std::vector<std::size_t> singles(queries.size());
    std::iota(singles.begin(), singles.end(), 0);
    std::vector<Group> groups;
    if (index() == nullptr) plan(queries, take, singles, groups);
    seen_ += std::ssize(queries);

    workers_.run(groups.size(), 1, [&](Workspace& workspace, std::size_t group) {
      answer_group(workspace, queries, groups[group], take);
    });
    const Index* const counter = use_ == IndexFor::kTotals ? index() : nullptr;
    workers_.run(singles.size(), 32, [&](Workspace& workspace, std::size_t task) {
      const std::size_t i = singles[task];
      if (counter == nullptr || !has_open_ends(queries[i])) {
        take(i, answer(workspace, queries[i]));
      } else if (const auto steps =
                     counter->count_steps(queries[i].start, queries[i].goal, workspace.index)) {
        take_total(i, {Status::kFound, movement_.price_of_steps(steps->straight, steps->diagonal),
                       steps->straight + steps->diagonal});
      } else {
        take_total(i, {Status::kUnreachable, kWall, 0});
      }
    });
  }

 private:
  [[nodiscard]] bool has_fast_kernel() const {
    return is_indexable(movement_) && !options_.route.fewest_turns;
  }

  [[nodiscard]] const Index* index() const {
    return options_.index != IndexUse::kOff && has_fast_kernel() ? index_for(movement_, use_)
                                                                 : nullptr;
  }

  [[nodiscard]] bool has_open_ends(const Query& query) const {
    return terrain_->floor()[query.start] && terrain_->floor()[query.goal];
  }

  Route answer(Workspace& workspace, const Query& query) const {
    return find_route(workspace, movement_, {&query.start, 1}, {&query.goal, 1}, options_.route);
  }

  /// Decides on the index and on groups. No answer depends on a clock or on the number of
  /// threads.
  void plan(std::span<const Query> queries, const TakeRoute& take,
            std::vector<std::size_t>& singles, std::vector<Group>& groups) {
    if (options_.route.fewest_turns || queries.empty()) return;
    const double effort =
        has_fast_kernel() ? probe(queries, take, singles) : field_effort(movement_) / 2.5;
    const auto least =
        static_cast<std::size_t>(field_effort(movement_) / std::max(effort, 1.0)) + 1;
    if (least <= singles.size()) {
      const bool by_goal =
          count_distinct(queries, &Query::goal) < count_distinct(queries, &Query::start);
      split_off_groups(queries, by_goal, std::max<std::size_t>(least, 2), singles, groups);
      split_off_groups(queries, !by_goal, std::max<std::size_t>(least, 2), singles, groups);
    }
    if (options_.index != IndexUse::kAuto || !has_fast_kernel()) return;

    const auto count = static_cast<double>(queries.size());
    const double plain = static_cast<double>(singles.size()) * effort +
                         static_cast<double>(groups.size()) * field_effort(movement_);
    // Of a stream whose length is unknown, as many queries may follow as have come.
    const double to_come =
        std::max(static_cast<double>(expected_ ? *expected_ - seen_ : seen_), count);
    if (!repays_index((plain / count - kIndexedRouteEffort) * to_come) ||
        build_index(movement_, use_) == nullptr)
      return;
    for (const Group& group : groups)
      singles.insert(singles.end(), group.members.begin(), group.members.end());
    groups.clear();
  }

  bool repays_index(double gain) {
    if (gain < least_index_effort(movement_)) return false;
    if (!index_effort_)
      index_effort_ = Index::expected_effort(terrain_->floor(), movement_.rules().moves);
    const auto cores = std::clamp<double>(std::thread::hardware_concurrency(), 1,
                                          static_cast<double>(workers_.size()));
    return gain > (use_ == IndexFor::kTotals ? cores : kIndexMargin) * *index_effort_;
  }

  /// Answers a few queries from all over the portion, and returns their mean effort.
  double probe(std::span<const Query> queries, const TakeRoute& take,
               std::vector<std::size_t>& singles) {
    constexpr std::size_t kSamples = 32;
    const std::size_t stride = queries.size() / kSamples + 1;
    const std::size_t samples = (queries.size() + stride - 1) / stride;
    std::atomic<std::uint64_t> effort = 0;
    workers_.run(samples, 1, [&](Workspace& workspace, std::size_t sample) {
      const std::uint64_t before = workspace.path.effort;
      Route route = answer(workspace, queries[sample * stride]);
      // The effort of a failure depends on when the regions became known.
      if (route.found()) effort += workspace.path.effort - before;
      take(sample * stride, std::move(route));
    });
    std::erase_if(singles, [&](std::size_t i) { return i % stride == 0; });
    return static_cast<double>(effort) / static_cast<double>(samples);
  }

  void answer_group(Workspace& workspace, std::span<const Query> queries, const Group& group,
                    const TakeRoute& take) const {
    const auto [shared, other] = group.shares_goal ? std::pair(&Query::goal, &Query::start)
                                                   : std::pair(&Query::start, &Query::goal);
    const RegionMap& regions = *terrain_->regions(joins_corners(movement_.rules()));
    std::vector<std::size_t> joined;
    std::vector<Cell> ends;
    for (const std::size_t i : group.members) {
      if (has_open_ends(queries[i]) &&
          regions.label(queries[i].start) == regions.label(queries[i].goal)) {
        joined.push_back(i);
        ends.push_back(queries[i].*other);
      } else {
        take(i, answer(workspace, queries[i]));
      }
    }
    if (joined.empty()) return;
    const Movement outwards(*terrain_, movement_.rules(), group.shares_goal);
    workspace.spread({outwards, {&(queries[joined[0]].*shared), 1}, ends, true},
                     [&](const auto& distances) {
                       for (const std::size_t i : joined) {
                         std::vector<Run> runs;
                         trace_back(outwards, distances, queries[i].*other, true, runs);
                         if (!group.shares_goal) reverse_runs(runs);
                         Route route = make_route(movement_, queries[i].start, std::move(runs));
                         straighten(movement_, route);
                         take(i, std::move(route));
                       }
                     });
  }

  Grid grid_;
  BatchOptions options_;
  TerrainFor terrain_;
  Movement movement_;
  Workers workers_;
  IndexFor use_ = IndexFor::kRoutes;
  std::optional<std::int64_t> expected_;
  std::int64_t seen_ = 0;
  std::optional<double> index_effort_;
};

IndexUse parse_index_use(std::string_view name) {
  if (name == "auto") return IndexUse::kAuto;
  if (name == "on") return IndexUse::kOn;
  if (name == "off") return IndexUse::kOff;
  throw std::invalid_argument(message("index must be auto, on or off, not ", quote(name)));
}

bool prepare(const Grid& grid, const Rules& rules) {
  const TerrainFor terrain(grid, rules);
  return build_index(Movement(*terrain, rules)) != nullptr;
}

Batch::Batch(const Grid& grid, const BatchOptions& options)
    : runner_(std::make_unique<Runner>(grid, options)) {}
Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

void Batch::expect(std::int64_t queries) { runner_->expect(queries); }

void Batch::routes(std::span<const Query> queries, const Runner::TakeRoute& take) {
  runner_->run(queries, take, {});
}

void Batch::totals(std::span<const Query> queries, const Runner::TakeTotal& take) {
  runner_->run(
      queries,
      [&](std::size_t i, const Route& route) { take(i, {route.status, route.cost, route.steps}); },
      take);
}

std::vector<Route> routes(const Grid& grid, std::span<const Query> queries,
                          const BatchOptions& options) {
  std::vector<Route> answers(queries.size());
  Batch(grid, options).routes(queries, [&](std::size_t i, Route&& route) {
    answers[i] = std::move(route);
  });
  return answers;
}

}  // namespace clew
