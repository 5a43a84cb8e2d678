#include <cmath>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "clew/queries.hpp"
#include "grid/terrain.hpp"
#include "io/queries/column_names.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

/// Bucket, map, width, height, start x and y, goal x and y, length.
constexpr std::size_t kScenarioColumns = 9;

/// A spreadsheet's error in a row's first cell, such as #N/A or #REF!, is no comment.
bool is_comment(std::string_view line) {
  const std::string_view cell = line.substr(0, line.find_first_of(" \t,;"));
  return line.starts_with('#') && cell != "#N/A" && !cell.ends_with('!') && !cell.ends_with('?');
}

/// As pandas names columns that have no names, perhaps after an empty cell above its index.
bool are_column_numbers(std::span<const std::string_view> cells) {
  int next = 0;
  return cells.size() >= 4 &&
         std::ranges::all_of(cells.subspan(cells[0].empty() ? 1 : 0),
                             [&](std::string_view cell) { return parse<int>(cell) == next++; });
}

}  // namespace

bool QueryReader::take_names(std::span<const std::string> names) {
  const ColumnNames found(names);
  if (!found.columns) return false;
  if (layout_.frame && found.names_cells)
    throw fault(Cause::kBadOption, "takes x and y, but the queries name rows and columns")
        .about("metres");
  columns_ = *found.columns;
  return has_names_ = true;
}

void QueryReader::settle_columns() {
  if (is_scenario_ && (layout_.frame || !layout_.columns.empty()))
    throw fault(Cause::kBadOption, "does not apply to a Moving AI scenario")
        .about(layout_.frame ? "metres" : "columns");
  if (is_scenario_) return;
  if (layout_.frame) columns_ = {1, 0, 3, 2};
  if (!layout_.columns.empty()) {
    const auto names = filled_cells(layout_.columns, ',');
    if (take_names(std::vector<std::string>(names.begin(), names.end()))) return;
    throw fault(Cause::kBadOption,
                "must name start_row, start_col, goal_row and goal_col, or start_x and so on")
        .about("columns");
  }
  if (layout_.header == false) return;
  for (auto heading = headings_.rbegin(); heading != headings_.rend(); ++heading) {
    if (take_names(heading->cells)) return;
  }
  // A line with a word for each column is a header, even if the words are not known.
  const auto header = std::ranges::find_if(headings_, [&](const Heading& each) {
    const bool fits =
        each.cells.size() == cells_.size() && (each.separator != ' ' || separator_ == ' ');
    return fits || ColumnNames(each.cells).coordinates > 1;
  });
  if (header == headings_.end() || (layout_.header && cells_.size() == 4)) return;
  std::string others;
  for (std::size_t column = 4; column < cells_.size(); ++column) others += "_,";
  InputError error =
      fault(Cause::kUnclearLine, "this header does not say which column is which").at(header->line);
  if (!layout_.frame)
    error = error.hint({"columns", others + "start_row,start_col,goal_row,goal_col"});
  throw error.hint({"columns", others + "start_x,start_y,goal_x,goal_y"}, "in the file's order");
}

