#pragma once

#include <optional>
#include <string>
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

/// Reads a Moving AI scenario, or CSV of start and goal cells, one line at a time.
class QueryReader {
 public:
  explicit QueryReader(Grid grid) : grid_(std::move(grid)) {}

  /// Gives nothing for an empty line, a title or a header. A header that cannot be understood
  /// throws std::invalid_argument.
  std::optional<QueryRow> read(std::string_view line);

  /// Throws std::invalid_argument if all lines were taken for titles: then it is some other file.
  void finish() const;

  /// Known from the first row on.
  [[nodiscard]] bool is_scenario() const { return is_scenario_; }

 private:
  /// Returns whether the line was a header or a title, and if not settles the layout.
  bool read_heading(std::string_view line);
  bool read_header();
  void split(std::string_view line);
  void read_cells(QueryRow& row) const;

  Grid grid_;
  std::int64_t line_ = 0;
  bool has_begun_ = false;
  bool has_title_ = false;
  bool has_header_ = false;
  bool is_scenario_ = false;
  char separator_ = ',';
  /// Of the start's row and column, and the goal's.
  std::array<std::size_t, 4> columns_ = {0, 1, 2, 3};
  std::vector<std::string_view> cells_;
};

}  // namespace clew
