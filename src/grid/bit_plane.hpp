#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>

#include "base/bits.hpp"
#include "base/buffer.hpp"
#include "clew/cell.hpp"

namespace clew {

/// The columns from `left` up to, but not including, `right`.
struct Span {
  int left = 0;
  int right = 0;

  [[nodiscard]] bool contains(int col) const { return col >= left && col < right; }
  [[nodiscard]] int size() const { return right - left; }
  [[nodiscard]] int clamp(int col) const { return std::min(std::max(col, left), right - 1); }
};

/// The rectangle from `first` to `last`, both included.
struct Box {
  Cell first;
  Cell last;

  [[nodiscard]] std::int64_t area() const {
    return std::int64_t{last.row - first.row + 1} * (last.col - first.col + 1);
  }

  /// The smallest that holds both.
  [[nodiscard]] Box with(const Box& other) const {
    return {{std::min(first.row, other.first.row), std::min(first.col, other.first.col)},
            {std::max(last.row, other.last.row), std::max(last.col, other.last.col)}};
  }

  [[nodiscard]] Box grown(Cell margin, const Box& within) const {
    return {{std::max(first.row - margin.row, within.first.row),
             std::max(first.col - margin.col, within.first.col)},
            {std::min(last.row + margin.row, within.last.row),
             std::min(last.col + margin.col, within.last.col)}};
  }

  /// The rows and columns between this and another.
  [[nodiscard]] CLEW_INLINE Cell gap_to(const Box& other) const {
    return {std::max({first.row - other.last.row, other.first.row - last.row, 0}),
            std::max({first.col - other.last.col, other.first.col - last.col, 0})};
  }

  /// Multiples of two irrational fractions spread evenly, and keep clear of a maze's own rhythm.
  [[nodiscard]] CLEW_INLINE Cell sample(std::uint32_t number) const {
    const auto part = [](std::uint64_t fraction, int size) {
      return static_cast<int>(fraction * size >> 32);
    };
    const std::uint32_t down = number * 0xC13FA9A9;
    const std::uint32_t across = number * 0x91E10DA5;
    return first +
           Cell{part(down, last.row - first.row + 1), part(across, last.col - first.col + 1)};
  }
};

/// One row of a BitPlane, scanned many cells at a time.
class BitRow {
 public:
  /// How many bits of a window are sure to be valid.
  static constexpr int kWindow = 56;

  explicit BitRow(const Word* words) : bytes_(reinterpret_cast<const std::uint8_t*>(words)) {}

  CLEW_INLINE bool operator[](int col) const { return ((bytes_[col >> 3] >> (col & 7)) & 1) != 0; }

  /// Column `col` in the lowest bit, and those to its right above it.
  [[nodiscard]] CLEW_INLINE Word from(int col) const {
    return load<Word>(bytes_ + (col >> 3)) >> (col & 7);
  }

  /// Column `col` in the highest bit, and those to its left below it.
  [[nodiscard]] CLEW_INLINE Word until(int col) const {
    return load<Word>(bytes_ + (col >> 3) - 7) << (~col & 7);
  }

  /// The first clear column at or after `col`.
  [[nodiscard]] CLEW_INLINE int next_clear(int col) const {
    for (;; col += kWindow) {
      const int ones = std::countr_one(from(col));
      if (ones < kWindow) return col + ones;
    }
  }

  /// The last clear column at or before `col`.
  [[nodiscard]] CLEW_INLINE int previous_clear(int col) const {
    for (;; col -= kWindow) {
      const int ones = std::countl_one(until(col));
      if (ones < kWindow) return col - ones;
    }
  }

  /// The first set column at or after `col`; if none is before `limit`, any column from `limit` on.
  [[nodiscard]] CLEW_INLINE int next_set(int col, int limit) const {
    for (;; col += kWindow) {
      const int zeros = std::countr_zero(from(col) | Word{1} << kWindow);
      if (zeros < kWindow || col + kWindow >= limit) return col + zeros;
    }
  }

  /// The whole run of set bits that holds `col`.
  [[nodiscard]] CLEW_INLINE Span run_at(int col) const {
    return {previous_clear(col) + 1, next_clear(col)};
  }

  /// Visits each run of set bits that meets `within`, cut to it.
  template <class Visit>
  CLEW_INLINE void for_each_run(Span within, Visit visit) const {
    for (int left = next_set(within.left, within.right); left < within.right;) {
      const int right = next_clear(left);
      visit(Span{left, std::min(right, within.right)});
      left = next_set(right, within.right);
    }
  }

 private:
  const std::uint8_t* bytes_;
};

/// A bit for each cell. Clear bits surround the map, so kernels need no bounds checks: one row
/// above and below, and at least kMargin columns after each row, which also precede the next.
class BitPlane {
 public:
  static constexpr int kMargin = 16;

  BitPlane() = default;

  /// All clear. Throws if the shape is beyond the limits.
  BitPlane(std::int64_t rows, std::int64_t cols);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] std::size_t cell_count() const { return index({rows_, 0}); }
  [[nodiscard]] Box box() const { return {{0, 0}, {rows_ - 1, cols_ - 1}}; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
  }

  /// Throws std::out_of_range unless the map contains `cell`.
  void check_contains(Cell cell) const {
    if (!contains(cell)) refuse(cell);
  }

  /// Throws std::invalid_argument unless `size` is the number of cells.
  void check_size(std::size_t size) const;

  /// The cell's place in reading order.
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * cols_ + cell.col;
  }

  /// Words from one row to the next, and the words of a row that hold cells.
  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
  [[nodiscard]] int row_words() const { return (cols_ + kWordBits - 1) / kWordBits; }

  /// The size of the plane in words, and where a row starts in it.
  [[nodiscard]] std::size_t word_count() const { return words_.size(); }
  [[nodiscard]] std::ptrdiff_t row_start(int row) const { return (row + 1) * stride_ + kGuard; }

  Word* words(int row) { return words_.data() + row_start(row); }
  [[nodiscard]] const Word* words(int row) const { return words_.data() + row_start(row); }
  [[nodiscard]] BitRow row(int row) const { return BitRow(words(row)); }
  bool operator[](Cell cell) const { return row(cell.row)[cell.col]; }

  /// For each cell of a word, the bit of its neighbour that is `step` away.
  [[nodiscard]] CLEW_INLINE Word beside(int row, int word, Cell step) const {
    const Word* const at = words(row + step.row) + word;
    return step.col == 0 ? *at : step.col > 0 ? right_neighbours(at) : left_neighbours(at);
  }

  void set(Cell cell, bool value) {
    assert(contains(cell));
    set_bit(words(cell.row), cell.col, value);
  }
  void fill(int row, Span span, bool value);

  /// Clears what whole-word writes left beyond the row's last column.
  void trim(int row) { words(row)[cols_ / kWordBits] &= low_bits(cols_ % kWordBits); }

  /// Sets, or clears, the bits that are set in a plane of the same shape.
  void add(const BitPlane& other);
  void remove(const BitPlane& other);

  [[nodiscard]] BitPlane inverted() const;
  [[nodiscard]] std::int64_t count() const;
  [[nodiscard]] int count(int row, Span span) const;
  [[nodiscard]] BitPlane transposed() const;

 private:
  /// Words before the first row and after the last, for windows that start at the edge.
  static constexpr int kGuard = 2;

  [[noreturn]] void refuse(Cell cell) const;

  int rows_ = 0;
  int cols_ = 0;
  std::ptrdiff_t stride_ = 0;
  Buffer<Word> words_;
};

}  // namespace clew
