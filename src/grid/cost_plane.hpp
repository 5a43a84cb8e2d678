#pragma once

#include <cmath>
#include <vector>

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
  [[nodiscard]] std::size_t size() const {
    return (std::size_t{1} * tile_rows_ * kTileSide + 2) * stride_;
  }
  [[nodiscard]] std::ptrdiff_t index(Cell cell) const {
    return (cell.row + 1) * stride_ + cell.col + 1;
  }

 private:
  int tile_rows_ = 0;
  int tile_cols_ = 0;
  std::ptrdiff_t stride_ = 0;
};

/// The costs of some floor.
struct CostRange {
  double lowest = 1;
  double highest = 1;
  bool whole = true;
  bool fits_floats = true;

  friend bool operator==(const CostRange&, const CostRange&) = default;
};

/// Throws std::invalid_argument, naming the cell, unless `cost` is allowed.
void check_cost(Cell cell, double cost);

/// The cost of every cell, infinite at walls. Costs are floats while that loses nothing, which
/// halves the memory that a search reads. It knows their exact range, whatever the edits before.
class CostPlane {
 public:
  /// The range is kept for each so many values, so that an edit has only that many to look at.
  static constexpr std::size_t kChunk = 2048;

  /// No costs: all floor costs 1.
  CostPlane() = default;

  /// Cost 1 on all of `floor`.
  explicit CostPlane(const BitPlane& floor);

  /// Reads `costs` where `floor` is set, and clears `floor` where they are infinite.
  CostPlane(const ArrayView& costs, BitPlane& floor);

  /// Whether all floor costs 1. The plane outlasts that, so that one dear cell can come and go.
  [[nodiscard]] bool empty() const { return range_.lowest == 1 && range_.highest == 1; }
  [[nodiscard]] bool has_plane() const { return !chunks_.empty(); }
  [[nodiscard]] const CostRange& range() const { return range_; }

  /// At most one of these is not null.
  [[nodiscard]] const float* floats() const { return floats_.data(); }
  [[nodiscard]] const double* doubles() const { return doubles_.data(); }
  [[nodiscard]] ArrayView view(const BitPlane& floor) const;

  double operator[](Cell cell) const { return at(shape_.index(cell)); }

  /// A chunk without floor has a lowest cost of infinity and a highest of 0.
  [[nodiscard]] const std::vector<CostRange>& chunks() const { return chunks_; }

  /// Calls `visit(cell, cost)` for each floor cell of a chunk.
  template <class Visit>
  void for_each_in_chunk(std::size_t chunk, Visit visit) const {
    Cell cell = {static_cast<int>(chunk * kChunk / shape_.stride()) - 1,
                 static_cast<int>(chunk * kChunk % shape_.stride()) - 1};
    for (std::size_t index = chunk * kChunk; index < std::min((chunk + 1) * kChunk, shape_.size());
         ++index) {
      if (at(index) != kWall) visit(cell, at(index));
      cell = cell.col + 2 == shape_.stride() ? Cell{cell.row + 1, -1} : cell + Cell{0, 1};
    }
  }

  /// The range is stale until finish_edit().
  void fill(int row, Span cols, double cost);
  void finish_edit();

 private:
  template <class Stored, class Given>
  bool read(const ArrayView& costs, BitPlane& floor, Buffer<Stored>& plane);

  [[nodiscard]] double at(std::size_t index) const {
    return floats_.empty() ? doubles_[index] : floats_[index];
  }
  void merge_chunks();

  PaddedShape shape_;
  CostRange range_;
  std::vector<CostRange> chunks_;
  std::vector<std::size_t> edited_chunks_;
  Buffer<float> floats_;
  Buffer<double> doubles_;
};

}  // namespace clew
