#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check/claim.hpp"
#include "moves/movement.hpp"

namespace clew {

/// What came of following a string of moves.
struct Replay {
  Cell end;
  std::int64_t steps = 0;  ///< Those that were allowed.
  std::int64_t turns = 0;
  double cost = 0;
  std::string fault = {};  ///< Why the next step is not allowed; empty if all were.
};

/// Follows cells, or moves in the plain or the compact form, in either case. A repeated part that
/// returns to where it began is followed only twice, however often it repeats.
Replay replay(const Movement& movement, Cell start, const Claim& claim);

}  // namespace clew
