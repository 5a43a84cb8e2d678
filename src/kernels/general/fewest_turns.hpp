#pragma once

#include "kernels/general/cell_marks.hpp"
#include "kernels/general/distance_plane.hpp"
#include "kernels/path.hpp"
#include "moves/movement.hpp"

namespace clew {

/// Finds the cheapest route with the fewest turns. It casts rays back from the nearest goals
/// along steps that lie on cheapest routes; round n reaches the cells that n runs can.
template <class T>
CLEW_INLINE void trace_fewest_turns(const Movement& movement, const DistancePlane<T>& distance,
                                    std::span<const Cell> goals, double cost, CellMarks& marks,
                                    Path& path) {
  constexpr unsigned kGoal = 1U << 8;  // The bits below say which rays have crossed a cell.
  const double slack = movement.slack();
  marks.begin(movement.terrain().floor());
  for (const Cell goal : goals) {
    if (distance(goal) <= cost * (1 + slack)) marks.add(goal, kGoal);
  }

  Cell cell = marks.marked()[0];
  const auto cast = [&](Move move) {
    const auto ray = static_cast<unsigned>(move);
    for (double here = distance(cell); here > 0 && movement.allows_back(cell, move);) {
      const Cell next = cell + offset(move);
      const double there = distance(next);
      if (there >= here || movement.after(there, next, opposite(move)) > here * (1 + slack)) return;
      if ((marks[next] >> ray & 1U) != 0) return;
      marks.add(next, 1U << ray);
      cell = next;
      here = there;
    }
  };
  // Each cell remembers which cell's ray found it: the marked cells are in breadth-first order.
  std::vector<std::uint32_t> found_from(marks.marked().size());
  for (std::uint32_t from = 0; distance(cell) > 0; ++from) {
    const unsigned crossed = marks[marks.marked()[from]];
    for (const Move move : movement.moves()) {
      // Along a ray that has crossed the cell there is nothing new, in either direction.
      if ((crossed >> (static_cast<unsigned>(move) & ~1U) & 3U) != 0) continue;
      cell = marks.marked()[from];
      cast(move);
      if (distance(cell) == 0) break;
    }
    if (from % 1024 == 0) heartbeat(1024);
    found_from.resize(marks.marked().size(), from);
  }

  path.start = cell;
  for (std::uint32_t at = marks.marked().size() - 1; (marks[cell] & kGoal) == 0;) {
    at = found_from[at];
    append_leg(path.runs, marks.marked()[at] - cell, movement.rules().moves);
    cell = marks.marked()[at];
  }
}

}  // namespace clew
