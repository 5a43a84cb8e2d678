#include "clew/check.hpp"

#include "report.hpp"

namespace clew::cli {
namespace {

Verdict judge(const Job& job) {
  const FileContents answer = job.second_file().read_all();
  const std::optional<std::int64_t> steps = job.options().steps;
  const Ends ends = steps ? job.single_ends() : job.ends(Fallback::kOpenings);
  Searcher searcher;
  try {
    return steps ? check_walk(searcher, ends.grid, ends.starts[0], ends.goals[0], *steps,
                              answer.bytes, job.rules())
                 : check_route(searcher, ends.grid, ends.starts, ends.goals, answer.bytes,
                               job.route_options());
  } catch (const InputError& error) {
    throw error.in(job.second_file().name());
  }
}

}  // namespace

ExitStatus run_check(const Options& options) {
  Job job(options);
  const Verdict verdict = judge(job);
  Output& out = job.out();
  if (options.json) {
    Json json(out);
    json.add("grade", name(verdict.grade)).add("reason", verdict.reason);
    if (verdict.cost != kWall) json.add("cost", verdict.cost);
    json.add("best", verdict.best).add("bad_step", verdict.bad_step).end();
  } else {
    out.print(name(verdict.grade), ": ", verdict.reason, "\n");
  }
  return job.finish(verdict.grade == Grade::kOptimal ? kAnswered : kAnswerIsOff);
}

}  // namespace clew::cli
