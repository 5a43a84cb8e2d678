#include "clew/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/utf8.hpp"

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

std::string printable(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string out;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, first_character(text).size);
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
  while (kept < std::min(text.size(), kLongest)) kept += first_character(text.substr(kept)).size;
  return message("'", printable(text.substr(0, kept)), kept < text.size() ? "...'" : "'");
}

}  // namespace clew
