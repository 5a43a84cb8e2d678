// The questions. Each copies the grid, which is cheap, and then lets go of the GIL.

#include "answers.hpp"
#include "clew/text.hpp"
#include "convert.hpp"
#include "keywords.hpp"

namespace clew::python {
namespace {

using VerdictFields = std::tuple<std::string_view, std::string, std::optional<double>,
                                 std::optional<double>, std::optional<std::int64_t>>;

/// Searchers wait here, guarded by the GIL, so their scratch memory serves every grid and thread.
std::vector<Searcher>& idle_searchers() {
  static std::vector<Searcher> idle;
  return idle;
}

/// Runs `work(searcher)` without the GIL.
template <class Work>
auto search(Work work) {
  std::vector<Searcher>& idle = idle_searchers();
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

template <class Take>
void for_each_between_openings(const Map& map, std::span<const Query> queries,
                               const RouteOptions& options, Take take) {
  for (std::size_t i = 0; i < queries.size() && map.blank_floor; ++i) {
    if (auto route = route_between_openings(map, queries[i].start, queries[i].goal, options))
      take(i, std::move(*route));
  }
}

BatchOptions batch_options(const RouteOptions& route, nb::handle threads, nb::handle index) {
  return {route, convert<int>(threads, "threads"),
          parse_index_use(convert<std::string_view>(index, "index"))};
}

VerdictFields fields_of(const Verdict& verdict) {
  return {name(verdict.grade), verdict.reason, verdict.cost, verdict.best, verdict.bad_step};
}

using Any = nb::handle;

RouteOptions route_options(const nb::dict& rules, Any closest, Any fewest_turns) {
  return {to_rules(rules), to_flag(closest, "closest"), to_flag(fewest_turns, "fewest_turns")};
}

Route route(const Map& map, Any starts, Any goals, const nb::dict& rules, Any closest,
            Any fewest_turns) {
  const RouteOptions options = route_options(rules, closest, fewest_turns);
  const Ends ends = ends_of(map, starts, goals, Fallback::kOpenings);
  return search([&](Searcher& searcher) {
    return searcher.nearest(ends.grid, ends.starts, ends.goals, options);
  });
}

Walk walk(const Map& map, Any start, Any goal, const nb::dict& keywords, std::int64_t steps) {
  const Rules rules = to_rules(keywords);
  const Ends ends = walk_ends(map, start, goal);
  return search([&](Searcher& searcher) {
    return searcher.walk(ends.grid, ends.starts[0], ends.goals[0], steps, rules);
  });
}

Field field(const Map& map, Any sources, const nb::dict& rules, Any limit, Any toward,
            std::string_view dtype) {
  const FieldOptions options = {to_rules(rules), convert<double>(limit, "limit"),
                                to_flag(toward, "toward"), parse_distance_type(dtype)};
  return search([&, grid = map.grid, cells = starts_of(map, sources)](Searcher& searcher) {
    return searcher.field(grid, cells, options);
  });
}

OutArray<int> reach(const Map& map, Any starts, const nb::dict& keywords,
                    std::optional<std::int64_t> steps, Any within) {
  const Rules rules = to_rules(keywords);
  if (steps.has_value() != within.is_none()) throw nb::type_error("give either steps= or within=");
  const double limit = steps ? 0 : convert<double>(within, "within");
  const std::vector<Cell> cells =
      starts_of(map, starts, steps ? Fallback::kCorners : Fallback::kOpenings);
  return to_array(search([&, grid = map.grid](Searcher& searcher) {
    return steps ? searcher.reach_in_steps(grid, cells, *steps, rules)
                 : searcher.reach_within(grid, cells, limit, rules);
  }));
}

auto regions(const Map& map, const nb::dict& keywords) {
  const Rules rules = to_rules(keywords);
  const Grid grid = map.grid;
  const Regions found = without_gil([&] { return Regions(grid, rules); });
  return std::pair(per_cell<std::int32_t>(grid, "int32", [&](auto out) { found.copy_labels(out); }),
                   found.count());
}

VerdictFields check(const Map& map, const nb::bytes& text, Any starts, Any goals,
                    const nb::dict& rules, std::optional<std::int64_t> steps, Any closest,
                    Any fewest_turns) {
  const RouteOptions options = route_options(rules, closest, fewest_turns);
  const Ends ends =
      steps ? walk_ends(map, starts, goals) : ends_of(map, starts, goals, Fallback::kOpenings);
  const std::string_view answer(text.c_str(), text.size());
  return fields_of(search([&](Searcher& searcher) {
    return steps ? check_walk(searcher, ends.grid, ends.starts[0], ends.goals[0], *steps, answer,
                              options.rules)
                 : check_route(searcher, ends.grid, ends.starts, ends.goals, answer, options);
  }));
}

std::string explain_search(const Map& map, Any start, Any goal, std::optional<std::int64_t> steps) {
  const Ends ends = walk_ends(map, start, goal, explained_ends(map.grid, steps.has_value()));
  return explain(ends.grid, ends.starts[0], ends.goals[0], steps);
}

bool prepare_index(const Map& map, const nb::dict& keywords) {
  return without_gil(
      [grid = map.grid, rules = to_rules(keywords)] { return prepare(grid, rules); });
}

Routes batch_routes(const Map& given, Any starts, Any goals, const nb::dict& rules, Any threads,
                    Any index, Any closest, Any fewest_turns) {
  const BatchOptions options =
      batch_options(route_options(rules, closest, fewest_turns), threads, index);
  return without_gil(
      [&, map = given, queries = pair_up<Query>(given.grid, starts, goals, "starts", "goals")] {
        Routes found = {routes(map.grid, queries, options)};
        for_each_between_openings(map, queries, options.route, [&](std::size_t i, Route inside) {
          found.items[i] = std::move(inside);
        });
        return found;
      });
}

OutArray<double> distances(const Map& given, Any starts, Any goals, const nb::dict& rules,
                           Any threads, Any index) {
  const BatchOptions options = batch_options({to_rules(rules)}, threads, index);
  const std::vector<Query> queries = pair_up<Query>(given.grid, starts, goals, "starts", "goals");
  std::vector<double> costs(queries.size());
  without_gil([&, map = given] {
    Batch(map.grid, options).totals(queries, [&](std::size_t i, const Total& total) {
      costs[i] = total.cost;
    });
    for_each_between_openings(map, queries, options.route,
                              [&](std::size_t i, const Route& inside) { costs[i] = inside.cost; });
  });
  return hand_over<double>(std::move(costs), {queries.size()});
}

OutArray<double> matrix(const Map& given, Any starts, Any goals, const nb::dict& rules, Any threads,
                        Any index) {
  const BatchOptions options = batch_options({to_rules(rules)}, threads, index);
  const std::vector<Cell> from = to_cells(starts, given.grid);
  const std::vector<Cell> to = to_cells(goals, given.grid);
  return hand_over<double>(
      without_gil([&, map = given] { return distance_matrix(map, from, to, options); }),
      {from.size(), to.size()});
}

/// Lets None through for every argument, so that a wrong one gets a message that names it.
template <class Result, class... Arguments>
void define(nb::module_& module, const char* name, Result (*function)(Arguments...)) {
  const auto any = []<class>() { return nb::arg().none(); };
  module.def(name, function, any.template operator()<Arguments>()...);
}

}  // namespace

void release_scratch(const Map& map) {
  constexpr std::int64_t kMostCellsKept = 1 << 22;
  if (std::int64_t{map.grid.rows()} * map.grid.cols() > kMostCellsKept) idle_searchers().clear();
}

void bind_searches(nb::module_& module) {
  define(module, "route", route);
  define(module, "walk", walk);
  define(module, "field", field);
  define(module, "reach", reach);
  define(module, "regions", regions);
  define(module, "check", check);
  define(module, "explain", explain_search);
  define(module, "prepare", prepare_index);
  define(module, "routes", batch_routes);
  define(module, "distances", distances);
  define(module, "matrix", matrix);
}

}  // namespace clew::python
