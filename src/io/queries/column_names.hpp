#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

namespace clew {

/// What the names in a header of queries, such as "start_row", "Goal X" or "c2", say.
struct ColumnNames {
  explicit ColumnNames(std::span<const std::string> names);

  /// Of the start's row and column, and the goal's, if each is named exactly once.
  std::optional<std::array<std::size_t, 4>> columns;
  int coordinates = 0;       ///< How many of the names are those of a coordinate.
  bool names_cells = false;  ///< They say row or column, rather than x and y.
};

}  // namespace clew
