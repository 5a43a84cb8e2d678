#include "io/lines.hpp"

#include <stdexcept>

#include "base/bits.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "clew/grid.hpp"

namespace clew {
namespace {

/// The value of the last `length` of eight digits, by adding up pairs, fours and eights.
CLEW_INLINE std::uint32_t value_of_digits(Word digits, int length) {
  digits &= Word{0x0F0F0F0F0F0F0F0F} << (kWordBits - 8 * length);
  digits = (digits * (10 << 8 | 1)) >> 8 & 0x00FF00FF00FF00FF;
  digits = (digits * (100 << 16 | 1)) >> 16 & 0x0000FFFF0000FFFF;
  return static_cast<std::uint32_t>((digits * (Word{10000} << 32 | 1)) >> 32);
}

}  // namespace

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

std::optional<std::size_t> parse_whole_numbers(std::string_view text, char separator,
                                               std::uint32_t* out) {
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA -> std::optional<std::size_t> {
    // Each block starts between numbers, and is copied so that eight bytes precede every digit.
    std::array<char, 8 + kWordBits> copy = {};
    char* const block = copy.data() + 8;
    std::uint32_t* next = out;
    std::size_t separators = 0;
    for (std::string_view rest = text; !rest.empty();) {
      auto size = static_cast<int>(std::min<std::size_t>(rest.size(), kWordBits));
      size == kWordBits ? std::memcpy(block, rest.data(), kWordBits)
                        : std::memcpy(block, rest.data(), size);
      Word digits = pack_word(size, [block](int i) { return is_digit(block[i]); });
      const Word gaps = separator == ' '
                            ? pack_word(size,
                                        [block](int i) {
                                          return (block[i] == ' ') |
                                                 (static_cast<unsigned char>(block[i] - '\t') < 5);
                                        })
                            : pack_word(size, [=](int i) { return block[i] == separator; });
      if (std::popcount(digits | gaps) != size) return std::nullopt;
      if (rest.size() > kWordBits) {  // Leaves a number that may go on to the next block.
        size -= std::countl_one(digits);
        if (size == 0) return std::nullopt;
        digits &= ~Word{0} >> (kWordBits - size);
      }
      Word lasts = digits & ~(digits >> 1);
      for (Word firsts = digits & ~(digits << 1); firsts != 0;
           firsts &= firsts - 1, lasts &= lasts - 1) {
        const int last = std::countr_zero(lasts);
        const int length = last + 1 - std::countr_zero(firsts);
        if (length > 8) return std::nullopt;
        *next++ = value_of_digits(load<Word>(block + last - 7), length);
      }
      separators += std::popcount(gaps);
      rest.remove_prefix(size);
    }
    const auto count = static_cast<std::size_t>(next - out);
    return separator == ' ' || separators + 1 == count ? std::optional(count) : std::nullopt;
  });
}

}  // namespace clew
