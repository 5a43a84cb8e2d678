#pragma once

#include <cstdint>
#include <vector>

#include "clew/cell.hpp"

namespace clew {

enum class Outcome : std::uint8_t {
  kFound,
  kNoRoute,
  kGaveUp,  ///< The map does not suit this kernel; another must answer.
};

/// What a kernel reports.
struct Path {
  Cell start;
  std::vector<Run> runs;

  /// Work done, in steps of very roughly 16 ns. It only grows, and stands in for a clock
  /// wherever a choice depends on time spent.
  std::uint64_t effort = 0;
};

}  // namespace clew
