#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/input_file.hpp"

namespace clew {

struct Line {
  std::string_view text;
  int number = 0;  ///< From 1, as is the column of its first character.
  int column = 1;
  bool is_ascii = true;
};

/// Keeps text that had to be rewritten, for as long as views of it are in use.
using Arena = std::deque<std::string>;

bool is_ascii(std::string_view text);

/// Ends lines at LF, CRLF or a lone CR. Throws if there are too many, or too long, for a map.
std::vector<Line> split_lines(const Source& source);

/// "line 3, column 7".
std::string place(int line, std::int64_t column);

/// Splits a line as CSV does, or at runs of blanks for a `separator` of ' '. Cells lose their
/// quotes and the blanks around them.
void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells);

/// The separator that most of these lines have between cells: tab, semicolon or comma, unless it
/// is one of `not_these`.
std::optional<char> find_separator(std::span<const std::string_view> lines,
                                   std::string_view not_these);

/// "commas", and so on.
std::string separator_name(char separator);

/// Whether a line holds nothing but blanks, quotes and separators.
bool is_empty_row(std::string_view line, char separator);

}  // namespace clew
