// Maps of symbols, as people type them. docs/formats.md states the rules.

#include "base/text.hpp"

#include "io/map_builder.hpp"
#include "io/page.hpp"
#include "io/quoted_list.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

/// A line as one code for each cell. An empty cell is a space.
struct Row {
  Row(std::string_view all, int line_number, int first_column)
      : codes(all),
        trimmed(trim_end(all)),
        inner(trim(all)),
        line(line_number),
        column(first_column) {}

  std::string_view codes;
  // Both are found once, since looking at a row again brings its part of the file back into memory.
  std::string_view trimmed;
  std::string_view inner;
  int line;
  int column;
};

bool is_truth_value(std::string_view word) {
  return equal_ignoring_case(word, "true") || equal_ignoring_case(word, "false");
}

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
      const Word inside =
          text.size() - first < kWordBits ? low_bits(text.size() - first) : ~Word{0};
      out = copy_at_bits((symbols | ~wide) & inside, out, [&](int at) { return coded[at]; });
    }
    codes.resize(unexplained == 0 ? out - codes.data() : 0);
    return unexplained == 0;
  });
}

class TextReader {
 public:
  TextReader(const Source& source, const ReadOptions& options)
      : source_(source), options_(options), legend_(Legend::kText, options) {}

  Map read() {
    if (std::optional<List> list = find_list(source_.bytes, options_, arena_))
      return read_list(std::move(*list));
    const auto is_known = [&](std::string_view symbol) {
      return legend_.knows(symbol) || is_truth_value(symbol) || symbol == "…";
    };
    Page page(
        split_lines(source_),
        [&](std::string_view line) { return looks_like_prose(line, is_known); },
        [&](const Line& line, const SizeLine& size, std::span<const Line> below) {
          return is_row_of_digits(line, size, below);
        });
    choose_separator(page.samples());
    arrange(page);
    const std::size_t cols = width(page.size_line());
    if (page.extend([&](const Line& line) { return has_width(line, cols); })) arrange(page);
    if (spaces_are_floor_ && page.extend_to_size()) arrange(page);
    settle_empty_rows(page.size_line(), cols);
    Map map = build(page.size_line());
    map.skipped = page.skipped();
    return map;
  }

  Map read_list(List list) {
    if (list.is_nested) separator_ = '\t';
    check_for_long_cells({&list.rows[0].text, 1});
    for (const Line& line : list.rows) rows_.push_back(encode(line));
    // Quotes keep trailing spaces, so no row is short by accident.
    spaces_are_floor_ = legend_.is_from_options(' ') && legend_.meaning(' ') == Meaning::kFloor;
    Map map = build(std::nullopt);
    map.layout = "a list of rows";
    map.skipped = std::move(list.skipped);
    return map;
  }

 private:
  bool is_row_of_digits(const Line& line, const SizeLine& size, std::span<const Line> below) {
    const auto could_be_cell = [&](std::int64_t number) {
      return number <= 1 || legend_.knows(message(number));
    };
    if (!could_be_cell(size.rows) || !could_be_cell(size.cols)) return false;
    return below.empty() || trim(below[0].text).size() == trim(line.text).size();
  }

  void choose_separator(std::span<const std::string_view> samples) {
    separator_ = find_separator(samples, options_.wall + options_.floor);
    // Numbers with points, as NumPy saves a mask, are too long to alternate with their spaces.
    std::string_view first = samples.empty() ? "" : samples[0];
    const std::string_view word = take_word(first);
    if (!separator_ && word.size() > 1 && is_digit(word[0]) && word[1] == '.' &&
        parse<double>(word) && !trim(first).empty())
      separator_ = ' ';
    check_for_long_cells(samples);
  }

