#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "clew/map.hpp"
#include "io/source.hpp"

namespace clew {

struct Line {
  std::string_view text;
  int number = 0;  ///< From 1, as is the column of its first character or cell.
  int column = 1;
  bool is_ascii = true;

  /// For the list of what was left out. Throws unless it is UTF-8.
  [[nodiscard]] SkippedLine skipped() const;
};

/// Keeps text that had to be rewritten, for as long as views of it are in use.
using Arena = std::deque<std::string>;

/// Ends lines at LF, CRLF or a lone CR. Throws if there are too many, or too long, for a map.
std::vector<Line> split_lines(const Source& source);

/// The same, with the lines of these numbers moved to `skipped`.
std::vector<Line> split_lines(const Source& source, std::span<const std::int64_t> left_out,
                              std::vector<SkippedLine>& skipped);

/// The way past a line that is in the way.
Hint skip_line(int number);

/// Splits a line as CSV does, or at runs of blanks for a `separator` of ' '. Cells lose their
/// quotes and the blanks around them.
void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells);

/// The same, without the empty cells that spreadsheets pad rows with.
std::vector<std::string_view> filled_cells(std::string_view line, char separator);

/// The separator that most of these lines have between cells: tab, semicolon or comma, unless it
/// is one of `not_these`.
std::optional<char> find_separator(std::span<const std::string_view> lines,
                                   std::string_view not_these = {});

/// "commas", and so on.
std::string separator_name(char separator);

/// Whether a line holds nothing but blanks, quotes, commas and semicolons.
bool is_empty_row(std::string_view line);

/// A number as spreadsheets write it: also with a plus sign, or a decimal comma.
std::optional<double> parse_number(std::string_view cell);

}  // namespace clew
