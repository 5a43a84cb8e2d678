#pragma once

#include <vector>

#include "grid/terrain.hpp"

namespace clew {

/// The few cells whose costs are unlike all the others: a dear door on a plain map, or one 1e9
/// among small whole numbers. Searches may set them aside, so that they do not decide how the whole
/// map is searched. What is usual is judged by fixed samples, so equal maps have equal outliers.
class Outliers {
 public:
  explicit Outliers(const Terrain& terrain);

  /// Null if the map has none, or too many.
  static const Outliers* of(const Terrain& terrain);

  /// In reading order.
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

  /// The map with those cells as walls.
  [[nodiscard]] const Terrain& rest(const Terrain& terrain) const;

  /// What the costs of the rest are like.
  [[nodiscard]] bool leave_whole_costs() const { return usual_.whole; }
  [[nodiscard]] bool leave_uniform_costs() const { return usual_.lowest == usual_.highest; }

  /// How many of them cost less than any other cell, and the least that one of those others costs.
  [[nodiscard]] int cheap_count() const { return cheap_count_; }
  [[nodiscard]] double usual_lowest() const { return usual_lowest_; }

  /// The least that one of them costs.
  [[nodiscard]] double lowest() const { return lowest_; }

  bool follow(const Edit& edit);

 private:
  [[nodiscard]] bool is_outlier(double cost) const;
  void count(const Terrain& terrain);

  CostRange usual_;
  std::vector<Cell> cells_;
  bool are_too_many_ = false;
  int cheap_count_ = 0;
  double usual_lowest_ = kWall;
  double lowest_ = kWall;
  Lazy<Terrain> rest_;
};

}  // namespace clew
