#include "io/lines.hpp"

#include <stdexcept>

#include "base/message.hpp"
#include "base/text.hpp"
#include "clew/grid.hpp"

namespace clew {

bool is_ascii(std::string_view text) {
  unsigned char all = 0;
  for (const char c : text) all |= static_cast<unsigned char>(c);
  return all < 0x80;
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

std::string place(int line, std::int64_t column) {
  return message("line ", line, ", column ", column);
}

void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
  cells.clear();
  if (separator == ' ') {
    for (std::string_view word; !(word = take_word(line)).empty();) cells.push_back(word);
    return;
  }
  for (bool more = true; more;) {
    while (line.starts_with(' ')) line.remove_prefix(1);
    const std::size_t closing = line.starts_with('"') ? line.find('"', 1) : std::string_view::npos;
    const auto* const end = std::find(
        line.begin() + (closing == std::string_view::npos ? 0 : closing), line.end(), separator);
    std::string_view cell = trim({line.begin(), end});
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
      cell = trim(cell.substr(1, cell.size() - 2));
    cells.push_back(cell);
    more = end != line.end();
    line = {end + (more ? 1 : 0), line.end()};
  }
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
                             : "spaces";
}

bool is_empty_row(std::string_view line, char separator) {
  return std::ranges::all_of(line, [&](char c) {
    return is_blank(c) || c == separator || (c == '"' && separator != ' ');
  });
}

}  // namespace clew
