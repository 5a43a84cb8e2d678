// Maps of symbols, as people type them. docs/formats.md states the rules.

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "io/map_builder.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

/// A line as one code for each cell. An empty cell is a space.
struct Row {
  Row(std::string_view all, const Line& from, int first_column, int columns_a_cell = 1)
      : codes(all),
        trimmed(trim_end(all)),
        inner(trim(all)),
        line(from.number),
        column(first_column),
        step(columns_a_cell) {}

  [[nodiscard]] std::size_t indent() const { return trimmed.size() - inner.size(); }

  std::string_view codes;
  // Both are found once, since looking at a row again brings its part of the file back into memory.
  std::string_view trimmed;
  std::string_view inner;
  int line;
  int column;
  int step;
};

/// Whether every other character, from the second on, is `separator`, and no other is.
bool alternates(std::string_view text, char separator) {
  unsigned char wrong = text.size() % 2 == 0 || text.back() == separator ? 1 : 0;
  if (wrong != 0 || (text.size() > 1 && text[1] != separator)) return false;
  for (std::size_t at = 0; at + 1 < text.size(); at += 2) {
    wrong |= static_cast<int>(text[at] == separator) | static_cast<int>(text[at + 1] != separator);
  }
  return wrong == 0;
}

/// Writes a code for each character, if all that is beyond ASCII in the text is `symbol`.
bool encode_with_one_symbol(std::string_view text, std::string_view symbol, char code,
                            std::string& codes) {
  codes.assign(text);
  codes.append(kWordBits + symbol.size(), '\0');
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    char* out = codes.data();
    std::size_t unexplained = 0;
    for (std::size_t first = 0; first < text.size(); first += kWordBits) {
      const char* const block = &codes[first];
      const Word wide = pack_word(kWordBits, [block](int i) { return (block[i] & 0x80) != 0; });
      Word symbols = wide;
      for (std::size_t at = 0; at < symbol.size(); ++at)
        symbols &= pack_word(
            kWordBits, [from = block + at, byte = symbol[at]](int i) { return from[i] == byte; });
      unexplained += std::popcount(wide) - std::popcount(symbols) * symbol.size();
      std::array<char, kWordBits + 1> coded = {};
      std::transform(block, block + kWordBits, coded.begin(),
                     [code](char c) { return (c & 0x80) != 0 ? code : c; });
      const Word inside = low_bits(text.size() - first);
      out = copy_at_bits((symbols | ~wide) & inside, out, [&](int at) { return coded[at]; });
    }
    codes.resize(unexplained == 0 ? out - codes.data() : 0);
    return unexplained == 0;
  });
}

/// In a table of single symbols, as in plain text, the option "XO" names two of them.
CellKind kind_of_cells(const Page& page, const ReadOptions& options) {
  if (!page.separator) return CellKind::kCharacter;
  bool has_word = false;
  for_each_value(options, [&](const std::string& value, double) {
    if (is_one_symbol(value) || parse_number(value)) return;
    const auto holds_it = [&](const Line& line) {
      return line.text.find(value) != std::string_view::npos;
    };
    has_word |= equal_ignoring_case(value, "true") || equal_ignoring_case(value, "false") ||
                std::ranges::any_of(page.rows, holds_it);
  });
  return has_word ? CellKind::kWord : CellKind::kSymbol;
}

class SymbolReader {
 public:
  SymbolReader(const Source& source, Page& page, const ReadOptions& options)
      : source_(source),
        page_(page),
        legend_(options.costs ? Legend::kCosts : Legend::kText, options,
                kind_of_cells(page, options)) {
    for (char digit = '1'; digit <= '9' && options.costs; ++digit)
      legend_.imply(digit, Meaning::kFloor, digit - '0');
    Pass pass(source_);
    rows_.reserve(page.rows.size());
    for (const Line& line : page.rows) {
      rows_.push_back(encode(line));
      pass.passed(line.text.data());
    }
  }

