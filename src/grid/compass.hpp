#pragma once

// The eight directions on a plane of floor, and routes as runs of them. The templates serve single
// values and vectors alike.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <vector>

#include "clew/rules.hpp"
#include "grid/bit_plane.hpp"

namespace clew {

inline constexpr std::array kAllMoves = {Move::kLeft,    Move::kRight,   Move::kUp,
                                         Move::kDown,    Move::kUpLeft,  Move::kDownRight,
                                         Move::kUpRight, Move::kDownLeft};

inline constexpr std::span kStraightMoves = std::span(kAllMoves).first<4>();

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

inline constexpr std::array kByDirection = {Move::kUpLeft,   Move::kUp,   Move::kUpRight,
                                            Move::kLeft,     Move::kLeft, Move::kRight,
                                            Move::kDownLeft, Move::kDown, Move::kDownRight};

/// The move in the general direction of `delta`, which is not zero.
constexpr Move move_along(Cell delta) {
  return kByDirection[3 * sign(delta.row) + sign(delta.col) + 4];
}

inline int manhattan(Cell delta) { return std::abs(delta.row) + std::abs(delta.col); }

/// The length of the way across `delta` on open floor. With 4 moves a diagonal is two steps.
template <class T>
CLEW_INLINE T open_distance(Cell delta, T straight, T diagonal) {
  const int rows = std::abs(delta.row);
  const int cols = std::abs(delta.col);
  return static_cast<T>(std::min(rows, cols)) * diagonal +
         static_cast<T>(std::abs(rows - cols)) * straight;
}

/// Whether a diagonal step may pass between two cells, given whether each is floor.
template <class Flag>
CLEW_INLINE constexpr Flag may_pass(Corners corners, Flag one_is_floor, Flag other_is_floor) {
  if (corners == Corners::kNever) return one_is_floor & other_is_floor;
  if (corners == Corners::kOneWall) return one_is_floor | other_is_floor;
  return Flag{} == Flag{};
}

/// Whether `move` may be made from `from`, which is on the map.
CLEW_INLINE bool can_step(const BitPlane& floor, Corners corners, Cell from, Move move) {
  const Cell to = from + offset(move);
  return floor[to] && (!is_diagonal(move) ||
                       may_pass(corners, floor[{from.row, to.col}], floor[{to.row, from.col}]));
}

/// For each rule and each 3 x 3 pattern of floor, a bit for each move that can_step() allows.
inline constexpr auto kFreeMoves = [] {
  std::array<std::array<std::uint8_t, 512>, 3> table = {};
  for (unsigned entry = 0; entry < 3 * 512; ++entry) {
    const auto is_floor = [&](int down, int right) { return entry >> (4 + 3 * down + right) & 1U; };
    for (const Move move : kAllMoves) {
      const auto [down, right] = offset(move);
      const auto corners = static_cast<Corners>(entry / 512);
      const unsigned passes =
          is_diagonal(move) ? may_pass(corners, is_floor(down, 0), is_floor(0, right)) : 1;
      table[entry / 512][entry % 512] |= (is_floor(down, right) & passes)
                                         << static_cast<unsigned>(move);
    }
  }
  return table;
}();

CLEW_INLINE unsigned free_moves(const BitPlane& floor, Corners corners, Cell from) {
  const auto three = [&](int down) { return floor.row(from.row + down).from(from.col - 1) & 7; };
  return kFreeMoves[static_cast<std::size_t>(corners)][three(-1) | three(0) << 3 | three(1) << 6];
}

constexpr unsigned bit_of(Move move) { return 1U << static_cast<unsigned>(move); }

/// Adds steps to the end of a route.
inline void append_run(std::vector<Run>& runs, Move move, int length) {
  if (length == 0) return;
  if (!runs.empty() && runs.back().move == move) {
    length += static_cast<int>(runs.back().length);
    runs.pop_back();
  }
  runs.push_back({move, static_cast<std::uint32_t>(length)});
}

/// A leg crosses `delta` in two runs: diagonal first, or with 4 moves vertical first.
inline Cell first_part_of_leg(Cell delta, int moves) {
  if (moves == 4) return {delta.row, 0};
  return Cell{sign(delta.row), sign(delta.col)} *
         std::min(std::abs(delta.row), std::abs(delta.col));
}

inline void append_leg(std::vector<Run>& runs, Cell delta, int moves) {
  const Cell first = first_part_of_leg(delta, moves);
  append_run(runs, move_along(first), std::abs(first.row));
  append_run(runs, move_along(delta - first), manhattan(delta - first));
}

/// Turns a route round.
inline void reverse_runs(std::span<Run> runs) {
  std::ranges::reverse(runs);
  for (Run& run : runs) run.move = opposite(run.move);
}

}  // namespace clew
