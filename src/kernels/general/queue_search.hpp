#pragma once

#include "kernels/general/horizon.hpp"

namespace clew {

/// Breadth-first search, for a model whose steps all cost 1. Cells that come with a distance of
/// their own wait in a heap until the queue has got that far.
template <MoveModel Model>
class QueueSearch {
 public:
  using Plane = DistancePlane<std::uint32_t>;

  /// What a cell costs it, in eighths of Work.
  static constexpr int kEighthsACell = 8;

  QueueSearch(const Model& model, Plane& distances, MinHeap<State>& seeds, Buffer<State>& queue,
              Horizon<std::uint32_t>& horizon)
      : model_(model), distances_(distances), seeds_(seeds), queue_(queue), horizon_(horizon) {}

  void add(Cell cell, int layer, std::uint32_t distance) {
    seeds_.push(distance, State(cell, layer));
  }
  void expand(Cell cell, int layer, std::uint32_t distance) { add(cell, layer, distance); }

  /// Returns true when done, or false once the front is wide and `patience` cells are settled.
  CLEW_INLINE bool run(std::size_t wide, std::size_t patience) {
    for (std::size_t settled = 0; head_ < tail_ || !seeds_.empty();) {
      if (tail_ - head_ + seeds_.size() >= wide && settled >= patience) return false;
      // Stopping the search costs a few branches, so it is considered once in a while.
      const std::size_t count = std::min<std::size_t>(settled / 4 + 4, 256);
      make_room(count);
      const std::uint64_t next_seed = seeds_.empty() ? kMostWhole : seeds_.top().key;
      const std::uint64_t distance = std::min<std::uint64_t>(
          head_ < tail_ ? distance_of(queue_[head_]) : kMostWhole, next_seed);
      if (horizon_.is_beyond(heap_key(static_cast<double>(distance)))) break;
      std::size_t done = 1;
      if (distance < next_seed) {
        done = take_some(count, next_seed);
      } else if (const State seed = seeds_.pop().item; distance_of(seed) == distance) {
        tail_ = leave(seed, distance_of(seed), queue_.data() + tail_) - queue_.data();
      }
      settled += done;
      horizon_.spend(done * kEighthsACell / 8 + 1);
    }
    return true;
  }

  /// Calls `take(cell, key)` for each waiting cell, and forgets them.
  template <class Take>
  void hand_over(Take take) {
    const auto offer = [&](State state) {
      const Cell cell = state.cell<Model>();
      take(cell, horizon_.key(distance_of(state), {cell, cell}));
    };
    for (; head_ < tail_; ++head_) offer(queue_[head_]);
    for (std::size_t i = 0; i < seeds_.size(); ++i) offer(seeds_[i].item);
    seeds_.clear();
  }

 private:
  static constexpr std::ptrdiff_t kFewWaiting = 6;

  [[nodiscard]] CLEW_INLINE std::uint32_t distance_of(State state) const {
    return distances_.at(distances_.index(state.cell<Model>(), state.layer<Model>()));
  }

  CLEW_INLINE void make_room(std::size_t count) {
    if (head_ > tail_ - head_ + 4096) {
      std::copy(queue_.data() + head_, queue_.data() + tail_, queue_.data());
      tail_ -= std::exchange(head_, 0);
    }
    queue_.reserve(tail_ + count * Model::kMoves + 1);
  }

  CLEW_INLINE std::size_t take_some(std::size_t count, std::uint64_t below) {
    const State* head = queue_.data() + head_;
    State* tail = queue_.data() + tail_;
    for (const State* const last = head + count; head != last && head != tail; ++head) {
      const std::uint32_t distance = distance_of(*head);
      if (distance >= below) break;
      tail = tail - head <= kFewWaiting ? leave_by_branches(*head, distance, tail)
                                        : leave(*head, distance, tail);
    }
    tail_ = tail - queue_.data();
    const std::size_t first = std::exchange(head_, head - queue_.data());
    return head_ - first;
  }

  [[nodiscard]] CLEW_INLINE std::uint32_t& beside(State state, Move move) const {
    const std::ptrdiff_t step =
        distances_.index(offset(move), Model::layer_after(state.layer<Model>(), move)) -
        distances_.index({0, 0});
    return distances_.data()[distances_.index(state.cell<Model>()) + step];
  }

  [[nodiscard]] CLEW_INLINE bool gains(State state, Move move, std::uint32_t distance) const {
    return (beside(state, move) ^ Plane::kFlip) > distance + 1;
  }

  [[nodiscard]] CLEW_INLINE State step(State state, Move move, std::uint32_t distance) const {
    beside(state, move) = (distance + 1) ^ Plane::kFlip;
    return State(state.cell<Model>() + offset(move),
                 Model::layer_after(state.layer<Model>(), move));
  }

  CLEW_INLINE State* leave(State state, std::uint32_t distance, State* tail) const {
    distances_.touch(Plane::tile_of(state.cell<Model>()));
    unsigned gaining = 0;
#pragma GCC unroll 8
    for (int move = 0; move < Model::kMoves; ++move)
      gaining |= static_cast<unsigned>(gains(state, kAllMoves[move], distance)) << move;
    for_each_bit(gaining & model_.steps_from(state.cell<Model>()), [&](int move) CLEW_INLINE_LAMBDA {
      *tail++ = step(state, static_cast<Move>(move), distance);
    });
    return tail;
  }

  /// In a lone corridor each cell waits for the one before, unless the CPU can guess the way.
  CLEW_INLINE State* leave_by_branches(State state, std::uint32_t distance, State* tail) const {
    distances_.touch(Plane::tile_of(state.cell<Model>()));
    const unsigned moves = model_.steps_from(state.cell<Model>());
#pragma GCC unroll 8
    for (int move = 0; move < Model::kMoves; ++move) {
      if ((moves >> move & 1U) != 0 && gains(state, kAllMoves[move], distance))
        *tail++ = step(state, kAllMoves[move], distance);
    }
    return tail;
  }

  const Model model_;
  Plane& distances_;
  MinHeap<State>& seeds_;
  Buffer<State>& queue_;
  Horizon<std::uint32_t>& horizon_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace clew
