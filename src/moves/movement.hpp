#pragma once

#include "clew/rules.hpp"
#include "grid/bodies.hpp"
#include "grid/compass.hpp"
#include "grid/region_map.hpp"
#include "moves/traits.hpp"
#include "moves/whole_lengths.hpp"

namespace clew {

/// Which cell of a search's step is paid for. A search against the direction of travel pays for
/// the cell that it leaves.
enum class Toll : std::uint8_t { kTo, kFrom, kBoth };

/// The price of a step of length 1 between two floor cells with these costs.
template <class T>
CLEW_INLINE T step_cost(Toll toll, T from, T to) {
  if (toll == Toll::kBoth) return (from + to) / 2;
  return toll == Toll::kTo ? to : from;
}

/// Adds a price to a distance, or many to many. The distance grows even where rounding would
/// swallow the price, so that a route can always be traced downhill.
template <class T>
CLEW_INLINE T add_price(const T& distance, const T& price) {
  const T sum = distance + price;
  const T least = distance * (1 + 0x1p-52);
  return sum > least ? sum : least;
}

/// A price this much smaller than a distance is in no danger of that.
inline constexpr double kSafeSpread = 0x1p50;

/// The largest float below 2^31. Whole distances stay below it, and two add up without overflow.
inline constexpr std::uint32_t kMostWhole = 0x7FFFFF80;

/// The steps that exist on a map under some rules, and their prices, for a search that runs with or
/// against the direction of travel. The terrain must outlive it.
class Movement {
 public:
  Movement(const Terrain& terrain, const Rules& rules);

  /// For a search the other way.
  [[nodiscard]] Movement reversed() const;

  /// The same on a terrain that has less floor.
  [[nodiscard]] Movement on(const Terrain& part) const;

  /// Prices every step at its length, or at 1.
  [[nodiscard]] Movement without_costs() const;
  [[nodiscard]] Movement counting_steps() const;

  /// Prices every step at a whole length. Routes are exact, and fit 32 bits, up to kLongestWhole.
  [[nodiscard]] Movement in_whole_lengths() const;
  static constexpr WholeLengths kWholeLengths = whole_lengths_below(1 << 16);
  static constexpr int kLongestWhole = 47000;

  /// With a lower bound that takes `cost` for the least, except in `cheaper` cells.
  [[nodiscard]] Movement bounded_by(double cost, int cheaper) const;

  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Traits traits() const { return traits_; }
  [[nodiscard]] bool has(Trait trait) const { return traits_.has(trait); }

  /// The moves that can be made anywhere: without diagonals, if the map has no room for one.
  [[nodiscard]] std::span<const Move> moves() const {
    return std::span(kAllMoves).first(has(Trait::kDiagonals) ? 8 : 4);
  }

  /// A bit for each move out of a floor cell.
  [[nodiscard]] CLEW_INLINE unsigned steps_from(Cell cell) const {
    return free_moves(terrain_->floor(), rules_.corners, cell) & move_bits_ &
           ~(bars_at(cell) >> bar_shift_);
  }

  /// Whether the step from `cell` by `move` exists, or the one that comes back along it.
  [[nodiscard]] CLEW_INLINE bool allows(Cell cell, Move move) const {
    return is_open(cell, move, bar_shift_);
  }
  [[nodiscard]] CLEW_INLINE bool allows_back(Cell cell, Move move) const {
    return is_open(cell, move, 8 - bar_shift_);
  }

  /// Whether this many steps of one move exist.
  [[nodiscard]] bool allows_run(Cell cell, Move move, int length) const;

  /// What rules bar beyond the floor, as BarredSteps has it; null if nothing. The steps out of a
  /// cell are `bar_shift()` bits up.
  [[nodiscard]] const std::uint16_t* bars() const { return bars_; }
  [[nodiscard]] unsigned bar_shift() const { return bar_shift_; }

  /// The price of a step that exists.
  [[nodiscard]] CLEW_INLINE double price(Cell from, Move move) const {
    const CostPlane& costs = terrain_->costs();
    const double cost = has_costs_ ? step_cost(toll_, costs[from], costs[from + offset(move)]) : 1;
    return is_diagonal(move) ? cost * diagonal_ : has_costs_ ? cost : straight_;
  }

