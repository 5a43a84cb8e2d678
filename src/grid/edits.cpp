// The edits of a Grid. Each checks all that it is given before it changes anything.

#include <stdexcept>

#include "base/message.hpp"
#include "grid/array_rows.hpp"
#include "grid/compass.hpp"
#include "grid/terrain.hpp"

namespace clew {
namespace {

/// Runs `change(terrain)`. Even if memory runs out half way, the terrain knows what has changed.
template <class Change>
void edit(Terrain& terrain, Change change) {
  try {
    change(terrain);
  } catch (...) {
    terrain.finish_edit();
    throw;
  }
  terrain.finish_edit();
}

}  // namespace

Terrain& Grid::editable() {
  // Counting through a copy orders this edit after the reads of threads that dropped theirs.
  if (std::shared_ptr(terrain_).use_count() > 2)
    terrain_ = std::make_shared<Terrain>(
        terrain_->floor(), has_costs() ? terrain_->costs() : CostPlane(), terrain_->thin_walls());
  return *terrain_;
}

void Grid::set(Cell cell, double cost) { set({&cell, 1}, {&cost, 1}); }

void Grid::set(std::span<const Cell> cells, std::span<const double> costs) {
  if (costs.size() != 1 && costs.size() != cells.size())
    throw std::invalid_argument(
        message(costs.size(), " costs do not fit ", cells.size(), " cells"));
  const auto cost_of = [&](std::size_t i) { return costs[costs.size() == 1 ? 0 : i]; };
  for (std::size_t i = 0; i < cells.size(); ++i) {
    terrain_->floor().check_contains(cells[i]);
    check_cost(cells[i], cost_of(i));
  }
  edit(editable(), [&](Terrain& terrain) {
    for (std::size_t i = 0; i < cells.size(); ++i) terrain.set(cells[i], cost_of(i));
  });
}

void Grid::fill(Cell first, Cell last, double cost) {
  for (const Cell corner : {first, last}) terrain_->floor().check_contains(corner);
  check_cost(first, cost);
  const Box box = Box{first, first}.with({last, last});
  edit(editable(), [&](Terrain& terrain) {
    for (int row = box.first.row; row <= box.last.row; ++row)
      terrain.fill(row, {box.first.col, box.last.col + 1}, cost);
  });
}

void Grid::fill(const ArrayView& mask, double cost) {
  if (mask.rows != rows() || mask.cols != cols())
    throw std::invalid_argument(message("a mask of ", mask.rows, " x ", mask.cols,
                                        " does not fit a map of ", rows(), " x ", cols()));
  check_cost({}, cost);
  const Grid picked = from_floor(mask);
  edit(editable(), [&](Terrain& terrain) {
    for (int row = 0; row < rows(); ++row)
      picked.terrain().floor().row(row).for_each_run(
          {0, cols()}, [&](Span run) { terrain.fill(row, run, cost); });
  });
}

void Grid::paste(Cell first, const ArrayView& costs) {
  check_shape(costs.rows, costs.cols);
  const Cell size = {static_cast<int>(costs.rows), static_cast<int>(costs.cols)};
  terrain_->floor().check_contains(first);
  terrain_->floor().check_contains(first + size - Cell{1, 1});
  if (size == Cell{rows(), cols()} && terrain_->thin_walls().empty()) {
    *this = from_costs(costs);
    return;
  }
  const auto for_each_cost = [&](auto visit) {
    with_element_type(costs.element, [&]<class T>(T) {
      ArrayRows<T> given(costs);
      for (int row = 0; row < size.row; ++row) {
        const T* const values = given[row];
        for (int col = 0; col < size.col; ++col)
          visit(first + Cell{row, col}, static_cast<double>(values[col]));
      }
    });
  };
  for_each_cost(check_cost);
  edit(editable(), [&](Terrain& terrain) {
    for_each_cost([&](Cell cell, double cost) { terrain.set(cell, cost); });
  });
}

void Grid::set_thin_walls(std::span<const Step> steps, Sides sides, bool are_barred) {
  for (const auto& [from, to] : steps) {
    for (const Cell cell : {from, to}) terrain_->floor().check_contains(cell);
    if (manhattan(to - from) != 1)
      throw std::invalid_argument(
          message("a thin wall stands between cells that share a side, which ", from, " and ", to,
                  " do not"));
  }
  edit(editable(), [&](Terrain& terrain) {
    for (const auto& [from, to] : steps) {
      terrain.set_thin_wall(from, move_along(to - from), are_barred);
      if (sides == Sides::kBothWays) terrain.set_thin_wall(to, move_along(from - to), are_barred);
    }
  });
}

void Grid::block(Cell from, Cell to, Sides sides) { block(std::array{Step{from, to}}, sides); }

void Grid::unblock(Cell from, Cell to, Sides sides) { unblock(std::array{Step{from, to}}, sides); }

void Grid::block(std::span<const Step> steps, Sides sides) {
  set_thin_walls(steps, sides, /*are_barred=*/true);
}

void Grid::unblock(std::span<const Step> steps, Sides sides) {
  set_thin_walls(steps, sides, /*are_barred=*/false);
}

std::vector<Step> Grid::blocked_steps() const {
  std::vector<Step> steps;
  const ThinWalls& walls = terrain_->thin_walls();
  for (const Move move : kStraightMoves.first(walls.empty() ? 0 : 4)) {
    for (int row = 0; row < rows(); ++row) {
      walls.plane(move).row(row).for_each_run({0, cols()}, [&](Span run) {
        for (Cell cell = {row, run.left}; cell.col < run.right; ++cell.col)
          steps.push_back({cell, cell + offset(move)});
      });
    }
  }
  return steps;
}

}  // namespace clew
