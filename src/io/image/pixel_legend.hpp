#pragma once

#include <optional>
#include <vector>

#include "io/image/shades.hpp"
#include "io/legend.hpp"

namespace clew {

/// The greys and colours that the options name. Other pixels go by the threshold.
class PixelLegend {
 public:
  struct Entry {
    Rgb colour;
    double cost;
  };

  /// With costs, a number in the options is a cost rather than a grey, and is left out here.
  PixelLegend(const ReadOptions& options, int white);

  [[nodiscard]] bool empty() const { return greys_.empty() && colours_.empty(); }
  [[nodiscard]] const std::vector<Entry>& colours() const { return colours_; }

  /// Calls `set(col, cost)` for each named pixel of a row that is not transparent.
  template <class Row, class Set>
  void apply(int row, const Row& shades, int cols, Set set) {
    for (int col = 0; col < cols; ++col) {
      if (shades.alpha != nullptr && shades.alpha[col] <= white_ / 2) continue;
      const double by_colour = colours_.empty() ? 0 : cost_of(shades.colour(col));
      const double cost = by_colour > 0 || greys_.empty() ? by_colour : greys_[shades.grey[col]];
      if (cost > 0) set(col, cost);
      if (cost == 0 && needs_every_grey_) refuse_grey(shades.grey[col], {row, col});
    }
  }

 private:
  /// 0 if it is not named, here and in `greys_`.
  double cost_of(Rgb colour);
  [[noreturn]] static void refuse_grey(int grey, Cell cell);

  int white_;
  std::vector<double> greys_;
  std::vector<Entry> colours_;
  std::optional<Entry> last_;
  bool needs_every_grey_ = false;
};

}  // namespace clew
