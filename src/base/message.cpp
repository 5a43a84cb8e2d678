#include "base/message.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace clew {

void append_text(std::string& out, double number) {
  if (number == std::trunc(number) && std::abs(number) < 0x1p53) {
    append_text(out, static_cast<std::int64_t>(number));
    return;
  }
  std::array<char, 320> digits;  // The largest double has 309.
  char* const last = digits.data() + digits.size();
  const auto written = number == std::trunc(number)
                           ? std::to_chars(digits.data(), last, number, std::chars_format::fixed)
                           : std::to_chars(digits.data(), last, number);
  out.append(digits.data(), written.ptr);
}

void append_text(std::string& out, Cell cell) { out += message("(", cell.row, ",", cell.col, ")"); }

std::size_t character_size(std::string_view text) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  const auto size = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (byte(0) < 0xC2 || byte(0) > 0xF4 || size > text.size()) return 1;
  unsigned point = byte(0) & (0x7FU >> size);
  for (std::size_t at = 1; at < size; ++at) {
    if ((byte(at) & 0xC0) != 0x80) return 1;
    point = point << 6 | (byte(at) & 0x3FU);
  }
  const bool overlong = (size == 3 && point < 0x800) || (size == 4 && point < 0x10000);
  const bool surrogate = point >= 0xD800 && point < 0xE000;
  return overlong || surrogate || point > 0x10FFFF ? 1 : size;
}

std::string printable(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string out;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, character_size(text));
    text.remove_prefix(character.size());
    const bool safe =
        character.size() == 1 ? character >= " " && character <= "~" : character >= "\u00A0";
    if (safe) {
      out += character;
      continue;
    }
    for (const char letter : character) {
      const auto byte = static_cast<unsigned char>(letter);
      out += {'\\', 'x', kHex[byte >> 4U], kHex[byte & 15U]};
    }
  }
  return out;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::size_t kept = 0;
  while (kept < std::min(text.size(), kLongest)) kept += character_size(text.substr(kept));
  return message("'", printable(text.substr(0, kept)), kept < text.size() ? "...'" : "'");
}

}  // namespace clew
