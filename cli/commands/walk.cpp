#include "clew/searcher.hpp"
#include "report.hpp"

namespace clew::cli {
namespace {

void print_moves(Job& job, const Walk& walk) {
  if (job.options().compact) {
    job.out().write(walk.compact());
  } else {
    walk.spell([&](std::string_view piece) { job.out().write(piece); });
  }
}

void print_json(Job& job, const Walk& walk) {
  constexpr std::int64_t kMostListedSteps = 1 << 24;
  Json json(job.out());
  json.add("status", name(walk.status));
  if (walk.found()) {
    json.add("cost", walk.steps).add("steps", walk.steps);
    json.add_printed("moves", [&] { print_moves(job, walk); });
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

}  // namespace

ExitStatus run_walk(const Options& options) {
  Job job(options);
  const Ends ends = job.single_ends();
  const Cell start = ends.starts[0];
  const Cell goal = ends.goals[0];
  const Walk walk = Searcher().walk(ends.grid, start, goal, options.steps.value_or(0), job.rules());
  try {
    if (!options.compact) walk.check_spellable();
  } catch (const std::length_error& error) {
    throw std::length_error(message(error.what(), " with --compact"));
  }
  if (job.draws()) job.draw({job.map().grid, {start}, {goal}, waypoints(walk)});
  if (options.json) {
    print_json(job, walk);
  } else if (walk.found()) {
    job.out().print("YES\n", walk.steps, "\n");
    print_moves(job, walk);
    job.out().print("\n");
  } else {
    remark(walk.reason());
    job.out().print("NO\n");
  }
  return job.finish();
}

}  // namespace clew::cli
