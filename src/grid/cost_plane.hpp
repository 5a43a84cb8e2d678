#pragma once

#include <cmath>

#include "clew/array.hpp"
#include "clew/grid.hpp"
#include "grid/bit_plane.hpp"

namespace clew {

/// How costs and distances are laid out: row after row, inside a border of walls, and rounded up
/// to whole tiles so that a tile with the cells around it is a 16 x 16 window.
class PaddedShape {
 public:
  static constexpr int kTileSide = 14;
  static constexpr int kWindowSide = kTileSide + 2;

  PaddedShape() = default;
  explicit PaddedShape(const BitPlane& floor)
      : tile_rows_((floor.rows() + kTileSide - 1) / kTileSide),
        tile_cols_((floor.cols() + kTileSide - 1) / kTileSide),
        stride_(tile_cols_ * kTileSide + 2) {}

  [[nodiscard]] int tile_rows() const { return tile_rows_; }
  [[nodiscard]] int tile_cols() const { return tile_cols_; }
  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
  [[nodiscard]] std::size_t size() const { return (tile_rows_ * kTileSide + 2) * stride_; }
  [[nodiscard]] std::ptrdiff_t index(Cell cell) const {
    return (cell.row + 1) * stride_ + cell.col + 1;
  }

 private:
  int tile_rows_ = 0;
  int tile_cols_ = 0;
  std::ptrdiff_t stride_ = 0;
};

/// Bounds on the costs of a map's floor. Edits only ever widen them.
struct CostRange {
  double lowest = 1;
  double highest = 1;
  bool whole = true;
};

/// Throws std::invalid_argument, naming the cell, unless `cost` is allowed.
void check_cost(Cell cell, double cost);

/// The cost of every cell, infinite at walls. Costs are floats while that loses nothing, which
/// halves the memory that a search reads.
class CostPlane {
 public:
  /// No costs: all floor costs 1.
  CostPlane() = default;

  /// Cost 1 on all of `floor`.
  explicit CostPlane(const BitPlane& floor);

  /// Reads `costs` where `floor` is set, and clears `floor` where they are infinite.
  CostPlane(const ArrayView& costs, BitPlane& floor);

  [[nodiscard]] bool empty() const { return floats_.empty() && doubles_.empty(); }
  [[nodiscard]] const CostRange& range() const { return range_; }

  /// At most one of these is not null.
  [[nodiscard]] const float* floats() const { return floats_.data(); }
  [[nodiscard]] const double* doubles() const { return doubles_.data(); }

  double operator[](Cell cell) const {
    return floats_.empty() ? doubles_[shape_.index(cell)] : floats_[shape_.index(cell)];
  }

  void set(Cell cell, double cost);

 private:
  template <class Stored, class Given>
  bool read(const ArrayView& costs, BitPlane& floor, Buffer<Stored>& plane);

  PaddedShape shape_;
  CostRange range_;
  Buffer<float> floats_;
  Buffer<double> doubles_;
};

}  // namespace clew
