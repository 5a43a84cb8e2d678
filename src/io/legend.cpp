#include "io/legend.hpp"

#include "base/text.hpp"
#include "io/readers.hpp"

namespace clew {
namespace {

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::size_t size = character_size(text);
    visit(text.substr(0, size));
    text.remove_prefix(size);
  }
}

Meaning other_of(Meaning meaning) {
  return meaning == Meaning::kSolid ? Meaning::kFloor : Meaning::kSolid;
}

}  // namespace

Legend::Legend(const Defaults& defaults, const ReadOptions& options, bool has_long_cells) {
  costs_.fill(1);
  // Digits cannot be both wall and floor, so --wall 10 --floor 0 must mean ten.
  has_long_cells |= options.wall.find_first_of(options.floor) != std::string::npos;
  define_each(options.wall, Meaning::kSolid, has_long_cells);
  define_each(options.floor, Meaning::kFloor, has_long_cells);
  for (const auto& [text, cost] : options.symbol_costs) {
    if (text.empty() || !(cost > 0) || (cost > kMaxCost && cost != kWall)) {
      refuse("--cost needs a symbol and a cost above 0, not ", quote(text), " and ", cost);
    }
    define(code(text), cost == kWall ? Meaning::kSolid : Meaning::kFloor);
    costs_[code(text)] = cost;
    has_costs_ = true;
  }
  for (const std::string& text : options.named) {
    named_.push_back(code(text));
    meanings_[named_.back()] = Meaning::kNamed;
    from_options_[named_.back()] = true;
  }

  // Letters count in either case, unless the other case has a meaning of its own.
  for (Code letter = 0; letter < kFirstLong; ++letter) {
    if (is_letter(static_cast<char>(letter)) && from_options_[letter])
      imply(letter ^ 0x20, meanings_[letter], costs_[letter]);
  }
  for (const auto& [symbols, meaning] : {std::pair(defaults.wall, Meaning::kSolid),
                                         {defaults.floor, Meaning::kFloor},
                                         {defaults.starts, Meaning::kStart},
                                         {defaults.goals, Meaning::kGoal}}) {
    for_each_character(symbols, [&](std::string_view character) {
      imply(add(character), meaning);
      if (is_letter(character[0])) imply(add(character) ^ 0x20, meaning);
    });
  }

  // Naming one of a mask's two values names the other, and 255 is another way to write 1.
  const Code full = add("255");
  for (const auto& [given, implied] : {std::pair<Code, Code>('1', '0'), {'0', '1'}, {full, '0'}}) {
    if (meanings_[given] == Meaning::kSolid || meanings_[given] == Meaning::kFloor)
      imply(implied, other_of(meanings_[given]));
  }
  imply(full, meanings_['1']);
}

std::optional<Code> Legend::find(std::string_view symbol) const {
  if (symbol.size() == 1 && static_cast<Code>(symbol[0]) < kFirstLong) return symbol[0];
  const auto found = std::ranges::find(long_symbols_, symbol);
  if (found == long_symbols_.end()) return std::nullopt;
  return static_cast<Code>(kFirstLong + (found - long_symbols_.begin()));
}

/// When the codes run out, the last stands for every further symbol, and has no meaning.
Code Legend::add(std::string_view symbol) {
  if (const std::optional<Code> known = find(symbol)) return *known;
  if (long_symbols_.size() < kFirstLong) long_symbols_.emplace_back(symbol);
  return static_cast<Code>(kFirstLong + long_symbols_.size() - 1);
}

void Legend::define(Code code, Meaning meaning) {
  if (long_symbols_.size() > 100) refuse("the options name too many symbols beyond ASCII");
  if (from_options_[code] && meanings_[code] != meaning)
    refuse("the options make ", quote(symbol(code)), " both wall and floor");
  meanings_[code] = meaning;
  from_options_[code] = true;
}

void Legend::define_each(std::string_view symbols, Meaning meaning, bool has_long_cells) {
  // "10" is ten where cells can be numbers, and else a one and a zero.
  const bool may_be_number = has_long_cells || symbols == "255" || symbols.starts_with('-');
  if (may_be_number && parse<double>(symbols) &&
      !(symbols.starts_with('0') && std::ranges::all_of(symbols, is_digit))) {
    define(code(symbols), meaning);
    return;
  }
  for_each_character(symbols, [&](std::string_view character) { define(add(character), meaning); });
  if (has_long_cells && symbols.size() > 1 && std::ranges::all_of(symbols, is_letter))
    define(code(symbols), meaning);
}

void Legend::imply(Code code, Meaning meaning, double cost) {
  if (meanings_[code] != Meaning::kUnknown) return;
  meanings_[code] = meaning;
  costs_[code] = cost;
}

Code Legend::code(std::string_view symbol) {
  if (const std::optional<Code> known = find(symbol)) return *known;
  if (equal_ignoring_case(symbol, "true")) return '1';
  if (equal_ignoring_case(symbol, "false")) return '0';
  std::string with_point(symbol);
  std::ranges::replace(with_point, ',', '.');
  const std::optional<double> number = parse<double>(with_point);
  return number ? code(*number) : add(symbol);
}

Code Legend::code(double number) { return number == 0 ? '0' : add(message(number)); }

std::string Legend::symbol(Code code) const {
  return code < kFirstLong ? std::string(1, static_cast<char>(code))
                           : long_symbols_[code - kFirstLong];
}

bool Legend::knows(std::string_view character) const {
  const std::optional<Code> code = find(character);
  return code && meanings_[*code] != Meaning::kUnknown;
}

std::string Legend::complaint(Code code) const {
  const std::string text = quote(symbol(code));
  if (code == '0' || code == '1') {
    return message("is ", text,
                   " wall or floor? Say --wall 1 or --wall 0, or --costs if the numbers are costs");
  }
  const bool is_number = parse<double>(symbol(code)).has_value();
  return message("unknown ", is_number ? "value " : "symbol ", text, "; say --wall ", text,
                 " or --floor ", text, is_number ? ", or --costs if the numbers are costs" : "");
}

}  // namespace clew
