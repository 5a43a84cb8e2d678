#pragma once

// Some shortest route always takes its diagonal steps (with 4 moves, its vertical ones) as early
// as it can. Such a route turns only at jump points: where a wall beside a straight line ends.

#include <array>

#include "grid/compass.hpp"
#include "grid/terrain.hpp"

namespace clew {

/// The walls and jump points of one straight move, as bits in the order that the move meets them.
class Track {
 public:
  Track(const BitPlane& lines, Move move);

  /// Where a cell's bit is. The next cell along is at the next place.
  [[nodiscard]] CLEW_INLINE std::int64_t place(Cell cell) const { return origin_ + shift(cell); }
  [[nodiscard]] CLEW_INLINE std::int64_t shift(Cell delta) const {
    return per_row_ * delta.row + per_col_ * delta.col;
  }

  /// The number of steps from `place` to the next wall or jump point.
  [[nodiscard]] CLEW_INLINE int steps_to_stop(std::int64_t place) const {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(stops_.data());
    for (std::int64_t at = place + 1;; at += BitRow::kWindow) {
      const Word window = load<Word>(bytes + (at >> 3)) >> (at & 7);
      if (window != 0) [[likely]] {
        return static_cast<int>(at - place) + std::countr_zero(window);
      }
    }
  }

  [[nodiscard]] CLEW_INLINE bool stops_at(Cell cell) const {
    return (stops_[place(cell) >> 6] >> (place(cell) & 63) & 1) != 0;
  }

  /// Works out one cell's bit again.
  void update(const BitPlane& floor, Cell cell, Move move);

 private:
  Buffer<Word> stops_;
  std::int64_t origin_;
  std::int64_t per_row_;
  std::int64_t per_col_ = 1;
};

/// The two moves at right angles to a straight one are this and its opposite.
constexpr Move beside(Move straight) {
  return static_cast<Move>(static_cast<unsigned>(straight) ^ 2U);
}

/// The horizontal and the vertical move that bound one of the four quarters around a cell.
constexpr Move across_of(unsigned quarter) { return kAllMoves[quarter % 2]; }
constexpr Move along_of(unsigned quarter) { return kAllMoves[2 + quarter / 2]; }

/// Whether a wall on the `side` of a straight line ends as `move` enters `cell`.
CLEW_INLINE bool opens(const BitPlane& floor, Cell cell, Move move, Move side) {
  return int{floor[cell + offset(side)]} > int{floor[cell + offset(side) - offset(move)]};
}

/// The floor laid out for jump search. Each bit follows from the cells around it, so this takes a
/// few operations for every 64 cells to make, and constant time to edit.
class JumpPlanes {
 public:
  explicit JumpPlanes(const BitPlane& floor);

  [[nodiscard]] const BitPlane& floor() const { return floor_; }
  [[nodiscard]] CLEW_INLINE const Track& track(Move straight) const {
    return tracks_[static_cast<std::size_t>(straight)];
  }

  static const JumpPlanes& of(const Terrain& terrain);
  bool follow(const Edit& edit);

  /// Whether the route that append_leg() gives between two floor cells is free.
  [[nodiscard]] CLEW_INLINE bool is_leg_free(Cell from, Cell to, int moves) const {
    const Cell bend = from + first_part_of_leg(to - from, moves);
    if (!is_line_free(bend, to)) return false;
    if (moves == 4) return is_line_free(from, bend);
    for (const Move move = move_along(bend - from); from != bend; from = from + offset(move)) {
      if (!can_step(floor_, Corners::kNever, from, move)) return false;
    }
    return true;
  }

 private:
  void update(Cell cell);

  [[nodiscard]] CLEW_INLINE bool is_line_free(Cell a, Cell b) const {
    const bool is_row = a.row == b.row;
    const auto [first, last] = is_row ? std::pair(std::min(a.col, b.col), std::max(a.col, b.col))
                                      : std::pair(std::min(a.row, b.row), std::max(a.row, b.row));
    return (is_row ? floor_.row(a.row) : columns_.row(a.col)).next_clear(first) > last;
  }

  const BitPlane& floor_;
  BitPlane columns_;
  std::array<Track, 4> tracks_;
};

}  // namespace clew
