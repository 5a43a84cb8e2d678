#pragma once

#include "clew/map.hpp"
#include "io/lines.hpp"

namespace clew {

/// A map written as a list in a program or a problem statement.
struct List {
  std::vector<Line> rows;
  bool is_nested = false;  ///< Each row was a list, and is now its items with tabs between them.
  std::vector<SkippedLine> skipped;
};

/// Reads {"..#", "#.."} or [[0, 1], [1, 0]], with any kind of quotes and any words around it.
/// Gives nothing if the text holds no such list, or the options give its bracket a meaning.
std::optional<List> find_list(std::string_view text, const ReadOptions& options, Arena& arena);

}  // namespace clew
