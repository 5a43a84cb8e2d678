#pragma once

// Text as clew writes and reads it, so that an interface words numbers and quotes as the library
// does.

#include <array>
#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "clew/cell.hpp"

namespace clew {

inline void append_text(std::string& out, std::string_view text) { out += text; }
void append_text(std::string& out, double number);
void append_text(std::string& out, Cell cell);

void append_text(std::string& out, std::integral auto number) {
  std::array<char, 24> digits;
  out.append(
      digits.data(),
      std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data());
}

/// Adds text, numbers and cells to a string.
template <class... Parts>
void append(std::string& out, const Parts&... parts) {
  (append_text(out, parts), ...);
}

/// Joins text, numbers and cells.
template <class... Parts>
[[gnu::cold, gnu::noinline]] std::string message(const Parts&... parts) {
  std::string out;
  append(out, parts...);
  return out;
}

template <class Parts>
std::string join(const Parts& parts, std::string_view between) {
  std::string out;
  for (const auto& part : parts) append(out, &part == parts.data() ? "" : between, part);
  return out;
}

/// Users' text, safe to print: control characters and broken UTF-8 become \xNN.
std::string printable(std::string_view text);

/// printable() in quotes, cut short if it is long.
std::string quote(std::string_view text);

constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

inline std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

/// The number that the whole of `text` spells.
template <class T>
std::optional<T> parse(std::string_view text) {
  T value = {};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(value)
                                                                  : std::nullopt;
}

/// Whether a reader sees one symbol: a character with its accents, or a whole emoji.
bool is_one_symbol(std::string_view text);

}  // namespace clew
