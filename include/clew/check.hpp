#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "clew/searcher.hpp"

namespace clew {

enum class Grade : std::uint8_t {
  kOptimal,  ///< Also a right walk, and a right NO.
  kLonger,   ///< Valid, but dearer than the best, or with more turns where the fewest were asked
             ///< for.
  kWrong,
};

/// "optimal", "longer" or "wrong".
std::string_view name(Grade grade);

struct Verdict {
  Grade grade = Grade::kWrong;
  std::string reason = {};                    ///< A sentence for people.
  std::optional<double> cost = {};            ///< Of the answer, if all its steps are allowed.
  std::optional<double> best = {};            ///< Of the best route, if there is one.
  std::optional<std::int64_t> bad_step = {};  ///< Counted from 1.
};

/// Judges an answer: the three lines that `clew route` prints, "NO", moves as letters, words or
/// arrows, the compact form, or a list of cells. Text that is none of these is a wrong answer;
/// only text that is not UTF-8 throws InputError. With several starts, the answer gets the best
/// verdict that any of them gives.
Verdict check_route(Searcher& searcher, const Grid& grid, std::span<const Cell> starts,
                    std::span<const Cell> goals, std::string_view answer,
                    const RouteOptions& options = {});

/// The same for a walk of exactly `steps` steps.
Verdict check_walk(Searcher& searcher, const Grid& grid, Cell start, Cell goal, std::int64_t steps,
                   std::string_view answer, const Rules& rules = {});

}  // namespace clew
