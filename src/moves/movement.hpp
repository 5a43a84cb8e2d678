#pragma once

#include <bit>

#include "grid/steps.hpp"
#include "grid/terrain.hpp"
#include "kernels/general/distance_plane.hpp"

namespace clew {

/// The prices of steps, for a search that runs with or against the direction of travel.
class Movement {
 public:
  Movement(const Terrain& terrain, const Rules& rules, bool backwards = false)
      : terrain_(&terrain),
        rules_(rules),
        toll_(toll_of(rules, backwards)),
        diagonal_(rules.moves == 8 ? rules.diagonal : 2) {}

  /// Movement every step at its length.
  [[nodiscard]] Movement without_costs() const {
    Movement movement = *this;
    movement.ignores_costs_ = true;
    return movement;
  }

  /// kWholeDiagonal / kWholeStraight is a convergent of the square root of 2: routes of up to
  /// kLongestWholeRoute compare exactly as their true lengths do.
  static constexpr int kWholeStraight = 33461;
  static constexpr int kWholeDiagonal = 47321;
  static constexpr int kLongestWholeRoute = 47000;

  /// Movement every step at one of those two lengths. A search needs that limit to fit 32 bits.
  [[nodiscard]] Movement in_whole_lengths() const {
    Movement movement = without_costs();
    movement.straight_ = kWholeStraight;
    movement.diagonal_ = kWholeDiagonal;
    return movement;
  }

  /// The lengths of steps. With 4 moves, it takes two to cross a diagonal.
  [[nodiscard]] double straight() const { return straight_; }
  [[nodiscard]] double diagonal() const { return diagonal_; }

  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Toll toll() const { return toll_; }
  [[nodiscard]] bool has_costs() const { return !ignores_costs_ && !terrain_->costs().empty(); }
  [[nodiscard]] CostRange range() const {
    return has_costs() ? terrain_->costs().range() : CostRange{};
  }
  [[nodiscard]] bool is_uniform() const { return range().lowest == range().highest; }

  /// No distance is greater.
  [[nodiscard]] double ceiling() const {
    return range().highest * static_cast<double>(terrain_->floor_count()) *
           (rules_.moves == 8 ? 2 : 1);
  }

  [[nodiscard]] bool are_whole() const {
    return rules_.moves == 4 && range().whole && (toll_ != Toll::kBoth || !has_costs());
  }

  /// How far apart, in proportion, equal costs can be when their steps are summed in another order.
  [[nodiscard]] double slack() const { return are_whole() ? 0 : 1e-12; }

  /// Searches count in cells, and answers in the rules' unit.
  [[nodiscard]] double in_units(double distance) const { return distance * rules_.cell_size; }

  /// A finite limit, in cells, that takes in every cost that is at most `limit` but for rounding.
  [[nodiscard]] double widen(double limit) const {
    const double cells = rules_.cell_size == 1 ? limit : limit / rules_.cell_size * (1 + 1e-12);
    return std::min(cells * (1 + slack()), ceiling() * (fit_32_bits() ? 1 : 2));
  }

  /// The price of a route, where prices are uniform.
  [[nodiscard]] double price_of_steps(std::int64_t straight, std::int64_t diagonal) const {
    return in_units(
        (static_cast<double>(straight) + static_cast<double>(diagonal) * rules_.diagonal) *
        range().lowest);
  }

  /// Whether 32-bit distances will do.
  [[nodiscard]] bool fit_32_bits() const {
    if (straight_ == kWholeStraight) return true;
    return are_whole() && ceiling() < kUnreached<std::uint32_t> &&
           terrain_->costs().doubles() == nullptr;
  }

  [[nodiscard]] CLEW_INLINE bool allow(Cell from, Move move) const {
    return can_step(terrain_->floor(), rules_.corners, from, move);
  }

  /// The price of an allowed step.
  [[nodiscard]] CLEW_INLINE double of(Cell from, Move move) const {
    const CostPlane& costs = terrain_->costs();
    const double cost = has_costs() ? step_cost(toll_, costs[from], costs[from + offset(move)]) : 1;
    return is_diagonal(move) ? cost * diagonal_ : has_costs() ? cost : straight_;
  }

  /// The distance after an allowed step. It grows even where rounding would swallow the price,
  /// so that a route can always be traced downhill.
  [[nodiscard]] CLEW_INLINE double after(double distance, Cell from, Move move) const {
    return add(distance, of(from, move));
  }

  CLEW_INLINE static double add(double distance, double price) {
    return std::max(distance + price,
                    std::bit_cast<double>(std::bit_cast<std::uint64_t>(distance) + 1));
  }

 private:
  const Terrain* terrain_;
  Rules rules_;
  Toll toll_;
  double straight_ = 1;
  double diagonal_;
  bool ignores_costs_ = false;
};

}  // namespace clew
