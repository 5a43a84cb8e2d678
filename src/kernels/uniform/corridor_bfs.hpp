#pragma once

#include <optional>
#include <span>

#include "grid/bit_plane.hpp"
#include "kernels/meter.hpp"
#include "kernels/path.hpp"
#include "moves/traits.hpp"

namespace clew {

/// Breadth-first search without branches: 4 moves and no costs, in mazes and other narrow places.
///
/// A cell's successors are looked up by its pattern of floor and queued with one vector store.
/// Nobody asks whether they are new until they are taken, since in a corridor they nearly always
/// are. A route needs half a byte for each cell.
class CorridorBfs {
 public:
  static constexpr Traits kSupports = {};

  /// Searches from both sets of cells at once. They must have no cell in common.
  Outcome find(const BitPlane& floor, std::span<const Cell> starts, std::span<const Cell> goals,
               Meter& meter, Path& path);

  /// Writes the distance of each cell that is at most `limit` away; the rest stay at INT32_MAX.
  void fill(const BitPlane& floor, std::span<const Cell> sources, std::int32_t limit,
            std::int32_t* distances, Meter& meter);

 private:
  class Queue;

  void clear_marks();

  Buffer<std::uint64_t> queue_;
  Buffer<std::uint8_t> marks_;  ///< Two cells a byte.

  /// What the last route left marked: the cells of the first `marked_entries_` of the queue;
  /// or, if the queue has moved on, any of the first `marked_bytes_`.
  std::size_t marked_entries_ = 0;
  std::size_t marked_bytes_ = 0;
};

}  // namespace clew
