#include "keywords.hpp"

#include "clew/options.hpp"
#include "clew/text.hpp"

namespace clew::python {
namespace {

/// Puts the value of a keyword into the member that its option names.
template <class Owner>
struct Assign {
  template <class T>
  void operator()(T Owner::* member) const {
    owner.*member = convert<T>(value, option.name);
  }

  void operator()(const Choice<Owner>& choice) const {
    choice.set(owner, find_word(option.subject, choice.words,
                                convert<std::string_view>(value, option.name)));
  }

  void operator()(Values Owner::* values) const {
    for (const nb::handle each : value)
      (owner.*values).add(convert<std::string>(each, option.name));
  }

  /// The start and the goal share a list.
  void operator()(std::vector<std::string> Owner::* symbols) const {
    (owner.*symbols).push_back(convert<std::string>(value, option.name));
  }

  Owner& owner;
  const Option<Owner>& option;
  nb::handle value;
};

template <class Owner>
Owner to_options(OptionTable<Owner> table, const nb::dict& keywords) {
  Owner owner;
  for (const auto& [key, value] : keywords) {
    const auto keyword = nb::cast<std::string_view>(key);
    const Option<Owner>* const option = find_option(table, keyword);
    if (option == nullptr)
      throw nb::type_error(message("unexpected keyword argument ", quote(keyword)).c_str());
    std::visit(Assign<Owner>{owner, *option, value}, option->member);
  }
  return owner;
}

template <class Owner>
std::vector<std::string_view> names_in(OptionTable<Owner> table) {
  std::vector<std::string_view> names;
  for (const Option<Owner>& option : table) names.push_back(option.name);
  return names;
}

}  // namespace

Rules to_rules(const nb::dict& keywords) { return to_options(rule_table(), keywords); }

ReadOptions to_read_options(const nb::dict& keywords) {
  return to_options(read_option_table(), keywords);
}

void bind_keywords(nb::module_& module) {
  module.attr("RULE_NAMES") = names_in(rule_table());
  module.attr("READ_OPTION_NAMES") = names_in(read_option_table());
}

}  // namespace clew::python
