#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include "clew/cell.hpp"
#include "clew/error.hpp"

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

/// An error to throw, with its reason joined from the parts.
template <class... Parts>
InputError fault(Cause cause, const Parts&... parts) {
  return {cause, message(parts...)};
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

}  // namespace clew
