#pragma once

#include "query/tuning.hpp"

namespace clew {

/// What a look at a few places around two cells shows, which is all that choosing a kernel needs.
/// It depends on nothing but the map as it is now, so the choice is repeatable.
class MapSample {
 public:
  MapSample(const BitPlane& floor, Cell from, Cell to);

  /// Whether beams would spend their time at junctions rather than crossing floor.
  [[nodiscard]] bool is_intricate() const { return forks_ * tuning::kFloorAForkForBeams > floor_; }

  /// Whether small obstacles are so many, and still so open, that sweeping beats jumping. Jumps
  /// fan out faster than tiles do, so the longer the way, the fewer obstacles it takes.
  [[nodiscard]] bool is_scattered(int distance) const {
    const double walls = 1 - static_cast<double>(floor_) / cells_;
    return forks_ * tuning::kFloorAForkIfScattered > floor_ && !is_narrow() &&
           distance * walls * walls > tuning::kScatterForSweeps;
  }

  /// Whether what walls there are stand alone, so that few of them force a detour.
  [[nodiscard]] bool is_speckled() const { return forks_ >= cells_ - floor_; }

  /// Whether floor is mostly one cell wide: few cells are the corner of an open square.
  [[nodiscard]] bool is_narrow() const { return squares_ < floor_ * tuning::kNarrowSquares; }

  [[nodiscard]] bool is_mostly_floor() const { return floor_ > cells_ * tuning::kFloorForHadlock; }

 private:
  void add(const BitPlane& plane, Cell near);

  int cells_ = 0;
  int floor_ = 0;
  int forks_ = 0;
  int squares_ = 0;
};

}  // namespace clew
