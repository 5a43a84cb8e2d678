#pragma once

// The rules of movement. Kernels, the tracer and the checker all take them from here; the
// templates serve single values and vectors alike.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <vector>

#include "clew/rules.hpp"
#include "grid/bit_plane.hpp"

namespace clew {

/// Throws std::invalid_argument for rules that make no sense.
void check_rules(const Rules& rules);

inline constexpr std::array kAllMoves = {Move::kLeft,    Move::kRight,   Move::kUp,
                                         Move::kDown,    Move::kUpLeft,  Move::kDownRight,
                                         Move::kUpRight, Move::kDownLeft};

inline constexpr std::span kStraightMoves = std::span(kAllMoves).first<4>();

inline std::span<const Move> moves_of(const Rules& rules) {
  return std::span(kAllMoves).first(rules.moves);
}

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
CLEW_INLINE Flag may_pass(Corners corners, Flag one_is_floor, Flag other_is_floor) {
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

/// A bit for each of the first kMoves moves that can_step() allows.
template <int kMoves>
CLEW_INLINE unsigned free_moves(const BitPlane& floor, Corners corners, Cell from) {
  const std::array rows = {floor.row(from.row - 1).from(from.col - 1),
                           floor.row(from.row).from(from.col - 1),
                           floor.row(from.row + 1).from(from.col - 1)};
  const auto is_floor = [&](int down, int right) {
    return static_cast<unsigned>(rows[1 + down] >> (1 + right)) & 1U;
  };
  unsigned moves = 0;
#pragma GCC unroll 8
  for (int move = 0; move < kMoves; ++move) {
    const auto [down, right] = offset(kAllMoves[move]);
    const unsigned passes =
        is_diagonal(kAllMoves[move]) ? may_pass(corners, is_floor(down, 0), is_floor(0, right)) : 1;
    moves |= (is_floor(down, right) & passes) << move;
  }
  return moves;
}

/// Whether cells that touch only at a corner are connected.
inline bool joins_corners(const Rules& rules) {
  return rules.moves == 8 && rules.corners == Corners::kAlways;
}

/// Which cell of a search's step is paid for. A search against the direction of travel pays for
/// the cell that it leaves.
enum class Toll : std::uint8_t { kTo, kFrom, kBoth };

inline Toll toll_of(const Rules& rules, bool backwards) {
  if (rules.pricing == Pricing::kMean) return Toll::kBoth;
  return backwards ? Toll::kFrom : Toll::kTo;
}

/// The price of a step of length 1 between two floor cells with these costs.
template <class T>
CLEW_INLINE T step_cost(Toll toll, T from, T to) {
  if (toll == Toll::kBoth) return (from + to) / 2;
  return toll == Toll::kTo ? to : from;
}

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