  [[nodiscard]] CLEW_INLINE double after(double distance, Cell from, Move move) const {
    return add_price(distance, price(from, move));
  }

  /// No way across this many rows and columns costs less.
  [[nodiscard]] CLEW_INLINE double lower_bound(Cell gap) const {
    return std::max(open_distance(gap, least_straight_, least_diagonal_) - discount_, 0.0);
  }

  /// The lengths of steps. Without diagonals, it takes two to cross one.
  [[nodiscard]] double straight() const { return straight_; }
  [[nodiscard]] double diagonal() const { return diagonal_; }
  [[nodiscard]] Toll toll() const { return toll_; }
  [[nodiscard]] bool has_costs() const { return has_costs_; }
  [[nodiscard]] CostRange range() const {
    return has_costs_ ? terrain_->costs().range() : CostRange{};
  }

  /// Whether every step costs 1, so that a search may be breadth first.
  [[nodiscard]] bool counts_steps() const {
    return !has_costs_ && straight_ == 1 && (!has(Trait::kDiagonals) || diagonal_ == 1);
  }

  /// No distance is greater, even for a search over two layers.
  [[nodiscard]] double ceiling() const {
    return range().highest * static_cast<double>(terrain_->floor_count()) *
           (has(Trait::kDiagonals) ? 2 : 1);
  }

  [[nodiscard]] bool are_prices_whole() const {
    if (has(Trait::kDiagonals)) return !has_costs_ && diagonal_ == std::trunc(diagonal_);
    return range().whole && (toll_ != Toll::kBoth || !has_costs_);
  }

  /// Whether 32-bit distances will do.
  [[nodiscard]] bool fits_32_bits() const {
    return straight_ != 1 || (are_prices_whole() && ceiling() < kMostWhole && range().fits_floats);
  }

  /// How far apart, in proportion, equal costs can be when their steps are summed in another order.
  [[nodiscard]] double slack() const { return are_prices_whole() ? 0 : 1e-12; }

  /// Searches count in cells, and answers in the rules' unit.
  [[nodiscard]] double in_units(double distance) const { return distance * rules_.cell_size; }

  /// A finite limit, in cells, that takes in every cost that is at most `limit` but for rounding.
  [[nodiscard]] double widen(double limit) const;

  /// The price of a route, where all floor costs the same.
  [[nodiscard]] double price_of_steps(std::int64_t straight, std::int64_t diagonal) const {
    return in_units(
        (static_cast<double>(straight) + static_cast<double>(diagonal) * rules_.diagonal) *
        range().lowest);
  }

  /// The areas that steps join, in either direction. The second gives null until they are labelled.
  [[nodiscard]] std::shared_ptr<const RegionMap> regions() const;
  [[nodiscard]] const RegionMap* known_regions() const;

 private:
  [[nodiscard]] CLEW_INLINE unsigned bars_at(Cell cell) const {
    return bars_ == nullptr ? 0 : bars_[(cell.row + 1) * stride_ + cell.col + 1];
  }

  [[nodiscard]] CLEW_INLINE bool is_open(Cell cell, Move move, unsigned shift) const {
    return can_step(terrain_->floor(), rules_.corners, cell, move) &&
           (move_bits_ & ~(bars_at(cell) >> shift) & bit_of(move)) != 0;
  }

  void settle();
  [[nodiscard]] int region_key() const;

  const Terrain* terrain_;
  Rules rules_;
  Toll toll_;
  bool has_costs_;
  double straight_ = 1;
  double diagonal_;
  unsigned bar_shift_ = 0;

  // These follow from the above.
  Traits traits_;
  unsigned move_bits_ = 0;
  const std::uint16_t* bars_ = nullptr;
  std::ptrdiff_t stride_ = 0;
  double least_straight_ = 0;
  double least_diagonal_ = 0;
  double discount_ = 0;
};

/// The movement on a grid under some rules, which it checks, with the map that their radius leaves.
/// The grid must outlive it.
class GridMovement {
 public:
  GridMovement(const Grid& grid, const Rules& rules, Keep keep = Keep::kWhileRecent);

  const Movement& operator*() const { return movement_; }
  const Movement* operator->() const { return &movement_; }

 private:
  std::shared_ptr<const Terrain> body_;
  Movement movement_;
};

}  // namespace clew
