#include "io/legend.hpp"

#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "io/text/lines.hpp"

namespace clew {
namespace {

/// Whether a value such as "#%" or "12" lists symbols, rather than being one cell's whole text.
bool lists_symbols(std::string value, CellKind cells) {
  if (!parse_number(value))
    return cells < CellKind::kWord || !std::ranges::any_of(value, is_letter);
  if (!std::ranges::all_of(value, is_digit)) return false;
  if (cells != CellKind::kCharacter) return value.starts_with('0');
  std::ranges::sort(value);  // Nobody lists a digit twice, so 255 is a number.
  return std::ranges::adjacent_find(value) == value.end();
}

}  // namespace

void Values::add_list(std::string_view list) {
  std::vector<std::string> pieces;
  for (std::size_t first = 0, last = 0; first <= list.size(); first = last + 1) {
    last = std::min(list.find(',', first), list.size());
    const std::string_view piece = list.substr(first, last - first);
    pieces.emplace_back(trim(piece).empty() ? piece : trim(piece));
  }
  // A comma that parts nothing is a symbol itself.
  if (pieces.size() == 1 || std::ranges::count(pieces, "") > 0) pieces = {std::string(list)};
  if (!list.empty()) values_.insert(values_.end(), pieces.begin(), pieces.end());
}

void for_each_value(const ReadOptions& options,
                    const std::function<void(const std::string&, double)>& visit) {
  for (const std::string& value : options.wall) visit(value, kWall);
  for (const std::string& value : options.floor) visit(value, 1);
  for (const auto& [value, cost] : options.symbol_costs) {
    if (value.empty() || !(cost > 0) || (cost > kMaxCost && cost != kWall)) {
      throw fault(Cause::kBadOption, "needs a symbol and a cost above 0, not ", quote(value),
                  " and ", cost)
          .about("symbol_costs");
    }
    visit(value, cost);
  }
}

Legend::Legend(const Defaults& defaults, const ReadOptions& options, CellKind cells)
    : has_costs_(!options.symbol_costs.empty()), reads_costs_(options.costs) {
  costs_.fill(1);
  for_each_value(options, [&](const std::string& value, double cost) {
    require_utf8(value);
    if (cells == CellKind::kNumber && !parse_number(value) && code(value) != '0' &&
        code(value) != '1')
      throw fault(Cause::kBadOption, "the options name ", quote(value),
                  ", but this map holds only numbers");
    if (value.empty()) {
      define(' ', cost);
    } else if (lists_symbols(value, cells)) {
      for (std::string_view rest = value; !rest.empty();) define(code(take_symbol(rest)), cost);
    } else {
      define(code(value), cost);
    }
  });
  if (!options.costs && !(options.wall.empty() && options.floor.empty())) complete_mask();
  for (const std::string& text : options.named) {
    named_.push_back(code(text));
    meanings_[named_.back()] = Meaning::kNamed;
    from_options_[named_.back()] = true;
  }
  add_defaults(defaults);
}

void Legend::add_defaults(const Defaults& defaults) {
  std::uint8_t family = 1;
  for (std::string_view rest = defaults.wall; !rest.empty();) {
    const Code wall = add(take_symbol(rest));
    family += wall == ' ' ? 1 : 0;
    if (wall == ' ' || meanings_[wall] != Meaning::kUnknown) continue;
    imply(wall, Meaning::kSolid);
    families_[wall] = family;
  }
  for (const char symbol : defaults.floor) imply(symbol, Meaning::kFloor);
  for (const char symbol : defaults.starts) imply(symbol, Meaning::kStart);
  for (const char symbol : defaults.goals) imply(symbol, Meaning::kGoal);
}

/// Naming one of a mask's two values names the other, and 255 is another way to write 1.
void Legend::complete_mask() {
  const Code full = add("255");
  for (const auto& [given, implied] : {std::pair<Code, Code>('1', '0'), {'0', '1'}, {full, '0'}}) {
    if (meanings_[given] != Meaning::kUnknown)
      imply(implied, meanings_[given] == Meaning::kSolid ? Meaning::kFloor : Meaning::kSolid);
  }
  imply(full, meanings_['1']);
}

/// When the codes run out, the last stands for every further symbol, and has no meaning.
Code Legend::add(std::string_view symbol) {
  if (symbol.size() == 1 && static_cast<Code>(symbol[0]) < kFirstLong) return symbol[0];
  const auto found = std::ranges::find(long_symbols_, symbol);
  const auto place = std::min<std::ptrdiff_t>(found - long_symbols_.begin(), kFirstLong - 1);
  if (place == std::ssize(long_symbols_)) long_symbols_.emplace_back(symbol);
  return static_cast<Code>(kFirstLong + place);
}

void Legend::define(Code code, double cost) {
  if (long_symbols_.size() > 100)
    throw fault(Cause::kBadOption, "the options name more than 100 values beyond ASCII's symbols");
  const Meaning meaning = cost == kWall ? Meaning::kSolid : Meaning::kFloor;
  if (from_options_[code] && meanings_[code] != meaning)
    throw fault(Cause::kBadOption, "the options make ", quote(symbol(code)),
                " both wall and floor");
  meanings_[code] = meaning;
  costs_[code] = cost;
  from_options_[code] = true;
}

void Legend::imply(Code code, Meaning meaning, double cost) {
  if (meanings_[code] != Meaning::kUnknown) return;
  meanings_[code] = meaning;
  costs_[code] = cost;
  has_costs_ |= cost != 1;
}

Code Legend::code(std::string_view symbol) {
  if (symbol.size() == 1 || std::ranges::count(long_symbols_, symbol) > 0) return add(symbol);
  if (equal_ignoring_case(symbol, "true")) return '1';
  if (equal_ignoring_case(symbol, "false")) return '0';
  const std::optional<double> number = parse_number(symbol);
  return number ? code(*number) : add(without_variation(symbol));
}

Code Legend::code(double number) {
  return number == 0 ? '0' : add(std::isnan(number) ? "nan" : message(number));
}

std::string Legend::symbol(Code code) const {
  return code < kFirstLong ? std::string(1, static_cast<char>(code))
                           : long_symbols_[code - kFirstLong];
}

InputError Legend::unknown(Code code) const {
  const std::vector text = {symbol(code)};
  const bool is_number = parse_number(text[0]).has_value();
  const bool is_mask = !reads_costs_ && (code == '0' || code == '1') && !from_options_[code ^ 1];
  const InputError error =
      is_mask ? fault(Cause::kUnknownValue, "is ", quote(text[0]), " wall or floor?")
                    .hint({"wall", std::vector<std::string>{"1"}})
                    .hint({"wall", std::vector<std::string>{"0"}})
              : fault(Cause::kUnknownValue, quote(text[0]),
                      !reads_costs_ ? " is neither wall nor floor"
                      : is_number   ? " is no cost"
                                    : " is not a number")
                    .hint({"wall", text})
                    .hint({"floor", text});
  return is_number && !reads_costs_ ? error.hint({"costs", true}, "if the numbers are costs")
                                    : error;
}

}  // namespace clew
