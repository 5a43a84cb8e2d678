#pragma once

// With 4 moves, the distances along a run of floor from one point of entry form a V. A beam is
// such a V. It passes from row to row in a few bit scans, whatever the run's length, and needs
// no queue until the floor forks or joins.

#include <cstdint>
#include <cstdlib>

#include "grid/bit_plane.hpp"

namespace clew {

struct Beam {
  int row;
  Span run;
  int col;                 ///< The tip of the V.
  std::uint32_t distance;  ///< At the tip.

  [[nodiscard]] std::uint32_t distance_at(int other) const {
    return distance + std::abs(other - col);
  }
};

/// A way out of a beam's run.
struct Door {
  int step;  ///< -1 up, 1 down.
  int left;  ///< Its first column.
};

/// Calls `visit(door, col)` for each door of the beam's run but the one it came in by, moving by
/// `step` (0 at a source). `col` is the door's column nearest to the tip.
template <class Visit>
CLEW_INLINE void for_each_door(const BitPlane& floor, const Beam& beam, int step, Visit visit) {
#pragma GCC unroll 2
  for (int side = -1; side <= 1; side += 2) {
    floor.row(beam.row + side).for_each_run(beam.run, [&](Span door) CLEW_INLINE_LAMBDA {
      if (side != -step || !door.contains(beam.col))
        visit(Door{side, door.left}, door.clamp(beam.col));
    });
  }
}

/// Moves `beam` through `door` and onwards. `turn(cell)` hears of the cell where it leaves a run
/// of a new shape, and `enter(beam)` of every row, which it may refuse. Returns true if the beam
/// stopped at a junction, false at a dead end or a refusal.
template <class Turn, class Enter>
CLEW_INLINE bool follow(const BitPlane& floor, Beam& beam, Door door, Turn turn, Enter enter) {
  const std::ptrdiff_t stride = door.step * floor.stride();
  const Word* words = floor.words(beam.row);
  int left = door.left;
  int right = BitRow(words + stride).next_clear(left);
  for (;;) {
    const BitRow behind(words);
    words += stride;
    const Span old = beam.run;
    const Span run = {BitRow(words).previous_clear(left) + 1, right};
    const int col = Span{left, std::min(right, old.right)}.clamp(beam.col);
    turn(Cell{beam.row, col});
    beam = {beam.row + door.step, run, col, beam.distance_at(col) + 1};
    if (!enter(beam)) return false;
    const bool joins_left = behind.next_set(run.left, old.left) < old.left;
    const bool joins_right = behind.next_set(old.right, run.right) < run.right;
    if (joins_left || joins_right) return true;

    if (run.size() + 2 <= BitRow::kWindow) {  // A straight corridor takes one comparison a row.
      const Word with_walls = low_bits(run.size() + 2);
      while ((BitRow(words + stride).from(run.left - 1) & with_walls) == (with_walls >> 2) << 1) {
        words += stride;
        beam.row += door.step;
        ++beam.distance;
        if (!enter(beam)) return false;
      }
    }

    const BitRow ahead(words + stride);
    left = ahead.next_set(run.left, run.right);
    if (left >= run.right) return false;
    right = ahead.next_clear(left);
    if (ahead.next_set(right, run.right) < run.right) return true;
  }
}

}  // namespace clew
