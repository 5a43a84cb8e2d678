#include "search/sweeps.hpp"

#include "search/tile_batch.hpp"

namespace clew {
namespace {

/// The rules that shape the inner loop.
struct Stencil {
  Toll toll;
  bool diagonals;
  Corners corners;
};

template <class T, std::size_t kBytes, Stencil kStencil>
class Sweeper {
 public:
  Sweeper(const Prices& prices, TileQueue& queue, Horizon<T>& horizon)
      : prices_(prices),
        queue_(queue),
        horizon_(horizon),
        diagonal_(static_cast<T>(prices.diagonal())) {}

  CLEW_INLINE bool run(DistancePlane<T>& distances, bool may_quit) {
    // Credit is in steps of effort, and each new cell earns what a heap would have spent on it.
    constexpr std::int64_t kSweepEffort = (kStencil.diagonals ? 40 : 16);
    constexpr std::int64_t kBatchEffort = 80;
    constexpr std::int64_t kCellEffort = kStencil.diagonals ? 6 : 4;
    constexpr std::int64_t kFirstCredit = 8000;
    std::int64_t credit = kFirstCredit;
    while (credit > 0 || !may_quit) {
      int count = 0;
      while (count < Batch::kCount && queue_.take(horizon_, batch_.tiles[count])) ++count;
      if (count == 0) return true;
      std::fill(batch_.tiles.begin() + count, batch_.tiles.end(), batch_.tiles[0]);
      batch_.read(prices_, distances);
      const std::int64_t reached = batch_.count_reached(count);
      const std::int64_t effort = kBatchEffort + kSweepEffort * settle();
      batch_.write(distances);
      wake_neighbours(count);
      horizon_.spend(effort);
      credit += kCellEffort * (batch_.count_reached(count) - reached) - effort;
      credit = std::min(credit, 32 * kFirstCredit);
    }
    return false;
  }

 private:
  using Batch = TileBatch<T, kBytes>;
  using Lanes = typename Batch::Lanes;
  using Flags = decltype(Lanes{} < Lanes{});
  static constexpr int kSide = Batch::kSide;
  static constexpr int kLast = kSide - 2;

  /// The distance of cell `to` by a step of (kDown, kRight) from a cell at `distance`.
  template <int kDown, int kRight>
  [[nodiscard]] CLEW_INLINE Lanes step(const Lanes& distance, std::ptrdiff_t to) const {
    const Lanes* const cost = batch_.costs.data() + to;
    Lanes price = step_cost(kStencil.toll, cost[-kDown * kSide - kRight], cost[0]);
    if constexpr (kDown != 0 && kRight != 0) {
      if constexpr (std::is_integral_v<T>) {
        price = price < diagonal_ ? Lanes{} + diagonal_ : price;  // Whole lengths have no costs.
      } else {
        price *= diagonal_;
      }
      if constexpr (kStencil.corners != Corners::kAlways) {
        const Flags is_free = may_pass(kStencil.corners, cost[-kDown * kSide] != kUnreached<T>,
                                       cost[-kRight] != kUnreached<T>);
        price = is_free ? price : Lanes{} + kUnreached<T>;
      }
    }
    if constexpr (kStencil.toll == Toll::kFrom) price = cost[0] == kUnreached<T> ? cost[0] : price;
    return distance + price;
  }

  template <int kDown, int kRight>
  [[nodiscard]] CLEW_INLINE Lanes step(std::ptrdiff_t to) const {
    return step<kDown, kRight>(batch_.distances[to - kDown * kSide - kRight], to);
  }

  /// The best step into cell `to` from the neighbouring line behind it.
  template <int kDown, int kRight>
  [[nodiscard]] CLEW_INLINE Lanes cross(std::ptrdiff_t to) const {
    const Lanes straight = step<kDown, kRight>(to);
    if constexpr (!kStencil.diagonals) {
      return straight;
    } else if constexpr (kDown != 0) {
      return lowest(straight, lowest(step<kDown, -1>(to), step<kDown, 1>(to)));
    } else {
      return lowest(straight, lowest(step<-1, kRight>(to), step<1, kRight>(to)));
    }
  }

  /// One raster pass. Returns whether it lowered anything.
  template <int kDown, int kRight>
  CLEW_INLINE bool sweep() {
    Flags changed = {};
    for (int line = 0; line < kLast; ++line) {
      std::ptrdiff_t at = (kDown > 0 ? 1 + line : kLast - line) * kSide + (kRight > 0 ? 1 : kLast);
      Lanes distance = batch_.distances[at - kRight];
#pragma GCC unroll 2
      for (int i = 0; i < kLast; ++i, at += kRight) {
        const Lanes before = batch_.distances[at];
        distance = lowest(lowest(before, cross<kDown, 0>(at)), step<0, kRight>(distance, at));
        batch_.distances[at] = distance;
        changed |= reinterpret_cast<Flags>(distance) ^ reinterpret_cast<Flags>(before);
      }
    }
    bool any = false;
    for (int lane = 0; lane < Batch::kCount; ++lane) any |= changed[lane] != 0;
    return any;
  }

