// Every feature on maps of awkward shapes, to find the slow corners.

#include <algorithm>

#include "cases.hpp"
#include "clew/clew.hpp"
#include "table.hpp"

namespace clew::bench {
namespace {

using support::Board;

/// A map, its first and last cell, and what several features share.
struct Subject {
  explicit Subject(const Board& map)
      : board(map),
        grid(map.grid()),
        ends{{{0, 0}, {map.rows - 1, map.cols - 1}}},
        field(searcher.field(grid, start())) {}

  [[nodiscard]] std::span<const Cell> start() const { return {ends.data(), 1}; }
  Route route(const RouteOptions& options = {}) {
    return searcher.route(grid, ends[0], ends[1], options);
  }

  /// Drops what the grid has worked out, at the price of an edit.
  void touch() {
    const Cell cell = {board.rows / 2, board.cols / 2};
    grid.set(cell, board.is_floor(cell) ? kWall : 1);
    grid.set(cell, board[cell]);
  }

  const Board& board;
  Grid grid;
  std::array<Cell, 2> ends;
  Searcher searcher;
  Field field;
};

Board with_open_corners(Board board) {
  const int side = board.rows / 16 + 2;
  for (int i = 0; i < side * side; ++i)
    board[{i / side, i % side}] = board[{board.rows - 1 - i / side, board.cols - 1 - i % side}] = 1;
  return board;
}

std::vector<std::pair<std::string, Board>> shapes() {
  support::Random random(7);
  Board checkers(1000, 1000);
  for (const Cell cell : checkers.cells())
    checkers[cell] = (cell.row + cell.col) % 2 == 0 ? 1 : kWall;
  Board cut = with_open_corners(support::landscape(1000, 1000, 30, random));
  for (int col = 0; col < cut.cols; ++col) cut[{700, col}] = kWall;
  return {{"tiny", with_open_corners(support::scattered(16, 16, 0.15, random))},
          {"usual", with_open_corners(support::landscape(1000, 1000, 30, random))},
          {"10 times", with_open_corners(support::landscape(3162, 3162, 30, random))},
          {"maze", support::maze(999, 999, 1, random)},
          {"spiral", support::spiral(999, 999, 1)},
          {"1 x N", Board(1, 1'000'000)},
          {"N x 1", Board(1'000'000, 1)},
          {"all floor", Board(1000, 1000)},
          {"all wall", Board(1000, 1000, kWall)},
          {"checkers", checkers},
          {"no route", cut}};
}

using Work = std::function<void()>;
using Feature = std::pair<const char*, std::function<Work(Subject&)>>;

template <class T>
Work into_array(Subject& on, void (Field::*copy)(std::span<T>) const) {
  return
      [&on, copy, out = std::vector<T>(on.board.costs.size())]() mutable { (on.field.*copy)(out); };
}

std::vector<Feature> features() {
  const auto plain = [](void (*work)(Subject&)) {
    return [work](Subject& on) -> Work { return [work, &on] { work(on); }; };
  };
  const auto route = [](RouteOptions options) {
    return [options](Subject& on) -> Work {
      return [options, &on] {
        on.touch();
        on.route(options);
      };
    };
  };
  return {
      {"textbook flood",
       [](Subject& on) -> Work {
         return [with = Case("", on.board, std::vector<Query>())] {
           textbook::step_counts(with.plain, {0, 0});
         };
       }},
      {"grid from doubles", plain([](Subject& on) { static_cast<void>(on.board.grid()); })},
      {"read text",
       [](Subject& on) -> Work { return [text = on.board.text()] { read_map(text); }; }},
      {"edit and route", route({})},
      {"  8 moves", route({{8}})},
      {"  cutting corners", route({{8, Corners::kAlways}})},
      {"  closest", route({.closest = true})},
      {"  fewest turns", route({.fewest_turns = true})},
      {"  fewest turns, 8", route({.rules = {8}, .fewest_turns = true})},
      {"  radius 1", route({{.radius = 1}})},
      {"new radius 5", plain([](Subject& on) {
         Grid copy = on.grid;
         copy.set({0, 0}, 1);
         on.searcher.route(copy, on.ends[0], on.ends[0], {{.radius = 5}});
       })},
      {"nearest of 2, 8 moves", plain([](Subject& on) {
         on.searcher.nearest(on.grid, on.start(),
                             std::array{on.ends[1], Cell{on.board.rows - 1, on.board.cols / 2}},
                             {{8}});
       })},
      {"spell moves and cells",
       [](Subject& on) -> Work {
         return [found = on.route()] {
           require(found.moves().size() < found.cells().size() || !found.found(), "spelling");
         };
       }},
      {"check",
       [](Subject& on) -> Work {
         return [&on, moves = on.route().moves()] {
           check_route(on.searcher, on.grid, on.start(), {&on.ends[1], 1}, moves);
         };
       }},
      {"odd walk, 8 moves", plain([](Subject& on) {
         on.searcher.walk(on.grid, on.ends[0], on.ends[1],
                          9'999'999 + on.board.rows + on.board.cols, {8});
       })},
      {"field", plain([](Subject& on) { on.searcher.field(on.grid, on.start()); })},
      {"field, 8 moves", plain([](Subject& on) { on.searcher.field(on.grid, on.start(), {{8}}); })},
      {"flow", [](Subject& on) { return into_array(on, &Field::copy_flow); }},
      {"nearest source", [](Subject& on) { return into_array(on, &Field::copy_nearest); }},
      {"reach within 10",
       plain([](Subject& on) { on.searcher.reach_within(on.grid, on.start(), 10); })},
      {"reach within any",
       plain([](Subject& on) { on.searcher.reach_within(on.grid, on.start(), kWall); })},
      {"reach in many steps",
       plain([](Subject& on) { on.searcher.reach_in_steps(on.grid, on.start(), 1'000'000'000); })},
      {"regions", plain([](Subject& on) {
         on.touch();
         require(Regions(on.grid).count() >= 0, "regions");
       })},
      {"index", plain([](Subject& on) {
         on.touch();
         prepare(on.grid);
       })},
      {"pixels",
       [](Subject& on) -> Work {
         return [scene = Scene{.grid = on.grid, .line = on.route().waypoints()}] {
           draw_pixels(scene);
         };
       }},
      {"pixels of a field",
       plain([](Subject& on) { draw_pixels({.grid = on.grid, .field = on.field}); })},
      {"SVG", plain([](Subject& on) { draw_svg({on.grid}); })},
      {"terminal", plain([](Subject& on) { draw_text({on.grid}); })},
  };
}

}  // namespace

void time_features() {
  const auto boards = shapes();
  std::vector<std::string> names;
  std::vector<std::unique_ptr<Subject>> subjects;
  for (const auto& [name, board] : boards) {
    names.push_back(name);
    subjects.push_back(std::make_unique<Subject>(board));
  }
  Table table("Features on awkward maps (µs)", names);
  for (const auto& [name, make] : features()) {
    std::vector<double> times(subjects.size());
    std::ranges::transform(subjects, times.begin(),
                           [&](const auto& on) { return best_time(make(*on), 3); });
    table.add(name, times);
  }
}

}  // namespace clew::bench
