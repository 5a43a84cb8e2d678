#pragma once

// Reads routes from distances. `distance(cell)` is infinite for unreached cells, and is only
// asked about floor.

#include <optional>
#include <vector>

#include "moves/movement.hpp"

namespace clew {

/// Whether `move` leads from `cell`, which is `here` away, one step along a cheapest way back.
template <class Distance>
CLEW_INLINE bool leads_back(const Movement& movement, const Distance& distance, Cell cell,
                            double here, Move move) {
  if (!movement.allow(cell, move)) return false;
  const Cell next = cell + offset(move);
  const double there = distance(next);
  return there < here && movement.after(there, next, opposite(move)) == here;
}

/// The first move that leads back from a reached cell other than a source.
template <class Distance>
CLEW_INLINE Move first_move_back(const Movement& movement, const Distance& distance, Cell cell,
                                 double here) {
  const int last = movement.rules().moves - 1;
  int move = 0;
  while (move < last && !leads_back(movement, distance, cell, here, static_cast<Move>(move)))
    ++move;
  return static_cast<Move>(move);
}

/// Adds the way from a reached cell back to a source, and returns that source. With
/// `keep_heading` it goes straight on wherever that is as cheap.
template <class Distance>
Cell trace_back(const Movement& movement, const Distance& distance, Cell cell, bool keep_heading,
                std::vector<Run>& runs) {
  Move heading = Move::kLeft;
  int length = 0;
  for (double here = distance(cell); here > 0; here = distance(cell), ++length) {
    if (!keep_heading || !leads_back(movement, distance, cell, here, heading)) {
      append_run(runs, heading, std::exchange(length, 0));
      heading = first_move_back(movement, distance, cell, here);
    }
    cell = cell + offset(heading);
  }
  append_run(runs, heading, length);
  return cell;
}

}  // namespace clew
