#include "grid/tile_plane.hpp"

namespace clew {

TilePlane::TilePlane(const BitPlane& floor)
    : stride_((floor.cols() + kSide - 1) / kSide + 2),
      tiles_(
          Buffer<Word>::zeroed(std::size_t{stride_} * ((floor.rows() + kSide - 1) / kSide + 2))) {
  const std::size_t across = stride_ - 2;
  for (int row = 0; row < floor.rows(); ++row) {
    const auto* from = reinterpret_cast<const std::uint8_t*>(floor.words(row));
    Word* to = &tiles_[tile_of({row, 0})];
    const int shift = bit_of({row, 0});
    for (std::size_t tile = 0; tile < across; ++tile) to[tile] |= Word{from[tile]} << shift;
  }
}

const TilePlane& TilePlane::of(const Terrain& terrain) {
  return terrain.layouts().get<TilePlane>(
      0, [&] { return std::make_shared<TilePlane>(terrain.floor()); });
}

bool TilePlane::follow(const Edit& edit) {
  for (const Cell cell : edit.cells)
    set_bit(&tiles_[tile_of(cell)], bit_of(cell), edit.terrain.floor()[cell]);
  return !edit.moves_walls || !edit.cells.empty();
}

}  // namespace clew
