#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace clew {

/// A place on the map, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }
  friend constexpr Cell operator*(Cell a, int times) { return {a.row * times, a.col * times}; }
};

/// One step. The four straight moves come first, and each move is next to its opposite.
enum class Move : std::uint8_t {
  kLeft,
  kRight,
  kUp,
  kDown,
  kUpLeft,
  kDownRight,
  kUpRight,
  kDownLeft,
};

/// The same move, made `length` times.
struct Run {
  Move move : 8;
  std::uint32_t length : 24;

  friend constexpr bool operator==(const Run&, const Run&) = default;
};

/// What a move adds to a cell.
constexpr Cell offset(Move move) {
  // Two bits a move, each holding the change plus one, so that no table is read.
  const unsigned shift = 2U * static_cast<unsigned>(move);
  return {static_cast<int>((0b10'00'10'00'10'00'01'01U >> shift) & 3U) - 1,
          static_cast<int>((0b00'10'10'00'01'01'10'00U >> shift) & 3U) - 1};
}

constexpr Move opposite(Move move) { return static_cast<Move>(static_cast<unsigned>(move) ^ 1U); }

constexpr bool is_diagonal(Move move) { return move >= Move::kUpLeft; }

inline constexpr std::array<std::string_view, 8> kMoveNames = {"L",  "R",  "U",  "D",
                                                               "UL", "DR", "UR", "DL"};

constexpr std::string_view name(Move move) { return kMoveNames[static_cast<std::size_t>(move)]; }

}  // namespace clew
