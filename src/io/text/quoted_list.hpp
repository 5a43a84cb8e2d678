#pragma once

#include "io/text/page.hpp"

namespace clew {

/// Reads a map that is written as a list in a program or a problem statement: {"..#", "#.."},
/// [[0, 1], [1, 0]] or a list on each line, with any kind of quotes and with words around it.
/// Returns false if the lines hold no such list, or the options give its bracket a meaning.
bool read_list(std::span<const Line> lines, const Vocabulary& vocabulary, Arena& arena, Page& page);

}  // namespace clew
