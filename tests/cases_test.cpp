// Kinds of fault that other pathfinders have shipped, and the edges of the Grid's contract.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "clew/clew.hpp"
#include "query/workspace.hpp"

namespace clew {
namespace {

using std::numbers::sqrt2;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Grid walls(std::string_view text) { return read_map(text).grid; }
Grid costs(std::string_view text) { return read_map(text, {.costs = true}).grid; }

Route route(const Grid& grid, Cell start, Cell goal, const RouteOptions& options = {}) {
  return Searcher().route(grid, start, goal, options);
}
Field field(const Grid& grid, Cell source) { return Searcher().field(grid, {&source, 1}); }

TEST(Cases, CostsUnderOneDoNotMisleadTheEstimate) {
  EXPECT_EQ(route(costs("1 1 1 1 1\n.25 .25 .25 .25 .25"), {0, 0}, {0, 4}).cost, 2.25);
}

TEST(Cases, AStraightLineWinsTies) {
  for (const double diagonal : {sqrt2, 1.0}) {
    EXPECT_EQ(route(Grid(3, 5), {1, 0}, {1, 4}, {{.moves = 8, .diagonal = diagonal}}).moves(),
              "R R R R");
  }
  EXPECT_EQ(
      route(costs("2 2 2 2 9\n2 2 2 2 2\n2 2 2 2 2"), {1, 0}, {1, 4}, {{.moves = 8, .diagonal = 1}})
          .moves(),
      "R R R R");
}

TEST(Cases, NobodySlipsBetweenWallsThatTouch) {
  const Grid grid = walls("..#\n.#.\n#..");
  EXPECT_EQ(route(grid, {0, 0}, {2, 2}, {{8}}).status, Status::kUnreachable);
  EXPECT_EQ(route(grid, {0, 0}, {2, 2}, {{8, Corners::kOneWall}}).status, Status::kUnreachable);
  EXPECT_DOUBLE_EQ(route(grid, {0, 0}, {2, 2}, {{8, Corners::kAlways}}).cost, 2 + sqrt2);
}

TEST(Cases, CornerRulesDiffer) {
  const Grid grid = walls("...\n.#.\n...");
  EXPECT_EQ(route(grid, {0, 1}, {1, 2}, {{8}}).cost, 2);
  EXPECT_EQ(route(grid, {0, 1}, {1, 2}, {{8, Corners::kOneWall}}).cost, sqrt2);
}

TEST(Cases, NoStateIsLeftOver) {
  Grid grid = walls("....\n.##.\n....");
  Searcher searcher;
  const Route first = searcher.route(grid, {0, 0}, {0, 3});
  const Field before = field(grid, {0, 0});
  const Grid copy = grid;
  EXPECT_EQ(searcher.route(grid, {2, 3}, {1, 0}).cost, 4);
  EXPECT_EQ(searcher.route(grid, {0, 0}, {0, 3}).cost, 3);
  grid.set({0, 1}, kWall);
  EXPECT_EQ(searcher.route(grid, {0, 0}, {0, 3}).cost, 7);
  EXPECT_EQ(first.moves(), "RRR");
  EXPECT_EQ(before.route({0, 3}).moves(), "RRR");
  EXPECT_FALSE(copy.is_wall({0, 1}));
}

TEST(Cases, ABlockedSourceGivesNoDistances) {
  const Field blocked = field(costs("2 # 3"), {0, 1});
  EXPECT_EQ(blocked.status(), Status::kStartBlocked);
  EXPECT_EQ(blocked.reached_count(), 0);
}

TEST(Cases, StartEqualToGoalIsFound) {
  const Route stay = route(Grid(1, 1), {0, 0}, {0, 0});
  EXPECT_TRUE(stay.found());
  EXPECT_THAT(stay.cells(), ElementsAre(Cell{0, 0}));
  EXPECT_EQ(Searcher().walk(Grid(1, 1), {0, 0}, {0, 0}, 2).status, Status::kNoRoom);
}

TEST(Cases, MemoryOrderDoesNotMatter) {
  const std::array<std::int16_t, 12> by_columns = {1, 1, 1, 9, 9, 1, 1, 1, 1, 1, 9, 9};
  const Grid grid = Grid::from_costs({by_columns.data(), Element::kInt16, 3, 4, 2, 6});
  EXPECT_EQ(route(grid, {0, 0}, {0, 3}).cost, 7);
  EXPECT_THAT([&] { route(grid, {3, 0}, {0, 0}); },
              ThrowsMessage<std::out_of_range>(HasSubstr("3 x 4")));
}

TEST(Cases, AMapMayBeOneCellThick) {
  const Field row = field(costs("3 1 4 1 5"), {0, 0});
  const Field column = field(costs("3\n1\n4\n1\n5"), {0, 0});
  for (const Field& each : {row, column}) {
    EXPECT_THAT(std::span(static_cast<const std::int32_t*>(each.distances().data), 5),
                ElementsAre(0, 1, 5, 6, 11));
  }
}

TEST(Cases, ClosestDoesNotWalkTooFar) {
  const Route partial = route(walls(".....\n..#..\n....."), {1, 4}, {1, 2}, {.closest = true});
  EXPECT_EQ(partial.status, Status::kPartial);
  EXPECT_EQ(partial.moves(), "L");
}

TEST(Cases, AThinWallIsWalkedRound) {
  Grid grid(2, 2);
  grid.block({0, 0}, {0, 1}, Sides::kOneWay);
  EXPECT_EQ(route(grid, {0, 0}, {0, 1}).moves(), "DRU");
  EXPECT_EQ(route(grid, {0, 1}, {0, 0}).moves(), "L");
  grid.block({0, 0}, {0, 1});
  EXPECT_EQ(route(grid, {0, 1}, {0, 0}).moves(), "DLU");
  EXPECT_THROW(grid.block({0, 0}, {1, 1}), std::invalid_argument);
}

TEST(Cases, ALimitIsKept) {
  EXPECT_THAT(
      Searcher().reach_within(costs("1 1 3 1\n1 # 1 1\n1 1 1 1"), std::array{Cell{0, 0}}, 3),
      ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{2, 0}, Cell{2, 1}));
  EXPECT_EQ(Searcher().reach_within(costs(".1 .1 .1 .1 .1"), std::array{Cell{0, 0}}, 0.3).size(),
            4);
}

TEST(Cases, NoNeedlessTurns) {
  const Route straightest =
      route(walls("...#\n....\n#..."), {0, 0}, {2, 3}, {.fewest_turns = true});
  EXPECT_EQ(straightest.steps, 5);
  EXPECT_EQ(straightest.waypoints().size(), 4);
}

TEST(Cases, ZeroAndNanAreRefused) {
  for (const double bad : {0.0, -1.0, std::nan(""), -kWall, 1e300}) {
    const std::array values = {1.0, bad, 1.0};
    EXPECT_THAT(
        [&] { Grid::from_costs(view(values.data(), 1, 3)); },
        ThrowsMessage<std::invalid_argument>(testing::ContainsRegex(R"(\(0,1\).*mark walls)")));
    EXPECT_TRUE(Grid::from_costs(view(values.data(), 1, 3), walls(".#.")).is_wall({0, 1}));
  }
}

TEST(Cases, AnUnreachableGoalCostsLittle) {
  for (const int moves : {4, 8}) {
    Grid grid(2000, 2000);
    for (const Cell wall : {Cell{999, 1000}, Cell{1001, 1000}, Cell{1000, 999}, Cell{1000, 1001}})
      grid.set(wall, kWall);
    Searcher searcher;
    const auto work_of_many = [&] {
      const Work before = searcher.workspace().meter.total();
      for (int start = 0; start < 100; ++start)
        EXPECT_EQ(searcher.route(grid, {start, 7}, {1000, 1000}, {{moves}}).status,
                  Status::kUnreachable);
      return searcher.workspace().meter.total() - before;
    };
    EXPECT_LT(work_of_many(), 2000 * 2000 / 8);
    grid.set({999, 1000}, 1);
    EXPECT_TRUE(searcher.route(grid, {0, 7}, {1000, 1000}, {{moves}}).found());
  }
}

TEST(Cases, WholeCostsDoNotOverflow) {
  EXPECT_EQ(route(costs("1 2000000001 2000000001 2000000001"), {0, 0}, {0, 3}).cost, 6000000003);
}

TEST(Cases, ATinyCostBesideAHugeTotalStillLeadsHome) {
  const Route found =
      route(costs("1 1e30 1e-6 1e-6\n# # 1e-6 1e-6\n# # 1e-6 1e-6"), {0, 0}, {2, 3});
  EXPECT_EQ(found.steps, 5);
  EXPECT_DOUBLE_EQ(found.cost, 1e30);
}

TEST(Grid, RefusesShapesBeyondTheLimits) {
  EXPECT_NO_THROW(check_shape(kMaxSide, kMaxCells / kMaxSide));
  EXPECT_THROW(Grid(kMaxSide, kMaxCells / kMaxSide + 1), std::length_error);
  EXPECT_THROW(Grid(1, kMaxSide + 1), std::length_error);
  EXPECT_THROW(Grid(0, 5), std::length_error);
  EXPECT_EQ(route(Grid(2, kMaxSide), {0, 0}, {1, kMaxSide - 1}).steps, kMaxSide);
}

TEST(Grid, SetsAllCellsOrNone) {
  Grid grid(2, 2);
  EXPECT_THROW(grid.set(std::array{Cell{0, 0}, Cell{1, 1}}, std::array{5.0, 0.0}),
               std::invalid_argument);
  EXPECT_EQ(grid.cost({0, 0}), 1);
}

TEST(Grid, AnswersForMoreRadiiThanItRemembers) {
  Grid grid(1, 200);
  grid.set({0, 0}, kWall);
  for (int radius = 1; radius < 150; radius += 7) {
    EXPECT_EQ(Searcher()
                  .reach_within(grid, std::array{Cell{0, 199}}, kWall, {.radius = 1.0 * radius})
                  .size(),
              199 - radius);
  }
}

TEST(Rules, AreChecked) {
  for (const Rules& rules : {Rules{.moves = 6}, Rules{.diagonal = 2.1},
                             Rules{.diagonal = std::nan("")}, Rules{.radius = -1}}) {
    EXPECT_THROW(route(Grid(1, 1), {0, 0}, {0, 0}, {rules}), std::invalid_argument);
  }
}

}  // namespace
}  // namespace clew
