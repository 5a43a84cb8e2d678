#pragma once

// A stencil gives the distances after one step into a cell, for a whole batch of tiles.

#include "kernels/general/tile_batch.hpp"

namespace clew {

/// Prices steps by the costs of their cells as it goes, which is fastest where nothing else counts.
/// `kGates` says whether a diagonal needs more than the costs of its two cells.
template <class Batch, Toll kToll, bool kGates>
class CostStencil {
 public:
  using Lanes = typename Batch::Lanes;
  using T = typename Batch::Value;
  static constexpr bool kIsGuarded = false;

  CostStencil(const Movement& movement, const Batch& batch)
      : batch_(batch),
        corners_(movement.rules().corners),
        diagonal_(static_cast<T>(movement.diagonal())) {}

  /// Works the corner rule out once for all passes.
  CLEW_INLINE void prepare() {
    if constexpr (kGates) {
      fill_gates(0, 0, kSide + 1);
      if (corners_ == Corners::kNever) return;  // Then both diagonals need the same four cells.
      rising_ = kSide * kSide;
      fill_gates(rising_, 1, kSide);
    }
  }

  /// The distance of cell `to` by a step of (kDown, kRight) from a cell at `distance`.
  template <int kDown, int kRight>
  [[nodiscard]] CLEW_INLINE Lanes step(const Lanes& distance, std::ptrdiff_t to) const {
    const Lanes* const cost = batch_.costs.data() + to;
    Lanes price = step_cost(kToll, cost[-kDown * kSide - kRight], cost[0]);
    if constexpr (kDown != 0 && kRight != 0 && kGates) {
      const Lanes& length = gates_[(kDown == kRight ? 0 : rising_) + to - (kDown > 0 ? kSide : 0) -
                                   (kRight > 0 ? 1 : 0)];
      return distance +
             (std::is_integral_v<T> ? length : price * length);  // Whole lengths have no costs.
    } else if constexpr (kDown != 0 && kRight != 0) {
      price *= diagonal_;
    }
    if constexpr (kToll == Toll::kFrom) price = cost[0] == kUnreached<T> ? cost[0] : price;
    return distance + price;
  }

 private:
  static constexpr int kSide = Batch::kSide;

  CLEW_INLINE void fill_gates(int first, int top, int bottom) {
    for (int at = 0; at < kSide * (kSide - 1) - 1; ++at) {
      const auto is_free =
          batch_.is_floor(at + top) & batch_.is_floor(at + bottom) &
          may_pass(corners_, batch_.is_floor(at + (top ^ 1)), batch_.is_floor(at + (bottom ^ 1)));
      gates_[first + at] = is_free ? Lanes{} + diagonal_ : Lanes{} + kUnreached<T>;
    }
  }

  /// For each square of four cells, by its top left: the length of its falling diagonal, and
  /// `rising_` further on of the other. Where a wall is in the way, it is kUnreached.
  std::array<Lanes, kGates ? 2 * kSide * kSide : 0> gates_;
  int rising_ = 0;
  const Batch& batch_;
  Corners corners_;
  T diagonal_;
};

/// Works out the price of every step first, so it serves any rules, and any spread of costs.
template <class Batch, int kMoves>
class StepStencil {
 public:
  using Lanes = typename Batch::Lanes;
  using T = typename Batch::Value;
  static constexpr bool kIsGuarded = true;

  StepStencil(const Movement& movement, const Batch& batch) : batch_(batch), movement_(movement) {}

  CLEW_INLINE void prepare() {
    if (movement_.bars() != nullptr) batch_.read_bars(movement_, bars_);
    const Lanes barred = Lanes{} + kUnreached<T>;
    const auto diagonal = static_cast<T>(movement_.diagonal());
    for (int number = 0; number < kMoves; ++number) {
      const Move move = kAllMoves[number];
      const auto [down, right] = offset(move);
      const int back = down * kSide + right;
      const Corners corners = is_diagonal(move) ? movement_.rules().corners : Corners::kAlways;
      for (int to = std::max(back, 0); to < std::min(kSide * kSide + back, kSide * kSide); ++to) {
        Lanes price = step_cost(movement_.toll(), batch_.costs[to - back], batch_.costs[to]);
        auto exists = batch_.is_floor(to) & batch_.is_floor(to - back);
        if (is_diagonal(move)) {
          price = movement_.has_costs() ? price * diagonal : Lanes{} + diagonal;
          // Steps that leave the window are never asked for, so their sides may be any cells.
          exists &= may_pass(corners, batch_.is_floor((to - right) & kLastCell),
                             batch_.is_floor((to - down * kSide) & kLastCell));
        }
        if (movement_.bars() != nullptr) exists &= (bars_[to - back] & bit_of(move)) == 0;
        prices_[number][to] = exists ? price : barred;
      }
    }
  }

  template <int kDown, int kRight>
  [[nodiscard]] CLEW_INLINE Lanes step(const Lanes& distance, std::ptrdiff_t to) const {
    const Lanes& price = prices_[static_cast<std::size_t>(move_along({kDown, kRight}))][to];
    if constexpr (std::is_integral_v<T>)
      return distance + price;
    else
      return add_price(distance, price);
  }

 private:
  static constexpr int kSide = Batch::kSide;
  static constexpr int kLastCell = kSide * kSide - 1;

  /// By move, and by the cell that it enters. The odd size keeps them out of each other's cache
  /// sets.
  std::array<std::array<Lanes, kSide * kSide + 2>, kMoves> prices_;
  typename Batch::Bits bars_;
  const Batch& batch_;
  const Movement& movement_;
};

}  // namespace clew
