#include "io/lines.hpp"

#include <stdexcept>

#include "base/bits.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "clew/grid.hpp"

namespace clew {
namespace {

/// Converts numbers that each end a word of eight bytes, in which digits have bit 4 set and all
/// else is zero. Pairs of digits are added up, then fours, then eights, in loops that vectorise.
CLEW_INLINE void convert_numbers(std::array<Word, kWordBits / 2>& words, int count,
                                 std::uint32_t* out) {
  constexpr int kStep = 8;
  for (int first = 0; first < count; first += kStep) {
    std::array<std::uint32_t, std::size_t{2} * kStep> fours;
    for (int i = 0; i < kStep; ++i) {
      Word before = ~words[first + i] & 0x1010101010101010;
      before |= before >> 8;
      before |= before >> 16;
      before |= before >> 32;
      store(&fours[std::size_t{2} * i],
            words[first + i] & ((before >> 4) + 0x0F0F0F0F0F0F0F0F) & 0x0F0F0F0F0F0F0F0F);
    }
    for (std::uint32_t& four : fours)
      four = ((four * (10 << 8 | 1) >> 8 & 0x00FF00FF) * (100 << 16 | 1)) >> 16;
    for (std::size_t i = 0; i < kStep; ++i)
      out[first + i] = fours[2 * i] * 10000 + fours[2 * i + 1];
  }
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
    // The digits of a block, after the last eight bytes of the one before.
    std::array<char, 8 + kWordBits> digits_only = {};
    std::array<Word, kWordBits / 2> words = {};
    std::uint32_t* next = out;
    std::size_t separators = 0;
    int carried = 0;  // Digits at the end of the block before.
    for (std::size_t first = 0; first < text.size(); first += kWordBits) {
      const char* const block = text.data() + first;
      const auto size = static_cast<int>(std::min<std::size_t>(text.size() - first, kWordBits));
      store(digits_only.data(), load<Word>(&digits_only[kWordBits]));
      const Word digits = pack_word(size, [block](int i) { return is_digit(block[i]); });
      const auto copy = [&](int count) CLEW_INLINE_LAMBDA {
        for (int i = 0; i < count; ++i) digits_only[8 + i] = is_digit(block[i]) ? block[i] : '\0';
      };
      size == kWordBits ? copy(kWordBits) : copy(size);
      const Word gaps = separator == ' '
                            ? pack_word(size,
                                        [block](int i) {
                                          return (block[i] == ' ') |
                                                 (static_cast<unsigned char>(block[i] - '\t') < 5);
                                        })
                            : pack_word(size, [=](int i) { return block[i] == separator; });
      const Word threes = digits & digits >> 1 & digits >> 2;
      const bool is_too_long =
          (threes & threes >> 3 & threes >> 6) != 0 || carried + std::countr_one(digits) > 8;
      if (is_too_long || std::popcount(digits | gaps) != size) return std::nullopt;
      carried = std::countl_one(digits);
      separators += std::popcount(gaps);

      const bool goes_on = first + kWordBits < text.size() && is_digit(block[kWordBits]);
      int count = 0;
      for_each_bit(digits & ~(digits >> 1 | Word{goes_on} << 63),
                   [&](int last) CLEW_INLINE_LAMBDA { words[count++] = load<Word>(&digits_only[last + 1]); });
      convert_numbers(words, count, next);
      next += count;
    }
    const auto count = static_cast<std::size_t>(next - out);
    return separator == ' ' || separators + 1 == count ? std::optional(count) : std::nullopt;
  });
}

}  // namespace clew
