#include "clew/batch.hpp"

#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>

#include "base/message.hpp"
#include "batch/workers.hpp"
#include "clew/interrupt.hpp"
#include "kernels/general/trace.hpp"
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
        on_grid_(grid_, options.route.rules),
        movement_(*on_grid_),
        workers_(options.threads),
        index_(movement_, options.route.fewest_turns ? IndexUse::kOff : options.index) {}

  void expect(std::int64_t queries) { expected_ = queries; }

  /// With `take_total`, the index may skip the moves.
  void run(std::span<const Query> queries, const TakeRoute& take, const TakeTotal& take_total) {
    for (const Query& query : queries) {
      movement_.terrain().floor().check_contains(query.start);
      movement_.terrain().floor().check_contains(query.goal);
    }
    const Interruptible stop(options_.poll);
    needs_moves_ = !take_total || options_.route.closest;
    index_.build_if_required();
    std::vector<std::size_t> singles(queries.size());
    std::iota(singles.begin(), singles.end(), 0);
    std::vector<Group> groups;
    if (index() == nullptr) plan(queries, take, singles, groups);
    seen_ += std::ssize(queries);

    workers_.run(groups.size(), 1, [&](Workspace& workspace, std::size_t group) {
      answer_group(workspace, queries, groups[group], take);
    });
    const Index* const counter = needs_moves_ ? nullptr : index();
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
  /// An index breaks ties in its own way, so moves may not come from one that only totals have
  /// earned: their number of threads, and what was expected, had a say in that.
  [[nodiscard]] const Index* index() const {
    return needs_moves_ && index_serves_only_totals_ ? nullptr : index_.get();
  }

  [[nodiscard]] bool has_open_ends(const Query& query) const {
    return movement_.terrain().floor()[query.start] && movement_.terrain().floor()[query.goal];
  }

  Route answer(Workspace& workspace, const Query& query) const {
    return find_route(workspace, movement_, {&query.start, 1}, {&query.goal, 1}, options_.route,
                      index());
  }

  /// Decides on the index and on groups. Moves depend on the queries so far alone, and not on a
  /// clock, the number of threads or what is yet to come.
  void plan(std::span<const Query> queries, const TakeRoute& take,
            std::vector<std::size_t>& singles, std::vector<Group>& groups) {
    if (options_.route.fewest_turns || queries.empty()) return;
    const double field_work = tuning::field_work(movement_);
    const double work = has_fast_routes(movement_) ? probe(queries, take, singles)
                                                   : field_work * tuning::kRouteShareOfField;
    const auto least = static_cast<std::size_t>(field_work / std::max(work, 1.0)) + 1;
    if (least <= singles.size()) {
      const bool by_goal =
          count_distinct(queries, &Query::goal) < count_distinct(queries, &Query::start);
      split_off_groups(queries, by_goal, std::max<std::size_t>(least, 2), singles, groups);
      split_off_groups(queries, !by_goal, std::max<std::size_t>(least, 2), singles, groups);
    }
    if (index_.get() != nullptr) return;

    const auto count = static_cast<double>(queries.size());
    const double plain = static_cast<double>(singles.size()) * work +
                         static_cast<double>(groups.size()) * field_work;
    // Of a stream whose length is unknown, as many queries may follow as have come.
    const double to_come = std::max(
        static_cast<double>(expected_ && !needs_moves_ ? *expected_ - seen_ : seen_), count);
    const auto cores = std::clamp<double>(std::thread::hardware_concurrency(), 1,
                                          static_cast<double>(workers_.size()));
    index_.build_if_it_repays((plain / count - tuning::kIndexedRouteWork) * to_come,
                              needs_moves_ ? tuning::kIndexMargin : cores);
    if (index_.get() == nullptr) return;
    index_serves_only_totals_ = !needs_moves_;
    for (const Group& group : groups)
      singles.insert(singles.end(), group.members.begin(), group.members.end());
    groups.clear();
  }

  /// Answers a few queries from all over the portion, and returns their mean work.
  double probe(std::span<const Query> queries, const TakeRoute& take,
               std::vector<std::size_t>& singles) {
    constexpr std::size_t kSamples = 32;
    const std::size_t stride = queries.size() / kSamples + 1;
    const std::size_t samples = (queries.size() + stride - 1) / stride;
    std::atomic<std::uint64_t> work = 0;
    workers_.run(samples, 1, [&](Workspace& workspace, std::size_t sample) {
      const std::uint64_t before = workspace.meter.total();
      Route route = answer(workspace, queries[sample * stride]);
      // The work of a failure depends on when the regions became known.
      if (route.found()) work += workspace.meter.total() - before;
      take(sample * stride, std::move(route));
    });
    std::erase_if(singles, [&](std::size_t i) { return i % stride == 0; });
    return static_cast<double>(work) / static_cast<double>(samples);
  }

  void answer_group(Workspace& workspace, std::span<const Query> queries, const Group& group,
                    const TakeRoute& take) const {
    const auto [shared, other] = group.shares_goal ? std::pair(&Query::goal, &Query::start)
                                                   : std::pair(&Query::start, &Query::goal);
    const RegionMap& regions = *movement_.regions();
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
    const Movement outwards = group.shares_goal ? movement_.reversed() : movement_;
    search(workspace, {outwards, {&(queries[joined[0]].*shared), 1}, ends, /*to_every_goal=*/true},
           [&](const auto& distances) {
             // One-way steps may part the cells of a region.
             const auto parted = std::ranges::partition(
                 joined, [&](std::size_t i) { return distances(queries[i].*other) != kWall; });
             for (const std::size_t i : std::span(joined.begin(), parted.begin())) {
               std::vector<Run> runs;
               trace_back(outwards, Layers::kOne, distances, queries[i].*other, 0,
                          Ties::kKeepHeading, runs);
               if (!group.shares_goal) reverse_runs(runs);
               Route route = make_route(movement_, queries[i].start, std::move(runs));
               straighten(movement_, route);
               heartbeat(route.steps);
               take(i, std::move(route));
             }
             joined.erase(joined.begin(), parted.begin());
           });
    for (const std::size_t i : joined)
      take(i, options_.route.closest ? answer(workspace, queries[i])
                                     : no_route(Status::kUnreachable, movement_.rules()));
  }

  Grid grid_;
  BatchOptions options_;
  GridMovement on_grid_;
  const Movement& movement_;
  Workers workers_;
  BatchIndex index_;
  bool index_serves_only_totals_ = false;
  bool needs_moves_ = true;
  std::optional<std::int64_t> expected_;
  std::int64_t seen_ = 0;
};

IndexUse parse_index_use(std::string_view name) {
  if (name == "auto") return IndexUse::kAuto;
  if (name == "on") return IndexUse::kOn;
  if (name == "off") return IndexUse::kOff;
  throw std::invalid_argument(message("index must be auto, on or off, not ", quote(name)));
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
