// Routes and fields beside the textbook. Every answer is checked.

#include "cases.hpp"
#include "clew/searcher.hpp"
#include "query/choose.hpp"
#include "support/naive.hpp"
#include "table.hpp"

namespace clew::bench {
namespace {

using support::are_close;

/// Microseconds a route. `expected` holds their costs.
double time_clew(const Case& with, const Rules& rules, const std::vector<double>& expected,
                 Kernel kernel = Kernel::kAuto) {
  Searcher searcher;
  searcher.workspace().forced = kernel;
  const double time = best_time([&] {
    for (const auto& [start, goal] : with.queries) searcher.route(with.grid, start, goal, {rules});
  });
  const support::Naive naive(with.board, rules);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const auto& [start, goal] = with.queries[i];
    require(naive
                .fault(searcher.route(with.grid, start, goal, {rules}), {&start, 1}, {&goal, 1},
                       expected[i])
                .empty(),
            with.name);
  }
  return time / static_cast<double>(with.queries.size());
}

/// Microseconds a query, and its result for each.
template <class Answer>
double time_textbook(const Case& with, std::vector<double>& costs, Answer answer) {
  costs.resize(with.queries.size());
  return best_time([&] { std::ranges::transform(with.queries, costs.begin(), answer); }, 2) /
         static_cast<double>(costs.size());
}

std::vector<double> plain_costs(const Case& with, int moves) {
  std::vector<double> costs;
  for (const Route& route :
       routes(with.grid, with.queries, {.route = {{moves}}, .index = IndexUse::kOff}))
    costs.push_back(route.cost);
  return costs;
}

/// Microseconds a field for the textbook and for clew, from the starts of the first queries.
template <class Textbook>
std::pair<double, double> time_field(const Case& with, int moves, std::size_t count,
                                     Textbook textbook) {
  Searcher searcher;
  std::pair<double, double> times;
  for (std::size_t i = 0; i < count; ++i) {
    const Cell source = with.queries[(2 * i + 1) * with.queries.size() / (2 * count)].start;
    const auto ask = [&] { return searcher.field(with.grid, {&source, 1}, {{moves}}); };
    decltype(textbook(source)) expected;
    times.first += best_time([&] { expected = textbook(source); }, 2) / static_cast<double>(count);
    times.second += best_time(ask, 2) / static_cast<double>(count);
    const Field field = ask();
    for (const Cell cell : with.board.cells()) {
      const auto distance = expected[with.board.index(cell)];
      require(are_close(field.distance(cell), distance < 0 ? kWall : distance), with.name);
    }
  }
  return times;
}

}  // namespace

void time_routes(const Cases& cases, int moves) {
  Table table(moves == 4 ? "Route, 4 moves (µs)" : "Route, 8 moves (µs)",
              {moves == 4 ? "BFS" : "A*", "clew", "times"});
  for (const auto& make : cases) {
    const Case with = make();
    textbook::AStar star(with.plain);
    std::string letters;
    std::vector<double> costs;
    const double slow = time_textbook(with, costs, [&](const Query& query) {
      if (moves == 8) return star.route(query.start, query.goal, letters);
      const auto found = textbook::shortest_moves(with.plain, query.start, query.goal);
      return found ? static_cast<double>(found->size()) : kWall;
    });
    const double fast = time_clew(with, {moves}, costs);
    table.add(with.name, {slow, fast, slow / fast});
  }
  table.add_means();
}

void time_fields(const Cases& cases) {
  Table table("Field, 4 moves (µs)", {"BFS", "clew", "times"});
  for (const auto& make : cases) {
    const Case with = make();
    const auto [slow, fast] = time_field(
        with, 4, 10, [&](Cell source) { return textbook::step_counts(with.plain, source); });
    table.add(with.name, {slow, fast, slow / fast});
  }
  table.add_means();
}

void time_kernels(const Cases& cases) {
  Table table("Route by each kernel (µs)", {"chosen, 4", "beams", "Hadlock", "corridor", "bitboard",
                                            "chosen, 8", "jumps", "sweeps"});
  for (const auto& make : cases) {
    const Case with = make();
    std::vector<double> times;
    for (const auto& [moves, kernel] : {std::pair(4, Kernel::kAuto),
                                        {4, Kernel::kBeams},
                                        {4, Kernel::kHadlock},
                                        {4, Kernel::kCorridorBfs},
                                        {4, Kernel::kBitboardBfs},
                                        {8, Kernel::kAuto},
                                        {8, Kernel::kJumpPoints},
                                        {8, Kernel::kSweeps}}) {
      times.push_back(time_clew(with, {moves}, plain_costs(with, moves), kernel));
    }
    table.add(with.name, times);
  }
}

void time_index(const Cases& cases) {
  Table table("Indexed route",
              {"8: µs", "cost only", "build ms", "MB", "4: µs", "cost only", "build ms", "MB"});
  for (const auto& make : cases) {
    Case with = make();
    std::vector<double> row;
    for (const int moves : {8, 4}) {
      with.grid = with.board.grid();  // Without room for a diagonal, both have the same index.
      const std::vector<double> costs = plain_costs(with, moves);
      const double build = best_time([&] { prepare(with.grid, {moves}); }, 1);
      Batch batch(with.grid, {.route = {{moves}}, .threads = 1});
      const double totals = best_time([&] {
        batch.totals(with.queries, [&](std::size_t i, const Total& total) {
          require(are_close(total.cost, costs[i]), with.name);
        });
      });
      const Index* const index = prepared_index(*GridMovement(with.grid, {moves}));
      const double bytes = index == nullptr ? 0 : static_cast<double>(index->bytes());
      row.insert(row.end(), {time_clew(with, {moves}, costs),
                             totals / static_cast<double>(costs.size()), build / 1e3, bytes / 1e6});
    }
    table.add(with.name, row);
  }
  table.add_means();
}

