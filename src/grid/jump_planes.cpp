#include "grid/jump_planes.hpp"

#include "base/heartbeat.hpp"

namespace clew {
namespace {

CLEW_INLINE Word reverse_bits(Word bits) {
  bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
  bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
  bits = (bits >> 4 & 0x0F0F0F0F0F0F0F0F) | (bits & 0x0F0F0F0F0F0F0F0F) << 4;
  return __builtin_bswap64(bits);
}

}  // namespace

/// `lines` is the floor, transposed if `move` is vertical.
Track::Track(const BitPlane& lines, Move move)
    : stops_(Buffer<Word>::uninitialized(lines.word_count())),
      origin_(lines.row_start(0) * kWordBits),
      per_row_(lines.stride() * kWordBits) {
  const bool backwards = move == Move::kLeft || move == Move::kUp;
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    const std::ptrdiff_t stride = lines.stride();
    const std::ptrdiff_t count = lines.rows() * stride;
    const Word* const floor = lines.words(0);
    Word* const stops = stops_.data() + lines.row_start(0);
    const auto stops_at = [&](const Word* at, auto behind) CLEW_INLINE_LAMBDA {
      return ~*at | (at[-stride] & ~behind(at - stride)) | (at[stride] & ~behind(at + stride));
    };
    if (backwards) {
      for (std::ptrdiff_t i = 0; i < count; ++i)
        stops[count - 1 - i] = reverse_bits(stops_at(floor + i, right_neighbours));
    } else {
      for (std::ptrdiff_t i = 0; i < count; ++i) stops[i] = stops_at(floor + i, left_neighbours);
    }
    std::fill(stops + count, stops_.data() + stops_.size(), ~Word{0});
  });
  heartbeat(lines.word_count());
  if (backwards) {
    origin_ += lines.rows() * per_row_ - 1;
    per_row_ = -per_row_;
    per_col_ = -per_col_;
  }
  if (offset(move).col == 0) std::swap(per_row_, per_col_);
}

void Track::update(const BitPlane& floor, Cell cell, Move move) {
  const bool stops = !floor[cell] || opens(floor, cell, move, beside(move)) ||
                     opens(floor, cell, move, opposite(beside(move)));
  set_bit(stops_.data(), place(cell), stops);
}

JumpPlanes::JumpPlanes(const BitPlane& floor)
    : floor_(floor),
      columns_(floor.transposed()),
      tracks_{Track(floor, Move::kLeft), Track(floor, Move::kRight), Track(columns_, Move::kUp),
              Track(columns_, Move::kDown)} {}

const JumpPlanes& JumpPlanes::of(const Terrain& terrain) {
  return terrain.layouts().get<JumpPlanes>(
      0, [&] { return std::make_shared<JumpPlanes>(terrain.floor()); });
}

bool JumpPlanes::follow(const Edit& edit) {
  if (!edit.moves_walls) return true;
  for (const Cell cell : edit.cells) update(cell);
  return !edit.cells.empty();
}

void JumpPlanes::update(Cell cell) {
  columns_.set({cell.col, cell.row}, floor_[cell]);
  for (const Move move : kStraightMoves) {
    const Cell side = offset(beside(move));
    for (const Cell near :
         {cell, cell + side, cell - side, cell + offset(move) + side, cell + offset(move) - side}) {
      if (floor_.contains(near)) tracks_[static_cast<std::size_t>(move)].update(floor_, near, move);
    }
  }
}

}  // namespace clew
