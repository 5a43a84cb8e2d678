#include "clew/searcher.hpp"
#include "report.hpp"

namespace clew::cli {

ExitStatus run_reach(const Options& options) {
  if (!options.steps && !options.limit)
    throw std::invalid_argument("reach needs --steps K or --within COST");
  Job job(options);
  const Grid& grid = job.map().grid;
  // As a walk does, it starts at the top left unless told otherwise.
  const std::vector<Cell> starts =
      job.starts(options.steps ? Fallback::kCorners : Fallback::kOpenings);
  Searcher searcher;
  const std::vector<Cell> cells =
      options.steps ? searcher.reach_in_steps(grid, starts, *options.steps, job.rules())
                    : searcher.reach_within(grid, starts, options.limit.value_or(0), job.rules());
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

}  // namespace clew::cli