void time_batches(const Cases& cases) {
  Table table("Batches, 8 moves (times)",
              {"2 threads", "indexed", "auto, 1", "auto, 2", "costs, 1", "costs, 2", "matrix"});
  for (const auto& make : cases) {
    const Case with = make();
    const auto time = [&](const Grid& grid, const std::vector<Query>& queries, int threads,
                          IndexUse index, int passes) {
      return best_time([&] { routes(grid, queries, {{{8}}, threads, index}); }, passes);
    };
    const auto some = [&](double count) {
      return Case("", with.board, static_cast<int>(std::clamp(count, 50.0, 1e5))).queries;
    };
    const double plain = time(with.grid, with.queries, 1, IndexUse::kOff, 2) /
                         static_cast<double>(with.queries.size());
    const double build = best_time([&] { prepare(with.grid, {8}); }, 1);
    const auto speed_up = [&](const std::vector<Query>& queries, IndexUse index) {
      return time(with.grid, queries, 1, index, 5) / time(with.grid, queries, 2, index, 5);
    };
    // The worst that auto does against the better of on and off, around the size where they tie.
    const auto regret = [&](int threads, bool wants_moves) {
      double worst = 0;
      for (const double size : {0.7, 1.0, 1.4, 2.0, 2.8, 4.0}) {
        const std::vector<Query> queries = some(size * build / plain);
        const auto fresh = [&](IndexUse index) {
          return best_time(
              [&] {
                Batch batch(with.board.grid(), {{{8}}, threads, index});
                const auto drop = [](std::size_t, const auto&) {};
                wants_moves ? batch.routes(queries, drop) : batch.totals(queries, drop);
              },
              2);
        };
        worst = std::max(
            worst, fresh(IndexUse::kAuto) / std::min(fresh(IndexUse::kOn), fresh(IndexUse::kOff)));
      }
      return worst;
    };
    std::vector<Cell> ends;
    for (const Query& query : some(300)) ends.push_back(query.start);
    const double matrix =
        best_time([&] { distance_matrix(with.board.grid(), ends, ends, {{{8}}, 1}); }, 1);
    const bool is_indexed = prepare(with.grid, {8});
    table.add(with.name,
              {speed_up(some(1e5 / plain), IndexUse::kOff),
               speed_up(some(is_indexed ? 3e4 : 1e5 / plain), IndexUse::kOn), regret(1, true),
               regret(2, true), regret(1, false), regret(2, false), plain * 300 * 300 / matrix});
  }
  table.add_means();
}

void time_costs() {
  using support::Costs;
  Table table("With costs: Dijkstra's time over clew's",
              {"field, 4", "ns a cell", "field, 8", "ns a cell", "route, 4", "route, 8"});
  support::Random random(1);
  const auto add = [&](const std::string& name, const support::Board& board, Costs kind) {
    const Case with(name, with_costs(board, kind, random), 4);
    std::vector<double> row;
    for (const int moves : {4, 8}) {
      const auto [slow, fast] = time_field(with, moves, 2, [&](Cell source) {
        return textbook::cheapest_costs(with.plain, source, moves);
      });
      row.insert(row.end(), {slow / fast, fast * 1e3 / static_cast<double>(board.costs.size())});
    }
    for (const int moves : {4, 8}) {
      std::vector<double> costs;
      std::string letters;
      const double slow = time_textbook(with, costs, [&](const Query& query) {
        return textbook::cheapest_costs(with.plain, query.start, moves, query.goal,
                                        &letters)[board.index(query.goal)];
      });
      row.push_back(slow / time_clew(with, {moves}, costs));
    }
    table.add(name, row);
  };
  add("noise 1 to 9, 1024", {1024, 1024}, Costs::kNoise);
  add("hills 1 to 9, 1024", {1024, 1024}, Costs::kSmooth);
  add("real noise, 1024", {1024, 1024}, Costs::kReal);
  add("noise 1 to 9, 3240", {3240, 3240}, Costs::kNoise);
  add("noise 1 to 9, 32", {32, 32}, Costs::kNoise);
  add("1e-6 to 1e9, 1024", {1024, 1024}, Costs::kWide);
  add("noise, scattered 35%", support::scattered(1024, 1024, 0.35, random), Costs::kNoise);
  add("noise, rooms", support::rooms(1024, 1024, 16, random), Costs::kNoise);
  add("noise, maze 1", support::maze(1024, 1024, 1, random), Costs::kNoise);
  add("real noise, maze 4", support::maze(1024, 1024, 4, random), Costs::kReal);
  add("noise, spiral", support::spiral(1024, 1024, 1), Costs::kNoise);
  add("real noise, spiral", support::spiral(1024, 1024, 1), Costs::kReal);
}

}  // namespace clew::bench
