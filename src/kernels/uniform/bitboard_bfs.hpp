#pragma once

#include <array>
#include <span>

#include "base/stack.hpp"
#include "grid/tile_plane.hpp"
#include "kernels/meter.hpp"
#include "kernels/path.hpp"
#include "moves/traits.hpp"

namespace clew {

/// Breadth-first search on 8 x 8 bitboards: 4 moves and no costs, among dense obstacles, where
/// the front is wide. It needs half a byte for each cell.
class BitboardBfs {
 public:
  static constexpr Traits kSupports = {};

  /// Searches from both sets of cells at once. They must have no cell in common.
  Outcome find(const TilePlane& floor, std::span<const Cell> starts, std::span<const Cell> goals,
               Meter& meter, Path& path);

 private:
  class Search;

  struct Tile {
    Word offered;  ///< Cells that the step under way leads to.
    Word low;      ///< With `high`, 1 + distance % 3, which tells a cell from its neighbours;
    Word high;     ///< or 0 if not reached.
    Word from_goal;
  };

  struct Cells {
    Word bits;
    std::uint32_t tile;
  };

  void begin(const TilePlane& floor);

  Buffer<Tile> tiles_;
  Stack<std::uint32_t> touched_;
  Stack<std::uint32_t> offers_;
  std::array<Stack<Cells>, 2> fronts_;
};

}  // namespace clew
