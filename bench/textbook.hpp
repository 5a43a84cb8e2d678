#pragma once

// The algorithms as a course teaches them: the unit of speed. They are not to be tuned.

#include <optional>
#include <string>
#include <vector>

#include "clew/cell.hpp"

namespace clew::textbook {

struct Map {
  [[nodiscard]] int index(Cell cell) const { return cell.row * cols + cell.col; }
  [[nodiscard]] bool is_floor(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols &&
           floor[index(cell)] != 0;
  }

  int rows = 0;
  int cols = 0;
  std::vector<char> floor;
  std::vector<double> costs;  ///< Only Dijkstra's search reads them.
};

/// Breadth-first search with 4 moves.
std::optional<std::string> shortest_moves(const Map& map, Cell start, Cell goal);

/// The same to every cell; -1 where there is no way.
std::vector<int> step_counts(const Map& map, Cell source);

/// Dijkstra's search on a binary heap. Given a goal, it stops there and spells the route.
std::vector<double> cheapest_costs(const Map& map, Cell source, int moves,
                                   std::optional<Cell> goal = {}, std::string* route = nullptr);

/// Dijkstra's search over cells and headings, for the least cost and then the fewest turns.
int fewest_turns(const Map& map, Cell start, Cell goal, int moves);

/// For each cell, the squared distance in a straight line to the nearest goal: Felzenszwalb and
/// Huttenlocher's transform.
std::vector<double> squared_distances(const Map& map, const std::vector<Cell>& goals);

/// A* with 8 moves and the octile estimate. It keeps its arrays from one query to the next.
class AStar {
 public:
  explicit AStar(const Map& map) : map_(map), nodes_(map.floor.size()) {}

  /// Infinite if there is no route.
  double route(Cell start, Cell goal, std::string& moves);

 private:
  struct Node {
    double cost = 0;
    unsigned query = 0;
    Move entered = {};
    bool is_closed = false;
  };

  const Map& map_;
  std::vector<Node> nodes_;
  unsigned query_ = 0;
};

}  // namespace clew::textbook
