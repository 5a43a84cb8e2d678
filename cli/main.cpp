// Parses the command line and runs a command.

#include <fcntl.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>

#include "clew/field.hpp"
#include "clew/text.hpp"
#include "options.hpp"
#include "output.hpp"
#include "wording.hpp"

namespace clew::cli {
namespace {

/// Declares the options of one command.
class Flags {
 public:
  Flags(CLI::App& app, Options& options) : app_(app), options_(options) {}

  void route() {
    ends();
    rules();
    goals();
    drawing();
  }

  void walk() {
    ends();
    steps("The exact number of steps")->required();
    flag("--compact", options_.compact, "Print the walk as (RL)*4 RRDD");
    rules();
    drawing();
  }

  void reach() {
    starts();
    CLI::Option* const exact = steps("The cells where a walk of exactly K steps can end");
    number("--within", options_.limit, "COST", "The cells that cost at most this to get to")
        ->excludes(exact);
    rules();
    drawing();
  }

  void field() {
    ends("Also print the route between the nearest source and this cell");
    number("--limit", options_.limit, "COST", "Leave dearer cells unreached");
    flag("--toward", options_.toward, "Price the way from each cell to a source");
    file("-o,--output", options_.output, "Write the distances, as .npy or .csv");
    once("--dtype", "TYPE", "Of the distances: float64 (default), float32 or int32",
         [&element = options_.element](const std::string& text) {
           element = parse_distance_type(text);
         });
    file("--flow", options_.flow, "Write each cell's next move; implies --toward");
    file("--nearest", options_.nearest, "Write each cell's nearest source, counted from 0");
    rules();
    drawing();
  }

  void batch() {
    second_file("QUERIES",
                "A Moving AI .scen file, or CSV of start and goal cells; - for standard input");
    crew();
    either("query-header", options_.queries.header,
           "Whether the line above the queries names their columns");
    once("--columns", "NAMES", "The queries' columns, such as id,start_x,start_y,goal_x,goal_y",
         [&columns = options_.queries.columns](const std::string& text) { columns = text; });
    flag("--routes", options_.with_routes, "Also print the moves");
    rules();
    goals();
    json("Print JSON Lines instead of CSV");
    file("-o,--output", options_.output, "Write to this file");
  }

  void matrix() {
    ends();
    crew();
    rules();
    file("-o,--output", options_.output, "Write to this file, as .npy or .csv");
  }

  void check() {
    second_file("ANSWER", "A file with the answer; - for standard input");
    ends();
    steps("Judge a walk of exactly K steps");
    rules();
    goals();
    json();
  }

  void explain() {
    ends();
    steps("Also show the padding to exactly K steps");
  }

  void info() {
    ends();
    rules();
    file("--regions", options_.regions, "Write each cell's region, as .npy or .csv");
    json();
  }

  void map() {
    app_.add_option("MAP", options_.map, "The map; - or none for standard input")->type_name("");
  }

  void reading() {
    group_ = "Reading the map";
    ReadOptions& read = options_.read;
    each("--wall", "VALUES", "These symbols, numbers, greys or #rrggbb colours are wall",
         [&read](const std::string& text) { read.wall.add_list(text); });
    each("--floor", "VALUES", "These are floor",
         [&read](const std::string& text) { read.floor.add_list(text); });
    each("--cost", "VALUE=COST", "This value is floor at this cost",
         [&read](std::string_view text) {
           const std::size_t equals = text.rfind('=');
           const std::optional<double> cost = equals == std::string_view::npos
                                                  ? std::nullopt
                                                  : parse<double>(text.substr(equals + 1));
           if (!cost)
             throw std::invalid_argument(
                 message("--cost needs VALUE=COST, such as '~=5', not ", quote(text)));
           read.symbol_costs.emplace_back(text.substr(0, equals), *cost);
         });
    flag("--costs", read.costs, "Numbers and grey values are costs");
    number("--threshold", read.threshold, "GREY", "Darker pixels are wall (0 to 256; default 128)");
    flag("--invert", read.invert, "Light pixels are wall");
    once("--format", "NAME", "Overrule the guess: text (a character a cell), table, esri, ros, ...",
         [&read](const std::string& text) { read.format = text; });
    either("header", read.header, "Whether a table's first row names its columns");
    either("row-labels", read.row_labels, "Whether its first column names its rows");
    each("--skip-line", "N", "Leave out this line of text, counted from 1",
         [&read](const std::string& text) {
           for (const std::string& number : Values(text))
             read.skip_lines.push_back(to_number<std::int64_t>("--skip-line", number));
         });
    flag("--keep-margin", read.keep_margin,
         "Routes between a maze's openings may go round its outside");
    flag("--metres,--meters", options_.metres,
         "On a ROS map, ends are X,Y, and every length is in metres");
    flag("--allow-unknown", read.allow_unknown, "Unknown space of a ROS map is floor");
  }

