#include "kernels/general/sweeps.hpp"

#include "kernels/general/tile_batch.hpp"

namespace clew {
namespace {

/// The rules that shape the inner loop.
struct Stencil {
  Toll toll;
  bool diagonals;
  bool gates;  ///< Whether diagonals need more than the costs of their two cells.
};

template <class T, std::size_t kBytes, Stencil kStencil>
class Sweeper {
 public:
  Sweeper(const Movement& movement, TileQueue& queue, Horizon<T>& horizon)
      : movement_(movement),
        queue_(queue),
        horizon_(horizon),
        diagonal_(static_cast<T>(movement.diagonal())) {}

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
      batch_.read(movement_, distances);
      if constexpr (kStencil.gates) set_gates();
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

  /// Works the corner rule out once for all passes.
  CLEW_INLINE void set_gates() {
    const Corners corners = movement_.rules().corners;
    const auto is_floor = [&](int at)
                              CLEW_INLINE_LAMBDA { return batch_.costs[at] != kUnreached<T>; };
    const auto fill = [&](int first, int top, int bottom) CLEW_INLINE_LAMBDA {
      for (int at = 0; at < kSide * (kSide - 1) - 1; ++at) {
        const Flags is_free =
            is_floor(at + top) & is_floor(at + bottom) &
            may_pass(corners, is_floor(at + (top ^ 1)), is_floor(at + (bottom ^ 1)));
        gates_[first + at] = is_free ? Lanes{} + diagonal_ : Lanes{} + kUnreached<T>;
      }
    };
    fill(0, 0, kSide + 1);
    if (corners == Corners::kNever) return;  // Then both diagonals need the same four cells.
    rising_ = kSide * kSide;
    fill(rising_, 1, kSide);
  }

  /// The distance of cell `to` by a step of (kDown, kRight) from a cell at `distance`.
  template <int kDown, int kRight>
  [[nodiscard]] CLEW_INLINE Lanes step(const Lanes& distance, std::ptrdiff_t to) const {
    const Lanes* const cost = batch_.costs.data() + to;
    Lanes price = step_cost(kStencil.toll, cost[-kDown * kSide - kRight], cost[0]);
    if constexpr (kDown != 0 && kRight != 0 && kStencil.gates) {
      const Lanes& length = gates_[(kDown == kRight ? 0 : rising_) + to - (kDown > 0 ? kSide : 0) -
                                   (kRight > 0 ? 1 : 0)];
      return distance +
             (std::is_integral_v<T> ? length : price * length);  // Whole lengths have no costs.
    } else if constexpr (kDown != 0 && kRight != 0) {
      price *= diagonal_;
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
  /// For each square of four cells, by its top left: the length of its falling diagonal, and
  /// `rising_` further on of the other. Where a wall is in the way, it is kUnreached.
  std::array<Lanes, kStencil.gates ? 2 * kSide * kSide : 0> gates_;
  int rising_ = 0;
  const Movement& movement_;
  TileQueue& queue_;
  Horizon<T>& horizon_;
  T diagonal_;
};

template <class T>
using SweepFunction = bool (*)(const Movement&, DistancePlane<T>&, TileQueue&, Horizon<T>&, bool);

template <class T, Stencil kStencil>
bool sweep_with(const Movement& movement, DistancePlane<T>& distances, TileQueue& queue,
                Horizon<T>& horizon, bool may_quit) {
  return on_best_cpu([&](auto bytes) CLEW_INLINE_LAMBDA {
    return Sweeper<T, bytes(), kStencil>(movement, queue, horizon).run(distances, may_quit);
  });
}

template <class T, Toll kToll>
SweepFunction<T> choose_stencil(const Movement& movement) {
  if constexpr (std::is_floating_point_v<T> || kToll == Toll::kTo) {
    if (movement.rules().moves == 8) {
      if constexpr (std::is_floating_point_v<T>) {
        if (!movement.terrain().has_walls()) return sweep_with<T, Stencil{kToll, true, false}>;
      }
      return sweep_with<T, Stencil{kToll, true, true}>;
    }
  }
  return sweep_with<T, Stencil{kToll, false, false}>;
}

template <class T>
SweepFunction<T> choose_toll(const Movement& movement) {
  if (!movement.has_costs() || movement.toll() == Toll::kTo)
    return choose_stencil<T, Toll::kTo>(movement);
  if constexpr (std::is_floating_point_v<T>) {
    if (movement.toll() == Toll::kBoth) return choose_stencil<T, Toll::kBoth>(movement);
  }
  return choose_stencil<T, Toll::kFrom>(movement);
}

}  // namespace

template <class T>
bool sweep_tiles(const Movement& movement, DistancePlane<T>& distances, TileQueue& queue,
                 Horizon<T>& horizon, bool may_quit) {
  return choose_toll<T>(movement)(movement, distances, queue, horizon, may_quit);
}

template bool sweep_tiles(const Movement&, DistancePlane<std::uint32_t>&, TileQueue&,
                          Horizon<std::uint32_t>&, bool);
template bool sweep_tiles(const Movement&, DistancePlane<double>&, TileQueue&, Horizon<double>&,
                          bool);

}  // namespace clew
