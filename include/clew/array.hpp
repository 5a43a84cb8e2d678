#pragma once

#include <cstddef>
#include <cstdint>

namespace clew {

/// The type of an array's elements, in the machine's byte order. Booleans are kUint8.
enum class Element : std::uint8_t {
  kUint8,
  kUint16,
  kUint32,
  kUint64,
  kInt8,
  kInt16,
  kInt32,
  kInt64,
  kFloat32,
  kFloat64,
};

/// A borrowed 2D array of numbers, in any memory order.
struct ArrayView {
  const void* data = nullptr;  ///< The element at (0, 0).
  Element element = Element::kUint8;
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  std::ptrdiff_t row_stride = 0;  ///< In bytes; may be negative.
  std::ptrdiff_t col_stride = 0;
};

/// Views `rows * cols` values that are stored row after row.
ArrayView view(const bool* values, std::int64_t rows, std::int64_t cols);
ArrayView view(const std::uint8_t* values, std::int64_t rows, std::int64_t cols);
ArrayView view(const std::int32_t* values, std::int64_t rows, std::int64_t cols);
ArrayView view(const float* values, std::int64_t rows, std::int64_t cols);
ArrayView view(const double* values, std::int64_t rows, std::int64_t cols);

}  // namespace clew
