#pragma once

#include <limits>
#include <type_traits>
#include <vector>

#include "grid/cost_plane.hpp"

namespace clew {

/// The distance of an unreached cell, and the cost of a wall. For whole numbers it is the largest
/// float below 2^31: costs convert to it, and two of them add up without overflow.
template <class T>
inline constexpr T kUnreached =
    std::is_integral_v<T> ? T{0x7FFFFF80} : std::numeric_limits<T>::infinity();

/// Scratch distances, as std::uint32_t or double. They are stored XOR kUnreached, so that
/// untouched memory reads as unreached, and only what a search touched is cleared for the next.
template <class T>
class DistancePlane {
 public:
  using Stored = std::conditional_t<std::is_integral_v<T>, std::uint32_t, std::uint64_t>;
  static constexpr Stored kFlip = std::bit_cast<Stored>(kUnreached<T>);

  void begin(const BitPlane& floor) {
    for_each_touched([&](int row, Span cols) {
      std::fill_n(data() + shape_.index({row, cols.left}), cols.size(), 0);
    });
    for (int band = bands_.left; band < bands_.right; ++band) tiles_in_band_[band] = kNothing;
    bands_ = kNothing;
    shape_ = PaddedShape(floor);
    size_ = {floor.rows(), floor.cols()};
    values_.reserve_zeroed(shape_.size());
    if (std::ssize(tiles_in_band_) < shape_.tile_rows())
      tiles_in_band_.resize(shape_.tile_rows(), kNothing);
  }

  [[nodiscard]] const PaddedShape& shape() const { return shape_; }
  Stored* data() { return values_.data(); }

  [[nodiscard]] CLEW_INLINE T at(std::ptrdiff_t index) const {
    return std::bit_cast<T>(values_[index] ^ kFlip);
  }

  /// Infinite if unreached. Works one cell beyond the map as well.
  CLEW_INLINE double operator()(Cell cell) const {
    const T distance = at(shape_.index(cell));
    return distance == kUnreached<T> ? kWall : distance;
  }

  CLEW_INLINE void set(Cell cell, T distance) {
    touch(tile_of(cell));
    values_[shape_.index(cell)] = std::bit_cast<Stored>(distance) ^ kFlip;
  }

  static Cell tile_of(Cell cell) {
    constexpr unsigned kSide = PaddedShape::kTileSide;
    return {static_cast<int>(cell.row / kSide), static_cast<int>(cell.col / kSide)};
  }

  /// Must precede writes through data().
  CLEW_INLINE void touch(Cell tile) {
    Span& tiles = tiles_in_band_[tile.row];
    if (tiles.contains(tile.col)) [[likely]] {
      return;
    }
    tiles = {std::min(tiles.left, tile.col), std::max(tiles.right, tile.col + 1)};
    bands_ = {std::min(bands_.left, tile.row), std::max(bands_.right, tile.row + 1)};
  }

  /// Calls `visit(row, cols)` in reading order, for spans that hold all reached cells.
  template <class Visit>
  CLEW_INLINE void for_each_touched(Visit visit) const {
    constexpr int kSide = PaddedShape::kTileSide;
    for (int band = bands_.left; band < bands_.right; ++band) {
      const Span tiles = tiles_in_band_[band];
      if (tiles.right == 0) continue;
      for (int row = band * kSide; row < std::min((band + 1) * kSide, size_.row); ++row) {
        visit(row, Span{tiles.left * kSide, std::min(tiles.right * kSide, size_.col)});
      }
    }
  }

 private:
  static constexpr Span kNothing = {std::numeric_limits<int>::max(), 0};

  PaddedShape shape_;
  Cell size_;
  Buffer<Stored> values_;
  std::vector<Span> tiles_in_band_;  ///< A band is a row of tiles.
  Span bands_ = kNothing;
};

}  // namespace clew
