#include "grid/bit_plane.hpp"

#include <array>
#include <functional>
#include <stdexcept>

#include "base/heartbeat.hpp"
#include "base/message.hpp"
#include "clew/grid.hpp"

namespace clew {
namespace {

using Block = std::array<Word, kWordBits>;

/// Swaps the two off-diagonal quarters of ever smaller squares.
template <int kHalf = kWordBits / 2>
CLEW_INLINE void transpose(Block& block) {
  constexpr Word kLowHalves = ~Word{0} / ((Word{1} << kHalf) + 1);
  for (int square = 0; square < kWordBits; square += 2 * kHalf) {
    for (int row = square; row < square + kHalf; ++row) {
      const Word swapped = ((block[row] >> kHalf) ^ block[row + kHalf]) & kLowHalves;
      block[row] ^= swapped << kHalf;
      block[row + kHalf] ^= swapped;
    }
  }
  if constexpr (kHalf > 1) transpose<kHalf / 2>(block);
}

/// Calls `visit(word, mask)` with the span's bits in each word that it meets.
template <class Visit>
void for_each_word(Span span, Visit visit) {
  for (int col = span.left; col < span.right; col = (col / kWordBits + 1) * kWordBits)
    visit(col / kWordBits, low_bits(span.right - col) << col % kWordBits);
}

}  // namespace

void check_shape(std::int64_t rows, std::int64_t cols) {
  if (rows < 1 || cols < 1) {
    throw std::length_error(message("a map of ", rows, " x ", cols, " has no cells"));
  }
  if (rows > kMaxSide || cols > kMaxSide || rows * cols > kMaxCells) {
    throw std::length_error(message("a map of ", rows, " x ", cols, " is too large: the limit is ",
                                    kMaxSide, " a side and ", kMaxCells, " cells"));
  }
}

BitPlane::BitPlane(std::int64_t rows, std::int64_t cols) {
  check_shape(rows, cols);
  rows_ = static_cast<int>(rows);
  cols_ = static_cast<int>(cols);
  stride_ = (cols_ + kMargin + kWordBits - 1) / kWordBits;
  words_ = Buffer<Word>::zeroed(row_start(rows_ + 1) + kGuard);
}

void BitPlane::refuse(Cell cell) const {
  throw std::out_of_range(
      message("cell ", cell, " is outside the map, whose shape is ", rows_, " x ", cols_));
}

void BitPlane::check_size(std::size_t size) const {
  if (size == cell_count()) return;
  throw std::invalid_argument(
      message("an array of ", size, " elements does not fit a map of ", rows_, " x ", cols_));
}

void BitPlane::fill(int row, Span span, bool value) {
  assert(row >= 0 && row < rows_ && span.left >= 0 && span.right <= cols_);
  for_each_word(span, [&, line = words(row)](int word, Word mask) {
    line[word] = (line[word] & ~mask) | (mask & all_if(value));
  });
}

int BitPlane::count(int row, Span span) const {
  int total = 0;
  for_each_word(span,
                [&](int word, Word mask) { total += std::popcount(words(row)[word] & mask); });
  return total;
}

void BitPlane::add(const BitPlane& other) {
  std::ranges::transform(words_.span(), other.words_.span(), words_.data(), std::bit_or<>());
}

void BitPlane::remove(const BitPlane& other) {
  std::ranges::transform(words_.span(), other.words_.span(), words_.data(),
                         [](Word own, Word theirs) { return own & ~theirs; });
}

BitPlane BitPlane::inverted() const {
  BitPlane result(rows_, cols_);
  for (int row = 0; row < rows_; ++row) {
    std::transform(words(row), words(row) + row_words(), result.words(row), std::bit_not<>());
    result.trim(row);
  }
  return result;
}

std::int64_t BitPlane::count() const {
  return on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    std::int64_t total = 0;
    for (const Word word : words_.span()) total += std::popcount(word);
    return total;
  });
}

BitPlane BitPlane::transposed() const {
  BitPlane result(cols_, rows_);
  on_best_cpu([&](auto) CLEW_INLINE_LAMBDA {
    for (int top = 0; top < rows_; top += kWordBits) {
      heartbeat(cols_ / 4);
      for (int left = 0; left < cols_; left += kWordBits) {
        Block block = {};
        const int height = std::min(kWordBits, rows_ - top);
        const int width = std::min(kWordBits, cols_ - left);
        for (int i = 0; i < height; ++i) block[i] = words(top + i)[left / kWordBits];
        transpose(block);
        for (int i = 0; i < width; ++i) result.words(left + i)[top / kWordBits] = block[i];
      }
    }
  });
  return result;
}

}  // namespace clew
