// Tables of costs, as spreadsheets and programs save them.

#include "base/text.hpp"
#include "io/readers.hpp"
#include "io/tally.hpp"
#include "io/text/number_list.hpp"

namespace clew {
namespace {

/// A point or a comma in numbers, which may be a decimal mark or stand between thousands.
class DecimalMark {
 public:
  explicit DecimalMark(char mark) : mark_(mark) {}

  void note(std::string_view number, int line, int column) {
    const std::size_t at = number.find(mark_);
    if (at == std::string_view::npos) return;
    if (first_.empty()) *this = {mark_, number, {.line = line, .column = column}};
    is_certain_ |= at < 1 || at > 3 || number.size() != at + 4 || number[0] == '0' ||
                   !std::ranges::all_of(number.substr(at + 1), is_digit);
  }

  [[nodiscard]] bool occurs() const { return !first_.empty(); }
  [[nodiscard]] bool is_certain() const { return is_certain_; }

  [[nodiscard]] InputError unclear(std::string_view reason) const {
    return fault(Cause::kUnknownValue, quote(first_), reason,
                 "; save the numbers without thousands marks")
        .at(place_.line, place_.column);
  }

 private:
  DecimalMark(char mark, std::string_view first, Place place)
      : mark_(mark), first_(first), place_(std::move(place)) {}

  char mark_;
  std::string_view first_;
  Place place_;
  bool is_certain_ = false;
};

class NumberReader {
 public:
  NumberReader(const Source& source, Page& page, const ReadOptions& options)
      : source_(source),
        page_(page),
        options_(options),
        separator_(page.separator.value_or(' ')),
        legend_(Legend::kCosts, options, CellKind::kWord),
        tally_(legend_, [this](Cell cell) { return place_of(cell); }),
        keeps_blanks_(legend_.is_from_options(' ') && separator_ != ' '),
        cols_(settle_rows()),
        numbers_(std::min(page.rows.size() * cols_, source.bytes.size()) + 16 * cols_) {
    for (const Code end : legend_.named()) {
      if (parse_number(legend_.symbol(end)))
        throw fault(Cause::kUnclearEnds, quote(legend_.symbol(end)),
                    " is a cost here; give the end as a cell");
    }
  }

  Map read() {
    const auto rows = std::ssize(page_.rows);
    check_shape(rows, static_cast<std::int64_t>(cols_));
    Pass pass(source_);
    for (int row = 0; row < rows; ++row) {
      read_row(row);
      pass.passed(page_.rows[row].text.data());
    }
    page_.check_rows(rows);
    check_marks();
    Map map = std::move(tally_).finish(to_grid());
    map.layout = page_.layout();
    return map;
  }

 private:
  [[nodiscard]] Place place_of(Cell cell) const {
    const Line& line = page_.rows[cell.row];
    return {.line = line.number, .column = line.column + cell.col};
  }

  /// Spreadsheets pad rows with empty cells, which count only if the options give them a meaning.
  void split(const Line& line) {
    split_cells(line.text, separator_, cells_);
    while (!keeps_blanks_ && !cells_.empty() && cells_.back().empty()) cells_.pop_back();
  }

  /// Drops the empty rows, and returns the width of the others.
  std::size_t settle_rows() {
    std::erase_if(page_.rows, [&](const Line& line) {
      if (trim(line.text).empty()) return true;
      if (keeps_blanks_ || !is_empty_row(line.text)) return false;
      page_.skipped.push_back({line.number, "(a row of empty cells)"});
      return true;
    });
    if (page_.size) return page_.size->cols;
    std::vector<std::size_t> widths;
    for (const Line& line :
         std::span(page_.rows).first(std::min<std::size_t>(page_.rows.size(), 3))) {
      split(line);
      widths.push_back(cells_.size());
    }
    return widths.empty() ? 0 : usual_width(widths);
  }

  void read_row(int row) {
    const Line& line = page_.rows[row];
    std::optional<std::size_t> count = numbers_.add_whole_numbers(line.text, separator_);
    if (!count && (separator_ == ';' ? points_.is_certain() : points_.occurs()))
      count = numbers_.add_decimals(line.text, separator_);
    if (count) {
      if (*count != cols_) throw page_.wrong_width(line, *count, cols_);
      return;
    }
    split(line);
    // A row that is short only of its last values still has their separators.
    if (cells_.size() < cols_ && separator_ != ' ' &&
        std::cmp_greater_equal(std::ranges::count(line.text, separator_) + 1, cols_))
      cells_.resize(cols_);
    if (cells_.size() != cols_) throw page_.wrong_width(line, cells_.size(), cols_);
    for (int col = 0; col < std::ssize(cells_); ++col)
      numbers_.add(read_cell(cells_[col], {row, col}));
  }

  double read_cell(std::string_view text, Cell cell) {
    if (const std::optional<double> number = parse_number(text)) {
      const Line& line = page_.rows[cell.row];
      for (DecimalMark* mark : {&points_, &commas_})
        mark->note(text, line.number, line.column + cell.col);
      return *number;
    }
    const Code code = legend_.code(text.empty() ? " " : text);
    if (!tally_.take(cell, code)) return kWall;
    symbols_.push_back(cell);
    symbol_costs_.push_back(legend_.cost(code));
    return kWall;
  }

  /// Symbols get their costs last, so that no option for a number mistakes them for one.
  Grid to_grid() {
    try {
      Grid grid = costs_to_grid(
          numbers_.view(std::ssize(page_.rows), static_cast<std::int64_t>(cols_)), options_);
      if (!symbols_.empty()) grid.set(symbols_, symbol_costs_);
      return grid;
    } catch (const InputError& error) {
      const std::optional<Cell> cell = error.place().cell;
      throw cell ? error.at(place_of(*cell).line, place_of(*cell).column) : error;
    }
  }

  /// Semicolons go with decimal commas, and other separators with decimal points.
  void check_marks() const {
    if (commas_.occurs() && points_.occurs())
      throw commas_.unclear(" has a comma, but other numbers have points");
    const DecimalMark& unusual = separator_ == ';' ? points_ : commas_;
    if (unusual.occurs() && !unusual.is_certain())
      throw unusual.unclear(" may have a decimal mark or a thousands mark");
  }

  Source source_;
  Page& page_;
  const ReadOptions& options_;
  char separator_;
  Legend legend_;
  Tally tally_;
  bool keeps_blanks_;
  std::vector<std::string_view> cells_;
  std::size_t cols_;
  NumberList numbers_;
  std::vector<Cell> symbols_;  ///< The floor cells that hold no number.
  std::vector<double> symbol_costs_;
  DecimalMark points_{'.'};
  DecimalMark commas_{','};
};

}  // namespace

Map read_numbers(const Source& source, Page& page, const ReadOptions& options) {
  return NumberReader(source, page, options).read();
}

}  // namespace clew
