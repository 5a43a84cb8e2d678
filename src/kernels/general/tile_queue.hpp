#pragma once

#include "kernels/general/horizon.hpp"

namespace clew {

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

  [[nodiscard]] std::int64_t size() const { return static_cast<std::int64_t>(heap_.size()); }

  /// Takes the first tile that is not beyond the horizon, if there is one.
  template <class T>
  CLEW_INLINE bool take(const Horizon<T>& horizon, Cell& tile, std::uint64_t& its_key) {
    while (!heap_.empty() && !horizon.is_beyond(heap_.top().key)) {
      const auto [key, item] = heap_.pop();
      if (best_of(item) != ~key) continue;
      best_of(item) = 0;
      tile = item;
      its_key = key;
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

}  // namespace clew
