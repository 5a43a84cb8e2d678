#pragma once

// The name, type, range and help of each option. Every interface takes them from these tables.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "clew/map.hpp"
#include "clew/route.hpp"
#include "clew/rules.hpp"

namespace clew {

/// The numbers that an option takes.
struct Range {
  static constexpr double kFinite = std::numeric_limits<double>::max();

  double least = -kFinite;
  double most = kFinite;
  std::span<const double> only = {};  ///< If any are listed, it takes no others.

  [[nodiscard]] constexpr bool contains(double value) const {
    if (only.empty()) return value >= least && value <= most;
    return std::ranges::any_of(only, [value](double each) { return each == value; });
  }

  /// Such as "must be from 1 to 2, not 3".
  [[nodiscard]] std::string refusal(double value) const;
};

/// A member of an enum type, which users give as a word.
template <class Owner>
struct Choice {
  std::span<const std::string_view> words;  ///< In the order of the enumerators.
  void (*set)(Owner& owner, std::size_t word);
};

/// One member of `Owner`, as users see it.
template <class Owner>
struct Option {
  template <class... Types>
  using MemberOf = std::variant<Choice<Owner>, Types Owner::*...>;

  std::string_view name;  ///< The keyword in Python, and in an InputError.
  MemberOf<bool, int, double, std::optional<bool>, std::optional<int>, std::string, Values,
           SymbolCosts, std::vector<std::int64_t>, std::vector<std::string>>
      member;
  std::string_view help;
  std::string_view placeholder = {};  ///< What stands for the value in help.
  Range range = {};
  std::string_view subject = name;  ///< What a refusal calls it.
  std::string_view flag = name;     ///< In the command, where dashes stand for underscores.
};

template <class Owner>
using OptionTable = std::span<const Option<Owner>>;

OptionTable<Rules> rule_table();
OptionTable<RouteOptions> route_option_table();  ///< What routes take besides the rules.
OptionTable<ReadOptions> read_option_table();

/// Null if there is none of that name.
template <class Owner>
const Option<Owner>* find_option(OptionTable<Owner> table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Option<Owner>::name);
  return found == table.end() ? nullptr : &*found;
}

/// Which of `words` was given for an option. Throws std::invalid_argument if none.
std::size_t find_word(std::string_view subject, std::span<const std::string_view> words,
                      std::string_view given);

/// Throws std::invalid_argument for rules that are out of range.
void check_rules(const Rules& rules);

}  // namespace clew
