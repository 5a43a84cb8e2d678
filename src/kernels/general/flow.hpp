#pragma once

#include <array>
#include <vector>

#include "moves/movement.hpp"

namespace clew {

/// The first step of trace_back() for a whole row at once, in loops that vectorise. It holds three
/// rows of distances and costs, each with a wall at both ends.
class FlowRows {
 public:
  explicit FlowRows(const Movement& movement)
      : movement_(movement), cols_(movement.terrain().floor().cols()), moves_(cols_) {
    distances_.fill(std::vector(cols_ + 2, kWall));
    costs_ = distances_;
  }

  /// Moves down a row. Returns where the distances of the new last row are to be written.
  CLEW_INLINE double* advance() {
    std::ranges::rotate(distances_, distances_.begin() + 1);
    std::ranges::rotate(costs_, costs_.begin() + 1);
    movement_.terrain().copy_costs(next_row_++, &costs_[2][1]);
    return &distances_[2][1];
  }

  /// The moves of the middle row; -1 at sources and unreached cells.
  CLEW_INLINE void write(std::int8_t* out) {
    std::ranges::fill(moves_, -1);
    for (auto move = std::ssize(movement_.moves()) - 1; move >= 0; --move) {
      switch (movement_.toll()) {
        case Toll::kTo: offer<Toll::kTo>(kAllMoves[move]); break;
        case Toll::kFrom: offer<Toll::kFrom>(kAllMoves[move]); break;
        case Toll::kBoth: offer<Toll::kBoth>(kAllMoves[move]); break;
      }
    }
    std::ranges::transform(moves_, out, [](double move) { return static_cast<std::int8_t>(move); });
  }

 private:
  template <Toll kToll>
  CLEW_INLINE void offer(Move move) {
    const Cell step = offset(move);
    const double* const here = &distances_[1][1];
    const double* const there = &distances_[1 + step.row][1 + step.col];
    const double* const cost_here = &costs_[1][1];
    const double* const cost_there = &costs_[1 + step.row][1 + step.col];
    const double* const one_side = &costs_[1 + step.row][1];
    const double* const other_side = &costs_[1][1 + step.col];
    const double length = is_diagonal(move) ? movement_.rules().diagonal : 1;
    double* __restrict const moves = moves_.data();
    const auto run = [&, cols = cols_](Corners corners) CLEW_INLINE_LAMBDA {
      for (std::size_t col = 0; col < cols; ++col) {
        const double after =
            add_price(there[col], step_cost(kToll, cost_there[col], cost_here[col]) * length);
        const bool is_free = may_pass(corners, one_side[col] < kWall, other_side[col] < kWall);
        const bool leads_back = (after == here[col]) & (after < kWall) & is_free;
        moves[col] = leads_back ? static_cast<double>(move) : moves[col];
      }
    };
    if (movement_.bars() != nullptr) keep_barred(move);
    const Corners corners = is_diagonal(move) ? movement_.rules().corners : Corners::kAlways;
    corners == Corners::kAlways  ? run(Corners::kAlways)
    : corners == Corners::kNever ? run(Corners::kNever)
                                 : run(Corners::kOneWall);
    for (const auto& [col, earlier] : barred_) moves[col] = earlier;
  }

  /// Notes the cells that a rule lets no step into along `move`, so that they can keep their moves.
  void keep_barred(Move move) {
    const std::uint16_t* const bars =
        movement_.bars() + PaddedShape(movement_.terrain().floor()).index({next_row_ - 2, 0});
    barred_.clear();
    for (std::size_t col = 0; col < cols_; ++col) {
      if ((bars[col] >> (8 - movement_.bar_shift()) & bit_of(move)) != 0)
        barred_.emplace_back(col, moves_[col]);
    }
  }

  const Movement& movement_;
  std::size_t cols_;
  int next_row_ = 0;
  std::array<std::vector<double>, 3> distances_;
  std::array<std::vector<double>, 3> costs_;
  std::vector<std::pair<std::size_t, double>> barred_;
  std::vector<double> moves_;  ///< As wide as a distance, so that no lanes are shuffled.
};

}  // namespace clew
