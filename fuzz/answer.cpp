// Answers to judge. No UTF-8 is an error, and none beats the best route.

#include "target.hpp"

void clew::fuzz(unsigned choice, std::string_view bytes) try {
  static const Grid kMaze = read_map("....\n.#..\n....").grid;
  static const Grid kCosts = read_map("1 2 .5 4\n1 inf 3 1\n9 1 1 1", {.costs = true}).grid;
  constexpr std::array<std::int64_t, 4> kSteps = {0, 5, 9, INT64_MAX};
  constexpr Cell kStart = {0, 0};
  const Grid& grid = (choice & 1U) != 0 ? kCosts : kMaze;
  const Cell goal = (choice & 2U) != 0 ? Cell{1, 1} : Cell{2, 3};
  const RouteOptions options = {
      {.moves = (choice & 4U) != 0 ? 8 : 4}, (choice & 8U) != 0, (choice & 16U) != 0};
  Searcher searcher;
  const Verdict verdict =
      (choice & 32U) != 0
          ? check_walk(searcher, grid, kStart, goal, kSteps[choice >> 6], bytes, options.rules)
          : check_route(searcher, grid, {&kStart, 1}, {&goal, 1}, bytes, options);
  if (verdict.grade != Grade::kWrong && verdict.cost && verdict.best)
    require(*verdict.cost >= *verdict.best * (1 - 1e-9));
} catch (const InputError& error) {
  require(error.cause() == Cause::kNotUtf8);
} catch (const std::exception&) {
  require(false);
}
