// The questions. Each copies the grid, which is cheap, and then lets go of the GIL.

#include <chrono>

#include "answers.hpp"
#include "base/message.hpp"
#include "convert.hpp"

namespace clew::python {
namespace {

using namespace nb::literals;
using VerdictFields = std::tuple<std::string_view, std::string, std::optional<double>,
                                 std::optional<double>, std::optional<std::int64_t>>;

/// Runs `work(searcher)` without the GIL. Searchers wait in a pool, which the GIL guards, so their
/// scratch memory serves every grid and every thread.
template <class Work>
auto search(Work work) {
  static std::vector<Searcher> idle;
  if (idle.empty()) idle.emplace_back();
  Searcher searcher = std::move(idle.back());
  idle.pop_back();
  auto result = without_gil([&] { return work(searcher); });
  idle.push_back(std::move(searcher));
  return result;
}

Ends ends_of(const Map& map, nb::handle starts, nb::handle goals, Fallback fallback) {
  std::vector<Cell> from = to_cells(starts, map.grid);
  std::vector<Cell> to = to_cells(goals, map.grid);
  if ((from.empty() && !starts.is_none()) || (to.empty() && !goals.is_none()))
    throw std::invalid_argument("the list of starts or goals is empty");
  return find_ends(map, std::move(from), std::move(to), fallback);
}

Ends walk_ends(const Map& map, nb::handle start, nb::handle goal,
               Fallback fallback = Fallback::kCorners) {
  Ends ends = ends_of(map, start, goal, fallback);
  if (!start.is_none() && (ends.starts.size() > 1 || ends.goals.size() > 1))
    throw std::invalid_argument("a walk has one start and one goal");
  return ends;
}

std::vector<Cell> starts_of(const Map& map, nb::handle starts,
                            Fallback fallback = Fallback::kOpenings) {
  return starts.is_none() ? find_starts(map, {}, fallback) : to_cells(starts, map.grid);
}

/// A single start or goal goes with all of the others.
std::vector<Query> pair_up(const Grid& grid, nb::handle starts, nb::handle goals) {
  const std::vector<Cell> from = to_cells(starts, grid);
  const std::vector<Cell> to = to_cells(goals, grid);
  if (from.size() != to.size() && from.size() != 1 && to.size() != 1) {
    throw std::invalid_argument(
        message(from.size(), " starts do not pair with ", to.size(), " goals"));
  }
  std::vector<Query> queries(from.size() == 1 ? to.size() : from.size());
  for (std::size_t i = 0; i < queries.size(); ++i)
    queries[i] = {from[from.size() == 1 ? 0 : i], to[to.size() == 1 ? 0 : i]};
  return queries;
}

template <class Take>
void for_each_between_openings(const Map& map, std::span<const Query> queries,
                               const RouteOptions& options, Take take) {
  for (std::size_t i = 0; i < queries.size() && map.blank_floor; ++i) {
    if (auto route = route_between_openings(map, queries[i].start, queries[i].goal, options))
      take(i, std::move(*route));
  }
}

BatchOptions batch_options(const RouteOptions& route, int threads, std::string_view index) {
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kPatience(50);
  const auto heed_signals = [next = Clock::now() + kPatience]() mutable {
    if (Clock::now() < next) return;
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    next = Clock::now() + kPatience;
  };
  return {route, threads, parse_index_use(index), heed_signals};
}

VerdictFields fields_of(const Verdict& verdict) {
  return {name(verdict.grade), verdict.reason, verdict.cost, verdict.best, verdict.bad_step};
}

void bind_single(nb::module_& module) {
  module.def(
      "route",
      [](const Map& map, nb::handle starts, nb::handle goals, const nb::dict& keywords,
         bool closest, bool fewest_turns) {
        const Rules rules = to_rules(keywords);
        const Ends ends = ends_of(map, starts, goals, Fallback::kOpenings);
        return search([&](Searcher& searcher) {
          return searcher.nearest(ends.grid, ends.starts, ends.goals,
                                  {rules, closest, fewest_turns});
        });
      },
      "map"_a, "starts"_a.none(), "goals"_a.none(), "rules"_a, "closest"_a, "fewest_turns"_a);
  module.def(
      "walk",
      [](const Map& map, nb::handle start, nb::handle goal, const nb::dict& keywords,
         std::int64_t steps) {
        const Rules rules = to_rules(keywords);
        const Ends ends = walk_ends(map, start, goal);
        return search([&](Searcher& searcher) {
          return searcher.walk(ends.grid, ends.starts[0], ends.goals[0], steps, rules);
        });
      },
      "map"_a, "start"_a.none(), "goal"_a.none(), "rules"_a, "steps"_a);
  module.def(
      "field",
      [](const Map& map, nb::handle sources, const nb::dict& keywords, double limit, bool toward) {
        const Rules rules = to_rules(keywords);
        return search([&, grid = map.grid, cells = starts_of(map, sources)](Searcher& searcher) {
          return searcher.field(grid, cells, {rules, limit, toward});
        });
      },
      "map"_a, "sources"_a.none(), "rules"_a, "limit"_a, "toward"_a);
  module.def(
      "reach",
      [](const Map& map, nb::handle starts, const nb::dict& keywords,
         std::optional<std::int64_t> steps, std::optional<double> within) {
        const Rules rules = to_rules(keywords);
        if (steps.has_value() == within.has_value())
          throw nb::type_error("give either steps= or within=");
        return to_array(search(
            [&, grid = map.grid,
             cells = starts_of(map, starts, steps ? Fallback::kCorners : Fallback::kOpenings)](
                Searcher& searcher) {
              return steps ? searcher.reach_in_steps(grid, cells, *steps, rules)
                           : searcher.reach_within(grid, cells, within.value_or(0), rules);
            }));
      },
      "map"_a, "starts"_a.none(), "rules"_a, "steps"_a.none(), "within"_a.none());
  module.def("regions", [](const Map& map, const nb::dict& keywords) {
    const Rules rules = to_rules(keywords);
    const Grid grid = map.grid;
    const Regions regions = without_gil([&] { return Regions(grid, rules); });
    return std::pair(per_cell<std::int32_t>(grid, [&](auto out) { regions.copy_labels(out); }),
                     regions.count());
  });
  module.def(
      "check",
      [](const Map& map, std::string_view answer, nb::handle starts, nb::handle goals,
         const nb::dict& keywords, std::optional<std::int64_t> steps, bool closest,
         bool fewest_turns) {
        const Rules rules = to_rules(keywords);
        const Ends ends = steps ? walk_ends(map, starts, goals)
                                : ends_of(map, starts, goals, Fallback::kOpenings);
        return fields_of(search([&](Searcher& searcher) {
          return steps ? check_walk(searcher, ends.grid, ends.starts[0], ends.goals[0], *steps,
                                    answer, rules)
                       : check_route(searcher, ends.grid, ends.starts, ends.goals, answer,
                                     {rules, closest, fewest_turns});
        }));
      },
      "map"_a, "answer"_a, "starts"_a.none(), "goals"_a.none(), "rules"_a, "steps"_a.none(),
      "closest"_a, "fewest_turns"_a);
  module.def(
      "explain",
      [](const Map& map, nb::handle start, nb::handle goal, std::optional<std::int64_t> steps) {
        const Ends ends = walk_ends(map, start, goal, explained_ends(map.grid, steps.has_value()));
        return explain(ends.grid, ends.starts[0], ends.goals[0], steps);
      },
      "map"_a, "start"_a.none(), "goal"_a.none(), "steps"_a.none());
}

void bind_batches(nb::module_& module) {
  module.def("prepare", [](const Map& map, const nb::dict& keywords) {
    const Rules rules = to_rules(keywords);
    return without_gil([&, grid = map.grid] { return prepare(grid, rules); });
  });
  module.def("routes", [](const Map& map, nb::handle starts, nb::handle goals,
                          const nb::dict& keywords, int threads, std::string_view index,
                          bool closest, bool fewest_turns) {
    const Rules rules = to_rules(keywords);
    return without_gil([&, map = map, queries = pair_up(map.grid, starts, goals)] {
      const BatchOptions options = batch_options({rules, closest, fewest_turns}, threads, index);
      Routes found = {routes(map.grid, queries, options)};
      for_each_between_openings(map, queries, options.route, [&](std::size_t i, Route route) {
        found.items[i] = std::move(route);
      });
      return found;
    });
  });
  module.def("distances", [](const Map& map, nb::handle starts, nb::handle goals,
                             const nb::dict& keywords, int threads, std::string_view index) {
    const Rules rules = to_rules(keywords);
    const std::vector<Query> queries = pair_up(map.grid, starts, goals);
    std::vector<double> costs(queries.size());
    without_gil([&, map = map] {
      Batch(map.grid, batch_options({rules}, threads, index))
          .totals(queries, [&](std::size_t i, const Total& total) { costs[i] = total.cost; });
      for_each_between_openings(map, queries, {rules},
                                [&](std::size_t i, const Route& route) { costs[i] = route.cost; });
    });
    return hand_over<double>(std::move(costs), {queries.size()});
  });
  module.def("matrix", [](const Map& map, nb::handle starts, nb::handle goals,
                          const nb::dict& keywords, int threads, std::string_view index) {
    const Rules rules = to_rules(keywords);
    const std::vector<Cell> from = to_cells(starts, map.grid);
    const std::vector<Cell> to = to_cells(goals, map.grid);
    return hand_over<double>(without_gil([&, map = map] {
                               return distance_matrix(map, from, to,
                                                      batch_options({rules}, threads, index));
                             }),
                             {from.size(), to.size()});
  });
}

}  // namespace

void bind_searches(nb::module_& module) {
  bind_single(module);
  bind_batches(module);
}

}  // namespace clew::python
