#include <cmath>
#include <stdexcept>

#include "base/message.hpp"
#include "grid/steps.hpp"

namespace clew {

void check_rules(const Rules& rules) {
  if (rules.moves != 4 && rules.moves != 8) {
    throw std::invalid_argument(message("moves must be 4 or 8, not ", rules.moves));
  }
  if (std::isnan(rules.diagonal) || rules.diagonal < 1 || rules.diagonal > 2) {
    throw std::invalid_argument(message("the diagonal must be from 1 to 2, not ", rules.diagonal));
  }
  if (!(rules.cell_size >= 1e-9 && rules.cell_size <= 1e7)) {
    throw std::invalid_argument(
        message("a cell's size must be from 1e-9 to 1e7, not ", rules.cell_size));
  }
  if (!std::isfinite(rules.radius) || rules.radius < 0) {
    throw std::invalid_argument(
        message("the radius must be finite and at least 0, not ", rules.radius));
  }
}

Corners parse_corners(std::string_view name) {
  if (name == "never") return Corners::kNever;
  if (name == "one-wall") return Corners::kOneWall;
  if (name == "always") return Corners::kAlways;
  throw std::invalid_argument(
      message("corners must be never, one-wall or always, not ", quote(name)));
}

Pricing parse_pricing(std::string_view name) {
  if (name == "entered") return Pricing::kEntered;
  if (name == "mean") return Pricing::kMean;
  throw std::invalid_argument(message("pricing must be entered or mean, not ", quote(name)));
}

}  // namespace clew
