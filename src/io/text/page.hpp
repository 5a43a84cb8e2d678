#pragma once

#include "io/text/lines.hpp"
#include "io/text/vocabulary.hpp"

namespace clew {

/// A line such as "5 8" above the map.
struct SizeLine {
  std::int64_t rows;
  std::int64_t cols;
  int number;
};

/// A text file, sorted into the rows of its map and all else.
struct Page {
  std::vector<Line> rows;              ///< With the empty lines among and around them.
  std::optional<char> separator = {};  ///< None where a character is a cell.
  bool is_list = false;                ///< Its rows are quoted, so that none is short by accident.
  bool has_row_labels = false;         ///< They have been cut off.
  std::optional<SizeLine> size = {};
  std::vector<SkippedLine> skipped = {};

  /// For people: how the cells are told apart.
  [[nodiscard]] std::string layout() const;

  /// Throws unless a size line agrees.
  void check_rows(std::int64_t count) const;

  /// Says that a row has `count` cells where `width` are expected.
  [[nodiscard]] InputError wrong_width(const Line& row, std::size_t count, std::size_t width) const;

  /// Adds the hints that hold for any fault in the rows: that a guess may have been wrong.
  [[nodiscard]] InputError with_doubts(InputError error, const ReadOptions& options) const;
};

/// Every line ends up as a row, a size line or a header, or is plainly a title; else it throws.
Page read_page(const Source& source, const ReadOptions& options, Arena& arena);

/// The width of most rows, going by the first three.
std::size_t usual_width(std::span<const std::size_t> first_widths);

/// Cuts off a table's header and row labels, if it has them.
void remove_labels(Page& page, const ReadOptions& options, const Vocabulary& vocabulary);

}  // namespace clew
