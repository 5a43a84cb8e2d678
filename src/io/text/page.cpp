// Finds the map in a text file, and how it parts its cells. docs/formats.md states the rules.

#include "io/text/page.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "io/legend.hpp"
#include "io/text/quoted_list.hpp"

namespace clew {
namespace {

constexpr std::size_t kSampleLines = 8;
constexpr std::size_t kSampleBytes = 400;

/// The beginning of a line, without half a cell at its end.
std::string_view sample_of(const Line& line) {
  if (line.text.size() <= kSampleBytes) return line.text;
  const std::size_t gap = line.text.find_last_of(" \t", kSampleBytes);
  return line.text.substr(
      0, gap == std::string_view::npos || gap < kSampleBytes / 2 ? kSampleBytes : gap);
}

bool is_made_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

std::optional<SizeLine> as_size_line(const Line& line) {
  if (line.text.size() > kSampleBytes) return std::nullopt;
  const auto cells = filled_cells(line.text, find_separator({&line.text, 1}).value_or(' '));
  const auto is_size = [](std::string_view cell) {
    return !cell.empty() && std::ranges::all_of(cell, is_digit);
  };
  const auto size = [](std::string_view cell) {
    return parse<std::int64_t>(cell).value_or(INT64_MAX);
  };
  const auto words = cells.size() == 1 ? filled_cells(cells[0], ' ') : cells;
  if (words.size() != 2 || !std::ranges::all_of(words, is_size)) return std::nullopt;
  return SizeLine{size(words[0]), size(words[1]), line.number};
}

class PageReader {
 public:
  PageReader(const Source& source, const ReadOptions& options)
      : source_(source), options_(options), vocabulary_(options) {}

  Page read(Arena& arena) && {
    lines_ = split_lines(source_, options_.skip_lines, page_.skipped);
    if (!read_list(lines_, vocabulary_, arena, page_)) read_lines();
    if (page_.separator) remove_labels(page_, options_, vocabulary_);
    return std::move(page_);
  }

 private:
  void read_lines() {
    last_ = lines_.size();
    while (last_ > 0 && is_aside(last_ - 1)) --last_;
    first_ = next_cells(0);
    take_size_line();
    if (first_ >=
        last_) {  // Nothing looks like cells, so the reader is to name what it does not know.
      first_ = top_;
      last_ = lines_.size();
    }
    for (std::size_t at = first_; at < last_ && sampled_.size() < kSampleLines; ++at) {
      if (!is_empty_row(lines_[at].text)) sampled_.push_back(lines_[at]);
    }
    if (sampled_.empty()) {
      page_.check_rows(0);
      throw fault(Cause::kWrongSize, "there is no map: the input is empty");
    }
    page_.separator = choose_separator();
    skip_titles();
    if (page_.separator == '|') unframe_rows();
  }

  [[nodiscard]] bool is_fence(const Line& line) const {
    return line.text.substr(0, kSampleBytes).find("```") <= line.text.find_first_not_of(' ') &&
           line.text.size() > 2 && vocabulary_.named_symbols().find('`') == std::string::npos;
  }

  /// Whether a line is empty, words, their underline or a Markdown code fence.
  [[nodiscard]] bool is_aside(std::size_t at) const {
    const std::string_view text = sample_of(lines_[at]);
    return is_empty_row(lines_[at].text) || is_fence(lines_[at]) || vocabulary_.is_prose(text) ||
           (is_made_of(trim(text), "=") && !vocabulary_.is_value("="));
  }

  [[nodiscard]] std::size_t next_cells(std::size_t at) const {
    while (at < last_ && is_aside(at)) ++at;
    return at;
  }

