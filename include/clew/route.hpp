#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "clew/cell.hpp"
#include "clew/rules.hpp"

namespace clew {

enum class Status : std::uint8_t {
  kFound,
  kPartial,  ///< Ends at the reachable cell closest to the goal.
  kUnreachable,
  kStartBlocked,
  kGoalBlocked,
  kTooFewSteps,  ///< Walks only, as are the next two.
  kWrongParity,
  kNoRoom,  ///< There is nowhere to step.
};

/// "found", "start_blocked", and so on.
std::string_view name(Status status);

/// A sentence for people, such as "the start is blocked".
std::string_view describe(Status status);

struct RouteOptions {
  Rules rules = {};
  bool closest = false;       ///< If no goal can be reached, go as near to one as possible.
  bool fewest_turns = false;  ///< Among the cheapest routes, take one with the fewest turns.
};

/// A way across the map, held as runs of moves.
struct Route {
  Status status = Status::kUnreachable;
  double cost = std::numeric_limits<double>::infinity();
  std::int64_t steps = 0;
  Cell start = {};
  Cell end = {};
  std::vector<Run> runs = {};  ///< Neighbouring runs have different moves.
  bool eight_way = false;      ///< Whether moves() separates its moves with spaces.

  [[nodiscard]] bool found() const { return status == Status::kFound; }

  /// Found or partial. Without a way, the lists below are empty.
  [[nodiscard]] bool has_way() const { return found() || status == Status::kPartial; }

  /// Every cell, from start to end.
  [[nodiscard]] std::vector<Cell> cells() const;

  /// The start, each cell where the route turns, and the end.
  [[nodiscard]] std::vector<Cell> waypoints() const;

  /// "LDDR" with 4 moves, "L DL D" with 8.
  [[nodiscard]] std::string moves() const;
};

/// A whole cost without decimals, any other in the shortest form that reads back exactly.
std::string format_cost(double cost);

}  // namespace clew
