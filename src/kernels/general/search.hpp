#pragma once

// The general search: any costs, rules, sources and goals. A heap of cells leads while the front
// is narrow, and tile sweeps while it is wide. Both lower the same distances towards the same
// unique solution, so the answer does not depend on who did what.

#include <cmath>
#include <span>

#include "base/min_heap.hpp"
#include "kernels/general/distance_plane.hpp"
#include "moves/movement.hpp"
#include "query/kernel.hpp"

namespace clew {

struct SearchQuery {
  Movement movement;
  std::span<const Cell> sources;     ///< All floor, as are the goals.
  std::span<const Cell> goals = {};  ///< With none, it spreads as far as the limit.
  bool to_every_goal = false;        ///< Else to the nearest.
  double limit = kWall;
};

/// The rectangle from `first` to `last`, both included.
struct Box {
  Cell first;
  Cell last;
};

/// Steers a search towards its goals, and tells when it may stop.
template <class T>
class Horizon {
 public:
  Horizon(const SearchQuery& query, const DistancePlane<T>& distances)
      : query_(query), distances_(distances), bound_(query.limit) {
    if (query.goals.empty()) return;
    straight_ = query.movement.range().lowest * query.movement.straight();
    diagonal_ = query.movement.range().lowest * query.movement.diagonal();
    goals_ = {query.goals[0], query.goals[0]};
    for (const Cell goal : query.goals) {
      goals_ = {{std::min(goals_.first.row, goal.row), std::min(goals_.first.col, goal.col)},
                {std::max(goals_.last.row, goal.row), std::max(goals_.last.col, goal.col)}};
    }
  }

  /// A lower bound on routes that come to a cell of `box` at `distance`.
  [[nodiscard]] CLEW_INLINE std::uint64_t key(double distance, const Box& box) const {
    if (straight_ == 0) return heap_key(distance);
    const Cell gap = {
        std::max({box.first.row - goals_.last.row, goals_.first.row - box.last.row, 0}),
        std::max({box.first.col - goals_.last.col, goals_.first.col - box.last.col, 0})};
    return heap_key(distance + open_distance(gap, straight_, diagonal_));
  }

  /// The margin lets every cheapest route finish, however its sums were rounded.
  [[nodiscard]] CLEW_INLINE bool is_beyond(std::uint64_t key) const {
    return std::bit_cast<double>(key) > bound_ * (1 + 1e-9);
  }

  /// Counts work, and looks at the goals whenever that is cheap in comparison.
  CLEW_INLINE void spend(std::uint64_t effort) {
    effort_ += effort;
    if (effort_ < next_look_) return;
    next_look_ = query_.goals.empty() ? ~std::uint64_t{0} : effort_ + 4 * query_.goals.size();
    if (query_.goals.empty()) return;
    double distance = distances_(query_.goals[0]);
    for (const Cell goal : query_.goals) {
      distance = query_.to_every_goal ? std::max(distance, distances_(goal))
                                      : std::min(distance, distances_(goal));
    }
    bound_ = std::min(bound_, distance);
  }

  [[nodiscard]] std::uint64_t effort() const { return effort_; }

 private:
  const SearchQuery& query_;
  const DistancePlane<T>& distances_;
  Box goals_ = {};
  double straight_ = 0;
  double diagonal_ = 0;
  double bound_;
  std::uint64_t effort_ = 0;
  std::uint64_t next_look_ = 0;
};

/// Tiles whose distances can be lowered, each under the lowest key offered for it.
class TileQueue {
 public:
  void begin(const PaddedShape& shape) {
    for (std::size_t i = 0; i < heap_.size(); ++i) best_of(heap_[i].item) = 0;
    heap_.clear();
    tile_cols_ = shape.tile_cols();
    best_.reserve_zeroed(static_cast<std::size_t>(shape.tile_rows()) * tile_cols_);
  }

  CLEW_INLINE void offer(Cell tile, std::uint64_t key) {
    if (~key <= best_of(tile)) return;
    heap_.push(key, tile);
    best_of(tile) = ~key;
  }

  /// Takes the first tile that is not beyond the horizon, if there is one.
  template <class T>
  CLEW_INLINE bool take(const Horizon<T>& horizon, Cell& tile) {
    while (!heap_.empty() && !horizon.is_beyond(heap_.top().key)) {
      const auto [key, item] = heap_.pop();
      if (best_of(item) != ~key) continue;
      best_of(item) = 0;
      tile = item;
      return true;
    }
    return false;
  }

 private:
  std::uint64_t& best_of(Cell tile) {
    return best_[static_cast<std::size_t>(tile.row) * tile_cols_ + tile.col];
  }

  MinHeap<Cell> heap_;
  Buffer<std::uint64_t> best_;  ///< Keys inverted, so that 0 means not queued.
  int tile_cols_ = 0;
};

/// The scratch memory and the result of the general search.
template <class T>
class GeneralSearch {
 public:
  /// Afterwards the distances are final within the limit, and along every cheapest route to the
  /// goals that were asked for. Returns the effort.
  std::uint64_t run(const SearchQuery& query, Kernel forced);

  [[nodiscard]] const DistancePlane<T>& distances() const { return distances_; }

 private:
  class HeapSearch;

  DistancePlane<T> distances_;
  MinHeap<Cell> cells_;
  TileQueue tiles_;
};

}  // namespace clew
