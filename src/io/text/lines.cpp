#include "io/text/lines.hpp"

#include <stdexcept>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"

namespace clew {
namespace {

std::string_view unquoted(std::string_view cell) {
  const bool is_quoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
  return is_quoted ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

}  // namespace

SkippedLine Line::skipped() const {
  require_utf8(text, number);
  return {number, printable(text)};
}

std::vector<Line> split_lines(const Source& source) {
  // Room for an empty line after each row, and for a long number in each cell.
  constexpr std::size_t kMostLines = 2 * kMaxSide + 1024;
  constexpr std::size_t kLongestLine = 32 * kMaxSide;
  std::string_view text = without_byte_order_mark(source.bytes);
  const std::string_view first = text.substr(0, text.substr(0, kLongestLine).find('\n'));
  const char end = trim_end(first).find('\r') == std::string_view::npos ? '\n' : '\r';
  std::vector<Line> lines;
  for (Pass pass(source); !text.empty(); pass.passed(text.data())) {
    std::string_view line = text.substr(0, text.substr(0, kLongestLine + 1).find(end));
    if (lines.size() == kMostLines || line.size() > kLongestLine) {
      throw std::length_error(message("the map is too large: the limit is ", kMaxSide, " a side"));
    }
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (end == '\r') skip(text, "\n");
    while (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back({line, static_cast<int>(lines.size() + 1), 1, is_ascii(line)});
  }
  return lines;
}

std::vector<Line> split_lines(const Source& source, std::span<const std::int64_t> left_out,
                              std::vector<SkippedLine>& skipped) {
  std::vector<Line> lines = split_lines(source);
  for (const std::int64_t number : left_out) {
    if (number < 1 || number > std::ssize(lines))
      throw fault(Cause::kBadOption, "names line ", number, ", but there are ", lines.size())
          .about("skip_lines");
    Line& line = lines[number - 1];
    if (line.number != 0) skipped.push_back(line.skipped());
    line.number = 0;
  }
  if (!left_out.empty()) std::erase_if(lines, [](const Line& line) { return line.number == 0; });
  return lines;
}

Hint skip_line(int number) {
  return {{{"skip_lines", std::vector<std::int64_t>{number}}}, "if the line is no part of the map"};
}

void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
  cells.clear();
  if (separator == ' ') {
    for (std::string_view word; !(word = take_word(line)).empty();) cells.push_back(unquoted(word));
    return;
  }
  for (bool more = true; more;) {
    while (line.starts_with(' ')) line.remove_prefix(1);
    const std::size_t closing = line.starts_with('"') ? line.find('"', 1) : std::string_view::npos;
    const auto* const end = std::find(
        line.begin() + (closing == std::string_view::npos ? 0 : closing), line.end(), separator);
    cells.push_back(unquoted(trim({line.begin(), end})));
    more = end != line.end();
    line = {end + (more ? 1 : 0), line.end()};
  }
}

std::vector<std::string_view> filled_cells(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  split_cells(line, separator, cells);
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::optional<char> find_separator(std::span<const std::string_view> lines,
                                   std::string_view not_these) {
  for (const char separator : {'\t', ';', ','}) {
    const auto has_it = [&](std::string_view line) {
      return trim(line).find(separator) != std::string_view::npos;
    };
    if (not_these.find(separator) == std::string_view::npos &&
        2 * std::ranges::count_if(lines, has_it) >=
            std::max<std::ptrdiff_t>(std::ssize(lines), 1)) {
      return separator;
    }
  }
  return std::nullopt;
}

std::string separator_name(char separator) {
  return separator == ','    ? "commas"
         : separator == ';'  ? "semicolons"
         : separator == '\t' ? "tabs"
         : separator == '|'  ? "bars"
                             : "spaces";
}

bool is_empty_row(std::string_view line) {
  return std::ranges::all_of(
      line, [](char c) { return is_blank(c) || c == ',' || c == ';' || c == '"'; });
}

std::optional<double> parse_number(std::string_view cell) {
  if (cell.size() > 1) skip(cell, "+");
  if (const std::optional<double> number = parse<double>(cell)) return number;
  if (cell.find(',') == std::string_view::npos) return std::nullopt;
  std::string with_point(cell);
  std::ranges::replace(with_point, ',', '.');
  return parse<double>(with_point);
}

}  // namespace clew
