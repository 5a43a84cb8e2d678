#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "clew/array.hpp"
#include "clew/cell.hpp"

namespace clew {

inline constexpr std::int64_t kMaxSide = std::int64_t{1} << 20;
inline constexpr std::int64_t kMaxCells = std::int64_t{1} << 31;

/// The highest cost of a cell: the longest route's total still fits a double.
inline constexpr double kMaxCost = 1e290;

/// The cost of a wall.
inline constexpr double kWall = std::numeric_limits<double>::infinity();

/// Throws std::length_error unless a map of this shape has cells and is within the limits.
void check_shape(std::int64_t rows, std::int64_t cols);

/// From a cell to its neighbour.
struct Step {
  Cell from;
  Cell to;

  friend constexpr bool operator==(const Step&, const Step&) = default;
};

enum class Sides : std::uint8_t { kBothWays, kOneWay };

class Terrain;

/// A map of walls and floor, where floor may have costs.
///
/// A Grid is a value. Copies share memory until one of them is edited, and any number of threads
/// may search one. A cell outside the map throws std::out_of_range, and a cost that is not above
/// 0 throws std::invalid_argument.
class Grid {
 public:
  /// All floor, at cost 1.
  Grid(std::int64_t rows, std::int64_t cols);

  /// Non-zero elements are walls.
  static Grid from_walls(const ArrayView& walls);

  /// Non-zero elements are floor.
  static Grid from_floor(const ArrayView& floor);

  /// Elements are costs, and kWall is a wall. So are the walls of `mask`, whatever their cost;
  /// its thin walls are kept too.
  static Grid from_costs(const ArrayView& costs, const std::optional<Grid>& mask = std::nullopt);

  [[nodiscard]] int rows() const;
  [[nodiscard]] int cols() const;
  [[nodiscard]] bool contains(Cell cell) const;
  [[nodiscard]] std::int64_t floor_count() const;

  /// False while every floor cell costs 1.
  [[nodiscard]] bool has_costs() const;

  [[nodiscard]] bool is_wall(Cell cell) const;

  /// kWall for a wall.
  [[nodiscard]] double cost(Cell cell) const;

  /// Fills `out`, which holds rows * cols elements, row after row.
  void copy_walls(std::span<bool> out) const;
  void copy_costs(std::span<double> out) const;

  /// Makes a cell floor at this cost, or a wall with kWall.
  void set(Cell cell, double cost);

  /// Sets many cells, or none if one is refused. `costs` holds one for each, or one for all.
  void set(std::span<const Cell> cells, std::span<const double> costs);

  /// Sets the rectangle from `first` to `last`, both included, to one cost.
  void fill(Cell first, Cell last, double cost);

  /// Sets the cells where a mask of the map's shape is not zero to one cost.
  void fill(const ArrayView& mask, double cost);

  /// Lays an array of costs on the map, with its top left at `first`; or nothing if one is refused.
  void paste(Cell first, const ArrayView& costs);

  /// Puts a thin wall between two cells that share a side, or takes it away. One that is `kOneWay`
  /// bars only the step from `from` to `to`. With lists, nothing changes if one pair is refused.
  void block(Cell from, Cell to, Sides sides = Sides::kBothWays);
  void unblock(Cell from, Cell to, Sides sides = Sides::kBothWays);
  void block(std::span<const Step> steps, Sides sides = Sides::kBothWays);
  void unblock(std::span<const Step> steps, Sides sides = Sides::kBothWays);

  /// Each step that a thin wall bars, in the order of the moves and then in reading order.
  [[nodiscard]] std::vector<Step> blocked_steps() const;

  /// The engine's side of a grid; not part of the stable interface.
  explicit Grid(std::shared_ptr<Terrain> terrain);
  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }

 private:
  Terrain& editable();
  void set_thin_walls(std::span<const Step> steps, Sides sides, bool are_barred);

  std::shared_ptr<Terrain> terrain_;
};

}  // namespace clew
