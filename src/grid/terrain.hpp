#pragma once

#include <memory>
#include <vector>

#include "clew/grid.hpp"
#include "grid/cost_plane.hpp"
#include "grid/layouts.hpp"
#include "grid/thin_walls.hpp"

namespace clew {

/// The contents of a Grid: its floor, its costs and its thin walls.
class Terrain {
 public:
  explicit Terrain(BitPlane floor, CostPlane costs = {}, ThinWalls thin_walls = {});

  [[nodiscard]] const BitPlane& floor() const { return floor_; }
  [[nodiscard]] const CostPlane& costs() const { return costs_; }
  [[nodiscard]] const ThinWalls& thin_walls() const { return thin_walls_; }
  [[nodiscard]] const Layouts& layouts() const { return layouts_; }

  [[nodiscard]] std::int64_t floor_count() const { return floor_count_; }
  [[nodiscard]] bool has_walls() const { return std::cmp_less(floor_count_, floor_.cell_count()); }

  /// No other terrain has this number, nor has this one after its walls have moved.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  /// Works one cell beyond the map as well.
  [[nodiscard]] double cost(Cell cell) const {
    if (costs_.empty()) return floor_[cell] ? 1 : kWall;
    return costs_[cell];
  }

  /// The costs of a row, which may be the one below the map.
  void copy_costs(int row, double* out) const;

  /// The same map with less floor.
  [[nodiscard]] std::shared_ptr<Terrain> within(BitPlane floor) const;

  /// Edits need exclusive access, and costs that are allowed. No search may come between one and
  /// the next finish_edit().
  void set(Cell cell, double cost);
  void fill(int row, Span cols, double cost);
  void set_thin_wall(Cell from, Move straight, bool is_barred);
  void finish_edit();

  /// For a terrain that within() made: takes over a cell of the original, or makes it a wall.
  void copy_cell(const Terrain& original, Cell cell, bool is_kept);

 private:
  void note(Box box, bool moves_walls);

  BitPlane floor_;
  CostPlane costs_;
  ThinWalls thin_walls_;
  std::int64_t floor_count_;
  std::uint64_t revision_;
  Layouts layouts_;

  // The edit under way.
  std::optional<Box> edited_box_;
  std::vector<Cell> edited_cells_;
  bool lists_cells_ = true;
  bool moves_walls_ = false;
};

}  // namespace clew
