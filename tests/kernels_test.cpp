// Every kernel, forced by name, against the naive search.

#include <gtest/gtest.h>

#include <climits>

#include "clew/batch.hpp"
#include "clew/searcher.hpp"
#include "query/workspace.hpp"
#include "support/naive.hpp"
#include "support/settings.hpp"

namespace clew::support {
namespace {

struct Forced {
  const char* name;
  Kernel kernel;
  int moves;
  bool is_indexed = false;
};

void PrintTo(const Forced& forced, std::ostream* out) { *out << forced.name; }

class Kernels : public testing::TestWithParam<Forced> {
 protected:
  void SetUp() override {
    searcher_.workspace().forced = GetParam().kernel;
    rules_.moves = GetParam().moves;
  }

  /// Checks the routes from `start` to each goal, and with `whole_field` the field from it.
  void check(const Naive& naive, const Grid& grid, Cell start, std::span<const Cell> goals,
             bool whole_field) {
    if (GetParam().is_indexed) {
      ASSERT_TRUE(prepare(grid, rules_));
    }
    const Board expected = naive.distances({&start, 1});
    for (const Cell goal : goals) {
      ASSERT_EQ(naive.fault(searcher_.route(grid, start, goal, {rules_}), {&start, 1}, {&goal, 1},
                            expected[goal]),
                "")
          << start.row << "," << start.col << " to " << goal.row << "," << goal.col << "\n"
          << naive.board().text();
    }
    if (!whole_field) return;
    const Field field = searcher_.field(grid, {&start, 1}, {rules_});
    for (const Cell cell : expected.cells())
      ASSERT_TRUE(are_close(field.distance(cell), expected[cell])) << naive.board().text();
  }

  Searcher searcher_;
  Rules rules_;
};

TEST_P(Kernels, AgreeOnAllSmallMaps) {
  const unsigned stride = trials(100) < 100 ? 13 : 1;
  for (const auto& [rows, cols] : {std::pair(3, 4), {4, 3}, {1, 5}, {5, 1}, {2, 5}}) {
    for (unsigned walls = 0; walls < 1U << (rows * cols); walls += stride) {
      const Board board = board_of_bits(rows, cols, walls);
      const Naive naive(board, rules_);
      std::vector<Cell> floor = board.cells();
      std::erase_if(floor, [&](Cell cell) { return !board.is_floor(cell); });
      // A new grid each time, since one that knows its regions would spare the kernel its failures.
      for (const Cell start : floor)
        ASSERT_NO_FATAL_FAILURE(check(naive, board.grid(), start, floor, start == floor[0]));
    }
  }
}

TEST_P(Kernels, AgreeOnRandomMapsAroundWordAndTileEdges) {
  for (int seed = first_seed(); seed < first_seed() + trials(150); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto side = [&] {
      return random.pick({8, 14, 16, 28, 48, 56, 64, 112, 128, 192}) + random.below(5) - 2;
    };
    const Board board = any_board(side(), side(), random);
    std::vector<Cell> goals(40);
    std::ranges::generate(goals, [&] { return board.any_floor(random); });
    ASSERT_NO_FATAL_FAILURE(
        check(Naive(board, rules_), board.grid(), board.any_floor(random), goals, true));
  }
}

TEST_P(Kernels, AgreeOnAllPairsOfMiddlingMaps) {
  for (int seed = first_seed(); seed < first_seed() + trials(12); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Board board = any_board(5 + random.below(9), 5 + random.below(9), random);
    const Naive naive(board, rules_);
    const Grid grid = board.grid();
    for (const Cell start : board.cells())
      ASSERT_NO_FATAL_FAILURE(check(naive, grid, start, board.cells(), false));
  }
}

TEST_P(Kernels, FollowJumpsThatAreLongerThanTheQueue) {
  for (const Board& board : {spiral(9, 20'000, 2), spiral(20'000, 9, 2)}) {
    const std::array<Cell, 3> goals = {{{3, 3}, {6, 6}, {board.rows - 3, board.cols - 3}}};
    ASSERT_NO_FATAL_FAILURE(check(Naive(board, rules_), board.grid(), {0, 0}, goals, true));
  }
}

INSTANTIATE_TEST_SUITE_P(
    , Kernels,
    testing::Values(Forced{"Auto4", Kernel::kAuto, 4}, Forced{"Auto8", Kernel::kAuto, 8},
                    Forced{"Beams", Kernel::kBeams, 4}, Forced{"Hadlock", Kernel::kHadlock, 4},
                    Forced{"CorridorBfs", Kernel::kCorridorBfs, 4},
                    Forced{"BitboardBfs", Kernel::kBitboardBfs, 4},
                    Forced{"JumpPoints", Kernel::kJumpPoints, 8}, Forced{"Heap4", Kernel::kHeap, 4},
                    Forced{"Heap8", Kernel::kHeap, 8}, Forced{"Sweeps4", Kernel::kSweeps, 4},
                    Forced{"Sweeps8", Kernel::kSweeps, 8}, Forced{"Index4", Kernel::kAuto, 4, true},
                    Forced{"Index8", Kernel::kAuto, 8, true}),
    [](const auto& test) { return test.param.name; });

TEST(GeneralSearch, GivesTheSameRouteWhoeverDoesTheWork) {
  Searcher searcher;
  for (int seed = 0; seed < trials(40); ++seed) {
    Random random(seed);
    const Board board =
        with_costs(any_board(150, 150, random),
                   random.pick({Costs::kNoise, Costs::kSmooth, Costs::kReal}), random);
    const Grid grid = board.grid();
    const Query query = {board.any_floor(random), board.any_floor(random)};
    const RouteOptions options = {{.moves = random.pick({4, 8})}};
    const auto runs_by = [&](Kernel kernel) {
      searcher.workspace().forced = kernel;
      return searcher.route(grid, query.start, query.goal, options).runs;
    };
    ASSERT_EQ(runs_by(Kernel::kHeap), runs_by(Kernel::kSweeps)) << seed;
    ASSERT_EQ(runs_by(Kernel::kHeap), runs_by(Kernel::kAuto)) << seed;
  }
}

TEST(Beams, HandOverWhenTheirMemoryRunsOut) {
  Random random(1);
  const Board board = maze(1201, 1201, 1, random);
  const Cell start = {0, 0};
  const Board distances = Naive(board, {}).distances({&start, 1});
  const Cell goal = std::ranges::max(
      board.cells(), {}, [&](Cell cell) { return board.is_floor(cell) ? distances[cell] : 0; });
  Path path;
  Meter meter;
  ASSERT_EQ(BeamRoute().find(board.grid().terrain().floor(), start, goal, INT_MAX, meter, path),
            Outcome::kGaveUp);
  Searcher searcher;
  searcher.workspace().forced = Kernel::kBeams;
  EXPECT_EQ(searcher.route(board.grid(), start, goal).cost, distances[goal]);
}

}  // namespace
}  // namespace clew::support