bool QueryReader::read_heading(std::string_view line) {
  std::string_view rest = line;
  if (equal_ignoring_case(take_word(rest), "version") && parse_number(trim(rest)))
    return is_scenario_ = true;
  const bool comment = is_comment(trim(line));
  if (comment) line = trim(line).substr(1);  // NumPy writes its header as a comment.
  separator_ = is_scenario_ ? ' ' : find_separator({&line, 1}).value_or(' ');
  cells_ = filled_cells(line, separator_);
  const auto numbers = std::ranges::count_if(
      cells_, [](std::string_view cell) { return parse_number(cell).has_value(); });
  const bool follows_header = std::ranges::any_of(headings_, [](const Heading& each) {
    return !each.is_comment && ColumnNames(each.cells).columns;
  });
  bool is_heading = comment || (!follows_header && 2 * numbers <= std::ssize(cells_) &&
                                (numbers < 2 || separator_ == ' '));
  const bool has_words_above = std::ranges::any_of(
      headings_, [&](const Heading& each) { return each.cells.size() == cells_.size(); });
  if (!is_heading && !follows_header && !has_words_above && !is_scenario_) {
    const bool is_numbering = are_column_numbers(cells_);
    if (is_numbering && !layout_.header && !cells_[0].empty()) {
      throw fault(Cause::kUnclearLine, "this row counts from 0, so it may number the columns")
          .at(line_)
          .hint({"query_header", true}, "if it does")
          .hint({"query_header", false});
    }
    is_heading = layout_.header.value_or(is_numbering);
  }
  if (is_heading) {
    constexpr std::size_t kMostHeadings = 16;
    if (headings_.size() == kMostHeadings) headings_.erase(headings_.begin());
    if (!comment || numbers == 0)
      headings_.push_back({line_, {cells_.begin(), cells_.end()}, separator_, comment});
    return true;
  }
  is_scenario_ |= !follows_header && layout_.columns.empty() && cells_.size() == kScenarioColumns &&
                  numbers == kScenarioColumns - 1 && separator_ != ',';
  if (is_scenario_) separator_ = ' ';
  // A bad first row need not show the separator, but its header does.
  if (follows_header && cells_.size() < 4) separator_ = headings_.back().separator;
  settle_columns();
  has_begun_ = true;
  return false;
}

int QueryReader::whole(std::size_t column) const {
  if (const std::optional<int> number = parse<int>(cells_[column])) return *number;
  const double number = parse_number(cells_[column]).value_or(0.5);
  if (number != std::trunc(number) || std::abs(number) > 1e9)
    damaged("column ", column + 1, ": ", quote(cells_[column]), " is not a row or column");
  return static_cast<int>(number);
}

Cell QueryReader::end_at(std::size_t first) const {
  if (!layout_.frame) return {whole(columns_[first]), whole(columns_[first + 1])};
  const auto metres = [&](std::size_t column) {
    if (const std::optional<double> number = parse_number(cells_[column])) return *number;
    damaged("column ", column + 1, ": ", quote(cells_[column]), " is not a number");
  };
  return layout_.frame->cell_at({metres(columns_[first + 1]), metres(columns_[first])});
}

void QueryReader::read_cells(QueryRow& row) const {
  // A map's name may hold spaces, so a scenario's columns are counted from the end.
  const std::size_t last = cells_.size() - 1;
  const std::size_t needed = is_scenario_ ? kScenarioColumns : std::ranges::max(columns_) + 1;
  if (cells_.size() < needed || (cells_.size() > needed && !is_scenario_ && !has_names_)) {
    damaged("expected ", needed, " columns, not ", cells_.size(),
            cells_.size() > needed ? "; name them in a header" : "");
  }
  if (!is_scenario_) {
    row.query = {end_at(0), end_at(2)};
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
  require_utf8(line, line_);
  if (is_empty_row(line) || line.starts_with("```") ||
      (has_begun_ ? is_comment(trim(line)) : read_heading(line)))
    return std::nullopt;
  QueryRow row = {.line = line_};
  try {
    split_cells(line, separator_, cells_);
    while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
    read_cells(row);
    grid_.terrain().floor().check_contains(row.query.start);
    grid_.terrain().floor().check_contains(row.query.goal);
  } catch (const std::logic_error& error) {
    row.error = error.what();
  }
  return row;
}

void QueryReader::finish() const {
  const auto is_title = [](const Heading& each) { return !each.is_comment; };
  const auto is_header = [](const Heading& each) {
    return ColumnNames(each.cells).columns.has_value();
  };
  if (!has_begun_ && !is_scenario_ && std::ranges::any_of(headings_, is_title) &&
      std::ranges::none_of(headings_, is_header))
    damaged("no line is a query; each needs start_row, start_col, goal_row and goal_col");
}

}  // namespace clew
