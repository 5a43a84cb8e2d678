#include "clew/explain.hpp"

#include "job.hpp"

namespace clew::cli {
namespace {

struct ExplainFlags : Options {
  std::optional<std::int64_t> steps;
};

ExitStatus run_explain(Flags& flags) {
  ExplainFlags options;
  declare_map(flags, options);
  declare_ends(flags, options);
  flags.number("--steps", options.steps, "K", "Also show the padding to exactly K steps");
  declare_reading(flags, options);
  flags.parse();

  Job job(options);
  const Ends ends = job.single_ends(explained_ends(job.map().grid, options.steps.has_value()));
  job.out().write(explain(ends.grid, ends.starts[0], ends.goals[0], options.steps));
  return job.finish();
}

}  // namespace

constexpr Command kExplainCommand = {"explain", "Show breadth-first search step by step",
                                     "  clew explain board.txt --steps 12", run_explain};

}  // namespace clew::cli
