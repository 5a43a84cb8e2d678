#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clew/route.hpp"

namespace clew {

/// The longest walk that is spelled out move by move.
inline constexpr std::int64_t kMaxSpelledSteps = std::int64_t{1} << 32;

/// Where some steps are one-way, a walk is limited in its steps, and in steps times the map's
/// cells.
inline constexpr std::int64_t kMaxOneWaySteps = std::int64_t{1} << 24;
inline constexpr std::int64_t kMaxOneWayCellSteps = std::int64_t{1} << 30;

/// A walk of an exact length: one step and back, `repeats` times, and then a route.
struct Walk {
  Status status = Status::kUnreachable;
  std::int64_t steps = 0;  ///< As asked for.
  Move padding = Move::kLeft;
  std::int64_t repeats = 0;
  Route route = {};
  std::optional<std::int64_t> next_possible = {};  ///< If not found: the next length that works.

  [[nodiscard]] bool found() const { return status == Status::kFound; }

  /// Such as "(RL)*4 RRDD".
  [[nodiscard]] std::string compact() const;

  /// Throws std::length_error above kMaxSpelledSteps, as the next three do.
  void check_spellable() const;

  /// Passes the text of moves() to `write` in pieces, without holding it whole.
  void spell(const std::function<void(std::string_view)>& write) const;

  /// Such as "RLRLRLRLRRDD"; empty unless found.
  [[nodiscard]] std::string moves() const;

  /// All steps + 1 cells; empty unless found.
  [[nodiscard]] std::vector<Cell> cells() const;

  /// Why there is no walk, and the next length that works.
  [[nodiscard]] std::string reason() const;
};

}  // namespace clew