  /// Two opposite passes cover every move, so when the second changes nothing all is settled.
  /// Returns the number of passes.
  CLEW_INLINE int settle() {
    for (int passes = 0;; passes += 4) {
      sweep<1, 1>();
      if (!sweep<-1, -1>()) return passes + 2;
      sweep<1, -1>();
      if (!sweep<-1, 1>()) return passes + 4;
    }
  }

  /// Queues the tiles in direction (kDown, kRight) that a step out of these tiles improves.
  template <int kDown, int kRight>
  CLEW_INLINE void wake(int count) {
    constexpr auto kRing = [](int way) {
      return way == 0 ? Span{1, kLast + 1} : way < 0 ? Span{0, 1} : Span{kLast + 1, kSide};
    };
    constexpr Span kRows = kRing(kDown);
    constexpr Span kCols = kRing(kRight);
    const Lanes unreached = Lanes{} + kUnreached<T>;
    Lanes best = unreached;
    for (int row = kRows.left; row < kRows.right; ++row) {
      for (int col = kCols.left; col < kCols.right; ++col) {
        const int at = row * kSide + col;
        Lanes offered = unreached;
        if constexpr (kDown != 0 && kRight != 0) {
          offered = step<kDown, kRight>(at);
        } else {
          offered = cross<kDown, kRight>(at);
        }
        best = lowest(best, offered < batch_.distances[at] ? offered : unreached);
      }
    }
    for (int lane = 0; lane < count; ++lane) {
      if (best[lane] == kUnreached<T>) continue;
      const Cell corner = batch_.tiles[lane] * PaddedShape::kTileSide - Cell{1, 1};
      const Box ring = {corner + Cell{kRows.left, kCols.left},
                        corner + Cell{kRows.right - 1, kCols.right - 1}};
      queue_.offer(batch_.tiles[lane] + Cell{kDown, kRight}, horizon_.key(best[lane], ring));
    }
  }

  CLEW_INLINE void wake_neighbours(int count) {
    wake<0, -1>(count);
    wake<0, 1>(count);
    wake<-1, 0>(count);
    wake<1, 0>(count);
    if constexpr (kStencil.diagonals) {
      wake<-1, -1>(count);
      wake<-1, 1>(count);
      wake<1, -1>(count);
      wake<1, 1>(count);
    }
  }

  Batch batch_;
  const Prices& prices_;
  TileQueue& queue_;
  Horizon<T>& horizon_;
  T diagonal_;
};

template <class T>
using SweepFunction = bool (*)(const Prices&, DistancePlane<T>&, TileQueue&, Horizon<T>&, bool);

template <class T, Stencil kStencil>
bool sweep_with(const Prices& prices, DistancePlane<T>& distances, TileQueue& queue,
                Horizon<T>& horizon, bool may_quit) {
  return on_best_cpu([&](auto bytes) CLEW_INLINE_LAMBDA {
    return Sweeper<T, bytes(), kStencil>(prices, queue, horizon).run(distances, may_quit);
  });
}

template <class T, Toll kToll>
SweepFunction<T> choose_stencil(const Prices& prices) {
  if constexpr (std::is_floating_point_v<T> || kToll == Toll::kTo) {
    if (prices.rules().moves == 8) {
      switch (prices.terrain().has_walls() ? prices.rules().corners : Corners::kAlways) {
        case Corners::kNever: return sweep_with<T, Stencil{kToll, true, Corners::kNever}>;
        case Corners::kOneWall: return sweep_with<T, Stencil{kToll, true, Corners::kOneWall}>;
        case Corners::kAlways: return sweep_with<T, Stencil{kToll, true, Corners::kAlways}>;
      }
    }
  }
  return sweep_with<T, Stencil{kToll, false, Corners::kAlways}>;
}

template <class T>
SweepFunction<T> choose_toll(const Prices& prices) {
  if (!prices.has_costs() || prices.toll() == Toll::kTo)
    return choose_stencil<T, Toll::kTo>(prices);
  if constexpr (std::is_floating_point_v<T>) {
    if (prices.toll() == Toll::kBoth) return choose_stencil<T, Toll::kBoth>(prices);
  }
  return choose_stencil<T, Toll::kFrom>(prices);
}

}  // namespace

template <class T>
bool sweep_tiles(const Prices& prices, DistancePlane<T>& distances, TileQueue& queue,
                 Horizon<T>& horizon, bool may_quit) {
  return choose_toll<T>(prices)(prices, distances, queue, horizon, may_quit);
}

template bool sweep_tiles(const Prices&, DistancePlane<std::uint32_t>&, TileQueue&,
                          Horizon<std::uint32_t>&, bool);
template bool sweep_tiles(const Prices&, DistancePlane<double>&, TileQueue&, Horizon<double>&,
                          bool);

}  // namespace clew
