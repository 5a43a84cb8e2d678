#pragma once

#include <string_view>
#include <vector>

#include "clew/cell.hpp"

namespace clew {

/// Somebody's answer, split into its parts.
struct Claim {
  /// Throws InputError unless the text is UTF-8.
  explicit Claim(std::string_view answer);

  std::string_view moves;
  std::vector<Cell> cells;  ///< In place of moves.
  std::string_view number;  ///< The cost, if one is stated.
  bool is_no = false;
  bool is_yes = false;
  bool is_partial = false;
};

}  // namespace clew
