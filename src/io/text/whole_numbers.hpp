#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace clew {

constexpr std::size_t room_for_numbers(std::string_view text) { return text.size() / 2 + 16; }

/// Reads a line of whole numbers of up to eight digits, many at a time, and returns how many. With
/// a `separator` of ' ', any blanks part them. Gives nothing if the text holds anything else.
/// `out` needs room_for_numbers(text).
std::optional<std::size_t> parse_whole_numbers(std::string_view text, char separator,
                                               std::int32_t* out);

}  // namespace clew
