#include <gtest/gtest.h>

#include <thread>

#include "clew/clew.hpp"
#include "query/choose.hpp"
#include "support/naive.hpp"
#include "support/settings.hpp"

namespace clew::support {
namespace {

std::vector<Query> any_queries(const Board& board, int count, Random& random) {
  std::vector<Query> queries(count);
  for (Query& query : queries) query = {board.any_floor(random), board.any_floor(random)};
  return queries;
}

/// A map and options for a batch.
struct Setting {
  explicit Setting(Random& random)
      : board(any_board(10 + random.below(40), 10 + random.below(40), random)) {
    if (random.chance(0.4))
      board = with_costs(board, random.pick({Costs::kNoise, Costs::kReal}), random);
    if (random.chance(0.25))
      board = with_thin_walls(board, 0.1, random.pick({Sides::kBothWays, Sides::kOneWay}), random);
    options.route.rules = {
        .moves = random.pick({4, 8}),
        .corners = random.pick({Corners::kNever, Corners::kNever, Corners::kAlways}),
        .radius = random.pick({0.0, 0.0, 1.0})};
    options.index = random.pick({IndexUse::kAuto, IndexUse::kOn, IndexUse::kOff});
    options.threads = 3;
  }

  Board board;
  BatchOptions options;
};

TEST(Batch, AgreesWithTheNaiveSearchOnAnyNumberOfThreads) {
  for (int seed = first_seed(); seed < first_seed() + trials(60); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    auto [board, options] = Setting(random);
    std::vector<Query> queries = any_queries(board, 150, random);
    for (int i = 0; i < 50; ++i) {
      queries[i].start = queries[0].start;
      queries[i + 50].goal = queries[0].goal;
    }
    const std::vector<Route> answers = routes(board.grid(), queries, options);
    std::vector<Total> totals(queries.size());
    Batch(board.grid(), options).totals(queries, [&](std::size_t i, const Total& total) {
      totals[i] = total;
    });
    options.threads = 1;
    const std::vector<Route> alone = routes(board.grid(), queries, options);
    const Naive naive(board, options.route.rules);
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const auto& [start, goal] = queries[i];
      ASSERT_EQ(
          naive.fault(answers[i], {&start, 1}, {&goal, 1}, naive.distances({&start, 1})[goal]), "");
      ASSERT_EQ(answers[i].runs, alone[i].runs);
      ASSERT_EQ(totals[i].status, answers[i].status);
      ASSERT_TRUE(are_close(totals[i].cost, answers[i].cost));
    }
  }
}

TEST(Matrix, AgreesWithTheNaiveSearch) {
  for (int seed = first_seed(); seed < first_seed() + trials(120); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto [board, options] = Setting(random);
    std::array<std::vector<Cell>, 2> ends;
    for (auto& cells : ends) {
      for (int count = random.pick({0, 1, 5, 40}); count > 0; --count)
        cells.push_back(board.any_cell(random));
    }
    const std::vector<double> costs = distance_matrix(board.grid(), ends[0], ends[1], options);
    ASSERT_EQ(costs.size(), ends[0].size() * ends[1].size());
    auto cost = costs.begin();
    for (const Cell start : ends[0]) {
      const Board expected = Naive(board, options.route.rules).distances({&start, 1});
      for (const Cell goal : ends[1]) ASSERT_TRUE(are_close(*cost++, expected[goal]));
    }
  }
}

TEST(Index, IsBuiltOnlyWhenItRepaysTheWork) {
  Random random(1);
  const Grid grid = rooms(200, 200, 12, random).grid();
  const GridMovement movement(grid, {});
  BatchIndex index(*movement, IndexUse::kAuto);
  index.build_if_it_repays(1e4, 1);
  EXPECT_EQ(index.get(), nullptr);
  index.build_if_it_repays(1e9, 1);
  EXPECT_NE(index.get(), nullptr);
  EXPECT_EQ(prepared_index(*movement), nullptr);
}

TEST(Index, IsLeftByPrepareAndDroppedByAnEdit) {
  Grid grid(20, 20);
  ASSERT_TRUE(prepare(grid));
  EXPECT_NE(prepared_index(*GridMovement(grid, {})), nullptr);
  grid.set({0, 0}, kWall);
  EXPECT_EQ(prepared_index(*GridMovement(grid, {})), nullptr);
}

TEST(Index, ServesMapsWithMoreCornersThanLabels) {
  Random random(3);
  const Board board = scattered(700, 700, 0.37, random);
  const Grid grid = board.grid();
  const std::vector<Query> queries = any_queries(board, trials(300), random);
  const BatchOptions plain = {.route = {{.moves = 8}}, .index = IndexUse::kOff};
  ASSERT_TRUE(prepare(grid, plain.route.rules));
  const std::vector<Route> expected = routes(grid, queries, plain);
  const Naive naive(board, plain.route.rules);
  Searcher searcher;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const auto& [start, goal] = queries[i];
    ASSERT_EQ(naive.fault(searcher.route(grid, start, goal, plain.route), {&start, 1}, {&goal, 1},
                          expected[i].cost),
              "");
    const Cell near = {std::abs(start.row - 5), std::abs(start.col - 9)};
    const std::vector<Cell> goals(30, near);
    ASSERT_TRUE(are_close(distance_matrix(grid, {&start, 1}, goals, {plain.route, 1})[0],
                          routes(grid, std::array{Query{start, near}}, plain)[0].cost));
  }
}

TEST(Index, IsDeclinedWhereItCannotServe) {
  Random random(4);
  EXPECT_FALSE(prepare(Grid(9, 9), {8, Corners::kAlways}));
  EXPECT_FALSE(prepare(with_thin_walls({9, 9}, 0.2, Sides::kBothWays, random).grid()));
  EXPECT_FALSE(prepare(with_costs({9, 9}, Costs::kNoise, random).grid()));
}

TEST(Batch, StopsWhenPollThrows) {
  const std::vector<Query> queries(1000, {{0, 0}, {5, 5}});
  const BatchOptions options = {.threads = 2, .poll = [] { throw std::runtime_error("stop"); }};
  EXPECT_THROW(routes(Grid(9, 9), queries, options), std::runtime_error);
}

TEST(Threads, ShareAGridWhileItBuildsWhatTheyNeed) {
  Random random(5);
  const Board board = rooms(60, 60, 9, random);
  const Grid grid = board.grid();
  const auto ask = [&] {
    Searcher searcher;
    const double plain = searcher.route(grid, {2, 2}, {57, 57}, {{.moves = 8}, true}).cost;
    prepare(grid);
    return plain + searcher.route(grid, {2, 2}, {57, 57}, {{.radius = 1}, true}).cost +
           Regions(grid).count();
  };
  std::array<double, 4> answers = {};
  {
    std::vector<std::jthread> threads;
    for (double& answer : answers) threads.emplace_back([&] { answer = ask(); });
  }
  EXPECT_EQ(std::ranges::count(answers, ask()), answers.size());
}

}  // namespace
}  // namespace clew::support
