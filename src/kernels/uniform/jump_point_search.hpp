#pragma once

#include "grid/jump_planes.hpp"
#include "kernels/meter.hpp"
#include "kernels/path.hpp"
#include "kernels/uniform/bucket_queue.hpp"
#include "moves/traits.hpp"

namespace clew {

/// Harabor and Grastien's jump point search: routes with 8 moves that never cut a corner, and no
/// costs.
class JumpPointSearch {
 public:
  static constexpr Traits kSupports = Trait::kDiagonals | Trait::kOtherDiagonal;

  /// Looks for no route longer than `limit`.
  Outcome find(const JumpPlanes& planes, double diagonal, Cell start, Cell goal, double limit,
               Meter& meter, Path& path);

 private:
  class Search;

  /// A jump point, reached from its parent by diagonal steps and then straight ones.
  struct Node {
    std::uint64_t distance;
    Cell cell;
    std::uint32_t parent;
    Move arrival;  ///< Diagonal for the rest of a diagonal that was put off.
    std::uint8_t tied_arrivals =
        0;  ///< A bit for each move by which a node of this cell is as near.
    bool is_outdone = false;
  };

  BucketQueue<Node> nodes_;

  /// The best node of each cell. It is never cleared: a stale entry points past the nodes, or to
  /// one of another cell.
  Buffer<std::uint32_t> node_of_;
};

}  // namespace clew