  /// Two numbers are the size, unless the rows have two cells as well.
  void take_size_line() {
    const std::size_t below = next_cells(first_ + 1);
    const auto size =
        first_ < last_ && !options_.header ? as_size_line(lines_[first_]) : std::nullopt;
    if (!size || below >= last_) return;
    const std::string_view text = lines_[first_].text;
    const char separator = find_separator({&text, 1}).value_or(' ');
    const auto could_be_cell = [&](std::int64_t number) {
      return options_.costs || number <= 1 || number == 255 ||
             vocabulary_.named_symbols().find(message(number)) != std::string::npos;
    };
    const std::size_t width = filled_cells(lines_[below].text, separator).size();
    const bool is_header = size->rows == 0 && size->cols == 1;  // As pandas prints two columns.
    const bool could_be_row =
        separator != ' ' || (could_be_cell(size->rows) && could_be_cell(size->cols));
    if (is_header || (width == 2 && could_be_row)) {
      if (!options_.costs || separator != ' ' || size->cols != 2 ||
          std::cmp_not_equal(size->rows, last_ - below))
        return;
      throw fault(Cause::kUnclearLine, "this may be a size line or a row of costs")
          .at(size->number)
          .hint({"header", false}, "if it is a row")
          .hint(skip_line(size->number));
    }
    check_shape(size->rows, size->cols);
    page_.size = size;
    top_ = first_ + 1;
    first_ = below;
  }

  std::optional<char> choose_separator() {
    if (options_.format == "text") return std::nullopt;
    std::vector<std::string_view> samples(sampled_.size());
    std::ranges::transform(sampled_, samples.begin(), sample_of);
    if (is_markdown_table()) return '|';
    if (const auto separator = find_separator(samples, vocabulary_.named_symbols()))
      return separator;
    if (!options_.format.empty()) return ' ';
    const bool is_table = options_.costs ? !is_block_of_digits(samples) : is_spaced(samples);
    return is_table ? std::optional(' ') : std::nullopt;
  }

  static bool is_framed(std::string_view text) {
    text = trim(text);
    return text.size() > 2 && text.front() == '|' && text.back() == '|';
  }

  static bool is_markdown_rule(std::string_view text) {
    return is_framed(text) && is_made_of(text, "|-: ") && text.find("--") != std::string_view::npos;
  }

  /// Bars between the cells and at both ends, with the rule under a header or else no cell empty.
  [[nodiscard]] bool is_markdown_table() const {
    const auto bars = std::ranges::count(sample_of(sampled_[0]), '|');
    const auto is_row = [&](const Line& line) {
      return is_framed(line.text) &&
             std::ranges::count(line.text, '|') == std::ranges::count(sampled_[0].text, '|');
    };
    if (bars < 3 || !std::ranges::all_of(sampled_, is_row)) return false;
    const auto is_full = [&](const Line& line) {
      const auto cells = filled_cells(trim(line.text).substr(1), '|');
      return std::ssize(cells) + 1 >= bars &&
             std::ranges::all_of(cells,
                                 [&](std::string_view cell) { return vocabulary_.is_value(cell); });
    };
    return std::ranges::all_of(sampled_, is_full) ||
           std::ranges::any_of(std::span(sampled_).first(std::min<std::size_t>(sampled_.size(), 2)),
                               [](const Line& line) {
                                 return is_markdown_rule(line.text) &&
                                        std::ranges::count(
                                            filled_cells(trim(line.text).substr(1), '|'), "") == 0;
                               });
  }

  /// One long number on each line is far rarer than a digit a cell.
  [[nodiscard]] bool is_block_of_digits(std::span<const std::string_view> samples) const {
    const auto is_digits = [&](std::string_view text) {
      text = trim(text);
      if (text.find_first_of(" \t") != std::string_view::npos) return false;
      return std::ranges::all_of(text, is_digit) || !vocabulary_.is_value(text);
    };
    const auto is_as_long = [&](std::string_view text) {
      return trim(text).size() == trim(samples[0]).size();
    };
    return trim(samples[0]).size() > 1 && std::ranges::all_of(samples, is_digits) &&
           2 * std::ranges::count_if(samples, is_as_long) > std::ssize(samples);
  }

