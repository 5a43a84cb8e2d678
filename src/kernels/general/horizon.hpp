#pragma once

#include <span>

#include "base/min_heap.hpp"
#include "kernels/general/distance_plane.hpp"
#include "kernels/meter.hpp"
#include "moves/model.hpp"

namespace clew {

struct SearchQuery {
  Movement movement;
  std::span<const Cell> sources;     ///< All floor, as are the goals. They start in layer 0.
  std::span<const Cell> goals = {};  ///< With none, it goes as far as the limit.
  bool to_every_goal = false;        ///< Else to the nearest.
  double limit = kWall;
  Layers layers = Layers::kOne;
  int goal_layer = 0;
};

/// Steers a search towards its goals, as in A*, and tells when it may stop.
template <class T>
class Horizon {
 public:
  Horizon(const SearchQuery& query, const DistancePlane<T>& distances, Meter& meter)
      : query_(query), distances_(distances), meter_(meter), bound_(query.limit) {
    // A few goals are steered for one by one, and more as the box around them.
    const bool are_few = query.goals.size() <= targets_.size() && !query.to_every_goal;
    for (const Cell goal : query.goals) {
      if (are_few || target_count_ == 0) targets_[target_count_++] = {goal, goal};
      if (!are_few) targets_[0] = targets_[0].with({goal, goal});
    }
  }

  /// A lower bound on routes that come to a cell of `box` at `distance`.
  [[nodiscard]] CLEW_INLINE std::uint64_t key(double distance, const Box& box) const {
    if (target_count_ == 0) return heap_key(distance);
    double rest = query_.movement.lower_bound(box.gap_to(targets_[0]));
    for (std::size_t i = 1; i < target_count_; ++i)
      rest = std::min(rest, query_.movement.lower_bound(box.gap_to(targets_[i])));
    return heap_key(distance + rest);
  }

  /// The margin lets every cheapest route finish, however its sums were rounded.
  [[nodiscard]] CLEW_INLINE bool is_beyond(std::uint64_t key) const {
    return std::bit_cast<double>(key) > bound_ * (1 + 1e-9);
  }

  /// Counts work, and looks at the goals whenever that is cheap in comparison.
  CLEW_INLINE void spend(Work work) {
    unmetered_ += work;
    if (unmetered_ >= next_look_) look();
  }

  CLEW_INLINE void look() {
    spent_ += unmetered_;
    if (!meter_.spend(std::exchange(unmetered_, 0))) bound_ = -1;
    const Work goals = query_.goals.size();
    next_look_ = goals == 0 ? 256 : std::clamp(spent_ / 2, goals / 8, 4 * goals);
    if (query_.goals.empty()) return;
    double distance = distances_(query_.goals[0], query_.goal_layer);
    for (const Cell goal : query_.goals.subspan(1)) {
      const double other = distances_(goal, query_.goal_layer);
      distance = query_.to_every_goal ? std::max(distance, other) : std::min(distance, other);
    }
    bound_ = std::min(bound_, distance);
  }

 private:
  const SearchQuery& query_;
  const DistancePlane<T>& distances_;
  Meter& meter_;
  std::array<Box, 4> targets_;
  std::size_t target_count_ = 0;
  double bound_;
  Work spent_ = 0;
  Work unmetered_ = 0;
  Work next_look_ = 0;
};

}  // namespace clew
