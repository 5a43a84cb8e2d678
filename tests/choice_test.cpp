// Which kernel answers, and how much work it counts. No test here looks at a clock.

#include <gtest/gtest.h>

#include "clew/clew.hpp"
#include "query/workspace.hpp"
#include "support/naive.hpp"

namespace clew::support {
namespace {

struct Effort {
  Kernel kernel;
  Work work;
};

template <class Ask>
Effort effort_of(Ask ask) {
  Searcher searcher;
  ask(searcher);
  return {searcher.workspace().answered, searcher.workspace().meter.total()};
}

Cell last_of(const Grid& grid) { return {grid.rows() - 1, grid.cols() - 1}; }

/// With room at the two corners that the routes join.
Grid with_open_corners(const Board& board) {
  Grid grid = board.grid();
  grid.fill({0, 0}, {7, 7}, 1);
  grid.fill(last_of(grid) - Cell{7, 7}, last_of(grid), 1);
  return grid;
}

Grid strewn(int rows, int cols, double wall_share = 0.1) {
  Random random(1);
  return with_open_corners(scattered(rows, cols, wall_share, random));
}

Effort across(const Grid& grid, const RouteOptions& options = {}) {
  return effort_of([&](Searcher& searcher) {
    EXPECT_TRUE(searcher.route(grid, {0, 0}, last_of(grid), options).found());
  });
}

TEST(Choice, SuitsTheMap) {
  Random random(1);
  const Grid halls = with_open_corners(rooms(255, 255, 32, random));
  EXPECT_EQ(across(halls).kernel, Kernel::kBeams);
  EXPECT_EQ(across(halls, {{8}}).kernel, Kernel::kJumpPoints);
  EXPECT_EQ(across(strewn(255, 255, 0.2)).kernel, Kernel::kHadlock);
  EXPECT_EQ(across(maze(255, 255, 1, random).grid()).kernel, Kernel::kCorridorBfs);
  EXPECT_EQ(across(with_costs({99, 99}, Costs::kNoise, random).grid()).kernel, Kernel::kGeneral);
}

TEST(Choice, NeverFallsOnAKernelThatLacksARule) {
  Grid grid(40, 40);
  grid.block({3, 3}, {3, 4});
  for (const Kernel kernel :
       {Kernel::kBeams, Kernel::kHadlock, Kernel::kCorridorBfs, Kernel::kJumpPoints}) {
    const Effort effort = effort_of([&](Searcher& searcher) {
      searcher.workspace().forced = kernel;
      EXPECT_EQ(
          searcher.route(grid, {3, 3}, {3, 4}, {{kernel == Kernel::kJumpPoints ? 8 : 4}}).steps, 3);
    });
    EXPECT_EQ(effort.kernel, Kernel::kGeneral);
  }
}

// Both lengths are served by the same kernels; where one hands over to another, work jumps once.
TEST(Cliffs, WorkGrowsAsTheArea) {
  const std::vector<RouteOptions> all = {{{4}},
                                         {{8}},
                                         {{.moves = 8, .diagonal = 1}},
                                         {{.moves = 8, .diagonal = 2}},
                                         {{8, Corners::kAlways}},
                                         {.fewest_turns = true}};
  for (std::size_t i = 0; i < all.size(); ++i) {
    EXPECT_LE(across(strewn(40, 33'000), all[i]).work, 15 * across(strewn(40, 3300), all[i]).work)
        << i;
  }
}

TEST(Cliffs, AWalkCostsAboutAsMuchAsARoute) {
  const Grid grid = strewn(40, 8000);
  const Effort walk = effort_of([&](Searcher& searcher) {
    EXPECT_TRUE(searcher.walk(grid, {0, 0}, last_of(grid), 20'000, {8}).found());
  });
  EXPECT_LE(walk.work, 8 * across(grid, {{8}}).work);
}

TEST(Cliffs, AFewExtremeCostsChangeLittle) {
  Random random(1);
  const Grid usual = with_costs({600, 600}, Costs::kNoise, random).grid();
  const auto field_work = [](const Grid& grid) {
    return effort_of([&](Searcher& searcher) { searcher.field(grid, std::array{Cell{0, 0}}); })
        .work;
  };
  for (const double cost : {1e8, 1e9, 1e-9}) {
    Grid grid = usual;
    grid.set({590, 590}, cost);
    EXPECT_LE(field_work(grid), field_work(usual) * 3 / 2) << cost;
  }
}

TEST(Cliffs, OneDearCellOrASecondGoalKeepsTheFastKernels) {
  Random random(1);
  const Grid plain = with_open_corners(rooms(511, 511, 32, random));
  Grid dear = plain;
  dear.set({200, 300}, 2);
  EXPECT_LE(across(dear).work, 3 * across(plain).work);
  const Effort either = effort_of([&](Searcher& searcher) {
    searcher.nearest(plain, std::array{Cell{0, 0}}, std::array{last_of(plain), Cell{500, 510}});
  });
  EXPECT_LE(either.work, 3 * across(plain).work);
}

TEST(Cliffs, AWalledInGoalIsSeenAtOnce) {
  Random random(1);
  for (Grid grid : {strewn(1000, 1000), with_costs({1000, 1000}, Costs::kNoise, random).grid()}) {
    grid.fill({898, 898}, {902, 902}, kWall);
    grid.set({900, 900}, 1);
    for (const int moves : {4, 8}) {
      const Effort effort = effort_of([&](Searcher& searcher) {
        EXPECT_EQ(searcher.route(grid, {0, 0}, {900, 900}, {{moves}}).status, Status::kUnreachable);
      });
      EXPECT_LT(effort.work, 10'000);
    }
  }
}

}  // namespace
}  // namespace clew::support
