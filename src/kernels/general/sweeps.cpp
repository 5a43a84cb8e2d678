#include "kernels/general/sweeps.hpp"

#include "kernels/general/stencils.hpp"

namespace clew {
namespace {

enum class Sweeps : std::uint8_t { kDone, kOutdone, kNeedOtherStencil };

/// What lasts from one stencil to the next.
template <class T>
struct SweepJob {
  static constexpr std::int64_t kFirstCredit = 64'000;
  static constexpr std::int64_t kCostToHandOver = 4000;  ///< For each waiting tile.

  DistancePlane<T>& distances;
  TileQueue& queue;
  Horizon<T>& horizon;
  std::int64_t rival;

  /// Prices may vanish beside distances, and only for those batches is the guarded stencil used.
  bool switches_stencils;

  /// In eighths of Work. Each new cell earns what the rival would have spent on it.
  std::int64_t credit = kFirstCredit;
};

template <MoveModel Model, class Batch, class Stencil>
class Sweeper {
 public:
  using T = typename Batch::Value;

  Sweeper(const Model& model, SweepJob<T>& job)
      : stencil_(model, batch_), model_(model), job_(job) {}

  CLEW_INLINE Sweeps run() {
    constexpr std::int64_t kPassWork = std::int64_t{Model::kLayers} * (kHasDiagonals ? 40 : 16);
    constexpr std::int64_t kBatchWork = Stencil::kIsGuarded ? 80 + 20 * Model::kMoves : 80;
    constexpr int kSafeBatchesToSwitch = 4;
    std::array<std::uint64_t, Batch::kCount> keys = {};
    for (int safe = 0; job_.credit + job_.kCostToHandOver * job_.queue.size() > 0;) {
      int count = 0;
      while (count < Batch::kCount &&
             job_.queue.take(job_.horizon, batch_.tiles[count], keys[count]))
        ++count;
      if (count == 0) return Sweeps::kDone;
      std::fill(batch_.tiles.begin() + count, batch_.tiles.end(), batch_.tiles[0]);
      batch_.read(model_, job_.distances);
      if (job_.switches_stencils) {
        safe = batch_.may_swallow_a_price() ? 0 : safe + 1;
        if (Stencil::kIsGuarded ? safe > kSafeBatchesToSwitch : safe == 0) {
          for (int lane = 0; lane < count; ++lane) job_.queue.offer(batch_.tiles[lane], keys[lane]);
          return Sweeps::kNeedOtherStencil;
        }
      }
      stencil_.prepare();
      const std::int64_t reached = batch_.count_reached(count);
      const std::int64_t work = kBatchWork + kPassWork * settle();
      batch_.write(job_.distances);
      wake_neighbours(count);
      job_.horizon.spend(work);
      job_.credit +=
          job_.rival * (batch_.count_reached(count) - reached + (job_.rival == kNoRival ? 1 : 0)) -
          8 * work;
      job_.credit = std::min(job_.credit, 32 * job_.kFirstCredit);
    }
    return Sweeps::kOutdone;
  }

 private:
  using Lanes = typename Batch::Lanes;
  using Flags = decltype(Lanes{} < Lanes{});
  using Column = std::array<Lanes, Model::kLayers>;  ///< A cell in each layer.
  static constexpr bool kHasDiagonals = Model::kMoves == 8;
  static constexpr int kSide = Batch::kSide;
  static constexpr int kLast = kSide - 2;

  [[nodiscard]] CLEW_INLINE Column column(std::ptrdiff_t at) const {
    Column cells;
    for (int layer = 0; layer < Model::kLayers; ++layer) cells[layer] = batch_.distances[layer][at];
    return cells;
  }

  /// Lowers `best`, the column of cell `to`, by the steps of (kDown, kRight) from the column
  /// `from`.
  template <int kDown, int kRight>
  CLEW_INLINE void step(const Column& from, std::ptrdiff_t to, Column& best) const {
    for (int layer = 0; layer < Model::kLayers; ++layer) {
      Lanes& known = best[Model::layer_after(layer, move_along({kDown, kRight}))];
      known = lowest(known, stencil_.template step<kDown, kRight>(from[layer], to));
    }
  }

  template <int kDown, int kRight>
  CLEW_INLINE void step(std::ptrdiff_t to, Column& best) const {
    step<kDown, kRight>(column(to - std::ptrdiff_t{kDown} * kSide - kRight), to, best);
  }

  /// The steps into cell `to` from the neighbouring line, or corner, behind it.
  template <int kDown, int kRight>
  CLEW_INLINE void cross(std::ptrdiff_t to, Column& best) const {
    step<kDown, kRight>(to, best);
    if constexpr (kHasDiagonals && (kDown == 0 || kRight == 0)) {
      step<kDown == 0 ? -1 : kDown, kRight == 0 ? -1 : kRight>(to, best);
      step<kDown == 0 ? 1 : kDown, kRight == 0 ? 1 : kRight>(to, best);
    }
  }

