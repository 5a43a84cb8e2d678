#include "clew/check.hpp"

#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"
#include "check/replay.hpp"
#include "query/closest.hpp"
#include "query/route.hpp"

namespace clew {
namespace {

template <class... Parts>
Verdict graded(Grade grade, const Parts&... parts) {
  return {.grade = grade, .reason = message(parts...)};
}

Verdict bad_step(const Replay& replay) {
  const std::int64_t step =
      replay.steps + (replay.steps < std::numeric_limits<std::int64_t>::max() ? 1 : 0);
  Verdict verdict = graded(Grade::kWrong, "step ", step, ": ", replay.fault);
  verdict.bad_step = step;
  return verdict;
}

/// Whether a stated cost is the true one, to the decimals that it has.
bool states(std::string_view number, double cost) {
  const std::optional<double> stated = parse<double>(number);
  const std::size_t point = number.find('.');
  const bool is_rounded =
      point != std::string_view::npos && std::ranges::all_of(number.substr(point + 1), is_digit);
  const double half_digit =
      is_rounded ? 0.5 * std::pow(10, 1 - static_cast<double>(number.size() - point)) : 0;
  return stated &&
         std::abs(*stated - cost) <= half_digit + (cost == std::trunc(cost) ? 0 : cost * 1e-6);
}

Verdict judge_route(const Movement& movement, const Replay& replay, const Claim& claim,
                    const Route& best, bool fewest_turns) {
  if (best.found() ? claim.is_partial : claim.is_yes) {
    return graded(Grade::kWrong, "it says ",
                  claim.is_yes ? "YES, but does not reach" : "PARTIAL, but reaches", " the goal");
  }
  if (!claim.number.empty() && !states(claim.number, replay.cost)) {
    return graded(Grade::kWrong, "it states ", quote(claim.number), ", but its moves cost ",
                  replay.cost);
  }
  if (replay.cost > best.cost * (1 + 1000 * movement.slack())) {
    return graded(Grade::kLonger, "valid, but longer by ", replay.cost - best.cost, ": it costs ",
                  replay.cost, " and the best route ", best.cost);
  }
  const std::int64_t best_turns = std::max<std::int64_t>(std::ssize(best.runs) - 1, 0);
  if (fewest_turns && replay.turns > best_turns) {
    return graded(Grade::kLonger, "valid, but it has ", replay.turns, " turns and the best route ",
                  best_turns);
  }
  return graded(Grade::kOptimal, "it costs ", best.cost, ", and no route costs less");
}

}  // namespace

std::string_view name(Grade grade) {
  return grade == Grade::kOptimal ? "optimal" : grade == Grade::kLonger ? "longer" : "wrong";
}

Verdict check_route(Searcher& searcher, const Grid& grid, std::span<const Cell> starts,
                    std::span<const Cell> goals, std::string_view answer,
                    const RouteOptions& options) {
  const Route best = searcher.nearest(grid, starts, goals, options);
  const Claim claim(answer);
  if (claim.is_no && !best.has_way())
    return graded(Grade::kOptimal, "NO is right: ", describe(best.status));
  if (best.status == Status::kStartBlocked) return graded(Grade::kWrong, describe(best.status));

  const GridMovement on_grid(grid, options.rules);
  const Movement& movement = *on_grid;
  const OpenEnds open(movement.terrain().floor(), starts);
  const bool is_partial = best.status == Status::kPartial;
  const std::int64_t least_gap = squared_gap(best.end, goals);
  const auto judge_from = [&](Cell start) {
    if (claim.is_no)
      return graded(Grade::kWrong, "it says NO, but a route of cost ", best.cost, " exists");
    const Replay replayed = replay(movement, start, claim);
    if (!replayed.fault.empty()) return bad_step(replayed);
    Verdict verdict = squared_gap(replayed.end, goals) > (is_partial ? least_gap : 0)
                          ? graded(Grade::kWrong, "it ends at ", replayed.end, ", not at ",
                                   is_partial          ? message(best.end, " or as near")
                                   : goals.size() == 1 ? message(goals[0])
                                                       : "a goal")
                          : judge_route(movement, replayed, claim, best, options.fewest_turns);
    verdict.cost = replayed.cost;
    return verdict;
  };
  const auto badness = [](const Verdict& verdict) {
    return std::tuple(verdict.grade, verdict.cost.value_or(kWall), -verdict.bad_step.value_or(0));
  };
  Verdict kindest = judge_from(open.cells()[0]);
  for (const Cell start : open.cells().subspan(1))
    kindest = std::ranges::min(kindest, judge_from(start), {}, badness);
  if (best.has_way()) kindest.best = best.cost;
  return kindest;
}

Verdict check_walk(Searcher& searcher, const Grid& grid, Cell start, Cell goal, std::int64_t steps,
                   std::string_view answer, const Rules& rules) {
  const Walk walk = searcher.walk(grid, start, goal, steps, rules);
  const Claim claim(answer);
  // An empty answer is how StepsConstruct says no.
  if (claim.is_no || (steps > 0 && claim.moves.empty() && !claim.is_yes)) {
    return walk.found()
               ? graded(Grade::kWrong, "it says NO, but a walk of ", steps, " steps exists")
               : graded(Grade::kOptimal, "NO is right: ", walk.reason());
  }
  if (walk.status == Status::kStartBlocked) return graded(Grade::kWrong, walk.reason());
  const Replay replayed = replay(*GridMovement(grid, rules), start, claim);
  if (!replayed.fault.empty()) return bad_step(replayed);
  if (replayed.end != goal)
    return graded(Grade::kWrong, "it ends at ", replayed.end, ", not at ", goal);
  if (replayed.steps != steps)
    return graded(Grade::kWrong, "it has ", replayed.steps, " steps, not ", steps);
  if (!claim.number.empty() && parse<std::int64_t>(claim.number) != steps) {
    return graded(Grade::kWrong, "it states ", quote(claim.number), ", but has ", steps, " steps");
  }
  return graded(Grade::kOptimal, "it reaches the goal in exactly ", steps, " steps");
}

}  // namespace clew
