#include "clew/searcher.hpp"
#include "report.hpp"

namespace clew::cli {
namespace {

struct ReachFlags : Options {
  std::optional<std::int64_t> steps;
  std::optional<double> within;
};

ExitStatus run_reach(Flags& flags) {
  ReachFlags options;
  declare_map(flags, options);
  declare_starts(flags, options);
  flags.number("--steps", options.steps, "K", "The cells where a walk of exactly K steps can end");
  flags.number("--within", options.within, "COST", "The cells that cost at most this to get to");
  flags.exclude("--within", "--steps");
  declare_rules(flags, options);
  declare_json_and_drawing(flags, options);
  declare_reading(flags, options);
  flags.parse();

  if (!options.steps && !options.within) refuse("reach needs --steps K or --within COST");
  Job job(options);
  const Grid& grid = job.map().grid;
  // As a walk does, it starts at the top left unless told otherwise.
  const std::vector<Cell> starts =
      job.starts(options.steps ? Fallback::kCorners : Fallback::kOpenings);
  Searcher searcher;
  const std::vector<Cell> cells =
      options.steps ? searcher.reach_in_steps(grid, starts, *options.steps, job.rules())
                    : searcher.reach_within(grid, starts, options.within.value_or(0), job.rules());
  const Status status = !cells.empty() ? Status::kFound
                        : searcher.reach_within(grid, starts, 0, job.rules()).empty()
                            ? Status::kStartBlocked
                            : Status::kNoRoom;
  if (job.draws()) job.draw({.grid = grid, .starts = starts, .highlighted = cells});
  Output& out = job.out();
  if (options.json) {
    Json json(out);
    json.add("status", name(status)).add("count", cells.size()).add("cells", cells);
    add_world(json, job.map(), cells);
    json.end();
  } else {
    if (cells.empty()) remark(describe(status));
    out.print(cells.size(), "\n");
    for (const Cell cell : options.show ? std::span<const Cell>() : cells)
      out.print(cell.row, ",", cell.col, "\n");
  }
  return job.finish();
}

}  // namespace

constexpr Command kReachCommand = {
    "reach", "List the cells within a cost, or where a walk of K steps can end",
    "  clew reach level.txt --from 4,4 --within 6 --show", run_reach};

}  // namespace clew::cli
