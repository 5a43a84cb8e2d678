#pragma once

#include <functional>

#include "io/legend.hpp"
#include "io/lines.hpp"

namespace clew {

/// A line such as "5 8" above the map.
struct SizeLine {
  std::int64_t rows;
  std::int64_t cols;
  int number;

  /// Throws unless the map has this many rows.
  void check_rows(std::size_t count) const;

  /// Throws unless a row has this many cells.
  void check_cols(std::size_t count, int line) const;
};

/// Tells a table's rows from the empty lines, titles and size line around them.
class Page {
 public:
  /// Whether the characters of a line make it words rather than cells.
  using IsProse = std::function<bool(std::string_view)>;

  /// Whether a line of two whole numbers is a row and not the size, given the lines of cells below.
  using IsRow = std::function<bool(const Line&, const SizeLine&, std::span<const Line>)>;

  Page(std::vector<Line> lines, const IsProse& is_prose, const IsRow& is_row);

  /// A page that is all rows.
  explicit Page(std::vector<Line> lines) : lines_(std::move(lines)), last_(lines_.size()) {}

  /// From the first row to the last, with any empty lines between them.
  [[nodiscard]] std::span<const Line> body() const {
    return std::span(lines_).subspan(first_, last_ - first_);
  }
  [[nodiscard]] const std::optional<SizeLine>& size_line() const { return size_line_; }

  /// The beginnings of a few rows.
  [[nodiscard]] std::vector<std::string_view> samples() const;

  /// Takes lines above and below into the body, as far out as one for which `belongs` holds.
  /// Returns whether there was one.
  bool extend(const std::function<bool(const Line&)>& belongs);

  /// Takes in the lines after the size line, empty or not, if they are as many as it says.
  bool extend_to_size();

  /// The lines outside the body that are not empty.
  [[nodiscard]] std::vector<SkippedLine> skipped() const;

 private:
  std::vector<Line> lines_;
  std::size_t top_ = 0;  ///< The line after the size line.
  std::size_t first_ = 0;
  std::size_t last_ = 0;
  std::optional<SizeLine> size_line_;
};

/// Whether a line looks like words: mostly letters, with a word that is no row of known symbols;
/// or else without any symbol that `is_known` accepts.
bool looks_like_prose(std::string_view line, const std::function<bool(std::string_view)>& is_known);

}  // namespace clew
