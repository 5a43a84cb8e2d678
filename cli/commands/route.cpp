#include "clew/searcher.hpp"
#include "report.hpp"

namespace clew::cli {
namespace {

ExitStatus run_route(Flags& flags) {
  Options options;
  declare_map(flags, options);
  declare_ends(flags, options);
  declare_route_options(flags, options);
  declare_json_and_drawing(flags, options);
  declare_reading(flags, options);
  flags.parse();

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

}  // namespace

constexpr Command kRouteCommand = {"route", "Find a shortest route",
                                   "  clew route maze.txt --show\n"
                                   "  clew route maze.png --picture solved.png\n"
                                   "  clew route level.map --from 3,4 --to 40,41 --moves 8 --json",
                                   run_route};

}  // namespace clew::cli
