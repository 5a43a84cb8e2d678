#pragma once

#include <cstdint>
#include <vector>

#include "clew/cell.hpp"

namespace clew {

enum class Outcome : std::uint8_t {
  kFound,
  kNoRoute,  ///< None within the limit, if there is one.
  kGaveUp,   ///< The map does not suit this kernel, or its meter said to stop.
};

/// What a kernel finds: a route that is not yet priced.
struct Path {
  Cell start;
  std::vector<Run> runs;
};

}  // namespace clew