 private:
  using Take = std::function<void(const std::string&)>;

  void flag(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag(name, value, help)->group(group_);
  }

  /// --NAME and --no-NAME.
  void either(const std::string& name, std::optional<bool>& value, const std::string& help) {
    app_.add_flag_function(
            message("--", name, ",!--no-", name),
            [&value](std::int64_t count) { value = count > 0; }, help)
        ->group(group_);
  }

  CLI::Option* once(const std::string& name, const std::string& type, const std::string& help,
                    const Take& take) {
    return app_
        .add_option(
            name,
            [take](const CLI::results_t& values) {
              return std::ranges::for_each(values, take), true;
            },
            help)
        ->type_name(type)
        ->group(group_);
  }

  void each(const std::string& name, const std::string& type, const std::string& help,
            const Take& take) {
    once(name, type, help, take)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }

  /// CLI11's own conversion reads 010 as eight, and lets numbers that are too large saturate.
  template <class T>
  static T to_number(const std::string& name, const std::string& text) {
    if (const std::optional<T> number = parse<T>(text)) return *number;
    throw std::invalid_argument(message(
        name, " needs ",
        std::is_integral_v<T> ? message("a whole number of at most ", std::numeric_limits<T>::max())
                              : "a number",
        ", not ", quote(text)));
  }

  template <class T>
  CLI::Option* number(const std::string& name, T& value, const std::string& type,
                      const std::string& help) {
    return once(name, type, help,
                [name, &value](const std::string& text) { value = to_number<T>(name, text); });
  }

  template <class T>
  CLI::Option* number(const std::string& name, std::optional<T>& value, const std::string& type,
                      const std::string& help) {
    return once(name, type, help,
                [name, &value](const std::string& text) { value = to_number<T>(name, text); });
  }

  void file(const std::string& name, std::string& path, const std::string& help) {
    once(name, "FILE", help, [&path](const std::string& text) { path = text; });
  }

  void second_file(const std::string& name, const std::string& help) {
    app_.get_option("MAP")->required()->description("The map; - for standard input");
    app_.add_option(name, options_.second_file, help)->type_name("")->required();
  }

  CLI::Option* steps(const std::string& help) {
    return number("--steps", options_.steps, "K", help);
  }

  void starts() {
    each("--from", "R,C", "A start: its row and column, or a symbol; may be repeated",
         [&from = options_.from](const std::string& text) { from.push_back(text); });
  }

  void ends(const std::string& goal_help = "A goal, likewise") {
    starts();
    each("--to", "R,C", goal_help,
         [&to = options_.to](const std::string& text) { to.push_back(text); });
  }

  void crew() {
    number("--threads", options_.threads, "N", "How many threads (default: all cores)");
    once("--index", "auto|on|off", "Whether to build an index (default: if it pays)",
         [&index = options_.index](const std::string& text) { index = parse_index_use(text); });
  }

  void rules() {
    group_ = "Movement";
    Rules& rules = options_.route.rules;
    once("--moves", "4|8", "Without or with diagonals (default 4)",
         [&options = options_](const std::string& text) {
           options.route.rules.moves = to_number<int>("--moves", text);
           options.moves_given = true;
         });
    once("--corners", "RULE", "Walls that a diagonal may pass: never (default), one-wall, always",
         [&rules](const std::string& text) { rules.corners = parse_corners(text); });
    number("--diagonal", rules.diagonal, "LENGTH", "From 1 to 2 (default: the square root of 2)");
    once("--pricing", "RULE", "A step costs the cell entered (default) or the mean of both",
         [&rules](const std::string& text) { rules.pricing = parse_pricing(text); });
    number("--radius", rules.radius, "R", "Keep farther than this from walls");
  }

  void goals() {
    flag("--closest", options_.route.closest,
         "If the goal cannot be reached, go as near as possible");
    flag("--fewest-turns", options_.route.fewest_turns,
         "Of the cheapest routes, one with the fewest turns");
  }

