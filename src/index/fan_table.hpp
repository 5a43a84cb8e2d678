#pragma once

#include <array>

#include "grid/jump_planes.hpp"

namespace clew {

/// Finds the jump points that are one leg from a cell. For each quarter around each cell it knows
/// how many steps along the leg's first part lead to the next cell that sees a jump point.
class FanTable {
 public:
  FanTable() = default;
  FanTable(const JumpPlanes& planes, int moves);

  [[nodiscard]] std::size_t bytes() const { return skips_.span().size_bytes(); }

  template <class Visit>
  CLEW_INLINE void for_each_jump_point(const JumpPlanes& planes, Cell from, Visit visit) const {
    const auto look = [&](Move move, Cell cell) CLEW_INLINE_LAMBDA {
      if (moves_ == 4 && offset(move).col == 0) return;
      const Cell stop =
          cell + offset(move) * planes.track(move).steps_to_stop(planes.track(move).place(cell));
      if (planes.floor()[stop]) visit(stop);
    };
#pragma GCC unroll 4
    for (const Move move : kStraightMoves) look(move, from);
#pragma GCC unroll 4
    for (unsigned quarter = 0; quarter < 4; ++quarter) {
      Cell cell = from;
      while (const int skip = skips_[planes.floor().index(cell)][quarter]) {
        cell = cell + step_of(quarter) * skip;
        look(across_of(quarter), cell);
        look(along_of(quarter), cell);
      }
    }
  }

 private:
  [[nodiscard]] CLEW_INLINE Cell step_of(unsigned quarter) const {
    return {offset(along_of(quarter)).row, moves_ == 8 ? offset(across_of(quarter)).col : 0};
  }

  void fill(const JumpPlanes& planes, unsigned quarter);

  int moves_ = 0;
  Buffer<std::array<std::uint8_t, 4>> skips_;  ///< 0 where there is no such cell.
};

}  // namespace clew
