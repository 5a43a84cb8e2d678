#include "clew/explain.hpp"

#include "job.hpp"

namespace clew::cli {

ExitStatus run_explain(const Options& options) {
  Job job(options);
  const Ends ends = job.single_ends(explained_ends(job.map().grid, options.steps.has_value()));
  job.out().write(explain(ends.grid, ends.starts[0], ends.goals[0], options.steps));
  return job.finish();
}

}  // namespace clew::cli
