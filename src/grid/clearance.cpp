#include "grid/clearance.hpp"

#include <cmath>

#include "clew/grid.hpp"

namespace clew {
namespace {

/// Spreads each set bit `distance` columns to both sides.
void spread(std::vector<Word>& bits, int distance) {
  for (int covered = 0; covered < distance;) {
    // A longer shift than this could leave gaps beside the ends of the row.
    const int shift = std::min({covered + 1, distance - covered, kWordBits - 1});
    Word previous = 0;
    for (std::size_t i = 0; i < bits.size(); ++i) {
      const Word word = bits[i];
      const Word next = i + 1 < bits.size() ? bits[i + 1] : 0;
      bits[i] |= word << shift | previous >> (kWordBits - shift) | word >> shift |
                 next << (kWordBits - shift);
      previous = word;
    }
    covered += shift;
  }
}

}  // namespace

std::int64_t Disc::squared_reach(double radius) {
  // The slack keeps the bound inclusive for radii such as sqrt(13) or 0.3 m / 0.1 m.
  radius = std::min(radius, 2.0 * kMaxSide);
  return static_cast<std::int64_t>(radius * radius * (1 + 1e-14));
}

Disc::Disc(double radius, const BitPlane& floor) {
  const std::int64_t reach = squared_reach(radius);
  for (std::int64_t row = 0; row < floor.rows() && row * row <= reach; ++row) {
    const auto width = static_cast<int>(std::sqrt(static_cast<double>(reach - row * row)));
    half_widths_.push_back(std::min(width, floor.cols()));
  }
}

// Horner's scheme: walls join in from the widest row of the disc outwards, and all that have
// joined are spread by what the next row is narrower.
std::vector<Word> Disc::clear_cells(const BitPlane& floor, int row, Span words) const {
  const int context = half_width(0) / kWordBits + 1;
  const Span read = {std::max(words.left - context, 0),
                     std::min(words.right + context, floor.row_words())};
  const int spare_bits = std::max(read.right * kWordBits - floor.cols(), 0);
  std::vector<Word> covered(read.size());
  for (int away = 0; away <= rows(); ++away) {
    for (const int other : {row - away, row + away}) {
      if (other < 0 || other >= floor.rows()) continue;
      const Word* const bits = floor.words(other) + read.left;
      const Word last = covered.back() | (~bits[read.size() - 1] & ~Word{0} >> spare_bits);
      for (std::size_t i = 0; i < covered.size(); ++i) covered[i] |= ~bits[i];
      covered.back() = last;  // The margin is not a wall.
    }
    spread(covered, half_width(away) - (away < rows() ? half_width(away + 1) : 0));
  }
  std::vector<Word> clear(words.size());
  for (int word = words.left; word < words.right; ++word) {
    clear[word - words.left] = floor.words(row)[word] & ~covered[word - read.left];
  }
  return clear;
}

}  // namespace clew