  /// Spaces part the cells if all between them are single values, and they are not the only floor.
  [[nodiscard]] bool is_spaced(std::span<const std::string_view> samples) const {
    if (vocabulary_.named_symbols().find(' ') != std::string::npos) return false;
    bool has_long_cells = false;
    std::size_t most = 0;
    std::size_t fewest = SIZE_MAX;
    for (const Line& line : std::span(sampled_).subspan(samples.size() > 2 ? 1 : 0)) {
      for (const std::string_view cell : filled_cells(sample_of(line), ' ')) {
        has_long_cells |= !is_one_symbol(cell);
        if (!is_one_symbol(cell) && !vocabulary_.is_value(cell)) return false;
      }
      const std::size_t count = filled_cells(line.text, ' ').size();
      most = std::max(most, count);
      fewest = std::min(fewest, count);
      if (fewest == 1 && has_long_cells) break;
    }
    if (has_long_cells) return most == fewest && most > 1;
    const auto first = filled_cells(samples[0], ' ');
    const auto is_cell = [&](std::string_view cell) {
      return is_one_symbol(cell) || (first.size() > 1 && vocabulary_.is_value(cell));
    };
    return most > 1 && (samples[0].starts_with('"') || std::ranges::all_of(first, is_cell)) &&
           has_visible_floor();
  }

  [[nodiscard]] bool has_visible_floor() const {
    const Legend legend(Legend::kText, options_, CellKind::kWord);
    const bool names_floor = !options_.floor.empty() || !options_.symbol_costs.empty();
    const Meaning wide = names_floor ? Meaning::kFloor : Meaning::kSolid;
    Pass pass(source_);
    return std::ranges::any_of(
        std::span(lines_).subspan(first_, last_ - first_), [&](const Line& line) {
          pass.passed(line.text.data());
          return std::ranges::any_of(line.text, [&](char c) {
            // What is still unknown may turn out to be floor.
            const Meaning meaning = (c & 0x80) != 0 ? wide : legend.meaning(static_cast<Code>(c));
            return c != ' ' && (meaning == Meaning::kFloor || meaning == Meaning::kUnknown);
          });
        });
  }

  [[nodiscard]] std::size_t width_of(const Line& line) const {
    if (page_.separator) return filled_cells(line.text, *page_.separator).size();
    std::string_view rest = trim(line.text);
    std::size_t count = line.is_ascii ? std::exchange(rest, {}).size() : 0;
    for (; !rest.empty(); ++count) take_symbol(rest);
    return count;
  }

  /// Words are a title unless they could be a row, or a table's header.
  [[nodiscard]] bool is_title(const Line& line, bool touches_rows) const {
    if (is_fence(line)) return true;
    const std::size_t width = width_of(line);
    if (!page_.separator) return !touches_rows || width != width_of(sampled_[0]);
    const auto cells = filled_cells(line.text, *page_.separator);
    if (page_.separator != ' ' && width > 1) {
      const auto is_value = [&](std::string_view cell) { return vocabulary_.is_value(cell); };
      const auto is_phrase = [](std::string_view cell) {
        return cell.find(' ') != std::string_view::npos;
      };
      return std::ranges::none_of(cells, is_value) && std::ranges::any_of(cells, is_phrase) &&
             (!touches_rows || width != width_of(sampled_[0]));
    }
    const bool is_comment = trim(line.text).starts_with('#') && line.number < sampled_[0].number;
    const bool may_lack_a_corner = line.text.starts_with(' ') || line.text.starts_with('"');
    return !touches_rows || is_comment || page_.separator != ' ' ||
           (width != width_of(sampled_[0]) &&
            (!may_lack_a_corner || width + 1 != width_of(sampled_[0])));
  }

  void refuse_settings() const {
    std::vector<std::int64_t> numbers;
    std::string_view first;
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      if (at == first_) at = last_;
      if (at == lines_.size() || !Vocabulary::is_setting(lines_[at].text)) continue;
      if (numbers.empty()) first = trim(lines_[at].text);
      numbers.push_back(lines_[at].number);
    }
    if (numbers.empty()) return;
    throw fault(Cause::kUnclearLine, quote(first), " looks like a header that clew does not know")
        .at(numbers[0])
        .hint({"skip_lines", numbers}, "if it says nothing of the cells");
  }

