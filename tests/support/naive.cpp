#include "support/naive.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace clew::support {

bool are_close(double a, double b) { return a == b || std::abs(a - b) <= 1e-11 * std::min(a, b); }

Naive::Naive(const Board& board, const Rules& rules)
    : board_(board), rules_(rules), steps_{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
  if (rules.moves == 8) steps_.insert(steps_.end(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
  const auto reach = static_cast<int>(rules.radius);
  for (const Cell wall : reach > 0 ? board.cells() : std::vector<Cell>()) {
    for (int down = -reach; down <= reach && !board.is_floor(wall); ++down) {
      for (int right = -reach; right <= reach; ++right) {
        const Cell cell = wall + Cell{down, right};
        if (board.contains(cell) && std::sqrt(down * down + right * right) <= rules.radius)
          board_[cell] = kWall;
      }
    }
  }
}

double Naive::price(Cell from, Cell to) const {
  if (!board_.is_floor(from) || !board_.is_floor(to)) return kWall;
  const int rows = std::abs(to.row - from.row);
  const int cols = std::abs(to.col - from.col);
  const double cost =
      rules_.pricing == Pricing::kMean ? (board_[from] + board_[to]) / 2 : board_[to];
  const auto is_free = [&](Cell one, Cell next) { return !board_.blocked.contains({one, next}); };
  if (rows + cols == 1) return is_free(from, to) ? cost : kWall;
  if (rows != 1 || cols != 1 || rules_.moves == 4) return kWall;
  int ways_round = 0;
  for (const Cell corner : {Cell{from.row, to.col}, Cell{to.row, from.col}}) {
    const bool may_pass = board_.is_floor(corner) || rules_.corners == Corners::kAlways;
    if (may_pass && is_free(from, corner) && is_free(corner, to)) ++ways_round;
  }
  return ways_round >= (rules_.corners == Corners::kNever ? 2 : 1) ? cost * rules_.diagonal : kWall;
}

Board Naive::distances(std::span<const Cell> sources, bool toward) const {
  using Entry = std::pair<double, Cell>;
  Board distance(board_.rows, board_.cols, kWall);
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (const Cell source : sources) {
    if (board_.is_floor(source)) queue.emplace(distance[source] = 0, source);
  }
  while (!queue.empty()) {
    const auto [here, cell] = queue.top();
    queue.pop();
    if (here > distance[cell]) continue;
    for (const Cell step : steps_) {
      const Cell next = cell + step;
      const double there = here + (toward ? price(next, cell) : price(cell, next));
      if (there != kWall && there < distance[next]) queue.emplace(distance[next] = there, next);
    }
  }
  return distance;
}

std::set<Cell> Naive::region_of(Cell cell) const {
  std::set<Cell> region;
  for (std::vector<Cell> waiting = {cell}; !waiting.empty();) {
    const Cell here = waiting.back();
    waiting.pop_back();
    if (!board_.is_floor(here) || !region.insert(here).second) continue;
    for (const Cell step : steps_) {
      if (std::min(price(here, here + step), price(here + step, here)) != kWall)
        waiting.push_back(here + step);
    }
  }
  return region;
}

int Naive::fewest_turns(std::span<const Cell> starts, std::span<const Cell> goals,
                        double best) const {
  constexpr int kMany = 1 << 30;
  const Board distance = distances(starts);
  std::vector<Cell> cells = board_.cells();
  std::ranges::sort(cells, {}, [&](Cell cell) { return distance[cell]; });
  std::vector<std::vector<int>> turns(board_.costs.size(),
                                      std::vector(steps_.size(), kMany));  // By last step.
  for (const Cell cell : cells) {
    for (std::size_t last = 0; last < steps_.size() && distance[cell] != kWall; ++last) {
      const Cell before = cell - steps_[last];
      int& count = turns[board_.index(cell)][last];
      if (distance[cell] == 0) {
        count = 0;
      } else if (price(before, cell) != kWall &&
                 are_close(distance[before] + price(before, cell), distance[cell])) {
        count = std::min(turns[board_.index(before)][last],
                         std::ranges::min(turns[board_.index(before)]) + 1);
      }
    }
  }
  int fewest = kMany;
  for (const Cell goal : goals) {
    if (are_close(distance[goal], best))
      fewest = std::min(fewest, std::ranges::min(turns[board_.index(goal)]));
  }
  return fewest;
}

std::vector<Cell> Naive::step_from(std::span<const Cell> cells) const {
  std::vector<Cell> next;
  for (const Cell cell : cells) {
    for (const Cell step : steps_) {
      if (price(cell, cell + step) != kWall) next.push_back(cell + step);
    }
  }
  std::ranges::sort(next);
  next.erase(std::unique(next.begin(), next.end()), next.end());
  return next;
}

double Naive::cost_of(std::span<const Cell> cells) const {
  double cost = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) cost += price(cells[i - 1], cells[i]);
  return cost;
}

std::string Naive::fault(const Route& route, std::span<const Cell> starts,
                         std::span<const Cell> goals, double best) const {
  if (!are_close(route.cost, best))
    return "it costs " + format_cost(route.cost) + ", not " + format_cost(best);
  if (route.has_way() != (best != kWall)) return "its status is wrong";
  if (!route.has_way()) return "";
  const std::vector<Cell> cells = route.cells();
  if (std::ranges::count(starts, cells.front()) == 0) return "it begins elsewhere";
  if (std::ranges::count(goals, cells.back()) == 0 || cells.back() != route.end)
    return "it ends elsewhere";
  if (!are_close(cost_of(cells), best)) return "its steps cost " + format_cost(cost_of(cells));
  const auto is_split = [](Run one, Run next) { return one.move == next.move; };
  return std::ranges::adjacent_find(route.runs, is_split) == route.runs.end() ? ""
                                                                              : "a run is split";
}

}  // namespace clew::support
