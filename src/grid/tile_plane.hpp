#pragma once

#include "grid/terrain.hpp"

namespace clew {

/// The floor as 8 x 8 tiles of one word each, with a ring of empty tiles around the map.
class TilePlane {
 public:
  static constexpr int kSide = 8;

  explicit TilePlane(const BitPlane& floor);

  [[nodiscard]] std::uint32_t stride() const { return stride_; }
  [[nodiscard]] std::size_t size() const { return tiles_.size(); }
  [[nodiscard]] const Word* data() const { return tiles_.data(); }

  /// Both work one cell beyond the map as well.
  [[nodiscard]] std::uint32_t tile_of(Cell cell) const {
    return ((cell.row >> 3) + 1) * stride_ + (cell.col >> 3) + 1;
  }
  static int bit_of(Cell cell) { return (cell.row & 7) * kSide + (cell.col & 7); }

  [[nodiscard]] Cell first_cell(std::uint32_t tile) const {
    return {static_cast<int>(tile / stride_ - 1) * kSide,
            static_cast<int>(tile % stride_ - 1) * kSide};
  }

  static const TilePlane& of(const Terrain& terrain);
  bool follow(const Edit& edit);

 private:
  std::uint32_t stride_;
  Buffer<Word> tiles_;
};

}  // namespace clew
