#include "clew/explain.hpp"

#include <stdexcept>

#include "base/message.hpp"
#include "clew/searcher.hpp"
#include "moves/movement.hpp"

namespace clew {
namespace {

class Lesson {
 public:
  Lesson(const Movement& movement, Cell start, Cell goal)
      : movement_(movement),
        floor_(movement.terrain().floor()),
        start_(start),
        goal_(goal),
        entered_(floor_.cell_count()) {}

  /// Returns whether it came to the goal.
  bool search() {
    say("Breadth-first search from ", label(start_), " to ", label(goal_), ".\n",
        "A cell's number is row * ", floor_.cols(),
        " + column. Neighbours are tried in the order L, R, U, D.\n",
        "On the board, A is the start, B the goal, # a wall and . not yet visited; a visited "
        "cell\n",
        "shows the move that entered it, in brackets while it waits in the queue.\n");
    if (!floor_[start_] || !floor_[goal_]) {
      say("\nThere is no route: ",
          describe(floor_[start_] ? Status::kGoalBlocked : Status::kStartBlocked), ".\n");
      return false;
    }
    queue_.push_back(start_);
    say("\nStart: put ", floor_.index(start_), " in the queue.\n");
    show_state();
    while (taken_ < queue_.size() && queue_[taken_] != goal_) take_next();
    const bool found = taken_ < queue_.size();
    say("\n",
        found ? "The goal is at the head of the queue, so the search is over."
              : "The queue is empty, so there is no route.",
        "\nQueued in order: ", numbers(0), "\n");
    return found;
  }

  Route trace() {
    say("\nTrace back from the goal, undoing the move that entered each cell:\n");
    Route route = {.status = Status::kFound, .start = start_, .end = goal_};
    for (Cell cell = goal_; cell != start_; ++route.steps) {
      const Move move = entered_[floor_.index(cell)].value_or(Move{});
      say("  ", floor_.index(cell), " was entered by ", name(move), ", from ",
          floor_.index(cell - offset(move)), "\n");
      append_run(route.runs, move, 1);
      cell = cell - offset(move);
    }
    std::ranges::reverse(route.runs);
    say("Shortest route: ", route.moves(), " (", route.steps, " steps)\n");
    return route;
  }

  /// `walk` is the library's verdict, which is retold with this search's route.
  void pad(Walk walk, const Route& route) {
    say("\nA walk of exactly ", walk.steps, " steps:\n");
    if (!walk.found()) {
      say("  There is none: ", walk.reason(), ".\n");
      return;
    }
    walk.route = route;
    if (route.steps > 0) walk.padding = route.runs[0].move;
    say("  ", walk.steps, " - ", route.steps, " leaves ", 2 * walk.repeats, " steps of padding");
    if (walk.repeats > 0)
      say(": step ", name(walk.padding), " and back, ", walk.repeats,
          walk.repeats == 1 ? " time" : " times");
    say(".\nWalk: ", walk.compact(),
        walk.repeats > 0 && walk.steps <= 60 ? ", that is " + walk.moves() : "", "\n");
  }

  std::string finish() && { return std::move(text_); }

 private:
  template <class... Parts>
  void say(const Parts&... parts) {
    text_ += message(parts...);
  }

  [[nodiscard]] std::string label(Cell cell) const {
    return message(floor_.index(cell), " ", cell);
  }

  [[nodiscard]] std::string numbers(std::size_t first) const {
    std::string list;
    for (std::size_t i = first; i < queue_.size(); ++i)
      list += message(i == first ? "" : ", ", floor_.index(queue_[i]));
    return list.empty() ? "empty" : list;
  }

  void take_next() {
    const Cell cell = queue_[taken_++];
    std::string added;
    for (const Move move : kStraightMoves) {
      const Cell next = cell + offset(move);
      if (!movement_.allows(next - offset(move), move) || next == start_ ||
          entered_[floor_.index(next)])
        continue;
      entered_[floor_.index(next)] = move;
      queue_.push_back(next);
      added += message(added.empty() ? "" : ", ", floor_.index(next), " by ", name(move));
    }
    say("\nStep ", taken_, ": take ", label(cell), " and add ", added.empty() ? "nothing" : added,
        ".\n");
    show_state();
  }

  [[nodiscard]] std::string_view symbol(Cell cell) const {
    if (const std::optional<Move>& move = entered_[floor_.index(cell)]) return name(*move);
    return cell == start_ ? "A" : cell == goal_ ? "B" : floor_[cell] ? "." : "#";
  }

  void show_state() {
    say("Queue: ", numbers(taken_), "\n");
    for (int row = 0; row < floor_.rows(); ++row) {
      text_ += " ";
      for (int col = 0; col < floor_.cols(); ++col) {
        const bool waits =
            std::ranges::count(std::span(queue_).subspan(taken_), Cell{row, col}) > 0;
        say(waits ? "[" : " ", symbol({row, col}),
            waits                     ? "]"
            : col + 1 < floor_.cols() ? " "
                                      : "");
      }
      text_ += "\n";
    }
  }

  const Movement& movement_;
  const BitPlane& floor_;
  Cell start_;
  Cell goal_;
  std::vector<std::optional<Move>> entered_;
  std::vector<Cell> queue_;  ///< All that were ever in it.
  std::size_t taken_ = 0;
  std::string text_;
};

void check_explainable(const Grid& grid) {
  if (std::int64_t{grid.rows()} * grid.cols() <= kMaxExplainedCells) return;
  throw std::length_error(message("a map of ", grid.rows(), " x ", grid.cols(),
                                  " is too large to explain: the limit is ", kMaxExplainedCells,
                                  " cells"));
}

}  // namespace

Fallback explained_ends(const Grid& grid, bool is_walk) {
  check_explainable(grid);
  return is_walk ? Fallback::kCorners : Fallback::kCornersUnlessWalled;
}

std::string explain(const Grid& grid, Cell start, Cell goal, std::optional<std::int64_t> steps) {
  check_explainable(grid);
  const GridMovement movement(grid, {});
  const Walk walk = Searcher().walk(grid, start, goal, steps.value_or(0));
  Lesson lesson(*movement, start, goal);
  if (lesson.search()) {
    const Route route = lesson.trace();
    if (steps) lesson.pad(walk, route);
  }
  return std::move(lesson).finish();
}

}  // namespace clew
