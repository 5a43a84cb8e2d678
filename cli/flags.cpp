#include "flags.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>

namespace clew::cli {

struct Flags::Parser {
  CLI::App& program;
  CLI::App& command;
  int argc;
  char** argv;
};

void Flags::positional(const std::string& name, std::string& value, const std::string& help) {
  parser_.command.add_option(name, value, help)->type_name("");
}

void Flags::toggle(const std::string& name, bool& value, const std::string& help) {
  parser_.command.add_flag(name, value, help)->group(group_);
}

void Flags::toggle(const std::string& name, std::optional<bool>& value, const std::string& help) {
  const auto take = [&value](std::int64_t count) { value = count > 0; };
  parser_.command.add_flag_function(message(name, ",!--no-", name.substr(2)), take, help)
      ->group(group_);
}

void Flags::once(const std::string& name, const std::string& placeholder, const std::string& help,
                 const Take& take) {
  const auto take_all = [take](const CLI::results_t& values) {
    std::ranges::for_each(values, take);
    return true;
  };
  parser_.command.add_option(name, take_all, help)->type_name(placeholder)->group(group_);
}

void Flags::each(const std::string& name, const std::string& placeholder, const std::string& help,
                 const Take& take) {
  once(name, placeholder, help, take);
  parser_.command.get_options().back()->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void Flags::require(const std::string& name) { parser_.command.get_option(name)->required(); }

void Flags::exclude(const std::string& name, const std::string& other) {
  parser_.command.get_option(name)->excludes(parser_.command.get_option(other));
}

void Flags::parse() { parser_.program.parse(parser_.argc, parser_.argv); }

bool Flags::was_given(const std::string& name) const { return parser_.command.count(name) > 0; }

ExitStatus run_program(const Program& program, int argc, char** argv) {
  CLI::App app(program.summary, "clew");
  app.set_version_flag("--version", "clew " CLEW_VERSION);
  app.footer(program.footer);
  const auto add = [&](const Command& command) {
    return app.add_subcommand(command.name, command.summary)->group("Commands");
  };
  const std::string_view wanted = argc > 1 ? argv[1] : "";
  const auto chosen = std::ranges::find(program.commands, wanted, &Command::name);
  const bool is_chosen = chosen != program.commands.end();
  try {
    // Declaring every command's flags would take longer than most searches.
    if (is_chosen) {
      const Command& command = **chosen;
      Flags::Parser parser = {app, *add(command), argc, argv};
      parser.command.footer(message("Examples:\n", command.examples));
      Flags flags(parser);
      return command.run(flags);
    }
    for (const Command* command : program.commands) add(*command);
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return kAnswered;
  } catch (const CLI::ParseError& error) {
    refuse(printable(error.what()), "; see clew ", is_chosen ? message(wanted, " ") : "", "--help");
  }
  std::fputs(app.help().c_str(), stderr);
  return kBadInput;
}

}  // namespace clew::cli
