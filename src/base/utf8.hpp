#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "clew/text.hpp"

namespace clew {

inline constexpr char32_t kBroken = 0x110000;

struct Character {
  char32_t point;  ///< kBroken for a byte that starts no character of UTF-8.
  std::size_t size;
};

/// The text is not empty.
Character first_character(std::string_view text);

bool is_ascii(std::string_view text);

/// Throws InputError unless the text, which starts on line `first_line`, is UTF-8 without NULs.
void require_utf8(std::string_view text, std::int64_t first_line = 1);

/// Takes what a reader sees as one symbol: a character with its accents, or a whole emoji.
std::string_view take_symbol(std::string_view& text);

/// A symbol without the selectors that only choose between its plain and its coloured look.
std::string without_variation(std::string_view symbol);

/// Whether a symbol is a letter of any script, roughly: enough to tell words from pictographs.
bool is_any_letter(std::string_view symbol);

}  // namespace clew
