#include "moves/movement.hpp"

#include "clew/options.hpp"
#include "moves/step_rules.hpp"

namespace clew {
namespace {

/// Whether there is a 2 x 2 square of floor. Without one, every diagonal step would cut a corner.
class OpenSquare {
 public:
  explicit OpenSquare(const BitPlane& floor) { look(floor, 0, floor.rows() - 1); }

  [[nodiscard]] bool exists() const { return row_ >= 0; }

  bool follow(const Edit& edit) {
    const int first = std::max(edit.box.first.row - 1, 0);
    const bool existed = exists();
    if (!edit.moves_walls || (existed && (row_ < first || row_ > edit.box.last.row))) return true;
    look(edit.terrain.floor(), first, edit.box.last.row);
    return exists() || !existed;
  }

 private:
  void look(const BitPlane& floor, int first, int last) {
    for (row_ = first; row_ <= last; ++row_) {
      Word squares = 0;
      for (int word = 0; word < floor.row_words(); ++word)
        squares |= floor.words(row_)[word] & floor.beside(row_, word, {0, 1}) &
                   floor.beside(row_, word, {1, 0}) & floor.beside(row_, word, {1, 1});
      if (squares != 0) return;
    }
    row_ = -1;
  }

  int row_ = -1;  ///< The upper of one such square.
};

bool has_diagonals(const Terrain& terrain, const Rules& rules) {
  const auto find = [&] { return std::make_shared<OpenSquare>(terrain.floor()); };
  return rules.moves == 8 &&
         (rules.corners != Corners::kNever || terrain.layouts().get<OpenSquare>(0, find).exists());
}

std::shared_ptr<const Terrain> body_for(const Grid& grid, const Rules& rules, Keep keep) {
  check_rules(rules);
  const double radius = rules.radius / rules.cell_size;
  return radius * (1 + 1e-14) < 1 ? nullptr : with_radius(grid.terrain(), radius, keep);
}

}  // namespace

Movement::Movement(const Terrain& terrain, const Rules& rules)
    : terrain_(&terrain),
      rules_(rules),
      toll_(rules.pricing == Pricing::kMean ? Toll::kBoth : Toll::kTo),
      has_costs_(!terrain.costs().empty()),
      diagonal_(rules.diagonal) {
  settle();
}

void Movement::settle() {
  const CostRange costs = range();
  traits_ = {Trait::kCosts, costs.lowest != costs.highest};
  if (has_diagonals(*terrain_, rules_)) {
    traits_ = traits_ | Trait::kDiagonals |
              Traits(Trait::kOtherDiagonal, rules_.diagonal != Rules{}.diagonal) |
              Traits(Trait::kCutsCorners, rules_.corners != Corners::kNever);
  } else {
    diagonal_ = 2 * straight_;
  }
  for (const StepRule* rule : kStepRules) traits_ = traits_ | rule->traits(*terrain_, rules_);
  move_bits_ = (1U << moves().size()) - 1;
  bars_ = has(Trait::kBarredSteps) ? BarredSteps::of(*terrain_, rules_).data() : nullptr;
  if (bars_ != nullptr) stride_ = PaddedShape(terrain_->floor()).stride();
  least_straight_ = costs.lowest * straight_;
  least_diagonal_ = costs.lowest * diagonal_;
  discount_ = 0;
}

Movement Movement::reversed() const {
  Movement other = *this;
  other.toll_ = toll_ == Toll::kBoth ? toll_ : toll_ == Toll::kTo ? Toll::kFrom : Toll::kTo;
  other.bar_shift_ = 8 - bar_shift_;
  return other;
}

Movement Movement::on(const Terrain& part) const {
  Movement other = *this;
  other.terrain_ = &part;
  other.has_costs_ = has_costs_ && !part.costs().empty();
  other.settle();
  return other;
}

Movement Movement::without_costs() const {
  Movement other = *this;
  other.has_costs_ = false;
  other.settle();
  return other;
}

Movement Movement::counting_steps() const {
  Movement other = *this;
  other.rules_.diagonal = other.rules_.cell_size = other.diagonal_ = 1;
  return other.without_costs();
}

Movement Movement::in_whole_lengths() const {
  assert(!has(Trait::kOtherDiagonal));
  Movement other = *this;
  other.straight_ = kWholeLengths.straight;
  other.diagonal_ = kWholeLengths.diagonal;
  return other.without_costs();
}

Movement Movement::bounded_by(double cost, int cheaper) const {
  Movement other = *this;
  other.least_straight_ = cost * straight_;
  other.least_diagonal_ = cost * diagonal_;
  other.discount_ = cheaper * other.least_diagonal_;
  return other;
}

bool Movement::allows_run(Cell cell, Move move, int length) const {
  const Cell step = offset(move);
  const auto holds_throughout = [&](auto is_allowed) {
    int done = 0;
    while (done < length && is_allowed(cell + step * done)) ++done;
    return done == length;
  };
  if (bars_ != nullptr || is_diagonal(move))
    return holds_throughout([&](Cell from) { return allows(from, move); });
  const BitPlane& floor = terrain_->floor();
  return floor[cell] && holds_throughout([&](Cell from) { return floor[from + step]; });
}

double Movement::widen(double limit) const {
  const double cells = rules_.cell_size == 1 ? limit : limit / rules_.cell_size * (1 + 1e-12);
  return std::min(cells * (1 + slack()), ceiling() * (fits_32_bits() ? 1 : 2));
}

int Movement::region_key() const {
  // On floor alone, a diagonal that has a way round joins nothing new.
  if (!has(Trait::kDiagonals) || (!has(Trait::kBarredSteps) && rules_.corners != Corners::kAlways))
    return -1;
  return static_cast<int>(rules_.corners);
}

std::shared_ptr<const RegionMap> Movement::regions() const {
  const auto joins = [&](int row, int word, Cell step) {
    const Move back = move_along(step * -1);
    const auto from_there = [&](int at) {
      return row + step.row < 0 || at < 0 || at >= terrain_->floor().row_words()
                 ? 0
                 : open_steps(*terrain_, rules_, row + step.row, at, back);
    };
    const Word inward = step.col == 0  ? from_there(word)
                        : step.col > 0 ? from_there(word) >> 1 | from_there(word + 1) << 63
                                       : from_there(word) << 1 | from_there(word - 1) >> 63;
    return open_steps(*terrain_, rules_, row, word, move_along(step)) | inward;
  };
  return terrain_->layouts().share<RegionMap>(region_key(), [&] {
    return std::make_shared<RegionMap>(terrain_->floor(), region_key() >= 0,
                                       has(Trait::kBarredSteps) ? joins : RegionMap::Joins());
  });
}

const RegionMap* Movement::known_regions() const {
  return terrain_->layouts().peek<RegionMap>(region_key());
}

GridMovement::GridMovement(const Grid& grid, const Rules& rules, Keep keep)
    : body_(body_for(grid, rules, keep)), movement_(body_ ? *body_ : grid.terrain(), rules) {}

}  // namespace clew
