#include "options.hpp"

#include "clew/options.hpp"

namespace clew::cli {
namespace {

/// Declares the flag of one of the library's options, by the type of its member.
template <class Owner>
class Declare {
 public:
  Declare(Flags& flags, const Option<Owner>& option, Owner& owner)
      : flags_(flags),
        option_(option),
        owner_(owner),
        flag_("--" + with_dashes(option.flag)),
        placeholder_(option.placeholder),
        help_(option.help) {}

  template <class T>
  void operator()(T Owner::* member) const {
    declare(owner_.*member);
  }

  void operator()(const Choice<Owner>& choice) const {
    flags_.once(flag_, placeholder_, help_,
                [&owner = owner_, &option = option_, choice](const std::string& word) {
                  choice.set(owner, find_word(option.subject, choice.words, word));
                });
  }

 private:
  void declare(auto& number) const { flags_.number(flag_, number, placeholder_, help_); }
  void declare(bool& value) const { flags_.toggle(flag_, value, help_); }
  void declare(std::optional<bool>& value) const { flags_.toggle(flag_, value, help_); }
  void declare(std::string& value) const { flags_.text(flag_, value, placeholder_, help_); }

  /// The ends may also be cells, and not every command takes them: see declare_end().
  void declare(std::vector<std::string>& /*symbols*/) const {}

  void declare(Values& values) const {
    flags_.each(flag_, placeholder_, help_,
                [&values](const std::string& list) { values.add_list(list); });
  }

  void declare(std::vector<std::int64_t>& numbers) const {
    flags_.each(flag_, placeholder_, help_, [&numbers, flag = flag_](const std::string& list) {
      for (const std::string& each : Values(list))
        numbers.push_back(to_number<std::int64_t>(flag, each));
    });
  }

  void declare(SymbolCosts& costs) const {
    flags_.each(flag_, placeholder_, help_, [&costs, flag = flag_](std::string_view text) {
      const std::size_t equals = text.rfind('=');
      const std::optional<double> cost =
          equals == std::string_view::npos ? std::nullopt : parse<double>(text.substr(equals + 1));
      if (!cost) refuse(flag, " needs VALUE=COST, such as '~=5', not ", quote(text));
      costs.emplace_back(text.substr(0, equals), *cost);
    });
  }

  Flags& flags_;
  const Option<Owner>& option_;
  Owner& owner_;
  std::string flag_;
  std::string placeholder_;
  std::string help_;
};

template <class Owner>
void declare_table(Flags& flags, OptionTable<Owner> table, Owner& owner) {
  for (const Option<Owner>& option : table)
    std::visit(Declare(flags, option, owner), option.member);
}

void declare_end(Flags& flags, std::string_view name, std::vector<std::string>& ends,
                 std::string_view help = {}) {
  const Option<ReadOptions>& option = *find_option(read_option_table(), name);
  flags.each("--" + with_dashes(option.flag), std::string(option.placeholder),
             std::string(help.empty() ? option.help : help),
             [&ends](const std::string& end) { ends.push_back(end); });
}

}  // namespace

void declare_map(Flags& flags, Options& options) {
  flags.positional("MAP", options.map, "The map; - or none for standard input");
}

void declare_map_and_file(Flags& flags, Options& options, const std::string& name,
                          const std::string& help) {
  flags.positional("MAP", options.map, "The map; - for standard input");
  flags.positional(name, options.second_file, help);
  flags.require("MAP");
  flags.require(name);
}

void declare_starts(Flags& flags, Options& options) { declare_end(flags, "start", options.from); }

void declare_ends(Flags& flags, Options& options, std::string_view goal_help) {
  declare_starts(flags, options);
  declare_end(flags, "goal", options.to, goal_help);
}

void declare_threads_and_index(Flags& flags, BatchOptions& batch) {
  flags.number("--threads", batch.threads, "N", "How many threads (default: all cores)");
  flags.once("--index", "auto|on|off", "Whether to build an index (default: if it pays)",
             [&batch](const std::string& word) { batch.index = parse_index_use(word); });
}

void declare_rules(Flags& flags, Options& options) {
  flags.group("Movement");
  declare_table(flags, rule_table(), options.route.rules);
}

void declare_route_options(Flags& flags, Options& options) {
  declare_rules(flags, options);
  declare_table(flags, route_option_table(), options.route);
}

void declare_json(Flags& flags, Options& options, const std::string& help) {
  flags.group("Output");
  flags.toggle("--json", options.json, help);
}

void declare_json_and_drawing(Flags& flags, Options& options) {
  declare_json(flags, options);
  flags.toggle("--show", options.show, "Draw the answer in the terminal");
  flags.file("--picture", options.picture, "Draw the answer as .png or .svg");
}

void declare_reading(Flags& flags, Options& options) {
  flags.group("Reading the map");
  declare_table(flags, read_option_table(), options.read);
  flags.toggle("--metres,--meters", options.metres,
               "On a ROS map, ends are X,Y, and every length is in metres");
}

}  // namespace clew::cli
