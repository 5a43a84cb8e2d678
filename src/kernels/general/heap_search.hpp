#pragma once

#include "kernels/general/horizon.hpp"

namespace clew {

/// Dijkstra's search, or A* if there are goals.
template <class T, MoveModel Model>
class HeapSearch {
 public:
  /// What a cell costs it, in eighths of Work.
  static constexpr int kEighthsACell = Model::kMoves == 8 ? 48 : 32;

  HeapSearch(const Model& model, DistancePlane<T>& distances, MinHeap<State>& heap,
             Horizon<T>& horizon)
      : model_(model), distances_(distances), heap_(heap), horizon_(horizon) {}

  /// Queues a cell that has its distance already.
  CLEW_INLINE void add(Cell cell, int layer, T distance) {
    heap_.push(horizon_.key(distance, {cell, cell}), State(cell, layer));
  }

  /// Returns true when done, or false once the front is wide and `patience` cells are settled.
  CLEW_INLINE bool run(std::size_t wide, std::size_t patience) {
    for (std::size_t settled = 0; !heap_.empty(); ++settled) {
      if (heap_.size() >= wide && settled >= patience) return false;
      const auto [key, state] = heap_.pop();
      if (horizon_.is_beyond(key)) break;
      if (heap_.size() > kLargeHeap) prefetch_around(heap_.top().item);
      const Visit here = {state.template cell<Model>(), state.template layer<Model>()};
      const T distance = distances_.at(distances_.index(here.cell, here.layer));
      if (key != horizon_.key(distance, {here.cell, here.cell})) continue;
      leave(here, distance);
      horizon_.spend(Model::kMoves);
    }
    return true;
  }

  /// Takes the steps out of a cell at once.
  CLEW_INLINE void expand(Cell cell, int layer, T distance) { leave({cell, layer}, distance); }

  /// Calls `take(cell, key)` for each queued cell, and forgets them.
  template <class Take>
  void hand_over(Take take) {
    for (std::size_t i = 0; i < heap_.size(); ++i)
      take(heap_[i].item.template cell<Model>(), heap_[i].key);
    heap_.clear();
  }

 private:
  /// With more cells than this in the front, their surroundings no longer stay in the cache.
  static constexpr std::size_t kLargeHeap = 1024;

  struct Visit {
    Cell cell;
    int layer;
  };

  CLEW_INLINE void prefetch_around(State state) const {
    const CostPlane& costs = model_.terrain().costs();
    for (const int down : {-1, 0, 1}) {
      const std::ptrdiff_t at = distances_.index(state.cell<Model>() + Cell{down, 0});
      __builtin_prefetch(distances_.data() + at);
      if (costs.floats() != nullptr) __builtin_prefetch(costs.floats() + at);
      if (costs.doubles() != nullptr) __builtin_prefetch(costs.doubles() + at);
    }
  }

  CLEW_INLINE void reach(Visit visit, T distance) {
    distances_.set(visit.cell, visit.layer, distance);
    add(visit.cell, visit.layer, distance);
  }

  /// Takes a step that exists, if that is the best way there so far.
  CLEW_INLINE bool try_step(Visit& visit, T& distance, Move move) const {
    const Visit next = {visit.cell + offset(move), Model::layer_after(visit.layer, move)};
    const T known = distances_.at(distances_.index(next.cell, next.layer));
    if (known <= distance) return false;
    const double offered = model_.after(distance, visit.cell, move);
    if (offered >= known) return false;
    visit = next;
    distance = static_cast<T>(offered);
    return true;
  }

  /// A corridor offers no choice, so its cells need not wait their turn in the heap. With one
  /// layer, going straight back never gains.
  CLEW_INLINE void follow_corridor(Visit visit, T distance, Move move) {
    constexpr int kMostSteps = 64;  // So that it does not run far past the horizon.
    for (int steps = 0; steps < kMostSteps && Model::kLayers == 1; ++steps) {
      const unsigned onward = model_.steps_from(visit.cell) & ~bit_of(opposite(move));
      if ((onward & (onward - 1)) != 0) break;
      distances_.set(visit.cell, visit.layer, distance);
      horizon_.spend(1);
      move = static_cast<Move>(std::countr_zero(onward));
      if (onward == 0 || !try_step(visit, distance, move)) return;
    }
    reach(visit, distance);
  }

  CLEW_INLINE void leave(Visit from, T distance) {
    const unsigned moves = model_.steps_from(from.cell);
    if (std::popcount(moves) <= 3) {
      for_each_bit(moves, [&](int move) CLEW_INLINE_LAMBDA {
        Visit next = from;
        if (T farther = distance; try_step(next, farther, static_cast<Move>(move)))
          follow_corridor(next, farther, static_cast<Move>(move));
      });
      return;
    }
#pragma GCC unroll 8
    for (int move = 0; move < Model::kMoves; ++move) {
      Visit next = from;
      if (T farther = distance;
          (moves >> move & 1U) != 0 && try_step(next, farther, static_cast<Move>(move)))
        reach(next, farther);
    }
  }

  const Model model_;
  DistancePlane<T>& distances_;
  MinHeap<State>& heap_;
  Horizon<T>& horizon_;
};

}  // namespace clew
