#pragma once

// What plans for many queries expect things to cost, in the units of Path::effort.

#include "moves/movement.hpp"

namespace clew {

inline constexpr double kIndexedRouteEffort = 150;

/// The index is built on one thread while queries use all, so it has to promise a clear gain. Where
/// the number of threads must not matter, this errs equally for one and for two.
inline constexpr double kIndexMargin = 1.4;

/// Spreading over the whole map.
inline double field_effort(const Movement& movement) {
  return static_cast<double>(movement.terrain().floor_count()) *
         (movement.rules().moves == 4 ? 0.25 : 0.7);
}

/// No index is built for less, so a smaller gain needs no closer look.
inline double least_index_effort(const Movement& movement) {
  return static_cast<double>(movement.terrain().floor().cell_count()) + 2000;
}

}  // namespace clew
