#pragma once

#include <algorithm>
#include <string_view>

#include "clew/text.hpp"

namespace clew {

inline constexpr std::string_view kBlanks = " \t\r\n";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr char to_upper(char c) { return is_letter(c) ? static_cast<char>(c & ~0x20) : c; }

inline bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_upper, to_upper);
}

/// Removes `prefix` if the text starts with it.
inline bool skip(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

inline std::string_view without_byte_order_mark(std::string_view text) {
  skip(text, "\xEF\xBB\xBF");
  return text;
}

/// Takes the next run of characters that are not blank.
inline std::string_view take_word(std::string_view& text) {
  const auto* const first = std::ranges::find_if_not(text, is_blank);
  const auto* const last = std::find_if(first, text.end(), is_blank);
  text = {last, text.end()};
  return {first, last};
}

/// Takes the next line, without its LF or CRLF.
inline std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

}  // namespace clew
