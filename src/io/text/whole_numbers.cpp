#include "io/text/whole_numbers.hpp"

#include <utility>

#include "base/bits.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

/// 64 characters of a line of numbers. The eight before them and the one after can be read too.
class NumberBlock {
 public:
  CLEW_INLINE NumberBlock(std::string_view line, std::size_t first, char separator)
      : text_(line.data() + first), size_(std::min<std::size_t>(line.size() - first, kWordBits)) {
    if (first == 0 || first + kWordBits >= line.size()) {
      const std::size_t before = std::min(first, kLongest);
      padded_.fill(0);
      line.copy(&padded_[kLongest - before], before + kWordBits + 1, first - before);
      text_ = &padded_[kLongest];
    }
    digits_ = pack_word(kWordBits, [text = text_](int i) { return is_digit(text[i]); });
    gaps_ = separator == ' '
                ? pack_word(kWordBits,
                            [text = text_](int i) {
                              return int{text[i] == ' '} |
                                     int{static_cast<std::uint8_t>(text[i] - '\t') < 5};
                            })
                : pack_word(kWordBits, [=, text = text_](int i) { return text[i] == separator; });
  }

  [[nodiscard]] Word digits() const { return digits_; }
  [[nodiscard]] int gap_count() const { return std::popcount(gaps_); }

  /// Writes the numbers that end here and returns their end; or null if the block holds anything
  /// else, or too long a number. `earlier` marks the digits of the block before.
  CLEW_INLINE std::int32_t* convert(Word earlier, std::int32_t* out) const {
    const auto ends_a_run_of = [&](int length) CLEW_INLINE_LAMBDA {
      Word ends = digits_;
      for (int back = 1; back < length; ++back)
        ends &= digits_ << back | earlier >> (kWordBits - back);
      return ends;
    };
    if (std::cmp_not_equal(std::popcount(digits_ | gaps_), size_)) return nullptr;
    const Word lasts = digits_ & ~(digits_ >> 1 | Word{is_digit(text_[kWordBits])} << 63);
    const Fours low = fours(text_);
    const Word fives = ends_a_run_of(5);
    if (fives == 0) return copy_at_bits(lasts, out, [&](int at) { return low[at]; });
    if (ends_a_run_of(kLongest + 1) != 0) return nullptr;
    const Fours high = fours(text_ - 4);
    return copy_at_bits(lasts, out, [&](int at) {
      return low[at] + high[at] * 10000 * static_cast<int>(fives >> at % kWordBits & 1);
    });
  }

 private:
  static constexpr std::size_t kLongest = 8;
  using Fours = std::array<std::uint16_t, kWordBits + 1>;

  /// For each character, the value of the up to four digits that end there. Doing all of them
  /// takes a few vector operations, far fewer than finding each number's digits would.
  CLEW_INLINE static Fours fours(const char* text) {
    using Byte = std::uint8_t;
    const auto digit = [text](int at) { return static_cast<Byte>(text[at] - '0'); };
    const auto keep = [](Byte value, Byte if_digit) -> Byte { return if_digit <= 9 ? value : 0; };
    const auto two = [&](int at) -> Byte {
      return digit(at) + keep(10 * digit(at - 1), digit(at - 1));
    };
    Fours values;
    values.back() = 0;
#pragma GCC unroll 1
    for (int at = 0; at < kWordBits; ++at)
      values[at] = two(at) + 100 * keep(two(at - 2), std::max(digit(at - 1), digit(at - 2)));
    return values;
  }

  const char* text_;
  std::size_t size_;
  Word digits_;
  Word gaps_;
  std::array<char, kLongest + kWordBits + 1> padded_;
};

}  // namespace

std::optional<std::size_t> parse_whole_numbers(std::string_view text, char separator,
                                               std::int32_t* out) {
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA -> std::optional<std::size_t> {
    std::int32_t* next = out;
    std::size_t separators = 0;
    Word digits = 0;
    for (std::size_t first = 0; first < text.size(); first += kWordBits) {
      const NumberBlock block(text, first, separator);
      next = block.convert(std::exchange(digits, block.digits()), next);
      if (next == nullptr) return std::nullopt;
      separators += block.gap_count();
    }
    const auto count = static_cast<std::size_t>(next - out);
    return separator == ' ' || separators + 1 == count ? std::optional(count) : std::nullopt;
  });
}

}  // namespace clew
