#pragma once

// The numbers behind every choice of a kernel. `clew_bench kernels` times each kernel on each kind
// of map, and `clew_bench cliffs` hunts for bad choices; refit these by them.

#include "moves/movement.hpp"

namespace clew::tuning {

// What a MapSample shows.

/// With a fork for fewer floor cells than this, beams spend their time at junctions.
inline constexpr int kFloorAForkForBeams = 28;
/// With a fork for fewer than this, obstacles are scattered.
inline constexpr int kFloorAForkIfScattered = 12;
/// Floor is one cell wide if a smaller share of it is the corner of an open square.
inline constexpr double kNarrowSquares = 0.12;
/// Hadlock's search needs this share of floor.
inline constexpr double kFloorForHadlock = 0.6;
/// Along a map this many times as long as wide, its layers overlap until breadth-first search is
/// faster.
inline constexpr double kWidthsOfAStrip = 80;
/// Sweeps beat jumps beyond this distance, if it exceeds kScatterForSweeps over the share of wall
/// squared.
inline constexpr int kDistanceForSweeps = 110;
inline constexpr double kScatterForSweeps = 3;

// Budgets. Each is well below what the textbook takes for the same cells, and is linear in them.

/// Among lone obstacles, beams are faster for any route with more detours than this.
inline constexpr int kDetoursAmongSpecks = 2;
inline constexpr double kHadlockWorkACell = 0.16;
inline constexpr double kBeamWorkACell = 1;
inline constexpr double kBeamFieldWorkACell = 0.25;
inline constexpr double kJumpWorkACell = 2;
inline constexpr double kLeastBudget = 256;

/// Up to this many pairs of ends are searched one by one, and beams paint from this many sources.
inline constexpr std::size_t kMostPairs = 16;
inline constexpr std::size_t kMostBeamSources = 32;

/// A search spends this much Work for each cell of the flood that looks for a walled-in end.
inline constexpr std::size_t kWorkAPocketCell = 512;
inline constexpr std::size_t kFirstPocketCells = 4;

// What plans for many queries expect things to cost, in Work.

inline constexpr double kIndexedRouteWork = 150;
inline constexpr double kIndexedPairWork = 8;

/// The index is built on one thread while queries use all, so it has to promise a clear gain. Where
/// the number of threads must not matter, this errs equally for one and for two.
inline constexpr double kIndexMargin = 1.4;

/// A route over costs takes this share of a field.
inline constexpr double kRouteShareOfField = 0.4;

inline double field_work(const Movement& movement) {
  return static_cast<double>(movement.terrain().floor_count()) *
         (movement.has(Trait::kDiagonals) ? 0.7 : 0.25);
}

}  // namespace clew::tuning
