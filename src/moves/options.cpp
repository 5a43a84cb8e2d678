// The options of movement. A new rule needs a member in Rules and a row here.

#include "clew/options.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include "clew/text.hpp"

namespace clew {
namespace {

template <auto Member>
constexpr Choice<Rules> one_of(std::span<const std::string_view> words) {
  return {words, [](Rules& rules, std::size_t word) {
            rules.*Member = static_cast<std::remove_reference_t<decltype(rules.*Member)>>(word);
          }};
}

constexpr auto kMoveCounts = std::to_array<double>({4, 8});
constexpr auto kCornerWords = std::to_array<std::string_view>({"never", "one-wall", "always"});
constexpr auto kPricingWords = std::to_array<std::string_view>({"entered", "mean"});

constexpr auto kRuleTable = std::to_array<Option<Rules>>({
    {.name = "moves",
     .member = &Rules::moves,
     .help = "Without or with diagonals (default 4)",
     .placeholder = "4|8",
     .range = {.only = kMoveCounts}},
    {.name = "corners",
     .member = one_of<&Rules::corners>(kCornerWords),
     .help = "Walls that a diagonal may pass: never (default), one-wall, always",
     .placeholder = "RULE"},
    {.name = "diagonal",
     .member = &Rules::diagonal,
     .help = "From 1 to 2 (default: the square root of 2)",
     .placeholder = "LENGTH",
     .range = {1, 2},
     .subject = "the diagonal"},
    {.name = "pricing",
     .member = one_of<&Rules::pricing>(kPricingWords),
     .help = "A step costs the cell entered (default) or the mean of both",
     .placeholder = "RULE"},
    {.name = "radius",
     .member = &Rules::radius,
     .help = "Keep farther than this from walls",
     .placeholder = "R",
     .range = {.least = 0},
     .subject = "the radius"},
});

constexpr auto kRouteOptionTable = std::to_array<Option<RouteOptions>>({
    {.name = "closest",
     .member = &RouteOptions::closest,
     .help = "If the goal cannot be reached, go as near as possible"},
    {.name = "fewest_turns",
     .member = &RouteOptions::fewest_turns,
     .help = "Of the cheapest routes, one with the fewest turns"},
});

template <class T>
std::string as_alternatives(std::span<const T> items) {
  return message(join(items.first(items.size() - 1), ", "), items.size() > 1 ? " or " : "",
                 items.back());
}

[[noreturn, gnu::cold, gnu::noinline]] void refuse_rule(const Option<Rules>& rule, double value) {
  throw std::invalid_argument(message(rule.subject, " ", rule.range.refusal(value)));
}

/// Every query checks its rules, so each row is compiled into plain comparisons.
template <std::size_t Row>
void check_rule(const Rules& rules) {
  static constexpr const Option<Rules>& kRule = kRuleTable[Row];
  constexpr auto kMember = std::get<kRule.member.index()>(kRule.member);
  if constexpr (requires { kRule.range.contains(rules.*kMember); }) {
    if (!kRule.range.contains(rules.*kMember)) refuse_rule(kRule, rules.*kMember);
  }
}

}  // namespace

OptionTable<Rules> rule_table() { return kRuleTable; }
OptionTable<RouteOptions> route_option_table() { return kRouteOptionTable; }

std::string Range::refusal(double value) const {
  const std::string wanted = !only.empty()       ? as_alternatives(only)
                             : most != kFinite   ? message("from ", least, " to ", most)
                             : least != -kFinite ? message("finite and at least ", least)
                                                 : "finite";
  return message("must be ", wanted, ", not ", value);
}

std::size_t find_word(std::string_view subject, std::span<const std::string_view> words,
                      std::string_view given) {
  const auto found = std::ranges::find(words, given);
  if (found != words.end()) return found - words.begin();
  throw std::invalid_argument(
      message(subject, " must be ", as_alternatives(words), ", not ", quote(given)));
}

void check_rules(const Rules& rules) {
  [&]<std::size_t... Rows>(std::index_sequence<Rows...>) {
    (check_rule<Rows>(rules), ...);
  }(std::make_index_sequence<kRuleTable.size()>());
  // This comes from the map, so it is no option.
  if (!Range{1e-9, 1e7}.contains(rules.cell_size))
    throw std::invalid_argument(
        message("a cell's size must be from 1e-9 to 1e7, not ", rules.cell_size));
}

}  // namespace clew