  /// One raster pass. Returns whether it lowered anything.
  template <int kDown, int kRight>
  CLEW_INLINE bool sweep() {
    Flags changed = {};
    for (int line = 0; line < kLast; ++line) {
      std::ptrdiff_t at = (kDown > 0 ? 1 + line : kLast - line) * kSide + (kRight > 0 ? 1 : kLast);
      Column previous = column(at - kRight);
#pragma GCC unroll 2
      for (int i = 0; i < kLast; ++i, at += kRight) {
        const Column before = column(at);
        Column best = before;
        cross<kDown, 0>(at, best);
        step<0, kRight>(previous, at, best);
        for (int layer = 0; layer < Model::kLayers; ++layer) {
          batch_.distances[layer][at] = best[layer];
          changed |= reinterpret_cast<Flags>(best[layer]) ^ reinterpret_cast<Flags>(before[layer]);
        }
        previous = best;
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
        const Column known = column(row * kSide + col);
        Column offered = known;
        cross<kDown, kRight>(row * kSide + col, offered);
        for (int layer = 0; layer < Model::kLayers; ++layer)
          best = lowest(best, offered[layer] < known[layer] ? offered[layer] : unreached);
      }
    }
    for (int lane = 0; lane < count; ++lane) {
      if (best[lane] == kUnreached<T>) continue;
      const Cell corner = batch_.tiles[lane] * PaddedShape::kTileSide - Cell{1, 1};
      const Box ring = {corner + Cell{kRows.left, kCols.left},
                        corner + Cell{kRows.right - 1, kCols.right - 1}};
      job_.queue.offer(batch_.tiles[lane] + Cell{kDown, kRight},
                       job_.horizon.key(best[lane], ring));
    }
  }

  CLEW_INLINE void wake_neighbours(int count) {
    wake<0, -1>(count);
    wake<0, 1>(count);
    wake<-1, 0>(count);
    wake<1, 0>(count);
    if constexpr (kHasDiagonals) {
      wake<-1, -1>(count);
      wake<-1, 1>(count);
      wake<1, -1>(count);
      wake<1, 1>(count);
    }
  }

  Batch batch_;
  Stencil stencil_;
  const Model& model_;
  SweepJob<T>& job_;
};

template <class T, MoveModel Model>
Sweeps sweep_by_steps(const Model& model, SweepJob<T>& job) {
  return on_best_cpu([&](auto bytes) CLEW_INLINE_LAMBDA {
    using Batch = TileBatch<T, bytes(), Model::kLayers>;
    return Sweeper<Model, Batch, StepStencil<Batch, Model::kMoves>>(model, job).run();
  });
}

template <Toll kToll, bool kGates, class T, MoveModel Model>
Sweeps sweep_with(const Model& model, SweepJob<T>& job) {
  return on_best_cpu([&](auto bytes) CLEW_INLINE_LAMBDA {
    using Batch = TileBatch<T, bytes(), Model::kLayers>;
    return Sweeper<Model, Batch, CostStencil<Batch, kToll, kGates>>(model, job).run();
  });
}

/// What CostStencil supports.
constexpr Traits kCostStencilSupports =
    Trait::kDiagonals | Trait::kOtherDiagonal | Trait::kCutsCorners | Trait::kCosts;

/// Only the stencils that can be asked for are compiled: whole distances have no means, and with
/// diagonals no costs.
template <class T, MoveModel Model>
Sweeps sweep_by_costs(const Model& model, SweepJob<T>& job) {
  const auto with_toll = [&]<Toll kToll>() {
    if constexpr (Model::kMoves == 8 && std::is_floating_point_v<T>) {
      if (!model.terrain().has_walls()) return sweep_with<kToll, false>(model, job);
    }
    return sweep_with < kToll, Model::kMoves == 8 > (model, job);
  };
  if constexpr (Model::kLayers == 1 && (std::is_floating_point_v<T> || Model::kMoves == 4)) {
    if (model.has_costs() && model.toll() == Toll::kFrom)
      return with_toll.template operator()<Toll::kFrom>();
  }
  if constexpr (Model::kLayers == 1 && std::is_floating_point_v<T>) {
    if (model.has_costs() && model.toll() == Toll::kBoth)
      return with_toll.template operator()<Toll::kBoth>();
  }
  if constexpr (Model::kLayers == 1 || std::is_integral_v<T>)
    return with_toll.template operator()<Toll::kTo>();
  return sweep_by_steps(model, job);
}

}  // namespace

template <class T, MoveModel Model>
bool sweep_tiles(const Model& model, DistancePlane<T>& distances, TileQueue& queue,
                 Horizon<T>& horizon, int rival) {
  const bool suits_costs = model.traits().are_among(kCostStencilSupports);
  const bool may_swallow =
      std::is_floating_point_v<T> && model.ceiling() >= model.range().lowest * kSafeSpread;
  SweepJob<T> job = {distances, queue, horizon, rival, suits_costs && may_swallow};
  for (bool by_costs = suits_costs;; by_costs = !by_costs) {
    const Sweeps result = by_costs ? sweep_by_costs(model, job) : sweep_by_steps(model, job);
    if (result != Sweeps::kNeedOtherStencil) return result == Sweeps::kDone;
  }
}

#define CLEW_SWEEP_TILES(T, Model) \
  template bool sweep_tiles(const Model&, DistancePlane<T>&, TileQueue&, Horizon<T>&, int)
CLEW_SWEEP_TILES(std::uint32_t, PlaneModel<4>);
CLEW_SWEEP_TILES(std::uint32_t, PlaneModel<8>);
CLEW_SWEEP_TILES(std::uint32_t, ParityModel);
CLEW_SWEEP_TILES(double, PlaneModel<4>);
CLEW_SWEEP_TILES(double, PlaneModel<8>);
CLEW_SWEEP_TILES(double, ParityModel);

}  // namespace clew
