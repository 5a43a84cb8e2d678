#include "io/text/vocabulary.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "io/legend.hpp"
#include "io/text/lines.hpp"

namespace clew {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto other) { return equal_ignoring_case(word, other); });
}

bool holds(std::string_view symbols, std::string_view symbol) {
  return symbols.find(symbol) != std::string_view::npos;
}

/// Takes the letters that come next, or else one symbol.
std::string_view take_letters(std::string_view& text) {
  const char* const first = text.data();
  const bool is_word = is_any_letter(take_symbol(text));
  while (is_word && !text.empty() && is_any_letter(text)) take_symbol(text);
  return {first, text.data()};
}

}  // namespace

Vocabulary::Vocabulary(const ReadOptions& options)
    : values_(options.named), markers_(message(Legend::kText.starts, Legend::kText.goals)) {
  for_each_value(options, [&](const std::string& value, double) { values_.push_back(value); });
  named_symbols_ = join(values_, "");
  ground_ = message(Legend::kText.wall, Legend::kText.floor, "…", named_symbols_);
}

bool Vocabulary::is_symbol(std::string_view symbol) const {
  return holds(ground_, symbol) || holds(markers_, symbol);
}

bool Vocabulary::is_value(std::string_view cell) const {
  return parse_number(cell) || (is_one_symbol(cell) && is_symbol(cell)) ||
         std::ranges::count(values_, cell) > 0 ||
         is_one_of(cell, {"true", "false", "NA", "N/A", "#N/A", "null", "none", "nodata"});
}

bool Vocabulary::is_prose(std::string_view line) const {
  int visible = 0;
  int wordy = 0;
  bool has_word = false;
  while (!line.empty()) {
    const std::string_view word = take_letters(line);
    if (is_empty_row(word)) continue;
    int length = 0;
    int foreign = 0;
    bool is_strange = false;
    bool is_varied = false;  // "WWWW" is a row of unknown symbols.
    for (std::string_view rest = word; !rest.empty(); ++length) {
      const std::string_view symbol = take_symbol(rest);
      foreign += holds(ground_, symbol) ? 0 : 1;
      is_strange |= !is_symbol(symbol);
      is_varied |= !word.starts_with(symbol);
    }
    const bool is_word = is_strange && is_varied && !is_value(word);
    visible += length;
    wordy += is_word && 2 * foreign >= length ? length : is_digit(word[0]) && has_word ? 1 : 0;
    has_word |= is_word;
  }
  return has_word && 2 * wordy >= visible;
}

bool Vocabulary::is_setting(std::string_view line) {
  const std::string_view rest = trim(line);
  const std::string_view key(rest.begin(), std::ranges::find_if_not(rest, is_letter));
  const std::size_t value = rest.find_first_not_of(" \t:=,;([-", key.size());
  const bool has_number = value < rest.size() && is_digit(rest[value]);
  return is_one_of(key, {"nodata", "cellsize", "xllcorner", "xllcenter"}) ||
         (has_number &&
          is_one_of(key, {"ncols", "nrows", "cols", "columns", "rows", "width",      "height",
                          "north", "south", "east", "west",    "null", "resolution", "origin",
                          "start", "from",  "goal", "end",     "to",   "wall"}));
}

}  // namespace clew
