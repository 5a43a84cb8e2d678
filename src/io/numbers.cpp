// Tables of costs, as spreadsheets and programs save them.

#include <cmath>

#include "base/stack.hpp"
#include "base/text.hpp"
#include "grid/array_rows.hpp"
#include "grid/terrain.hpp"
#include "io/page.hpp"
#include "io/quoted_list.hpp"
#include "io/readers.hpp"
#include "io/whole_numbers.hpp"

namespace clew {
namespace {

/// Whether a number such as 1,234 would also make sense with its mark between thousands.
bool could_be_thousands(std::string_view cell, char mark) {
  const std::size_t at = cell.find(mark);
  return at >= 1 && at <= 3 && cell.size() == at + 4 && cell[0] != '0' &&
         std::ranges::all_of(cell.substr(at + 1), is_digit);
}

class NumberReader {
 public:
  NumberReader(const Source& source, const ReadOptions& options)
      : source_(source), options_(options), legend_({"#%@X█", "", "AS", "BEGF"}, options, true) {}

  Map read() {
    std::optional<List> list = find_list(source_.bytes, options_, arena_);
    const auto is_known = [&](std::string_view symbol) {
      return is_digit(symbol[0]) || legend_.knows(symbol) || parse<double>(symbol);
    };
    Page page =
        list ? Page(std::move(list->rows))
             : Page(
                   split_lines(source_),
                   [&](std::string_view line) { return looks_like_prose(line, is_known); },
                   [&](const Line& line, const SizeLine& stated, std::span<const Line> below) {
                     return is_row_of_two(line, stated, below);
                   });
    separator_ = list ? '\t' : find_separator(page.samples(), "").value_or(' ');
    const std::size_t cols = count_cells(page.body()[0]);
    page.extend([&](const Line& line) { return count_cells(line) == cols; });

    expected_cells_ = std::min(page.body().size() * cols, source_.bytes.size()) + 16 * cols;
    whole_.extend(expected_cells_);
    const std::optional<SizeLine> size = page.size_line();
    std::int64_t rows = 0;
    Pass pass(source_);
    for (const Line& line : page.body()) {
      if (is_empty_row(line.text, separator_)) continue;
      check_shape(++rows, static_cast<std::int64_t>(cols));
      const std::size_t count = read_row(line, static_cast<int>(rows - 1));
      if (size) size->check_cols(count, line.number);
      if (count != cols)
        refuse(place(line.number, static_cast<std::int64_t>(std::min(count, cols)) + 1),
               ": this row has ", count, " cells, but the first has ", cols);
      pass.passed(line.text.data());
    }
    if (size) size->check_rows(rows);
    check_marks();
    if (cols == 1) check_single_column(page.body());
    return {.grid = costs_to_grid(all_costs(rows, static_cast<std::int64_t>(cols)), options_),
            .layout = "costs separated by " + separator_name(separator_),
            .skipped = list ? std::move(list->skipped) : page.skipped(),
            .starts = std::move(starts_),
            .goals = std::move(goals_)};
  }

 private:
  bool is_row_of_two(const Line& line, const SizeLine& size, std::span<const Line> below) {
    if (below.empty()) return true;
    separator_ = find_separator({&below[0].text, 1}, "").value_or(' ');
    if (count_cells(line) == 2 && count_cells(below[0]) != 2 &&
        std::cmp_not_equal(count_cells(below[0]), size.cols))
      return separator_ != ' ';
    if (count_cells(line) != 2 || count_cells(below[0]) != 2) return false;
    if (separator_ == ' ' && size.cols == 2 && size.rows == std::ssize(below)) {
      refuse(place(line.number, 1),
             ": this may be a size line or a row of costs; remove it, or separate the cells with "
             "commas");
    }
    return true;
  }

  /// Spreadsheets pad rows with empty cells, which do not count.
  void split(const Line& line) {
    split_cells(line.text, separator_, cells_);
    while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
  }

  std::size_t count_cells(const Line& line) {
    split(line);
    return cells_.size();
  }

  /// A row of nothing but numbers and separators, once points are known to be decimal marks.
  std::optional<std::size_t> read_plain_decimals(std::string_view text) {
    if (separator_ == ';' ? !points_.is_decimal : points_.first.empty()) return std::nullopt;
    double* const first = costs_.extend(room_for_numbers(text));
    double* next = first;
    for (const char* at = text.begin();;) {
      const auto [end, error] = std::from_chars(at, text.end(), *next++);
      if (error != std::errc{} || (end != text.end() && *end != separator_)) return std::nullopt;
      if (end == text.end()) break;
      at = end + 1;
    }
    costs_.commit(next);
    return next - first;
  }

  void widen_whole_rows() {
    if (costs_.empty()) costs_.extend(expected_cells_);
    costs_.commit(std::ranges::copy(whole_.span(), costs_.extend(whole_.size())).out);
    whole_.clear();
  }

  ArrayView all_costs(std::int64_t rows, std::int64_t cols) {
    if (costs_.empty()) return view(whole_.span().data(), rows, cols);
    widen_whole_rows();
    return view(costs_.span().data(), rows, cols);
  }

