#pragma once

#include "base/stack.hpp"
#include "grid/bit_plane.hpp"

namespace clew {

/// Scratch bits for each cell, all zero at first and cleared in time for what was set.
class CellMarks {
 public:
  void begin(const BitPlane& floor) {
    for (const Cell cell : marked_.span()) marks_[index(cell)] = 0;
    marked_.clear();
    cols_ = floor.cols();
    marks_.reserve_zeroed(floor.cell_count());
  }

  unsigned operator[](Cell cell) const { return marks_[index(cell)]; }

  /// `bits` is not zero.
  void add(Cell cell, unsigned bits) {
    marked_.push(cell, marks_[index(cell)] == 0);
    marks_[index(cell)] |= static_cast<std::uint16_t>(bits);
  }

  /// In the order of their first marks.
  [[nodiscard]] const Stack<Cell>& marked() const { return marked_; }

 private:
  [[nodiscard]] std::size_t index(Cell cell) const { return cell.row * cols_ + cell.col; }

  Buffer<std::uint16_t> marks_;
  Stack<Cell> marked_;
  std::size_t cols_ = 0;
};

}  // namespace clew