  void json(const std::string& help = "Print one JSON object") {
    group_ = "Output";
    flag("--json", options_.json, help);
  }

  void drawing() {
    json();
    flag("--show", options_.show, "Draw the answer in the terminal");
    file("--picture", options_.picture, "Draw the answer as .png or .svg");
  }

  CLI::App& app_;
  Options& options_;
  std::string group_ = "Options";
};

struct Command {
  const char* name;
  const char* summary;
  const char* examples;
  void (Flags::*declare)();
  ExitStatus (*run)(const Options&);
};

constexpr std::array<Command, 9> kCommands = {{
    {"route", "Find a shortest route",
     "  clew route maze.txt --show\n"
     "  clew route maze.png --picture solved.png\n"
     "  clew route level.map --from 3,4 --to 40,41 --moves 8 --json",
     &Flags::route, run_route},
    {"walk", "Find a walk of exactly K steps",
     "  clew walk board.txt --steps 12\n  clew walk board.txt --steps 1000000000000 --compact",
     &Flags::walk, run_walk},
    {"reach", "List the cells within a cost, or where a walk of K steps can end",
     "  clew reach level.txt --from 4,4 --within 6 --show", &Flags::reach, run_reach},
    {"field", "Find the distance to every cell",
     "  clew field terrain.csv --costs --from 0,0 -o distances.npy --picture heat.png",
     &Flags::field, run_field},
    {"batch", "Answer a file of queries on one map",
     "  clew batch arena.map arena.map.scen\n  clew batch depot.yaml queries.csv --routes --json",
     &Flags::batch, run_batch},
    {"matrix", "Find the cost from each start to each goal",
     "  clew matrix level.txt --from 1,1 --from 5,2 --to 9,9 --to 0,7", &Flags::matrix, run_matrix},
    {"check", "Judge somebody's answer",
     "  clew check maze.txt answer.txt\n  echo LDDRRRRRU | clew check maze.txt -", &Flags::check,
     run_check},
    {"explain", "Show breadth-first search step by step", "  clew explain board.txt --steps 12",
     &Flags::explain, run_explain},
    {"info", "Show how a file was read", "  clew info maze.csv --wall 1", &Flags::info, run_info},
}};

ExitStatus run(int argc, char** argv) {
  CLI::App app("Shortest routes and exact-length walks on grid maps.", "clew");
  app.set_version_flag("--version", "clew " CLEW_VERSION);
  app.footer(
      "Examples:\n"
      "  clew route maze.txt --show\n"
      "  clew walk board.txt --steps 12\n"
      "  clew route --help\n\n"
      "Cells are ROW,COL from 0,0 at the top left. The exit status is 0 for any answer, 1 for a\n"
      "wrong or too long answer in check or batch, and 2 for bad input.");
  Options options;
  const std::string_view wanted = argc > 1 ? argv[1] : "";
  const auto* const chosen = std::ranges::find(kCommands, wanted, &Command::name);
  for (const Command& command : kCommands) {
    // Declaring every command's options would take longer than most searches.
    if (chosen != kCommands.end() && chosen != &command) continue;
    CLI::App* const subcommand =
        app.add_subcommand(command.name, command.summary)->group("Commands");
    if (chosen != &command) continue;
    subcommand->footer(message("Examples:\n", command.examples));
    Flags flags(*subcommand, options);
    flags.map();
    (flags.*command.declare)();
    flags.reading();
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return kAnswered;
  } catch (const CLI::ParseError& error) {
    throw std::invalid_argument(message(printable(error.what()), "; see clew ",
                                        chosen == kCommands.end() ? "" : message(wanted, " "),
                                        "--help"));
  }
  if (chosen != kCommands.end()) return chosen->run(options);
  std::fputs(app.help().c_str(), stderr);
  return kBadInput;
}

/// A file would take the place of a closed standard stream, and get what was meant for that. The
/// stand-ins face the wrong way, so that using one still fails.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace
}  // namespace clew::cli

int main(int argc, char** argv) {
  clew::cli::occupy_closed_streams();
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then an error like a full disk.
  try {
    return clew::cli::run(argc, argv);
  } catch (const std::bad_alloc&) {
    std::fputs("clew: out of memory\n", stderr);
  } catch (const clew::InputError& error) {
    clew::cli::complain(clew::cli::describe(error));
  } catch (const std::exception& error) {
    clew::cli::complain(error.what());
  }
  return clew::cli::kBadInput;
}
