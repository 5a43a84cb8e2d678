#include "report.hpp"

namespace clew::cli {
namespace {

struct MatrixFlags : Options {
  BatchOptions batch;
  std::string output;
};

ExitStatus run_matrix(Flags& flags) {
  MatrixFlags options;
  declare_map(flags, options);
  declare_ends(flags, options);
  declare_threads_and_index(flags, options.batch);
  declare_rules(flags, options);
  flags.file("-o,--output", options.output, "Write to this file, as .npy or .csv");
  declare_reading(flags, options);
  flags.parse();

  Job job(options, {options.output});
  options.batch.route = job.route_options();
  const Ends ends = job.ends(Fallback::kOpenings);
  const bool is_whole = ends.grid.floor_count() == job.map().grid.floor_count();
  const Map map = is_whole ? job.map() : Map{ends.grid};
  const std::vector<double> costs = distance_matrix(map, ends.starts, ends.goals, options.batch);
  write_array(job, options.output.empty() ? "-" : options.output,
              view(costs.data(), std::ssize(ends.starts), std::ssize(ends.goals)));
  return job.finish();
}

}  // namespace

constexpr Command kMatrixCommand = {
    "matrix", "Find the cost from each start to each goal",
    "  clew matrix level.txt --from 1,1 --from 5,2 --to 9,9 --to 0,7", run_matrix};

}  // namespace clew::cli
