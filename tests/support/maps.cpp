#include "support/maps.hpp"

#include <algorithm>
#include <cmath>

namespace clew::support {
namespace {

void fill(Board& board, Cell first, int height, int width, double cost) {
  for (int row = std::max(first.row, 0); row < std::min(first.row + height, board.rows); ++row) {
    for (int col = std::max(first.col, 0); col < std::min(first.col + width, board.cols); ++col)
      board[{row, col}] = cost;
  }
}

/// Opens the corridor from one block of a maze to another in the same line.
void carve(Board& board, Cell from, Cell to, int width) {
  const int pitch = width + 1;
  fill(board, Cell{std::min(from.row, to.row), std::min(from.col, to.col)} * pitch,
       std::abs(to.row - from.row) * pitch + width, std::abs(to.col - from.col) * pitch + width, 1);
}

}  // namespace

std::vector<Cell> Board::cells() const {
  std::vector<Cell> all;
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) all.push_back({row, col});
  }
  return all;
}

Cell Board::any_floor(Random& random) const {
  Cell cell = any_cell(random);
  for (int tries = 0; tries < 300 && !is_floor(cell); ++tries) cell = any_cell(random);
  return cell;
}

Grid Board::grid() const {
  Grid made = Grid::from_costs(view(costs.data(), rows, cols));
  for (const auto& [from, to] : blocked) made.block(from, to, Sides::kOneWay);
  return made;
}

std::string Board::text() const {
  std::string text;
  for (int row = 0; row < rows; ++row, text += '\n') {
    for (int col = 0; col < cols; ++col) text += is_floor({row, col}) ? '.' : '#';
  }
  return text;
}

Board board_of(const Grid& grid) {
  Board board(grid.rows(), grid.cols());
  grid.copy_costs(board.costs);
  for (const auto& [from, to] : grid.blocked_steps()) board.blocked.emplace(from, to);
  return board;
}

Board board_of_bits(int rows, int cols, unsigned walls) {
  Board board(rows, cols);
  for (std::size_t i = 0; i < board.costs.size(); ++i)
    board.costs[i] = (walls >> i & 1U) != 0 ? kWall : 1;
  return board;
}

Board scattered(int rows, int cols, double wall_share, Random& random) {
  Board board(rows, cols);
  for (double& cost : board.costs) cost = random.chance(wall_share) ? kWall : 1;
  return board;
}

Board landscape(int rows, int cols, int size, Random& random) {
  Board board(rows, cols);
  for (int count = rows * cols / (size * size) + 1; count > 0; --count) {
    const Cell centre = board.any_cell(random);
    const int radius = random.below(size / 2 + 1);
    const bool is_round = random.chance(0.6);
    const int flat = random.below(size / 2 + 1);
    for (int down = -radius; down <= radius; ++down) {
      const int half = is_round ? static_cast<int>(std::sqrt(radius * radius - down * down)) : flat;
      fill(board, centre + Cell{down, -half}, 1, 2 * half + 1, kWall);
    }
  }
  return board;
}

Board rooms(int rows, int cols, int size, Random& random) {
  Board board(rows, cols, kWall);
  for (int row = 0; row < rows; row += size) {
    for (int col = 0; col < cols; col += size) {
      fill(board, {row, col}, size - 1, size - 1, 1);
      if (random.chance(0.8)) fill(board, {row + size - 1, col + random.below(size - 1)}, 1, 1, 1);
      if (random.chance(0.8)) fill(board, {row + random.below(size - 1), col + size - 1}, 1, 1, 1);
    }
  }
  return board;
}

Board maze(int rows, int cols, int width, Random& random) {
  Board board(rows, cols, kWall);
  carve(board, {}, {}, width);
  for (std::vector<Cell> path = {{}}; !path.empty();) {
    std::vector<Cell> fresh;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
      const Cell corner = (path.back() + step) * (width + 1);
      if (board.contains(corner) && !board.is_floor(corner)) fresh.push_back(path.back() + step);
    }
    if (fresh.empty()) {
      path.pop_back();
      continue;
    }
    const Cell next = fresh[random.below(static_cast<int>(fresh.size()))];
    carve(board, path.back(), next, width);
    path.push_back(next);
  }
  return board;
}

Board spiral(int rows, int cols, int width) {
  Board board(rows, cols, kWall);
  Cell at;
  Cell step = {0, 1};
  Cell lengths = {(rows - 1) / (width + 1), (cols - 1) / (width + 1)};
  for (int turn = 0; turn < 2 || (step.row == 0 ? lengths.col : lengths.row) > 0; ++turn) {
    int& length = step.row == 0 ? lengths.col : lengths.row;
    carve(board, at, at + step * length, width);
    at = at + step * length;
    length -= turn > 0 ? 1 : 0;
    step = {step.col, -step.row};
  }
  return board;
}

Board any_board(int rows, int cols, Random& random) {
  switch (random.below(8)) {
    case 0: return rooms(rows, cols, 3 + random.below(10), random);
    case 1: return maze(rows, cols, 1 + random.below(4), random);
    case 2: return spiral(rows, cols, 1 + random.below(3));
    case 3:
    case 4: return landscape(rows, cols, 3 + random.below(20), random);
    default:
      return scattered(rows, cols, random.pick({0.0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4}), random);
  }
}

Board with_costs(Board board, Costs kind, Random& random) {
  const double phase = 10 * random.fraction();
  const auto cost_at = [&](Cell cell) {
    switch (kind) {
      case Costs::kNoise: return 1.0 + random.below(9);
      case Costs::kSmooth:
        return std::round(5 + 2 * std::sin(cell.row / 23.0 + phase) * std::cos(cell.col / 37.0) +
                          2 * std::sin((cell.row + 2 * cell.col) / 91.0));
      case Costs::kReal: return 0.25 + 8.75 * random.fraction();
      case Costs::kWide: break;
    }
    return std::pow(10, 15 * random.fraction() - 6);
  };
  for (const Cell cell : board.cells()) board[cell] *= cost_at(cell);
  return board;
}

Board with_thin_walls(Board board, double share, Sides sides, Random& random) {
  for (const Cell cell : board.cells()) {
    for (const Cell next : {cell + Cell{0, 1}, cell + Cell{1, 0}}) {
      if (!board.contains(next) || !random.chance(share)) continue;
      const int ways = sides == Sides::kBothWays ? 3 : 1 + random.below(3);
      if (ways != 1) board.blocked.emplace(cell, next);
      if (ways != 2) board.blocked.emplace(next, cell);
    }
  }
  return board;
}

}  // namespace clew::support
