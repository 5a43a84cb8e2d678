#include "check/claim.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "clew/grid.hpp"

namespace clew {
namespace {

/// The whole numbers of a text that holds nothing else but brackets, commas and arrows.
std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  while (!text.empty()) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error == std::errc{} && number >= -kMaxSide && number <= kMaxSide) {
      numbers.push_back(number);
      text = {end, text.end()};
    } else if (is_blank(text[0]) ||
               std::string_view(",;()[]{}\"").find(text[0]) != std::string_view::npos) {
      text.remove_prefix(1);
    } else if (!skip(text, "->") && !skip(text, "→")) {
      return {};
    }
  }
  return numbers;
}

}  // namespace

Claim::Claim(std::string_view answer) : moves(trim(without_byte_order_mark(answer))) {
  require_utf8(answer);
  std::string_view rest = moves;
  const std::string_view word = take_word(rest);
  is_no = equal_ignoring_case(word, "NO") && rest.empty();
  is_yes = equal_ignoring_case(word, "YES");
  is_partial = equal_ignoring_case(word, "PARTIAL");
  if (is_yes || is_partial) moves = trim(rest);

  // Cells take their numbers in pairs, so a first number is the cost if it is left over.
  std::vector<int> numbers = numbers_in(moves);
  if ((numbers.empty() || numbers.size() % 2 != 0) && !moves.empty() && is_digit(moves[0])) {
    number = take_word(moves);
    numbers = numbers_in(moves);
  }
  for (std::size_t i = 0; i < numbers.size() && numbers.size() % 2 == 0; i += 2)
    cells.push_back({numbers[i], numbers[i + 1]});
}

}  // namespace clew
