#include "io/query_reader.hpp"

#include <cmath>

#include "base/text.hpp"
#include "grid/terrain.hpp"
#include "io/lines.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

/// Bucket, map, width, height, start x and y, goal x and y, length.
constexpr std::size_t kScenarioColumns = 9;

/// Which of the four coordinates a column's name means, such as "start_row", "Goal X" or "c2".
std::optional<std::size_t> coordinate_named(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (is_letter(c) || is_digit(c)) letters += to_upper(c);
  }
  constexpr std::array<std::string_view, 8> kStarts = {"START",  "FROM", "SOURCE", "SRC",
                                                       "ORIGIN", "S",    "A",      "1"};
  constexpr std::array<std::string_view, 10> kGoals = {"GOAL", "TO", "TARGET", "DST", "END",
                                                       "G",    "T",  "E",      "B",   "2"};
  constexpr std::array<std::string_view, 7> kAxes = {"ROW", "R", "Y", "COL", "COLUMN", "C", "X"};
  for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
    std::string_view end = letters;
    if (end.ends_with(kAxes[axis])) {
      end.remove_suffix(kAxes[axis].size());
    } else if (!skip(end, kAxes[axis])) {
      continue;
    }
    if (std::ranges::count(kStarts, end) > 0) return axis < 3 ? 0 : 1;
    if (std::ranges::count(kGoals, end) > 0) return axis < 3 ? 2 : 3;
  }
  return std::nullopt;
}

/// A spreadsheet's error in a row's first cell, such as #N/A or #REF!, is no comment.
bool is_comment(std::string_view line) {
  const std::string_view cell = line.substr(0, line.find_first_of(" \t,;"));
  return line.starts_with('#') && cell != "#N/A" && !cell.ends_with('!') && !cell.ends_with('?');
}

}  // namespace

void QueryReader::split(std::string_view line) {
  split_cells(line, is_scenario_ ? ' ' : separator_, cells_);
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
}

bool QueryReader::read_header() {
  std::array<std::size_t, 4> columns = {};
  std::array<int, 4> counts = {};
  for (std::size_t column = 0; column < cells_.size(); ++column) {
    if (const std::optional<std::size_t> coordinate = coordinate_named(cells_[column])) {
      columns[*coordinate] = column;
      ++counts[*coordinate];
    }
  }
  if (counts != std::array{1, 1, 1, 1}) return false;
  columns_ = columns;
  return has_header_ = true;
}

bool QueryReader::read_heading(std::string_view line) {
  if (line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF"))
    damaged("UTF-16 text is not a supported format; save it as UTF-8");
  std::string_view rest = line;
  if (equal_ignoring_case(take_word(rest), "version") && parse_number(trim(rest)))
    return is_scenario_ = true;
  if (!has_header_) separator_ = find_separator({&line, 1}, "").value_or(' ');
  split(line);
  const auto numbers = std::ranges::count_if(
      cells_, [](std::string_view cell) { return parse_number(cell).has_value(); });
  if (!has_header_ && 2 * numbers <= std::ssize(cells_)) {
    if (read_header()) return true;
    if (separator_ != ' ' && numbers == 0 && cells_.size() >= 4) {
      damaged("line ", line_,
              ": the header must name the columns start_row, start_col, goal_row and goal_col (or "
              "start_x, start_y and so on)");
    }
    if (numbers < 2 || separator_ == ' ') return true;
  }
  is_scenario_ |= !has_header_ && cells_.size() == kScenarioColumns &&
                  numbers == kScenarioColumns - 1 && separator_ != ',';
  has_begun_ = true;
  return false;
}

void QueryReader::read_cells(QueryRow& row) const {
  // A map's name may hold spaces, so a scenario's columns are counted from the end.
  const std::size_t last = cells_.size() - 1;
  const std::size_t needed = is_scenario_ ? kScenarioColumns : std::ranges::max(columns_) + 1;
  if (cells_.size() < needed || (cells_.size() > needed && !is_scenario_ && !has_header_)) {
    damaged("expected ", needed, " columns, not ", cells_.size(),
            cells_.size() > needed ? "; name them in a header" : "");
  }
  const auto whole = [&](std::size_t column) {
    if (const std::optional<int> number = parse<int>(cells_[column])) return *number;
    const double number = parse_number(cells_[column]).value_or(0.5);
    if (number != std::trunc(number) || std::abs(number) > 1e9)
      damaged("column ", column + 1, ": ", quote(cells_[column]), " is not a row or column");
    return static_cast<int>(number);
  };
  if (!is_scenario_) {
    row.query = {{whole(columns_[0]), whole(columns_[1])},
                 {whole(columns_[2]), whole(columns_[3])}};
    return;
  }
  if (whole(last - 5) != grid_.rows() || whole(last - 6) != grid_.cols()) {
    damaged("the row is for a map of ", whole(last - 5), " x ", whole(last - 6), ", not ",
            grid_.rows(), " x ", grid_.cols());
  }
  row.query = {{whole(last - 3), whole(last - 4)}, {whole(last - 1), whole(last - 2)}};
  row.stated_length = parse_number(cells_[last]);
  if (!row.stated_length || !std::isfinite(*row.stated_length))
    damaged(quote(cells_[last]), " is not a length");
}

std::optional<QueryRow> QueryReader::read(std::string_view line) {
  if (++line_ == 1) line = without_byte_order_mark(line);
  if (line.find_first_not_of(" \t\r,;\"") == std::string_view::npos) return std::nullopt;
  if (is_comment(trim(line))) {
    if (!has_begun_ && !has_header_) {  // NumPy writes its header as a comment.
      separator_ = find_separator({&line, 1}, "").value_or(' ');
      split(trim(line).substr(1));
      read_header();
    }
    return std::nullopt;
  }
  if (!has_begun_ && read_heading(line)) {
    has_title_ = true;
    return std::nullopt;
  }
  QueryRow row = {.line = line_};
  try {
    split(line);
    read_cells(row);
    grid_.terrain().floor().check_contains(row.query.start);
    grid_.terrain().floor().check_contains(row.query.goal);
  } catch (const std::logic_error& error) {
    row.error = error.what();
  }
  return row;
}

void QueryReader::finish() const {
  if (has_title_ && !has_begun_ && !has_header_ && !is_scenario_)
    damaged("no line is a query; each needs start_row, start_col, goal_row and goal_col");
}

}  // namespace clew
