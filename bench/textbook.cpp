#include "textbook.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <queue>

namespace clew::textbook {
namespace {

template <class Entry>
using Heap = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

template <int kMoves, class Visit>
void for_each_neighbour(const Map& map, Cell cell, Visit visit) {
  for (int i = 0; i < kMoves; ++i) {
    const auto move = static_cast<Move>(i);
    const Cell next = cell + offset(move);
    if (!map.is_floor(next)) continue;
    if (!is_diagonal(move) ||
        (map.is_floor({cell.row, next.col}) && map.is_floor({next.row, cell.col})))
      visit(next, move);
  }
}

double length_of(Move move) { return is_diagonal(move) ? std::numbers::sqrt2 : 1; }

template <class Entered>
std::string trace(Cell start, Cell cell, Entered entered) {
  std::string moves;
  for (; cell != start; cell = cell - offset(entered(cell))) moves += name(entered(cell)).back();
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace

std::optional<std::string> shortest_moves(const Map& map, Cell start, Cell goal) {
  std::vector<std::optional<Move>> entered(map.floor.size());
  entered[map.index(start)] = Move{};
  for (std::queue<Cell> queue({start}); !queue.empty(); queue.pop()) {
    if (queue.front() == goal)
      return trace(start, goal,
                   [&](Cell cell) { return entered[map.index(cell)].value_or(Move{}); });
    for_each_neighbour<4>(map, queue.front(), [&](Cell next, Move move) {
      if (entered[map.index(next)]) return;
      entered[map.index(next)] = move;
      queue.push(next);
    });
  }
  return std::nullopt;
}

std::vector<int> step_counts(const Map& map, Cell source) {
  std::vector<int> steps(map.floor.size(), -1);
  steps[map.index(source)] = 0;
  for (std::queue<Cell> queue({source}); !queue.empty(); queue.pop()) {
    const int here = steps[map.index(queue.front())];
    for_each_neighbour<4>(map, queue.front(), [&](Cell next, Move) {
      if (steps[map.index(next)] >= 0) return;
      steps[map.index(next)] = here + 1;
      queue.push(next);
    });
  }
  return steps;
}

std::vector<double> cheapest_costs(const Map& map, Cell source, int moves, std::optional<Cell> goal,
                                   std::string* route) {
  std::vector<Move> entered(goal ? map.floor.size() : 0);
  std::vector<double> costs(map.floor.size(), HUGE_VAL);
  Heap<std::pair<double, int>> heap;
  heap.emplace(costs[map.index(source)] = 0, map.index(source));
  while (!heap.empty()) {
    const double here = heap.top().first;
    const Cell cell = {heap.top().second / map.cols, heap.top().second % map.cols};
    heap.pop();
    if (cell == goal) {
      *route = trace(source, cell, [&](Cell at) { return entered[map.index(at)]; });
      break;
    }
    if (here > costs[map.index(cell)]) continue;
    const auto relax = [&](Cell next, Move move) {
      const double there = here + length_of(move) * map.costs[map.index(next)];
      if (there >= costs[map.index(next)]) return;
      heap.emplace(costs[map.index(next)] = there, map.index(next));
      if (goal) entered[map.index(next)] = move;
    };
    moves == 4 ? for_each_neighbour<4>(map, cell, relax) : for_each_neighbour<8>(map, cell, relax);
  }
  return costs;
}

int fewest_turns(const Map& map, Cell start, Cell goal, int moves) {
  using Score = std::pair<double, int>;
  std::vector<Score> best(map.floor.size() * moves, {HUGE_VAL, 0});
  Heap<std::pair<Score, int>> heap;
  for (int state = map.index(start) * moves; state < (map.index(start) + 1) * moves; ++state)
    heap.emplace(best[state] = {}, state);
  while (!heap.empty()) {
    const auto [here, state] = heap.top();
    heap.pop();
    const Cell cell = {state / moves / map.cols, state / moves % map.cols};
    if (cell == goal) return here.second;
    if (here > best[state]) continue;
    const auto relax = [&](Cell next, Move move) {
      const int heading = static_cast<int>(move);
      const Score there = {here.first + length_of(move) * map.costs[map.index(next)],
                           here.second + (heading == state % moves ? 0 : 1)};
      const int next_state = map.index(next) * moves + heading;
      if (there < best[next_state]) heap.emplace(best[next_state] = there, next_state);
    };
    moves == 4 ? for_each_neighbour<4>(map, cell, relax) : for_each_neighbour<8>(map, cell, relax);
  }
  return -1;
}

std::vector<double> squared_distances(const Map& map, const std::vector<Cell>& goals) {
  std::vector<double> squares(map.floor.size(), 1e15);
  for (const Cell goal : goals) squares[map.index(goal)] = 0;
  struct Parabola {
    double centre;
    double height;
    double from;
  };
  std::vector<Parabola> envelope;
  const auto transform = [&](int first, int stride, int count) {
    envelope = {{0, squares[first], -HUGE_VAL}};
    for (int i = 1; i < count; ++i) {
      Parabola next = {1.0 * i, squares[first + i * stride], 0};
      for (;; envelope.pop_back()) {
        const Parabola& last = envelope.back();
        next.from = ((next.height - last.height) / (next.centre - last.centre) + next.centre +
                     last.centre) /
                    2;
        if (next.from > last.from) break;
      }
      envelope.push_back(next);
    }
    for (int i = count - 1; i >= 0; --i) {
      while (envelope.back().from > i) envelope.pop_back();
      squares[first + i * stride] =
          std::pow(i - envelope.back().centre, 2) + envelope.back().height;
    }
  };
  for (int col = 0; col < map.cols; ++col) transform(col, map.cols, map.rows);
  for (int row = 0; row < map.rows; ++row) transform(row * map.cols, 1, map.cols);
  return squares;
}

double AStar::route(Cell start, Cell goal, std::string& moves) {
  struct Entry {
    double estimate;
    double cost;
    Cell cell;

    bool operator>(const Entry& other) const {
      return estimate != other.estimate ? estimate > other.estimate : cost < other.cost;
    }
  };
  Heap<Entry> heap;
  const auto open = [&](Cell cell, double cost, Move move) {
    const auto [less, more] =
        std::minmax({std::abs(goal.row - cell.row), std::abs(goal.col - cell.col)});
    nodes_[map_.index(cell)] = {cost, query_, move, false};
    heap.push({cost + (more - less) + less * std::numbers::sqrt2, cost, cell});
  };
  ++query_;
  for (open(start, 0, {}); !heap.empty();) {
    const Cell cell = heap.top().cell;
    heap.pop();
    Node& node = nodes_[map_.index(cell)];
    if (node.is_closed) continue;
    node.is_closed = true;
    if (cell == goal) {
      moves = trace(start, goal, [&](Cell at) { return nodes_[map_.index(at)].entered; });
      return node.cost;
    }
    for_each_neighbour<8>(map_, cell, [&](Cell next, Move move) {
      const Node& known = nodes_[map_.index(next)];
      const double cost = node.cost + length_of(move);
      if (known.query != query_ || (!known.is_closed && cost < known.cost)) open(next, cost, move);
    });
  }
  return HUGE_VAL;
}

}  // namespace clew::textbook
