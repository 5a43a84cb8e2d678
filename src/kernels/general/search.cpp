#include "kernels/general/search.hpp"

#include "kernels/general/sweeps.hpp"

namespace clew {

/// Dijkstra's search, or A* if there are goals.
template <class T>
class GeneralSearch<T>::HeapSearch {
 public:
  HeapSearch(GeneralSearch& scratch, const Movement& movement, Horizon<T>& horizon)
      : distances_(scratch.distances_),
        cells_(scratch.cells_),
        movement_(movement),
        horizon_(horizon) {}

  CLEW_INLINE void reach(Cell cell, T distance) {
    distances_.set(cell, distance);
    cells_.push(horizon_.key(distance, {cell, cell}), cell);
  }

  /// Returns true when done, or false once the front is wide and `patience` cells are settled.
  template <int kMoves>
  CLEW_INLINE bool run(std::size_t wide, std::size_t patience) {
    for (std::size_t settled = 0; !cells_.empty(); ++settled) {
      if (cells_.size() >= wide && settled >= patience) return false;
      const auto [key, cell] = cells_.pop();
      if (horizon_.is_beyond(key)) break;
      if (cells_.size() > kLargeHeap) prefetch_around(cells_.top().item);
      const T distance = distances_.at(distances_.shape().index(cell));
      if (key != horizon_.key(distance, {cell, cell})) continue;
      leave<kMoves>(cell, distance);
      horizon_.spend(kMoves);
    }
    return true;
  }

  /// Takes up what a tile's sweeps would have done.
  void take_over(Cell tile) {
    const Cell first = tile * PaddedShape::kTileSide;
    for (int row = first.row - 1; row <= first.row + PaddedShape::kTileSide; ++row) {
      for (int col = first.col - 1; col <= first.col + PaddedShape::kTileSide; ++col) {
        const T distance = distances_.at(distances_.shape().index({row, col}));
        if (distance == kUnreached<T>) continue;
        movement_.rules().moves == 4 ? leave<4>({row, col}, distance)
                                     : leave<8>({row, col}, distance);
      }
    }
  }

 private:
  /// With more cells than this in the front, their surroundings no longer stay in the cache.
  static constexpr std::size_t kLargeHeap = 1024;

  CLEW_INLINE void prefetch_around(Cell cell) const {
    const CostPlane& costs = movement_.terrain().costs();
    for (const int down : {-1, 0, 1}) {
      const std::ptrdiff_t at = distances_.shape().index(cell + Cell{down, 0});
      __builtin_prefetch(distances_.data() + at);
      if (costs.floats() != nullptr) __builtin_prefetch(costs.floats() + at);
      if (costs.doubles() != nullptr) __builtin_prefetch(costs.doubles() + at);
    }
  }

  template <int kMoves>
  [[nodiscard]] CLEW_INLINE unsigned moves_from(Cell cell) const {
    return free_moves<kMoves>(movement_.terrain().floor(), movement_.rules().corners, cell);
  }

  /// Takes an allowed step if that is the best way there so far.
  CLEW_INLINE bool try_step(Cell& cell, T& distance, Move move) const {
    const T known = distances_.at(distances_.shape().index(cell + offset(move)));
    if (known <= distance) return false;
    const double offered = movement_.after(distance, cell, move);
    if (offered >= known) return false;
    cell = cell + offset(move);
    distance = static_cast<T>(offered);
    return true;
  }

  /// A corridor offers no choice, so its cells need not wait their turn in the heap.
  template <int kMoves>
  CLEW_INLINE void follow_corridor(Cell cell, T distance, Move move) {
    constexpr int kMostSteps = 64;  // So that it does not run far past the horizon.
    for (int steps = 0; steps < kMostSteps; ++steps) {
      const unsigned onward =
          moves_from<kMoves>(cell) & ~(1U << static_cast<unsigned>(opposite(move)));
      if ((onward & (onward - 1)) != 0) break;
      distances_.set(cell, distance);
      horizon_.spend(1);
      move = static_cast<Move>(std::countr_zero(onward));
      if (onward == 0 || !try_step(cell, distance, move)) return;
    }
    reach(cell, distance);
  }

  template <int kMoves>
  CLEW_INLINE void leave(Cell cell, T distance) {
    const unsigned moves = moves_from<kMoves>(cell);
    if (std::popcount(moves) <= 3) {
      for_each_bit(moves, [&](int move) CLEW_INLINE_LAMBDA {
        Cell next = cell;
        if (T farther = distance; try_step(next, farther, static_cast<Move>(move)))
          follow_corridor<kMoves>(next, farther, static_cast<Move>(move));
      });
      return;
    }
#pragma GCC unroll 8
    for (int move = 0; move < kMoves; ++move) {
      Cell next = cell;
      if (T farther = distance;
          (moves >> move & 1U) != 0 && try_step(next, farther, static_cast<Move>(move)))
        reach(next, farther);
    }
  }

  DistancePlane<T>& distances_;
  MinHeap<Cell>& cells_;
  const Movement movement_;
  Horizon<T>& horizon_;
};

template <class T>
std::uint64_t GeneralSearch<T>::run(const SearchQuery& query, Kernel forced) {
  constexpr std::size_t kWideFront = 24;
  const Movement& movement = query.movement;
  distances_.begin(movement.terrain().floor());
  tiles_.begin(distances_.shape());
  cells_.clear();
  Horizon<T> horizon(query, distances_);
  HeapSearch heap(*this, movement, horizon);
  for (const Cell source : query.sources) heap.reach(source, 0);

  // Sweeps use plain addition, so no price may vanish beside a distance.
  const bool may_sweep =
      forced != Kernel::kHeap && movement.ceiling() < movement.range().lowest * 0x1p51;
  const std::size_t wide = !may_sweep                  ? ~std::size_t{0}
                           : forced == Kernel::kSweeps ? 0
                                                       : kWideFront;
  for (std::size_t patience = 0;; patience = 4 * patience + 16384) {
    const bool done = on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
      HeapSearch search = heap;
      return movement.rules().moves == 8 ? search.template run<8>(wide, patience)
                                         : search.template run<4>(wide, patience);
    });
    if (done) break;
    for (std::size_t i = 0; i < cells_.size(); ++i)
      tiles_.offer(distances_.tile_of(cells_[i].item), cells_[i].key);
    cells_.clear();
    if (sweep_tiles(movement, distances_, tiles_, horizon, forced != Kernel::kSweeps)) break;
    for (Cell tile; tiles_.take(horizon, tile);) heap.take_over(tile);
  }
  return horizon.effort();
}

template class GeneralSearch<std::uint32_t>;
template class GeneralSearch<double>;

}  // namespace clew
