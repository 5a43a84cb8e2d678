#include "clew/check.hpp"

#include "io/input_file.hpp"
#include "report.hpp"

namespace clew::cli {

ExitStatus run_check(const Options& options) {
  Job job(options);
  const InputFile answer(job.second_file());
  Searcher searcher;
  Verdict verdict;
  if (options.steps) {
    const Ends ends = job.single_ends();
    verdict = check_walk(searcher, ends.grid, ends.starts[0], ends.goals[0], *options.steps,
                         answer.bytes(), job.rules());
  } else {
    const Ends ends = job.ends(Fallback::kOpenings);
    verdict = check_route(searcher, ends.grid, ends.starts, ends.goals, answer.bytes(),
                          job.route_options());
  }

  Output& out = job.out();
  if (options.json) {
    out.print("{\"grade\":\"", name(verdict.grade), "\",\"reason\":", json_string(verdict.reason));
    if (verdict.cost && *verdict.cost != kWall) out.print(",\"cost\":", *verdict.cost);
    if (verdict.best) out.print(",\"best\":", *verdict.best);
    if (verdict.bad_step) out.print(",\"bad_step\":", *verdict.bad_step);
    out.print("}\n");
  } else {
    out.print(name(verdict.grade), ": ", verdict.reason, "\n");
  }
  return job.finish(verdict.grade == Grade::kOptimal ? kAnswered : kAnswerIsOff);
}

}  // namespace clew::cli
