#pragma once

// Seeded maps for the tests and the benchmark. They are the same on every platform.

#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "clew/grid.hpp"

namespace clew::support {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 up to, but not including, `bound`.
  int below(int bound) { return static_cast<int>(engine_() % bound); }
  double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
  bool chance(double probability) { return fraction() < probability; }

  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(static_cast<int>(choices.size()))];
  }

 private:
  std::mt19937_64 engine_;
};

/// A plain table of costs, infinite at walls.
struct Board {
  Board(int height, int width, double cost = 1)
      : rows(height), cols(width), costs(static_cast<std::size_t>(height) * width, cost) {}

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  [[nodiscard]] bool is_floor(Cell cell) const { return contains(cell) && (*this)[cell] != kWall; }
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * cols + cell.col;
  }
  double& operator[](Cell cell) { return costs[index(cell)]; }
  double operator[](Cell cell) const { return costs[index(cell)]; }

  [[nodiscard]] std::vector<Cell> cells() const;
  [[nodiscard]] Cell any_cell(Random& random) const {
    return {random.below(rows), random.below(cols)};
  }

  /// A floor cell, unless a few hundred tries find none.
  [[nodiscard]] Cell any_floor(Random& random) const;

  [[nodiscard]] Grid grid() const;

  /// '#' and '.', a line a row.
  [[nodiscard]] std::string text() const;

  int rows;
  int cols;
  std::vector<double> costs;
  std::set<std::pair<Cell, Cell>> blocked;  ///< The steps that thin walls bar.
};

Board board_of(const Grid& grid);

/// The map whose walls are the bits of `walls`.
Board board_of_bits(int rows, int cols, unsigned walls);

Board scattered(int rows, int cols, double wall_share, Random& random);

/// Open ground with round and square obstacles of up to `size` across.
Board landscape(int rows, int cols, int size, Random& random);

/// Square rooms, with a door in most walls.
Board rooms(int rows, int cols, int size, Random& random);

/// A perfect maze with corridors `width` wide.
Board maze(int rows, int cols, int width, Random& random);

/// One corridor that winds from the top left to the middle.
Board spiral(int rows, int cols, int width);

/// Any of the above.
Board any_board(int rows, int cols, Random& random);

enum class Costs : std::uint8_t {
  kNoise,   ///< Whole, from 1 to 9.
  kSmooth,  ///< The same, in hills.
  kReal,    ///< From 0.25 to 9.
  kWide,    ///< From 1e-6 to 1e9.
};

Board with_costs(Board board, Costs kind, Random& random);

/// With a thin wall on about this share of the sides between cells.
Board with_thin_walls(Board board, double share, Sides sides, Random& random);

}  // namespace clew::support