  Map read() {
    const std::string floor = visible_floor();
    const auto has = [](const Row& row, char code) {
      return row.codes.find(code) != std::string_view::npos;
    };
    const auto shows_floor = [&](const Row& row) {
      return std::ranges::any_of(floor, [&](char code) { return has(row, code); });
    };
    const auto has_blank = [&](const Row& row) { return !row.inner.empty() && has(row, ' '); };
    const bool floor_is_blank =
        legend_.is_from_options(' ') ||
        (legend_.meaning(' ') == Meaning::kFloor && !any_row(shows_floor) && any_row(has_blank));
    pads_rows_ = floor_is_blank && (legend_.is_from_options(' ') || !page_.is_list) &&
                 legend_.meaning(' ') == Meaning::kFloor;
    if (!page_.is_list) floor_is_blank ? settle_blank_floor() : settle_visible_floor();
    // Among numbers, a blank is more likely a missing value than floor.
    if (!floor_is_blank && std::ranges::any_of(floor, is_digit)) legend_.forget(' ');
    Map map = build();
    if (floor_is_blank && legend_.meaning(' ') == Meaning::kFloor) note_blank_floor(map);
    map.layout =
        page_.layout() +
        (floor_is_blank ? ", with blanks as " + std::string(map.blank_floor ? "floor" : "wall")
                        : "");
    return map;
  }

 private:
  std::string_view every_other(std::string_view text) {
    std::string& codes = arena_.emplace_back((text.size() + 1) / 2, ' ');
    char* const out = codes.data();
    for (std::size_t at = 0; at < text.size() / 2; ++at)
      out[at] = static_cast<char>(load<std::uint16_t>(&text[2 * at]));
    if (!text.empty()) codes.back() = text.back();
    return codes;
  }

  /// The usual line beyond ASCII has just one such symbol, its wall, and needs no branches.
  bool encode_one_wide_symbol(std::string_view text, std::string& codes) {
    std::string_view rest = text;
    std::string_view symbol;
    while (!rest.empty() && symbol.size() < 2) symbol = take_symbol(rest);
    return symbol.size() > 1 && (symbol[0] & 0x80) != 0 && symbol != "…" && symbol != "\u00A0" &&
           encode_with_one_symbol(text, symbol, static_cast<char>(legend_.code(symbol)), codes);
  }

  Row encode_cells(const Line& line, char separator) {
    const std::string_view text = separator == ' ' ? trim(line.text) : line.text;
    if (line.is_ascii && alternates(text, separator)) {
      if (separator != ' ') return {every_other(text), line, line.column};
      return {every_other(text), line,
              line.column + static_cast<int>(text.data() - line.text.data()), 2};
    }
    std::string& codes = arena_.emplace_back();
    split_cells(text, separator, cells_);
    for (const std::string_view cell : cells_)
      codes += cell.empty() ? ' ' : static_cast<char>(legend_.code(cell));
    return {codes, line, line.column};
  }

