#pragma once

#include "base/stack.hpp"
#include "kernels/meter.hpp"
#include "kernels/path.hpp"
#include "kernels/uniform/beam.hpp"
#include "kernels/uniform/bucket_queue.hpp"
#include "moves/traits.hpp"

namespace clew {

/// A* over beams: routes with 4 moves and no costs, on maps with open space or long corridors.
class BeamRoute {
 public:
  static constexpr Traits kSupports = {};

  /// Looks for no route longer than `limit`. Gives up rather than use more than a sixteenth of a
  /// byte a cell.
  Outcome find(const BitPlane& floor, Cell start, Cell goal, std::int64_t limit, Meter& meter,
               Path& path);

 private:
  class Search;

  /// A beam that came to a junction.
  struct Label {
    Beam beam;
    std::uint32_t last_turn;
    std::uint32_t next;  ///< Another label of the same slot.
  };

  /// Where a route ends a horizontal stretch.
  struct Turn {
    Cell cell;
    std::uint32_t previous;
  };

  /// A door to go through; with step 0, the goal is in the label's run.
  struct Task {
    std::uint32_t label;
    Door door;
  };

  Stack<Label> labels_;
  Stack<Turn> turns_;
  BucketQueue<Task> queue_;

  /// For each word of the plane, the newest label whose run starts there. It is never cleared:
  /// a stale entry points past the labels, or to one from another slot.
  Buffer<std::uint32_t> slots_;
};

}  // namespace clew
