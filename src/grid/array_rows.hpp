#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "clew/array.hpp"

namespace clew {

/// Calls `visit` with a value of the C++ type that `element` names.
template <class Visit>
auto with_element_type(Element element, Visit visit) {
  switch (element) {
    case Element::kUint8: return visit(std::uint8_t{});
    case Element::kUint16: return visit(std::uint16_t{});
    case Element::kUint32: return visit(std::uint32_t{});
    case Element::kUint64: return visit(std::uint64_t{});
    case Element::kInt8: return visit(std::int8_t{});
    case Element::kInt16: return visit(std::int16_t{});
    case Element::kInt32: return visit(std::int32_t{});
    case Element::kInt64: return visit(std::int64_t{});
    case Element::kFloat32: return visit(float{});
    case Element::kFloat64: break;
  }
  return visit(double{});
}

/// The rows of an array of T as plain arrays, whatever its strides and alignment.
template <class T>
class ArrayRows {
 public:
  explicit ArrayRows(const ArrayView& array) : array_(array) {}

  /// Valid until the next call. Reading in order is fastest.
  const T* operator[](std::int64_t row) {
    const char* const first = address(row, 0);
    if (array_.col_stride == sizeof(T) &&
        reinterpret_cast<std::uintptr_t>(first) % alignof(T) == 0) {
      return reinterpret_cast<const T*>(first);
    }
    if (row / kStripRows != strip_) gather(row / kStripRows);
    return &copy_[row % kStripRows * copy_stride()];
  }

 private:
  /// Copying several rows at once uses whole cache lines of an array in column order.
  static constexpr std::int64_t kStripRows = 32;

  /// Not a power of two, which would put a column of the copy into one cache set.
  [[nodiscard]] std::int64_t copy_stride() const { return array_.cols + 16; }

  [[nodiscard]] const char* address(std::int64_t row, std::int64_t col) const {
    return static_cast<const char*>(array_.data) + row * array_.row_stride +
           col * array_.col_stride;
  }

  [[gnu::noinline]] void gather(std::int64_t strip) {
    constexpr std::int64_t kBlockCols = 8;
    strip_ = strip;
    const std::int64_t rows = std::min(kStripRows, array_.rows - strip * kStripRows);
    const std::ptrdiff_t step = array_.col_stride;
    copy_.resize(rows * copy_stride());
    for (std::int64_t left = 0; left < array_.cols; left += kBlockCols) {
      const std::int64_t width = std::min(kBlockCols, array_.cols - left);
      for (std::int64_t row = 0; row < rows; ++row) {
        const char* const from = address(strip * kStripRows + row, left);
        T* const to = &copy_[row * copy_stride() + left];
        for (std::int64_t col = 0; col < width; ++col) to[col] = load<T>(from + col * step);
      }
    }
  }

  ArrayView array_;
  std::int64_t strip_ = -1;
  std::vector<T> copy_;
};

}  // namespace clew
