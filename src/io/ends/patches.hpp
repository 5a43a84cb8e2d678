#pragma once

#include <vector>

#include "grid/region_map.hpp"

namespace clew {

/// Pixels that touch, if only at their corners.
struct Patch {
  Cell first;  ///< The corners of its bounding box, both included.
  Cell last;
  std::int64_t pixels = 0;

  [[nodiscard]] int length() const {
    return std::max(last.row - first.row, last.col - first.col) + 1;
  }
};

/// The patches of a plane's set bits, in reading order.
class Patches {
 public:
  explicit Patches(BitPlane pixels)
      : regions_(std::move(pixels), true), patches_(regions_.count()) {
    for_each_run([&](std::size_t number, int row, Span run) {
      Patch& patch = patches_[number];
      if (patch.pixels == 0) patch.first = patch.last = {row, run.left};
      patch = {{patch.first.row, std::min(patch.first.col, run.left)},
               {row, std::max(patch.last.col, run.right - 1)},
               patch.pixels + run.size()};
    });
  }

  [[nodiscard]] const std::vector<Patch>& all() const { return patches_; }

  /// Calls `visit(patch, row, run)`, with the patch's place in all().
  template <class Visit>
  void for_each_run(Visit visit) const {
    const BitPlane& pixels = regions_.floor();
    for (int row = 0; row < pixels.rows(); ++row) {
      pixels.row(row).for_each_run({0, pixels.cols()}, [&](Span run) {
        visit(static_cast<std::size_t>(regions_.label({row, run.left}) - 1), row, run);
      });
    }
  }

 private:
  RegionMap regions_;
  std::vector<Patch> patches_;
};

}  // namespace clew
