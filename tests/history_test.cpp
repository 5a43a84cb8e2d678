// An answer, and the work that it takes, must not depend on what happened before.

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "clew/clew.hpp"
#include "query/choose.hpp"
#include "support/naive.hpp"

namespace clew::support {
namespace {

Board some_rooms(int side) {
  Random random(4);
  return rooms(side, side, 9, random);
}

std::vector<Query> queries_on(const Board& board, int count) {
  Random random(7);
  std::vector<Query> queries(count);
  for (Query& query : queries) query = {board.any_floor(random), board.any_floor(random)};
  return queries;
}

TEST(History, ABatchLeavesLaterRoutesAsTheyWere) {
  const Board board = some_rooms(90);
  const std::vector<Query> queries = queries_on(board, 2000);
  const std::vector<Cell> ends(60, queries[0].start);
  const Grid grid = board.grid();
  routes(grid, queries, {.index = IndexUse::kOn});
  distance_matrix(grid, ends, ends, {.index = IndexUse::kOn});
  const Grid fresh = board.grid();
  Searcher searcher;
  for (const auto& [start, goal] : queries)
    ASSERT_EQ(searcher.route(grid, start, goal).runs, Searcher().route(fresh, start, goal).runs);
}

TEST(History, AStreamGivesTheSameRoutesWhateverIsExpected) {
  constexpr std::size_t kPortion = 500;
  const Board board = some_rooms(90);
  const std::vector<Query> queries = queries_on(board, 24 * kPortion);
  const auto stream = [&](int threads, std::int64_t expected) {
    std::vector<std::vector<clew::Run>> all(queries.size());
    Batch batch(board.grid(), {.threads = threads});
    if (expected > 0) batch.expect(expected);
    for (std::size_t first = 0; first < queries.size(); first += kPortion)
      batch.routes(std::span(queries).subspan(first, kPortion),
                   [&](std::size_t i, const Route& route) { all[first + i] = route.runs; });
    return all;
  };
  EXPECT_TRUE(stream(1, 0) == stream(2, 1'000'000));
}

TEST(History, AnUndoneEditLeavesAFreshGrid) {
  const Board board = some_rooms(200);
  const auto [start, goal] = queries_on(board, 1)[0];
  const auto work_on = [&](const Grid& grid) {
    Searcher searcher;
    searcher.route(grid, start, goal);
    return std::pair(searcher.workspace().answered, searcher.workspace().meter.total());
  };
  for (const double cost : {2.0, 0.5, 1e9}) {
    Grid grid = board.grid();
    grid.set({0, 0}, cost);
    grid.block({1, 1}, {1, 2});
    work_on(grid);
    grid.set({0, 0}, 1);
    grid.unblock({1, 1}, {1, 2});
    EXPECT_FALSE(grid.has_costs());
    EXPECT_EQ(work_on(grid), work_on(board.grid()));
    EXPECT_TRUE(prepare(grid));
  }
}

TEST(History, EveryPreparedRadiusStaysPrepared) {
  Grid grid(100, 100);
  grid.set({50, 50}, kWall);
  for (int radius = 1; radius <= 20; ++radius) ASSERT_TRUE(prepare(grid, {.radius = 1.0 * radius}));
  Searcher searcher;
  for (int radius = 1; radius <= 20; ++radius) {
    searcher.route(grid, {50, 0}, {50, 99}, {{.radius = 1.0 * radius}});
    EXPECT_EQ(searcher.workspace().answered, Kernel::kIndex) << radius;
  }
}

TEST(Threads, BuildALayoutOnce) {
  const Grid grid(9, 9);
  std::atomic<int> builds = 0;
  const auto build = [&] {
    ++builds;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return std::make_shared<JumpPlanes>(grid.terrain().floor());
  };
  {
    std::array<std::jthread, 8> threads;
    for (std::jthread& thread : threads)
      thread = std::jthread(
          [&] { static_cast<void>(grid.terrain().layouts().get<JumpPlanes>(99, build)); });
  }
  EXPECT_EQ(builds, 1);
}

TEST(Interruptible, StopsSearchesAndBuildsAndSpoilsNothing) {
  Random random(1);
  const Board board = maze(1501, 1501, 1, random);
  const Grid plain = board.grid();
  const Grid costly = with_costs(board, Costs::kReal, random).grid();
  const Cell start = {0, 0};
  Searcher searcher;
  const std::vector<std::function<double()>> jobs = {
      [&] { return searcher.field(plain, {&start, 1}).distance({1500, 1500}); },
      [&] { return searcher.field(costly, {&start, 1}, {{8}}).distance({1500, 1500}); },
      [&] { return prepare(plain) ? 1.0 : 0.0; },
  };
  for (const auto& job : jobs) {
    {
      const Interruptible stopper([] { throw std::runtime_error("stop"); });
      EXPECT_THROW(job(), std::runtime_error);
    }
    const double after = job();
    searcher = Searcher();
    EXPECT_EQ(after, job());
  }
}

}  // namespace
}  // namespace clew::support
