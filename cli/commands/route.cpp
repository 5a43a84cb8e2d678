#include "clew/searcher.hpp"
#include "report.hpp"

namespace clew::cli {

ExitStatus run_route(const Options& options) {
  Job job(options);
  const Ends ends = job.ends(Fallback::kOpenings);
  const Route route = Searcher().nearest(ends.grid, ends.starts, ends.goals, job.route_options());
  if (job.draws()) {
    // An opening is many cells wide, but it is one end.
    const auto shown = [&](const std::vector<Cell>& cells, const std::vector<std::string>& given,
                           Cell used) {
      return given.empty() ? std::vector{route.found() ? used : cells[0]} : cells;
    };
    job.draw({job.map().grid, shown(ends.starts, options.from, route.start),
              shown(ends.goals, options.to, route.end), route.waypoints()});
  }
  print_route(job, route);
  return job.finish();
}

}  // namespace clew::cli