  std::size_t read_row(const Line& line, int row) {
    std::int32_t* const next = whole_.extend(room_for_numbers(line.text));
    if (const auto count = parse_whole_numbers(line.text, separator_, next)) {
      whole_.commit(next + *count);
      return *count;
    }
    widen_whole_rows();
    if (const std::optional<std::size_t> count = read_plain_decimals(line.text)) return *count;
    split(line);
    for (int col = 0; col < std::ssize(cells_); ++col)
      costs_.push(read_cell(cells_[col], line.number, {row, col}));
    return cells_.size();
  }

  double read_cell(std::string_view text, int line, Cell cell) {
    const auto here = [&] { return place(line, cell.col + 1); };
    if (text.empty()) refuse(here(), ": the cell is empty; write inf for a wall");
    if (text.size() > 1) skip(text, "+");
    if (const std::optional<double> number = parse<double>(text)) {
      if (text.find('.') != std::string_view::npos) note_mark(points_, text, '.', here);
      return *number;
    }
    std::string with_point(text);
    std::ranges::replace(with_point, ',', '.');
    if (const std::optional<double> number = parse<double>(with_point)) {
      note_mark(commas_, text, ',', here);
      return *number;
    }
    const Code code = legend_.code(text);
    const Meaning meaning = legend_.meaning(code);
    if (meaning == Meaning::kUnknown)
      refuse(here(), ": ", quote(text), " is not a number; write inf for a wall, or say --wall ",
             quote(text));
    std::vector<Marker>& markers = meaning == Meaning::kStart ? starts_ : goals_;
    if ((meaning == Meaning::kStart || meaning == Meaning::kGoal) && markers.size() < 2)
      markers.push_back({cell, message(quote(text), " at ", here())});
    return meaning == Meaning::kSolid ? kWall : legend_.cost(code);
  }

  /// Where a point or a comma was first seen in a number, and whether it must be a decimal mark.
  struct Mark {
    std::string first;
    bool is_decimal = false;
  };

  template <class Here>
  static void note_mark(Mark& mark, std::string_view text, char which, Here here) {
    if (mark.first.empty()) mark.first = message(here(), ": ", quote(text));
    mark.is_decimal = mark.is_decimal || !could_be_thousands(text, which);
  }

  /// Semicolons go with decimal commas, and other separators with decimal points.
  void check_marks() const {
    if (!commas_.first.empty() && !points_.first.empty()) {
      refuse(commas_.first, " has a comma, but at ", points_.first,
             " has a point; save the numbers without thousands marks");
    }
    const Mark& unusual = separator_ == ';' ? points_ : commas_;
    if (!unusual.first.empty() && !unusual.is_decimal) {
      refuse(unusual.first,
             " may have a decimal mark or a thousands mark; save the numbers without thousands "
             "marks, or with more decimals");
    }
  }

  static void check_single_column(std::span<const Line> body) {
    const std::size_t length = trim(body[0].text).size();
    const auto could_be_digits = [&](const Line& line) {
      return trim(line.text).size() == length && std::ranges::all_of(trim(line.text), is_digit);
    };
    if (length < 2 || !std::ranges::all_of(body, could_be_digits)) return;
    refuse(place(body[0].number, 1),
           ": each line may be one number or a digit a cell; end the lines with a comma, or put "
           "separators between the digits");
  }

  Source source_;
  const ReadOptions& options_;
  Legend legend_;
  Arena arena_;
  char separator_ = ' ';
  std::vector<std::string_view> cells_;
  std::size_t expected_cells_ = 0;
  Stack<double> costs_;
  Stack<std::int32_t> whole_;  ///< The rows after those, which are cheaper to keep as they are.
  std::vector<Marker> starts_;
  std::vector<Marker> goals_;
  Mark points_;
  Mark commas_;
};

}  // namespace

Map read_numbers(const Source& source, const ReadOptions& options) {
  return NumberReader(source, options).read();
}

Grid costs_to_grid(const ArrayView& costs, const ReadOptions& options) {
  std::optional<Grid> mask;
  if (const std::optional<double> wall = parse<double>(options.wall)) {
    BitPlane floor(costs.rows, costs.cols);
    with_element_type(costs.element, [&]<class T>(T) {
      ArrayRows<T> rows(costs);
      for (int row = 0; row < floor.rows(); ++row) {
        pack_row(floor.words(row), floor.cols(), [&, values = rows[row]](auto col) {
          const auto value = static_cast<double>(values[col]);
          const double named = std::is_same_v<T, float> ? static_cast<float>(*wall) : *wall;
          return std::isnan(named) ? !std::isnan(value) : value != named;
        });
      }
    });
    mask.emplace(std::make_shared<Terrain>(std::move(floor)));
  }
  try {
    return Grid::from_costs(costs, mask);
  } catch (const std::invalid_argument& error) {
    refuse(error.what(), " (--wall VALUE makes every cell of that value a wall)");
  }
}

}  // namespace clew