  Row encode(const Line& line) {
    if (page_.separator) return encode_cells(line, *page_.separator);
    if (line.is_ascii) return {line.text, line, line.column};
    std::string& codes = arena_.emplace_back();
    if (encode_one_wide_symbol(line.text, codes)) return {codes, line, line.column};
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view symbol = take_symbol(rest);
      if (symbol == "…" || symbol == "\u00A0") {
        codes += symbol == "…" ? "..." : " ";
      } else {
        codes += static_cast<char>(legend_.code(symbol));
      }
    }
    return {codes, line, line.column};
  }

  template <class Test>
  [[nodiscard]] bool any_row(Test test) const {
    Pass pass(source_);
    return std::ranges::any_of(rows_, [&](const Row& row) {
      pass.passed(row.codes.data());
      return test(row);
    });
  }

  [[nodiscard]] std::string visible_floor() const {
    std::string codes;
    for (unsigned code = 0; code < 256; ++code) {
      if (code != ' ' && legend_.meaning(static_cast<Code>(code)) == Meaning::kFloor)
        codes += static_cast<char>(code);
    }
    return codes;
  }

  /// Whether all rows that show something agree in a measure.
  template <class Measure>
  [[nodiscard]] std::optional<std::size_t> common(Measure measure) const {
    std::optional<std::size_t> value;
    for (const Row& row : rows_) {
      if (row.inner.empty()) continue;
      if (value.value_or(measure(row)) != measure(row)) return std::nullopt;
      value = measure(row);
    }
    return value;
  }

  [[nodiscard]] std::optional<std::size_t> rectangle_width() const {
    return common([](const Row& row) { return row.codes.size(); });
  }

  /// Drops the blank rows for which `is_dropped` holds, and reports those that had separators.
  template <class Test>
  void drop_blank_rows(Test is_dropped) {
    std::erase_if(rows_, [&](const Row& row) {
      if (!row.inner.empty() || !is_dropped(row)) return false;
      if (page_.separator && row.codes.size() > 1)
        page_.skipped.push_back({row.line, "(a row of empty cells)"});
      return true;
    });
  }

  /// Beside a visible floor, the spaces around a row are cells only if it takes them to make a
  /// rectangle. A line of spaces is a row if it is as long as the others.
  void settle_visible_floor() {
    const auto width = rectangle_width();
    const auto inner = common([](const Row& row) { return row.inner.size(); });
    const bool is_aligned = inner && common([](const Row& row) { return row.indent(); });
    const bool needs_spaces = width && !is_aligned;
    const bool is_complete =
        page_.size && page_.size->rows == std::ranges::count_if(rows_, [](const Row& row) {
                        return !row.inner.empty();
                      });
    drop_blank_rows([&](const Row& row) {
      return page_.separator || is_complete || row.codes.size() != (width ? width : inner);
    });
    for (Row& row : rows_) {
      if (needs_spaces) break;
      if (row.inner.empty()) row.inner = row.trimmed = row.codes.substr(0, inner.value_or(0));
      row.column += inner ? static_cast<int>(row.indent()) * row.step : 0;
      row.codes = inner ? row.inner : row.trimmed;
    }
  }

  /// Rows of blank floor may have lost their trailing spaces, or gained some.
  void settle_blank_floor() {
    std::size_t widest = 0;
    for (const Row& row : rows_) widest = std::max(widest, row.trimmed.size());
    width_ = page_.size ? page_.size->cols : rectangle_width().value_or(widest);
    const auto is_row = [&](const Row& row) {
      return !row.inner.empty() || row.codes.size() == width_;
    };
    auto first = std::ranges::find_if(rows_, is_row);
    auto last = std::max(std::find_if(rows_.rbegin(), rows_.rend(), is_row).base(), first);
    if (page_.size && last - first < page_.size->rows && page_.size->rows >= last - rows_.begin() &&
        page_.size->rows <= std::ssize(rows_)) {
      first = rows_.begin();
      last = first + page_.size->rows;
    }
    rows_.erase(last, rows_.end());
    rows_.erase(rows_.begin(), first);
    if (page_.size) {
      if (std::ssize(rows_) != page_.size->rows) drop_blank_rows(std::not_fn(is_row));
      return;
    }
    const auto empty = std::ranges::find_if_not(rows_, is_row);
    if (empty == rows_.end() || legend_.is_from_options(' ')) return;
    throw fault(Cause::kUnclearLine, "this empty line may be a row of floor")
        .at(empty->line)
        .hint({"floor", std::vector<std::string>{" "}}, "if it is")
        .hint(skip_line(empty->line));
  }

  [[nodiscard]] std::size_t width() const {
    if (page_.size) return page_.size->cols;
    if (pads_rows_ && width_) return *width_;
    std::vector<std::size_t> widths;
    for (const Row& row : std::span(rows_).first(std::min<std::size_t>(rows_.size(), 3)))
      widths.push_back(row.codes.size());
    return pads_rows_ ? std::ranges::max(rows_, {}, [](const Row& row) { return row.codes.size(); })
                            .codes.size()
                      : usual_width(widths);
  }

  Map build() {
    if (rows_.empty()) throw fault(Cause::kWrongSize, "there is no map: the input is empty");
    const std::size_t cols = width();
    MapBuilder builder(std::ssize(rows_), static_cast<std::int64_t>(cols), legend_, [&](Cell cell) {
      const Row& row = rows_[cell.row];
      return Place{.line = row.line, .column = row.column + cell.col * row.step};
    });
    Pass pass(source_);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const Row& row = rows_[i];
      const std::string_view codes = pads_rows_ ? row.trimmed : row.codes;
      if (codes.size() > cols || (codes.size() < cols && !pads_rows_)) {
        const InputError error =
            page_.wrong_width({codes, row.line, row.column}, codes.size(), cols);
        const auto is_unknown = [&](char code) {
          return legend_.meaning(static_cast<Code>(code)) == Meaning::kUnknown;
        };
        const bool could_pad = !page_.separator && !is_digit(codes.empty() ? '#' : codes[0]) &&
                               std::ranges::none_of(codes, is_unknown);
        throw could_pad && !page_.size
            ? error.hint({"floor", std::vector<std::string>{" "}}, "if short rows end in floor")
            : error;
      }
      builder.add_row(static_cast<int>(i), codes);
      pass.passed(codes.data());
    }
    page_.check_rows(std::ssize(rows_));
    return std::move(builder).finish();
  }

  Source source_;
  Page& page_;
  Legend legend_;
  Arena arena_;
  std::vector<std::string_view> cells_;
  std::vector<Row> rows_;
  std::optional<std::size_t> width_;
  bool pads_rows_ = false;
};

}  // namespace

Map read_symbols(const Source& source, Page& page, const ReadOptions& options) {
  return SymbolReader(source, page, options).read();
}

}  // namespace clew
