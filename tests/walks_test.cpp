#include <gtest/gtest.h>

#include <algorithm>

#include "clew/clew.hpp"
#include "support/naive.hpp"
#include "support/settings.hpp"

namespace clew::support {
namespace {

constexpr std::int64_t kMostSteps = std::numeric_limits<std::int64_t>::max();

Grid ring() { return read_map("...\n.#.\n...").grid; }

/// Compares every goal and length with a table of where each step can be.
void check_walks(Searcher& searcher, const Board& board, const Rules& rules, Cell start,
                 int longest) {
  const Naive naive(board, rules);
  const Grid grid = board.grid();
  std::vector<std::vector<Cell>> table = {naive.board().is_floor(start) ? std::vector{start}
                                                                        : std::vector<Cell>()};
  while (table.size() <
         longest + board.costs.size() * (board.blocked.empty() ? 1 : board.costs.size()) + 2)
    table.push_back(naive.step_from(table.back()));
  for (int steps = 0; steps <= longest; ++steps) {
    ASSERT_EQ(searcher.reach_in_steps(grid, {&start, 1}, steps, rules), table[steps]);
    for (const Cell goal : board.cells()) {
      const auto works = [&](const std::vector<Cell>& cells) {
        return std::ranges::binary_search(cells, goal);
      };
      const Walk walk = searcher.walk(grid, start, goal, steps, rules);
      ASSERT_EQ(walk.found(), works(table[steps])) << steps << "\n" << board.text();
      if (!walk.found()) {
        const auto next = std::find_if(table.begin() + steps, table.end(), works);
        ASSERT_EQ(walk.next_possible,
                  next == table.end() ? std::nullopt : std::optional(next - table.begin()));
        continue;
      }
      const std::vector<Cell> cells = walk.cells();
      ASSERT_EQ(std::ssize(cells), steps + 1);
      ASSERT_TRUE(cells.front() == start && cells.back() == goal && naive.cost_of(cells) != kWall);
      for (const std::string& answer : {walk.moves(), walk.compact()}) {
        ASSERT_EQ(check_walk(searcher, grid, start, goal, steps, answer, rules).grade,
                  Grade::kOptimal)
            << answer;
      }
    }
  }
}

TEST(Walks, AgreeWithAReachabilityTableOnAllSmallMaps) {
  Searcher searcher;
  for (const Rules& rules :
       {Rules{4}, Rules{8}, Rules{8, Corners::kOneWall}, Rules{8, Corners::kAlways}}) {
    for (unsigned walls = 0; walls < 1U << 9; ++walls) {
      for (const Cell start : {Cell{0, 0}, Cell{0, 1}, Cell{1, 1}})
        ASSERT_NO_FATAL_FAILURE(check_walks(searcher, board_of_bits(3, 3, walls), rules, start, 7));
    }
  }
}

TEST(Walks, AgreeWithAReachabilityTableOnRandomMaps) {
  Searcher searcher;
  for (int seed = first_seed(); seed < first_seed() + trials(80); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Board board = with_costs(
        scattered(2 + random.below(9), 2 + random.below(9), 0.55 * random.fraction(), random),
        Costs::kNoise, random);
    const Rules rules = {
        .moves = random.pick({4, 8, 8}),
        .corners = random.pick({Corners::kNever, Corners::kOneWall, Corners::kAlways}),
        .radius = random.pick({0.0, 0.0, 0.0, 1.0})};
    ASSERT_NO_FATAL_FAILURE(check_walks(searcher, board, rules, board.any_floor(random), 25));
  }
}

TEST(Walks, AgreeWithAReachabilityTableAmongThinWalls) {
  Searcher searcher;
  for (int seed = first_seed(); seed < first_seed() + trials(400); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Board board = with_thin_walls(
        scattered(1 + random.below(5), 2 + random.below(4), 0.2 * random.fraction(), random),
        random.pick({0.1, 0.4, 0.9}), random.pick({Sides::kBothWays, Sides::kOneWay}), random);
    const Rules rules = {random.pick({4, 8}),
                         random.pick({Corners::kNever, Corners::kOneWall, Corners::kAlways})};
    ASSERT_NO_FATAL_FAILURE(check_walks(searcher, board, rules, board.any_floor(random), 20));
  }
}

TEST(Walks, GoRoundAOneWayLoop) {
  Grid grid = ring();
  grid.block({0, 1}, {0, 0}, Sides::kOneWay);
  grid.block({0, 0}, {1, 0}, Sides::kOneWay);
  EXPECT_EQ(Searcher().walk(grid, {0, 0}, {0, 0}, 2).next_possible, 8);
  EXPECT_EQ(Searcher().walk(grid, {0, 0}, {0, 0}, 8).moves(), "RRDDLLUU");
}

TEST(Walks, SayWhyThereIsNone) {
  Searcher searcher;
  EXPECT_EQ(searcher.walk(ring(), {0, 0}, {2, 2}, 3).status, Status::kTooFewSteps);
  EXPECT_EQ(searcher.walk(ring(), {0, 0}, {2, 2}, 5).status, Status::kWrongParity);
  EXPECT_EQ(searcher.walk(ring(), {0, 0}, {1, 1}, 2).status, Status::kGoalBlocked);
  EXPECT_EQ(searcher.walk(Grid(1, 1), {0, 0}, {0, 0}, 1).status, Status::kNoRoom);
  EXPECT_THROW(searcher.walk(ring(), {0, 0}, {2, 2}, -1), std::invalid_argument);
}

TEST(Walks, OfAnyLengthStayCompact) {
  Searcher searcher;
  const Walk walk = searcher.walk(ring(), {0, 0}, {0, 1}, kMostSteps);
  EXPECT_EQ(walk.compact(), "(RL)*4611686018427387903 R");
  EXPECT_THROW(static_cast<void>(walk.moves()), std::length_error);
  EXPECT_EQ(check_walk(searcher, ring(), {0, 0}, {0, 1}, kMostSteps, walk.compact()).grade,
            Grade::kOptimal);
  EXPECT_EQ(searcher.walk(ring(), {0, 0}, {2, 2}, kMostSteps).next_possible, std::nullopt);
  EXPECT_EQ(searcher.reach_in_steps(ring(), std::array{Cell{0, 0}}, kMostSteps).size(), 4);
}

TEST(Walks, AreSpelledInPieces) {
  const Walk walk = Searcher().walk(Grid(1, 2), {0, 0}, {0, 0}, 100'000, {.moves = 8});
  const std::string moves = walk.moves();
  EXPECT_EQ(moves.size(), 199'999);
  EXPECT_TRUE(moves.starts_with("R L R") && moves.ends_with("L R L"));
}

}  // namespace
}  // namespace clew::support