  /// Goes outwards from the rows, to the last line on each side that is no title.
  void skip_titles() {
    refuse_settings();
    std::size_t begin = first_;
    std::size_t end = last_;
    for (std::size_t at = first_; at-- > top_;) {
      if (!is_empty_row(lines_[at].text) && !is_title(lines_[at], at + 1 == begin)) begin = at;
    }
    for (std::size_t at = last_; at < lines_.size(); ++at) {
      if (!is_empty_row(lines_[at].text) && !is_title(lines_[at], at == end)) end = at + 1;
    }
    while (begin > top_ && is_empty_row(lines_[begin - 1].text)) --begin;
    while (end < lines_.size() && is_empty_row(lines_[end].text)) ++end;
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      if (at == begin) at = end;
      if (at == lines_.size() || at + 1 == top_ || is_empty_row(lines_[at].text)) continue;
      page_.skipped.push_back(lines_[at].skipped());
    }
    lines_.resize(end);
    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(begin));
    page_.rows = std::move(lines_);
  }

  void unframe_rows() {
    std::erase_if(page_.rows, [&](const Line& line) {
      return trim(line.text).empty() || is_markdown_rule(line.text) ||
             (line.number == sampled_[0].number && is_made_of(line.text, "| "));
    });
    for (Line& line : page_.rows) {
      if (is_framed(line.text)) line.text = trim(line.text).substr(1, trim(line.text).size() - 2);
    }
    if (page_.rows.empty())
      throw fault(Cause::kWrongSize, "there is no map: the table has no rows");
  }

  Source source_;
  const ReadOptions& options_;
  Vocabulary vocabulary_;
  std::vector<Line> lines_;
  std::vector<Line> sampled_;  ///< The first few rows.
  std::size_t top_ = 0;        ///< The line after the size line.
  std::size_t first_ = 0;      ///< Of the lines from the first that looks like cells to the last.
  std::size_t last_ = 0;
  Page page_;
};

}  // namespace

Page read_page(const Source& source, const ReadOptions& options, Arena& arena) {
  return PageReader(source, options).read(arena);
}

std::size_t usual_width(std::span<const std::size_t> first_widths) {
  return first_widths[first_widths.size() > 2 && first_widths[1] == first_widths[2] ? 1 : 0];
}

std::string Page::layout() const {
  return message(size ? "a size line, then " : "",
                 is_list     ? "a list of rows"
                 : separator ? "cells separated by " + separator_name(*separator)
                             : "a character a cell",
                 has_row_labels ? ", after a label for each row" : "");
}

void Page::check_rows(std::int64_t count) const {
  if (!size || size->rows == count) return;
  throw fault(Cause::kWrongSize, "the size line says ", size->rows, " rows, but there are ", count)
      .at(size->number)
      .hint(skip_line(size->number));
}

InputError Page::wrong_width(const Line& row, std::size_t count, std::size_t width) const {
  const InputError error =
      fault(Cause::kWrongSize, "this row has ", count, " cells, but ",
            size ? message("the size line (line ", size->number, ") says ") : "others have ", width)
          .at(row.number, static_cast<std::int64_t>(std::min(count, width)) + row.column);
  return size ? error.hint({"skip_lines", std::vector<std::int64_t>{size->number}},
                           "if the size line is wrong")
              : error;
}

InputError Page::with_doubts(InputError error, const ReadOptions& options) const {
  const auto is_row = [](const Line& line) { return !is_empty_row(line.text); };
  const auto first = std::ranges::find_if(rows, is_row);
  const auto last = std::find_if(rows.rbegin(), rows.rend(), is_row);
  const std::int64_t line = error.place().line;
  const bool is_wrong_width = error.cause() == Cause::kWrongSize;
  if (is_list || first == rows.end() || line < first->number || (is_wrong_width && size) ||
      error.cause() == Cause::kUnclearLine || error.cause() == Cause::kUnclearEnds ||
      error.cause() == Cause::kMixedWalls)
    return error;
  const bool is_outer = (line == first->number) != (line == last->number);
  if (is_outer || (is_wrong_width && error.hints().empty()))
    error = error.hint(skip_line(static_cast<int>(line)));
  if (separator == ' ' && !options.costs &&
      (is_wrong_width || error.cause() == Cause::kUnknownValue))
    error = error.hint({"format", std::string("text")}, "if each character is a cell");
  if (!separator && options.costs)
    error = error.hint({"format", std::string("numbers")}, "if each line is one number");
  return error;
}

}  // namespace clew
