#pragma once

#include <span>

#include "kernels/uniform/beam.hpp"
#include "kernels/uniform/bucket_queue.hpp"

namespace clew {

/// Paints beams into a field: 4 moves and no costs, on maps with open space or long corridors.
class BeamField {
 public:
  /// Lowers `distances`, which start at INT32_MAX. Gives up, with false, if beams overlap so much
  /// that another kernel would be faster.
  bool fill(const BitPlane& floor, std::span<const Cell> sources, std::int32_t* distances);

 private:
  struct Task {
    Beam beam;
    Door door;
  };

  BucketQueue<Task> queue_;
};

}  // namespace clew
