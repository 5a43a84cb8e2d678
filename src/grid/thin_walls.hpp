#pragma once

#include <array>

#include "grid/bit_plane.hpp"

namespace clew {

/// The straight steps that are barred though they lead to floor. It takes no memory without any.
class ThinWalls {
 public:
  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] bool are_two_way() const { return one_way_count_ == 0; }

  /// The cells from which a straight move is barred; only if there are any thin walls.
  [[nodiscard]] const BitPlane& plane(Move straight) const {
    return planes_[static_cast<std::size_t>(straight)];
  }

  [[nodiscard]] bool bars(Cell from, Move straight) const {
    return !empty() && plane(straight)[from];
  }

  /// Returns whether that changed anything.
  bool set(const BitPlane& floor, Cell from, Move straight, bool is_barred) {
    assert(!is_diagonal(straight) && floor.contains(from) &&
           floor.contains(from + offset(straight)));
    if (bars(from, straight) == is_barred) return false;
    for (BitPlane& each : planes_) {
      if (each.rows() == 0) each = BitPlane(floor.rows(), floor.cols());
    }
    one_way_count_ += bars(from + offset(straight), opposite(straight)) == is_barred ? -1 : 1;
    count_ += is_barred ? 1 : -1;
    planes_[static_cast<std::size_t>(straight)].set(from, is_barred);
    return true;
  }

 private:
  std::array<BitPlane, 4> planes_;
  std::int64_t count_ = 0;
  std::int64_t one_way_count_ = 0;
};

}  // namespace clew
