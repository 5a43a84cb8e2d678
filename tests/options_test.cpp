// Random questions with every combination of options, on maps that are edited in between.

#include <gtest/gtest.h>

#include <cmath>
#include <iostream>

#include "clew/clew.hpp"
#include "query/workspace.hpp"
#include "support/naive.hpp"
#include "support/settings.hpp"

namespace clew::support {
namespace {

class Trial {
 public:
  Trial(int seed, Searcher& searcher)
      : random_(seed), searcher_(searcher), board_(make_board()), grid_(board_.grid()) {
    rules_.moves = random_.pick({4, 8});
    rules_.corners =
        random_.pick({Corners::kNever, Corners::kNever, Corners::kOneWall, Corners::kAlways});
    rules_.diagonal = random_.pick({rules_.diagonal, rules_.diagonal, 1.0, 1.5, 2.0});
    rules_.pricing = random_.pick({Pricing::kEntered, Pricing::kMean});
    rules_.radius = random_.pick({0.0, 0.0, 0.0, 0.0, 0.5, 1.0, std::numbers::sqrt2, 2.3});
  }

  /// Returns the number of questions asked.
  int run() {
    for (int round = 0; round < 3 && !testing::Test::HasFailure(); ++round) {
      searcher_.workspace().forced = random_.pick(
          {Kernel::kAuto, Kernel::kAuto, Kernel::kBeams, Kernel::kHadlock, Kernel::kCorridorBfs,
           Kernel::kBitboardBfs, Kernel::kJumpPoints, Kernel::kHeap, Kernel::kSweeps});
      if (random_.chance(0.3)) prepare(grid_, rules_);
      const Naive naive(board_, rules_);
      const std::vector<Cell> starts = ends();
      const Board distances = naive.distances(starts);
      for (int i = 0; i < 16; ++i) check_route(naive, starts, distances);
      check_field(naive, starts);
      check_reach(starts, distances);
      check_regions(naive);
      questions_ += 19;
      edit();
    }
    return questions_;
  }

 private:
  Board make_board() {
    const int most = random_.pick({6, 12, 20, 45, 80});
    Board board = any_board(1 + random_.below(most), 1 + random_.below(most), random_);
    if (random_.chance(0.5)) return board;
    costs_ = random_.pick({Costs::kNoise, Costs::kSmooth, Costs::kReal, Costs::kWide});
    return with_costs(board, costs_, random_);
  }

  std::vector<Cell> ends() {
    std::vector<Cell> cells(random_.pick({1, 1, 1, 2, 5}));
    std::ranges::generate(cells, [&] {
      return random_.chance(0.9) ? board_.any_floor(random_) : board_.any_cell(random_);
    });
    return cells;
  }

  /// The reached cells that are nearest to a goal in a straight line.
  static std::vector<Cell> closest(const Board& distances, const std::vector<Cell>& goals) {
    const auto gap = [&](Cell cell) {
      double least = kWall;
      for (const Cell goal : goals)
        least =
            std::min(least, std::pow(goal.row - cell.row, 2) + std::pow(goal.col - cell.col, 2));
      return distances[cell] == kWall ? kWall : least;
    };
    std::vector<Cell> cells = distances.cells();
    const double least = gap(std::ranges::min(cells, {}, gap));
    std::erase_if(cells, [&](Cell cell) { return gap(cell) != least; });
    return cells;
  }

  void check_route(const Naive& naive, const std::vector<Cell>& starts, const Board& distances) {
    const RouteOptions options = {rules_, random_.chance(0.3),
                                  costs_ != Costs::kWide && random_.chance(0.08)};
    const std::vector<Cell> goals = ends();
    const auto best_of = [&](const std::vector<Cell>& cells) {
      return distances[std::ranges::min(cells, {}, [&](Cell cell) { return distances[cell]; })];
    };
    const auto is_floor = [&](Cell cell) { return naive.board().is_floor(cell); };
    const Status expected = std::ranges::none_of(starts, is_floor)  ? Status::kStartBlocked
                            : best_of(goals) != kWall               ? Status::kFound
                            : options.closest                       ? Status::kPartial
                            : std::ranges::none_of(goals, is_floor) ? Status::kGoalBlocked
                                                                    : Status::kUnreachable;
    const std::vector<Cell> targets =
        expected == Status::kPartial ? closest(distances, goals) : goals;
    const Route route = searcher_.nearest(grid_, starts, goals, options);
    ASSERT_EQ(route.status, expected);
    ASSERT_EQ(naive.fault(route, starts, targets, best_of(targets)), "");
    if (options.fewest_turns && route.steps > 0) {
      ASSERT_EQ(std::ssize(route.runs) - 1, naive.fewest_turns(starts, targets, route.cost));
    }
    if (random_.chance(0.1)) {
      const Verdict verdict = clew::check_route(searcher_, grid_, starts, goals,
                                                route.has_way() ? route.moves() : "NO", options);
      ASSERT_EQ(verdict.grade, Grade::kOptimal) << verdict.reason;
    }
  }

