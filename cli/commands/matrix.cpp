#include "report.hpp"

namespace clew::cli {

ExitStatus run_matrix(const Options& options) {
  Job job(options);
  const Ends ends = job.ends(Fallback::kOpenings);
  const bool is_whole = ends.grid.floor_count() == job.map().grid.floor_count();
  const Map map = is_whole ? job.map() : Map{ends.grid};
  const std::vector<double> costs = distance_matrix(
      map, ends.starts, ends.goals, {job.route_options(), options.threads, options.index});
  write_array(job, options.output.empty() ? "-" : options.output,
              view(costs.data(), std::ssize(ends.starts), std::ssize(ends.goals)));
  return job.finish();
}

}  // namespace clew::cli
