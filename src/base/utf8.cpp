#include "base/utf8.hpp"

#include <algorithm>
#include <bit>

#include "base/message.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

constexpr char32_t kJoiner = 0x200D;

bool is_variation(char32_t point) { return point == 0xFE0E || point == 0xFE0F; }

/// Accents, the keycap, skin tones and the like.
bool modifies(char32_t point) {
  return is_variation(point) || point == kJoiner || (point >= 0x300 && point < 0x370) ||
         point == 0x20E3 || (point >= 0x1F3FB && point <= 0x1F3FF);
}

}  // namespace

Character first_character(std::string_view text) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  if (byte(0) < 0x80) return {byte(0), 1};
  const auto size = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (byte(0) < 0xC2 || byte(0) > 0xF4 || size > text.size()) return {kBroken, 1};
  char32_t point = byte(0) & (0x7FU >> size);
  for (std::size_t at = 1; at < size; ++at) {
    if ((byte(at) & 0xC0) != 0x80) return {kBroken, 1};
    point = point << 6 | (byte(at) & 0x3FU);
  }
  const bool overlong = (size == 3 && point < 0x800) || (size == 4 && point < 0x10000);
  const bool surrogate = point >= 0xD800 && point < 0xE000;
  return overlong || surrogate || point >= kBroken ? Character{kBroken, 1} : Character{point, size};
}

bool is_ascii(std::string_view text) {
  unsigned char all = 0;
  for (const char c : text) all |= static_cast<unsigned char>(c);
  return all < 0x80;
}

void require_utf8(std::string_view text, std::int64_t first_line) {
  if (is_ascii(text) && text.find('\0') == std::string_view::npos) return;
  for (std::size_t at = 0; at < text.size();) {
    const auto [point, size] = first_character(text.substr(at));
    if (point == kBroken || point == 0) {
      throw fault(Cause::kNotUtf8, "this is not UTF-8 text; save it as UTF-8")
          .at(first_line + std::ranges::count(text.substr(0, at), '\n'));
    }
    at += size;
  }
}

std::string_view take_symbol(std::string_view& text) {
  const char* const first = text.data();
  for (bool goes_on = true; goes_on;) {
    const auto [point, size] = first_character(text);
    text.remove_prefix(size);
    goes_on = !text.empty() && (point == kJoiner || modifies(first_character(text).point));
  }
  return {first, text.data()};
}

bool is_one_symbol(std::string_view text) {
  return !text.empty() && !take_symbol(text).empty() && text.empty();
}

std::string without_variation(std::string_view symbol) {
  std::string plain;
  while (!symbol.empty()) {
    const auto [point, size] = first_character(symbol);
    if (!is_variation(point)) plain += symbol.substr(0, size);
    symbol.remove_prefix(size);
  }
  return plain;
}

bool is_any_letter(std::string_view symbol) {
  const char32_t point = first_character(symbol).point;
  if (point < 0x80) return is_letter(symbol[0]);
  return (point >= 0xC0 && point < 0x2000 && point != U'×' && point != U'÷') ||
         (point >= 0x3040 && point < 0xD800);
}

}  // namespace clew
