// Random questions with every combination of options, on maps that are edited in between.

#include <gtest/gtest.h>

#include <cmath>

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

  void run() {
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
      edit();
    }
  }

 private:
  Board make_board() {
    const int most = random_.pick({6, 12, 20, 45, 80});
    Board board = any_board(1 + random_.below(most), 1 + random_.below(most), random_);
    if (random_.chance(0.25))
      board = with_thin_walls(board, random_.pick({0.01, 0.1, 0.4}),
                              random_.pick({Sides::kBothWays, Sides::kOneWay}), random_);
    if (random_.chance(0.4)) return with_outliers(board);
    if (random_.chance(0.4)) return board;
    costs_ = random_.pick({Costs::kNoise, Costs::kSmooth, Costs::kReal, Costs::kWide});
    return with_outliers(with_costs(board, costs_, random_));
  }

  Board with_outliers(Board board) {
    for (int count = random_.pick({0, 0, 1, 3}); count > 0; --count)
      board[board.any_floor(random_)] = random_.pick({1.25, 2.0, 2.0, 5.0, 30.0, 1e4, 0.001});
    return board;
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
      ASSERT_TRUE(!options.toward && (grid_.has_costs() || !board_.blocked.empty()));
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
    const std::set<Cell> region = naive.region_of(cell);
    const Regions regions(grid_, rules_);
    std::vector<std::int32_t> labels(board_.costs.size());
    regions.copy_labels(labels);
    std::int32_t highest = 0;
    for (const Cell other : board_.cells()) {
      const std::int32_t label = labels[board_.index(other)];
      ASSERT_EQ(label, regions.label(other));
      ASSERT_EQ(label != 0, naive.board().is_floor(other));
      ASSERT_EQ(label != 0 && label == regions.label(cell), region.contains(other));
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
    if (random_.chance(0.1)) fill_a_rectangle();
    if (random_.chance(board_.blocked.empty() ? 0.05 : 0.7)) move_a_thin_wall();
    ASSERT_EQ(board_of(grid_).costs, board_.costs);
    ASSERT_EQ(board_of(grid_).blocked, board_.blocked);
  }

  void fill_a_rectangle() {
    const Cell last = board_.any_cell(random_);
    const Cell first = {random_.below(last.row + 1), random_.below(last.col + 1)};
    const double cost = random_.pick({1.0, 1.0, 2.0, kWall});
    for (int row = first.row; row <= last.row; ++row)
      std::fill(&board_[{row, first.col}], &board_[{row, last.col}] + 1, cost);
    grid_.fill(first, last, cost);
  }

  void move_a_thin_wall() {
    if (!board_.blocked.empty()) {
      const auto [from, to] = board_.blocked.extract(board_.blocked.begin()).value();
      grid_.unblock(from, to, Sides::kOneWay);
    }
    const Cell from = board_.any_cell(random_);
    const Cell to = from + offset(static_cast<Move>(random_.below(4)));
    if (!board_.contains(to)) return;
    grid_.block(from, to);
    board_.blocked.insert({{from, to}, {to, from}});
  }

  Random random_;
  Searcher& searcher_;
  Costs costs_ = Costs::kNoise;
  Board board_;
  Grid grid_;
  Rules rules_;
};

TEST(Options, AllCombinationsAgreeWithTheNaiveSearch) {
  Searcher searcher;
  for (int seed = first_seed(); seed < first_seed() + trials(2500) && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Trial(seed, searcher).run();
  }
}

}  // namespace
}  // namespace clew::support
