#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "clew/batch.hpp"

namespace clew {

/// A line of a file of queries.
struct QueryRow {
  std::int64_t line = 0;
  Query query = {};
  std::optional<double> stated_length = {};
  std::string error = {};  ///< If this is not empty, the row holds no query.
};

/// What is known of a file of queries beforehand.
struct QueryLayout {
  std::optional<bool> header = {};  ///< Whether the line above the queries names their columns.
  std::string columns = {};         ///< Their names with commas between, in place of the header's.
  std::optional<Frame> frame = {};  ///< If the ends are points in it, rather than cells.
};

/// Reads a Moving AI scenario, or CSV of starts and goals, one line at a time.
class QueryReader {
 public:
  explicit QueryReader(Grid grid, QueryLayout layout = {})
      : grid_(std::move(grid)), layout_(std::move(layout)) {}

  /// Gives nothing for an empty line, a title or a header. Throws InputError for a header that
  /// cannot be understood, and for text that is not UTF-8.
  std::optional<QueryRow> read(std::string_view line);

  /// Throws InputError if all lines were taken for titles: then it is some other file.
  void finish() const;

  /// Known from the first row on.
  [[nodiscard]] bool is_scenario() const { return is_scenario_; }

 private:
  /// A title, a comment or a header.
  struct Heading {
    std::int64_t line;
    std::vector<std::string> cells;
    char separator;
    bool is_comment;
  };

  /// Returns whether the line comes before the queries, and if not settles their layout.
  bool read_heading(std::string_view line);
  void settle_columns();
  bool take_names(std::span<const std::string> names);
  void read_cells(QueryRow& row) const;
  [[nodiscard]] int whole(std::size_t column) const;
  [[nodiscard]] Cell end_at(std::size_t first) const;

  Grid grid_;
  QueryLayout layout_;
  std::int64_t line_ = 0;
  std::vector<Heading> headings_;  ///< The last few.
  bool has_begun_ = false;
  bool has_names_ = false;
  bool is_scenario_ = false;
  char separator_ = ',';
  /// Of the start's row (or y) and column (or x), and the goal's.
  std::array<std::size_t, 4> columns_ = {0, 1, 2, 3};
  std::vector<std::string_view> cells_;
};

}  // namespace clew
