#include "clew/searcher.hpp"
#include "report.hpp"

namespace clew::cli {
namespace {

struct WalkFlags : Options {
  std::int64_t steps = 0;
  bool compact = false;
};

void print_moves(Job& job, const WalkFlags& options, const Walk& walk) {
  if (options.compact) {
    job.out().write(walk.compact());
  } else {
    walk.spell([&](std::string_view piece) { job.out().write(piece); });
  }
}

void print_json(Job& job, const WalkFlags& options, const Walk& walk) {
  constexpr std::int64_t kMostListedSteps = 1 << 24;
  Json json(job.out());
  json.add("status", name(walk.status));
  if (walk.found()) {
    json.add("cost", walk.steps).add("steps", walk.steps);
    json.add_printed("moves", [&] { print_moves(job, options, walk); });
    if (walk.steps <= kMostListedSteps) {
      const std::vector<Cell> cells = walk.cells();
      json.add("cells", cells);
      add_world(json, job.map(), cells);
    }
  } else {
    json.add("reason", walk.reason()).add("next_possible", walk.next_possible);
  }
  json.end();
}

ExitStatus run_walk(Flags& flags) {
  WalkFlags options;
  declare_map(flags, options);
  declare_ends(flags, options);
  flags.number("--steps", options.steps, "K", "The exact number of steps");
  flags.require("--steps");
  flags.toggle("--compact", options.compact, "Print the walk as (RL)*4 RRDD");
  declare_rules(flags, options);
  declare_json_and_drawing(flags, options);
  declare_reading(flags, options);
  flags.parse();

  Job job(options);
  const Ends ends = job.single_ends();
  const Cell start = ends.starts[0];
  const Cell goal = ends.goals[0];
  const Walk walk = Searcher().walk(ends.grid, start, goal, options.steps, job.rules());
  try {
    if (!options.compact) walk.check_spellable();
  } catch (const std::length_error& error) {
    throw std::length_error(message(error.what(), " with --compact"));
  }
  if (job.draws()) job.draw({job.map().grid, {start}, {goal}, waypoints(walk)});
  if (options.json) {
    print_json(job, options, walk);
  } else if (walk.found()) {
    job.out().print("YES\n", walk.steps, "\n");
    print_moves(job, options, walk);
    job.out().print("\n");
  } else {
    remark(walk.reason());
    job.out().print("NO\n");
  }
  return job.finish();
}

}  // namespace

constexpr Command kWalkCommand = {
    "walk", "Find a walk of exactly K steps",
    "  clew walk board.txt --steps 12\n  clew walk board.txt --steps 1000000000000 --compact",
    run_walk};

}  // namespace clew::cli