  /// Half way between two whole numbers and off their simple fractions, so that no cost is near it.
  double any_limit() { return random_.below(40) + 0.4321; }

  void check_field(const Naive& naive, const std::vector<Cell>& sources) {
    const FieldOptions options = {rules_, random_.chance(0.3) ? any_limit() : kWall,
                                  random_.chance(0.5)};
    const Field field = searcher_.field(grid_, sources, options);
    const Board expected = naive.distances(sources, options.toward);
    std::vector<std::int8_t> flow(expected.costs.size());
    std::vector<std::int32_t> nearest(expected.costs.size());
    field.copy_nearest(nearest);
    try {
      field.copy_flow(flow);
    } catch (const InputError&) {
      ASSERT_TRUE(!options.toward && grid_.has_costs());
      flow.clear();
    }
    for (const Cell cell : board_.cells()) {
      const double distance = expected[cell] <= options.limit ? expected[cell] : kWall;
      const std::size_t at = board_.index(cell);
      ASSERT_TRUE(are_close(field.distance(cell), distance));
      ASSERT_EQ(nearest[at] < 0, distance == kWall);
      if (flow.empty()) continue;
      ASSERT_EQ(flow[at] < 0, distance == 0 || distance == kWall);
      if (flow[at] < 0) {
        ASSERT_EQ(nearest[at] >= 0 && sources[nearest[at]] == cell, distance == 0);
        continue;
      }
      const Cell next = cell + offset(static_cast<Move>(flow[at]));
      ASSERT_TRUE(are_close(
          expected[next] + (options.toward ? naive.price(cell, next) : naive.price(next, cell)),
          distance));
      ASSERT_EQ(nearest[at], nearest[board_.index(next)]);
    }
    const std::vector<Cell> end = {board_.any_floor(random_)};
    ASSERT_EQ(naive.fault(field.route(end[0]), options.toward ? end : sources,
                          options.toward ? sources : end, field.distance(end[0])),
              "");
  }

  void check_reach(const std::vector<Cell>& starts, const Board& distances) {
    const double limit = any_limit();
    std::vector<Cell> expected = board_.cells();
    std::erase_if(expected, [&](Cell cell) { return distances[cell] > limit; });
    ASSERT_EQ(searcher_.reach_within(grid_, starts, limit, rules_), expected);
  }

  void check_regions(const Naive& naive) {
    if (random_.chance(0.5)) return;
    const Cell cell = naive.board().any_floor(random_);
    const Board distances = naive.distances({&cell, 1});
    const Regions regions(grid_, rules_);
    std::vector<std::int32_t> labels(distances.costs.size());
    regions.copy_labels(labels);
    std::int32_t highest = 0;
    for (const Cell other : board_.cells()) {
      const std::int32_t label = labels[board_.index(other)];
      ASSERT_EQ(label, regions.label(other));
      ASSERT_EQ(label != 0, naive.board().is_floor(other));
      ASSERT_EQ(label != 0 && label == regions.label(cell), distances[other] != kWall);
      ASSERT_LE(label, highest + 1);
      highest = std::max(highest, label);
    }
    ASSERT_EQ(regions.count(), highest);
  }

  void edit() {
    for (int count = random_.below(6); count > 0; --count) {
      const Cell cell = board_.any_cell(random_);
      board_[cell] = random_.chance(0.95) ? random_.pick({1.0, kWall}) : random_.pick({3.0, 0.1});
      grid_.set(cell, board_[cell]);
    }
  }

  Random random_;
  Searcher& searcher_;
  Costs costs_ = Costs::kNoise;
  Board board_;
  Grid grid_;
  Rules rules_;
  int questions_ = 0;
};

TEST(Options, AllCombinationsAgreeWithTheNaiveSearch) {
  Searcher searcher;
  std::int64_t questions = 0;
  for (int seed = first_seed(); seed < first_seed() + trials(2500) && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    questions += Trial(seed, searcher).run();
  }
  std::cout << questions << " questions\n";
  EXPECT_GT(questions, 0);
}

}  // namespace
}  // namespace clew::support
