#include "index/corners.hpp"

namespace clew {

CornerSet::CornerSet(const BitPlane& floor)
    : plane_(floor.rows(), floor.cols()),
      before_(Buffer<std::uint32_t>::uninitialized(floor.word_count())) {
  for (int row = 0; row < floor.rows(); ++row) {
    for (int word = 0; word < floor.row_words(); ++word) {
      const Word* const here = floor.words(row) + word;
      Word corners = 0;
      for (const Word* other : {here - floor.stride(), here + floor.stride()}) {
        corners |= *here & *other &
                   ((left_neighbours(here) & ~left_neighbours(other)) |
                    (right_neighbours(here) & ~right_neighbours(other)));
      }
      plane_.words(row)[word] = corners;
      before_[floor.row_start(row) + word] = size_;
      size_ += std::popcount(corners);
    }
  }
}

std::vector<Cell> CornerSet::cells() const {
  std::vector<Cell> cells;
  for (int row = 0; row < plane_.rows(); ++row) {
    for (int word = 0; word < plane_.row_words(); ++word) {
      for_each_bit(plane_.words(row)[word],
                   [&](int bit) { cells.push_back({row, word * kWordBits + bit}); });
    }
  }
  return cells;
}

}  // namespace clew