  void check_for_long_cells(std::span<const std::string_view> samples) {
    for (const std::string_view sample : separator_ ? samples : samples.first(0)) {
      split_cells(sample, separator_.value_or(' '), cells_);
      if (std::ranges::none_of(cells_, [](std::string_view cell) {
            return !cell.empty() && character_size(cell) < cell.size();
          }))
        continue;
      legend_ = Legend(Legend::kText, options_, true);
      return;
    }
  }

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
    const std::string_view rest(std::ranges::find_if(text, [](char c) { return (c & 0x80) != 0; }),
                                text.end());
    const std::string_view symbol = rest.substr(0, character_size(rest));
    return symbol.size() > 1 && symbol != "…" && symbol != "\u00A0" &&
           encode_with_one_symbol(text, symbol, static_cast<char>(legend_.code(symbol)), codes);
  }

  Row encode(const Line& line) {
    if (!separator_ && line.is_ascii) return {line.text, line.number, line.column};
    if (separator_ && line.is_ascii && alternates(line.text, *separator_))
      return {every_other(line.text), line.number, 1};
    std::string& codes = arena_.emplace_back();
    if (separator_) {
      split_cells(line.text, *separator_, cells_);
      for (const std::string_view cell : cells_)
        codes += cell.empty() ? ' ' : static_cast<char>(legend_.code(cell));
      return {codes, line.number, 1};
    }
    if (encode_one_wide_symbol(line.text, codes)) return {codes, line.number, line.column};
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view character = rest.substr(0, character_size(rest));
      rest.remove_prefix(character.size());
      if (character == "…" || character == "\u00A0") {
        codes += character == "…" ? "..." : " ";
      } else {
        codes += static_cast<char>(legend_.code(character));
      }
    }
    return {codes, line.number, line.column};
  }

  template <class Test>
  [[nodiscard]] bool any_row(Test test) const {
    Pass pass(source_);
    return std::ranges::any_of(rows_, [&](const Row& row) {
      pass.passed(row.codes.data());
      return test(row);
    });
  }

  [[nodiscard]] bool has_visible_floor() const {
    std::string visible;
    for (unsigned code = 0; code < 256; ++code) {
      if (code != ' ' && legend_.meaning(static_cast<Code>(code)) == Meaning::kFloor)
        visible += static_cast<char>(code);
    }
    return any_row([&](const Row& row) {
      return std::ranges::any_of(
          visible, [&](char code) { return row.codes.find(code) != std::string_view::npos; });
    });
  }

  /// Makes the rows, and settles what their spaces are: floor, separators, or just around them.
  void arrange(const Page& page) {
    rows_.clear();
    Pass pass(source_);
    for (const Line& line : page.body()) {
      rows_.push_back(encode(line));
      pass.passed(line.text.data());
    }
    const bool is_named = legend_.is_from_options(' ');
    is_spaced_ = false;
    spaces_are_floor_ = is_named && legend_.meaning(' ') == Meaning::kFloor;
    if (is_named) return;
    if (!has_visible_floor()) {
      spaces_are_floor_ = any_row([](const Row& row) {
        return !row.trimmed.empty() && row.codes.find(' ') != std::string_view::npos;
      });
      return;
    }

    std::erase_if(rows_, [](const Row& row) { return row.trimmed.empty(); });
    is_spaced_ =
        !separator_ && !any_row([](const Row& row) { return !alternates(row.inner, ' '); });
    // Beside a visible floor, outer spaces are cells only in a rectangle that has inner ones too.
    const std::size_t width = rows_[0].inner.size();
    const bool is_ragged =
        std::ranges::any_of(rows_, [&](const Row& row) { return row.inner.size() != width; });
    if (is_ragged && !is_spaced_ &&
        !any_row([&](const Row& row) { return row.codes.size() != rows_[0].codes.size(); }) &&
        any_row([](const Row& row) { return row.inner.find(' ') != std::string_view::npos; })) {
      return;
    }
    Pass narrowing(source_);
    for (Row& row : rows_) {
      const std::string_view cells = is_ragged && !is_spaced_ ? row.trimmed : row.inner;
      if (!is_spaced_ && cells.size() == row.codes.size()) continue;
      row = {is_spaced_ ? every_other(cells) : cells, row.line,
             row.column + static_cast<int>(cells.data() - row.codes.data())};
      narrowing.passed(cells.data());
    }
  }

  /// Rows of space floor may have lost their trailing spaces, or gained some.
  [[nodiscard]] std::size_t width(const std::optional<SizeLine>& size) const {
    if (size) return size->cols;
    std::size_t widest = 0;
    bool is_rectangle = true;
    for (const Row& row : rows_) is_rectangle &= row.codes.size() == rows_[0].codes.size();
    if (is_rectangle || !spaces_are_floor_) return rows_[0].codes.size();
    for (const Row& row : rows_) widest = std::max(widest, row.trimmed.size());
    return widest;
  }

  bool has_width(const Line& line, std::size_t cols) {
    if (line.text.empty()) return false;
    const Row row = encode(line);
    if (row.trimmed.empty()) return spaces_are_floor_ && row.codes.size() == cols;
    return is_spaced_ ? row.inner.size() == 2 * cols - 1 : row.trimmed.size() == cols;
  }

  void settle_empty_rows(const std::optional<SizeLine>& size, std::size_t cols) {
    if (size && std::cmp_equal(rows_.size(), size->rows)) return;
    const auto is_empty = [&](const Row& row) {
      return row.trimmed.empty() && row.codes.size() != cols;
    };
    if (!size && spaces_are_floor_) {
      const auto empty = std::ranges::find_if(rows_, is_empty);
      if (empty == rows_.end() || legend_.is_from_options(' ')) return;
      refuse(place(empty->line, 1),
             ": this empty line may be a row of floor; remove it, or say --floor ' ' to keep it");
    }
    std::erase_if(rows_, is_empty);
  }

  Map build(const std::optional<SizeLine>& size) {
    const std::size_t cols = width(size);
    MapBuilder builder(std::ssize(rows_), static_cast<std::int64_t>(cols), legend_, [&](Cell cell) {
      return place(rows_[cell.row].line, rows_[cell.row].column + cell.col * (is_spaced_ ? 2 : 1));
    });
    Pass pass(source_);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const Row& row = rows_[i];
      const std::string_view codes = spaces_are_floor_ ? row.trimmed : row.codes;
      // An unknown symbol says more than the wrong length that it causes, so it goes first.
      builder.add_row(static_cast<int>(i), codes.substr(0, cols));
      if (codes.size() > cols || (codes.size() < cols && !spaces_are_floor_))
        refuse_length(row, size, cols);
      pass.passed(codes.data());
    }
    if (size) size->check_rows(rows_.size());
    Map map = std::move(builder).finish();
    map.layout = describe_layout(size.has_value());
    return map;
  }

  [[noreturn]] void refuse_length(const Row& row, const std::optional<SizeLine>& size,
                                  std::size_t cols) const {
    if (size) size->check_cols(row.codes.size(), row.line);
    refuse(
        place(row.line, static_cast<std::int64_t>(std::min(row.codes.size(), cols)) + row.column),
        ": this row has ", row.codes.size(), " cells, but the row on line ", rows_[0].line, " has ",
        cols, "; if short rows end in floor, say --floor ' '");
  }

  [[nodiscard]] std::string describe_layout(bool has_size_line) const {
    return message(has_size_line ? "a size line, then " : "",
                   separator_   ? "cells separated by " + separator_name(*separator_)
                   : is_spaced_ ? "cells separated by spaces"
                                : "a character a cell",
                   spaces_are_floor_ ? ", with blanks as floor" : "");
  }

  Source source_;
  const ReadOptions& options_;
  Legend legend_;
  Arena arena_;
  std::vector<std::string_view> cells_;
  std::vector<Row> rows_;
  std::optional<char> separator_;
  bool is_spaced_ = false;
  bool spaces_are_floor_ = false;
};

}  // namespace

Map read_text(const Source& source, const ReadOptions& options) {
  return TextReader(source, options).read();
}

Map read_rows(std::span<const std::string> rows, const ReadOptions& options) {
  if (rows.empty()) refuse("there is no map: the list of rows is empty");
  List list;
  for (const std::string& row : rows)
    list.rows.push_back({row, static_cast<int>(list.rows.size() + 1), 1, is_ascii(row)});
  Map map = TextReader({}, options).read_list(std::move(list));
  map.format = "text";
  return map;
}

}  // namespace clew
