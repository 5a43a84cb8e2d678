#include "clew/check.hpp"

#include "report.hpp"

namespace clew::cli {
namespace {

struct CheckFlags : Options {
  std::optional<std::int64_t> steps;
};

Verdict judge(const Job& job, std::optional<std::int64_t> steps) {
  const FileContents answer = job.second_file().read_all();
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

ExitStatus run_check(Flags& flags) {
  CheckFlags options;
  declare_map_and_file(flags, options, "ANSWER", "A file with the answer; - for standard input");
  declare_ends(flags, options);
  flags.number("--steps", options.steps, "K", "Judge a walk of exactly K steps");
  declare_route_options(flags, options);
  declare_json(flags, options);
  declare_reading(flags, options);
  flags.parse();

  Job job(options);
  const Verdict verdict = judge(job, options.steps);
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

}  // namespace

constexpr Command kCheckCommand = {
    "check", "Judge somebody's answer",
    "  clew check maze.txt answer.txt\n  echo LDDRRRRRU | clew check maze.txt -", run_check};

}  // namespace clew::cli
