#pragma once

#include <limits>
#include <type_traits>
#include <vector>

#include "base/heartbeat.hpp"
#include "moves/movement.hpp"

namespace clew {

/// The distance of an unreached cell, and the cost of a wall.
template <class T>
inline constexpr T kUnreached =
    std::is_integral_v<T> ? T{kMostWhole} : std::numeric_limits<T>::infinity();

/// Scratch distances, as std::uint32_t or double, for each layer of cells. They are stored XOR
/// kUnreached, so that untouched memory reads as unreached, and only what a search touched is
/// cleared for the next.
template <class T>
class DistancePlane {
 public:
  using Stored = std::conditional_t<std::is_integral_v<T>, std::uint32_t, std::uint64_t>;
  static constexpr Stored kFlip = std::bit_cast<Stored>(kUnreached<T>);

  void begin(const BitPlane& floor, int layers) {
    for (int band = bands_.left; band < bands_.right; ++band) clear(band);
    bands_ = kNothing;
    shape_ = PaddedShape(floor);
    layer_size_ = static_cast<std::ptrdiff_t>(shape_.size());
    layers_ = layers;
    size_ = {floor.rows(), floor.cols()};
    values_.reserve_zeroed(layers * shape_.size());
    if (std::ssize(tiles_in_band_) < shape_.tile_rows())
      tiles_in_band_.resize(shape_.tile_rows(), kNothing);
  }

  [[nodiscard]] const PaddedShape& shape() const { return shape_; }
  [[nodiscard]] CLEW_INLINE std::ptrdiff_t index(Cell cell, int layer = 0) const {
    return shape_.index(cell) + layer * layer_size_;
  }
  Stored* data() { return values_.data(); }

  [[nodiscard]] CLEW_INLINE T at(std::ptrdiff_t index) const {
    return std::bit_cast<T>(values_[index] ^ kFlip);
  }

  /// Infinite if unreached. Works one cell beyond the map as well.
  CLEW_INLINE double operator()(Cell cell, int layer = 0) const {
    const T distance = at(index(cell, layer));
    return distance == kUnreached<T> ? kWall : distance;
  }

  CLEW_INLINE void set(Cell cell, int layer, T distance) {
    touch(tile_of(cell));
    values_[index(cell, layer)] = std::bit_cast<Stored>(distance) ^ kFlip;
  }

  static Cell tile_of(Cell cell) {
    constexpr unsigned kSide = PaddedShape::kTileSide;
    return {static_cast<int>(cell.row / kSide), static_cast<int>(cell.col / kSide)};
  }

  /// Must precede writes through data() to a tile, or to the ring of cells around it.
  CLEW_INLINE void touch(Cell tile) {
    assert(tile.row >= 0 && tile.row < shape_.tile_rows() && tile.col >= 0 &&
           tile.col < shape_.tile_cols());
    Span& tiles = tiles_in_band_[tile.row];
    if (tiles.contains(tile.col)) [[likely]] {
      return;
    }
    tiles = {std::min(tiles.left, tile.col), std::max(tiles.right, tile.col + 1)};
    bands_ = {std::min(bands_.left, tile.row), std::max(bands_.right, tile.row + 1)};
  }

  /// Calls `visit(row, cols)` in reading order, for spans that hold all cells that were settled.
  template <class Visit>
  CLEW_INLINE void for_each_touched(Visit visit) const {
    constexpr int kSide = PaddedShape::kTileSide;
    for (int band = bands_.left; band < bands_.right; ++band) {
      const Span tiles = tiles_in_band_[band];
      if (tiles.right == 0) continue;
      heartbeat(Work{kSide} * tiles.size());
      for (int row = band * kSide; row < std::min((band + 1) * kSide, size_.row); ++row) {
        visit(row, Span{tiles.left * kSide, std::min(tiles.right * kSide, size_.col)});
      }
    }
  }

 private:
  static constexpr Span kNothing = {std::numeric_limits<int>::max(), 0};

  void clear(int band) {
    constexpr int kSide = PaddedShape::kTileSide;
    const Span tiles = tiles_in_band_[band];
    if (tiles.right == 0) return;
    for (int layer = 0; layer < layers_; ++layer) {
      for (int row = band * kSide - 1; row <= (band + 1) * kSide; ++row)
        std::fill_n(data() + index({row, tiles.left * kSide - 1}, layer), tiles.size() * kSide + 2,
                    0);
    }
    tiles_in_band_[band] = kNothing;
    heartbeat(Work{kSide} * tiles.size());
  }

  PaddedShape shape_;
  std::ptrdiff_t layer_size_ = 0;
  int layers_ = 1;
  Cell size_;
  Buffer<Stored> values_;
  std::vector<Span> tiles_in_band_;  ///< A band is a row of tiles.
  Span bands_ = kNothing;
};

}  // namespace clew
