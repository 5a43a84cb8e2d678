#pragma once

#include <span>

#include "kernels/meter.hpp"
#include "kernels/uniform/beam.hpp"
#include "kernels/uniform/bucket_queue.hpp"
#include "moves/traits.hpp"

namespace clew {

/// Paints beams into a field: 4 moves and no costs, on maps with open space or long corridors.
class BeamField {
 public:
  static constexpr Traits kSupports = {};

  /// Lowers `distances`, which start at INT32_MAX. Returns false if the meter stops it.
  bool fill(const BitPlane& floor, std::span<const Cell> sources, std::int32_t* distances,
            Meter& meter);

 private:
  struct Task {
    Beam beam;
    Door door;
  };

  BucketQueue<Task> queue_;
};

}  // namespace clew
