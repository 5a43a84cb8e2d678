#pragma once

#include "grid/bit_plane.hpp"
#include "kernels/meter.hpp"
#include "kernels/path.hpp"
#include "moves/traits.hpp"

namespace clew {

/// Hadlock's search: routes with 4 moves and no costs, among scattered obstacles.
///
/// A route is as long as the Manhattan distance plus twice its steps away from the goal. Layer k
/// holds the cells that k such detours reach, and each layer is flooded 64 cells at a time.
class Hadlock {
 public:
  static constexpr Traits kSupports = {};

  /// Looks for no route longer than `limit`, and gives up after `most_layers`.
  Outcome find(const BitPlane& floor, Cell start, Cell goal, std::int64_t limit, int most_layers,
               Meter& meter, Path& path);

 private:
  class Search;

  struct Cells {
    Word reached;
    Word odd_layer;
  };

  Buffer<Cells> words_;  ///< Laid out as the floor is, and all zero between searches.
  Buffer<Word> grew_in_word_;
};

}  // namespace clew
