// A hunt for questions on which clew does badly beside the textbook. Each is drawn from its seed.

#include <algorithm>

#include "cases.hpp"
#include "clew/clew.hpp"
#include "support/naive.hpp"
#include "support/settings.hpp"
#include "table.hpp"

namespace clew::bench {
namespace {

using support::Board;
using support::Costs;
using support::Random;

enum class Question : std::uint8_t { kRoute, kManyGoals, kClosest, kFewestTurns, kField, kWalk };

constexpr std::array kQuestionNames = {"route",        "many goals", "closest",
                                       "fewest turns", "field",      "walk"};

class Draw {
 public:
  explicit Draw(int seed) : random_(seed), name_(message(seed, ":")), board_(any_walls()) {
    add_costs();
    choose_rules();
    question_ = random_.pick({Question::kRoute, Question::kRoute, Question::kRoute,
                              Question::kManyGoals, Question::kClosest, Question::kFewestTurns,
                              Question::kField, Question::kField, Question::kWalk});
    note(kQuestionNames[static_cast<int>(question_)]);
  }

  [[nodiscard]] const std::string& name() const { return name_; }

  /// Microseconds for the textbook and for clew, over a few pairs of ends in the largest region.
  std::pair<double, double> time() {
    const Case with(name_, board_, 3);
    Searcher searcher;
    std::pair<double, double> times;
    for (const Query& query : with.queries) {
      std::vector<Cell> goals = {query.goal};
      if (question_ == Question::kManyGoals || question_ == Question::kClosest) goals = any_goals();
      times.first += best_time([&] { ask_textbook(with, query.start, goals); }, 2);
      times.second += best_time([&] { ask(searcher, with.grid, query.start, goals); }, 3);
    }
    return times;
  }

 private:
  template <class... Parts>
  void note(const Parts&... parts) {
    name_ += message(" ", parts..., ",");
  }

  Board any_walls() {
    const int area = random_.pick({1 << 16, 1 << 18, 1 << 20});
    const int short_side = random_.pick({8, 40, 100, 0, 0, 0});
    int rows = short_side > 0 ? short_side : static_cast<int>(std::sqrt(area));
    int cols = area / rows;
    if (random_.chance(0.5)) std::swap(rows, cols);
    note(rows, " x ", cols);
    const int size = random_.pick({1, 1, 2, 4, 9, 30});
    const double share = random_.pick({0.0, 0.02, 0.1, 0.2, 0.3, 0.38});
    switch (random_.below(7)) {
      case 0: note("rooms ", size + 2); return support::rooms(rows, cols, size + 2, random_);
      case 1: note("maze ", size); return support::maze(rows, cols, size, random_);
      case 2: note("spiral ", size); return support::spiral(rows, cols, size);
      case 3:
        note("landscape ", 4 * size);
        return support::landscape(rows, cols, 4 * size, random_);
      default: note(100 * share, "% walls"); return support::scattered(rows, cols, share, random_);
    }
  }

  void add_costs() {
    if (random_.chance(0.35)) {
      const int kind = random_.below(4);
      note(std::array{"noise", "hills", "real costs", "wide costs"}[kind]);
      board_ = with_costs(board_, static_cast<Costs>(kind), random_);
    }
    if (!random_.chance(0.2)) return;
    const int count = random_.pick({1, 10, 1000});
    const double cost = random_.pick({2.0, 1e9, 1e-9});
    note(count, " at ", cost);
    for (int i = 0; i < count; ++i) board_[board_.any_floor(random_)] = cost;
  }

  void choose_rules() {
    rules_.moves = random_.pick({4, 8});
    note(rules_.moves, " moves");
    if (rules_.moves == 8 && random_.chance(0.3))
      note("diagonal ", rules_.diagonal = random_.pick({1.0, 1.5, 2.0}));
    if (rules_.moves == 8 && random_.chance(0.3)) {
      rules_.corners = random_.pick({Corners::kOneWall, Corners::kAlways});
      note("cut corners");
    }
    if (!random_.chance(0.15)) return;
    // The textbook does not see them, so they stand where they part nothing.
    note("thin walls");
    for (int i = 0; i < 100; ++i) {
      const Cell cell = board_.any_cell(random_);
      if (cell.row > 0 && (i == 0 || !board_.is_floor(cell)))
        board_.blocked.insert({{cell, cell - Cell{1, 0}}, {cell - Cell{1, 0}, cell}});
    }
  }

  std::vector<Cell> any_goals() {
    std::vector<Cell> goals(random_.pick({2, 10, 100, 5000}));
    for (Cell& goal : goals) {
      goal = board_.any_floor(random_);
      for (int tries = 0; question_ == Question::kClosest && tries < 300 && board_.is_floor(goal);
           ++tries)
        goal = board_.any_cell(random_);
    }
    return goals;
  }

  void ask(Searcher& searcher, const Grid& grid, Cell start, std::span<const Cell> goals) const {
    if (question_ == Question::kField) {
      searcher.field(grid, {&start, 1}, {rules_});
    } else if (question_ == Question::kWalk) {
      searcher.walk(grid, start, goals[0], std::int64_t{1} << 30, rules_);
    } else {
      searcher.nearest(
          grid, {&start, 1}, goals,
          {rules_, question_ == Question::kClosest, question_ == Question::kFewestTurns});
    }
  }

  /// The textbook's search for a route to one goal, which is the nearest of many; or for a field.
  void ask_textbook(const Case& with, Cell start, std::span<const Cell> goals) const {
    const bool is_plain =
        rules_.moves == 4 && (!with.grid.has_costs() || question_ == Question::kWalk);
    const bool is_field = question_ == Question::kField ||
                          (question_ == Question::kClosest && !board_.is_floor(goals[0]));
    const Cell goal = std::ranges::min(goals, {}, [&](Cell cell) {
      return std::abs(cell.row - start.row) + std::abs(cell.col - start.col);
    });
    std::string moves;
    // For a few goals, finding the closest of the reached cells is taken to cost nothing.
    if (question_ == Question::kClosest && is_field && goals.size() > 10)
      textbook::squared_distances(with.plain, {goals.begin(), goals.end()});
    if (question_ == Question::kFewestTurns) {
      textbook::fewest_turns(with.plain, start, goal, rules_.moves);
    } else if (is_plain) {
      is_field ? void(textbook::step_counts(with.plain, start))
               : void(textbook::shortest_moves(with.plain, start, goal));
    } else {
      textbook::cheapest_costs(with.plain, start, rules_.moves,
                               is_field ? std::nullopt : std::optional(goal), &moves);
    }
  }

  Random random_;
  std::string name_;
  Board board_;
  Rules rules_;
  Question question_;
};

}  // namespace

void hunt_cliffs() {
  constexpr std::size_t kShown = 25;
  std::vector<std::tuple<double, double, std::string>> results;
  for (int seed = support::first_seed(); seed < support::first_seed() + support::trials(400);
       ++seed) {
    Draw draw(seed);
    const auto [slow, fast] = draw.time();
    results.emplace_back(slow / fast, fast, draw.name().substr(0, draw.name().size() - 1));
  }
  std::ranges::sort(results);
  Table table(message("The worst of ", results.size(), " random questions (µs)"),
              {"textbook", "clew", "times"});
  for (const auto& [times, fast, name] : std::span(results).first(std::min(kShown, results.size())))
    table.add(name, {times * fast, fast, times});
  const auto& [times, fast, name] = results[results.size() / 2];
  table.add("the median, " + name, {times * fast, fast, times});
}

}  // namespace clew::bench
